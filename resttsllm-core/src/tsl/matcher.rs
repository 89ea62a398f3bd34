//! What an expected body or header says about a value.
//!
//! An object names the fields to check, a phrase such as `is string not empty` describes a value, a `$` key applies an
//! operator, and anything else must be equal.

use serde_json::Value;

use crate::json::{self, entries};
use crate::schema::Type;
use crate::words;

pub const OPERATORS: [&str; 16] = [
    "$equals",
    "$like",
    "$not",
    "$any",
    "$all",
    "$contains",
    "$each",
    "$length",
    "$min",
    "$max",
    "$regex",
    "$schema",
    "$optional",
    "$sorted",
    "$in_order",
    "$somewhere",
];

/// One claim of a phrase.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Claim {
    Present,
    Absent,
    Is(Type),
    NotNull,
    Empty,
    NotEmpty,
    Above(f64),
    Below(f64),
    AtLeast(f64),
    AtMost(f64),
}

/// The claims of a text such as `is integer greater than 0`. `None` if it is ordinary text.
pub fn phrase(text: &str) -> Option<Vec<Claim>> {
    let words: Vec<_> = text.strip_prefix("is ")?.split_whitespace().collect();
    let (mut claims, mut rest) = (Vec::new(), words.as_slice());
    while !rest.is_empty() {
        let (claim, used) = match rest {
            ["present", ..] => (Claim::Present, 1),
            ["absent", ..] => (Claim::Absent, 1),
            ["empty", ..] => (Claim::Empty, 1),
            ["not", "empty", ..] => (Claim::NotEmpty, 2),
            ["not", "null", ..] => (Claim::NotNull, 2),
            ["greater", "than", limit, ..] => (Claim::Above(limit.parse().ok()?), 3),
            ["less", "than", limit, ..] => (Claim::Below(limit.parse().ok()?), 3),
            ["at", "least", limit, ..] => (Claim::AtLeast(limit.parse().ok()?), 3),
            ["at", "most", limit, ..] => (Claim::AtMost(limit.parse().ok()?), 3),
            _ => (Claim::Is(Type::ALL.into_iter().find(|kind| kind.name() == rest[0])?), 1),
        };
        claims.push(claim);
        rest = &rest[used..];
    }
    (!claims.is_empty()).then_some(claims)
}

impl Claim {
    pub fn holds(self, actual: Option<&Value>) -> bool {
        let Some(actual) = actual else { return self == Self::Absent };
        let number = actual.as_f64();
        match self {
            Self::Present => true,
            Self::Absent => false,
            Self::Is(kind) => Type::of(actual) == kind || (kind == Type::Number && actual.is_number()),
            Self::NotNull => !actual.is_null(),
            Self::Empty => length(actual) == Some(0),
            Self::NotEmpty => length(actual).map_or(!actual.is_null(), |length| length > 0),
            Self::Above(limit) => number.is_some_and(|number| number > limit),
            Self::Below(limit) => number.is_some_and(|number| number < limit),
            Self::AtLeast(limit) => number.is_some_and(|number| number >= limit),
            Self::AtMost(limit) => number.is_some_and(|number| number <= limit),
        }
    }
}

pub fn length(value: &Value) -> Option<usize> {
    match value {
        Value::String(text) => Some(text.chars().count()),
        Value::Array(items) => Some(items.len()),
        Value::Object(map) => Some(map.len()),
        _ => None,
    }
}

/// Refuses a misspelt operator, which would otherwise be looked for as a field.
pub fn check(expected: &Value) -> Result<(), String> {
    json::items(expected).iter().try_for_each(check)?;
    entries(expected).into_iter().try_for_each(|(key, inner)| match key.as_str() {
        "$equals" | "$like" | "$schema" => Ok(()),
        key if key.starts_with('$') && !key.starts_with("$$") && !OPERATORS.contains(&key) => Err(format!(
            "`{key}` is not a matcher (a field of that name is written `${key}`){}",
            words::suggestion(key, OPERATORS)
        )),
        _ => check(inner),
    })
}

/// A matcher that only this value satisfies, whatever it looks like.
pub fn exactly(value: &Value) -> Value {
    let escaped = super::template::literal(value);
    let is_plain = Type::of(value).is_scalar() && value.as_str().and_then(phrase).is_none();
    if is_plain { escaped } else { serde_json::json!({"$equals": escaped}) }
}
