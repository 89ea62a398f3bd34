//! `import`.

use std::path::PathBuf;

use resttsllm_build::intake::{self, Admission};
use resttsllm_build::models::desk::Desk;
use resttsllm_build::models::preconditions;
use resttsllm_core::safety::{self, Clearance};
use resttsllm_core::script::Sources;
use resttsllm_core::tsl::{Case, Origin};
use resttsllm_core::{Error, Result, document, words};
use serde_json::{Value, json};

use super::ask;
use crate::locate::SpecArgs;
use crate::output::{Output, count};

#[derive(clap::Args)]
#[command(mut_arg("spec", |spec| spec.required(true).index(1).help("The OpenAPI document")))]
pub struct Args {
    #[command(flatten)]
    spec: SpecArgs,
    /// The TSL, as a model or a person wrote it.
    #[arg(index = 2)]
    file: PathBuf,
    /// The name under which the cases are kept [default: the file's].
    #[arg(long)]
    name: Option<String>,
    /// Store no case.
    #[arg(long)]
    dry_run: bool,
    /// Ask no configured model for the preconditions that only prose explains.
    #[arg(long)]
    no_models: bool,
}

pub fn run(arguments: &Args) -> Result<Output> {
    let text = document::read_text(&arguments.file)?;
    let stem = || arguments.file.file_stem().unwrap_or_default().to_string_lossy().into_owned();
    let origin = Origin::Imported(words::excerpt(&arguments.name.clone().unwrap_or_else(stem), 60));
    let mut project = arguments.spec.load_current()?;
    let Admission { mut cases, rejected } = intake::admit(&project, &text, &origin);
    if cases.is_empty() && rejected.is_empty() {
        return Err(Error::at(&arguments.file, "holds no case; cases are a YAML list under `test_cases:`"));
    }
    let may_ask = !arguments.dry_run && !arguments.no_models && ask::require_network().is_ok();
    let needs_model = may_ask && cases.iter().any(|(_, case)| case.ignore.is_some());
    let mut desk = Desk::new(&project).ok().filter(|_| needs_model);
    desk.iter_mut().for_each(|desk| preconditions::supply(desk, &project, &origin, &mut cases));

    let remarks = |remark: fn(&Case) -> Option<String>| {
        cases.iter().filter_map(|(_, case)| Some((case.id.clone(), remark(case)?))).collect::<Vec<_>>()
    };
    let ignored = remarks(|case| case.ignore.clone());
    let corrected = remarks(|case| {
        Some(case.description.as_ref()?.split_once(intake::CORRECTED)?.1.replace(intake::CORRECTED, ""))
    });
    let rejected: Vec<_> = rejected.into_iter().map(|it| (it.id, it.reason)).collect();
    let scripts = cases
        .iter()
        .filter(|(_, case)| case.ignore.is_none())
        .filter_map(|(operation, case)| Sources::of(&project.suite).script(Some(operation), case).ok());
    let risky = scripts.filter(|script| safety::assess(&project.suite, script) != Clearance::Safe).count();
    let (offered, runnable) = (cases.len() + rejected.len(), cases.len() - ignored.len());
    if !arguments.dry_run {
        let _lock = project.layout.lock()?;
        intake::store(&mut project, &origin, cases)?;
    }

    let mut text = String::new();
    for (label, remarks) in [("corrected", &corrected), ("ignored", &ignored), ("rejected", &rejected)] {
        text.extend(remarks.iter().map(|(id, reason)| format!("{label} {id}: {}\n", words::excerpt(reason, 600))));
    }
    text += &format!(
        "{}: {runnable} runnable ({risky} only on a disposable target), {} ignored, {} rejected",
        count(offered, "case"),
        ignored.len(),
        rejected.len()
    );
    let rows = |remarks: &[(String, String)]| {
        remarks.iter().map(|(id, reason)| json!({"id": id, "reason": reason})).collect::<Value>()
    };
    let json = json!({
        "cases": offered, "runnable": runnable, "needs_disposable": risky, "origin": origin,
        "corrected": rows(&corrected), "ignored": rows(&ignored), "rejected": rows(&rejected),
    });
    Ok(desk.iter().fold(Output::new(text, json), |output, desk| ask::account(desk, output)))
}
