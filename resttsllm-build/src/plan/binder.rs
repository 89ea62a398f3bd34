//! Gives each valid request the preconditions that supply what it names.

use super::valid::Planned;
use resttsllm_core::graph::{Effect, Link, Source, is_password};
use resttsllm_core::json::Pointer;
use resttsllm_core::spec::{Location, Operation, OperationId};
use resttsllm_core::suite::Suite;
use resttsllm_core::tsl::template::{capture, references, sent_field};
use resttsllm_core::tsl::{BODY, Precondition, Request, user};
use resttsllm_core::words;
use serde_json::Value;
use std::collections::{BTreeMap, BTreeSet};

/// Binds the inputs that name things, depth first, so that no request comes to depend on itself.
pub struct Binder<'a> {
    suite: &'a Suite,
    standalone: BTreeMap<OperationId, Planned>,
    pub bound: BTreeMap<OperationId, Planned>,
    depths: BTreeMap<OperationId, usize>,
    open: BTreeSet<OperationId>,
    by_skeleton: BTreeMap<String, Vec<&'a Operation>>,
}

impl<'a> Binder<'a> {
    pub fn new(suite: &'a Suite, standalone: BTreeMap<OperationId, Planned>) -> Self {
        let mut by_skeleton = BTreeMap::<_, Vec<_>>::new();
        suite
            .spec
            .operations
            .values()
            .for_each(|operation| by_skeleton.entry(operation.skeleton()).or_default().push(operation));
        Self { suite, standalone, bound: BTreeMap::new(), depths: BTreeMap::new(), open: BTreeSet::new(), by_skeleton }
    }

    /// Whether the operation has a valid request that can serve as a precondition now.
    pub fn bind(&mut self, id: &OperationId) -> bool {
        if !self.bound.contains_key(id)
            && self.open.len() < 10
            && let Some(planned) = self.standalone.remove(id)
        {
            let Some(operation) = self.suite.spec.operations.get(id) else { return false };
            self.open.insert(id.clone());
            let planned = planned.map(|request| self.connect(operation, request));
            self.open.remove(id);
            self.bound.insert(id.clone(), planned);
        }
        self.bound.get(id).is_some_and(Result::is_ok) && self.depths.get(id).is_none_or(|depth| *depth < 8)
    }

    fn connect(&mut self, operation: &Operation, mut request: Request) -> Request {
        let (spec, conduct) = (&self.suite.spec, &operation.conduct);
        let accounts = &spec.service.accounts;
        let acts_on_account = conduct.on_caller && conduct.effect == Effect::Change && accounts.sign_up.is_some();
        request.user = if acts_on_account { Some(user::OWN.into()) } else { conduct.role.clone() };
        for link in &conduct.links {
            if request.get(&link.pointer).is_some()
                && let Some(source) = link.sources.iter().find(|source| self.bind(&source.operation))
            {
                supply(self.suite, &mut request, link, source);
            }
        }
        self.echo_path(operation, &mut request);
        self.echo_version(operation, &mut request);
        self.echo_tag(operation, &mut request);
        if conduct.effect == Effect::LogIn
            && let Some(sign_up) = &accounts.sign_up
        {
            let is_credential =
                |name: &str| is_password(name) || words::mention(name, "username user login email identifier");
            self.copy_from(sign_up, &mut request, &is_credential);
        }
        if let Some(writer) = self.writer_before(operation) {
            self.copy_from(&writer.id, &mut request, &|_| true);
        }
        // The deepest goes first: it brings its own parents, in the variant that it needs, and the rest share them.
        let depth = |precondition: &Precondition| self.depths.get(&precondition.operation).copied().unwrap_or_default();
        request.preconditions.sort_by_key(|precondition| (precondition.fresh, std::cmp::Reverse(depth(precondition))));
        self.depths.insert(
            operation.id.clone(),
            request.preconditions.iter().map(depth).max().map_or(0, |deepest| deepest + 1),
        );
        request
    }

    /// A body that repeats the path's id must agree with it.
    fn echo_path(&self, operation: &Operation, request: &mut Request) {
        let is_update = matches!(operation.method.as_str(), "PUT" | "PATCH") && operation.path.ends_with('}');
        for name in operation.path_variables() {
            let is_last = is_update && operation.path.ends_with(&format!("{{{name}}}")) && words::end_with(name, "id");
            let is_echo = |field: &String| {
                (words::squash(field) == words::squash(name)
                    && (is_update || (field != "id" && words::end_with(field, "id"))))
                    || (is_last && field == "id")
            };
            let body = request.request_body.iter().flat_map(resttsllm_core::json::entries);
            let echoes: Vec<_> = body
                .map(|(field, _)| field)
                .filter(|field| is_echo(field))
                .map(|field| Pointer::from(BODY).join(field))
                .collect();
            for pointer in echoes {
                let value = request.path_parameters[name].clone();
                if value.as_str().is_none_or(|text| !text.contains("()") && !text.contains("${unique")) {
                    request.set(&pointer, value);
                }
            }
        }
    }

