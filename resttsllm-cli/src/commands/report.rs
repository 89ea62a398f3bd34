//! `report`.

use std::path::PathBuf;

use resttsllm::engine::results;
use resttsllm_core::cache::write_if_changed;
use resttsllm_core::{Error, Result};

use crate::locate::SpecArgs;
use crate::output::Output;
use crate::report::{Form, Report};

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    spec: SpecArgs,
    /// Write one self-contained HTML page.
    #[arg(long, value_name = "FILE")]
    html: Option<PathBuf>,
    /// Write JUnit XML.
    #[arg(long, value_name = "FILE")]
    junit: Option<PathBuf>,
    /// Read the results in this folder; repeat it to merge shards [default: RESTTSLLM_RESULTS, or the last runs here].
    #[arg(long, value_name = "FOLDER")]
    results: Vec<PathBuf>,
}

pub fn run(arguments: &Args) -> Result<Output> {
    let mut project = arguments.spec.load()?;
    let folders = if arguments.results.is_empty() { vec![project.layout.results()] } else { arguments.results.clone() };
    // A shard that is missing must not pass for one that found nothing.
    if let Some(folder) = folders.iter().find(|folder| !results::exist_in(folder)) {
        return Err(Error::at(folder, "holds no results; run `cargo test` or `cargo resttsllm run` first"));
    }
    let report = Report::new(&mut project, results::latest(&folders))?;
    for (path, form) in [(&arguments.html, Form::Html), (&arguments.junit, Form::Junit)] {
        if let Some(path) = path {
            write_if_changed(path, &report.render(form)?)?;
            eprintln!("wrote {}", path.display());
        }
    }
    Ok(Output::new(report.render(Form::Terminal)?, report.content).failing_if(report.has_findings))
}
