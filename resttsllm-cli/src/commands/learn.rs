//! `learn`.

use std::collections::BTreeMap;
use std::time::{Duration, Instant};

use resttsllm::engine::Verdict;
use resttsllm_build::models::desk::Desk;
use resttsllm_core::cache::{Lock, Project};
use resttsllm_core::tsl::{File, Origin, write};
use resttsllm_core::{Result, words};
use serde_json::{Value, json};

use super::ask;
use crate::learn::{Budget, Learner};
use crate::locate::SpecArgs;
use crate::output::{Output, count, progress};
use crate::server::{Server, ServerArgs};

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    spec: SpecArgs,
    /// Stop after so many requests.
    #[arg(long, default_value_t = 50_000, value_name = "REQUESTS")]
    budget: usize,
    /// Stop after so many seconds.
    #[arg(long, default_value_t = 720)]
    seconds: u32,
    /// Ask the configured models where trying alone fails, and check their cases against the server.
    #[arg(long)]
    models: bool,
    #[command(flatten)]
    server: ServerArgs,
}

pub fn run(arguments: &Args) -> Result<Output> {
    let project = arguments.spec.load_current()?;
    let mut desk = arguments.models.then(|| ask::require_network().and_then(|()| Desk::new(&project))).transpose()?;
    let server = arguments.server.start(&project)?;
    let turn = Lock::take(&project.layout.run_lock(), false)?;
    let budget =
        Budget { requests: arguments.budget, deadline: Instant::now() + Duration::from_secs(arguments.seconds.into()) };
    let (mut learner, bar) = (Learner::new(&project, server.session(&project)?, budget), progress(0));
    let ended = learner.learn(&bar).and_then(|()| desk.iter_mut().try_for_each(|it| learner.take_advice(it, &bar)));
    drop(turn);
    bar.finish_and_clear();
    // What was learned before an error is saved, and the cases must follow it.
    let (planned, _) = arguments.spec.generate()?;
    ended?;

    let (mut text, blockers) = blockers(&project, &learner);
    text.extend(learner.left_behind().iter().map(|note| format!("note: {note}\n")));
    if learner.is_spent() {
        text += "note: the budget ran out; run `learn` again to go on, or raise --budget or --seconds\n";
    }
    let (working, learned, blocked, requests) =
        (learner.working.len(), learner.learned.len(), learner.blocked.len(), learner.requests());
    text += &format!(
        "{} work ({learned} newly learned), {blocked} do not; {}",
        count(working, "operation"),
        count(requests, "request")
    );
    let json = json!({"working": working, "learned": learner.learned, "blocked": blockers, "requests": requests});
    let output = Output::new(text, json);
    let Some(desk) = desk else { return Ok(output) };
    let (output, has_bugs) = possible_bugs(&planned, &server, output)?;
    Ok(ask::account(&desk, output).failing_if(has_bugs || !desk.problems.is_empty()))
}

/// Adds the models' cases that the server contradicts. Only the user can tell which of the two is wrong.
fn possible_bugs(project: &Project, server: &Server, mut output: Output) -> Result<(Output, bool)> {
    let mut tests = project.tests();
    tests.retain(|test| matches!(test.origin, Origin::Model(_)));
    let mut rows = Vec::new();
    for (test, mut outcome) in server.run(project, &tests)?.outcomes {
        outcome.apply(&project.known, &test);
        if outcome.verdict == Verdict::Failed {
            let (rule, message) = (test.case.rule.unwrap_or_default(), outcome.explain(&project.layout.cache));
            output.text += &format!("\n\nPOSSIBLE BUG {}: {}\n{message}\n", test.name, words::excerpt(&rule, 300));
            rows.push(json!({"name": test.name, "rule": rule, "message": message}));
        }
    }
    let has_bugs = !rows.is_empty();
    output.json["possible_bugs"] = rows.into();
    Ok((output, has_bugs))
}

/// What is still blocked, by root cause, the one that holds back the most first.
fn blockers(project: &Project, learner: &Learner<'_>) -> (String, Vec<Value>) {
    let mut roots = BTreeMap::<_, Vec<_>>::new();
    for (id, refusal) in &learner.blocked {
        roots.entry(refusal.culprit.as_ref().unwrap_or(id)).or_default().push((id, refusal));
    }
    let mut roots: Vec<_> =
        roots.into_iter().filter_map(|(root, held)| Some((project.suite.spec.operations.get(root)?, held))).collect();
    roots.sort_by_key(|(_, held)| std::cmp::Reverse(held.len()));
    let (mut text, mut rows) = (String::new(), Vec::new());
    for (operation, held) in roots {
        let refusal = held.iter().find(|(id, _)| **id == operation.id).unwrap_or(&held[0]).1;
        text += &format!(
            "{} holds back {}: {}\n",
            operation.route(),
            count(held.len(), "operation"),
            words::excerpt(&refusal.said, 300)
        );
        if !refusal.is_final {
            let file =
                File { operation: Some(operation.id.clone()), valid: learner.valid(&operation.id), ..File::default() };
            text += &format!(
                "  write a request that works in {}, starting from:\n",
                project.layout.cache.join("custom").join(format!("{}.yaml", operation.id)).display()
            );
            text.extend(write::to_yaml(&file).lines().map(|line| format!("    {line}\n")));
        }
        let held: Vec<_> = held.iter().map(|(id, _)| id).collect();
        rows.push(json!({"operation": operation.route(), "message": refusal.said, "holds_back": held}));
    }
    (text, rows)
}
