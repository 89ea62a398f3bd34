//! The build script: quiet, and idle when nothing changed.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};
use std::time::SystemTime;
use std::{env, fs};

use resttsllm_core::Result;
use resttsllm_core::cache::{Layout, Mode, Project};

use crate::refresh::refresh;

pub fn run(layout: &Layout) {
    for variable in ["RESTTSLLM_MODE", "CI"] {
        println!("cargo::rerun-if-env-changed={variable}");
    }
    let stamp = Stamp::of(layout);
    let mut watched = stamp.spec_files();
    // A broken spec must not fail the build. The test `cache_is_current` reports it.
    if let Err(error) = update(layout, &stamp, &mut watched) {
        warn(&error.to_string());
    }
    // Watching a path that does not exist reruns the script until it does, which is right only for the spec.
    let present = watched.iter().chain([&layout.config, &layout.cache]).filter(|path| path.exists());
    for path in present.chain([&layout.spec]) {
        println!("cargo::rerun-if-changed={}", path.display());
    }
}

fn warn(text: &str) {
    println!("cargo::warning=resttsllm: {}", resttsllm_core::words::excerpt(text, 500));
}

fn update(layout: &Layout, stamp: &Stamp, spec_files: &mut Vec<PathBuf>) -> Result<()> {
    let mode = Mode::current(&PathBuf::from(env::var_os("CARGO_MANIFEST_DIR").unwrap_or_default()))?;
    // A code-first crate has no spec until `generate` exports it.
    if mode == Mode::Frozen || !layout.spec.exists() || (mode == Mode::Auto && stamp.matches(layout, spec_files)) {
        return Ok(());
    }
    let _lock = layout.lock()?;
    let started = SystemTime::now();
    let mut project = Project::load(layout.clone())?;
    spec_files.clone_from(&project.spec_files);
    if !project.unreadable.is_empty() || !project.stale().is_empty() {
        let summary = refresh(&mut project)?;
        let skipped = summary.unplanned().map(|it| format!("{} has no cases: {}", it.operation, it.reason));
        for note in skipped.chain(summary.notes.iter().cloned()).take(10) {
            warn(&note);
        }
    }
    if mode == Mode::Models {
        ask_models(&mut project)?;
    }
    backdate(layout, started);
    stamp.save(layout, spec_files);
    Ok(())
}

#[cfg(feature = "llm")]
fn ask_models(project: &mut Project) -> Result<()> {
    use crate::models::{generate, provider};

    // Setting a key that was missing must make the script run again.
    for variable in project.suite.config.models.iter().filter_map(provider::key_variable) {
        println!("cargo::rerun-if-env-changed={variable}");
    }
    let (desk, rejected) = generate::run(project, generate::Options::default())?;
    let called = desk.accounts().filter(|(_, usage)| usage.calls > 0);
    let paid = called.map(|(model, usage)| format!("{model}: {} of {} cases kept; {usage}", usage.kept, usage.offered));
    let left_out = rejected.iter().map(|it| format!("left out `{}` of {}: {}", it.id, it.model, it.reason));
    for note in desk.problems.iter().cloned().chain(paid).chain(left_out.take(10)) {
        warn(&note);
    }
    Ok(())
}

#[cfg(not(feature = "llm"))]
fn ask_models(_: &mut Project) -> Result<()> {
    Err(resttsllm_core::Error::new("RESTTSLLM_MODE=models needs the `llm` feature of resttsllm-build"))
}

/// Cargo reruns a script whose watched files are newer than its start, so what it wrote takes the spec's time.
fn backdate(layout: &Layout, started: SystemTime) {
    let modified = |path: &Path| fs::metadata(path).and_then(|it| it.modified()).ok();
    let Some(time) = modified(&layout.spec) else { return };
    let files = layout.files();
    let folders: std::collections::BTreeSet<_> =
        files.iter().filter_map(|file| file.parent()).chain([layout.cache.as_path()]).collect();
    // File times come from a coarser clock than `started` does.
    let is_new = |path: &&Path| modified(path).is_some_and(|at| at + std::time::Duration::from_millis(50) >= started);
    for path in files.iter().map(PathBuf::as_path).chain(folders).filter(is_new) {
        // Failing costs one more run of the script.
        let _ = fs::File::options()
            .append(true)
            .open(path)
            .or_else(|_| fs::File::open(path))
            .and_then(|file| file.set_modified(time));
    }
}

/// A note in `OUT_DIR` of the inputs' raw bytes, because parsing a large spec in an unoptimised script is slow.
struct Stamp(PathBuf);

impl Stamp {
    fn of(layout: &Layout) -> Self {
        let mut hasher = DefaultHasher::new();
        layout.cache.hash(&mut hasher);
        Self(
            PathBuf::from(env::var_os("OUT_DIR").unwrap_or_default())
                .join(format!("resttsllm-{:x}.stamp", hasher.finish())),
        )
    }

    fn spec_files(&self) -> Vec<PathBuf> {
        fs::read_to_string(&self.0).unwrap_or_default().lines().skip(1).map(PathBuf::from).collect()
    }

    fn text(layout: &Layout, spec_files: &[PathBuf]) -> String {
        let mut hasher = DefaultHasher::new();
        spec_files.iter().chain([&layout.config]).for_each(|path| fs::read(path).ok().hash(&mut hasher));
        for path in layout.files() {
            (fs::metadata(&path).map(|it| (it.len(), it.modified().ok())).ok(), path).hash(&mut hasher);
        }
        spec_files.iter().fold(format!("{:x}", hasher.finish()), |text, path| format!("{text}\n{}", path.display()))
    }

    fn matches(&self, layout: &Layout, spec_files: &[PathBuf]) -> bool {
        fs::read_to_string(&self.0).is_ok_and(|saved| saved == Self::text(layout, spec_files))
    }

    fn save(&self, layout: &Layout, spec_files: &[PathBuf]) {
        // Without it the next run only takes longer.
        let _ = fs::write(&self.0, Self::text(layout, spec_files));
    }
}
