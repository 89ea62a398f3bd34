//! Derives whether a request is valid: encode it, decode it as a server would, and validate that.

use serde_json::Value;

use crate::json::Pointer;
use crate::random::Random;
use crate::schema::{Direction, Violation};
use crate::spec::{Location, Operation, Parameter, Spec};
use crate::tsl::template::{self, Expression};
use crate::tsl::{BODY, Request};
use crate::wire::{body, media, parameter};

/// A fixed moment in 2030, so that a plan does not depend on the day.
const SAMPLE_TIME: i64 = 1_900_000_000;

/// One value that a template can take. A capture stands for an id.
pub fn sample(value: &Value, seed: u64) -> Result<Value, String> {
    let mut random = Random::seeded(seed);
    template::render(value, &mut |expression| match expression {
        Expression::Computed(computed) => computed.value(&mut random, SAMPLE_TIME),
        Expression::Capture { .. } => Ok(Value::from("1")),
    })
}

/// The rules of the spec that a request breaks. Captured values are taken to be right.
pub fn violations(spec: &Spec, operation: &Operation, request: &Request) -> Result<Vec<Violation>, String> {
    let mut found = Vec::new();
    for parameter in &operation.parameters {
        let fields = request.fields(parameter.location);
        let header =
            || fields.iter().find(|(name, _)| name.eq_ignore_ascii_case(&parameter.name)).map(|(_, value)| value);
        let value = fields.get(&parameter.name).or_else(|| header().filter(|_| parameter.location == Location::Header));
        if value.is_some() || parameter.required {
            found.extend(parameter_violations(spec, parameter, value)?);
        }
    }
    found.extend(body_violations(spec, operation, request)?);
    found.retain(|broken| {
        !request.get(&broken.pointer).is_some_and(|value| value.is_string() && !template::references(value).is_empty())
    });
    Ok(found)
}

fn violation(pointer: Pointer, rule: &str, message: &str) -> Vec<Violation> {
    vec![Violation { pointer, rule: rule.into(), message: message.into() }]
}

fn under(place: &Pointer, found: Vec<Violation>) -> Vec<Violation> {
    found
        .into_iter()
        .map(|broken| Violation { pointer: (&format!("{place}{}", broken.pointer)).into(), ..broken })
        .collect()
}

fn parameter_violations(spec: &Spec, parameter: &Parameter, value: Option<&Value>) -> Result<Vec<Violation>, String> {
    let value = value.map(|value| sample(value, 1)).transpose()?;
    let Some(encoded) = value.and_then(|value| parameter::encode(parameter, &value)) else {
        return Ok(if parameter.required {
            violation(parameter.pointer(), "required", "is required and missing")
        } else {
            Vec::new()
        });
    };
    if parameter.location == Location::Path && matches!(encoded.as_str(), "" | "." | "..") {
        return Err(format!("`{encoded}` as `{}` leads to another route", parameter.name));
    }
    if parameter.location == Location::Header && !encoded.bytes().all(|byte| (b' '..=b'~').contains(&byte)) {
        return Err(format!("the header `{}` can hold only printable ASCII", parameter.name));
    }
    // The text of a union is valid if it is valid read as any of the branches.
    let shape = spec.schemas.shape(&parameter.schema);
    let mut readings: Vec<_> = shape.branches().into_iter().map(|(branch, _)| branch.settled()).collect();
    if readings.is_empty() {
        readings.push(shape);
    }
    let judge = |shape| {
        spec.schemas.violations(&parameter.schema, &parameter::decode(parameter, shape, &encoded), Direction::Request)
    };
    let closest = readings.iter().map(judge).collect::<Result<Vec<_>, _>>()?.into_iter().min_by_key(Vec::len);
    Ok(under(&parameter.pointer(), closest.unwrap_or_default()))
}

fn body_violations(spec: &Spec, operation: &Operation, request: &Request) -> Result<Vec<Violation>, String> {
    let Some(described) = &operation.body else { return Ok(Vec::new()) };
    if request.request_body.is_none() && request.raw_body.is_none() {
        return Ok(if described.required {
            violation(BODY.into(), "required", "is required and missing")
        } else {
            Vec::new()
        });
    }
    let Some(entry) = operation.media(request.content_type.as_deref()) else {
        return Ok(violation(BODY.into(), "mediaType", "has a media type that the operation does not take"));
    };
    let content_type = request.content_type.as_deref().unwrap_or(media::concrete(&entry.name));
    let value = match (&request.raw_body, &request.request_body) {
        (Some(raw), _) if media::is_json(content_type) => match serde_json::from_str(raw) {
            Ok(value) => value,
            Err(_) => return Ok(violation(BODY.into(), "syntax", "is not valid JSON")),
        },
        (None, Some(value)) if media::is_structured(content_type) || !value.is_string() => sample(value, 1)?,
        // Text and files are sent as they are, whatever their schema says of their content.
        _ => return Ok(Vec::new()),
    };
    let received = body::as_received(&value, content_type, &spec.schemas.shape(&entry.schema));
    // A form without fields has no bytes, and so is no body at all.
    if !described.required && media::essence(content_type) == media::FORM && received == serde_json::json!({}) {
        return Ok(Vec::new());
    }
    Ok(under(&BODY.into(), spec.schemas.violations(&entry.schema, &received, Direction::Request)?))
}
