//! The operations that make, read and list one kind of thing, and the steps that use them.

use std::collections::{BTreeMap, BTreeSet};

use resttsllm_core::graph::{Effect, envelope};
use resttsllm_core::schema::Shape;
use resttsllm_core::spec::{Location, Operation};
use resttsllm_core::suite::Suite;
use resttsllm_core::tsl::{Case, Expectation, Fields, Statuses};
use resttsllm_core::words;
use serde_json::{Value, json};

use super::draft;

pub struct Things<'a> {
    suite: &'a Suite,
    /// The operations that have a valid request, by method and skeleton.
    routes: BTreeMap<(&'a str, String), &'a Operation>,
    /// "METHOD skeleton" of every operation, the excluded ones too.
    declared: BTreeSet<String>,
}

/// An operation that shows things, and where in its response they are.
pub struct View<'a> {
    pub operation: &'a Operation,
    pub keys: Vec<String>,
    /// One thing.
    pub shape: Shape<'a>,
}

impl View<'_> {
    /// A matcher for the whole response, from one for the thing or the list in it.
    pub fn nest(&self, matcher: Value) -> Value {
        self.keys.iter().rev().fold(matcher, |inner, key| json!({ key: inner }))
    }

    /// A step that calls it. Without path parameters it shows what the case's own preconditions made.
    pub fn step(&self, path_parameters: Fields, matcher: Option<Value>) -> Case {
        let expected = Expectation {
            body: matcher.map(|matcher| self.nest(matcher)),
            ..Expectation::status(draft::success(self.operation))
        };
        Case {
            operation: Some(self.operation.id.clone()),
            path_parameters,
            expected_response: expected,
            ..Case::default()
        }
    }

    pub fn missing(&self) -> Statuses {
        draft::documented(self.operation, &[404], &[410, 403])
    }
}

/// The fields of a thing that the last variable of an operation's path may take.
pub fn key_fields(operation: &Operation) -> impl Iterator<Item = &str> {
    let in_path = operation.conduct.links.iter().rfind(|link| link.pointer.is_in_path());
    in_path.and_then(|link| link.sources.first()).into_iter().flat_map(|source| source.fields.split('|'))
}

impl<'a> Things<'a> {
    pub fn new(suite: &'a Suite) -> Self {
        let planned = suite.spec.operations.values().filter(|operation| suite.valid.get(&operation.id).is_some());
        Self {
            suite,
            declared: suite.spec.operations.values().map(|it| format!("{} {}", it.method, it.skeleton())).collect(),
            routes: planned.map(|operation| ((operation.method.as_str(), operation.skeleton()), operation)).collect(),
        }
    }

    pub fn at(&self, method: &'a str, skeleton: String) -> Option<&'a Operation> {
        self.routes.get(&(method, skeleton)).copied()
    }

    /// Whether another method on an operation's path is declared, there or with a variable for one of its segments.
    pub fn may_serve(&self, method: &str, operation: &Operation) -> bool {
        let skeleton = operation.skeleton();
        let segments: Vec<_> = skeleton.split('/').collect();
        let with_variable = |at: usize| [&segments[..at], &["{}"], &segments[at + 1..]].concat().join("/");
        (1..segments.len())
            .map(with_variable)
            .chain([skeleton.clone()])
            .any(|path| self.declared.contains(&format!("{method} {path}")))
    }

    /// What an operation returns, as one thing.
    pub fn result(&self, operation: &'a Operation) -> Option<View<'a>> {
        let (keys, shape) = envelope::payload(self.suite.spec.schemas.shape(operation.result_schema()?));
        Some(View { operation, keys, shape })
    }

    /// What an operation returns, as a list.
    pub fn listing(&self, operation: &'a Operation) -> Option<View<'a>> {
        let (keys, shape) = envelope::listing(self.suite.spec.schemas.shape(operation.result_schema()?))?;
        Some(View { operation, keys, shape })
    }

    /// The POST that makes the thing at an operation's address, or the things in its list.
    pub fn maker(&self, operation: &Operation) -> Option<&'a Operation> {
        let last = operation.path_variables().last().map(|name| Location::Path.pointer(name));
        let maker = match last.filter(|_| operation.skeleton().ends_with("/{}")) {
            Some(pointer) => {
                let captured =
                    resttsllm_core::tsl::template::references(self.suite.valid.get(&operation.id)?.get(&pointer)?);
                let precondition =
                    self.suite.valid.get(&operation.id)?.preconditions.iter().find(|it| captured.contains(&it.name))?;
                let maker = self.suite.spec.operations.get(&precondition.operation)?;
                Some(maker).filter(|maker| self.item_skeleton(maker) == operation.skeleton())
            }
            None => self.at("POST", operation.skeleton()),
        };
        maker.filter(|maker| maker.conduct.effect == Effect::Create)
    }

    fn item_skeleton(&self, maker: &Operation) -> String {
        let own = format!("{}/{{}}", maker.skeleton());
        let delete =
            maker.conduct.removal.as_ref().and_then(|removal| self.suite.spec.operations.get(&removal.operation));
        if self.at("GET", own.clone()).is_some() { own } else { delete.map_or(own, Operation::skeleton) }
    }

    /// The GET that shows one thing which a POST makes.
    pub fn reader(&self, maker: &Operation) -> Option<View<'a>> {
        let reader = self
            .at("GET", self.item_skeleton(maker))
            .filter(|reader| self.maker(reader).is_some_and(|it| it.id == maker.id))?;
        self.result(reader).or_else(|| {
            Some(View { operation: reader, keys: Vec::new(), shape: self.suite.spec.schemas.shape(&Value::Bool(true)) })
        })
    }

    /// The GET that lists what a POST makes, if it needs nothing but its path and the same rights.
    pub fn lister(&self, maker: &Operation) -> Option<View<'a>> {
        let lister = self.at("GET", maker.skeleton())?;
        let is_plain = lister.parameters.iter().all(|it| !it.required || it.location == Location::Path);
        self.listing(lister).filter(|_| is_plain)
    }

    /// Whether a field is the key in the address of the thing that an operation changes.
    pub fn is_key(&self, operation: &Operation, name: &str) -> bool {
        name == "id" || key_fields(operation).any(|field| words::squash(field) == words::squash(name))
    }

    /// A viewer's path parameters, with what they took from the exchange `from` taken from the exchange `to`.
    pub fn path_for(&self, viewer: &Operation, from: &str, to: &str) -> Fields {
        self.suite.valid.get(&viewer.id).map(|valid| valid.path_from(from, to)).unwrap_or_default()
    }
}
