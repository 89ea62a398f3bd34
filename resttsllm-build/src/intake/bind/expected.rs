//! What a spelled-out case expects of the body, with its made-up ids and names bound as the request's were.

use resttsllm_core::graph::{Effect, envelope};
use resttsllm_core::schema::{Shape, Type};
use resttsllm_core::tsl::template::{self, capture, sent_field};
use resttsllm_core::tsl::{BODY, user};
use resttsllm_core::{json, words};
use serde_json::{Map, Value, json};

use super::{Binding, prose};
use crate::intake::read::{phrases, placeholder};

/// A matcher with every phrase in TSL's own words.
pub fn reworded(matcher: &Value) -> Result<Value, String> {
    let entry = |(key, inner): (&String, &Value)| match key.as_str() {
        "$equals" | "$like" | "$schema" | "$regex" | "$somewhere" => Ok((key.clone(), inner.clone())),
        _ => reworded(inner).map(|inner| (key.clone(), inner)),
    };
    match matcher {
        Value::String(text) => Ok(phrases::matcher(text)?.unwrap_or_else(|| matcher.clone())),
        Value::Array(items) => items.iter().map(reworded).collect(),
        Value::Object(_) => json::entries(matcher).into_iter().map(entry).collect(),
        _ => Ok(matcher.clone()),
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Whose {
    /// The thing that the request made or named.
    Own,
    /// A list or a related thing, whose content the case does not decide.
    Shared,
}

pub fn bind(binding: &mut Binding<'_>) -> Result<(), String> {
    for matcher in binding.case.expected_response.headers.values_mut() {
        *matcher = reworded(matcher)?;
    }
    let Some(body) = binding.case.expected_response.body.take() else { return Ok(()) };
    let response = binding.status.codes().next().and_then(|status| binding.operation.response(status));
    let schema = response.and_then(|response| response.json_schema()).unwrap_or(&Value::Bool(true));
    let shape = binding.suite.spec.schemas.shape(schema);
    let is_list = !binding.is_refusal() && envelope::listing(shape.clone()).is_some();
    let whose = if is_list && binding.operation.conduct.effect == Effect::Read { Whose::Shared } else { Whose::Own };
    binding.case.expected_response.body = Some(matcher(binding, &body, &shape, "", whose)?);
    Ok(())
}

fn matcher(
    binding: &mut Binding<'_>,
    written: &Value,
    shape: &Shape<'_>,
    name: &str,
    whose: Whose,
) -> Result<Value, String> {
    let is_list = shape.kind() == Some(Type::Array);
    match written {
        Value::Object(keys) if keys.keys().any(|key| key.starts_with('$')) => reworded(written),
        Value::Object(keys) if is_list || describes_type(written, shape) => described(binding, keys, shape, whose),
        Value::Object(_) => fields(binding, written, shape, name, whose),
        Value::Array(items) => match items.as_slice() {
            [Value::String(only)] if only.starts_with("is array") => reworded(&items[0]),
            [] if whose == Whose::Shared => Ok(nothing(binding)),
            [first, ..] if whose == Whose::Shared => {
                let each = matcher(binding, first, &shape.item(0), name, whose)?;
                let is_made = !binding.case.preconditions.is_empty() && binding.request.query_parameters.is_empty();
                Ok(json!({"$all": [if is_made { "is array not empty" } else { "is array" }, {"$each": each}]}))
            }
            _ => items.iter().map(|item| matcher(binding, item, &shape.item(0), name, whose)).collect(),
        },
        _ => scalar(binding, written, name, whose),
    }
}

/// Only a new user's own list is known to be empty.
fn nothing(binding: &mut Binding<'_>) -> Value {
    let can_be_new = binding.operation.needs_credentials() && binding.suite.spec.service.accounts.sign_up.is_some();
    let is_own = binding.operation.conduct.private || words::mention(&binding.operation.description, "user caller");
    let is_filtered = binding.case.preconditions.iter().chain(&binding.request.preconditions).next().is_some()
        || !binding.valid.preconditions.is_empty();
    if can_be_new && is_own && !is_filtered {
        binding.case.user = Some(user::OWN.into());
    } else if !is_filtered {
        binding.set_aside("it expects an empty list, which depends on what else the server holds".into());
    }
    json!([])
}

fn fields(
    binding: &mut Binding<'_>,
    written: &Value,
    shape: &Shape<'_>,
    name: &str,
    whose: Whose,
) -> Result<Value, String> {
    let is_sent = binding.written.leaves().iter().any(|(pointer, _)| pointer.keys().iter().any(|key| key == name));
    let is_related =
        !name.is_empty() && !is_sent && written.get("id").is_some() && !words::is_among(name, "data result");
    let (mut matchers, open) = (Map::new(), binding.suite.spec.schemas.shape(&Value::Bool(true)));
    for (key, inner) in json::entries(written) {
        let field = shape.at(&[key]);
        if field.is_none() && shape.is_closed() {
            return Err(format!("it expects a field `{key}`, which the response's schema does not have"));
        }
        let whose = if is_related { Whose::Shared } else { whose };
        matchers.insert(key.clone(), matcher(binding, inner, field.as_ref().unwrap_or(&open), key, whose)?);
    }
    Ok(matchers.into())
}

fn describes_type(written: &Value, shape: &Shape<'_>) -> bool {
    Type::ALL.iter().any(|kind| written["type"] == kind.name()) && shape.at(&["type"]).is_none()
}

/// A value that is described in the manner of a schema: `{type: array, items: …}`.
fn described(
    binding: &mut Binding<'_>,
    keys: &Map<String, Value>,
    shape: &Shape<'_>,
    whose: Whose,
) -> Result<Value, String> {
    let mut all = Vec::new();
    for (key, inner) in json::entries(&keys.clone().into()) {
        all.push(match key.as_str() {
            "format" | "nullable" | "description" => continue,
            "type" => reworded(&format!("is {}", json::text(inner)).into())?,
            "is_array" => "is array".into(),
            "items[]" => reworded(inner)?,
            "length" | "size" | "count" => json!({"$length": scalar(binding, inner, key, whose)?}),
            "properties" => fields(binding, inner, shape, "", whose)?,
            "items" | "elements" | "each" => {
                json!({"$each": matcher(binding, inner.get(0).unwrap_or(inner), &shape.item(0), "", whose)?})
            }
            _ => return Err(format!("it expects a field `{key}` where the response has a list or a plain value")),
        });
    }
    let all = if let [only] = all.as_slice() { only.clone() } else { json!({"$all": all}) };
    Ok(if keys.get("nullable") == Some(&true.into()) { phrases::or_null(&all) } else { all })
}

fn scalar(binding: &mut Binding<'_>, written: &Value, name: &str, whose: Whose) -> Result<Value, String> {
    if let Some((pointer, now)) = binding.replacement(name, written).filter(|_| whose == Whose::Own) {
        let is_computed = template::references(now).is_empty() && json::text(now).contains("${");
        return Ok(if is_computed { capture("response", &sent_field(&pointer)) } else { now.clone() });
    }
    let described = written.as_str().map(phrases::matcher).transpose()?.flatten();
    match described {
        Some(equal) if equal.as_str().and_then(placeholder).is_some() => return scalar(binding, &equal, name, whose),
        Some(matcher) => return Ok(matcher),
        None if json::text(written).contains("${") => return Ok(written.clone()),
        None => {}
    }
    let is_made_up = written.as_str().and_then(placeholder).is_some() || words::end_with(name, "id uuid");
    let maker = prose::own_maker(binding).filter(|maker| maker.id != binding.operation.id && !binding.is_refusal());
    let made = maker.and_then(|maker| binding.valid.preconditions.iter().find(|it| it.operation == maker.id));
    let pointer = json::Pointer::from(BODY).join(name);
    let was_sent =
        made.filter(|it| binding.suite.valid.get(&it.operation).is_some_and(|it| it.get(&pointer).is_some()));
    let is_stated = was_sent.is_some()
        && (binding.operation.conduct.effect == Effect::Read || binding.operation.method == "DELETE");
    Ok(match was_sent {
        Some(made) if is_stated && whose == Whose::Own => capture(&made.name, &sent_field(&pointer)),
        _ if whose == Whose::Shared || (is_made_up && !written.is_null()) => {
            let loosened = format!("any `{name}` will do, since the case does not decide it");
            if !binding.case.description.as_ref().is_some_and(|text| text.contains(&loosened)) {
                binding.note(&loosened);
            }
            if is_made_up { "is not null".into() } else { json!({"$optional": "is present"}) }
        }
        _ if written.is_null() => json!({"$optional": null}),
        _ => written.clone(),
    })
}
