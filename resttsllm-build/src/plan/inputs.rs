//! The categories of the Category-Partition method: every parameter and field that a case can vary.

use std::cell::OnceCell;
use std::collections::{BTreeMap, VecDeque};

use resttsllm_core::graph::Link;
use resttsllm_core::json::Pointer;
use resttsllm_core::schema::{Shape, Type};
use resttsllm_core::spec::{Location, Operation};
use resttsllm_core::suite::Suite;
use resttsllm_core::tsl::{BODY, Request, template};
use resttsllm_core::wire::media;
use resttsllm_core::words;
use serde_json::Value;

use super::valid::filled;
use super::values::{self, Want, number, text};

const MAX_INPUTS: usize = 150;
const MAX_DEPTH: usize = 4;

pub type Changes = BTreeMap<Pointer, Value>;

pub struct Input<'a> {
    pub pointer: Pointer,
    pub name: String,
    /// None in the body.
    pub location: Option<Location>,
    /// With its unions still open.
    pub whole: Shape<'a>,
    /// With the branch chosen that the valid request has.
    pub shape: Shape<'a>,
    pub required: bool,
    /// What the valid request has here.
    pub current: Option<Value>,
    pub link: Option<&'a Link>,
    /// The optional object or list that must be added for this input to be sent.
    pub container: Changes,
    /// It lies in a container whose own content is a guess.
    is_in_doubt: bool,
    value: OnceCell<Option<Value>>,
}

impl Input<'_> {
    pub fn kind(&self) -> Option<Type> {
        self.shape.kind()
    }

    /// Its type, or for a list that of its items.
    pub fn item_kind(&self) -> Option<Type> {
        if self.kind() == Some(Type::Array) { self.shape.item(0).settled().kind() } else { self.kind() }
    }

    pub fn is_in_path(&self) -> bool {
        self.location == Some(Location::Path)
    }

    pub fn is_whole_body(&self) -> bool {
        &*self.pointer == BODY
    }

    /// Its value names a thing, or comes from another exchange.
    pub fn is_reference(&self) -> bool {
        self.link.is_some()
            || self.current.as_ref().is_some_and(|value| value.is_string() && !template::references(value).is_empty())
    }

    /// A plausible value.
    pub fn value(&self) -> Option<&Value> {
        let make = || {
            if self.location.is_some() {
                filled(&self.shape, &self.name)
            } else {
                values::plausible(&self.shape, Want::named(&self.name))
            }
        };
        self.current.as_ref().or_else(|| self.value.get_or_init(make).as_ref())
    }

    pub fn is_free_text(&self) -> bool {
        self.kind() == Some(Type::String) && !self.is_reference() && text::is_free(&self.name, &self.shape)
    }

    /// Whether the spec tells enough that a server must accept any value which the schema allows. A cursor or a
    /// filter expression is also a string, and a made-up one proves nothing by being refused.
    pub fn is_understood(&self) -> bool {
        let is_conditional = self.location == Some(Location::Header) && words::mention(&self.name, "if range encoding");
        !self.is_reference()
            && !self.is_in_doubt
            && !is_conditional
            && !self.shape.is("deprecated")
            && is_understood(&self.name, &self.shape, 0)
    }

    /// The changes that give it a value.
    pub fn set_to(&self, value: Value) -> Changes {
        let mut changes = self.container.clone();
        changes.insert(self.pointer.clone(), value);
        changes
    }

    /// Its part of a test's name.
    pub fn label(&self) -> String {
        let keys = self.pointer.keys();
        let named: Vec<_> = keys[1..].iter().map(|key| if key == "0" { "item" } else { key }).collect();
        if named.is_empty() { "body".into() } else { named.join("_") }
    }
}

