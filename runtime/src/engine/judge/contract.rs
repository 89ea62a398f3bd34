//! Holds a reply against what the spec documents for its status.

use resttsllm_core::json::{self, Pointer};
use resttsllm_core::schema::{Direction, Shape, Type};
use resttsllm_core::spec::{Operation, Response, Spec};
use resttsllm_core::wire::{media, parameter};
use resttsllm_core::words;
use serde_json::Value;

use crate::engine::{Exchange, Reply};

/// Causes, with their messages.
#[derive(Default)]
pub struct Breaches {
    pub faults: Vec<(String, String)>,
    pub gaps: Vec<String>,
}

pub fn check(spec: &Spec, operation: &Operation, exchange: &Exchange) -> Breaches {
    let Exchange { request, reply, .. } = exchange;
    let (status, mut found) = (reply.status, Breaches::default());
    let Some(response) = operation.response(status) else {
        found.gaps.push(format!("the status {status} is not documented"));
        return found;
    };
    // `default` beside a documented success describes errors, and says nothing of another success.
    let has_own_entry = operation.documents(status) || operation.responses.contains_key("2XX");
    if reply.is_success() && !has_own_entry && operation.statuses().any(|documented| documented / 100 == 2) {
        found.gaps.push(format!("the status {status} is not documented"));
        return found;
    }
    check_headers(spec, response, reply, &mut found);
    if reply.body.is_empty() {
        let promises_body = response
            .json_schema()
            .is_some_and(|schema| spec.schemas.shape(schema).kind().is_some_and(|kind| !kind.is_scalar()));
        if promises_body && status == 200 && operation.method == "GET" {
            found
                .faults
                .push(("its 200 has no body".into(), "the spec promises a body, and the reply has none".into()));
        }
        return found;
    }
    let actual = reply.header("content-type").map_or_else(|| "no media type".into(), media::essence);
    match media::best_match(&response.content, &actual) {
        None if response.content.is_empty() => {}
        None => found.gaps.push(format!("{actual} is not documented for {status}")),
        Some(described)
            if media::is_json(&actual) && !reply.is_cut && !spec.schemas.shape(&described.schema).is_binary() =>
        {
            match reply.json() {
                Some(body) => {
                    let is_selection =
                        request.query_parameters.keys().any(|name| words::mention(name, "fields select"));
                    check_body(spec, &described.schema, body, status, is_selection, &mut found);
                }
                None => found.faults.push((
                    format!("its {status} is not JSON"),
                    format!("the body is labelled {actual}, but is not valid JSON"),
                )),
            }
        }
        Some(_) => {}
    }
    found
}

fn check_headers(spec: &Spec, response: &Response, reply: &Reply, found: &mut Breaches) {
    for header in response
        .headers
        .iter()
        .filter(|header| !words::is_among(&header.name.to_lowercase(), "content-type set-cookie"))
    {
        let (name, status) = (&header.name, reply.status);
        let problem = match reply.header(name) {
            None => header.required.then(|| "is required and missing".to_owned()),
            Some(text) => {
                let shape = spec.schemas.shape(&header.schema);
                let broken = spec.schemas.violations(
                    &header.schema,
                    &parameter::decode(header, &shape, text),
                    Direction::Response,
                );
                // HTTP dates are commonly described as `date-time`.
                broken
                    .unwrap_or_default()
                    .into_iter()
                    .find(|it| it.rule != "format")
                    .map(|it| format!("is `{text}`: {}", it.message))
            }
        };
        found.faults.extend(
            problem.map(|problem| {
                (format!("its {status} breaks the header {name}"), format!("the header {name} {problem}"))
            }),
        );
    }
}

/// A selection has only the fields that the request asked for, whichever the schema requires.
fn check_body(spec: &Spec, schema: &Value, body: &Value, status: u16, is_selection: bool, found: &mut Breaches) {
    let shape = spec.schemas.shape(schema);
    let mut add = |pointer: &Pointer, rule: &str, message: String| {
        let cause = format!("its {status} breaks `{rule}` at {}", general(&shape, pointer));
        if found.faults.iter().all(|(known, _)| *known != cause) {
            found.faults.push((cause, message));
        }
    };
    let violations = spec.schemas.violations(schema, body, Direction::Response).unwrap_or_default();
    for broken in violations.into_iter().filter(|it| !is_selection || it.rule != "required") {
        let actual = body.pointer(&broken.pointer).map(|value| format!("; it is {}", json::canonical(value)));
        let place = if broken.pointer.is_empty() { "the body" } else { &broken.pointer };
        add(
            &broken.pointer,
            &broken.rule,
            format!(
                "the {status} response breaks its schema at {place}: {}{}",
                broken.message,
                actual.unwrap_or_default()
            ),
        );
    }
    each_write_only(&shape, body, &Pointer::default(), 0, &mut |pointer| {
        add(pointer, "writeOnly", format!("the {status} response holds {pointer}, which is writeOnly"));
    });
}

fn each_write_only(shape: &Shape<'_>, value: &Value, at: &Pointer, depth: usize, found: &mut dyn FnMut(&Pointer)) {
    match value {
        _ if depth > 3 => {}
        Value::Array(items) => {
            items.iter().take(1).for_each(|item| each_write_only(&shape.item(0), item, &at.join(0), depth + 1, found))
        }
        Value::Object(fields) => {
            for (name, value) in fields.iter().filter(|(_, value)| !value.is_null() && *value != "") {
                match shape.property(name) {
                    Some(field) if field.is("writeOnly") => found(&at.join(name)),
                    Some(field) if !Type::of(value).is_scalar() => {
                        each_write_only(&field, value, &at.join(name), depth + 1, found)
                    }
                    _ => {}
                }
            }
        }
        _ => {}
    }
}

/// A pointer with `*` for list positions and map keys, which differ from run to run.
fn general(shape: &Shape<'_>, pointer: &Pointer) -> String {
    let (mut place, mut shape) = (String::new(), Some(shape.clone()));
    for key in pointer.keys() {
        let inner = shape.as_ref().and_then(|shape| shape.at(&[&key]));
        let of_map = shape
            .filter(|_| inner.is_none())
            .map(|shape| shape.inner("additionalProperties"))
            .filter(|it| it.kind().is_some());
        place += &format!("/{}", if key.parse::<usize>().is_ok() || of_map.is_some() { "*" } else { &key });
        shape = inner.or(of_map);
    }
    if place.is_empty() { "the top".into() } else { place }
}
