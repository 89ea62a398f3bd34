//! Each operation's documented statuses against those that its cases got.

use std::collections::{BTreeMap, BTreeSet};

use resttsllm_core::cache::Project;
use resttsllm_core::tsl::{Case, Origin};
use resttsllm_core::wire::parameter::without_query;
use serde::Serialize;

use super::{Share, Subject, tally};

#[derive(Serialize)]
pub struct Line {
    operation: String,
    group: String,
    statuses: Vec<Cell>,
    cases: BTreeMap<&'static str, usize>,
}

#[derive(Serialize)]
struct Cell {
    status: String,
    state: State,
    /// Why the planner has no case for it.
    reason: Option<String>,
}

#[derive(Clone, Copy, PartialEq, Serialize)]
#[serde(rename_all = "lowercase")]
enum State {
    Seen,
    Unseen,
    Undocumented,
    /// A 5xx that was seen. No case aims at one, so none counts as coverage.
    Crash,
}

pub fn map(project: &Project, subjects: &[Subject<'_>]) -> (Vec<Line>, Share) {
    let planned = project.stored.iter().map(|stored| &stored.file).filter(|file| file.origin == Origin::Planner);
    let reasons: BTreeMap<_, _> = planned.map(|file| (file.operation.as_ref(), &file.not_covered)).collect();
    let line = |subject: &Subject<'_>| {
        let operation = subject.operation;
        // A case that tries another method or an unknown path is filed under an operation that it does not reach.
        let reaches = |case: &Case| {
            let path = case.endpoint.as_deref().map(without_query);
            case.method.as_ref().is_none_or(|method| method.eq_ignore_ascii_case(&operation.method))
                && path.is_none_or(|path| operation.path_values(path).is_some())
        };
        let own = subject.exercised().filter(|(test, _)| reaches(&test.case));
        let seen: BTreeSet<_> = own.flat_map(|(_, outcome)| outcome.status).collect();
        let documented = operation.responses.keys().filter(|key| *key != "default" && !key.starts_with('5'));
        let mut states: BTreeMap<_, _> = documented.map(|key| (key.clone(), State::Unseen)).collect();
        for status in seen {
            let range = format!("{}XX", status / 100);
            match status {
                500.. => states.insert(status.to_string(), State::Crash),
                _ if operation.documents(status) => states.insert(status.to_string(), State::Seen),
                _ if states.contains_key(&range) => states.insert(range, State::Seen),
                _ if operation.response(status).is_some() => None,
                _ => states.insert(status.to_string(), State::Undocumented),
            };
        }
        let cell = |(status, state)| {
            let reason = reasons.get(&Some(&operation.id)).and_then(|reasons| reasons.get(&status));
            Cell { reason: reason.filter(|_| state == State::Unseen).cloned(), status, state }
        };
        Line {
            operation: operation.route(),
            group: operation.group.clone(),
            statuses: states.into_iter().map(cell).collect(),
            cases: tally(subject.rows.iter().copied()),
        }
    };
    let lines: Vec<_> = subjects.iter().map(line).collect();
    let states = lines.iter().flat_map(|line| &line.statuses).map(|cell| cell.state);
    let share = states.filter(|it| matches!(it, State::Seen | State::Unseen)).map(|it| it == State::Seen).collect();
    (lines, share)
}
