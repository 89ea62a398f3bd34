//! Holds a value against a matcher.

use std::cmp::Ordering;

use resttsllm_core::json::{self, Pointer, items};
use resttsllm_core::schema::{Direction, Schemas, fits_pattern};
use resttsllm_core::tsl::{Expectation, computed, matcher};
use serde_json::Value;

use crate::engine::{Reply, Scope, Session, Stop};

pub struct Mismatch {
    pub pointer: Pointer,
    pub expected: String,
    pub actual: String,
}

impl std::fmt::Display for Mismatch {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(formatter, "{}\n  expected {}\n  got      {}", self.pointer, self.expected, self.actual)
    }
}

impl Session<'_> {
    /// Every place at which a reply's headers and body fail an expectation.
    pub(crate) fn mismatches(
        &mut self,
        scope: &Scope,
        expected: &Expectation,
        reply: &Reply,
    ) -> Result<Vec<Mismatch>, Stop> {
        let mut found = Vec::new();
        let mut check = |matcher: &Value, actual: Option<&Value>, at: Pointer| {
            let matcher = self.render(scope, matcher)?;
            found.extend(mismatches(&matcher, actual, &at, &self.suite.spec.schemas));
            Ok(())
        };
        for (name, matcher) in &expected.headers {
            let read =
                |text: &str| json::parse_number(text).filter(|_| !matcher.is_string()).unwrap_or_else(|| text.into());
            check(matcher, reply.header(name).map(read).as_ref(), Pointer::from("header").join(name))?;
        }
        if let Some(matcher) = &expected.body {
            let text = (reply.json().is_none() && !reply.body.is_empty()).then(|| Value::from(reply.text()));
            check(matcher, reply.json().or(text.as_ref()), "body".into())?;
        }
        Ok(found)
    }
}

/// Every place at which `actual` fails `expected`, whose `${…}` are already replaced.
pub fn mismatches(expected: &Value, actual: Option<&Value>, at: &Pointer, schemas: &Schemas) -> Vec<Mismatch> {
    let verdict = |holds: bool, expected: String| {
        let actual = actual.map_or_else(|| "nothing".into(), json::canonical);
        if holds { Vec::new() } else { vec![Mismatch { pointer: at.clone(), expected, actual }] }
    };
    match (expected, actual) {
        (Value::String(text), _) if let Some(claims) = matcher::phrase(text) => {
            verdict(claims.iter().all(|claim| claim.holds(actual)), format!("a value that {text}"))
        }
        (Value::Object(_), _) => {
            let check = |(key, inner): (&String, &Value)| match (key.as_str(), actual) {
                ("$all", _) => items(inner).iter().flat_map(|each| mismatches(each, actual, at, schemas)).collect(),
                ("$optional", None) => Vec::new(),
                ("$optional", _) => mismatches(inner, actual, at, schemas),
                ("$each", Some(Value::Array(all))) => all
                    .iter()
                    .enumerate()
                    .flat_map(|(index, item)| mismatches(inner, Some(item), &at.join(index), schemas))
                    .take(1)
                    .collect(),
                (operator, _) if matcher::OPERATORS.contains(&operator) => verdict(
                    holds(operator, inner, actual, schemas),
                    format!("{} {}", operator[1..].replace('_', " "), json::canonical(inner)),
                ),
                (name, _) => {
                    let name = name.strip_prefix('$').unwrap_or(name);
                    mismatches(inner, actual.and_then(|actual| json::get(actual, &[name])), &at.join(name), schemas)
                }
            };
            json::entries(expected).into_iter().flat_map(check).collect()
        }
        (Value::Array(each), Some(Value::Array(all))) if each.len() == all.len() => each
            .iter()
            .zip(all)
            .enumerate()
            .flat_map(|(index, (one, item))| mismatches(one, Some(item), &at.join(index), schemas))
            .collect(),
        _ => verdict(actual.is_some_and(|actual| equal(expected, actual)), json::canonical(expected)),
    }
}

