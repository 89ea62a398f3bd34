//! The commands. A new one is a file here and a line in each list.

mod accept;
mod ask;
mod check;
mod eject;
mod generate;
mod import;
mod improve;
mod init;
mod learn;
mod list;
mod pin;
mod report;
mod run;
mod schema;
mod score;

use resttsllm_core::Result;

use crate::output::Output;

#[derive(clap::Subcommand)]
pub enum Command {
    /// Add the dependencies, the build script and the test module to a crate.
    Init(init::Args),
    /// Bring the cache up to date.
    Generate(generate::Args),
    /// Check, offline, that the cache is current and every case is sound.
    Check(check::Args),
    /// List the cases.
    List(list::Args),
    /// Run the cases directly, sharing preconditions among those that change nothing.
    Run(run::Args),
    /// Find inputs that work, by trying them on a server.
    Learn(learn::Args),
    /// Record today's findings as known.
    Accept(accept::Args),
    /// Present the last run: in the terminal, as HTML, JSON or JUnit XML.
    Report(report::Args),
    /// Print cases as plain Rust tests.
    Eject(eject::Args),
    /// Print the JSON Schema of TSL, for editors.
    Schema,
    /// Take in TSL as a model or a person wrote it.
    Import(import::Args),
    /// Record stable responses as regression assertions.
    Pin(pin::Args),
    /// Measure the suite: success rate, coverage and mutation score.
    Score(score::Args),
    /// Have models write cases for the code that the suite misses. It sends them source code.
    Improve(improve::Args),
}

impl Command {
    pub fn run(self) -> Result<Output> {
        match self {
            Self::Init(arguments) => init::run(&arguments),
            Self::Generate(arguments) => generate::run(&arguments),
            Self::Check(arguments) => check::run(&arguments),
            Self::List(arguments) => list::run(&arguments),
            Self::Run(arguments) => run::run(&arguments),
            Self::Learn(arguments) => learn::run(&arguments),
            Self::Accept(arguments) => accept::run(&arguments),
            Self::Report(arguments) => report::run(&arguments),
            Self::Eject(arguments) => eject::run(&arguments),
            Self::Schema => schema::run(),
            Self::Import(arguments) => import::run(&arguments),
            Self::Pin(arguments) => pin::run(&arguments),
            Self::Improve(arguments) => improve::run(&arguments),
            Self::Score(arguments) => score::run(&arguments),
        }
    }
}
