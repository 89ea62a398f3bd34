//! The working tree as a git repository, arranged so that a package which depends on it compiles little.
//!
//! Packages build in the workspace's own target folder, where Cargo reuses a dependency if its features are the same.
//! The snapshot therefore holds an empty crate, `feature-twin`, that asks for what the workspace's programs ask for.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::LazyLock;

use resttsllm_core::cache::Lock;
use resttsllm_core::json::items;
use serde_json::Value;

use crate::scratch::{Ran, Scratch};

const LIBRARIES: [&str; 4] = ["resttsllm-core", "resttsllm-build", "resttsllm-macros", "runtime"];

static SNAPSHOT: LazyLock<(String, String)> = LazyLock::new(|| {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("snapshot");
    let _turn = Lock::take(&folder.with_extension("lock"), true).unwrap();
    let url = format!("file://{}", folder.display());
    commit(&folder);
    let lock_file = resolve(&url);
    (url, lock_file)
});

pub fn url() -> &'static str {
    &SNAPSHOT.0
}

/// The workspace's versions, and the snapshot's commit.
pub fn lock_file() -> &'static str {
    &SNAPSHOT.1
}

pub fn checkout() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().unwrap().into()
}

/// Whether the whole workspace is built here, and not only the command. Only then are build scripts' dependencies
/// compiled already; otherwise they take the twin too, which makes them the same as the tests'.
pub fn has_examples() -> bool {
    let programs = Path::new(env!("CARGO_BIN_EXE_cargo-resttsllm")).parent().unwrap();
    ["todo", "tracker"].iter().all(|name| programs.join(name).with_extension(std::env::consts::EXE_EXTENSION).exists())
}

pub fn cargo() -> Command {
    let mut command = Command::new(env!("CARGO"));
    as_from_a_shell(&mut command);
    command
}

/// Takes away what Cargo and CI set for these tests, since build scripts rerun when that changes.
pub fn as_from_a_shell(command: &mut Command) -> &mut Command {
    const PREFIXES: [&str; 7] =
        ["CARGO_PKG", "CARGO_MANIFEST", "CARGO_BIN", "CARGO_CRATE", "OUT_DIR", "RESTTSLLM", "NEXTEST"];
    for (name, _) in std::env::vars_os() {
        if name == "CI" || PREFIXES.iter().any(|prefix| name.to_string_lossy().starts_with(prefix)) {
            command.env_remove(name);
        }
    }
    let target = Path::new(env!("CARGO_TARGET_TMPDIR")).parent().unwrap();
    command.env("CARGO_TARGET_DIR", target).env("CARGO_TERM_COLOR", "never")
}

/// Commits the libraries with a fixed author and time and no parent, so that the same tree is not compiled again.
fn commit(folder: &Path) {
    let twin = Scratch::empty();
    twin.write("feature-twin/Cargo.toml", twin_manifest());
    twin.write("feature-twin/src/lib.rs", "");
    fs::create_dir_all(folder).unwrap();
    let git = |tree: &Path, arguments: &[&str]| {
        let mut command = Command::new("git");
        command.args(arguments).current_dir(tree).env("GIT_WORK_TREE", tree).env("GIT_DIR", folder.join(".git"));
        command.env("GIT_INDEX_FILE", twin.path("index")).env("GIT_CONFIG_GLOBAL", twin.path("none"));
        for role in ["AUTHOR", "COMMITTER"] {
            for (key, value) in [("NAME", "test"), ("EMAIL", "test@example.com"), ("DATE", "2020-01-01T00:00:00Z")] {
                command.env(format!("GIT_{role}_{key}"), value);
            }
        }
        Ran::of(&mut command).exits(0).stdout.trim().to_owned()
    };
    git(folder, &["init", "--quiet", "--initial-branch=main"]);
    git(&checkout(), &[&["add", "Cargo.toml", "README.md", "LICENSE-MIT", "LICENSE-APACHE"][..], &LIBRARIES].concat());
    git(&twin.path(""), &["add", "feature-twin"]);
    let commit = git(folder, &["commit-tree", "-m", "snapshot", &git(folder, &["write-tree"])]);
    git(folder, &["update-ref", "refs/heads/main", &commit]);
}

fn twin_manifest() -> String {
    let arguments = ["metadata", "--no-deps", "--offline", "--format-version=1"];
    let metadata = Ran::of(cargo().args(arguments).current_dir(checkout())).exits(0).json();
    let is_built = |package: &&Value| has_examples() || package["name"] == env!("CARGO_PKG_NAME");
    let mut wanted = BTreeMap::<_, (String, BTreeSet<&str>)>::new();
    for dependency in items(&metadata["packages"]).iter().filter(is_built).flat_map(|it| items(&it["dependencies"])) {
        let source = match dependency["path"].as_str() {
            Some(path) => format!("path = \"../{}\"", Path::new(path).file_name().unwrap().display()),
            None => format!("version = {}", dependency["req"]),
        };
        let (stated, features) = wanted.entry(dependency["name"].as_str().unwrap()).or_default();
        if dependency["uses_default_features"] == true {
            *stated = source;
        } else if stated.is_empty() {
            *stated = source + ", default-features = false";
        }
        features.extend(items(&dependency["features"]).iter().filter_map(Value::as_str));
    }
    let head =
        "[package]\nname = \"feature-twin\"\nversion = \"0.1.0\"\nedition = \"2024\"\n[workspace]\n[dependencies]\n";
    wanted.into_iter().fold(head.into(), |text, (name, (source, features))| {
        format!("{text}{name} = {{ {source}, features = {:?} }}\n", Vec::from_iter(features))
    })
}

/// Cargo does not fetch even a `file://` URL while it is offline, so this one step is not.
fn resolve(url: &str) -> String {
    let seed = Scratch::empty();
    let head = "[package]\nname = \"seed\"\nedition = \"2024\"\n[workspace]\n[dependencies]\n";
    seed.write("Cargo.toml", format!("{head}feature-twin = {{ git = {url:?} }}\n"));
    seed.write("src/lib.rs", "");
    seed.write("Cargo.lock", fs::read(checkout().join("Cargo.lock")).unwrap());
    Ran::of(cargo().args(["tree", "--depth=0"]).current_dir(seed.path(""))).exits(0);
    seed.read("Cargo.lock")
}
