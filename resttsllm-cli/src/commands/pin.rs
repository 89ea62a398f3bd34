//! `pin`.

use std::collections::BTreeMap;
use std::fs;

use resttsllm_build::plan::file_of;
use resttsllm_core::cache::Hasher;
use resttsllm_core::tsl::{File, Origin};
use resttsllm_core::{Error, Result};
use serde_json::json;

use crate::locate::SpecArgs;
use crate::output::{Output, count};
use crate::server::ServerArgs;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    spec: SpecArgs,
    /// Pin only the cases whose name contains this.
    #[arg(long, value_name = "TEXT")]
    filter: Option<String>,
    /// How many runs must agree. One more then tries the pins.
    #[arg(long, default_value_t = 3, value_parser = clap::value_parser!(u8).range(2..))]
    runs: u8,
    #[command(flatten)]
    server: ServerArgs,
}

pub fn run(arguments: &Args) -> Result<Output> {
    let mut project = arguments.spec.load_current()?;
    let mut all = project.tests();
    all.retain(|test| test.operation.is_some());
    let mut chosen = all.clone();
    chosen.retain(|test| arguments.filter.as_ref().is_none_or(|text| test.name.contains(text)));
    if chosen.is_empty() {
        return Err(Error::new("there is no case to pin"));
    }
    let found = crate::pin::find(&project, &arguments.server, &chosen, arguments.runs.into())?;
    if found.is_empty() {
        return Err(Error::new("nothing was pinned, because no case passed; see `cargo resttsllm run`"));
    }

    let _lock = project.layout.lock()?;
    project.read_cache();
    let (hasher, mut files) = (Hasher::new(&project.suite), BTreeMap::new());
    for stored in project.stored.iter().filter(|stored| stored.file.origin == Origin::Pinned) {
        if let Ok(Some(operation)) = project.operation_of(&stored.file) {
            files.insert(&operation.id, (stored.path.clone(), stored.file.clone()));
        }
    }
    let (mut added, mut changed, mut unstable) = (0, Vec::new(), Vec::new());
    for test in &all {
        let operation = test.operation.as_ref().and_then(|id| project.suite.spec.operations.get(id));
        // A case that failed or did not run keeps the pin that it has.
        let (Some(operation), Some(pin)) = (operation, found.get(&test.name)) else { continue };
        let blank = || (project.layout.file(operation, &Origin::Pinned), file_of(operation, Origin::Pinned));
        let (_, file) = files.entry(&operation.id).or_insert_with(blank);
        file.source = Some(hasher.operation(operation));
        let old = match pin {
            Some(pin) => file.pins.insert(test.short_name().into(), pin.clone()),
            None => file.pins.remove(test.short_name()),
        };
        added += usize::from(old.is_none() && pin.is_some());
        changed.extend((old.is_some() && old != *pin).then_some(&test.name));
        unstable.extend(pin.is_none().then_some(&test.name));
    }
    for (id, (path, mut file)) in files {
        let cases: Vec<_> = all.iter().filter(|test| test.operation.as_ref() == Some(id)).collect();
        if arguments.filter.is_none() && !cases.is_empty() {
            file.pins.retain(|name, _| cases.iter().any(|test| test.short_name() == name));
        }
        save(&project.layout, &path, &file)?;
    }

    let (pinned, skipped) = (found.len() - unstable.len(), chosen.len() - found.len());
    let mut text: String = changed.iter().map(|name| format!("changed: {name}\n")).collect();
    text += &format!(
        "{} pinned ({added} new, {} changed); {} not stable, {skipped} did not pass or run",
        count(pinned, "case"),
        changed.len(),
        unstable.len()
    );
    let json = json!({"pinned": pinned, "added": added, "changed": changed, "unstable": unstable, "skipped": skipped});
    Ok(Output::new(text, json))
}

fn save(layout: &resttsllm_core::cache::Layout, path: &std::path::Path, file: &File) -> Result<()> {
    if !file.pins.is_empty() || !file.test_cases.is_empty() {
        layout.save(path, file)?;
    } else if path.exists() {
        fs::remove_file(path).map_err(|error| Error::at(path, format!("cannot be removed: {error}")))?;
    }
    Ok(())
}
