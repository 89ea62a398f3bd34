//! Finds schemas that stand for so many others that checking one value against them would never end.

use std::collections::BTreeMap;

use serde_json::Value;

use crate::json::items;
use crate::schema::referenced_name;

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
    let parts = named.get(name).map(in_place).unwrap_or_default();
    let size = parts.into_iter().map(|part| size_of(part, named, sizes, depth + 1)).fold(1, usize::saturating_add);
    sizes.insert(name, size);
    size
}

fn in_place(schema: &Value) -> Vec<&str> {
    let listed = ["allOf", "anyOf", "oneOf"].into_iter().flat_map(|key| items(&schema[key]));
    let single = ["not", "if", "then", "else"].into_iter().filter_map(|key| schema.get(key));
    referenced_name(schema).into_iter().chain(listed.chain(single).flat_map(in_place)).collect()
}
