//! Inputs that name a thing. `1` and `{todo_id}` stand for one that exists, `999` for one that does not.

use resttsllm_core::graph::{Effect, is_password};
use resttsllm_core::tsl::Precondition;
use resttsllm_core::tsl::template::{self, capture, sent_field};
use resttsllm_core::{json, words};
use serde_json::Value;

use super::Binding;
use crate::intake::read::placeholder;
use crate::plan::binder;
use crate::plan::inputs::Input;
use crate::plan::unknown;
use crate::plan::values::{self, text};

const MISSING: [&str; 9] = [
    "not exist",
    "not exists",
    "not found",
    "nonexistent",
    "non existent",
    "non existing",
    "unknown",
    "invalid id",
    "wrong",
];

/// Whether a value was chosen to name nothing.
pub fn names_nothing(value: &Value) -> bool {
    let text = json::text(value).to_lowercase();
    let hints = ["invalid", "wrong", "nonexist", "non_exist", "non-exist", "inexist", "unknown", "fake", "missing"];
    text.parse::<i64>().is_ok_and(|number| number <= 0 || text.starts_with("99") || number >= 10_000)
        || hints.iter().any(|hint| text.contains(hint))
}

pub fn bind(binding: &mut Binding<'_>) {
    let inputs = binding.inputs;
    let is_open = |input: &&Input<'_>| {
        let is_typed = |value: &Value| template::expressions(value).is_ok_and(|found| found.is_empty());
        let is_well_formed = |value: &Value| {
            let as_number = value.as_str().and_then(json::parse_number).filter(|_| input.location.is_some());
            value.as_str().and_then(placeholder).is_some()
                || (!value.is_null() && *value != "" && values::fits(&input.shape, &as_number.unwrap_or(value.clone())))
        };
        let value = binding.request.get(&input.pointer).filter(|it| !it.is_object() && is_typed(it));
        (input.is_reference() || input.is_in_path())
            && value.is_some_and(|value| is_well_formed(value) || !binding.is_refusal())
    };
    let open: Vec<_> = inputs.iter().filter(is_open).collect();
    let missing = meant_to_be_missing(binding, &open);
    for input in open {
        let written = binding.request.get(&input.pointer).cloned().unwrap_or_default();
        let is_placeholder = written.as_str().and_then(placeholder).is_some();
        if missing.contains(&&*input.pointer) {
            // Zero and below are cases of their own, and a typed id such as 999 may well exist.
            let is_edge = written.as_i64().is_some_and(|number| number <= 0) || is_password(&input.name);
            if let Some(value) = unknown(input).filter(|_| !is_edge || is_placeholder) {
                binding.request.set(&input.pointer, value);
            }
            binding.case.rule.get_or_insert_with(|| format!("`{}` names nothing that exists", input.name));
        } else if let Some(known) = input.current.as_ref().filter(|it| json::text(it).contains("${") || is_placeholder)
        {
            binding.request.set(&input.pointer, known.clone());
        } else if let Some((link, source)) = input.link.and_then(|link| Some((link, link.sources.first()?))) {
            binder::supply(binding.suite, &mut binding.request, link, source);
        }
    }
    repeat_a_key(binding);
}

fn meant_to_be_missing<'a>(binding: &Binding<'_>, open: &[&'a Input<'_>]) -> Vec<&'a str> {
    if !binding.is_refusal() || binding.case.user.is_some() {
        return Vec::new();
    }
    let value = |input: &Input<'_>| binding.request.get(&input.pointer).cloned().unwrap_or_default();
    let is_promised = |input: &Input<'_>| {
        let text = json::text(&value(input));
        let in_sentence = |sentence: &String| sentence.split([' ', '\'', '"', '=']).any(|word| word == text);
        binding.prose.iter().any(in_sentence)
    };
    let mut missing: Vec<_> = open.iter().filter(|it| names_nothing(&value(it)) && !is_promised(it)).collect();
    let is_log_in = binding.operation.conduct.effect == Effect::LogIn;
    let is_said = binding.says(&MISSING) || binding.says(&["invalid"]) || is_log_in;
    if missing.is_empty() && binding.violations().is_empty() && (is_said || binding.status.names(404)) {
        let subject = binding.subject().map(|subject| &subject.pointer);
        let named = open.iter().find(|input| Some(&input.pointer) == subject);
        let last = open.iter().rfind(|input| input.is_in_path() || (is_log_in && is_password(&input.name)));
        let is_about_thing = binding.status.names(404) || subject.is_none();
        missing.extend(named.or(last.filter(|_| is_about_thing)).filter(|input| !is_promised(input)));
    }
    missing.into_iter().map(|input| &*input.pointer).collect()
}

/// A case about a name that is taken first makes a thing, and then sends its name again.
fn repeat_a_key(binding: &mut Binding<'_>) {
    let is_taken = binding.says(&["already", "duplicate", "duplicated", "taken", "existing", "exists", "in use"]);
    let is_conflict = binding.is_refusal() && binding.case.user.is_none() && binding.violations().is_empty();
    if !(is_conflict && is_taken) || binding.says(&MISSING) || binding.operation.conduct.effect != Effect::Create {
        return;
    }
    let is_name = |input: &&Input<'_>| {
        let typed = binding.request.get(&input.pointer).is_some_and(|it| template::references(it).is_empty());
        typed && !input.is_reference() && input.current.as_ref().is_some_and(Value::is_string)
    };
    let identifying = || binding.inputs.iter().filter(is_name).find(|input| text::is_identifying(&input.name));
    let Some(input) = binding.subject().filter(is_name).or_else(identifying) else { return };
    let (pointer, description) = (input.pointer.clone(), input.whole.text("description").to_owned());
    let stated = Some(description).filter(|text| words::mention(text, "unique exist exists taken already"));
    binding.case.rule = binding.case.rule.take().or(stated);
    binding.request.set(&pointer, capture("existing", &sent_field(&pointer)));
    binding.case.preconditions.push(Precondition::new("existing", &binding.operation.id));
}
