//! `cargo resttsllm`.

mod cargo;
mod causes;
mod commands;
mod eject;
mod improve;
mod learn;
mod locate;
mod measure;
mod output;
mod pin;
mod report;
mod server;

use std::process::ExitCode;

use clap::Parser;

use output::Output;

/// Turns an OpenAPI document into native cargo tests.
///
/// Exit status: 0 all well, 1 findings or a stale cache, 2 bad usage or input.
#[derive(Parser)]
#[command(name = "cargo-resttsllm", bin_name = "cargo resttsllm", version)]
struct Cli {
    #[command(subcommand)]
    command: commands::Command,
    /// Print one JSON value on standard output.
    #[arg(long, global = true)]
    json: bool,
}

fn main() -> ExitCode {
    // Cargo passes the subcommand's name on.
    let arguments =
        std::env::args_os().enumerate().filter(|(position, argument)| *position != 1 || argument != "resttsllm");
    let cli = Cli::parse_from(arguments.map(|(_, argument)| argument));
    cli.command.run().unwrap_or_else(|error| Output::error(&error)).print(cli.json)
}
