//! Each operation's one valid request, as far as its own schemas decide it.

use resttsllm_core::graph::{Effect, envelope, is_password};
use resttsllm_core::json::Pointer;
use resttsllm_core::schema::{Shape, Type};
use resttsllm_core::spec::{Location, Operation};
use resttsllm_core::suite::Suite;
use resttsllm_core::tsl::{BODY, Request};
use resttsllm_core::wire::media;
use resttsllm_core::{label, words};
use serde_json::Value;

use super::values::{self, Want};

pub type Planned = Result<Request, String>;

/// The smallest request that the schemas allow, before anything is taken from other operations.
pub fn standalone(suite: &Suite, operation: &Operation) -> Planned {
    let (schemas, mut request) = (&suite.spec.schemas, Request::default());
    let is_declared = |name: &str| suite.config.values.contains_key(name);
    for parameter in operation.parameters.iter().filter(|it| it.required || is_declared(&it.name)) {
        let shape = schemas.shape(&parameter.schema);
        let value = if parameter.location == Location::Path {
            path_value(operation, &parameter.name, &shape)
        } else {
            filled(&shape, &parameter.name)
        };
        request.set(
            &parameter.pointer(),
            value.ok_or_else(|| format!("no value was found for the parameter `{}`", parameter.name))?,
        );
    }
    if let Some(body) = &operation.body {
        let described = &body.content[0];
        let shape = schemas.shape(&described.schema);
        let value = match shape.clone().settled().kind() {
            None if media::is_structured(&described.name) => Some(
                values::examples::stated(&shape, Want::default()).into_iter().next().unwrap_or(serde_json::json!({})),
            ),
            None | Some(Type::String) if !media::is_structured(&described.name) => {
                values::plausible(&shape, Want::named(&described.name))
            }
            _ => values::plausible(&shape, Want::default()),
        };
        request.request_body = Some(
            value
                .or(shape.accepts(&Value::Null).then_some(Value::Null))
                .ok_or("no value was found that satisfies the schema of its body")?,
        );
        add_expected_fields(suite, operation, &shape, &mut request);
    }
    match label::violations(&suite.spec, operation, &request)?.first() {
        Some(broken) => Err(format!("no valid value was found for {}: {}", broken.pointer, broken.message)),
        None => Ok(request),
    }
}

/// A parameter's value that survives the wire, on which an empty object is nothing.
pub fn filled(shape: &Shape<'_>, name: &str) -> Option<Value> {
    let mut value = values::plausible(shape, Want::named(name))?;
    if value.as_object().is_some_and(|fields| fields.is_empty()) {
        let settled = shape.clone().settled();
        let (key, field) =
            settled.properties().into_iter().next().unwrap_or(("key", settled.inner("additionalProperties")));
        value[key] = values::plausible(&field, Want::named(key))?;
    }
    Some(value)
}

fn path_value(operation: &Operation, name: &str, shape: &Shape<'_>) -> Option<Value> {
    // To read, an example may name something that exists. To make, the key must be new.
    let stays_on_route = |value: &Value| !matches!(value.as_str(), Some("" | "." | ".."));
    let stated = values::examples::stated(shape, Want::default())
        .into_iter()
        .find(|it| values::fits(shape, it) && stays_on_route(it) && !it.to_string().contains('/'));
    let chooses_key = operation.conduct.removal.is_some() || operation.method == "PUT";
    let unique = || {
        Some(Value::from("${unique(12)}"))
            .filter(|it| chooses_key && shape.text("format").is_empty() && values::fits(shape, it))
    };
    let others = || (1..4).filter_map(|variant| values::plausible(shape, Want::named(name).variant(variant)));
    let unstated = || Some(Value::from("${unique(12)}")).filter(|it| values::fits(shape, it));
    let made = || filled(shape, name).into_iter().chain(others()).find(stays_on_route).or_else(unstated);
    unique().or(stated).or_else(made)
}

/// Specs often mark nothing as required, yet a new thing needs its name and a log-in its password.
fn add_expected_fields(suite: &Suite, operation: &Operation, body: &Shape<'_>, request: &mut Request) {
    let (keys, thing) = envelope::payload(body.clone());
    let (place, required) = (Pointer::from(BODY).join_all(&keys), thing.required());
    let conduct = &operation.conduct;
    let is_account =
        conduct.effect == Effect::LogIn || suite.spec.service.accounts.sign_up.as_ref() == Some(&operation.id);
    let is_new = conduct.effect == Effect::Create || (operation.method == "PUT" && operation.path.ends_with('}'));
    let writable: Vec<_> = thing.properties().into_iter().filter(|(_, field)| !field.is("readOnly")).collect();
    // An update that changes nothing is often refused.
    let is_update =
        matches!(&*operation.method, "PUT" | "PATCH") && request.request_body == Some(serde_json::json!({}));
    let is_harmless = |(name, field): &&(&str, Shape<'_>)| {
        *name != "name" && values::text::is_free(name, field) && field.kind() == Some(Type::String)
    };
    let first_change = writable.iter().find(is_harmless).map(|(name, _)| *name);
    if is_update && writable.is_empty() && !keys.is_empty() {
        request.set(&place, values::plausible(&thing, Want::default()).unwrap_or_default());
    }
    for (name, field) in writable {
        let (pointer, is_text) = (place.join(name), field.kind() == Some(Type::String));
        let is_expected = suite.config.values.contains_key(name)
            || conduct
                .link(&pointer)
                .is_some_and(|link| link.is_subject && link.sources.iter().any(|source| source.owns))
            || (is_account
                && required.is_empty()
                && (is_password(name) || words::is_among(&words::squash(name), "username email login")))
            || (is_new && is_text && (name == "name" || is_password(name) && conduct.noun == "user"))
            || (is_new
                && is_text
                && required.is_empty()
                && conduct.link(&pointer).is_none()
                && words::is_among(name, "title content body text"))
            || (is_text && name != "id" && conduct.keys.contains(&pointer))
            || (is_update && Some(name) == first_change);
        if is_expected
            && request.get(&pointer).is_none()
            && let Some(value) = values::plausible(&field, Want::named(name))
        {
            let mut fuller = request.clone();
            if fuller.get(&place).is_none() {
                fuller.set(&place, values::plausible(&thing, Want::default()).unwrap_or_default());
            }
            fuller.set(&pointer, value);
            if label::violations(&suite.spec, operation, &fuller).is_ok_and(|broken| broken.is_empty()) {
                *request = fuller;
            }
        }
    }
}