    /// A change that must quote the thing's current version takes it from the reply that made the thing.
    fn echo_version(&self, operation: &Operation, request: &mut Request) {
        let last = operation.path_variables().last().and_then(|name| request.path_parameters.get(*name));
        let Some(made) =
            last.and_then(|value| references(value).pop()).filter(|_| operation.conduct.effect == Effect::Change)
        else {
            return;
        };
        let maker = request
            .preconditions
            .iter()
            .find(|it| it.name == made)
            .and_then(|it| self.suite.spec.operations.get(&it.operation));
        let Some(result) = maker.and_then(Operation::result_schema).map(|schema| self.suite.spec.schemas.shape(schema))
        else {
            return;
        };
        let inputs = request.leaves().into_iter().map(|(pointer, _)| pointer).filter(|pointer| !pointer.is_in_path());
        for pointer in inputs
            .filter(|pointer| words::end_with(&pointer.name(), "version revision rev etag sha"))
            .collect::<Vec<_>>()
        {
            let name = pointer.name();
            let holders = result.properties().into_iter().filter(|(_, inner)| inner.property(&name).is_some());
            let nested = holders
                .min_by_key(|(holder, _)| words::noun(holder) != operation.conduct.noun)
                .map(|(holder, _)| format!("{holder}.{name}"));
            if let Some(field) = result.property(&name).map(|_| name.clone()).or(nested) {
                request.set(&pointer, capture(&made, &field));
            }
        }
    }

    /// A write that must carry `If-Match` first reads the tag at its own address.
    fn echo_tag(&mut self, operation: &Operation, request: &mut Request) {
        let condition = operation.parameter(Location::Header, "If-Match").filter(|it| it.required);
        let reader = self.by_skeleton[&operation.skeleton()].iter().copied().find(|it| it.method == "GET");
        if let Some((condition, reader)) = condition.zip(reader)
            && self.bind(&reader.id)
        {
            request.set(&condition.pointer(), capture("current", "header.etag"));
            request.preconditions.push(Precondition::fresh("current", &reader.id));
        }
    }

    /// The write that must come before a read or a DELETE of the same address, as with `/starred/{repo}`.
    fn writer_before(&self, operation: &Operation) -> Option<&'a Operation> {
        let siblings = self.by_skeleton.get(&operation.skeleton()).filter(|_| operation.path.contains('{'))?;
        let is_undone_here = |writer: &Operation| {
            writer.conduct.removal.as_ref().is_some_and(|removal| siblings.iter().any(|it| it.id == removal.operation))
        };
        let comes_before = |writer: &&&Operation| match (operation.method.as_str(), writer.method.as_str()) {
            ("GET", "PUT") => is_undone_here(writer),
            ("DELETE", "PUT" | "POST") => {
                is_undone_here(writer)
                    || (writer.method == "POST"
                        && !operation.path.ends_with('}')
                        && writer.conduct.effect != Effect::Read)
            }
            _ => false,
        };
        siblings.iter().find(comes_before).copied()
    }

    /// Adds a precondition, and takes from what it sent the fields that this request has too.
    fn copy_from(&mut self, id: &OperationId, request: &mut Request, is_wanted: &dyn Fn(&str) -> bool) {
        let Some(earlier) = self.suite.spec.operations.get(id).filter(|_| self.bind(id)) else { return };
        let (name, Ok(sent)) = (&earlier.conduct.thing, &self.bound[id]) else { return };
        let sent: Vec<_> =
            sent.leaves().into_iter().map(|(pointer, _)| pointer).filter(|pointer| !pointer.is_in_path()).collect();
        let wanted: Vec<_> = request
            .leaves()
            .into_iter()
            .map(|(pointer, _)| pointer)
            .filter(|it| !it.is_in_path() && is_wanted(&it.name()))
            .collect();
        for pointer in wanted {
            let is_log_in = !is_wanted("");
            let by_role = |from: &&Pointer| {
                is_log_in && is_wanted(&from.name()) && is_password(&from.name()) == is_password(&pointer.name())
            };
            if let Some(from) =
                sent.iter().find(|from| from.name() == pointer.name()).or_else(|| sent.iter().find(by_role))
            {
                request.set(&pointer, capture(name, &sent_field(from)));
            }
        }
        if request.preconditions.iter().all(|known| known.operation != *id) {
            request.preconditions.push(Precondition::new(name, id));
        }
    }
}

/// Makes an input take its value from a source. A second path variable for the same thing gets a second instance.
pub fn supply(suite: &Suite, request: &mut Request, link: &Link, source: &Source) {
    let Some(supplier) = suite.spec.operations.get(&source.operation) else { return };
    let mut precondition = Precondition::new(&supplier.conduct.thing, &supplier.id);
    let first = capture(&precondition.name, &source.fields);
    let is_taken = |(pointer, value): &(Pointer, &Value)| {
        **value == first && *pointer != link.pointer && pointer.split('/').nth(1) == link.pointer.split('/').nth(1)
    };
    if source.owns && request.leaves().iter().any(is_taken) {
        precondition = Precondition::fresh(&format!("other_{}", precondition.name), &supplier.id);
    }
    let value = capture(&precondition.name, &source.fields);
    request.set(
        &link.pointer,
        if request.get(&link.pointer).is_some_and(Value::is_array) { vec![value].into() } else { value },
    );
    if request.preconditions.iter().all(|known| known.name != precondition.name) {
        request.preconditions.push(precondition);
    }
}
