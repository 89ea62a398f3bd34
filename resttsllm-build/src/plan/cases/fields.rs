//! Which fields can be compared between what was sent and what is shown.

use resttsllm_core::graph::{Effect, envelope, is_password};
use resttsllm_core::json::Pointer;
use resttsllm_core::schema::{Shape, Type};
use resttsllm_core::tsl::template::{self, capture, sent_field};
use resttsllm_core::tsl::{BODY, Kind};
use resttsllm_core::words;
use serde_json::{Map, Value, json};

use crate::plan::context::Context;
use crate::plan::draft::Draft;
use crate::plan::inputs::{Changes, Input};
use crate::plan::things::{View, key_fields};
use crate::plan::values::{self, Want, text};

/// The shape of the thing in the body, and where it is.
pub fn sent_thing<'a>(context: &Context<'a>) -> Option<(Pointer, Shape<'a>)> {
    let (keys, thing) = envelope::payload(context.inputs.iter().find(|input| input.is_whole_body())?.shape.clone());
    Some((Pointer::from(BODY).join_all(keys), thing))
}

/// The fields of the body that a view shows under the same name and type, and that the client decides.
pub fn shown<'a, 'b>(context: &'b Context<'a>, view: &View<'_>) -> Vec<&'b Input<'a>> {
    let Some((place, thing)) = sent_thing(context) else { return Vec::new() };
    // Where one schema serves both ways and marks nothing `readOnly`, it does not tell which fields the server fills in itself.
    let is_shared = thing.name().is_some()
        && thing.name() == view.shape.name()
        && !thing.properties().values().any(|field| field.is("readOnly"));
    let is_shown = |input: &&Input<'_>| {
        let (name, kind) = (&input.name, input.kind());
        let is_comparable = kind.is_some_and(Type::is_scalar)
            || (kind == Some(Type::Array) && input.shape.item(0).kind().is_some_and(Type::is_scalar));
        let is_servers =
            name == "id" || words::mention(name, "created updated modified secret token") || is_password(name);
        input.pointer == place.join(name)
            && name.chars().all(|letter| letter.is_alphanumeric() || "_-".contains(letter))
            && is_comparable
            && !is_servers
            && !input.shape.is("writeOnly")
            && !input.shape.is_binary()
            && (input.is_understood()
                || (input.current.is_some() && input.required)
                || input.link.is_some() && words::end_with(name, "id"))
            && (!is_shared || input.required || input.is_free_text())
            && view.shape.property(name).is_some_and(|field| !field.is("deprecated") && field.settled().kind() == kind)
    };
    context.inputs.iter().filter(is_shown).collect()
}

