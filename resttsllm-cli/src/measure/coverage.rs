//! Runs cases on a server that counts what they reach.
//!
//! The server is one process from our side: it says when it is ready, runs until its standard input closes, and then
//! writes LCOV. So any cases can be measured, stored or not, and nothing is compiled twice.

use std::cell::Cell;
use std::collections::VecDeque;
use std::io::{BufRead, BufReader};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::{Arc, Mutex, PoisonError, mpsc};
use std::{env, fs};

use resttsllm::engine::Connection;
use resttsllm::harness::{HOST_MARK, HOST_VARIABLE};
use resttsllm_core::cache::{Lock, Project};
use resttsllm_core::suite::Test;
use resttsllm_core::{Error, Result, document};

use super::{Coverage, plug_in};
use crate::cargo::crate_of;
use crate::server::{Run, ServerArgs};

#[derive(clap::Args, Clone, Default)]
pub struct CoverageArgs {
    /// A shell command in place of cargo-llvm-cov. It starts the server at --url, prints `ready`, waits for its
    /// standard input to close, stops the server, and writes LCOV to $RESTTSLLM_LCOV.
    #[arg(long, value_name = "COMMAND", requires = "url")]
    pub coverage_command: Option<String>,
}

pub struct Meter<'a> {
    command: Option<&'a str>,
    server: &'a ServerArgs,
    /// Whether cargo-llvm-cov has cleared away earlier builds, whose lines would count as missed.
    is_built: Cell<bool>,
}

impl<'a> Meter<'a> {
    pub fn new(arguments: &'a CoverageArgs, server: &'a ServerArgs) -> Result<Self> {
        if server.url.is_some() && arguments.coverage_command.is_none() {
            return Err(Error::new("the coverage of a server at --url needs --coverage-command"));
        }
        Ok(Self { command: arguments.coverage_command.as_deref(), server, is_built: Cell::new(false) })
    }

    /// Runs cases on a fresh server. Known findings are not yet set aside.
    pub fn measure(&self, project: &Project, tests: &[Test]) -> Result<(Run, Coverage)> {
        let _turn = Lock::take(&project.layout.run_lock().with_file_name("measure.lock"), true)?;
        let file = std::path::absolute(project.layout.run_lock().with_file_name("coverage.lcov"))
            .map_err(|error| Error::new(format!("the current folder cannot be read: {error}")))?;
        // An earlier file must not pass for this run's.
        let _ = fs::remove_file(&file);
        let mut command = self.command.map_or_else(|| self.llvm_cov(project, &file), |text| Ok(shell(text)))?;
        let folder = command.get_current_dir().map_or_else(PathBuf::new, PathBuf::from);
        let failure = |error| Error::new(format!("the coverage command cannot be run: {error}"));
        let (reader, writer) = std::io::pipe().map_err(failure)?;
        command.env("RESTTSLLM_LCOV", &file).stdout(writer.try_clone().map_err(failure)?).stderr(writer);
        let mut child = command.stdin(Stdio::piped()).spawn().map_err(failure)?;
        // It holds the pipe's other end, which would never close.
        drop(command);

        let (is_own_app, said) = (self.command.is_none(), Said::default());
        let (tell, told) = mpsc::channel();
        let listener = said.clone();
        std::thread::spawn(move || {
            for line in BufReader::new(reader).split(b'\n').map_while(Result::ok) {
                let line = String::from_utf8_lossy(&line);
                match line.strip_prefix(HOST_MARK).and_then(|json| serde_json::from_str::<Connection>(json).ok()) {
                    Some(connection) => drop(tell.send(Some(connection))),
                    None if !is_own_app && line.trim() == "ready" => drop(tell.send(None)),
                    // An app that cannot be understood would be waited for without end.
                    None if line.starts_with(HOST_MARK) => break,
                    None => listener.note(&line),
                }
            }
        });
        let run = told.recv().ok().map(|app| self.server.reach(project, app)?.run(project, tests));
        // Waiting closes its standard input.
        let has_ended_well = child.wait().map_err(failure)?.success();
        let run = run.ok_or_else(|| match is_own_app {
            true => said.error("cargo llvm-cov started no app() of this spec's suite"),
            false => said.error("the coverage command ended without printing `ready`"),
        })??;
        if !file.exists() || !(has_ended_well || is_own_app) {
            return Err(said.error("the coverage command failed, or wrote nothing to $RESTTSLLM_LCOV"));
        }
        self.is_built.set(true);
        let coverage = Coverage::parse(&document::read_text(&file)?, &folder);
        let mut coverage = coverage.map_err(|(line, reason)| Error::at(&file, reason).on_line(Some(line)))?;
        if is_own_app && is_among_tests(&folder) {
            let folder = folder.canonicalize().unwrap_or(folder);
            coverage.files.retain(|path, _| path.strip_prefix(&folder).is_ok_and(|inner| !is_among_tests(inner)));
        }
        Ok((run, coverage))
    }

