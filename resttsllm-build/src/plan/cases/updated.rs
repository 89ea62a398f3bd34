//! What an update promises: each change is saved, and nothing else changes.

use resttsllm_core::tsl::{Fields, Kind, Precondition, template};
use resttsllm_core::{json, words};
use serde_json::{Value, json};

use super::{created, fields, optional};
use crate::plan::context::Context;
use crate::plan::draft::{Claim, Draft};
use crate::plan::inputs::{Changes, Input};

pub fn drafts(context: &Context<'_>) -> Vec<Draft> {
    let is_update = matches!(context.operation.method.as_str(), "PUT" | "PATCH")
        && context.operation.path.ends_with('}')
        && !context.operation.documents(202);
    is_update.then(|| of_made_thing(context)).flatten().unwrap_or_default()
}

fn of_made_thing(context: &Context<'_>) -> Option<Vec<Draft>> {
    let (operation, things) = (context.operation, context.things);
    let maker = things.maker(operation)?;
    let (making, reader, thing) = (context.of(maker)?, things.reader(maker)?, &maker.conduct.thing);
    let is_partial = operation.method == "PATCH";
    // The thing starts with a value in every field, so that losing one shows.
    let mut start = context.valid.preconditions.iter().find(|it| it.operation == maker.id)?.clone();
    let full = fields::distinctive(&making, &reader);
    start.set.extend(full.clone());
    let read = |matcher| reader.step(Fields::new(), matcher);
    let named = |name: &str| Draft::named(Kind::Lifecycle, name, Claim::Valid, context.success());
    let is_sent = |name: &str| context.inputs.iter().any(|input| input.name == name && input.current.is_some());

    let saved = |name: &str, input: &Input<'_>, changes: Changes| {
        let mut matcher = fields::as_sent(context, &reader, &changes, "request", |_| true).unwrap_or(json!({}));
        // A change of state may change other fields by design; a change of text has no reason to.
        let is_left = |other: &Input<'_>| {
            is_partial
                && other.name != input.name
                && !is_sent(&other.name)
                && (input.is_free_text() || other.shape.choices().is_empty())
        };
        let left = fields::as_made(&making, &reader, &full, thing, is_left).unwrap_or_default();
        json::entries(&left).into_iter().for_each(|(name, expected)| matcher[name] = expected.clone());
        let reply = things
            .result(operation)
            .and_then(|view| Some(view.nest(fields::as_sent(context, &view, &changes, "request", |_| true)?)));
        named(name)
            .after([start.clone()])
            .set(changes)
            .with(|case| case.expected_response.body = reply)
            .then([read(Some(matcher))])
    };
    let says_null_clears = words::mention(
        &format!("{} {}", operation.description, fields::sent_thing(context)?.1.text("description")),
        "null",
    );
    let shown = fields::shown(context, &reader);
    let mut drafts = Vec::new();
    for input in &shown {
        let name = format!("{}_is_saved", input.label());
        if let Some((preconditions, changes)) = optional::linked(context, input).filter(|_| input.current.is_none()) {
            drafts.push(saved(&name, input, changes).after(preconditions));
        } else if context.can_vary(input) && input.is_understood() {
            // The thing starts with the distinctive value, so where that is fixed the update goes back to the plain one.
            let at_start = full.iter().find(|(pointer, _)| pointer.name() == input.name).map(|(_, value)| value);
            let value = match fields::changed(input) {
                Some(value) if at_start == Some(&value) && !template::is_unique(&value) => later(input, &value),
                value => value,
            };
            drafts.extend(value.map(|value| saved(&name, input, input.set_to(value))));
            if says_null_clears && input.whole.is_nullable() && at_start.is_some() {
                drafts.push(saved(&format!("null_clears_{}", input.label()), input, input.set_to(Value::Null)));
            }
        }
    }
    if let Some(defaults) = created::defaults(context, &reader).filter(|_| !is_partial) {
        drafts
            .push(named("omitted_fields_return_to_their_defaults").after([start.clone()]).then([read(Some(defaults))]));
    }
    if let Some(text) = shown.iter().find(|input| input.is_free_text() && context.can_vary(input)) {
        let as_made = fields::as_made(&making, &reader, &full, thing, |_| true);
        drafts.extend(
            fields::rejected_write(context, text).map(|draft| draft.after([start.clone()]).then([read(as_made)])),
        );
        let other = Precondition::fresh("other", &maker.id);
        let untouched = reader.step(
            things.path_for(reader.operation, thing, "other"),
            fields::as_made(&making, &reader, &Changes::new(), "other", |_| true),
        );
        drafts.push(
            named("leaves_others_alone").after([other]).set(text.set_to(text.value()?.clone())).then([untouched]),
        );
    }
    Some(drafts)
}

/// A value other than the one at the start. A time moves away from its partner: a start earlier and an end later.
fn later(input: &Input<'_>, at_start: &Value) -> Option<Value> {
    match at_start.as_str().filter(|text| text.starts_with("${now(") || text.starts_with("${today(")) {
        Some(time) => Some(time.replace("+2d", "+3d").replace("-1d", "-2d").replace("+1d", "").into()),
        None => input.value().filter(|value| *value != at_start).cloned(),
    }
}
