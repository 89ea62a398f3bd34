//! The Category-Partition planner: a pure function from a suite to its TSL files.

pub(crate) mod binder;
mod cases;
mod context;
mod draft;
pub mod inputs;
mod select;
mod things;
pub mod valid;
pub mod values;

use std::collections::BTreeMap;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};

use resttsllm_core::cache::{Hasher, Project};
use resttsllm_core::label;
use resttsllm_core::script::Sources;
use resttsllm_core::spec::{Operation, OperationId};
use resttsllm_core::tsl::{Case, File, Origin, Request, VERSION};

pub(crate) use cases::unknown;
use context::Context;
use things::Things;

/// The planner's file for every operation that is not excluded, and notes on learned requests that no longer hold.
/// Leaves the effective valid requests in the project's suite.
pub fn plan(project: &mut Project) -> (Vec<File>, Vec<String>) {
    let suite = &project.suite;
    let ids: Vec<_> =
        suite.spec.operations.values().filter(|it| !suite.config.excludes(it)).map(|it| it.id.clone()).collect();
    let operation = |id: &OperationId| suite.spec.operations.get(id).expect("the id is the spec's");
    let standalone = in_parallel(&ids, |id| (id.clone(), valid::standalone(suite, operation(id))));
    let mut binder = binder::Binder::new(suite, standalone.into_iter().collect());
    ids.iter().for_each(|id| _ = binder.bind(id));
    let planned = binder.bound;

    let (replaced, mut notes) = replacements(project);
    let own = planned.iter().filter_map(|(id, request)| Some((id.to_string(), request.clone().ok()?)));
    let effective = own.chain(replaced.iter().map(|(id, (request, _))| (id.to_string(), request.clone())));
    project.suite.valid = effective.collect::<BTreeMap<_, _>>().into();
    // A learned request can name an operation that has gone since.
    for (id, (_, origin)) in &replaced {
        if let (Origin::Learned, Err(reason), Some(Ok(own))) =
            (origin, Sources::of(&project.suite).script(Some(id), &Case::default()), planned.get(id))
        {
            notes.push(format!("what was learned about `{id}` is not used: {reason}; run `cargo resttsllm learn`"));
            project.suite.valid.insert(id, own.clone());
        }
    }

    let (suite, stored) = (&project.suite, project.replacements());
    let (things, hasher) = (Things::new(suite), Hasher::new(suite));
    let about_cases = suite.config.selectors().into_iter().filter(|(_, selector)| selector.is_about_cases());
    let about_cases: Vec<_> = about_cases.map(|(key, selector)| (key, selector, AtomicBool::new(false))).collect();
    let note_matches = |operation: &Operation, case: &Case| {
        let matching = about_cases.iter().filter(|(_, selector, _)| selector.picks_case(operation, case));
        matching.for_each(|(.., has_matched)| has_matched.store(true, Ordering::Relaxed));
    };
    let files = in_parallel(&ids, |id| {
        let operation = suite.spec.operations.get(id).expect("the id is the spec's");
        let replacement = stored.get(id).and_then(|stored| stored.file.valid.as_ref());
        let mut file =
            File { source: Some(hasher.plan(operation, replacement)), ..file_of(operation, Origin::Planner) };
        match Context::new(suite, &things, operation) {
            Some(context) => {
                file.valid = Some(context.valid.clone());
                if suite.config.includes(operation) {
                    let drafts = cases::drafts(&context);
                    drafts.iter().for_each(|draft| note_matches(operation, &draft.case));
                    select::fill(&mut file, &context, drafts, planned[id].as_ref().ok());
                }
            }
            None => file.unplanned = planned[id].clone().err(),
        }
        File { digest: Some(file.content_digest()), ..file }
    });
    for file in project.stored.iter().map(|stored| &stored.file).filter(|file| file.origin != Origin::Planner) {
        if let Ok(Some(operation)) = project.operation_of(file) {
            file.test_cases.iter().for_each(|case| note_matches(operation, case));
        }
    }
    let unmatched = about_cases.iter().filter(|(.., has_matched)| !has_matched.load(Ordering::Relaxed));
    let config = project.layout.config.display();
    notes.extend(unmatched.map(|(key, selector, _)| format!("`{selector}` under `{key}` in {config} matches no case")));
    (files, notes)
}

/// An empty file about an operation.
pub fn file_of(operation: &Operation, origin: Origin) -> File {
    let Operation { id, group, method, path, .. } = operation;
    File {
        tsl: Some(VERSION),
        origin,
        operation: Some(id.clone()),
        group: Some(group.clone()),
        method: Some(method.clone()),
        endpoint: Some(path.clone()),
        ..File::default()
    }
}

/// The user's valid requests, and the learned ones that still hold: those whose operation is unchanged or which
/// satisfy its new schemas.
fn replacements(project: &Project) -> (BTreeMap<OperationId, (Request, Origin)>, Vec<String>) {
    let (stored, mut kept, mut notes) = (project.replacements(), BTreeMap::new(), Vec::new());
    let hasher = std::cell::LazyCell::new(|| Hasher::new(&project.suite));
    for (id, stored) in stored {
        let (Some(operation), Some(request)) = (project.suite.spec.operations.get(id), &stored.file.valid) else {
            continue;
        };
        let is_outdated =
            stored.file.origin == Origin::Learned && stored.file.source != Some(hasher.operation(operation));
        if is_outdated
            && !label::violations(&project.suite.spec, operation, request).is_ok_and(|broken| broken.is_empty())
        {
            notes.push(format!(
                "what was learned about `{id}` no longer fits the spec, and is not used; run `cargo resttsllm learn`"
            ));
        } else {
            kept.insert(id.clone(), (request.clone(), stored.file.origin.clone()));
        }
    }
    (kept, notes)
}

/// Maps on every core, and keeps the order.
pub fn in_parallel<T: Sync, R: Send>(items: &[T], map: impl Fn(&T) -> R + Sync) -> Vec<R> {
    let next = AtomicUsize::new(0);
    let work = || {
        let taken = std::iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed));
        taken.map_while(|index| Some((index, map(items.get(index)?)))).collect::<Vec<_>>()
    };
    let cores = std::thread::available_parallelism().map_or(1, usize::from).min(items.len());
    let mut results: Vec<_> = std::thread::scope(|scope| {
        // Unoptimised recursion through deep schemas needs more than a thread's usual stack.
        let start = |_| {
            std::thread::Builder::new().stack_size(64 << 20).spawn_scoped(scope, work).expect("a thread can be started")
        };
        let workers: Vec<_> = (0..cores).map(start).collect();
        workers
            .into_iter()
            .flat_map(|worker| worker.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)))
            .collect()
    });
    results.sort_by_key(|(index, _)| *index);
    results.into_iter().map(|(_, result)| result).collect()
}