pub fn is_understood(name: &str, shape: &Shape<'_>, depth: usize) -> bool {
    let is_opaque = words::end_with(name, "id ids token cursor etag sha hash");
    match shape.kind() {
        _ if !shape.choices().is_empty() => true,
        Some(Type::Boolean) => true,
        Some(Type::String) => !is_opaque && text::is_understood(name, shape),
        Some(Type::Integer | Type::Number) => {
            !is_opaque && (number::is_quantity(name) || shape.range().0.is_some() || shape.range().1.is_some())
        }
        Some(Type::Array) => depth < 3 && is_understood(name, &shape.item(0).settled(), depth + 1),
        Some(Type::Object) => {
            let field_is_understood = |name: &&str| {
                shape.property(name).is_some_and(|field| is_understood(name, &field.settled(), depth + 1))
            };
            depth < 3 && !shape.properties().is_empty() && shape.required().iter().all(field_is_understood)
        }
        _ => false,
    }
}

/// The inputs of a request, outermost first.
pub fn of<'a>(suite: &'a Suite, operation: &'a Operation, valid: &Request) -> Vec<Input<'a>> {
    let input = |pointer: Pointer, location, whole: Shape<'a>, required, parent: Option<&Input<'a>>| {
        let current = valid.get(&pointer).cloned();
        let mut shape = whole.clone();
        while let Some(first) = shape.branches().into_iter().next() {
            let chosen = current
                .as_ref()
                .and_then(|value| shape.branches().into_iter().find(|(branch, _)| values::fits(branch, value)));
            shape = chosen.unwrap_or(first).0;
        }
        let missing_parent = parent.filter(|parent| parent.current.is_none());
        let container =
            missing_parent.map_or(Some(Changes::new()), |parent| Some(parent.set_to(parent.value()?.clone())))?;
        // A flag whose description names another field has an effect only together with that one.
        let names_sibling = |parent: &Input<'_>| {
            let quoted = shape.text("description").split('`').skip(1).step_by(2);
            quoted.into_iter().any(|name| name != pointer.name() && parent.shape.property(name).is_some())
        };
        let is_in_doubt = missing_parent.is_some_and(|parent| !parent.is_understood())
            || (shape.kind() == Some(Type::Boolean) && parent.is_some_and(names_sibling));
        let (name, link) = (pointer.name(), operation.conduct.link(&pointer));
        Some(Input {
            pointer,
            name,
            location,
            whole,
            shape,
            required,
            current,
            link,
            container,
            is_in_doubt,
            value: OnceCell::new(),
        })
    };
    let schemas = &suite.spec.schemas;
    let body = operation.media(valid.content_type.as_deref()).filter(|body| media::is_structured(&body.name));
    let body = body.and_then(|body| {
        input(BODY.into(), None, schemas.shape(&body.schema), operation.body.as_ref()?.required, None)
    });
    let mut parameters: Vec<_> = operation.parameters.iter().collect();
    parameters.sort_by_key(|parameter| !parameter.required);
    let parameters = parameters
        .into_iter()
        .take(MAX_INPUTS / 2)
        .filter_map(|it| input(it.pointer(), Some(it.location), schemas.shape(&it.schema), it.required, None));
    let (mut inputs, mut pending) = (Vec::new(), body.into_iter().chain(parameters).collect::<VecDeque<_>>());
    while let Some(next) = pending.pop_front().filter(|_| inputs.len() < MAX_INPUTS) {
        let has_room = next.pointer.keys().len() <= MAX_DEPTH && inputs.len() + pending.len() < MAX_INPUTS;
        match next.kind() {
            Some(Type::Object) if has_room => {
                let required = next.shape.required();
                let mut fields: Vec<_> =
                    next.shape.properties().into_iter().filter(|(_, field)| !field.is("readOnly")).collect();
                fields.sort_by_key(|(name, _)| !required.contains(name));
                pending.extend(fields.into_iter().filter_map(|(name, field)| {
                    input(next.pointer.join(name), next.location, field, required.contains(name), Some(&next))
                }));
            }
            Some(Type::Array) if has_room && !next.is_reference() => {
                pending.extend(input(next.pointer.join(0), next.location, next.shape.item(0), false, Some(&next)))
            }
            _ => {}
        }
        inputs.push(next);
    }
    inputs
}
