//! The spec's named schemas, and what can be asked of a schema.

mod fields;
pub mod pattern;
mod shape;
#[cfg(feature = "validate")]
mod validate;

use std::collections::{BTreeMap, BTreeSet};

use serde_json::Value;
pub use shape::{Bound, Shape, Type};
#[cfg(feature = "validate")]
pub use validate::{Direction, REQUEST_FORMATS, Violation, fits_pattern};

use crate::table::Table;

pub const REFERENCE_PREFIX: &str = "#/$defs/";

/// The keywords that hold one schema, and those that hold a schema for each of several names.
pub(crate) const HOLD_ONE: &str =
    "items additionalProperties unevaluatedProperties propertyNames contains not if then else";
pub(crate) const HOLD_NAMED: &str = "properties patternProperties dependentSchemas";

#[derive(Debug, Default)]
pub struct Schemas {
    pub table: Table<Value>,
    #[cfg(feature = "validate")]
    validators: validate::Validators,
}

impl From<Table<Value>> for Schemas {
    fn from(table: Table<Value>) -> Self {
        Self {
            table,
            #[cfg(feature = "validate")]
            validators: validate::Validators::default(),
        }
    }
}

impl Schemas {
    pub(crate) fn new(mut named: BTreeMap<String, Value>) -> Self {
        break_empty_cycles(&mut named);
        Table::from(named).into()
    }

    /// The names of all schemas that these refer to, however indirectly.
    pub fn reached<'a>(&'a self, roots: impl IntoIterator<Item = &'a Value>) -> BTreeSet<&'a str> {
        closure(roots.into_iter().flat_map(references).collect(), |name| self.table.get(name).map(references))
    }
}

/// Everything that can be reached from `pending` by taking `next` again and again.
pub fn closure<'a>(mut pending: Vec<&'a str>, next: impl Fn(&str) -> Option<Vec<&'a str>>) -> BTreeSet<&'a str> {
    let mut reached = BTreeSet::new();
    while let Some(name) = pending.pop() {
        if reached.insert(name) {
            pending.extend(next(name).unwrap_or_default());
        }
    }
    reached
}

pub fn referenced_name(schema: &Value) -> Option<&str> {
    schema.get("$ref")?.as_str()?.strip_prefix(REFERENCE_PREFIX)
}

/// The names that a schema refers to directly.
pub fn references(schema: &Value) -> Vec<&str> {
    match schema {
        Value::Object(map) => referenced_name(schema).into_iter().chain(map.values().flat_map(references)).collect(),
        Value::Array(items) => items.iter().flat_map(references).collect(),
        _ => Vec::new(),
    }
}

/// The named schemas that apply, through these keywords, to the very value that a schema describes.
pub(crate) fn in_place<'a>(schema: &'a Value, keys: &[&str]) -> Vec<&'a str> {
    let inner = keys.iter().filter_map(|key| schema.get(key)).flat_map(crate::json::one_or_more);
    referenced_name(schema).into_iter().chain(inner.flat_map(|inner| in_place(inner, keys))).collect()
}

/// A parent that lists its children in `oneOf` while each extends it with `allOf` describes one value forever. The
/// reference that closes such a cycle adds nothing, so it is dropped.
fn break_empty_cycles(named: &mut BTreeMap<String, Value>) {
    const ALL: [&str; 3] = ["allOf", "oneOf", "anyOf"];
    let is_cyclic = |named: &BTreeMap<String, Value>, name: &str| {
        closure(in_place(&named[name], &ALL), |next| named.get(next).map(|schema| in_place(schema, &ALL)))
            .contains(name)
    };
    let cyclic: Vec<_> = named.keys().filter(|name| is_cyclic(named, name)).cloned().collect();
    for keys in [&["oneOf", "anyOf"][..], &["allOf", "$ref"]] {
        for name in &cyclic {
            if is_cyclic(named, name)
                && let Some(Value::Object(schema)) = named.get_mut(name)
            {
                schema.retain(|key, _| !keys.contains(&key.as_str()));
            }
        }
    }
}
