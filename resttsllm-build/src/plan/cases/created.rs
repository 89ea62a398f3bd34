//! What a creation promises: it is stored as sent, with its defaults, once, and at its `Location`.

use resttsllm_core::graph::Effect;
use resttsllm_core::script::MAIN;
use resttsllm_core::tsl::template::{self, capture, sent_field};
use resttsllm_core::tsl::{Kind, Precondition, Statuses};
use resttsllm_core::words;
use serde_json::{Map, Value, json};

use super::{fields, optional};
use crate::plan::context::Context;
use crate::plan::draft::{Claim, Draft, documented};
use crate::plan::inputs::Changes;
use crate::plan::things::View;
use crate::plan::values::{self, Want};

pub fn drafts(context: &Context<'_>) -> Vec<Draft> {
    let (operation, things) = (context.operation, context.things);
    if operation.conduct.effect != Effect::Create || operation.documents(202) {
        return Vec::new();
    }
    let (result, reader) = (things.result(operation), things.reader(operation));
    // A case that holds the same matcher against the reply and against what is read back.
    let checked = |name: &str, matcher: &dyn Fn(&View<'_>) -> Option<Value>| {
        let in_reply = result.as_ref().and_then(|view| Some(view.nest(matcher(view)?)));
        let step = reader.as_ref().and_then(|view| {
            Some(view.step(things.path_for(view.operation, &operation.conduct.thing, MAIN), Some(matcher(view)?)))
        });
        let draft = Draft::named(Kind::Lifecycle, name, Claim::Valid, context.success());
        (in_reply.is_some() || step.is_some())
            .then(|| draft.with(|case| case.expected_response.body = in_reply).then(step))
    };
    let stored = |name: &str, changes: Changes| {
        checked(name, &|view| fields::as_sent(context, view, &changes, "request", |_| true))
            .map(|draft| draft.set(changes))
    };

    let mut drafts = Vec::new();
    if let Some(view) = reader.as_ref().filter(|it| !it.shape.properties().is_empty()).or(result.as_ref()) {
        drafts.extend(stored("is_stored_as_sent", fields::distinctive(context, view)));
        for input in fields::shown(context, view) {
            let name = format!("{}_is_stored", input.label());
            if let Some((preconditions, changes)) = optional::linked(context, input).filter(|_| input.current.is_none())
            {
                drafts.extend(stored(&name, changes).map(|draft| draft.after(preconditions)));
            } else if let Some(flag) = fields::changed(input).filter(Value::is_boolean) {
                drafts.extend(stored(&name, input.set_to(flag)));
            }
        }
    }
    drafts.extend(checked("defaults_apply", &|view| defaults(context, view)));
    drafts.extend(reader.as_ref().and_then(|reader| location(context, reader)));
    drafts.extend(reader.as_ref().and_then(|reader| upload(context, reader)));
    drafts.extend(result.as_ref().and_then(|result| read_only(context, result)));
    drafts.extend(duplicate(context));
    drafts.extend(rejected(context));
    drafts
}

/// A matcher that each field which the request leaves out has its default.
pub fn defaults(context: &Context<'_>, view: &View<'_>) -> Option<Value> {
    let omitted = fields::shown(context, view).into_iter().filter(|input| input.current.is_none());
    let fields: Map<_, _> = omitted
        .filter_map(|it| {
            Some((
                it.name.clone(),
                json!({"$like": template::literal(it.shape.default_value().filter(|value| it.shape.accepts(value))?)}),
            ))
        })
        .collect();
    (!fields.is_empty()).then(|| fields.into())
}

