//! Validates values, reading `readOnly`, `writeOnly` and formats as OpenAPI does.

use std::collections::HashMap;
use std::sync::{Arc, LazyLock, Mutex, PoisonError};

use jsonschema::error::ValidationErrorKind as Kind;
use jsonschema::{Draft, ValidationError, Validator};
use serde_json::{Map, Value, json};

use super::shape::format_range;
use super::{HOLD_NAMED, HOLD_ONE, Schemas};
use crate::json::{self, Pointer, items};
use crate::words;

/// Formats with a grammar. Responses are held only to those on which all tools agree.
pub const REQUEST_FORMATS: &str = "date date-time time duration email hostname ipv4 ipv6 uri uuid";
const RESPONSE_FORMATS: &str = "date date-time uuid";

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Direction {
    Request,
    Response,
}

/// One broken rule.
#[derive(Clone, Debug, PartialEq)]
pub struct Violation {
    /// The offending value, or the place of the missing one.
    pub pointer: Pointer,
    /// The keyword, such as `maxLength`.
    pub rule: String,
    pub message: String,
}

type Compiled = Result<Arc<Validator>, String>;

#[derive(Debug, Default)]
pub(super) struct Validators(Mutex<HashMap<(Direction, String), Compiled>>);

impl Validators {
    fn get(&self, direction: Direction, key: String, schema: impl FnOnce() -> Value) -> Compiled {
        let (key, lock) = ((direction, key), || self.0.lock().unwrap_or_else(PoisonError::into_inner));
        if let Some(known) = lock().get(&key) {
            return known.clone();
        }
        let options = jsonschema::options().with_draft(Draft::Draft202012).should_validate_formats(true);
        let compiled =
            options.build(&schema()).map(Arc::new).map_err(|error| format!("a schema is not usable: {error}"));
        lock().insert(key, compiled.clone());
        compiled
    }
}

fn pattern_validator(pattern: &str) -> Option<Arc<Validator>> {
    static PATTERNS: LazyLock<Validators> = LazyLock::new(Validators::default);
    PATTERNS.get(Direction::Request, pattern.into(), || json!({"pattern": pattern})).ok()
}

/// Whether a text matches an ECMA-262 pattern, or `None` if the pattern is not one.
pub fn fits_pattern(pattern: &str, text: &str) -> Option<bool> {
    pattern_validator(pattern).map(|validator| validator.is_valid(&text.into()))
}

impl Schemas {
    /// Every rule of `schema` that `value` breaks.
    pub fn violations(&self, schema: &Value, value: &Value, direction: Direction) -> Result<Vec<Violation>, String> {
        let validator = self.validators.get(direction, rules_of(schema), || {
            let reached = self.reached([schema]).into_iter();
            let named =
                reached.filter_map(|name| Some((name.to_owned(), self.directed(self.table.get(name)?, direction))));
            json!({"allOf": [self.directed(schema, direction)], "$defs": named.collect::<Map<_, _>>()})
        })?;
        if validator.is_valid(value) {
            return Ok(Vec::new());
        }
        let mut found: Vec<_> = validator.iter_errors(value).flat_map(|error| leaves(&error)).collect();
        found.sort_by(|left, right| (&left.pointer, &left.rule).cmp(&(&right.pointer, &right.rule)));
        found.dedup_by(|left, right| left.pointer == right.pointer && left.rule == right.rule);
        Ok(found)
    }

    /// As [`Self::violations`], for a schema written in TSL, which may name the spec's schemas as the spec does.
    pub fn inline_violations(
        &self,
        schema: &Value,
        value: &Value,
        direction: Direction,
    ) -> Result<Vec<Violation>, String> {
        let local = |text: &str| {
            ["#/components/schemas/", "#/definitions/"]
                .iter()
                .fold(text.to_owned(), |text, at| text.replace(at, super::REFERENCE_PREFIX))
        };
        self.violations(&json::map_strings::<String>(schema, &mut |text| Ok(local(text).into()))?, value, direction)
    }

    fn directed(&self, schema: &Value, direction: Direction) -> Value {
        self.directed_within(schema, direction, &[])
    }

