//! `accept`.

use std::collections::BTreeSet;

use resttsllm::engine::Verdict;
use resttsllm_core::cache::{Known, KnownFinding};
use resttsllm_core::tsl::computed;
use resttsllm_core::{Error, Result};
use serde_json::json;

use crate::causes;
use crate::locate::SpecArgs;
use crate::output::{Output, count};
use crate::server::ServerArgs;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    spec: SpecArgs,
    /// Why the new findings are accepted.
    #[arg(long)]
    reason: Option<String>,
    /// The last day on which they are accepted, such as 2030-12-31.
    #[arg(long, value_name = "DATE")]
    expires: Option<String>,
    #[command(flatten)]
    server: ServerArgs,
}

pub fn run(arguments: &Args) -> Result<Output> {
    if let Some(day) = arguments.expires.as_ref().filter(|day| computed::instant(day).is_none()) {
        return Err(Error::new(format!("`--expires {day}` is not a date such as 2030-12-31")));
    }
    let mut project = arguments.spec.load_current()?;
    let mut run = arguments.server.start(&project)?.run(&project, &project.tests())?;
    if let Some(outage) = run.outcomes.iter().find_map(|(_, outcome)| outcome.outage.as_ref()) {
        return Err(Error::new(format!("nothing was accepted, because the run did not end well: {outage}")));
    }

    let mut seen = causes::entries(&run.outcomes);
    let was_run: BTreeSet<_> = run
        .outcomes
        .iter()
        .filter(|(_, outcome)| outcome.verdict != Verdict::Ignored)
        .map(|(test, _)| (KnownFinding::operation_of(test), test.short_name()))
        .collect();
    let exists: BTreeSet<_> =
        run.outcomes.iter().map(|(test, _)| (KnownFinding::operation_of(test), test.short_name())).collect();
    let (mut kept, mut dropped) = (Vec::new(), Vec::new());
    for entry in std::mem::take(&mut project.known.findings) {
        // An entry whose cases were not run this time, as on a target that is not disposable, still holds.
        let is_untried = |case: &&String| {
            exists.contains(&(&*entry.operation, case.as_str()))
                && !was_run.contains(&(&*entry.operation, case.as_str()))
        };
        let untried: Vec<_> = entry.cases.iter().filter(is_untried).cloned().collect();
        match seen.remove(&(entry.operation.clone(), entry.cause.clone())) {
            None if untried.is_empty() => dropped.push(entry),
            cases => {
                let expires = arguments.expires.clone().filter(|_| entry.has_expired()).or(entry.expires.clone());
                kept.push(KnownFinding { cases: [cases.unwrap_or_default(), untried].concat(), expires, ..entry });
            }
        }
    }
    let added = seen.len();
    let (reason, expires) = (&arguments.reason, &arguments.expires);
    kept.extend(seen.into_iter().map(|((operation, cause), cases)| KnownFinding {
        operation,
        cause,
        cases,
        reason: reason.clone(),
        expires: expires.clone(),
    }));
    kept.sort_by(|left, right| (&left.operation, &left.cause).cmp(&(&right.operation, &right.cause)));
    project.known = Known { findings: kept, ..Known::default() };
    if !project.known.findings.is_empty() || project.layout.known().exists() {
        let _lock = project.layout.lock()?;
        project.known.save(&project.layout)?;
    }
    run.settle(&project);

    let known = &project.known.findings;
    let mut lines: Vec<_> =
        dropped.iter().map(|entry| format!("no longer occurs: `{}`: {}", entry.operation, entry.cause)).collect();
    lines.extend(
        known
            .iter()
            .filter(|entry| entry.has_expired())
            .map(|entry| format!("expired, and renewed only by --expires: `{}`: {}", entry.operation, entry.cause)),
    );
    lines.push(format!(
        "{} in {} ({added} new, {} removed)",
        count(known.len(), "known finding"),
        project.layout.known().display(),
        dropped.len()
    ));
    Ok(Output::new(lines.join("\n"), json!({"known": known.len(), "added": added, "removed": dropped.len()})))
}
