//! A request that is spelled out, and its difference from the valid one.

use resttsllm_core::graph::is_password;
use resttsllm_core::json::{self, Pointer};
use resttsllm_core::spec::{Location, Operation, Spec};
use resttsllm_core::tsl::{BODY, Case, Fields, Request, template};
use resttsllm_core::wire::parameter::{query_pairs, unescape, without_query};
use resttsllm_core::words;
use serde_json::Value;

use super::Binding;
use crate::intake::read::{phrases, placeholder};
use crate::plan::values::{self, text};

/// An endpoint's path as it is, and without the spec's base path.
pub fn paths<'a>(spec: &Spec, endpoint: &'a str) -> impl Iterator<Item = &'a str> {
    let path = without_query(endpoint);
    std::iter::once(path).chain(path.strip_prefix(&spec.service.base_path))
}

/// Puts each parameter where the operation has one of its name.
pub fn place(operation: &Operation, parameters: Fields, case: &mut Case) {
    for (name, value) in parameters {
        let is_in_path = case.endpoint.as_ref().is_some_and(|path| path.contains(&format!("{{{name}}}")));
        let known = Location::ALL.into_iter().find(|location| operation.parameter(*location, &name).is_some());
        let fields = match known.filter(|_| !is_in_path) {
            Some(Location::Path) => &mut case.path_parameters,
            None if is_in_path => &mut case.path_parameters,
            Some(Location::Header) => &mut case.headers,
            Some(Location::Cookie) => &mut case.cookies,
            _ => &mut case.query_parameters,
        };
        fields.insert(name, value);
    }
}

/// Takes the request out of a case.
pub fn spelled_out(spec: &Spec, operation: &Operation, case: &mut Case) -> Result<Request, String> {
    let endpoint = case.endpoint.take().unwrap_or_default();
    let typed = |location, name: &str, text: String| {
        let parameter = operation.parameter(location, name);
        let value = serde_json::from_str::<Value>(&text).ok().filter(|it| it.is_number() || it.is_boolean());
        let fits = |value: &Value| parameter.is_some_and(|it| spec.schemas.shape(&it.schema).accepts(value));
        value.filter(fits).unwrap_or(text.into())
    };
    let (mut request, named) = (Request::default(), std::mem::take(&mut case.path_parameters));
    for (name, text) in paths(spec, &endpoint).find_map(|path| operation.path_values(path)).unwrap_or_default() {
        let given = placeholder(&text).and_then(|written| named.get(written).or(named.get(&name)));
        let value = given.cloned().unwrap_or_else(|| typed(Location::Path, &name, unescape(&text)));
        if value.is_null() || value == "" {
            return Err(format!("without a value for `{name}` the request goes to another route"));
        }
        request.path_parameters.insert(name, value);
    }
    for (name, text) in query_pairs(&endpoint) {
        let value = typed(Location::Query, &name, text);
        let repeated = match request.query_parameters.remove(&name) {
            Some(Value::Array(earlier)) => earlier.into_iter().chain([value]).collect(),
            Some(earlier) => vec![earlier, value].into(),
            None => value,
        };
        request.query_parameters.insert(name, repeated);
    }
    request.query_parameters.append(&mut case.query_parameters);
    (request.headers, request.cookies) = (std::mem::take(&mut case.headers), std::mem::take(&mut case.cookies));
    let stated_type = request.headers.extract_if(.., |name, _| name.eq_ignore_ascii_case("content-type")).last();
    let content_type = case.content_type.take().or(stated_type.map(|(_, value)| json::text(&value)));
    case.content_type = content_type.filter(|name| operation.media(None).is_none_or(|usual| usual.name != *name));
    request.content_type.clone_from(&case.content_type);
    request.raw_body.clone_from(&case.raw_body);
    request.request_body = case.request_body.take();
    Ok(request)
}

