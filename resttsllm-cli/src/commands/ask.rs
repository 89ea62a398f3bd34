//! `generate --models`, and the account that every command gives of its models.

use resttsllm_build::models::desk::Desk;
use resttsllm_build::models::generate::{self, Options};
use resttsllm_build::models::prompt::Prompt;
use resttsllm_core::cache::Project;
use resttsllm_core::model::Model;
use resttsllm_core::{Error, Result, json};
use serde_json::{Value, json};

use crate::output::{Output, count};

#[derive(clap::Args)]
pub struct ModelArgs {
    /// Also ask the configured models about each operation that they have not seen.
    #[arg(long)]
    pub models: bool,
    /// Have each model write a whole suite of its own, to compare them.
    #[arg(long, requires = "models")]
    full: bool,
    /// Ask about every operation, and use no saved answer.
    #[arg(long, requires = "models")]
    again: bool,
    /// Show the prompts and send nothing.
    #[arg(long, requires = "models")]
    dry_run: bool,
}

/// Refuses to go on where the user has ruled out the network. `CI` alone does not, since the command is explicit.
pub fn require_network() -> Result<()> {
    if std::env::var("RESTTSLLM_MODE").is_ok_and(|mode| mode.trim().eq_ignore_ascii_case("frozen")) {
        return Err(Error::new("no model is called while RESTTSLLM_MODE is `frozen`; unset it"));
    }
    Ok(())
}

/// Adds the models' part to the output of `generate`.
pub fn run(arguments: &ModelArgs, project: &mut Project, mut output: Output) -> Result<Output> {
    let options = Options { full: arguments.full, again: arguments.again };
    if arguments.dry_run {
        return preview(project, options, output);
    }
    require_network()?;
    let _lock = project.layout.lock()?;
    project.read_cache();
    let (desk, rejected) = generate::run(project, options)?;
    for case in &rejected {
        output.text += &format!("\nleft out `{}` of {}: {}", case.id, case.model, case.reason);
    }
    output.json["rejected"] = json::of(&rejected);
    output.json["cases"] = project.stored.iter().map(|stored| stored.file.test_cases.len()).sum::<usize>().into();
    Ok(account(&desk, output).failing_if(!desk.problems.is_empty()))
}

/// Adds to a command's output what each model was paid, and what went wrong.
pub fn account(desk: &Desk, mut output: Output) -> Output {
    let mut rows = Vec::new();
    for (model, usage) in desk.accounts() {
        output.text += &format!("\n{model}: {} of {} kept; {usage}", usage.kept, count(usage.offered as usize, "case"));
        let mut row = json::of(&usage);
        (row["model"], row["cost"]) = (model.into(), usage.cost().into());
        rows.push(row);
    }
    if desk.traces.exists() {
        output.text += &format!("\nprompts and answers are in {}", desk.traces.display());
    }
    desk.problems.iter().for_each(|problem| eprintln!("error: {problem}"));
    output.json["models"] = rows.into();
    output.json["problems"] = json::of(&desk.problems);
    output.json["traces"] = desk.traces.to_string_lossy().into();
    output
}

fn preview(project: &Project, options: Options, mut output: Output) -> Result<Output> {
    let previews = generate::preview(project, options)?;
    let listed: Vec<_> = previews.iter().flat_map(|(model, prompts)| show(model, prompts, &mut output)).collect();
    output.json["prompts"] = listed.into();
    Ok(output)
}

/// Puts prompts before a command's text and their price after it. Gives them as JSON.
pub fn show(model: &Model, prompts: &[Prompt], output: &mut Output) -> Vec<Value> {
    let (name, tokens) = (model.name(), prompts.iter().map(Prompt::tokens).sum());
    let shown = prompts.iter().map(|it| format!("===== {name}: {} (about {} tokens)\n{it}\n", it.subject, it.tokens()));
    let most = model.price(tokens, model.output_limit() * prompts.len() as u64);
    output.text = format!(
        "{}{}\n{name}: {} of about {tokens} tokens in all, cost {} before repairs; nothing was sent",
        shown.collect::<String>(),
        output.text,
        count(prompts.len(), "prompt"),
        most.map_or_else(|| "unknown".into(), |cost| format!("at most ${cost:.4}"))
    );
    let row =
        |it: &Prompt| json!({"model": name, "about": it.subject, "input_tokens": it.tokens(), "text": it.to_string()});
    prompts.iter().map(row).collect()
}