fn location(context: &Context<'_>, reader: &View<'_>) -> Option<Draft> {
    let operation = context.operation;
    let has_header =
        operation.responses.get("201")?.headers.iter().any(|header| header.name.eq_ignore_ascii_case("location"));
    let last = *reader.operation.path_variables().last().filter(|_| has_header)?;
    let escaped: Vec<_> = reader.operation.skeleton().split("{}").map(regex_lite::escape).collect();
    let step =
        reader.step([(last.to_owned(), capture(MAIN, "location"))].into(), fields::identity(context, reader, MAIN));
    let mut path = context.things.path_for(reader.operation, &operation.conduct.thing, MAIN);
    path.extend(step.path_parameters.clone());
    let draft = Draft::named(Kind::Lifecycle, "location_resolves", Claim::Valid, context.success());
    let address = json!({"$regex": format!("{}/?$", escaped.join("[^/]+"))});
    Some(
        draft
            .with(|case| drop(case.expected_response.headers.insert("Location".into(), address)))
            .then([resttsllm_core::tsl::Case { path_parameters: path, ..step }]),
    )
}

/// The one file that was uploaded is what a download gives.
fn upload(context: &Context<'_>, reader: &View<'_>) -> Option<Draft> {
    let file = context
        .inputs
        .iter()
        .find(|input| input.shape.is_binary() && input.current.as_ref().is_some_and(template::is_unique))?;
    let content = &reader.operation.responses.get("200")?.content;
    let gives_file = matches!(content.as_slice(), [only] if context.suite.spec.schemas.shape(&only.schema).is_binary());
    let path = context.things.path_for(reader.operation, &context.operation.conduct.thing, MAIN);
    let step = reader.step(path, Some(json!({"$equals": capture(MAIN, &sent_field(&file.pointer))})));
    gives_file
        .then(|| Draft::named(Kind::Lifecycle, "upload_is_downloaded", Claim::Valid, context.success()).then([step]))
}

/// The server may refuse a `readOnly` field or ignore it, but must not take it.
fn read_only(context: &Context<'_>, result: &View<'_>) -> Option<Draft> {
    let (place, thing) = fields::sent_thing(context)?;
    let (mut changes, mut matcher) = (Changes::new(), Map::new());
    for (name, field) in thing
        .properties()
        .into_iter()
        .filter(|(name, field)| field.is("readOnly") && *name != "id" && result.shape.property(name).is_some())
    {
        let value = match field.text("format") {
            "date-time" => Some("2001-02-03T04:05:06Z".into()),
            _ => values::plausible(&field, Want::named(name)).filter(template::is_unique),
        };
        if let Some(value) = value {
            matcher.insert(name.into(), json!({"$not": fields::like("request", &place.join(name))}));
            changes.insert(place.join(name), value);
        }
    }
    let draft = Draft::named(Kind::Lifecycle, "read_only_fields_cannot_be_set", Claim::Unlabelled, Statuses::handled());
    (!changes.is_empty())
        .then(|| draft.set(changes).with(|case| case.expected_response.body = Some(result.nest(matcher.into()))))
}

fn duplicate(context: &Context<'_>) -> Option<Draft> {
    let operation = context.operation;
    let said = &operation.responses.get("409")?.description;
    let is_about_duplicates =
        said.is_empty() || words::mention(said, "exists exist duplicate unique taken already conflict");
    let unique = context.valid.leaves().into_iter().filter(|(pointer, value)| {
        pointer.is_within(resttsllm_core::tsl::BODY)
            && value.as_str().is_some_and(|text| text.contains("${"))
            && template::references(value).is_empty()
    });
    let changes: Changes =
        unique.map(|(pointer, _)| (pointer.clone(), capture("first", &sent_field(&pointer)))).collect();
    let names_it = changes.keys().any(|pointer| values::text::is_identifying(&pointer.name()));
    let draft = Draft::new(Kind::Lifecycle, "duplicate", Claim::Valid, documented(operation, &[409], &[]));
    (is_about_duplicates && names_it)
        .then(|| draft.after([Precondition::new("first", &operation.id)]).set(changes).rule(said.clone()))
}

fn rejected(context: &Context<'_>) -> Option<Draft> {
    let lister = context.things.lister(context.operation)?;
    let marker = fields::shown(context, &lister)
        .into_iter()
        .find(|input| input.current.as_ref().is_some_and(template::is_unique))?;
    let absent = json!({"$not": {"$contains": fields::marker(context, &lister, "request")?}});
    Some(fields::rejected_write(context, marker)?.then([lister.step(Default::default(), Some(absent))]))
}
