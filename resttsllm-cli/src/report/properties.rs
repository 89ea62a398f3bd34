//! The properties of success replies that no reply held, and that were therefore never validated.

use std::collections::BTreeSet;

use resttsllm_core::spec::Spec;

use super::{Share, Subject};

pub fn unseen(spec: &Spec, subjects: &[Subject<'_>]) -> (Vec<String>, Share) {
    let mut documented = BTreeSet::new();
    for Subject { operation, .. } in subjects {
        if let Some(schema) = operation.result_schema() {
            spec.schemas.shape(schema).add_fields(&operation.id, None, &mut documented);
        }
    }
    let seen: BTreeSet<_> = subjects.iter().flat_map(Subject::exercised).flat_map(|(_, it)| &it.fields).collect();
    let share = documented.iter().map(|field| seen.contains(field)).collect();
    (documented.into_iter().filter(|field| !seen.contains(field)).collect(), share)
}
