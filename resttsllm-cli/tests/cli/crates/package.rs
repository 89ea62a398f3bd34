//! A real Cargo package outside the checkout, which depends on a snapshot of the working tree.

use std::process::Command;

use super::snapshot;
use crate::scratch::{Ran, Scratch};

pub struct Package(Scratch);

impl std::ops::Deref for Package {
    type Target = Scratch;

    fn deref(&self) -> &Scratch {
        &self.0
    }
}

impl Package {
    /// A package that may use axum, serde, serde_json and tokio, and does not use resttsllm yet. All packages share a
    /// target folder, so each needs a name of its own.
    pub fn bare(name: &str) -> Self {
        let package = Self(Scratch::empty());
        let twin = format!("feature-twin = {{ git = {:?} }}", snapshot::url());
        let for_build_script = if snapshot::has_examples() { "" } else { &twin };
        let manifest = format!(
            r#"[package]
name = "{name}"
version = "0.1.0"
edition = "2024"

[workspace]

[profile.dev]
debug = false

[dependencies]
axum = {{ version = "0.8", default-features = false }}
serde = "1"
serde_json = "1"
tokio = "1"
{twin}

[build-dependencies]
{for_build_script}
"#
        );
        package.write("Cargo.toml", manifest);
        package.write("Cargo.lock", snapshot::lock_file());
        package
    }

    /// A library with this source and spec, after `init`: its suite is in `tests/api.rs` and calls `app()`.
    pub fn library(name: &str, source: &str, spec: &str) -> Self {
        let package = Self::bare(name);
        package.write("src/lib.rs", source);
        package.write("openapi.yaml", spec);
        package.init();
        package
    }

    pub fn init(&self) -> Ran {
        self.resttsllm(&["init", "--git", snapshot::url()]).exits(0)
    }

    /// Replaces a text that the file must hold.
    #[track_caller]
    pub fn edit(&self, name: &str, old: &str, new: &str) {
        let text = self.read(name);
        assert!(text.contains(old), "{name} does not hold `{old}`");
        self.write(name, text.replace(old, new));
    }

    pub fn cargo_command(&self, arguments: &[&str]) -> Command {
        let mut command = snapshot::cargo();
        command.args(arguments).current_dir(self.path("")).env("CARGO_NET_OFFLINE", "true");
        command
    }

    pub fn cargo(&self, arguments: &[&str]) -> Ran {
        Ran::of(&mut self.cargo_command(arguments))
    }

    /// `cargo resttsllm`, able to build this package.
    pub fn resttsllm_command(&self, arguments: &[&str]) -> Command {
        let mut command = self.command(arguments);
        snapshot::as_from_a_shell(&mut command).env("CARGO_NET_OFFLINE", "true");
        command
    }

    pub fn resttsllm(&self, arguments: &[&str]) -> Ran {
        Ran::of(&mut self.resttsllm_command(arguments))
    }
}