/// Takes from the valid request what the case leaves out, or gets wrong, without being about it.
pub fn complete(binding: &mut Binding<'_>) {
    let is_about_access = binding.is_refusal() && binding.status.codes().all(|code| matches!(code, 401 | 403 | 404));
    let is_about_access = is_about_access && !binding.expects_invalid();
    for broken in binding.violations() {
        let is_whole_part = broken.pointer.keys().len() <= if broken.pointer.is_within(BODY) { 1 } else { 2 };
        let is_left_out = broken.rule == "required" && is_whole_part && !binding.expects_invalid();
        if is_left_out || (is_about_access && broken.pointer.is_within(BODY)) {
            match binding.valid.get(&broken.pointer) {
                Some(value) => binding.request.set(&broken.pointer, value.clone()),
                None => binding.request.unset(&broken.pointer),
            }
            binding.note(&format!("{} is as in the valid request, since the case is not about it", broken.pointer));
        }
    }
}

/// A name that was typed is taken by the second run, so it gets a unique ending where that changes nothing else.
pub fn make_unique(binding: &mut Binding<'_>) {
    let mut derives_text = false;
    json::each_leaf(binding.case.expected_response.body.as_ref().unwrap_or(&Value::Null), &"".into(), &mut |at, it| {
        let is_literal = it.as_str().is_some_and(|text| phrases::matcher(text) == Ok(None));
        derives_text |= is_literal && binding.replacement(&at.name(), it).is_none() && !binding.is_refusal();
    });
    let subject = binding.subject().map(|input| input.pointer.clone());
    for input in binding.inputs.iter().filter(|it| !it.is_reference() && !is_password(&it.name)) {
        let is_subject = subject.as_ref() == Some(&input.pointer);
        let must_differ = text::is_identifying(&input.name) || binding.operation.conduct.keys.contains(&input.pointer);
        let unique = input.current.as_ref().filter(|valid| must_differ && template::is_unique(valid));
        let (Some(unique), Some(Value::String(typed))) = (unique, binding.request.get(&input.pointer)) else {
            continue;
        };
        let is_as_meant = derives_text || (is_subject && binding.is_refusal()) || typed.contains("${");
        if is_as_meant || typed.trim().is_empty() || !values::fits(&input.shape, &typed.as_str().into()) {
            continue;
        }
        let (name, domain) = typed.split_at(typed.rfind('@').unwrap_or(typed.len()));
        let extended = Value::from(format!("{name}${{unique(8)}}{domain}"));
        match values::fits(&input.shape, &extended) {
            true => binding.request.set(&input.pointer, extended),
            false if is_subject => {}
            false => binding.request.set(&input.pointer, unique.clone()),
        }
    }
}

/// Where the schema allows what the case expects to be refused, the field's description must be the reason.
pub fn cite(binding: &mut Binding<'_>) {
    if binding.case.rule.is_none() && binding.expects_invalid() && binding.violations().is_empty() {
        let sent = binding.subject().filter(|input| binding.request.get(&input.pointer) != input.current.as_ref());
        let description = sent.map(|input| input.whole.text("description").trim());
        let states_rule = |text: &&str| {
            words::mention(text, "must only cannot not never least most greater less between before after valid")
        };
        binding.case.rule = description.filter(states_rule).map(str::to_owned);
    }
}

pub fn as_changes(binding: &mut Binding<'_>) {
    let (case, valid, request) = (&mut binding.case, binding.valid, &binding.request);
    for location in Location::ALL {
        let [from, to] = [valid, request].map(|it| json::of(it.fields(location)));
        differ(&Pointer::default().join(location.key()), Some(&from), Some(&to), case);
    }
    differ(&BODY.into(), valid.request_body.as_ref(), request.request_body.as_ref(), case);
    case.preconditions.extend(request.preconditions.iter().filter(|it| !valid.preconditions.contains(it)).cloned());
}

fn differ(at: &Pointer, from: Option<&Value>, to: Option<&Value>, case: &mut Case) {
    match (from, to) {
        _ if from == to => {}
        (Some(from @ Value::Object(_)), Some(to @ Value::Object(_))) => {
            let gone = json::entries(from).into_iter().filter(|(key, _)| to.get(key).is_none());
            for (key, _) in json::entries(to).into_iter().chain(gone) {
                differ(&at.join(key), from.get(key), to.get(key), case);
            }
        }
        (_, Some(value)) => drop(case.set.insert(at.clone(), value.clone())),
        (_, None) => case.unset.push(at.clone()),
    }
}
