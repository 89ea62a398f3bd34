//! A scratch folder in which to call the command, and a real server to aim it at.

use std::collections::BTreeMap;
use std::fs;
use std::path::PathBuf;
use std::process::Command;
use std::time::SystemTime;

use serde_json::Value;

pub struct Scratch(tempfile::TempDir);

pub struct Ran {
    pub status: i32,
    pub stdout: String,
    pub stderr: String,
}

impl Scratch {
    pub fn empty() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    /// A folder that holds `openapi.yaml`.
    pub fn with_spec(spec: &str) -> Self {
        let scratch = Self::empty();
        scratch.write("openapi.yaml", spec);
        scratch
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, content: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), content).unwrap();
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    /// Every file under a folder, with its text and the time at which it was written.
    pub fn files(&self, folder: &str) -> BTreeMap<String, (String, SystemTime)> {
        let mut found = BTreeMap::new();
        for entry in fs::read_dir(self.path(folder)).into_iter().flatten().flatten() {
            let (name, path) = (entry.file_name().into_string().unwrap(), entry.path());
            if path.is_dir() {
                let inner = self.files(path.to_str().unwrap());
                found.extend(inner.into_iter().map(|(inner, file)| (format!("{name}/{inner}"), file)));
            } else {
                let text = String::from_utf8_lossy(&fs::read(&path).unwrap()).into_owned();
                found.insert(name, (text, path.metadata().unwrap().modified().unwrap()));
            }
        }
        found
    }

    /// The command, untouched by the environment of the tests.
    pub fn command(&self, arguments: &[&str]) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_cargo-resttsllm"));
        command.args(arguments).current_dir(self.0.path()).env("CARGO_TARGET_DIR", self.path(".target"));
        for variable in ["CI", "RESTTSLLM_MODE", "RESTTSLLM_BASE_URL", "RESTTSLLM_RESULTS", "NEXTEST_RUN_ID"] {
            command.env_remove(variable);
        }
        command
    }

    pub fn run(&self, arguments: &[&str]) -> Ran {
        Ran::of(&mut self.command(arguments))
    }
}

impl Ran {
    pub fn of(command: &mut Command) -> Self {
        let output = command.output().unwrap();
        let text = |bytes: &[u8]| String::from_utf8_lossy(bytes).into_owned();
        Self { status: output.status.code().unwrap_or(-1), stdout: text(&output.stdout), stderr: text(&output.stderr) }
    }

    #[track_caller]
    pub fn exits(self, status: i32) -> Self {
        assert_eq!(self.status, status, "{}\n{}", self.stdout, self.stderr);
        self
    }

    /// Asserts that either stream holds a text.
    #[track_caller]
    pub fn says(self, text: &str) -> Self {
        assert!(
            self.stdout.contains(text) || self.stderr.contains(text),
            "no `{text}` in\n{}\n{}",
            self.stdout,
            self.stderr
        );
        self
    }

    #[track_caller]
    pub fn json(&self) -> Value {
        serde_json::from_str(&self.stdout).unwrap_or_else(|_| panic!("not JSON: {}\n{}", self.stdout, self.stderr))
    }
}

/// Serves a router on loopback until the tests end, and gives its URL.
pub fn serve(router: axum::Router) -> String {
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build().unwrap();
    let listener = runtime.block_on(tokio::net::TcpListener::bind("127.0.0.1:0")).unwrap();
    let url = format!("http://{}", listener.local_addr().unwrap());
    std::thread::spawn(move || runtime.block_on(axum::serve(listener, router).into_future()));
    url
}

/// A URL that refuses connections for as long as the socket is held.
pub fn unanswered_url() -> (String, tokio::net::TcpSocket) {
    let socket = tokio::net::TcpSocket::new_v4().unwrap();
    socket.bind(([127, 0, 0, 1], 0).into()).unwrap();
    (format!("http://{}", socket.local_addr().unwrap()), socket)
}

/// The cases behind the findings of `run --json`.
pub fn failed_cases(run: &Value) -> Vec<&str> {
    let items = resttsllm_core::json::items;
    items(&run["findings"]).iter().flat_map(|finding| items(&finding["cases"])).filter_map(Value::as_str).collect()
}
