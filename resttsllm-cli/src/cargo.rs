//! Builds the user's tests, and finds the generated ones in them.

use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use resttsllm_core::{Error, Result};
use serde_json::Value;

#[derive(clap::Args, Clone, Default)]
#[command(next_help_heading = "Without --url, the suite's own app() is built")]
pub struct CargoArgs {
    /// The package that holds the suite.
    #[arg(short, long)]
    pub package: Option<String>,
    /// The test target that holds the suite.
    #[arg(long)]
    pub test: Option<String>,
    /// The features to build with.
    #[arg(short = 'F', long)]
    pub features: Vec<String>,
}

/// One test in a compiled test program.
pub struct Compiled {
    program: PathBuf,
    /// The folder of its package, in which Cargo would run it.
    folder: PathBuf,
    pub name: String,
}

pub fn cargo() -> Command {
    Command::new(std::env::var_os("CARGO").unwrap_or_else(|| "cargo".into()))
}

/// The nearest folder at or above a spec that has a `Cargo.toml`, or else the current one if that has.
pub fn crate_of(spec: &Path) -> Option<PathBuf> {
    let (spec, here) = (std::path::absolute(spec).ok()?, std::env::current_dir().ok()?);
    spec.ancestors()
        .skip(1)
        .chain(here.ancestors())
        .find(|folder| folder.join("Cargo.toml").exists())
        .map(Path::to_owned)
}

impl CargoArgs {
    /// The arguments that pick the package, the target and the features.
    pub fn selection(&self) -> Vec<String> {
        let named =
            [("--package", self.package.as_slice()), ("--test", self.test.as_slice()), ("--features", &self.features)];
        named
            .into_iter()
            .flat_map(|(flag, values)| values.iter().flat_map(move |value| [flag.to_owned(), value.clone()]))
            .collect()
    }

    /// Builds the tests of a spec's crate, and gives those whose name ends in `suffix`.
    pub fn compiled(&self, spec: &Path, suffix: &str) -> Result<Vec<Compiled>> {
        let folder = crate_of(spec)
            .ok_or_else(|| Error::new("there is no crate here whose app() could be started; give --url"))?;
        let mut build = cargo();
        build
            .current_dir(folder)
            .args(["test", "--no-run", "--message-format=json-render-diagnostics"])
            .args(self.selection());
        let built = build
            .stderr(Stdio::inherit())
            .output()
            .map_err(|error| Error::new(format!("cargo cannot be started: {error}")))?;
        if !built.status.success() {
            return Err(Error::new("the tests do not build"));
        }
        let mut found = Vec::new();
        for message in
            String::from_utf8_lossy(&built.stdout).lines().filter_map(|line| serde_json::from_str::<Value>(line).ok())
        {
            let (Some(program), Some(manifest)) = (message["executable"].as_str(), message["manifest_path"].as_str())
            else {
                continue;
            };
            // Only a program with a suite in it is run, since any other may have a harness that ignores `--list`.
            let holds_suite =
                || std::fs::read(program).is_ok_and(|bytes| String::from_utf8_lossy(&bytes).contains(suffix));
            if message["profile"]["test"] == true && holds_suite() {
                let listed = Command::new(program)
                    .args(["--list", "--format=terse", suffix])
                    .output()
                    .map_err(|error| Error::at(program.as_ref(), error))?;
                let names = String::from_utf8_lossy(&listed.stdout);
                let names =
                    names.lines().filter_map(|line| line.strip_suffix(": test")).filter(|name| name.ends_with(suffix));
                found.extend(names.map(|name| Compiled {
                    program: program.into(),
                    folder: Path::new(manifest).with_file_name(""),
                    name: name.into(),
                }));
            }
        }
        Ok(found)
    }
}

impl Compiled {
    /// The command that runs it, with a variable that names the spec which it is asked about.
    pub fn command(&self, variable: &str, spec: &Path) -> Command {
        let mut command = Command::new(&self.program);
        command
            .args([&self.name, "--exact", "--include-ignored", "--nocapture"])
            .current_dir(&self.folder)
            .env("CARGO_MANIFEST_DIR", &self.folder);
        command.env(variable, std::path::absolute(spec).unwrap_or_else(|_| spec.into()));
        command
    }
}
