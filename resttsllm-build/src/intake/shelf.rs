//! Admitted cases in the cache: one file for each operation and origin, from which nothing is ever dropped.

use std::collections::BTreeMap;
use std::path::PathBuf;

use resttsllm_core::cache::{Hasher, Project, Stored};
use resttsllm_core::spec::{Operation, OperationId};
use resttsllm_core::tsl::{Case, File, Origin};
use resttsllm_core::{Error, Result, words};

use super::gate::Gate;
use crate::plan::file_of;

/// Starts the `ignore` of a case that the spec no longer bears out.
const SET_ASIDE: &str = "set aside since the spec changed: ";

/// Adds cases to their files, except those that are there already. The caller holds the cache's lock.
pub fn store(project: &mut Project, origin: &Origin, cases: Vec<(OperationId, Case)>) -> Result<()> {
    let mut by_operation = BTreeMap::<_, Vec<_>>::new();
    cases.into_iter().for_each(|(operation, case)| by_operation.entry(operation).or_default().push(case));
    let (gate, hasher) = (Gate::new(project), Hasher::new(&project.suite));
    for (id, cases) in by_operation {
        let operation = project.suite.spec.find(&id)?;
        let path = project.layout.file(operation, origin);
        let mut file = file_of(operation, origin.clone());
        if path.exists() {
            file = Stored::read(&project.layout, &path)?.file;
        }
        if file.origin != *origin {
            return Err(Error::at(
                &path,
                format!("holds the cases of `{}`; give `{origin}` another name", file.origin),
            ));
        }
        let source = Some(hasher.operation(operation));
        if file.source != source {
            review(&gate, operation, &mut file);
        }
        for case in cases {
            let is_same = |known: &Case| Case { id: case.id.clone(), ..known.clone() } == case;
            if !file.test_cases.iter().any(is_same) {
                let id = words::unused(&case.id, |id| file.test_cases.iter().any(|known| known.id == id));
                file.test_cases.push(Case { id, ..case });
            }
        }
        project.layout.save(&path, &File { source, ..file })?;
    }
    project.read_cache();
    Ok(())
}

/// Holds the cases that were admitted under another version of their operation against this one. Tells what it wrote.
pub fn recheck(project: &mut Project, notes: &mut Vec<String>) -> Result<Vec<PathBuf>> {
    let mut changed = Vec::new();
    let gate = Gate::new(project);
    let hasher = std::cell::LazyCell::new(|| Hasher::new(&project.suite));
    for Stored { path, file, .. } in &project.stored {
        let is_admitted = matches!(file.origin, Origin::Model(_) | Origin::Imported(_) | Origin::Improved(_));
        let Some(operation) = project.operation_of(file).ok().flatten().filter(|_| is_admitted) else { continue };
        if file.source == Some(hasher.operation(operation)) && !file.test_cases.iter().any(is_set_aside) {
            continue;
        }
        let mut reviewed = file.clone();
        review(&gate, operation, &mut reviewed);
        if reviewed != *file {
            let count = reviewed.test_cases.iter().filter(|case| is_set_aside(case)).count();
            notes.push(format!("{}: checked against the changed spec; set aside: {count}", path.display()));
            project.layout.save(path, &reviewed)?;
            changed.push(path.clone());
        }
    }
    drop(hasher);
    for stored in project.stored.iter_mut().filter(|stored| changed.contains(&stored.path)) {
        *stored = Stored::read(&project.layout, &stored.path)?;
    }
    Ok(changed)
}

fn is_set_aside(case: &Case) -> bool {
    case.ignore.as_ref().is_some_and(|reason| reason.starts_with(SET_ASIDE))
}

fn review(gate: &Gate<'_>, operation: &Operation, file: &mut File) {
    for case in file.test_cases.iter_mut().filter(|case| case.ignore.is_none() || is_set_aside(case)) {
        case.ignore = None;
        case.ignore = gate.check(operation, case, &file.origin).err().map(|reason| format!("{SET_ASIDE}{reason}"));
    }
}
