//! `improve`.

use std::path::PathBuf;

use resttsllm::engine::Outcome;
use resttsllm_build::models::desk::Desk;
use resttsllm_core::{Error, Result};
use serde_json::{Value, json};

use super::ask;
use crate::improve::{Bench, Improver, Sources, Stage, aim};
use crate::locate::SpecArgs;
use crate::measure::{CoverageArgs, Meter, MutationArgs};
use crate::output::{Output, count};
use crate::server::ServerArgs;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    spec: SpecArgs,
    /// Stop at this coverage.
    #[arg(long, value_name = "PERCENT")]
    target: Option<f64>,
    /// Show models only this file or folder. It can be given more than once.
    #[arg(long, value_name = "PATH")]
    source: Vec<PathBuf>,
    /// Measure the suite, show the first model's prompts, and send nothing.
    #[arg(long)]
    dry_run: bool,
    #[command(flatten)]
    coverage: CoverageArgs,
    #[command(flatten)]
    mutation: MutationArgs,
    #[command(flatten)]
    server: ServerArgs,
}

pub fn run(arguments: &Args) -> Result<Output> {
    if arguments.target.is_some_and(|target| !(0.0..=100.0).contains(&target)) {
        return Err(Error::new("--target is a percentage, from 0 to 100"));
    }
    if !arguments.dry_run {
        ask::require_network()?;
    }
    let real =
        |path: &PathBuf| path.canonicalize().map_err(|error| Error::at(path, format!("cannot be read: {error}")));
    let only = arguments.source.iter().map(real).collect::<Result<Vec<_>>>()?;
    let mut project = arguments.spec.load_current()?;
    let desk = Desk::new(&project)?;
    arguments.mutation.check()?;
    let meter = Meter::new(&arguments.coverage, &arguments.server)?;
    let bench = Bench::new(&mut project, meter, &arguments.mutation, &arguments.server.cargo)?;

    let (unit, baseline) = bench.coverage.headline();
    let sources = Sources::needed(&bench.coverage, &aim::files(&bench.coverage, &bench.survivors), &only);
    let files: Vec<_> = sources.files().map(|file| file.display().to_string()).collect();
    let mut output = Output::new(
        format!("baseline: {} of {} {unit} covered", baseline.covered, baseline.total),
        json!({"unit": unit, "baseline": baseline, "files": files}),
    );
    if files.is_empty() && baseline.covered < baseline.total {
        eprintln!("note: no file with missed lines can be read here, or lies under --source");
    }
    eprintln!("parts of {} may go to the models", count(files.len(), "source file"));
    files.iter().for_each(|file| eprintln!("  {file}"));
    let mut improver = Improver { project, desk, bench, sources, target: arguments.target };
    if arguments.dry_run {
        return Ok(preview(&improver, output));
    }

    let mut stages = Vec::new();
    for model in improver.desk.writers() {
        if improver.reason_to_stop().is_none() {
            stages.push(improver.stage(&model)?);
        }
    }
    let (stopped, crashes) = (improver.reason_to_stop().unwrap_or("no model gains more"), &improver.bench.crashes);
    output.text.extend(stages.iter().map(|stage| describe(stage, unit, arguments.mutation.mutants)));
    output.text += &format!("\nstopped: {stopped}\n");
    output.text.extend(crashes.iter().map(|crash| format!("\nFINDING {}\n{}\n", crash.name, explain(crash))));
    let finding = |crash: &Outcome| json!({"operation": crash.findings.first().map(|it| &it.operation), "message": explain(crash)});
    output.json["coverage"] = json!(improver.bench.coverage.headline().1);
    output.json["stages"] = json!(stages);
    output.json["stopped"] = stopped.into();
    output.json["findings"] = crashes.iter().map(finding).collect();
    let has_trouble = !crashes.is_empty() || !improver.desk.problems.is_empty();
    Ok(ask::account(&improver.desk, output).failing_if(has_trouble))
}

fn describe(stage: &Stage, unit: &str, with_mutants: bool) -> String {
    let Stage { model, covered_before, covered_after, usage, .. } = stage;
    let mutants =
        if with_mutants { format!(", {} caught", count(stage.mutants_caught, "mutant")) } else { String::new() };
    let (kept, requests) = (count(usage.kept as usize, "case"), count(stage.requests, "request"));
    format!("\nafter {model}: {covered_before} -> {covered_after} {unit}{mutants}; {kept} kept; {requests}; {usage}")
}

/// The case is in no file, so its steps stand for it.
fn explain(crash: &Outcome) -> String {
    let messages = crash.findings.iter().map(|finding| finding.message.clone());
    let repeat = crash.steps.last().map(|step| format!("to repeat the last step:\n  {}", step.curl));
    messages.chain(crash.steps.iter().map(ToString::to_string)).chain(repeat).collect::<Vec<_>>().join("\n")
}

fn preview(improver: &Improver<'_>, mut output: Output) -> Output {
    let mut listed = Vec::<Value>::new();
    for model in improver.desk.writers().iter().take(1) {
        let questions = improver.files().into_iter().flat_map(|file| improver.questions(model, &file));
        listed = ask::show(model, &questions.map(|it| it.prompt).collect::<Vec<_>>(), &mut output);
    }
    output.json["prompts"] = listed.into();
    output
}
