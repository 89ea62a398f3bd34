//! Changes to what comes before a request: a parent with a flag, another maker, or a sibling action first.

use resttsllm_build::plan::inputs;
use resttsllm_core::graph::{Effect, same_noun};
use resttsllm_core::schema::Type;
use resttsllm_core::spec::Operation;
use resttsllm_core::tsl::template::{capture, sent_field};
use resttsllm_core::tsl::{Precondition, Request};
use resttsllm_core::words;

use super::View;

/// The parents that unlocked other operations.
pub fn known_variants(view: &View<'_, '_>) -> Vec<Request> {
    let applies = |variant: &&Precondition| {
        view.chain.iter().any(|(it, _)| it.name == variant.name && it.operation == variant.operation)
    };
    view.variants.iter().filter(applies).take(4).map(|variant| view.varied(view.request, variant)).collect()
}

/// Each parent with one flag switched or one other choice, first those that the refusal or the operation speaks of.
pub fn flips(view: &View<'_, '_>) -> Vec<Request> {
    let spoken_of =
        words::split(&format!("{} {} {}", view.refusal.said, view.operation.path, view.operation.summary)).join(" ");
    let mut ranked = Vec::new();
    for (precondition, operation) in
        view.chain.iter().filter(|(_, operation)| operation.conduct.effect == Effect::Create)
    {
        let Ok(valid) = view.sources.valid(&operation.id) else { continue };
        for input in inputs::of(view.sources.suite, operation, valid)
            .iter()
            .filter(|input| input.container.is_empty() && !precondition.set.contains_key(&input.pointer))
        {
            let values = match input.kind() {
                Some(Type::Boolean) => {
                    vec![(input.current.as_ref().or(input.shape.default_value()) != Some(&true.into())).into()]
                }
                _ => input
                    .shape
                    .choices()
                    .into_iter()
                    .skip(usize::from(input.current.is_some()))
                    .take(3)
                    .cloned()
                    .collect(),
            };
            for value in values {
                let is_spoken_of = words::mention(&format!("{} {value}", input.name), &spoken_of)
                    || words::mention(&input.name, "init initialize enable enabled active");
                let mut variant = Precondition::new(&precondition.name, &operation.id);
                variant.set.insert(input.pointer.clone(), resttsllm_core::tsl::template::literal(&value));
                ranked.push(((!is_spoken_of, !value.is_boolean()), view.varied(view.request, &variant)));
            }
        }
    }
    ranked.sort_by_key(|(rank, _)| *rank);
    ranked.into_iter().map(|(_, request)| request).take(12).collect()
}

/// Each parent made by another operation that makes its kind of thing.
pub fn other_makers(view: &View<'_, '_>) -> Vec<Request> {
    let mut moves = Vec::new();
    for (precondition, maker) in view.chain.iter().filter(|(_, operation)| operation.conduct.effect == Effect::Create) {
        let is_alike = |other: &&Operation| {
            other.id != maker.id
                && other.conduct.effect == Effect::Create
                && same_noun(&other.conduct.noun, &maker.conduct.noun)
        };
        for other in working(view).filter(is_alike).take(3) {
            let mut request = view.request.clone();
            request.preconditions.retain(|known| known.name != precondition.name);
            let mut replaced = precondition.clone();
            replaced.operation = other.id.clone();
            request.preconditions.insert(0, replaced);
            moves.push(request);
        }
    }
    moves
}

/// A write near the same address first, as `start` before `stop`. Inputs of the same name take what it sent.
pub fn earlier_actions(view: &View<'_, '_>) -> Vec<Request> {
    let spoken_of = format!("{} {}", view.operation.path, view.refusal.said);
    let spoken_of: Vec<_> = words::split(&spoken_of).iter().map(|word| words::singular(word)).collect();
    let closeness = |other: &Operation| {
        let skeleton = other.skeleton();
        let (shared, _) = other.shared_with(view.operation);
        let is_spoken_of = other.conduct.noun.split('_').any(|word| spoken_of.iter().any(|spoken| spoken == word));
        (2 * shared + 3 * usize::from(is_spoken_of) + usize::from(other.method == "POST"))
            .saturating_sub(skeleton.split('/').count() - shared)
    };
    let is_new = |other: &&Operation| {
        matches!(&*other.method, "POST" | "PUT")
            && other.conduct.effect != Effect::Read
            && view.chain.iter().all(|(_, it)| it.id != other.id)
    };
    let mut writes: Vec<_> = working(view).filter(is_new).filter(|other| closeness(other) >= 4).collect();
    writes.sort_by_cached_key(|other| std::cmp::Reverse(closeness(other)));
    let before = |other: &Operation| {
        let mut request = view.after(view.request, Precondition::new(&other.conduct.thing, &other.id));
        let sent = view.sources.valid(&other.id).map(Request::leaves).unwrap_or_default();
        for input in view
            .inputs
            .iter()
            .filter(|input| input.current.as_ref().is_some_and(resttsllm_core::tsl::template::is_unique))
        {
            if let Some((pointer, _)) =
                sent.iter().find(|(pointer, _)| words::singular(&pointer.name()) == words::singular(&input.name))
            {
                request.set(&input.pointer, capture(&other.conduct.thing, &sent_field(pointer)));
            }
        }
        request
    };
    writes.into_iter().take(6).map(before).collect()
}

fn working<'a>(view: &View<'a, '_>) -> impl Iterator<Item = &'a Operation> {
    let operations = &view.sources.suite.spec.operations;
    view.working.iter().filter_map(|id| operations.get(id))
}
