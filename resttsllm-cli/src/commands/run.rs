//! `run`.

use std::collections::{BTreeMap, BTreeSet};

use resttsllm::engine::{Outcome, Verdict};
use resttsllm_core::cache::Project;
use resttsllm_core::{Error, Result};
use serde_json::json;

use crate::causes;
use crate::locate::SpecArgs;
use crate::output::{Output, count};
use crate::server::{Run, ServerArgs};

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    spec: SpecArgs,
    /// Run only the cases whose name contains this.
    #[arg(long, value_name = "TEXT")]
    filter: Option<String>,
    #[command(flatten)]
    server: ServerArgs,
}

pub fn run(arguments: &Args) -> Result<Output> {
    let project = arguments.spec.load_current()?;
    let mut tests = project.tests();
    tests.retain(|test| arguments.filter.as_ref().is_none_or(|text| test.name.contains(text)));
    if tests.is_empty() {
        return Err(Error::new("there is no case to run"));
    }
    let server = arguments.server.start(&project)?;
    let mut run = server.run_with(server.runner(&project)?.reusing(), &project, &tests)?;
    let gone = if arguments.filter.is_none() { no_longer_seen(&project, &run) } else { Vec::new() };
    run.settle(&project);

    let outcomes = || run.outcomes.iter().map(|(_, outcome)| outcome);
    let (findings, blockers) =
        (causes::group(outcomes(), Verdict::Failed), causes::group(outcomes(), Verdict::Blocked));
    let gaps: BTreeSet<_> = outcomes().flat_map(|outcome| &outcome.gaps).collect();
    let mut notes = BTreeMap::<_, usize>::new();
    outcomes()
        .filter(|it| it.verdict != Verdict::Ignored)
        .flat_map(|it| &it.notes)
        .chain(&run.left_behind)
        .chain(&gone)
        .for_each(|note| *notes.entry(note).or_default() += 1);

    let mut text = String::new();
    for cause in &findings {
        let only = Outcome { findings: vec![cause.finding.clone()], ..cause.outcomes[0].clone() };
        text += &format!(
            "FAILED {} ({})\n{}\n\n",
            only.name,
            count(cause.outcomes.len(), "case"),
            only.explain(&project.layout.cache)
        );
    }
    text.extend(
        blockers
            .iter()
            .map(|cause| format!("BLOCKED {}: {}\n", count(cause.outcomes.len(), "case"), cause.finding.message)),
    );
    text.extend(gaps.iter().map(|gap| format!("UNDOCUMENTED {}: {}\n", gap.operation, gap.cause)));
    text.extend(notes.iter().map(|(note, times)| {
        format!("note: {note}{}\n", if *times > 1 { format!(" ({times} times)") } else { String::new() })
    }));
    let [passed, failed, blocked, skipped, known] =
        [Verdict::Passed, Verdict::Failed, Verdict::Blocked, Verdict::Ignored, Verdict::Known]
            .map(|verdict| run.count(verdict));
    if skipped > 0 {
        text += "note: `cargo resttsllm list` says why each ignored case does not run\n";
    }
    let (ignored, requests) = (skipped + known, run.requests);
    text += &format!(
        "{passed} passed, {failed} failed, {blocked} blocked, {ignored} ignored ({known} known); {}, {}",
        count(findings.len(), "finding"),
        count(requests, "request")
    );

    let undocumented = gaps.iter().map(
        |gap| json!({"operation": gap.operation, "cause": gap.cause, "message": gap.cause, "kind": "undocumented"}),
    );
    let json = json!({
        "passed": passed, "failed": failed, "blocked": blocked, "ignored": ignored, "known": known, "requests": requests,
        "findings": findings.iter().map(causes::Cause::to_json).chain(undocumented).collect::<Vec<_>>(),
        "blockers": blockers.iter().map(causes::Cause::to_json).collect::<Vec<_>>(),
        "notes": notes.keys().collect::<Vec<_>>(),
    });
    Ok(Output::new(text, json).failing_if(failed + blocked + gaps.len() > 0))
}

fn no_longer_seen(project: &Project, run: &Run) -> Vec<String> {
    let seen: BTreeSet<_> = causes::entries(&run.outcomes).into_keys().collect();
    let gone =
        project.known.findings.iter().filter(|entry| !seen.contains(&(entry.operation.clone(), entry.cause.clone())));
    gone.map(|entry| {
        format!(
            "`{}`: the known finding \"{}\" no longer occurs; run `cargo resttsllm accept`",
            entry.operation, entry.cause
        )
    })
    .collect()
}
