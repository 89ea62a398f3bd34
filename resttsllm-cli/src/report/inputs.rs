//! Which inputs the cases that ran sent, and which constraints on them they broke.

use std::collections::{BTreeMap, BTreeSet};

use resttsllm_core::json::Pointer;
use resttsllm_core::schema::{REQUEST_FORMATS, Shape, Type};
use resttsllm_core::script::Sources;
use resttsllm_core::spec::{Location, Operation};
use resttsllm_core::suite::Suite;
use resttsllm_core::tsl::BODY;
use resttsllm_core::{label, words};
use serde::Serialize;

use super::{Share, Subject};

/// How far into a body its properties are listed.
const DEPTH: usize = 4;
const KEYWORDS: &str = "enum const pattern minimum maximum exclusiveMinimum exclusiveMaximum multipleOf \
    minLength maxLength minItems maxItems uniqueItems minProperties maxProperties";

#[derive(Serialize)]
pub struct Inputs {
    operation: String,
    inputs: Vec<Input>,
}

#[derive(Serialize)]
struct Input {
    /// With `0` for every item of a list.
    pointer: Pointer,
    sent: bool,
    /// Whether a case broke each.
    constraints: BTreeMap<&'static str, bool>,
}

/// The inputs of each operation, the share that was sent, and the share of constraints that was broken.
pub fn exercised(suite: &Suite, subjects: &[Subject<'_>]) -> (Vec<Inputs>, Share, Share) {
    let all = resttsllm_build::plan::in_parallel(subjects, |subject| of(suite, subject));
    let inputs = || all.iter().flat_map(|it| &it.inputs);
    let sent = inputs().map(|input| input.sent).collect();
    let broken = inputs().flat_map(|input| input.constraints.values().copied()).collect();
    (all.into_iter().filter(|it| !it.inputs.is_empty()).collect(), sent, broken)
}

fn of(suite: &Suite, subject: &Subject<'_>) -> Inputs {
    let (operation, mut broken) = (subject.operation, BTreeSet::new());
    let mut inputs = documented(suite, operation);
    for (test, _) in subject.exercised() {
        let Ok(script) = Sources::of(suite).script(test.operation.as_ref(), &test.case) else { continue };
        let call = script.main();
        if call.operation.is_none() {
            continue;
        }
        inputs.iter_mut().for_each(|input| input.sent |= call.request.get(&input.pointer).is_some());
        if call.expected.status_code.is_refusal() {
            let violations = label::violations(&suite.spec, operation, &call.request).unwrap_or_default();
            broken.extend(violations.into_iter().map(|it| (first_items(&it.pointer), it.rule)));
        }
    }
    for Input { pointer, constraints, .. } in &mut inputs {
        constraints.iter_mut().for_each(|(rule, was)| *was = broken.contains(&(pointer.clone(), (*rule).into())));
    }
    Inputs { operation: operation.route(), inputs }
}

fn first_items(pointer: &Pointer) -> Pointer {
    let first = |key: String| if key.parse::<usize>().is_ok() { "0".into() } else { key };
    Pointer::default().join_all(pointer.keys().into_iter().map(first))
}

fn documented(suite: &Suite, operation: &Operation) -> Vec<Input> {
    let (schemas, mut inputs) = (&suite.spec.schemas, Vec::new());
    for parameter in &operation.parameters {
        // Without its path parameter, a request is one of another route.
        let is_required = parameter.required && parameter.location != Location::Path;
        add(&schemas.shape(&parameter.schema), parameter.pointer(), is_required, &mut inputs);
    }
    if let Some((body, media)) = operation.body.as_ref().zip(operation.media(None)) {
        add(&schemas.shape(&media.schema), BODY.into(), body.required, &mut inputs);
    }
    inputs
}

fn add(shape: &Shape<'_>, pointer: Pointer, is_required: bool, inputs: &mut Vec<Input>) {
    if shape.is("readOnly") || pointer.keys().len() > DEPTH + 1 || inputs.iter().any(|it| it.pointer == pointer) {
        return;
    }
    let can_be_broken = |keyword: &&str| {
        let is_no_limit = keyword.starts_with("min") && *keyword != "minimum";
        shape.all(keyword).any(|value| *value != false && !(is_no_limit && *value == 0))
    };
    // Whatever is sent as a parameter is text, and so fits a string or a list of them.
    let is_typed = shape.all("type").next().is_some()
        && !shape.is_binary()
        && (pointer.is_within(BODY) || !matches!(shape.kind(), Some(Type::String | Type::Array)));
    let has_grammar = words::is_among(shape.text("format"), REQUEST_FORMATS);
    let stated = [("required", is_required), ("type", is_typed), ("format", has_grammar)];
    let rules = stated.into_iter().filter(|(_, holds)| *holds).map(|(rule, _)| rule);
    let constraints = rules.chain(KEYWORDS.split(' ').filter(can_be_broken)).map(|rule| (rule, false)).collect();
    inputs.push(Input { pointer: pointer.clone(), sent: false, constraints });

    for shape in std::iter::once(shape.clone()).chain(shape.branches().into_iter().map(|(branch, _)| branch)) {
        let required = shape.required();
        for (name, inner) in shape.properties() {
            add(&inner, pointer.join(name), required.contains(name), inputs);
        }
        if shape.kind() == Some(Type::Array) {
            add(&shape.item(0), pointer.join(0), false, inputs);
        }
    }
}