/// A matcher that each field which the exchange `from` sent, with these changes, is shown as it was sent.
pub fn as_sent(
    context: &Context<'_>,
    view: &View<'_>,
    changes: &Changes,
    from: &str,
    is_wanted: impl Fn(&Input<'_>) -> bool,
) -> Option<Value> {
    matcher(context, view, changes, is_wanted, |input| like(from, &input.pointer))
}

/// As [`as_sent`], but with the values that the reply to `from` showed. That a creation alters one is its own finding.
pub fn as_made(
    making: &Context<'_>,
    view: &View<'_>,
    changes: &Changes,
    from: &str,
    is_wanted: impl Fn(&Input<'_>) -> bool,
) -> Option<Value> {
    matcher(
        making,
        view,
        changes,
        is_wanted,
        |input| json!({"$like": capture(from, &format!("response.{}|{}", input.name, sent_field(&input.pointer)))}),
    )
}

fn matcher(
    context: &Context<'_>,
    view: &View<'_>,
    changes: &Changes,
    is_wanted: impl Fn(&Input<'_>) -> bool,
    expected: impl Fn(&Input<'_>) -> Value,
) -> Option<Value> {
    let sent = shown(context, view)
        .into_iter()
        .filter(|input| (input.current.is_some() || changes.contains_key(&input.pointer)) && is_wanted(input));
    let fields: Map<_, _> = sent.map(|input| (input.name.clone(), expected(input))).collect();
    (!fields.is_empty()).then(|| fields.into())
}

pub fn like(from: &str, pointer: &Pointer) -> Value {
    let field = sent_field(pointer);
    json!({"$like": capture(from, if from == "request" { field.trim_start_matches("request.") } else { &field })})
}

/// A matcher that picks out the thing which the exchange `from` made.
pub fn identity(making: &Context<'_>, view: &View<'_>, from: &str) -> Option<Value> {
    // What addresses a thing tells it from others. An `id` may be that of something they share, as tags do a commit.
    let removal = making.operation.conduct.removal.as_ref();
    let remover = removal.and_then(|it| making.suite.spec.operations.get(&it.operation));
    let keys = remover.filter(|it| it.path.ends_with('}')).into_iter().flat_map(key_fields).chain(["id"]);
    marker(making, view, from).or_else(|| {
        let key = keys.into_iter().find(|key| view.shape.property(key).is_some())?;
        Some(json!({ key: {"$like": capture(from, key)} }))
    })
}

/// As [`identity`], but by a unique value, which unlike an id is never given out again.
pub fn marker(making: &Context<'_>, view: &View<'_>, from: &str) -> Option<Value> {
    let unique =
        shown(making, view).into_iter().find(|input| input.current.as_ref().is_some_and(template::is_unique))?;
    Some(json!({ &unique.name: like(from, &unique.pointer) }))
}

/// A valid value that differs from the plainest one and from the default.
pub fn changed(input: &Input<'_>) -> Option<Value> {
    let is_other = |value: &Value| {
        Some(value) != input.value() && Some(value) != input.shape.default_value() && values::fits(&input.shape, value)
    };
    match input.kind()? {
        Type::Boolean => Some((input.shape.default_value() != Some(&Value::Bool(true))).into()),
        _ if input.is_free_text() && (input.name == "title" || !text::is_identifying(&input.name)) => {
            Some(Value::from("Zoë 東京 ${unique(12)}")).filter(is_other).or_else(|| input.value().cloned())
        }
        _ if input.value().is_some_and(|value| value.as_str().is_some_and(|text| text.contains("${"))) => {
            input.value().cloned()
        }
        _ => (1..4)
            .filter_map(|variant| values::plausible(&input.shape, Want::named(&input.name).variant(variant)))
            .find(is_other),
    }
}

/// Every shown field with a value that a server would not have come to by itself.
pub fn distinctive(context: &Context<'_>, view: &View<'_>) -> Changes {
    // A flag or a state can switch on behaviour with conditions of its own, so each is tried apart, by `updated`.
    let is_plain = |input: &Input<'_>| {
        context.operation.conduct.effect == Effect::Create && input.kind() != Some(Type::Boolean)
            || input.is_free_text()
    };
    let varied = shown(context, view).into_iter().filter(|input| {
        context.can_vary(input) && input.is_understood() && input.container.is_empty() && is_plain(input)
    });
    varied.filter_map(|input| Some((input.pointer.clone(), changed(input)?))).collect()
}

/// A write that breaks a rule of one field while it gives `kept` a new value.
pub fn rejected_write(context: &Context<'_>, kept: &Input<'_>) -> Option<Draft> {
    let is_other = |draft: &Draft| {
        draft.case.expected_response.status_code.is_refusal()
            && draft.case.set.len() == 1
            && draft.case.set.keys().all(|it| it.is_within(BODY) && !kept.pointer.is_within(it))
    };
    let invalid = super::bounds::drafts(context)
        .into_iter()
        .find(is_other)
        .or_else(|| super::choices::drafts(context).into_iter().find(is_other))?;
    let draft = Draft::named(
        Kind::Lifecycle,
        "rejected_write_changes_nothing",
        invalid.claim,
        invalid.case.expected_response.status_code,
    );
    Some(draft.set(invalid.case.set).set(kept.set_to(kept.value()?.clone())))
}
