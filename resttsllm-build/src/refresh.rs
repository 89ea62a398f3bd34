//! Brings the cache in line with the plan: generate first, replace atomically, prune last.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

use resttsllm_core::cache::{CUSTOM, Project, Stored, write_if_changed};
use resttsllm_core::spec::Skipped;
use resttsllm_core::tsl::{File, Origin, write};
use resttsllm_core::{Error, Result};
use serde::Serialize;

use crate::plan;

const EXCLUDED: &str = "excluded in resttsllm.toml";
const HEADER: &str = "# Planned by resttsllm. To change it, add a file under custom/.\n";

#[derive(Debug, Default, Serialize)]
pub struct Summary {
    pub operations: usize,
    /// The operations that have a valid request.
    pub planned: usize,
    pub cases: usize,
    pub files_written: usize,
    pub files_removed: usize,
    /// Cases that the cap left out.
    pub left_out: usize,
    pub added: Vec<String>,
    pub removed: Vec<String>,
    pub skipped: Vec<Skipped>,
    pub notes: Vec<String>,
    #[serde(skip)]
    pub written: Vec<PathBuf>,
}

impl Summary {
    /// The operations that have no cases though the user wants them tested.
    pub fn unplanned(&self) -> impl Iterator<Item = &Skipped> {
        self.skipped.iter().filter(|it| it.reason != EXCLUDED)
    }
}

/// Plans every operation and writes what changed. The caller holds the cache's lock from before it loaded the project.
pub fn refresh(project: &mut Project) -> Result<Summary> {
    // Planning without a request that the user or `learn` wrote would quietly undo it.
    let planner_paths: BTreeSet<_> =
        project.suite.spec.operations.values().map(|it| project.layout.file(it, &Origin::Planner)).collect();
    let is_replaceable = |error: &Error| {
        error.file.as_ref().is_some_and(|path| {
            is_damaged_plan(path, planner_paths.contains(path)) && !path.starts_with(project.layout.cache.join(CUSTOM))
        })
    };
    if let Some(error) = project.unreadable.iter().find(|error| !is_replaceable(error)) {
        return Err(error.clone());
    }
    let before = case_names(project);
    let (files, notes) = plan::plan(project);
    let (spec, config) = (&project.suite.spec, &project.suite.config);
    let mut summary = Summary {
        operations: spec.operations.keys().len() + project.skipped.len(),
        skipped: project.skipped.clone(),
        notes: [project.notes.clone(), notes].concat(),
        ..Summary::default()
    };
    summary.skipped.extend(
        spec.operations
            .values()
            .filter(|it| config.excludes(it))
            .map(|it| Skipped { operation: it.route(), reason: EXCLUDED.into() }),
    );

    let (old, kept): (Vec<_>, Vec<_>) =
        std::mem::take(&mut project.stored).into_iter().partition(|stored| stored.file.origin == Origin::Planner);
    let mut old: BTreeMap<_, _> = old.into_iter().map(|stored| (stored.path.clone(), stored)).collect();
    let (mut stored, mut changed) = (kept, Vec::new());
    for file in files {
        let operation = file
            .operation
            .as_ref()
            .and_then(|id| spec.operations.get(id))
            .expect("the planner names the spec's operations");
        let path = project.layout.file(operation, &Origin::Planner);
        summary.planned += usize::from(file.valid.is_some());
        summary.left_out += file.left_out.values().sum::<usize>();
        summary.skipped.extend(file.unplanned.clone().map(|reason| Skipped { operation: operation.route(), reason }));
        match old.remove(&path) {
            Some(same) if same.file == file => stored.push(same),
            Some(edited) if !edited.file.is_unedited() => {
                summary.notes.push(format!(
                    "{} was edited and is kept; move your changes to custom/ and delete it",
                    path.display()
                ));
                stored.push(edited);
            }
            None if stored.iter().any(|it| it.path == path) => {
                return Err(Error::at(&path, "is where the planner's file goes; move it to custom/"));
            }
            outdated => changed.push((outdated.is_none_or(|it| it.file.source != file.source), path, file)),
        }
    }
    // The files by which staleness shows go last, so that an interrupted run is noticed and repeated.
    changed.sort_by_key(|(is_stale, ..)| *is_stale);
    let texts = plan::in_parallel(&changed, |(.., file)| format!("{HEADER}{}", write::to_yaml(file)));
    for ((_, path, file), text) in changed.into_iter().zip(texts) {
        summary.written.extend(write_if_changed(&path, &text)?.then(|| path.clone()));
        stored.push(Stored { lines: file.case_lines(&text), path, file });
    }
    let damaged = std::mem::take(&mut project.unreadable)
        .into_iter()
        .filter_map(|error| error.file)
        .filter(|path| !summary.written.contains(path));
    let (orphans, edited): (Vec<_>, Vec<_>) = old.into_values().partition(|orphan| orphan.file.is_unedited());
    for path in orphans.into_iter().map(|orphan| orphan.path).chain(damaged) {
        fs::remove_file(&path).map_err(|error| Error::at(&path, format!("cannot be removed: {error}")))?;
        // This fails, as it should, while the folder holds anything else.
        let _ = path.parent().map(fs::remove_dir);
        summary.files_removed += 1;
    }
    summary.notes.extend(
        edited.iter().map(|it| format!("{} was edited and is kept, but its operation is gone", it.path.display())),
    );
    remove_partial_files(&project.layout.cache);
    project.stored = stored.into_iter().chain(edited).collect();
    project.settle();
    summary.written.extend(crate::intake::recheck(project, &mut summary.notes)?);

    let after = case_names(project);
    (summary.added, summary.removed) =
        (after.difference(&before).cloned().collect(), before.difference(&after).cloned().collect());
    (summary.cases, summary.files_written) = (after.len(), summary.written.len());
    Ok(summary)
}

/// Whether an unreadable file is the planner's and holds no one's work: it has merge conflicts.
fn is_damaged_plan(path: &Path, is_planner_path: bool) -> bool {
    let text = fs::read_to_string(path).unwrap_or_default();
    (is_planner_path || text.contains(HEADER.trim_end())) && text.lines().any(|line| line.starts_with("<<<<<<<"))
}

/// What a writer that was killed left behind.
fn remove_partial_files(folder: &Path) {
    for path in fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path()) {
        if path.extension().is_some_and(|extension| extension == "partial") {
            let _ = fs::remove_file(path);
        } else if path.extension().is_none() && !path.ends_with(CUSTOM) && !path.is_symlink() {
            remove_partial_files(&path);
        }
    }
}

fn case_names(project: &Project) -> BTreeSet<String> {
    let names = |file: &'_ File| {
        file.test_cases
            .iter()
            .map(|case| format!("{}::{}", file.operation.clone().unwrap_or_default(), case.id))
            .collect::<Vec<_>>()
    };
    project.stored.iter().flat_map(|stored| names(&stored.file)).collect()
}
