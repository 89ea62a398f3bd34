//! Reads YAML and JSON files into one kind of value, within fixed limits.

use std::cell::Cell;
use std::collections::BTreeMap;
use std::path::Path;
use std::{fmt, fs};

use serde::de::{self, DeserializeSeed, Deserializer, EnumAccess, MapAccess, SeqAccess, VariantAccess, Visitor};
use serde_json::Value;

use crate::{Error, Result, json};

const MAX_BYTES: u64 = 64 << 20;
const MAX_DEPTH: usize = 120;
/// What aliases may add to a document, counting a byte of text as one and a value as `VALUE_COST`.
const MAX_EXPANSION: usize = 32 << 20;
const VALUE_COST: usize = 16;
/// Stands for the key `<<` where it is not quoted, since only there does it ask for a merge.
const MERGE: &str = "\0merge";

/// What a key that is written twice in one mapping means.
#[derive(Clone, Copy, PartialEq)]
pub enum Repeats {
    /// As in JSON parsers, and so in the tools that made the spec.
    LastWins,
    Refused,
}

/// Reads a text file: UTF-8, or UTF-16 with a byte-order mark.
pub fn read_text(path: &Path) -> Result<String> {
    let cannot_read = |error| Error::at(path, format!("cannot be read: {error}"));
    if fs::metadata(path).map_err(cannot_read)?.len() > MAX_BYTES {
        return Err(Error::at(path, format!("is larger than the limit of {} MB", MAX_BYTES >> 20)));
    }
    let bytes = fs::read(path).map_err(cannot_read)?;
    let (text, _, malformed) = encoding_rs::UTF_8.decode(&bytes);
    if malformed {
        let line = text.find('\u{fffd}').map(|offset| line_of(&text, offset));
        return Err(Error::at(path, "is not UTF-8 text; save it as UTF-8").on_line(line));
    }
    Ok(text.into_owned())
}

/// The line, counted from 1, that holds a byte offset.
pub fn line_of(text: &str, offset: usize) -> usize {
    text.as_bytes()[..offset.min(text.len())].iter().filter(|byte| **byte == b'\n').count() + 1
}

/// Parses JSON or YAML 1.2. Keys become strings and come out sorted, and `<<` is applied.
pub fn parse(text: &str, path: &Path, repeats: Repeats) -> Result<Value> {
    let budget = Cell::new(0);
    let start = || {
        budget.set(text.len() * VALUE_COST + MAX_EXPANSION);
        Node { source: text, budget: &budget, depth: 0, repeats, is_key: false }
    };
    if text.trim_start().starts_with(['{', '[']) {
        let mut reader = serde_json::Deserializer::from_str(text);
        match start().deserialize(&mut reader).and_then(|value| reader.end().map(|()| value)) {
            Ok(value) => return Ok(value),
            // YAML in flow style starts like JSON, so only a file that says it is JSON fails here.
            Err(error) if error.is_data() || path.extension().is_some_and(|extension| extension == "json") => {
                return Err(Error::at(path, format!("is not valid JSON: {error}")).on_line(Some(error.line())));
            }
            Err(_) => {}
        }
    }
    // The YAML scanner is quadratic in the depth of brackets, and scans before the visitor can refuse.
    if let Some(offset) = too_many_open_brackets(text) {
        return Err(Error::at(path, too_deep()).on_line(Some(line_of(text, offset))));
    }
    start().deserialize(yaml_serde::Deserializer::from_str(text)).map_err(|error| {
        Error::at(path, format!("is not valid YAML: {error}")).on_line(error.location().map(|place| place.line()))
    })
}

fn too_many_open_brackets(text: &str) -> Option<usize> {
    let mut open = 0_usize;
    text.bytes().position(|byte| {
        match byte {
            b'[' | b'{' => open += 1,
            b']' | b'}' => open = open.saturating_sub(1),
            _ => {}
        }
        open > 2_000
    })
}

fn too_deep() -> String {
    format!("nesting is deeper than the limit of {MAX_DEPTH} levels")
}

