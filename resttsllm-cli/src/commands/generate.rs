//! `generate`.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Stdio;

use resttsllm::harness::EXPORT_VARIABLE;
use resttsllm_build::refresh::Summary;
use resttsllm_core::cache::touch;
use resttsllm_core::{Error, Result, json};

use super::ask::{self, ModelArgs};
use crate::cargo::{CargoArgs, crate_of};
use crate::locate::SpecArgs;
use crate::output::{Output, count};

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    spec: SpecArgs,
    #[command(flatten)]
    cargo: CargoArgs,
    #[command(flatten)]
    models: ModelArgs,
}

pub fn run(arguments: &Args) -> Result<Output> {
    let spec = arguments.spec.layout().spec;
    let suite = crate_of(&spec)
        .and_then(|folder| ["tests", "src"].iter().find_map(|part| code_first_suite(&folder.join(part), &spec)));
    if let Some(source) = suite {
        let is_first = !spec.exists();
        export(&spec, &arguments.cargo)?;
        // The macro could not ask Cargo to watch a file that was not there.
        if is_first {
            touch(&source);
        }
    }
    let files_before = arguments.spec.layout().files();
    let (mut project, summary) = arguments.spec.generate()?;
    if summary.written.iter().any(|path| files_before.binary_search(path).is_err()) {
        project.layout.announce_new_files();
    }
    let output = Output::new(describe(&summary), json::of(&summary));
    if arguments.models.models { ask::run(&arguments.models, &mut project, output) } else { Ok(output) }
}

/// The source file that has a suite of this spec with `fn spec()`. Only if there is one is anything compiled.
fn code_first_suite(path: &Path, spec: &Path) -> Option<PathBuf> {
    if path.is_dir() {
        return fs::read_dir(path)
            .into_iter()
            .flatten()
            .flatten()
            .find_map(|entry| code_first_suite(&entry.path(), spec));
    }
    let name = format!("{}\"", spec.file_name().unwrap_or_default().display());
    let is_suite = |text: &str| {
        text.match_indices("suite(")
            .any(|(at, _)| text[at..].split(']').next().is_some_and(|arguments| arguments.contains(&name)))
    };
    let has_spec =
        |text: &str| text.lines().any(|line| line.contains("fn spec(") && !line.trim_start().starts_with("//"));
    let is_it = path.extension().is_some_and(|it| it == "rs")
        && fs::read_to_string(path).is_ok_and(|text| is_suite(&text) && has_spec(&text));
    is_it.then(|| path.to_owned())
}

fn export(spec: &Path, cargo: &CargoArgs) -> Result<()> {
    // Each suite checks whether it is the one that is asked, so the others may fail here without harm.
    for test in cargo.compiled(spec, "::spec_matches_code")? {
        test.command(EXPORT_VARIABLE, spec)
            .stdout(Stdio::null())
            .status()
            .map_err(|error| Error::new(format!("the tests cannot be started: {error}")))?;
    }
    Ok(())
}

fn describe(summary: &Summary) -> String {
    const SHOWN: usize = 10;
    let mut lines: Vec<_> = summary.notes.iter().map(|note| format!("note: {note}")).collect();
    lines.extend(summary.unplanned().map(|it| format!("skipped {}: {}", it.operation, it.reason)));
    let is_first_run = summary.added.len() == summary.cases;
    for (sign, names) in [('+', &summary.added), ('-', &summary.removed)].into_iter().filter(|_| !is_first_run) {
        lines.extend(names.iter().take(SHOWN).map(|name| format!("{sign} {name}")));
        lines.extend((names.len() > SHOWN).then(|| format!("{sign} and {} more", names.len() - SHOWN)));
    }
    lines.extend(
        (summary.left_out > 0).then(|| {
            format!("{} past `max_cases` left out; each file counts its own", count(summary.left_out, "case"))
        }),
    );
    let (cases, written) = (count(summary.cases, "case"), count(summary.files_written, "file"));
    lines.push(format!(
        "{cases} for {} of {}; {written} written, {} removed",
        summary.planned,
        count(summary.operations, "operation"),
        summary.files_removed
    ));
    lines.join("\n")
}
