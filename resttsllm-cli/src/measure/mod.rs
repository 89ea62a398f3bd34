//! Coverage and mutation scores of any set of cases, as other tools measure them.

mod coverage;
mod lcov;
mod mutants;

use std::process::{Command, Stdio};

pub use coverage::{CoverageArgs, Meter};
pub use lcov::Coverage;
pub use mutants::{Mutant, Mutation, MutationArgs};
use resttsllm_core::{Error, Result};

use crate::cargo::cargo;

/// The command that calls a Cargo plug-in, if that is installed.
fn plug_in(name: &str) -> Result<impl Fn() -> Command> {
    let command = move || {
        let mut command = cargo();
        // Without this, cargo-llvm-cov changes the user's toolchain unasked.
        command.arg(name).env("CARGO_LLVM_COV_SETUP", "no");
        command
    };
    match command().arg("--version").stdin(Stdio::null()).output() {
        Ok(output) if output.status.success() => Ok(command),
        _ => Err(Error::new(format!("cargo-{name} is not installed; run `cargo install --locked cargo-{name}`"))),
    }
}

/// A part of a whole in percent. Nothing is a share of nothing.
pub fn percent(part: usize, whole: usize) -> Option<f64> {
    (whole > 0).then(|| 100.0 * part as f64 / whole as f64)
}
