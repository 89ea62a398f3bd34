//! Finds inputs that work by trying them on a server. It changes requests, never expectations.

mod advice;
mod moves;
mod seen;
mod simplify;
mod trial;

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet, BinaryHeap};
use std::time::Instant;

use indicatif::ProgressBar;
use resttsllm::engine::Session;
use resttsllm_build::plan::file_of;
use resttsllm_core::cache::{Hasher, Project};
use resttsllm_core::spec::{Operation, OperationId};
use resttsllm_core::tsl::{File, Origin, Precondition, Request};
use resttsllm_core::{Result, json};

use seen::Seen;
pub use trial::Refusal;
use trial::{Bench, Reuse, Trial};

/// The tries that each operation gets in each round. Cheap fixes come first, since they unlock other operations.
const ROUNDS: [usize; 5] = [0, 10, 25, 50, 50];

pub struct Budget {
    pub requests: usize,
    pub deadline: Instant,
}

pub struct Learner<'a> {
    project: &'a Project,
    hasher: Hasher<'a>,
    bench: Bench<'a>,
    budget: Budget,
    /// The operations whose valid request the user wrote, and which is never replaced.
    users_own: BTreeSet<&'a OperationId>,
    seen: Seen<'a>,
    /// Changed parents that unlocked some child, the most useful first.
    variants: Vec<Precondition>,
    /// Requests that were tried, with their preconditions unfolded, and how they fared.
    tried: BTreeMap<String, Refusal>,
    pub working: BTreeSet<OperationId>,
    pub learned: BTreeSet<OperationId>,
    pub blocked: BTreeMap<OperationId, Refusal>,
}

impl<'a> Learner<'a> {
    pub fn new(project: &'a Project, session: Session<'a>, budget: Budget) -> Self {
        let (seen, variants, tried, working, learned, blocked) = Default::default();
        let own = project.replacements().into_iter().filter(|(_, stored)| stored.file.origin == Origin::User);
        Self {
            project,
            users_own: own.map(|(id, _)| id).collect(),
            hasher: Hasher::new(&project.suite),
            bench: Bench::new(session),
            budget,
            seen,
            variants,
            tried,
            working,
            learned,
            blocked,
        }
    }

    pub fn requests(&self) -> usize {
        self.bench.session.requests()
    }

    pub fn is_spent(&self) -> bool {
        self.requests() >= self.budget.requests || Instant::now() >= self.budget.deadline
    }

    /// What could not be removed again.
    pub fn left_behind(&self) -> &BTreeSet<String> {
        &self.bench.left_behind
    }

    /// An operation's valid request as it stands now.
    pub fn valid(&self, id: &OperationId) -> Option<Request> {
        self.bench.session.sources().valid(id).ok().cloned()
    }

    pub fn learn(&mut self, bar: &ProgressBar) -> Result<()> {
        let suite = &self.project.suite;
        let mut pending: Vec<_> =
            suite.spec.operations.values().filter(|it| suite.valid.get(&it.id).is_some()).collect();
        // In dependency order, and last what may destroy things that the others read.
        pending.sort_by_cached_key(|it| {
            (self.bench.is_unsafe(&it.id), self.bench.chain_length(&it.id), it.method != "POST")
        });

        for tries in ROUNDS {
            bar.set_length(pending.len() as u64);
            bar.set_position(0);
            for operation in &pending {
                bar.set_message(format!("{} working; {}", self.working.len(), operation.route()));
                bar.inc(1);
                if !self.is_spent() {
                    let tries = if self.users_own.contains(&operation.id) { 0 } else { self.share(operation, tries) };
                    self.search(operation, tries)?;
                }
            }
            pending.retain(|operation| self.blocked.get(&operation.id).is_some_and(|refusal| !refusal.is_final));
        }
        self.bench.clear();
        Ok(())
    }

    /// More tries for what holds back many, and at first none for what only waits on another operation.
    fn share(&self, operation: &Operation, tries: usize) -> usize {
        let is_culprit = |refusal: &&Refusal| refusal.culprit.as_ref() == Some(&operation.id);
        let waits = self
            .blocked
            .get(&operation.id)
            .and_then(|it| it.culprit.as_ref())
            .is_some_and(|it| *it != operation.id && self.blocked.contains_key(it));
        if waits && tries < ROUNDS[3] {
            0
        } else {
            tries * (1 + self.blocked.values().filter(is_culprit).count() / 4).min(4)
        }
    }

