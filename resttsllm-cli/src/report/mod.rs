//! The results of a suite, gathered into one JSON value from which every form of the report is rendered.

mod inputs;
mod properties;
mod rubric;
mod statuses;

use std::collections::{BTreeMap, BTreeSet};

use resttsllm::engine::{Outcome, Verdict};
use resttsllm_core::cache::{Project, Usage};
use resttsllm_core::spec::Operation;
use resttsllm_core::suite::Test;
use resttsllm_core::tsl::Origin;
use resttsllm_core::{Error, Result};
use serde::Serialize;
use serde_json::{Value, json};

use crate::causes;

pub struct Report {
    pub content: Value,
    pub has_findings: bool,
}

#[derive(Clone, Copy)]
pub enum Form {
    Terminal,
    Html,
    Junit,
}

/// A case of today's suite, with its newest result.
struct Row {
    test: Test,
    outcome: Option<Outcome>,
}

/// An operation that is in scope, with its cases.
struct Subject<'a> {
    operation: &'a Operation,
    rows: Vec<&'a Row>,
}

#[derive(Clone, Copy, Default, Serialize)]
struct Share {
    covered: usize,
    total: usize,
}

impl Report {
    pub fn new(project: &mut Project, outcomes: BTreeMap<String, Outcome>) -> Result<Self> {
        let rows = rows(project, outcomes)?;
        let repeatable = rubric::repeatable(project);
        let (project, spec) = (&*project, &project.suite.spec);
        let subjects = subjects(project, &rows);
        let (operations, statuses) = statuses::map(project, &subjects);
        let (inputs, sent, constraints) = inputs::exercised(&project.suite, &subjects);
        let (unseen, returned) = properties::unseen(spec, &subjects);
        let properties = Share { covered: sent.covered + returned.covered, total: sent.total + returned.total };

        let outcomes = || rows.iter().filter_map(|row| row.outcome.as_ref());
        let grouped = |verdict| -> Vec<_> {
            let located = |cause: &causes::Cause<'_>| {
                let (mut entry, first) = (cause.to_json(), cause.outcomes[0]);
                entry["place"] = format!("{}:{}", first.file.display(), first.line).into();
                entry
            };
            causes::group(outcomes(), verdict).iter().map(located).collect()
        };
        let (findings, blockers) = (grouped(Verdict::Failed), grouped(Verdict::Blocked));
        let gaps: BTreeSet<_> = outcomes().flat_map(|outcome| &outcome.gaps).collect();
        let notes = |of_ignored: bool| {
            let outcomes = outcomes().filter(|outcome| (outcome.verdict == Verdict::Ignored) == of_ignored);
            let mut counts = BTreeMap::<_, usize>::new();
            outcomes.flat_map(|outcome| &outcome.notes).for_each(|note| *counts.entry(note).or_default() += 1);
            counts
        };
        let mut content = json!({
            "title": spec.service.title,
            "is_stale": !project.stale().is_empty() || !project.faults().is_empty(),
            "requests": outcomes().map(|outcome| outcome.requests).sum::<usize>(),
            "seconds": outcomes().map(|outcome| outcome.seconds).sum::<f64>(),
            "findings": findings, "blockers": blockers, "undocumented": gaps, "known_findings": grouped(Verdict::Known),
            "ignored_because": notes(true), "notes": notes(false),
            "coverage": {"statuses": statuses, "inputs": sent, "constraints": constraints, "reply_properties": returned},
            "operations": operations, "inputs": inputs, "unseen_properties": unseen,
            "by_kind": tallies(&rows, |test| test.case.kind.to_string()),
            "by_origin": tallies(&rows, |test| test.origin.to_string()),
            "models": project.usage().into_iter().map(model).collect::<Vec<_>>(),
            "rubric": rubric::score(project, &subjects, properties, statuses, repeatable),
            "cases": rows.iter().map(Row::to_json).collect::<Vec<_>>(),
        });
        tally(&rows).into_iter().for_each(|(standing, count)| content[standing] = count.into());
        Ok(Self { content, has_findings: !(findings.is_empty() && blockers.is_empty() && gaps.is_empty()) })
    }

    /// A template's name selects its escaping, so that text from specs and servers stays text.
    pub fn render(&self, form: Form) -> Result<String> {
        let (name, template) = match form {
            Form::Terminal => ("terminal.txt", include_str!("terminal.txt")),
            Form::Html => ("page.html", include_str!("page.html")),
            Form::Junit => ("junit.xml", include_str!("junit.xml")),
        };
        let text = minijinja::Environment::new()
            .render_named_str(name, template, minijinja::value::Serde(&self.content))
            .map_err(|error| Error::new(format!("the report cannot be rendered: {error}")))?;
        // XML cannot hold these even escaped, and a terminal would obey them.
        let is_unprintable = |it: char| it.is_control() && it != '\n' || matches!(it, '\u{fffe}' | '\u{ffff}');
        Ok(text.replace(is_unprintable, " "))
    }
}

