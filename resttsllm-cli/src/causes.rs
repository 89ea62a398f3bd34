//! One cause, one finding: outcomes grouped by what brought them about.

use std::collections::BTreeMap;

use resttsllm::engine::{Finding, Outcome, Verdict};
use resttsllm_core::cache::KnownFinding;
use resttsllm_core::suite::Test;
use serde_json::{Value, json};

pub struct Cause<'a> {
    /// As the first case showed it.
    pub finding: &'a Finding,
    pub outcomes: Vec<&'a Outcome>,
}

/// The causes behind the outcomes of one verdict, those with the most cases first.
pub fn group<'a>(outcomes: impl IntoIterator<Item = &'a Outcome>, verdict: Verdict) -> Vec<Cause<'a>> {
    let mut causes = BTreeMap::new();
    for outcome in outcomes.into_iter().filter(|outcome| outcome.verdict == verdict) {
        for finding in &outcome.findings {
            causes
                .entry((&finding.operation, &finding.cause))
                .or_insert(Cause { finding, outcomes: Vec::new() })
                .outcomes
                .push(outcome);
        }
    }
    let mut causes: Vec<_> = causes.into_values().collect();
    causes.sort_by_key(|cause| std::cmp::Reverse(cause.outcomes.len()));
    causes
}

/// The entries that `known.yaml` would need for these outcomes: the cases, by operation and cause.
pub fn entries(outcomes: &[(Test, Outcome)]) -> BTreeMap<(String, String), Vec<String>> {
    let mut entries = BTreeMap::<_, Vec<_>>::new();
    for (test, outcome) in outcomes {
        let key = |cause: &String| (KnownFinding::operation_of(test).to_owned(), cause.clone());
        outcome
            .findings
            .iter()
            .for_each(|finding| entries.entry(key(&finding.cause)).or_default().push(test.short_name().into()));
        outcome.gaps.iter().for_each(|gap| _ = entries.entry(key(&gap.cause)).or_default());
    }
    entries.values_mut().for_each(Vec::dedup);
    entries
}

impl Cause<'_> {
    pub fn to_json(&self) -> Value {
        let Finding { operation, cause, message } = self.finding;
        let cases: Vec<_> = self.outcomes.iter().map(|outcome| &outcome.name).collect();
        json!({"operation": operation, "cause": cause, "message": message, "cases": cases, "steps": self.outcomes[0].steps})
    }
}
