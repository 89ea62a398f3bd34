//! Where a suite's files are, and what may be done to them.

use std::path::{Path, PathBuf};
use std::{env, fs};

use crate::digest::Digest;
use crate::spec::Operation;
use crate::tsl::Origin;
use crate::{Error, Result, words};

#[derive(Clone, Debug)]
pub struct Layout {
    pub spec: PathBuf,
    pub cache: PathBuf,
    pub config: PathBuf,
}

impl Layout {
    /// `openapi.tsl/` and `resttsllm.toml`, beside the spec.
    pub fn beside(spec: impl Into<PathBuf>) -> Self {
        let spec = spec.into();
        Self { cache: spec.with_extension("tsl"), config: spec.with_file_name("resttsllm.toml"), spec }
    }

    pub fn known(&self) -> PathBuf {
        self.cache.join("known.yaml")
    }

    /// The file that holds what one origin wrote about an operation.
    pub fn file(&self, operation: &Operation, origin: &Origin) -> PathBuf {
        let suffix = if *origin == Origin::Planner {
            String::new()
        } else {
            format!(".{}", words::identifier(&origin.to_string()))
        };
        self.cache.join(&operation.group).join(format!("{}{suffix}.yaml", operation.id))
    }

    /// Every YAML file of the cache, in order. Hidden files are editors' and our own scratch.
    pub fn files(&self) -> Vec<PathBuf> {
        fn walk(folder: &Path, found: &mut Vec<PathBuf>) {
            for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
                let path = entry.path();
                match path.extension().and_then(|extension| extension.to_str()) {
                    _ if entry.file_name().as_encoded_bytes().starts_with(b".") => {}
                    _ if entry.file_type().is_ok_and(|kind| kind.is_dir()) => walk(&path, found),
                    Some("yaml" | "yml") => found.push(path),
                    _ => {}
                }
            }
        }
        let mut found = Vec::new();
        walk(&self.cache, &mut found);
        found.sort();
        found
    }

    /// The folder for what is never committed: under Cargo's target folder, or the temporary one outside a crate.
    pub fn scratch(&self) -> PathBuf {
        let cache = std::path::absolute(&self.cache).unwrap_or_else(|_| self.cache.clone());
        let cache = cache
            .parent()
            .and_then(|parent| parent.canonicalize().ok())
            .map_or(cache.clone(), |parent| parent.join(cache.file_name().unwrap_or_default()));
        let workspace =
            cache.ancestors().find(|folder| folder.join("Cargo.lock").exists()).map(|root| root.join("target"));
        let root =
            env::var_os("CARGO_TARGET_DIR").map(PathBuf::from).filter(|folder| folder.is_absolute()).or(workspace);
        root.unwrap_or_else(env::temp_dir)
            .join("resttsllm")
            .join(&Digest::of_bytes(cache.as_os_str().as_encoded_bytes())[..16])
    }

    /// The lock by which a case runs alone. All suites of a workspace share it, as they may share a server.
    pub fn run_lock(&self) -> PathBuf {
        self.scratch().with_file_name("run.lock")
    }

    /// Where runs leave their results.
    pub fn results(&self) -> PathBuf {
        env::var_os("RESTTSLLM_RESULTS").map_or_else(|| self.scratch().join("results"), PathBuf::from)
    }

    /// Cargo notices an edit to a file that the macro read, but not a new file. This makes it expand the macro again.
    pub fn announce_new_files(&self) {
        super::touch(&self.spec);
    }
}

/// What a build script may do: `RESTTSLLM_MODE`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    Auto,
    Frozen,
    Models,
}

impl Mode {
    /// The mode for the crate in a folder.
    pub fn current(manifest_folder: &Path) -> Result<Self> {
        let is_ci = env::var("CI").is_ok_and(|value| !matches!(value.to_lowercase().as_str(), "" | "0" | "false"));
        // Cargo leaves these in a package, a registry copy, a vendored copy and a git checkout of its own.
        let is_copy = manifest_folder.join("Cargo.toml.orig").exists()
            || manifest_folder.join(".cargo-checksum.json").exists()
            || manifest_folder.ancestors().any(|folder| folder.join(".cargo-ok").exists());
        match env::var("RESTTSLLM_MODE").unwrap_or_default().trim().to_lowercase().as_str() {
            _ if is_copy => Ok(Self::Frozen),
            "" if is_ci => Ok(Self::Frozen),
            "" | "auto" => Ok(Self::Auto),
            "frozen" => Ok(Self::Frozen),
            "models" => Ok(Self::Models),
            other => Err(Error::new(format!("RESTTSLLM_MODE is `{other}`; use auto, frozen or models"))),
        }
    }
}
