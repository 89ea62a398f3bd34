//! Finds schemas that stand for so many others that checking one value against them would never end.

use std::collections::BTreeMap;

use serde_json::Value;

use crate::schema::in_place;

const COMBINING: [&str; 7] = ["allOf", "anyOf", "oneOf", "not", "if", "then", "else"];
const MAX_PARTS: usize = 5_000;
const MAX_CHAIN: usize = 64;

/// The names of such schemas, each with the reason.
pub fn oversized(named: &BTreeMap<String, Value>) -> Vec<(String, String)> {
    let mut sizes = BTreeMap::new();
    let reason = |name| {
        format!("the schema `{name}` combines more than {MAX_PARTS} others, or a chain of more than {MAX_CHAIN}")
    };
    let too_large = named.keys().filter(|name| size_of(name, named, &mut sizes, 0) > MAX_PARTS);
    too_large.map(|name| (name.clone(), reason(name))).collect()
}

/// How many named schemas apply to the very value that this one describes, counting each use.
fn size_of<'a>(
    name: &'a str,
    named: &'a BTreeMap<String, Value>,
    sizes: &mut BTreeMap<&'a str, usize>,
    depth: usize,
) -> usize {
    if let Some(size) = sizes.get(name) {
        return *size;
    }
    if depth > MAX_CHAIN {
        return usize::MAX;
    }
    // A cycle counts once.
    sizes.insert(name, 1);
    let parts = named.get(name).map(|schema| in_place(schema, &COMBINING)).unwrap_or_default();
    let size = parts.into_iter().map(|part| size_of(part, named, sizes, depth + 1)).fold(1, usize::saturating_add);
    sizes.insert(name, size);
    size
}
