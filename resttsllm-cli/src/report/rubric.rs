//! The contract-test rubric: eight criteria, each scored from 0 to 3.

use std::collections::{BTreeMap, BTreeSet};

use resttsllm::engine::Verdict;
use resttsllm_build::plan::plan;
use resttsllm_core::cache::Project;
use resttsllm_core::suite::Test;
use resttsllm_core::tsl::{Expectation, Kind, Origin, Request};
use serde::Serialize;

use super::{Share, Subject};

/// The least percentage for one, two and three points.
const THRESHOLDS: [usize; 3] = [70, 85, 95];

#[derive(Serialize)]
pub struct Criterion {
    name: &'static str,
    score: usize,
    evidence: String,
}

pub fn score(
    project: &Project,
    subjects: &[Subject<'_>],
    properties: Share,
    statuses: Share,
    repeatable: Share,
) -> Vec<Criterion> {
    let rows = || subjects.iter().flat_map(|subject| &subject.rows);
    let meant_to_run = rows().filter(|row| row.outcome.as_ref().is_none_or(|it| it.verdict != Verdict::Ignored));
    let ran = meant_to_run.map(|row| row.exercised().is_some()).collect();
    let with_result = subjects.iter().filter(|subject| subject.operation.result_schema().is_some());
    let asserting = with_result.map(|subject| subject.exercised().any(|(test, _)| asserts_values(test))).collect();
    let is_sound = rows().map(|row| row.exercised().is_some() || project.objection(&row.test, true).is_ok());
    let sound = is_sound.chain(project.unreadable.iter().map(|_| false)).collect();
    let valid = subjects.iter().map(|subject| project.suite.valid.get(&subject.operation.id));
    let complete = valid.map(|valid| valid.is_some_and(|valid| !has_placeholder(valid))).collect();
    vec![
        graded("Schema property coverage", properties, "inputs were sent and reply properties seen"),
        graded("Documented statuses", statuses, "documented statuses below 500 were seen"),
        edge_categories(subjects),
        graded("Runs unmodified", ran, "cases that are not ignored were exercised"),
        graded("Assertions on values", asserting, "operations with a JSON result have a case that checks values"),
        graded("Output format", sound, "cases are sound TSL"),
        graded("No placeholder left", complete, "operations have a valid request without a placeholder"),
        graded("The same output twice", repeatable, "planner files came out the same when planned again"),
    ]
}

/// Plans again, in memory. The cache serves as the first time, unless another release or a person wrote it.
pub fn repeatable(project: &mut Project) -> Share {
    let (files, _) = plan(project);
    let planned = project.stored.iter().map(|stored| &stored.file).filter(|file| file.origin == Origin::Planner);
    let stored: BTreeMap<_, _> = planned.map(|file| (&file.operation, file)).collect();
    let share = if files.iter().all(|file| stored.get(&file.operation) == Some(&file)) {
        Share { covered: files.len(), total: files.len() }
    } else {
        files.iter().zip(plan(project).0).map(|(first, second)| *first == second).collect()
    };
    // Planning replaced the valid requests that the cache holds.
    project.settle();
    share
}

fn graded(name: &'static str, Share { covered, total }: Share, what: &str) -> Criterion {
    let score = THRESHOLDS.iter().filter(|least| covered * 100 >= total * *least).count();
    Criterion { name, score, evidence: format!("{covered} of {total} {what}") }
}

fn edge_categories(subjects: &[Subject<'_>]) -> Criterion {
    use Kind::{Collection, Custom, Lifecycle, Optional, Union, Valid};
    let categories = |subject: &Subject<'_>| {
        let kinds = subject.exercised().map(|(test, _)| test.case.kind);
        let edges = kinds.filter(|kind| !matches!(kind, Valid | Optional | Union | Lifecycle | Collection | Custom));
        edges.collect::<BTreeSet<_>>().len()
    };
    let mut counts: Vec<_> = subjects.iter().map(categories).collect();
    counts.sort_unstable();
    let median = counts.get(counts.len().saturating_sub(1) / 2).copied().unwrap_or_default();
    let evidence = format!("the median operation was tried with {median} kinds of edge case");
    Criterion { name: "Edge-case categories", score: median.min(3), evidence }
}

fn asserts_values(test: &Test) -> bool {
    let names_values = |expected: &Expectation| expected.body.is_some() || !expected.headers.is_empty();
    test.case.steps().map(|step| &step.expected_response).chain(&test.pin).any(names_values)
}

fn has_placeholder(request: &Request) -> bool {
    let is_placeholder = |text: &str| {
        let is_bracketed = |open, close| text.starts_with(open) && text.ends_with(close) && !text.contains('/');
        ["TODO", "FIXME", "REPLACE", "YOUR_", "CHANGEME"].iter().any(|mark| text.starts_with(mark))
            || is_bracketed("<", ">")
            || is_bracketed("{{", "}}")
    };
    request.leaves().into_iter().filter_map(|(_, value)| value.as_str()).any(is_placeholder)
}