    /// Best first: a change that gets a different answer, and not a worse one, is built upon.
    fn search(&mut self, operation: &'a Operation, mut tries: usize) -> Result<()> {
        let Some(start) = self.valid(&operation.id) else { return Ok(()) };
        let size = start.leaves().len();
        let first = match self
            .recall(operation, &start)
            .map_or_else(|| self.attempt(operation, &start, Reuse::WithoutLeftovers), |known| Ok(Some(known)))?
        {
            None => {
                self.blocked.remove(&operation.id);
                self.working.insert(operation.id.clone());
                return Ok(());
            }
            Some(refusal) => refusal,
        };
        self.blocked.insert(operation.id.clone(), first.clone());
        // With more inputs, the same answer may be about one of those.
        let state = |request: &Request, refusal: &Refusal| {
            (refusal.signature.clone(), refusal.progress() < 2 && request.leaves().len() > size)
        };
        let mut answers = BTreeSet::from([state(&start, &first)]);
        let (mut candidates, mut queue) = (Vec::new(), BinaryHeap::new());
        let mut expand = Some((start, first, 0, 0));
        while tries > 0 && !self.is_spent() {
            if let Some((request, refusal, cost, depth)) = expand.take().filter(|(_, refusal, ..)| !refusal.is_final) {
                for (position, next) in
                    moves::propose(&self.view(operation, &request, &refusal)).into_iter().enumerate()
                {
                    queue.push(Reverse((cost + position * (1 + depth / 2), Reverse(depth), candidates.len())));
                    candidates.push((next, refusal.progress(), depth + 1));
                }
            }
            let Some(Reverse((cost, _, index))) = queue.pop() else { break };
            let (request, progress, depth) = candidates[index].clone();
            let known = self.recall(operation, &request);
            tries -= usize::from(known.is_none());
            match known.map_or_else(|| self.try_request(operation, &request), |known| Ok(Some(known)))? {
                None => return Ok(()),
                Some(refusal)
                    if depth < 7
                        && (refusal.progress() >= progress || request.leaves().len() > size && depth > 1)
                        && refusal.status.is_some()
                        && answers.insert(state(&request, &refusal)) =>
                {
                    let cost = if refusal.progress() > progress { 0 } else { cost / 2 + 1 };
                    expand = Some((request, refusal, cost, depth));
                }
                Some(_) => {}
            }
        }
        Ok(())
    }

    fn view<'v>(&'v self, operation: &'a Operation, request: &'v Request, refusal: &'v Refusal) -> moves::View<'a, 'v> {
        moves::View::new(
            self.bench.session.sources(),
            operation,
            request,
            refusal,
            &self.seen,
            &self.variants,
            &self.working,
        )
    }

    /// How a request fared before, or why it cannot be tried.
    fn recall(&mut self, operation: &Operation, request: &Request) -> Option<Refusal> {
        self.bench.unfold(operation, request).map_or_else(Some, |script| self.tried.get(&trial::key(&script)).cloned())
    }

    fn attempt(&mut self, operation: &'a Operation, request: &Request, reuse: Reuse) -> Result<Option<Refusal>> {
        let script = match self.bench.unfold(operation, request) {
            Ok(script) => script,
            Err(refusal) => return Ok(Some(refusal)),
        };
        Ok(match self.bench.send(&script, reuse)? {
            Trial::Worked(exchange) => {
                self.seen.note(operation, &exchange, script.calls.len());
                None
            }
            Trial::Refused(refusal) => {
                self.tried.insert(trial::key(&script), refusal.clone());
                Some(refusal)
            }
        })
    }

    /// Tries a request, and if it works, makes it the operation's valid request and saves it. Gives the refusal if not.
    pub fn try_request(&mut self, operation: &'a Operation, request: &Request) -> Result<Option<Refusal>> {
        // The second time is on things of its own: what works only on leftovers or by a lucky id does not replay.
        for reuse in [Reuse::Any, Reuse::None] {
            if let Some(refusal) = self.attempt(operation, request, reuse)? {
                return Ok(Some(refusal));
            }
        }
        let request = &self.simplest(operation, request.clone())?;
        let is_variant = |it: &&Precondition| {
            !it.fresh && !it.set.is_empty() && resttsllm_core::tsl::template::references(&json::of(&it.set)).is_empty()
        };
        for variant in request.preconditions.iter().filter(is_variant) {
            self.variants.retain(|known| known != variant);
            self.variants.insert(0, variant.clone());
        }
        self.bench.session.replaced.insert(operation.id.clone(), request.clone());
        self.blocked.remove(&operation.id);
        self.working.insert(operation.id.clone());
        self.learned.insert(operation.id.clone());
        let file = File {
            source: Some(self.hasher.operation(operation)),
            valid: Some(request.clone()),
            ..file_of(operation, Origin::Learned)
        };
        let layout = &self.project.layout;
        let _lock = layout.lock()?;
        layout.save(&layout.file(operation, &Origin::Learned), &file).map(|_| None)
    }
}
