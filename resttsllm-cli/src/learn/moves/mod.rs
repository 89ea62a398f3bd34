//! Changes to a refused request that are worth a try. A new kind is a file here and a line in the list.

mod body;
mod complaint;
mod parents;
mod rebind;

use std::collections::BTreeSet;

use resttsllm_build::plan::inputs::{self, Input};
use resttsllm_core::json::Pointer;
use resttsllm_core::script::{Part, Sources};
use resttsllm_core::spec::{Operation, OperationId};
use resttsllm_core::tsl::{Case, Precondition, Request, template};
use serde_json::Value;

use super::Refusal;
use super::seen::Seen;

/// A refused request, and all that is known.
pub struct View<'a, 'v> {
    sources: Sources<'a, 'v>,
    operation: &'a Operation,
    request: &'v Request,
    refusal: &'v Refusal,
    seen: &'v Seen<'a>,
    variants: &'v [Precondition],
    working: &'v BTreeSet<OperationId>,
    inputs: Vec<Input<'a>>,
    /// The preconditions that the request leads to, each with the changes that it gets on the way.
    chain: Vec<(Precondition, &'a Operation)>,
}

/// The kinds take turns, so that no long list of one kind uses up the tries.
pub fn propose(view: &View<'_, '_>) -> Vec<Request> {
    let is_about_content = view.refusal.progress() == 2;
    let lists = [
        (complaint::moves(view), 1),
        (parents::known_variants(view), 2),
        (rebind::moves(view), 2),
        (body::moves(view), if is_about_content { 2 } else { 5 }),
        (parents::earlier_actions(view), 4),
        (parents::other_makers(view), 6),
        (parents::flips(view), 5),
    ];
    let mut ranked: Vec<_> = lists
        .into_iter()
        .flat_map(|(list, cost)| {
            list.into_iter().enumerate().map(move |(turn, request)| (turn * cost + cost / 2, request))
        })
        .collect();
    ranked.sort_by_key(|(rank, _)| *rank);
    ranked.into_iter().map(|(_, request)| request).filter(|request| request != view.request).take(200).collect()
}

impl<'a, 'v> View<'a, 'v> {
    pub fn new(
        sources: Sources<'a, 'v>,
        operation: &'a Operation,
        request: &'v Request,
        refusal: &'v Refusal,
        seen: &'v Seen<'a>,
        variants: &'v [Precondition],
        working: &'v BTreeSet<OperationId>,
    ) -> Self {
        let inputs = inputs::of(sources.suite, operation, request);
        Self {
            sources,
            operation,
            request,
            refusal,
            seen,
            variants,
            working,
            inputs,
            chain: chain(sources, &request.preconditions),
        }
    }

    /// The request with an input set, and without a precondition that only supplied its old value.
    fn with(&self, input: &Input<'_>, value: Value) -> Request {
        set(self.request, input, value)
    }

    /// The request after one more precondition. Parents that it needs in a changed form are changed for all.
    fn after(&self, request: &Request, added: Precondition) -> Request {
        let mut request = request.clone();
        let needed = chain(self.sources, std::slice::from_ref(&added)).into_iter().map(|(it, _)| it);
        for variant in needed.filter(|it| it.name != added.name && !it.set.is_empty() && !it.fresh) {
            request = self.varied(&request, &variant);
        }
        if request.preconditions.iter().all(|known| known.name != added.name) {
            request.preconditions.push(added);
        }
        request
    }

    /// The request with a parent changed, on top of the changes that the parent has already.
    fn varied(&self, request: &Request, variant: &Precondition) -> Request {
        let mut request = request.clone();
        let mut merged = variant.clone();
        let earlier =
            request.preconditions.iter().chain(self.chain.iter().map(|(it, _)| it)).find(|it| it.name == variant.name);
        if let Some(earlier) = earlier {
            merged.set = earlier.set.clone().into_iter().chain(variant.set.clone()).collect();
        }
        request.preconditions.retain(|known| known.name != variant.name);
        // It goes before whatever would bring it in unchanged, but after the changed parents that it needs itself.
        let below: Vec<_> =
            chain(self.sources, std::slice::from_ref(&merged)).into_iter().map(|(it, _)| it.name).collect();
        let position = request
            .preconditions
            .iter()
            .rposition(|it| !it.is_plain() && below.contains(&it.name))
            .map_or(0, |last| last + 1);
        request.preconditions.insert(position, merged);
        request
    }
}

fn set(request: &Request, input: &Input<'_>, value: Value) -> Request {
    let mut changed = request.clone();
    let container = input.container.iter().filter(|(pointer, _)| request.get(pointer).is_none());
    container.for_each(|(pointer, value)| changed.set(pointer, value.clone()));
    put(&changed, &input.pointer, Some(value))
}

pub fn put(request: &Request, pointer: &Pointer, value: Option<Value>) -> Request {
    let (mut changed, before) = (request.clone(), request.get(pointer).map(template::references).unwrap_or_default());
    match value {
        Some(value) => changed.set(pointer, value),
        None => changed.unset(pointer),
    }
    let needed = changed.references();
    changed.preconditions.retain(|it| needed.contains(&it.name) || !before.contains(&it.name));
    changed
}

/// Every precondition that these lead to, with what it changes in its operation's valid request.
fn chain<'a>(sources: Sources<'a, '_>, preconditions: &[Precondition]) -> Vec<(Precondition, &'a Operation)> {
    let bare = Case {
        endpoint: Some("/-".into()),
        method: Some("OPTIONS".into()),
        preconditions: preconditions.to_vec(),
        ..Case::default()
    };
    let calls = sources.script(None, &bare).map(|script| script.calls).unwrap_or_default();
    let described = calls.into_iter().filter(|call| call.part == Part::Arrange).filter_map(|call| {
        let (operation, mut precondition) = (call.operation?, Precondition::new(&call.name, &call.operation?.id));
        let valid = sources.valid(&operation.id).ok()?;
        let changed = call
            .request
            .leaves()
            .into_iter()
            .filter(|(pointer, value)| valid.get(pointer) != Some(value) && !call.declared.contains(pointer));
        precondition.set = changed.map(|(pointer, value)| (pointer, value.clone())).collect();
        Some((precondition, operation))
    });
    described.collect()
}
