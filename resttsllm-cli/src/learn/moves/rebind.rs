//! Other values for the inputs that name a thing: other producers, fields seen in responses, and second instances.

use resttsllm_build::plan::inputs::Input;
use resttsllm_build::plan::values::{self, Want, examples};
use resttsllm_core::schema::Type;
use resttsllm_core::spec::Operation;
use resttsllm_core::tsl::template::{self, capture};
use resttsllm_core::tsl::{Precondition, Request};
use resttsllm_core::words;
use serde_json::{Value, json};

use super::{View, put, set};

pub fn moves(view: &View<'_, '_>) -> Vec<Request> {
    let can_name = |input: &&Input<'_>| {
        let kind = input.item_kind();
        matches!(kind, Some(Type::String | Type::Integer) | None)
            && !input.is_whole_body()
            && !input.is_free_text()
            && input.container.is_empty()
            && !input.pointer.ends_with("/0")
    };
    // What a working operation of the same address takes is right, so the suspects are the last variables and the body.
    let is_proven = |input: &Input<'_>| {
        let prefix = view
            .operation
            .path
            .split_inclusive('}')
            .take_while(|piece| !piece.ends_with(&format!("{{{}}}", input.name)))
            .count();
        let address: String = view.operation.path.split_inclusive('}').take(prefix + 1).collect();
        let takes_the_same =
            |id| view.sources.valid(id).is_ok_and(|valid| valid.get(&input.pointer) == input.current.as_ref());
        let operations = &view.sources.suite.spec.operations;
        input.is_in_path()
            && view
                .working
                .iter()
                .any(|id| operations.get(id).is_some_and(|it| it.path.starts_with(&address)) && takes_the_same(id))
    };
    let mut suspects: Vec<_> = view
        .inputs
        .iter()
        .filter(can_name)
        .filter(|input| input.shape.choices().is_empty() || input.is_in_path())
        .collect();
    suspects.sort_by_cached_key(|input| (is_proven(input), input.current.is_none(), !input.is_in_path()));
    let mut turns = Vec::new();
    for (place, input) in suspects.iter().take(12).enumerate() {
        let delay = place + if is_proven(input) { 12 } else { 0 };
        turns.extend(
            alternatives(view, view.request, input)
                .into_iter()
                .enumerate()
                .map(|(turn, request)| (delay + turn * (1 + place), request)),
        );
    }
    // Some requests need two names at once, and say nothing until they have both.
    let unbound: Vec<_> = suspects
        .iter()
        .filter(|input| {
            !input.is_in_path()
                && input.kind() == Some(Type::String)
                && input.current.as_ref().is_none_or(|value| template::references(value).is_empty())
        })
        .take(8)
        .collect();
    for (first, second) in
        unbound.iter().enumerate().flat_map(|(at, first)| unbound[at + 1..].iter().map(move |second| (first, second)))
    {
        let both = from_responses(view, view.request, first)
            .into_iter()
            .next()
            .and_then(|request| from_responses(view, &request, second).into_iter().next());
        turns.extend(
            both.map(|request| (if first.current.is_some() && second.current.is_some() { 0 } else { 2 }, request)),
        );
    }
    turns.extend(addressed_like_the_path(view).map(|request| (0, request)));
    turns.sort_by_key(|(turn, _)| *turn);
    turns.into_iter().map(|(_, request)| request).collect()
}

