//! For code-first services: the spec file must say what the code says.

use std::path::Path;

use resttsllm_core::cache::write_if_changed;
use resttsllm_core::document::{self, Repeats};
use resttsllm_core::json::{self, Pointer};
use resttsllm_core::tsl::write;
use serde_json::Value;

use super::Embedded;

/// Set to the path of a spec, it asks that suite's test to write the file rather than compare it.
pub const EXPORT_VARIABLE: &str = "RESTTSLLM_EXPORT";

pub(super) fn is_named_by(variable: &str, spec: &Path) -> bool {
    let resolved = |path: &Path| Some(path.parent()?.canonicalize().ok()?.join(path.file_name()?));
    std::env::var_os(variable)
        .is_some_and(|named| resolved(Path::new(&named)).is_some_and(|named| Some(named) == resolved(spec)))
}

/// The body of the test `spec_matches_code`. `produced` is the document, or its JSON or YAML text.
pub fn spec_matches_code(suite: &Embedded, produced: impl serde::Serialize) {
    compare(suite, &produced).unwrap_or_else(|message| super::fail(&message));
}

fn compare(suite: &Embedded, produced: &impl serde::Serialize) -> Result<(), String> {
    let path = suite.layout().spec;
    let text =
        json::text(&serde_json::to_value(produced).map_err(|error| format!("spec() gives no document: {error}"))?);
    let produced = document::parse(&text, Path::new("spec()"), Repeats::LastWins).map_err(|error| error.to_string())?;
    let stored = document::read_text(&path).and_then(|text| document::parse(&text, &path, Repeats::LastWins));
    let difference = stored.as_ref().map(|stored| first_difference(stored, &produced, &Pointer::default()));
    let fix = format!("fix: run `cargo resttsllm generate {}`", suite.paths[0]);
    match difference {
        Ok(None) => Ok(()),
        _ if is_named_by(EXPORT_VARIABLE, &path) => {
            let is_json = path.extension().is_some_and(|extension| extension == "json");
            let text = if is_json { format!("{produced:#}\n") } else { write::data_to_yaml(&produced) };
            write_if_changed(&path, &text).map(drop).map_err(|error| error.to_string())
        }
        Ok(Some(pointer)) => {
            Err(format!("{} differs from what spec() produces, first at {pointer}\n{fix}", suite.paths[0]))
        }
        Err(error) => Err(format!("{error}\n{fix}")),
    }
}

fn first_difference(stored: &Value, produced: &Value, at: &Pointer) -> Option<Pointer> {
    match (stored, produced) {
        // It follows the crate's version, and a release must not break the tests.
        _ if &**at == "/info/version" || stored == produced => None,
        (Value::Object(left), Value::Object(right)) => {
            left.keys().chain(right.keys()).find_map(|key| match (left.get(key), right.get(key)) {
                (Some(left), Some(right)) => first_difference(left, right, &at.join(key)),
                _ => Some(at.join(key)),
            })
        }
        _ => Some(at.clone()),
    }
}
