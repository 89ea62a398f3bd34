//! Turns the schemas of every OpenAPI version into JSON Schema 2020-12 that refers to one table by name.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use serde_json::{Map, Value, json};

use super::references::{Address, Files};
use crate::json::{self, entries, items};
use crate::schema::{HOLD_NAMED, HOLD_ONE, REFERENCE_PREFIX, referenced_name};
use crate::words;

pub struct Importer {
    pub files: Files,
    root: PathBuf,
    /// Whether keywords beside `$ref` apply, as they do from OpenAPI 3.1.
    siblings_apply: bool,
    names: BTreeMap<Address, String>,
    taken: BTreeSet<String>,
    pending: Vec<Address>,
    pub table: BTreeMap<String, Value>,
    /// References that could not be followed, by the name that stands in for them.
    pub broken: BTreeMap<String, String>,
}

impl Importer {
    pub fn new(files: Files, root: &Path, siblings_apply: bool) -> Self {
        let (names, taken, pending, table, broken) = Default::default();
        Self { files, root: root.to_owned(), siblings_apply, names, taken, pending, table, broken }
    }

    /// Converts a schema, and every schema that it reaches.
    pub fn import(&mut self, schema: &Value, file: &Path) -> Value {
        let converted = self.convert(schema, file);
        while let Some(address) = self.pending.pop() {
            let Ok(document) = self.files.open(&address.file) else { continue };
            let target = self.convert(document.pointer(&address.pointer).unwrap_or(&Value::Null), &address.file);
            self.table.insert(self.names[&address].clone(), target);
        }
        converted
    }

    fn reference(&mut self, reference: &str, file: &Path) -> Value {
        let name = match self.files.locate(reference, file) {
            Ok((address, _)) => self.name(address),
            Err(reason) => {
                let name = format!("broken-{}", words::identifier(reference));
                self.table.insert(name.clone(), Value::Bool(true));
                self.broken.insert(name.clone(), reason);
                name
            }
        };
        format!("{REFERENCE_PREFIX}{name}").into()
    }

    fn name(&mut self, address: Address) -> String {
        if let Some(name) = self.names.get(&address) {
            return name.clone();
        }
        let stem = address.file.file_stem().unwrap_or_default().to_string_lossy();
        let local =
            ["/components/schemas/", "/definitions/", "/"].iter().find_map(|at| address.pointer.strip_prefix(at));
        let name = match local {
            Some(local) if address.file == self.root => local.to_owned(),
            Some(local) => format!("{stem}.{local}"),
            None => stem.into_owned(),
        };
        let name = name.replace(|letter: char| !letter.is_ascii_alphanumeric() && !"._-".contains(letter), "_");
        let name = words::unused(&name, |candidate| self.taken.contains(candidate));
        self.taken.insert(name.clone());
        self.names.insert(address.clone(), name.clone());
        self.pending.push(address);
        name
    }

    /// Keeps the keywords that are known and well formed. Anything else asserts nothing.
    fn convert(&mut self, schema: &Value, file: &Path) -> Value {
        let Value::Object(source) = schema else { return Value::Bool(*schema != Value::Bool(false)) };
        let only_reference = schema["$ref"].is_string() && !self.siblings_apply;
        let mut out = Map::new();
        for (key, value) in source {
            let converted = match (key.as_str(), value) {
                ("$ref", Value::String(reference)) => self.reference(reference, file),
                ("description" | "title", Value::String(text)) => text.trim().into(),
                _ if only_reference => continue,
                (_, Value::Object(_)) if words::is_among(key, HOLD_NAMED) => {
                    entries(value).into_iter().map(|(name, inner)| (name.clone(), self.convert(inner, file))).collect()
                }
                ("allOf" | "anyOf" | "oneOf" | "prefixItems" | "items", Value::Array(list)) if !list.is_empty() => {
                    let list = list.iter().map(|inner| self.convert(inner, file)).collect();
                    out.insert(if key == "items" { "prefixItems" } else { key }.into(), list);
                    continue;
                }
                (_, Value::Object(_) | Value::Bool(_)) if words::is_among(key, HOLD_ONE) => self.convert(value, file),
                _ => match plain_keyword(key, value) {
                    Some(value) => value,
                    None => continue,
                },
            };
            out.insert(key.clone(), converted);
        }
        if !only_reference {
            modernise(schema, &mut out);
            self.pin_discriminator(schema, &mut out, file);
        }
        if schema["nullable"] == true || schema["x-nullable"] == true { nullable(out) } else { out.into() }
    }