    fn llvm_cov(&self, project: &Project, file: &Path) -> Result<Command> {
        let spec = std::path::absolute(&project.layout.spec).unwrap_or_else(|_| project.layout.spec.clone());
        let folder = crate_of(&spec)
            .ok_or_else(|| Error::new("there is no crate here to measure; give --url and --coverage-command"))?;
        let tool = plug_in("llvm-cov")?;
        let mut command = tool();
        if self.is_built.get() {
            let cleaned = tool().current_dir(&folder).args(["clean", "--profraw-only"]).output();
            if !cleaned.is_ok_and(|output| output.status.success()) {
                return Err(Error::new("`cargo llvm-cov clean --profraw-only` failed"));
            }
            command.arg("--no-clean");
        } else {
            eprintln!("building with coverage");
        }
        command.args(is_among_tests(&folder).then_some("--no-default-ignore-filename-regex"));
        command.args(is_nightly(&folder).then_some("--branch")).current_dir(folder).env(HOST_VARIABLE, spec);
        command.args(["--ignore-run-fail", "--lcov", "--output-path"]).arg(file).args(self.server.cargo.selection());
        // The code that builds a spec is the suite's to cover too.
        command.args(["--", "::__host", "::spec_matches_code", "--include-ignored", "--nocapture"]);
        Ok(command)
    }
}

fn shell(text: &str) -> Command {
    let (program, flag) = if cfg!(windows) { ("cmd", "/C") } else { ("sh", "-c") };
    let mut command = Command::new(program);
    command.args([flag, text]);
    command
}

/// cargo-llvm-cov reports nothing that lies in such a folder, be it a whole crate of the workspace.
fn is_among_tests(path: &Path) -> bool {
    path.iter().any(|name| ["tests", "examples", "benches"].iter().any(|hidden| name == *hidden))
}

/// Whether the compiler can count branches.
fn is_nightly(folder: &Path) -> bool {
    let version = Command::new(env::var_os("RUSTC").unwrap_or("rustc".into())).current_dir(folder).arg("-V").output();
    env::var_os("RUSTC_BOOTSTRAP").is_some_and(|value| value == "1")
        || version.is_ok_and(|output| String::from_utf8_lossy(&output.stdout).contains("nightly"))
}

/// The last lines that the command printed, which tell why it failed.
#[derive(Clone, Default)]
struct Said(Arc<Mutex<VecDeque<String>>>);

impl Said {
    fn note(&self, line: &str) {
        let mut lines = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        // The line on which an app tells where it is holds its users' credentials.
        lines.extend((!line.contains(HOST_MARK)).then(|| format!("\n  {}", resttsllm_core::words::excerpt(line, 300))));
        if lines.len() > 25 {
            lines.pop_front();
        }
    }

    fn error(&self, message: &str) -> Error {
        let lines = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        Error::new(lines.iter().fold(message.to_owned(), |text, line| text + line))
    }
}