    /// `outer` holds the schemas that include this one by `allOf`, any of which can mark a property `readOnly`.
    fn directed_within(&self, schema: &Value, direction: Direction, outer: &[&Value]) -> Value {
        let Value::Object(source) = schema else { return schema.clone() };
        let (is_request, around) = (direction == Direction::Request, [outer, &[schema]].concat());
        let mut out = Map::new();
        for (key, value) in source {
            let directed = match key.as_str() {
                key if words::is_among(key, HOLD_NAMED) => json::entries(value)
                    .into_iter()
                    .map(|(name, inner)| (name.clone(), self.directed(inner, direction)))
                    .collect(),
                "allOf" | "anyOf" | "oneOf" => {
                    items(value).iter().map(|inner| self.directed_within(inner, direction, &around)).collect()
                }
                "prefixItems" => items(value).iter().map(|inner| self.directed(inner, direction)).collect(),
                key if words::is_among(key, HOLD_ONE) => self.directed(value, direction),
                "required" => {
                    let (shape, flag) = (self.shape(around[0]), if is_request { "readOnly" } else { "writeOnly" });
                    let own = self.shape(schema);
                    let is_exempt =
                        |name: &str| [&shape, &own].iter().any(|it| it.property(name).is_some_and(|it| it.is(flag)));
                    items(value).iter().filter(|name| !name.as_str().is_some_and(is_exempt)).cloned().collect()
                }
                "pattern" if value.as_str().and_then(pattern_validator).is_none() => continue,
                "format"
                    if !words::is_among(
                        &json::text(value),
                        if is_request { REQUEST_FORMATS } else { RESPONSE_FORMATS },
                    ) =>
                {
                    continue;
                }
                key if is_annotation(key) => continue,
                _ => value.clone(),
            };
            out.insert(key.clone(), directed);
        }
        if let Some((low, high)) = schema["format"].as_str().and_then(format_range) {
            out.entry("minimum").or_insert_with(|| json::integer(low).into());
            out.entry("maximum").or_insert_with(|| json::integer(high).into());
        }
        // A response that fits two branches is still of a documented kind.
        if !is_request
            && !out.contains_key("anyOf")
            && let Some(branches) = out.remove("oneOf")
        {
            out.insert("anyOf".into(), branches);
        }
        out.into()
    }
}

fn is_annotation(keyword: &str) -> bool {
    matches!(keyword, "description" | "title" | "examples" | "default" | "xml" | "contentMediaType" | "contentEncoding")
}

/// A key that schemas with the same rules share.
fn rules_of(schema: &Value) -> String {
    let Value::Object(map) = schema else { return schema.to_string() };
    map.iter().filter(|(key, _)| !is_annotation(key)).map(|(key, value)| format!("{key}{value}")).collect()
}

/// The rules behind an error. For a union these are the rules of the branch that the value comes closest to.
fn leaves(error: &ValidationError<'_>) -> Vec<Violation> {
    let at = Pointer::from(error.instance_path().as_str());
    let violation = |pointer, message| vec![Violation { pointer, rule: error.kind().keyword().into(), message }];
    match error.kind() {
        Kind::AnyOf { context } | Kind::OneOfNotValid { context } => {
            let branches = context.iter().map(|errors| errors.iter().flat_map(leaves).collect::<Vec<_>>());
            let distance = |broken: &Vec<Violation>| {
                let is_other_type = broken.iter().any(|it| it.rule == "type" && it.pointer == at);
                let is_other_tag = broken.iter().any(|it| it.pointer != at && matches!(&*it.rule, "const" | "enum"));
                (is_other_type, is_other_tag, broken.len())
            };
            let closest = branches.filter(|broken| !broken.is_empty()).min_by_key(distance);
            closest.unwrap_or_else(|| violation(at.clone(), "fits no branch".into()))
        }
        Kind::Required { property } => violation(at.join(json::text(property)), "is required and missing".into()),
        Kind::AdditionalProperties { unexpected } | Kind::UnevaluatedProperties { unexpected } => {
            unexpected.iter().flat_map(|name| violation(at.join(name), "is not an allowed property".into())).collect()
        }
        _ => violation(at, words::excerpt(&error.masked_with("the value").to_string(), 200)),
    }
}
