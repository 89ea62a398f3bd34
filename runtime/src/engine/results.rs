//! Outcomes on disk, for `report`. Each process appends to a file of its own, so shards merge by copying files.

use std::collections::BTreeMap;
use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::sync::LazyLock;
use std::time::{Duration, SystemTime};

use resttsllm_core::random::Random;
use serde::{Deserialize, Serialize};

use super::Outcome;

#[derive(Serialize, Deserialize)]
struct Record<T> {
    time: SystemTime,
    outcome: T,
}

/// Names this run. Every process of one nextest run shares it.
static RUN: LazyLock<String> = LazyLock::new(|| {
    std::env::var("NEXTEST_RUN_ID").unwrap_or_else(|_| format!("{:016x}", Random::unpredictable().bits()))
});

/// Results are a convenience: a folder that cannot be written fails no test.
pub fn record<'a>(folder: &Path, outcomes: impl IntoIterator<Item = &'a Outcome>) {
    let path = folder.join(format!("{}.jsonl", *RUN));
    if !path.exists() {
        let _ = fs::create_dir_all(folder);
        forget_old_runs(folder);
    }
    let line = |outcome| serde_json::to_string(&Record { time: SystemTime::now(), outcome }).unwrap_or_default() + "\n";
    let lines: String = outcomes.into_iter().map(line).collect();
    let _ =
        fs::File::options().create(true).append(true).open(path).and_then(|mut file| file.write_all(lines.as_bytes()));
}

fn files(folder: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path());
    entries
        .flat_map(|path| if path.is_dir() { files(&path) } else { vec![path] })
        .filter(|path| path.extension().is_some_and(|it| it == "jsonl"))
        .collect()
}

/// Keeps the newest runs, and only touches files that are named as runs are.
fn forget_old_runs(folder: &Path) {
    const KEPT: usize = 32;
    let age = |path: &PathBuf| {
        fs::metadata(path)
            .and_then(|it| it.modified())
            .ok()
            .and_then(|time| time.elapsed().ok())
            .unwrap_or(Duration::ZERO)
    };
    let is_run = |path: &PathBuf| {
        path.parent() == Some(folder)
            && path
                .file_stem()
                .and_then(|it| it.to_str())
                .is_some_and(|name| name.len() >= 16 && name.chars().all(|it| it.is_ascii_hexdigit() || it == '-'))
    };
    let mut runs: Vec<_> = files(folder).into_iter().filter(is_run).collect();
    runs.sort_by_cached_key(age);
    runs.into_iter().skip(KEPT).for_each(|path| drop(fs::remove_file(path)));
}

pub fn exist_in(folder: &Path) -> bool {
    !files(folder).is_empty()
}

/// The newest outcome of each case in these folders, by name.
pub fn latest(folders: &[PathBuf]) -> BTreeMap<String, Outcome> {
    let texts: Vec<_> =
        folders.iter().flat_map(|folder| files(folder)).filter_map(|path| fs::read_to_string(path).ok()).collect();
    let mut records: Vec<Record<Outcome>> =
        texts.iter().flat_map(|text| text.lines()).filter_map(|line| serde_json::from_str(line).ok()).collect();
    records.sort_by_key(|record| record.time);
    records.into_iter().map(|record| (record.outcome.name.clone(), record.outcome)).collect()
}
