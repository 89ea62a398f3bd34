//! Keeps the drafts whose label validation bears out, the most valuable first, up to the cap.

use std::collections::{BTreeMap, BTreeSet};

use resttsllm_core::schema::Violation;
use resttsllm_core::script::Sources;
use resttsllm_core::tsl::{Case, File, Kind, Request};
use resttsllm_core::{json, label, words};

use super::context::Context;
use super::draft::{Claim, Draft};

const DEFAULT_CAP: usize = 80;

/// Kinds take turns, and each gets a share of the cap in inverse proportion to this.
fn cost(kind: Kind) -> usize {
    match kind {
        Kind::Valid | Kind::Auth | Kind::Access | Kind::NotFound => 0,
        Kind::Lifecycle | Kind::Collection | Kind::Boundary | Kind::Missing => 1,
        Kind::Enum | Kind::Union | Kind::Pattern | Kind::Format | Kind::Optional | Kind::WrongType => 2,
        _ => 4,
    }
}

/// `planned` is the planner's own valid request, which the effective one may have replaced.
pub fn fill(file: &mut File, context: &Context<'_>, drafts: Vec<Draft>, planned: Option<&Request>) {
    let Context { suite, operation, valid, .. } = context;
    let tolerated = label::violations(&suite.spec, operation, valid).unwrap_or_default();
    let mut turns = BTreeMap::<Kind, usize>::new();
    let mut ranked: Vec<_> = drafts
        .into_iter()
        .chain(planned.and_then(|planned| by_the_schema(context, planned, &tolerated)))
        .enumerate()
        .map(|(position, draft)| {
            let turn = turns.entry(draft.case.kind).or_default();
            *turn += 1;
            (*turn * cost(draft.case.kind), position, draft)
        })
        .collect();
    ranked.sort_by_key(|(rank, position, _)| (*rank, *position));

    let (cap, mut kept, mut seen) = (suite.config.max_cases.unwrap_or(DEFAULT_CAP), Vec::new(), BTreeSet::new());
    for (_, position, Draft { case, claim }) in
        ranked.into_iter().filter(|(.., draft)| suite.config.includes_case(operation, &draft.case))
    {
        if kept.len() >= cap {
            *file.left_out.entry(case.kind.to_string()).or_default() += 1;
            continue;
        }
        let request = case.applied_to((*valid).clone());
        let identity = json::to_text(&(
            &request,
            &case.method,
            &case.endpoint,
            &case.preconditions,
            &case.then,
            &case.expected_response.body,
            &case.expected_response.headers,
        ));
        if !seen.contains(&identity) && is_borne_out(context, &request, &claim, &tolerated) && is_sound(context, &case)
        {
            seen.insert(identity);
            kept.push((position, case));
        }
    }
    kept.sort_by_key(|(position, _)| *position);
    for (_, case) in kept {
        let id = words::unused(&case.id, |id| file.test_cases.iter().any(|known| known.id == id));
        file.test_cases.push(Case { id, ..case });
    }
    let is_covered = |status| {
        file.test_cases
            .iter()
            .flat_map(Case::steps)
            .any(|step| step.operation.is_none() && step.expected_response.status_code.names(status))
    };
    file.not_covered = operation
        .statuses()
        .filter(|status| !is_covered(*status))
        .map(|status| (status.to_string(), why_not_covered(status).into()))
        .collect();
}

fn is_borne_out(context: &Context<'_>, request: &Request, claim: &Claim, tolerated: &[Violation]) -> bool {
    let Ok(mut broken) = label::violations(&context.suite.spec, context.operation, request) else { return false };
    broken.retain(|violation| !tolerated.contains(violation));
    match (claim, broken.as_slice()) {
        (Claim::Unlabelled, _) | (Claim::Valid, []) => true,
        (Claim::Breaks(pointer), [only]) => only.pointer.is_within(pointer),
        _ => false,
    }
}

fn is_sound(context: &Context<'_>, case: &Case) -> bool {
    let captures = case.expected_response.body.is_some() || !case.expected_response.headers.is_empty();
    (case.preconditions.is_empty() && case.then.is_empty() && !captures)
        || Sources::of(context.suite).script(Some(&context.operation.id), case).is_ok()
}

/// Where the request that works breaks the schema, the one that keeps to it is a case of its own, and a finding.
fn by_the_schema(context: &Context<'_>, planned: &Request, tolerated: &[Violation]) -> Option<Draft> {
    let first = tolerated.first()?;
    let draft = Draft::new(Kind::Optional, "request_by_the_schema", Claim::Unlabelled, context.success());
    Some(draft.rule(format!("the request that works breaks the schema: {} {}", first.pointer, first.message)).with(
        |case| {
            for broken in tolerated {
                match planned.get(&broken.pointer) {
                    Some(value) => drop(case.set.insert(broken.pointer.clone(), value.clone())),
                    None => case.unset.push(broken.pointer.clone()),
                }
            }
        },
    ))
}

fn why_not_covered(status: u16) -> &'static str {
    match status {
        400 | 422 => "no input has a rule that can be broken",
        401 => "the spec does not say that it needs a credential",
        403 => "neither the spec nor the config says who is refused, or there is no second user",
        404 | 410 => "no input names a thing that can be missing",
        409 => "the spec does not say what conflicts",
        413 | 429 => "the spec does not state the limit",
        500.. => "a server error is never expected",
        _ => "the spec does not say what brings it about",
    }
}