    /// Makes each branch of a discriminated union require its own tag.
    fn pin_discriminator(&mut self, schema: &Value, out: &mut Map<String, Value>, file: &Path) {
        let Some(property) = schema["discriminator"]["propertyName"].as_str() else { return };
        let Some(key) = ["oneOf", "anyOf"].into_iter().find(|key| out.contains_key(*key)) else { return };
        let mapping = entries(&schema["discriminator"]["mapping"]);
        for branch in out[key].as_array_mut().into_iter().flatten() {
            let Some(name) = referenced_name(branch).map(str::to_owned) else { continue };
            let mut leads_here = |target: &str| {
                target == name
                    || self.files.locate(target, file).is_ok_and(|(address, _)| self.names.get(&address) == Some(&name))
            };
            let mapped = mapping.iter().filter(|(_, target)| target.as_str().is_some_and(&mut leads_here));
            let tags: Vec<_> = mapped.map(|(tag, _)| tag.as_str()).collect();
            let tag = if tags.is_empty() {
                // The implicit tag is the schema's name, unless the branch lists its own.
                json!({"examples": [name.rsplit('.').next()]})
            } else {
                json!({"enum": tags})
            };
            branch["properties"][property] = tag;
            branch["required"] = json!([property]);
        }
        // The tag chooses the branch, so it does not matter that a value also fits another.
        if mapping.is_empty()
            && !out.contains_key("anyOf")
            && let Some(branches) = out.remove("oneOf")
        {
            out.insert("anyOf".into(), branches);
        }
    }
}

fn plain_keyword(key: &str, value: &Value) -> Option<Value> {
    // Some generators quote their limits.
    let is_limit = ["min", "max", "exclusive", "multiple"].iter().any(|start| key.starts_with(start));
    let unquoted = value.as_str().filter(|_| is_limit).and_then(json::parse_number);
    let value = unquoted.as_ref().unwrap_or(value);
    let is_sound = match key {
        "type" => return types(value),
        "required" => {
            let names: BTreeSet<_> = value.as_array()?.iter().map(json::text).collect();
            return Some(names.into_iter().collect());
        }
        "enum" => !items(value).is_empty(),
        "const" | "default" => true,
        "examples" => value.is_array(),
        "format" | "pattern" | "contentMediaType" | "contentEncoding" => value.is_string(),
        "minimum" | "maximum" | "exclusiveMinimum" | "exclusiveMaximum" => value.is_number(),
        "multipleOf" => value.as_f64().is_some_and(|step| step > 0.0),
        "minLength" | "maxLength" | "minItems" | "maxItems" | "minProperties" | "maxProperties" | "minContains"
        | "maxContains" => value.is_u64(),
        "uniqueItems" | "readOnly" | "writeOnly" | "deprecated" => *value == true,
        "dependentRequired" => value.is_object() && entries(value).iter().all(|(_, names)| names.is_array()),
        "xml" => value["name"].is_string(),
        _ => false,
    };
    is_sound.then(|| value.clone())
}

fn types(value: &Value) -> Option<Value> {
    let named = json::one_or_more(value).iter().map(|name| json::text(name).replace("file", "string"));
    let known: BTreeSet<_> = named.collect();
    let all_known = known.iter().all(|name| words::is_among(name, "string integer number boolean array object null"));
    (all_known && !known.is_empty()).then(|| known.into_iter().collect())
}

/// Rewrites the forms of OpenAPI 2.0 and 3.0.
fn modernise(source: &Value, out: &mut Map<String, Value>) {
    for (flag, bound) in [("exclusiveMinimum", "minimum"), ("exclusiveMaximum", "maximum")] {
        if source[flag] == true
            && let Some(limit) = out.remove(bound)
        {
            out.insert(flag.into(), limit);
        }
    }
    if source["type"] == "file" {
        out.insert("format".into(), "binary".into());
    }
    if let Some(example) = source.get("example").or_else(|| source.get("x-example")) {
        out.entry("examples").or_insert_with(|| json!([example]));
    }
    // `type: string` over unquoted numbers or booleans: the author meant their text.
    if source["type"] == "string"
        && let Some(Value::Array(choices)) = out.get_mut("enum")
    {
        choices.iter_mut().filter(|choice| !choice.is_null()).for_each(|choice| *choice = json::text(choice).into());
    }
    // Swagger tools put the choices of a list on the list.
    if source["type"] == "array"
        && source["enum"].get(0).is_some_and(|choice| !choice.is_array())
        && let Some(choices) = out.remove("enum")
        && let Some(Value::Object(item)) = out.get_mut("items")
    {
        item.entry("enum").or_insert(choices);
    }
}

fn nullable(mut schema: Map<String, Value>) -> Value {
    if ["$ref", "allOf", "anyOf", "oneOf", "const"].iter().any(|key| schema.contains_key(*key)) {
        return json!({"anyOf": [schema, {"type": ["null"]}]});
    }
    for (key, null) in [("type", Value::from("null")), ("enum", Value::Null)] {
        if let Some(Value::Array(list)) = schema.get_mut(key)
            && !list.contains(&null)
        {
            list.push(null);
        }
    }
    schema.into()
}
