//! Takes out of a request that works what the search added on the way and it does not need.

use resttsllm_core::Result;
use resttsllm_core::json::Pointer;
use resttsllm_core::spec::Operation;
use resttsllm_core::tsl::Request;

use super::trial::Reuse;
use super::{Learner, moves};

const MAX_TRIES: usize = 16;

impl<'a> Learner<'a> {
    /// Every case of the operation sends what is left, and so does every operation that depends on it.
    pub(super) fn simplest(&mut self, operation: &'a Operation, mut request: Request) -> Result<Request> {
        let Some(start) = self.valid(&operation.id) else { return Ok(request) };
        let outermost_added = |(leaf, _): (Pointer, _)| {
            let keys = leaf.keys();
            let places = (2..=keys.len()).map(|depth| Pointer::default().join_all(&keys[..depth]));
            places.into_iter().find(|place| start.get(place).is_none())
        };
        let mut added: Vec<_> = request.leaves().into_iter().filter_map(outermost_added).collect();
        added.dedup();
        for pointer in added.into_iter().take(MAX_TRIES) {
            let without = moves::put(&request, &pointer, None);
            self.prefer(operation, &mut request, without)?;
        }
        for name in request.preconditions.iter().map(|it| it.name.clone()).collect::<Vec<_>>() {
            if !request.references().contains(&name) && start.preconditions.iter().all(|it| it.name != name) {
                let mut without = request.clone();
                without.preconditions.retain(|it| it.name != name);
                self.prefer(operation, &mut request, without)?;
            }
        }
        Ok(request)
    }

    fn prefer(&mut self, operation: &'a Operation, request: &mut Request, simpler: Request) -> Result<()> {
        let may_work = !self.is_spent() && self.recall(operation, &simpler).is_none();
        if may_work && self.attempt(operation, &simpler, Reuse::WithoutLeftovers)?.is_none() {
            *request = simpler;
        }
        Ok(())
    }
}
