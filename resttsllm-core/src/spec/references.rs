//! Follows `$ref` within and between files. Nothing is fetched.

use std::collections::BTreeMap;
use std::path::{Component, Path, PathBuf};
use std::rc::Rc;

use percent_encoding::percent_decode_str;
use serde_json::Value;

use crate::Result;
use crate::document::{self, Repeats};

/// A value in one of the spec's files.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Address {
    pub file: PathBuf,
    pub pointer: String,
}

#[derive(Default)]
pub struct Files(BTreeMap<PathBuf, Result<Rc<Value>>>);

impl Files {
    pub fn open(&mut self, path: &Path) -> Result<Rc<Value>> {
        let read = || document::parse(&document::read_text(path)?, path, Repeats::LastWins).map(Rc::new);
        self.0.entry(path.to_owned()).or_insert_with(read).clone()
    }

    pub fn paths(&self) -> Vec<PathBuf> {
        self.0.keys().filter(|path| path.exists()).cloned().collect()
    }

    /// Where a reference points, and the file that holds it.
    pub fn locate(&mut self, reference: &str, from: &Path) -> Result<(Address, Rc<Value>), String> {
        let (file, fragment) = reference.split_once('#').unwrap_or((reference, ""));
        if file.contains("://") || file.starts_with("//") {
            return Err(format!("`$ref: {reference}` is remote and is not fetched; save it beside the spec"));
        }
        let decode = |text| percent_decode_str(text).decode_utf8_lossy().into_owned();
        let file = if file.is_empty() { from.to_owned() } else { normalised(&from.with_file_name(decode(file))) };
        let document = self.open(&file).map_err(|error| format!("`$ref: {reference}` cannot be followed: {error}"))?;
        let pointer = decode(fragment);
        match document.pointer(&pointer) {
            Some(_) => Ok((Address { file, pointer }, document)),
            None => Err(format!("`$ref: {reference}` points at nothing")),
        }
    }

    /// The object that a chain of references ends at, and its file.
    pub fn follow(&mut self, value: &Value, from: &Path) -> Result<(Value, PathBuf), String> {
        let (mut value, mut file) = (value.clone(), from.to_owned());
        for _ in 0..32 {
            let Some(reference) = value["$ref"].as_str() else { return Ok((value, file)) };
            let (address, document) = self.locate(reference, &file)?;
            (value, file) = (document.pointer(&address.pointer).cloned().unwrap_or_default(), address.file);
        }
        Err(format!("`$ref: {}` only refers to itself", crate::json::text(&value["$ref"])))
    }
}

/// The path without `.` and `..`, so that a file has one address however it is reached.
pub fn normalised(path: &Path) -> PathBuf {
    let mut clean = PathBuf::new();
    for component in path.components() {
        match component {
            Component::CurDir => {}
            Component::ParentDir if clean.file_name().is_some() => drop(clean.pop()),
            other => clean.push(other),
        }
    }
    clean
}
