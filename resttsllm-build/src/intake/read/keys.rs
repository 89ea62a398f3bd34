//! The many spellings of a case's keys.

use resttsllm_core::tsl::Fields;
use resttsllm_core::{json, words};
use serde_json::{Map, Value, json};

use super::Written;

/// Each key, and its other spellings without case or separators. What stands under no key says nothing that runs.
const SPELLINGS: [(&str, &str); 24] = [
    ("id", "testid"),
    ("name", "title"),
    ("description", "summary"),
    ("rule", "because"),
    ("ignore", "skip"),
    ("alone", ""),
    ("operation", "operationid"),
    ("method", "httpmethod verb"),
    ("endpoint", "path url route"),
    ("user", ""),
    ("preconditions", "precondition given setup"),
    ("parameters", "params"),
    ("path_parameters", "pathparams pathvariables pathvars urlparams routeparams"),
    ("query_parameters", "queryparams query querystring"),
    ("headers", "requestheaders header"),
    ("cookies", ""),
    ("content_type", ""),
    ("request_body", "body payload json"),
    ("raw_body", ""),
    ("set", ""),
    ("unset", "omit"),
    ("expected_response", "expected expect response expectedresult"),
    ("then", ""),
    ("", "group kind tags tag type category priority note notes comment comments examples"),
];

fn key(written: &str) -> Result<&'static str, String> {
    let (squashed, keys) = (words::squash(written), || SPELLINGS.iter().map(|(key, _)| *key));
    let known =
        SPELLINGS.iter().find(|(key, others)| words::squash(key) == squashed || words::is_among(&squashed, others));
    // Only a long key is told from its neighbours when a letter is off.
    let misspelt =
        || words::closest(written, keys()).filter(|key| key.len() > 10 && key.len().abs_diff(written.len()) < 2);
    (known.map(|(key, _)| *key).or_else(misspelt))
        .ok_or_else(|| format!("`{written}` is no key of a case{}", words::suggestion(written, keys())))
}

pub fn written(value: &Value) -> Result<Written, String> {
    let mut written = Written::default();
    let case = proper(value, &mut written)?;
    if case["expected_response"].get("status_code").is_none() {
        return Err("it has no `expected_response` with a `status_code`; was the text cut off?".into());
    }
    written.case = serde_json::from_value(case).map_err(|error| words::with_suggestion(&error.to_string()))?;
    Ok(written)
}

/// A case or a step in TSL's own spelling.
fn proper(value: &Value, loose: &mut Written) -> Result<Value, String> {
    if !value.is_object() {
        return Err("a case or step must be a mapping, such as `operation: …`".into());
    }
    let mut case = json!({});
    let entries = json::entries(value).into_iter().flat_map(|(name, inner)| match name.as_str() {
        "request" => json::entries(inner),
        _ => vec![(name, inner)],
    });
    for (name, value) in entries.filter(|(_, value)| !value.is_null()) {
        if words::is_among(&words::squash(name), "status statuscode expectedstatus expectedstatuscode") {
            json::set(&mut case, &["expected_response".into(), "status_code".into()], status(value));
            continue;
        }
        match key(name)? {
            "" => {}
            "parameters" => parameters(value, &mut case, &mut loose.parameters)?,
            "expected_response" => expectation(value, &mut case)?,
            "preconditions" => case["preconditions"] = preconditions(value, &mut loose.prose)?,
            "set" => case["set"] = changes(value)?,
            "unset" => case["unset"] = json::one_or_more(value).iter().map(|it| pointer(&json::text(it))).collect(),
            "then" => case["then"] = json::one_or_more(value).iter().map(step).collect::<Result<_, _>>()?,
            key @ ("name" | "description" | "rule") => case[key] = json::text(value).into(),
            key @ ("path_parameters" | "query_parameters" | "headers" | "cookies") => {
                fields(value)?.into_iter().for_each(|(name, value)| case[key][name] = value);
            }
            key => case[key] = value.clone(),
        }
    }
    let route = case["endpoint"].as_str().and_then(|route| route.split_once(" /")).filter(|it| !it.0.contains('/'));
    if let Some((method, path)) = route.map(|(method, path)| (method.to_owned(), format!("/{path}"))) {
        (case["method"], case["endpoint"]) = (method.into(), path.into());
    }
    Ok(case)
}

fn step(value: &Value) -> Result<Value, String> {
    let mut loose = Written::default();
    let step = proper(value, &mut loose)?;
    if loose.prose.is_empty() && loose.parameters.is_empty() {
        return Ok(step);
    }
    Err("a step writes its preconditions as `- name: operation`, and its parameters under `set`".into())
}