#[derive(Clone, Copy)]
struct Node<'a> {
    source: &'a str,
    is_key: bool,
    budget: &'a Cell<usize>,
    depth: usize,
    repeats: Repeats,
}

impl Node<'_> {
    fn spend<E: de::Error>(self, cost: usize) -> Result<(), E> {
        let left = self.budget.get().checked_sub(cost);
        self.budget.set(left.ok_or_else(|| E::custom("aliases expand past the limit of 32 MB"))?);
        Ok(())
    }

    fn child<E: de::Error>(self) -> Result<Self, E> {
        if self.depth == MAX_DEPTH {
            Err(E::custom(too_deep()))
        } else {
            Ok(Self { depth: self.depth + 1, is_key: false, ..self })
        }
    }
}

impl<'de> DeserializeSeed<'de> for Node<'_> {
    type Value = Value;

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<Value, D::Error> {
        self.spend(VALUE_COST)?;
        deserializer.deserialize_any(self)
    }
}

macro_rules! scalars {
    ($($method:ident($value:ident: $type:ty) => $result:expr;)*) => {
        $(fn $method<E>(self, $value: $type) -> Result<Value, E> { Ok($result) })*
    };
}

impl<'de> Visitor<'de> for Node<'_> {
    type Value = Value;

    fn expecting(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str("a value")
    }

    scalars! {
        visit_bool(value: bool) => value.into();
        visit_i64(value: i64) => value.into();
        visit_u64(value: u64) => value.into();
        visit_i128(value: i128) => json::number(value as f64);
        visit_u128(value: u128) => json::number(value as f64);
        visit_f64(value: f64) => json::number(value);
    }

    fn visit_str<E: de::Error>(self, text: &str) -> Result<Value, E> {
        self.spend(text.len()).map(|()| text.into())
    }

    fn visit_borrowed_str<E: de::Error>(self, text: &'de str) -> Result<Value, E> {
        let before = || self.source.get(..text.as_ptr().addr().checked_sub(self.source.as_ptr().addr())?);
        let is_merge = self.is_key && text == "<<" && before().is_some_and(|before| !before.ends_with(['"', '\'']));
        self.visit_str(if is_merge { MERGE } else { text })
    }

    fn visit_unit<E>(self) -> Result<Value, E> {
        Ok(Value::Null)
    }

    fn visit_none<E>(self) -> Result<Value, E> {
        Ok(Value::Null)
    }

    fn visit_enum<A: EnumAccess<'de>>(self, tagged: A) -> Result<Value, A::Error> {
        tagged.variant::<de::IgnoredAny>()?.1.newtype_variant_seed(self)
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut sequence: A) -> Result<Value, A::Error> {
        let (child, mut items) = (self.child()?, Vec::new());
        while let Some(item) = sequence.next_element_seed(child)? {
            items.push(item);
        }
        Ok(items.into())
    }

    fn visit_map<A: MapAccess<'de>>(self, mut mapping: A) -> Result<Value, A::Error> {
        let (child, mut entries, mut merged) = (self.child()?, BTreeMap::new(), Vec::new());
        while let Some((key, value)) = mapping.next_entry_seed(Node { is_key: true, ..child }, child)? {
            let key = if let Value::String(key) = key { key } else { key.to_string() };
            match (key.as_str(), value) {
                (MERGE, Value::Array(sources)) => merged.extend(sources),
                (MERGE, source) => merged.push(source),
                // How serde_json hands over a number when a user's crate turns on `arbitrary_precision`.
                ("$serde_json::private::Number", Value::String(digits)) => {
                    return json::parse_number(&digits).ok_or_else(|| de::Error::custom("number out of range"));
                }
                _ if self.repeats == Repeats::Refused && entries.contains_key(&key) => {
                    return Err(de::Error::custom(format!("the key `{key}` is written twice")));
                }
                (_, value) => drop(entries.insert(key, value)),
            }
        }
        for (key, value) in merged.iter().flat_map(json::entries) {
            entries.entry(key.clone()).or_insert_with(|| value.clone());
        }
        Ok(Value::Object(entries.into_iter().collect()))
    }
}
