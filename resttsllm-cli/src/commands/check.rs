//! `check`.

use resttsllm_core::cache::Project;
use resttsllm_core::script::Sources;
use resttsllm_core::suite::Test;
use resttsllm_core::tsl::{Kind, Origin};
use resttsllm_core::{Error, Result, label};
use serde_json::json;

use crate::locate::SpecArgs;
use crate::output::{Output, count};

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    spec: SpecArgs,
}

pub fn run(arguments: &Args) -> Result<Output> {
    let project = arguments.spec.load()?;
    let (tests, stale) = (project.tests(), project.stale());
    let (mut problems, mut notes) = (project.faults(), project.notes.clone());
    for test in &tests {
        match project.objection(test, true).err().or_else(|| mislabelled(&project, test)) {
            Some(error) if Project::is_own_fault(test) => problems.push(error),
            error => notes.extend(error.map(|error| error.to_string())),
        }
    }
    let edited =
        project.stored.iter().filter(|stored| stored.file.origin == Origin::Planner && !stored.file.is_unedited());
    notes.extend(edited.map(|stored| format!("{} was edited, and is no longer planned again", stored.path.display())));

    let problems: Vec<_> = stale.iter().chain(&problems).map(ToString::to_string).collect();
    let mut lines: Vec<_> = notes.iter().map(|note| format!("note: {note}")).chain(problems.iter().cloned()).collect();
    lines.push(match (stale.is_empty(), problems.len()) {
        (false, _) => format!("the cache is stale; run `cargo resttsllm generate {}`", project.layout.spec.display()),
        (true, 0) => format!(
            "the cache is current, and its {} sound",
            count(tests.len(), "case") + if tests.len() == 1 { " is" } else { " are" }
        ),
        (true, number) => count(number, "problem"),
    });
    let json = json!({"current": stale.is_empty(), "cases": tests.len(), "problems": problems, "notes": notes});
    Ok(Output::new(lines.join("\n"), json).failing_if(!problems.is_empty()))
}

/// A case that expects success for a request which its own changes make invalid.
fn mislabelled(project: &Project, test: &Test) -> Option<Error> {
    let expected = &test.case.expected_response.status_code;
    if test.origin == Origin::Planner
        || test.case.ignore.is_some()
        || expected.touches(4)
        || test.case.kind == Kind::Valid
    {
        return None;
    }
    let suite = &project.suite;
    let script = Sources::of(suite).script(test.operation.as_ref(), &test.case).ok()?;
    let (call, operation) = (script.main(), script.main().operation?);
    let tolerated = suite
        .valid
        .get(&operation.id)
        .and_then(|valid| label::violations(&suite.spec, operation, valid).ok())
        .unwrap_or_default();
    let broken = label::violations(&suite.spec, operation, &call.request)
        .ok()?
        .into_iter()
        .find(|it| !tolerated.contains(it))?;
    let message =
        format!("`{}` expects {expected}, but {} breaks the schema: {}", test.case.id, broken.pointer, broken.message);
    Some(Error::at(&project.layout.cache.join(&test.file), message).on_line(Some(test.line)))
}