/// A mapping, a list of mappings, or a list of `{name, value}`.
fn fields(value: &Value) -> Result<Fields, String> {
    let mut fields = Fields::new();
    for item in json::one_or_more(value) {
        match (item["name"].as_str(), item.get("value"), item.as_object()) {
            (Some(name), Some(named), _) if value.is_array() => drop(fields.insert(name.into(), named.clone())),
            (.., Some(entries)) => fields.extend(entries.clone()),
            _ => return Err(format!("`{}` is not written `name: value`", json::text(item))),
        }
    }
    Ok(fields)
}

fn parameters(value: &Value, case: &mut Value, loose: &mut Fields) -> Result<(), String> {
    for (name, value) in fields(value)? {
        let key = match name.as_str() {
            "path" => "path_parameters",
            "query" => "query_parameters",
            "header" | "headers" => "headers",
            _ => "",
        };
        match value {
            Value::Object(inner) if !key.is_empty() => inner.into_iter().for_each(|(name, it)| case[key][name] = it),
            value => drop(loose.insert(name, value)),
        }
    }
    Ok(())
}

/// `201` from `201 Created`, and a list from `400 or 422`.
fn status(value: &Value) -> Value {
    let text = value.as_str().filter(|text| text.starts_with(|first: char| first.is_ascii_digit()));
    let codes = text.into_iter().flat_map(|text| text.split([' ', ',', '|', '/']));
    let codes: Vec<_> = codes.filter(|code| code.starts_with(|first: char| first.is_ascii_digit())).collect();
    if codes.is_empty() { value.clone() } else { codes.into() }
}

fn expectation(value: &Value, case: &mut Value) -> Result<(), String> {
    let expected = &mut case["expected_response"];
    if !value.is_object() {
        expected["status_code"] = status(value);
    }
    for (name, inner) in json::entries(value).into_iter().filter(|(_, inner)| !inner.is_null()) {
        match words::squash(name).as_str() {
            "statuscode" | "status" | "code" => expected["status_code"] = status(inner),
            "body" | "json" | "responsebody" => expected["body"] = inner.clone(),
            "headers" => expected["headers"] = json::of(&fields(inner)?),
            "description" => {}
            _ => return Err(format!("`expected_response` takes status_code, headers and body, not `{name}`")),
        }
    }
    Ok(())
}

fn preconditions(value: &Value, prose: &mut Vec<String>) -> Result<Value, String> {
    let mut all = Vec::new();
    for item in json::one_or_more(value) {
        match item {
            Value::Object(step) if step.get("operation").is_some_and(Value::is_string) => {
                let mut step = step.clone();
                let names = ["name", "id", "as"].map(|key| step.remove(key));
                let name = names.into_iter().flatten().next().unwrap_or_else(|| step["operation"].clone());
                all.push(precondition(&json::text(&name), &step.into())?);
            }
            Value::Object(_) => {
                for (name, step) in json::entries(item) {
                    // A sentence with a colon in it is read as a mapping.
                    match name.contains(' ') {
                        true => prose.push(format!("{name}: {}", json::text(step))),
                        false => all.push(precondition(name, step)?),
                    }
                }
            }
            sentence => prose.push(json::text(sentence)),
        }
    }
    Ok(all.into())
}

fn precondition(name: &str, step: &Value) -> Result<Value, String> {
    let mut step = step.clone();
    if let Some(set) = step.get_mut("set") {
        *set = changes(set)?;
    }
    if let Some(unset) = step.get_mut("unset") {
        *unset = json::one_or_more(unset).iter().map(|it| pointer(&json::text(it))).collect();
    }
    Ok(json!({name: step}))
}

fn changes(value: &Value) -> Result<Value, String> {
    Ok(fields(value)?.into_iter().map(|(place, value)| (pointer(&place), value)).collect::<Map<_, _>>().into())
}

/// `/request_body/title` from `body.title` or `title`.
fn pointer(written: &str) -> String {
    let slashed =
        if written.contains('/') { written.trim_start_matches('/').into() } else { written.replace('.', "/") };
    let (first, rest) = slashed.split_at(slashed.find('/').unwrap_or(slashed.len()));
    match if first == "path" { Ok("path_parameters") } else { key(first) } {
        Ok(part @ ("request_body" | "path_parameters" | "query_parameters" | "headers" | "cookies"))
            if !rest.is_empty() || first == part =>
        {
            format!("/{part}{rest}")
        }
        _ => format!("/request_body/{slashed}"),
    }
}
