//! Turns a case as it was written into changes to its operation's valid request.

mod bounds;
mod expected;
mod hosts;
mod prose;
mod references;
mod request;
mod users;

use resttsllm_core::json::{self, Pointer};
use resttsllm_core::schema::Violation;
use resttsllm_core::spec::{Operation, Spec};
use resttsllm_core::suite::Suite;
use resttsllm_core::tsl::{Case, Expectation, Request, Statuses};
use resttsllm_core::{label, words};
use serde_json::Value;

use super::CORRECTED;
use super::gate::is_unbound;
use super::read::Written;
use crate::plan::inputs::{self, Input};

/// A case that spells out its request, on its way to being a change of the valid one.
struct Binding<'a> {
    suite: &'a Suite,
    operation: &'a Operation,
    valid: &'a Request,
    inputs: &'a [Input<'a>],
    /// The case's name, or else its id, which tells what it means to try.
    title: String,
    status: Statuses,
    prose: Vec<String>,
    /// The request before anything in it was replaced.
    written: Request,
    request: Request,
    case: Case,
}

/// The operation that a case is about.
pub fn operation<'a>(spec: &'a Spec, case: &Case) -> Result<&'a Operation, String> {
    let method = case.method.as_deref().unwrap_or("GET");
    match (&case.operation, &case.endpoint) {
        (Some(name), None) => spec.find(name),
        (Some(name), Some(_)) if !is_spelled_out(case) => spec.find(name),
        (_, Some(endpoint)) => request::paths(spec, endpoint)
            .find_map(|path| spec.route(method, path))
            .ok_or_else(|| format!("the spec has no operation `{method} {endpoint}`")),
        (None, None) => Err("it names neither an `operation` nor an `endpoint`".into()),
    }
}

fn is_spelled_out(case: &Case) -> bool {
    let changes_valid = !case.set.is_empty() || !case.unset.is_empty();
    case.endpoint.is_some() && !changes_valid && (case.operation.is_none() || case.method.is_some())
}

pub fn case(suite: &Suite, operation: &Operation, written: Written) -> Result<Case, String> {
    let Written { mut case, prose, parameters } = written;
    let valid =
        suite.valid.get(&operation.id).ok_or_else(|| format!("`{}` has no valid request to change", operation.id))?;
    request::place(operation, parameters, &mut case);
    let inputs = inputs::of(suite, operation, valid);
    let is_spelled_out = is_spelled_out(&case);
    let request = if is_spelled_out { request::spelled_out(&suite.spec, operation, &mut case)? } else { valid.clone() };
    (case.operation, case.method, case.endpoint) = (None, None, None);
    let mut binding = Binding {
        suite,
        operation,
        valid,
        inputs: &inputs,
        title: case.name.clone().unwrap_or_else(|| case.id.clone()),
        status: case.expected_response.status_code.clone(),
        prose,
        written: request.clone(),
        request,
        case,
    };
    if is_spelled_out {
        users::bind(&mut binding);
        request::complete(&mut binding);
        references::bind(&mut binding);
        bounds::correct(&mut binding);
        request::make_unique(&mut binding);
        request::cite(&mut binding);
    }
    prose::bind(&mut binding);
    if is_spelled_out {
        expected::bind(&mut binding)?;
        request::as_changes(&mut binding);
    }
    let mut case = binding.case;
    for step in &mut case.then {
        reword(&mut step.expected_response)?;
    }
    if !is_spelled_out {
        reword(&mut case.expected_response)?;
    }
    hosts::replace(&case)
}

fn reword(expected: &mut Expectation) -> Result<(), String> {
    for matcher in expected.body.iter_mut().chain(expected.headers.values_mut()) {
        *matcher = expected::reworded(matcher)?;
    }
    Ok(())
}

impl Binding<'_> {
    fn is_refusal(&self) -> bool {
        self.status.is_refusal()
    }

    /// Whether it expects to be told that something is wrong with the request itself.
    fn expects_invalid(&self) -> bool {
        self.is_refusal() && (self.status.accepts(400) || self.status.accepts(422))
    }

    fn violations(&self) -> Vec<Violation> {
        let mut broken = label::violations(&self.suite.spec, self.operation, &self.request).unwrap_or_default();
        broken.retain(|violation| !is_unbound(&self.request, violation));
        broken
    }

    fn says(&self, phrases: &[&str]) -> bool {
        words::have_phrase(&self.title, phrases)
    }

    /// The part of the title that tells the condition: `Title Too Long` in `Create Todo When Title Too Long`.
    fn condition(&self) -> String {
        let all = words::split(&self.title);
        let start = all.iter().position(|word| words::is_among(word, "when with without")).unwrap_or_default();
        all[start..].join(" ")
    }

    /// The input that the title names, by its whole name or else by its first word.
    fn subject(&self) -> Option<&Input<'_>> {
        let condition = self.condition();
        let fit = |input: &Input<'_>| {
            let name = words::split(&input.name);
            let is_named = |phrase: &str| words::have_phrase(&condition, &[phrase]);
            match is_named(&name.join(" ")) || is_named(&name.concat()) {
                true => Some(name.len()),
                false => is_named(name.first()?).then_some(0),
            }
        };
        let fits = self.inputs.iter().filter(|input| !input.is_whole_body());
        fits.rev().filter_map(|input| Some((fit(input)?, input))).max_by_key(|(fit, _)| *fit).map(|(_, input)| input)
    }

    fn note(&mut self, correction: &str) {
        let description = self.case.description.take().map(|text| text.trim_end().to_owned() + " ").unwrap_or_default();
        self.case.description = Some(format!("{description}{CORRECTED}{correction}."));
    }

    fn set_aside(&mut self, reason: String) {
        self.case.ignore.get_or_insert(reason);
    }

    /// What the request has now in the place of a value that was written, looking first under the same name.
    fn replacement(&self, name: &str, value: &Value) -> Option<(Pointer, &Value)> {
        let is_same = |(pointer, written): &(Pointer, &Value)| {
            let is_placeholder = value.as_str().and_then(super::read::placeholder).is_some();
            let (sent, wanted) = (words::squash(&pointer.name()), words::squash(name));
            let is_named = sent == wanted || (pointer.is_in_path() && sent.ends_with(&wanted));
            json::text(written) == json::text(value) && (is_named || is_placeholder)
        };
        let (pointer, _) = self.written.leaves().into_iter().rfind(is_same)?;
        self.request.get(&pointer).map(|now| (pointer, now))
    }
}
