//! Has cargo-mutants try its mutants against some of the stored cases.

use std::fs;
use std::path::PathBuf;
use std::process::Stdio;

use resttsllm::engine::Verdict;
use resttsllm::harness::ONLY_VARIABLE;
use resttsllm_core::cache::{Project, write_if_changed};
use resttsllm_core::{Error, Result};
use serde::Serialize;

use super::plug_in;
use crate::cargo::{CargoArgs, crate_of};
use crate::server::Run;

#[derive(clap::Args, Clone, Default)]
pub struct MutationArgs {
    /// Run cargo-mutants too. It builds and tests the crate once for each mutant.
    #[arg(long, conflicts_with = "url")]
    pub mutants: bool,
    /// An argument for cargo-mutants, as in --mutants-arg=--file=src/rules.rs.
    #[arg(long, value_name = "ARGUMENT", allow_hyphen_values = true, requires = "mutants")]
    pub mutants_arg: Vec<String>,
}

#[derive(Clone, Debug, Default, Serialize)]
pub struct Mutation {
    /// With those that made the tests hang.
    pub caught: Vec<Mutant>,
    pub missed: Vec<Mutant>,
    /// How many did not compile.
    pub unviable: usize,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Mutant {
    /// As cargo-mutants names it: `src/lib.rs:3:5: replace + with - in total`.
    pub name: String,
    /// Relative to the workspace.
    pub file: PathBuf,
    pub line: usize,
}

impl MutationArgs {
    /// Fails now, rather than after the other measurements, if the tool is missing.
    pub fn check(&self) -> Result<()> {
        if self.mutants { plug_in("mutants").map(drop) } else { Ok(()) }
    }

    /// The mutants that the cases which passed in a run catch. Those cases must be in the cache.
    pub fn measure(&self, project: &Project, cargo: &CargoArgs, run: &Run) -> Result<Option<Mutation>> {
        if !self.mutants {
            return Ok(None);
        }
        let spec = &project.layout.spec;
        let folder = crate_of(spec).ok_or_else(|| Error::new("there is no crate here to mutate"))?;
        let hosts = cargo.compiled(spec, "::__host")?;
        if hosts.is_empty() {
            return Err(Error::new("no suite was found in the crate's tests; give -p and --test"));
        }
        let scratch = std::path::absolute(project.layout.scratch()).map_err(Error::new)?;
        let (only, results) = (scratch.join("mutation-cases.txt"), scratch.join("mutants.out"));
        let passed = run.outcomes.iter().filter(|(_, outcome)| outcome.verdict == Verdict::Passed);
        write_if_changed(&only, &passed.map(|(test, _)| format!("{}\n", test.name)).collect::<String>())?;

        let mut command = plug_in("mutants")?();
        command.current_dir(folder).arg("--output").arg(&scratch);
        command.args(cargo.package.iter().map(|name| format!("--package={name}")));
        command.args(cargo.features.iter().map(|name| format!("--features={name}")));
        command.args(cargo.test.iter().map(|name| format!("--cargo-arg=--test={name}")));
        // The crate's other tests would take credit for the suite.
        command.args(&self.mutants_arg).args(["--", "--"]).args(hosts.iter().map(|it| it.name.replace("__host", "")));
        if run.outcomes.iter().any(|(_, outcome)| !outcome.gaps.is_empty()) {
            command.args(["--skip", "responses_are_documented"]);
        }
        // Mutants' failures are no results for `report`.
        command.env(ONLY_VARIABLE, &only).env("RESTTSLLM_RESULTS", scratch.join("mutation-results"));
        let status = command.env("RESTTSLLM_MODE", "frozen").stdin(Stdio::null()).stdout(std::io::stderr()).status();
        // It exits with 2 for missed mutants and with 3 for time-outs.
        if !matches!(status.map_err(Error::new)?.code(), Some(0 | 2 | 3)) {
            return Err(Error::at(&results, "cargo mutants failed; its logs are here"));
        }
        let read = |name: &str| {
            let text = fs::read_to_string(results.join(name)).unwrap_or_default();
            text.lines().filter_map(Mutant::named).collect::<Vec<_>>()
        };
        let caught = [read("caught.txt"), read("timeout.txt")].concat();
        Ok(Some(Mutation { caught, missed: read("missed.txt"), unviable: read("unviable.txt").len() }))
    }
}

impl Mutant {
    fn named(name: &str) -> Option<Self> {
        let (file, place) = name.split_once(':')?;
        let line = place.split(':').next()?.parse().unwrap_or_default();
        Some(Self { name: name.into(), file: file.into(), line })
    }
}