/// Results of cases that have gone are left out, and findings that were accepted since are set aside.
fn rows(project: &Project, mut outcomes: BTreeMap<String, Outcome>) -> Result<Vec<Row>> {
    let tests = project.tests();
    if !tests.iter().any(|test| outcomes.contains_key(&test.name)) {
        return Err(Error::at(&project.layout.spec, "has no case among these results; run `cargo test` first"));
    }
    let row = |test: Test| {
        let mut outcome = outcomes.remove(&test.name);
        outcome.iter_mut().for_each(|outcome| outcome.apply(&project.known, &test));
        // libtest never calls an ignored test, so that leaves no result.
        let outcome = outcome.or_else(|| {
            let objection = project.objection(&test, project.suite.config.disposable);
            let reason = objection.unwrap_or_else(|error| Some(format!("not sound: {}", error.message)))?;
            Some(Outcome { verdict: Verdict::Ignored, notes: vec![reason], ..Outcome::of(&test) })
        });
        Row { test, outcome }
    };
    Ok(tests.into_iter().map(row).collect())
}

fn subjects<'a>(project: &'a Project, rows: &'a [Row]) -> Vec<Subject<'a>> {
    let mut by_operation = BTreeMap::<_, Vec<_>>::new();
    rows.iter().for_each(|row| by_operation.entry(row.test.operation.as_ref()).or_default().push(row));
    let operations = project.suite.spec.operations.values().filter(|it| project.suite.config.includes(it));
    let mut subjects: Vec<_> = operations
        .map(|operation| Subject { operation, rows: by_operation.remove(&Some(&operation.id)).unwrap_or_default() })
        .collect();
    subjects.sort_by_key(|subject| (&subject.operation.group, &subject.operation.path));
    subjects
}

fn model((origin, usage): (Origin, Usage)) -> Value {
    json!({"origin": origin, "usage": usage, "cost": usage.cost(), "summary": usage.to_string()})
}

fn tally<'a>(rows: impl IntoIterator<Item = &'a Row>) -> BTreeMap<&'static str, usize> {
    let mut counts = BTreeMap::from(["passed", "failed", "blocked", "ignored", "known", "not_run"].map(|it| (it, 0)));
    rows.into_iter().for_each(|row| *counts.entry(row.standing()).or_default() += 1);
    counts
}

fn tallies(rows: &[Row], key: fn(&Test) -> String) -> BTreeMap<String, BTreeMap<&'static str, usize>> {
    let mut groups = BTreeMap::<_, Vec<_>>::new();
    rows.iter().for_each(|row| groups.entry(key(&row.test)).or_default().push(row));
    groups.into_iter().map(|(key, rows)| (key, tally(rows))).collect()
}

impl Row {
    fn standing(&self) -> &'static str {
        match self.outcome.as_ref().map(|outcome| outcome.verdict) {
            Some(Verdict::Passed) => "passed",
            Some(Verdict::Failed) => "failed",
            Some(Verdict::Blocked) => "blocked",
            Some(Verdict::Ignored) => "ignored",
            Some(Verdict::Known) => "known",
            None => "not_run",
        }
    }

    /// The result, if the request under test was sent and judged.
    fn exercised(&self) -> Option<&Outcome> {
        let was_blocked = |outcome: &Outcome| outcome.findings.iter().any(|it| it.cause.starts_with("blocked: "));
        self.outcome.as_ref().filter(|outcome| outcome.verdict != Verdict::Ignored && !was_blocked(outcome))
    }

    fn to_json(&self) -> Value {
        let outcome = self.outcome.as_ref();
        json!({
            "name": self.test.name, "module": self.test.module(), "id": self.test.short_name(),
            "verdict": self.standing(), "status": outcome.and_then(|it| it.status),
            "seconds": outcome.map_or(0.0, |it| it.seconds),
            "explanation": outcome.map_or_else(|| "no result".into(), |it| it.explain("".as_ref())),
        })
    }
}

impl Subject<'_> {
    fn exercised(&self) -> impl Iterator<Item = (&Test, &Outcome)> {
        self.rows.iter().filter_map(|row| Some((&row.test, row.exercised()?)))
    }
}

impl FromIterator<bool> for Share {
    fn from_iter<T: IntoIterator<Item = bool>>(items: T) -> Self {
        items.into_iter().fold(Self::default(), |share, is_covered| Self {
            covered: share.covered + usize::from(is_covered),
            total: share.total + 1,
        })
    }
}
