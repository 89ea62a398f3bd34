//! The valid request: alone, with every optional input, and in each other media type.

use resttsllm_core::schema::Type;
use resttsllm_core::tsl::{Kind, Precondition, Statuses};
use resttsllm_core::wire::media;

use serde_json::json;

use crate::plan::binder::supply;
use crate::plan::context::Context;
use crate::plan::draft::{Claim, Draft};
use crate::plan::inputs::{Changes, Input};

pub fn drafts(context: &Context<'_>) -> Vec<Draft> {
    let success = |kind, sends: &str| Draft::new(kind, sends, Claim::Valid, context.success());
    let mut drafts = vec![
        success(Kind::Valid, "valid_request"),
        success(Kind::Optional, "all_optional_inputs").set(context.all_optional()),
    ];
    for input in context.inputs.iter().filter(|input| input.current.is_none()) {
        let sends = format!("with_{}", input.label());
        if let Some((preconditions, changes)) = linked(context, input) {
            let is_sure = resttsllm_core::words::end_with(&input.name, "id ids") && input.container.is_empty();
            let status = if is_sure { context.success() } else { Statuses::handled() };
            drafts.push(Draft::new(Kind::Optional, &sends, Claim::Valid, status).after(preconditions).set(changes));
        } else if !input.is_understood()
            && (context.is_read() || input.link.is_none())
            && (context.can_vary(input) || context.is_read())
        {
            let is_leaf = input.kind().is_none_or(Type::is_scalar) && !input.pointer.ends_with("/0")
                || input.container.is_empty();
            drafts.extend(
                input
                    .value()
                    .filter(|_| is_leaf)
                    .map(|value| Draft::probe(Kind::Optional, &sends).set(input.set_to(value.clone()))),
            );
        }
    }
    drafts.push(Draft::probe(Kind::Optional, "free_content").set(free_content(context)));
    let content = context.operation.body.iter().flat_map(|body| body.content.iter().skip(1));
    let is_flat = context
        .valid
        .request_body
        .iter()
        .flat_map(resttsllm_core::json::entries)
        .all(|(_, value)| Type::of(value).is_scalar());
    let takes_the_same = |name: &str| match name {
        media::FORM | media::MULTIPART => is_flat,
        _ => name.ends_with("+json") && media::preference(name) == 1 && !name.contains('*'),
    };
    for other in content.filter(|other| takes_the_same(&other.name)).take(4) {
        let name = if media::is_json(&other.name) {
            other.name.rsplit('/').next()
        } else {
            other.name.rsplit(['/', '-']).next()
        };
        drafts.push(
            success(Kind::MediaType, &format!("as_{}", name.unwrap_or_default()))
                .with(|case| case.content_type = Some(other.name.clone())),
        );
        drafts.extend(media::is_json(&other.name).then(|| {
            let sends = format!("free_content_as_{}", name.unwrap_or_default());
            Draft::probe(Kind::Optional, &sends)
                .set(free_content(context))
                .with(|case| case.content_type = Some(other.name.clone()))
        }));
    }
    drafts
}

/// Content of several types and levels in each object that the spec lets hold anything.
fn free_content(context: &Context<'_>) -> Changes {
    let is_free = |input: &&Input<'_>| {
        let is_open = input.shape.properties().is_empty()
            && !input.shape.is_closed()
            && input.shape.inner("additionalProperties").kind().is_none();
        input.kind() == Some(Type::Object)
            && input.location.is_none()
            && input.container.is_empty()
            && is_open
            && context.can_vary(input)
    };
    let content = json!({"text": "${unique(12)}", "nothing": null, "inner": {"list": [1, "a", true], "inner": {"nothing": null}}});
    let free = context.inputs.iter().filter(is_free);
    free.flat_map(|input| {
        [
            (input.pointer.clone(), input.value().cloned().unwrap_or_default()),
            (input.pointer.join("extra"), content.clone()),
        ]
    })
    .collect()
}

/// What it takes for an optional input to name a thing that the case makes.
pub fn linked(context: &Context<'_>, input: &Input<'_>) -> Option<(Vec<Precondition>, Changes)> {
    let link = input.link.filter(|link| link.pointer == input.pointer)?;
    let source =
        link.sources.first().filter(|source| source.owns && context.suite.valid.get(&source.operation).is_some())?;
    let mut request = context.valid.clone();
    request.set(&input.pointer, input.value()?.clone());
    supply(context.suite, &mut request, link, source);
    let value = request.get(&input.pointer)?.clone();
    Some((request.preconditions.split_off(context.valid.preconditions.len()), input.set_to(value)))
}