fn holds(operator: &str, argument: &Value, actual: Option<&Value>, schemas: &Schemas) -> bool {
    let fits = |expected: &Value, actual: Option<&Value>| {
        mismatches(expected, actual, &Pointer::default(), schemas).is_empty()
    };
    match (operator, actual) {
        ("$not", _) => !fits(argument, actual),
        ("$any", _) => items(argument).iter().any(|one| fits(one, actual)),
        ("$like", None) => is_blank(argument),
        (_, None) => false,
        ("$equals", Some(actual)) => equal(argument, actual),
        ("$like", Some(actual)) => alike(argument, actual),
        ("$contains", Some(Value::String(text))) => text.contains(&json::text(argument)),
        ("$contains", Some(actual)) => items(actual).iter().any(|item| fits(argument, Some(item))),
        ("$somewhere", Some(actual)) => json::canonical(actual).contains(json::canonical(argument).trim_matches('"')),
        ("$length", Some(actual)) => matcher::length(actual).is_some_and(|length| fits(argument, Some(&length.into()))),
        ("$min", Some(actual)) => compare(actual, argument).is_some_and(Ordering::is_ge),
        ("$max", Some(actual)) => compare(actual, argument).is_some_and(Ordering::is_le),
        ("$regex", Some(actual)) => fits_pattern(&json::text(argument), &json::text(actual)) == Some(true),
        ("$schema", Some(actual)) => {
            schemas.inline_violations(argument, actual, Direction::Response).is_ok_and(|broken| broken.is_empty())
        }
        ("$sorted", Some(Value::Array(all))) => {
            let keys: Vec<_> = all
                .iter()
                .filter_map(|item| argument["by"].as_str().map_or(Some(item), |field| item.get(field)))
                .collect();
            let wrong = if argument["order"] == "desc" { Ordering::Less } else { Ordering::Greater };
            keys.windows(2).all(|pair| compare(pair[0], pair[1]) != Some(wrong))
        }
        // Those of the listed items that are there come in this order.
        ("$in_order", Some(Value::Array(all))) => {
            items(argument).iter().filter_map(|one| all.iter().position(|item| fits(one, Some(item)))).is_sorted()
        }
        _ => false,
    }
}

fn equal(expected: &Value, actual: &Value) -> bool {
    match (expected, actual) {
        (Value::Number(_), Value::Number(_)) => compare(expected, actual) == Some(Ordering::Equal),
        (Value::Array(left), Value::Array(right)) => {
            left.len() == right.len() && left.iter().zip(right).all(|(one, other)| equal(one, other))
        }
        (Value::Object(left), Value::Object(right)) => {
            left.len() == right.len()
                && left.iter().all(|(key, one)| right.get(key).is_some_and(|other| equal(one, other)))
        }
        _ => expected == actual,
    }
}

fn compare(left: &Value, right: &Value) -> Option<Ordering> {
    match (left, right) {
        (Value::String(left), Value::String(right)) => Some(
            computed::instant(left)
                .zip(computed::instant(right))
                .map_or_else(|| left.cmp(right), |(left, right)| left.cmp(&right)),
        ),
        _ => match json::as_integer(left).zip(json::as_integer(right)) {
            Some((left, right)) => Some(left.cmp(&right)),
            None => left.as_f64()?.partial_cmp(&right.as_f64()?),
        },
    }
}

/// What servers commonly leave out of a reply.
fn is_blank(value: &Value) -> bool {
    value.is_null() || *value == false || *value == 0 || matcher::length(value) == Some(0)
}

/// Equal but for ordinary normalisation: case, outer space, the spelling of a time or a number, the order of a list,
/// and fields that the server adds.
fn alike(expected: &Value, actual: &Value) -> bool {
    match (expected, actual) {
        (Value::Array(each), Value::Array(all)) => {
            each.len() == all.len() && each.iter().all(|one| all.iter().any(|item| alike(one, item)))
        }
        (Value::Object(fields), Value::Object(all)) => {
            fields.iter().all(|(key, one)| all.get(key).map_or_else(|| is_blank(one), |item| alike(one, item)))
        }
        (Value::Null, other) | (other, Value::Null) => is_blank(other),
        _ => {
            let (left, right) = (json::text(expected), json::text(actual));
            let plain = |text: &str| text.trim().trim_start_matches('#').trim_end_matches('/').to_lowercase();
            let is_fractional = left.contains('.') || right.contains('.');
            let numbers = left.parse::<f64>().ok().zip(right.parse::<f64>().ok()).filter(|_| is_fractional);
            plain(&left) == plain(&right)
                || numbers.is_some_and(|(left, right)| (left - right).abs() <= left.abs() * 1e-6)
                || computed::instant(&left).is_some_and(|instant| Some(instant) == computed::instant(&right))
        }
    }
}