pub fn alternatives(view: &View<'_, '_>, request: &Request, input: &Input<'_>) -> Vec<Request> {
    let operations = &view.sources.suite.spec.operations;
    let sources =
        input.link.into_iter().flat_map(|link| &link.sources).filter(|source| view.working.contains(&source.operation));
    let linked: Vec<_> = sources
        .filter_map(|source| Some(bound(view, request, input, operations.get(&source.operation)?, &source.fields)))
        .filter(|it| it != request)
        .collect();
    let mut seen = from_responses(view, request, input).into_iter();
    let mut moves: Vec<_> = seen.by_ref().take(2).chain(linked.iter().take(2).cloned()).collect();
    moves.extend(second_instance(view, request, input));
    if input.current.is_some() {
        let description = input.shape.text("description");
        let quoted = [description, if input.is_in_path() { &view.operation.description } else { "" }]
            .into_iter()
            .flat_map(examples::quoted)
            .take(3)
            .map(Value::from);
        let stated = examples::stated(&input.shape, Want::default())
            .into_iter()
            .chain(input.shape.choices().into_iter().map(template::literal))
            .take(4);
        let fresh = values::plausible(&input.shape, Want::named(&input.name));
        moves.extend(stated.chain(quoted).chain(fresh).map(|value| set(request, input, in_path_form(input, value))));
    }
    moves.extend(seen.take(5).chain(linked.into_iter().skip(2)));
    if input.is_in_path()
        && input.kind() == Some(Type::String)
        && view.operation.path.ends_with(&format!("{{{}}}", input.name))
    {
        // The root of a tree, unless another operation has that address, and a thing two levels down in it.
        let parent = view.operation.skeleton().trim_end_matches("/{}").to_owned();
        let root = Some(json!(""))
            .filter(|_| !words::end_with(&input.name, "id") && operations.values().all(|it| it.skeleton() != parent));
        let values = root.into_iter().chain([json!(["${unique(8)}", "${unique(8)}"])]);
        moves.extend(values.map(|value| put(request, &input.pointer, Some(value))));
    }
    moves
}

/// A body whose fields have the names of the path's variables names a second thing of the same kind.
fn addressed_like_the_path(view: &View<'_, '_>) -> Option<Request> {
    let in_body = view.inputs.iter().filter(|input| input.location.is_none() && input.container.is_empty());
    let echoes: Vec<_> =
        in_body.filter_map(|input| Some((input, view.request.path_parameters.get(&input.name)?))).collect();
    let request =
        echoes.iter().fold(view.request.clone(), |request, (input, value)| set(&request, input, (*value).clone()));
    let (last, _) =
        echoes.iter().find(|(input, _)| view.operation.path_variables().last() == Some(&input.name.as_str()))?;
    second_instance(view, &request, last)
}

/// A path value with slashes spans segments.
fn in_path_form(input: &Input<'_>, value: Value) -> Value {
    match value.as_str().filter(|text| input.is_in_path() && text.contains('/')) {
        Some(text) => text.trim_start_matches('/').split('/').collect(),
        None => value,
    }
}

fn from_responses(view: &View<'_, '_>, request: &Request, input: &Input<'_>) -> Vec<Request> {
    let kind = input.item_kind();
    let before = view.operation.path.split(&format!("/{{{}}}", input.name)).next().filter(|_| input.is_in_path());
    let noun = before
        .and_then(|path| path.rsplit('/').find(|segment| !segment.contains('{')))
        .map_or(view.operation.conduct.noun.clone(), words::noun);
    let chain: Vec<_> = view.chain.iter().map(|(_, operation)| *operation).collect();
    let fields = view.seen.candidates(view.operation, &input.name, &noun, kind, &chain).into_iter().take(8);
    fields.map(|field| bound(view, request, input, field.operation, &field.path)).filter(|it| it != request).collect()
}

fn bound(view: &View<'_, '_>, request: &Request, input: &Input<'_>, producer: &Operation, fields: &str) -> Request {
    let in_chain = view
        .chain
        .iter()
        .find(|(_, operation)| operation.id == producer.id)
        .map(|(precondition, _)| precondition.name.as_str());
    let name = in_chain.unwrap_or(&producer.conduct.thing);
    let value = capture(name, fields);
    let changed = set(request, input, if input.kind() == Some(Type::Array) { json!([value]) } else { value });
    view.after(&changed, Precondition::new(name, &producer.id))
}

/// Another thing of the same kind, where the request names one thing twice or names its own subject.
fn second_instance(view: &View<'_, '_>, request: &Request, input: &Input<'_>) -> Option<Request> {
    let current = request.get(&input.pointer)?;
    let name = template::references(current).pop()?;
    let is_used_elsewhere = request
        .leaves()
        .iter()
        .any(|(pointer, value)| !pointer.is_within(&input.pointer) && template::references(value).contains(&name));
    let (mut second, _) = view
        .chain
        .iter()
        .find(|(it, _)| it.name == name && (is_used_elsewhere || view.chain.len() > 1) && !name.starts_with("other_"))?
        .clone();
    (second.name, second.fresh) = (format!("other_{name}"), true);
    let value = serde_json::from_str(&template::renamed(&current.to_string(), &name, &second.name)).ok()?;
    let mut changed = request.clone();
    changed.set(&input.pointer, value);
    changed.preconditions.push(second);
    Some(changed)
}
