//! A request as TSL writes it, before values are computed and captured.

use std::collections::BTreeMap;

use serde_json::Value;

use super::{Precondition, mapping, template};
use crate::json::{self, Pointer};
use crate::spec::Location;

/// The pointer to the whole body.
pub const BODY: &str = "/request_body";

pub type Fields = BTreeMap<String, Value>;

mapping! {
    Request {
        user: Option<String>,
        preconditions: Vec<Precondition>,
        path_parameters: Fields,
        query_parameters: Fields,
        headers: Fields,
        cookies: Fields,
        /// Left out for the operation's preferred media type.
        content_type: Option<String>,
        #[serde(deserialize_with = "super::present")]
        request_body: Option<Value>,
        /// Sent as it is, in place of `request_body`.
        raw_body: Option<String>,
    }
}

impl Request {
    /// The path parameters that capture from the exchange `from`, capturing from the exchange `to`.
    pub fn path_from(&self, from: &str, to: &str) -> Fields {
        let moved = |(name, value): (&String, &Value)| {
            let text = template::renamed(value.as_str()?, from, to);
            (*value != text).then(|| (name.clone(), text.into()))
        };
        self.path_parameters.iter().filter_map(moved).collect()
    }

    pub fn fields(&self, location: Location) -> &Fields {
        [&self.path_parameters, &self.query_parameters, &self.headers, &self.cookies][location as usize]
    }

    pub fn fields_mut(&mut self, location: Location) -> &mut Fields {
        match location {
            Location::Path => &mut self.path_parameters,
            Location::Query => &mut self.query_parameters,
            Location::Header => &mut self.headers,
            Location::Cookie => &mut self.cookies,
        }
    }

    /// Whether a pointer names the body, a parameter, or something inside one.
    pub fn is_place(pointer: &Pointer) -> bool {
        pointer.is_within(BODY) || parameter_at(&pointer.keys()).is_some()
    }

    pub fn get(&self, pointer: &Pointer) -> Option<&Value> {
        let keys = pointer.keys();
        match parameter_at(&keys) {
            Some((location, name, rest)) => json::get(self.fields(location).get(name)?, rest),
            None => json::get(self.request_body.as_ref().filter(|_| pointer.is_within(BODY))?, &keys[1..]),
        }
    }

    pub fn set(&mut self, pointer: &Pointer, value: Value) {
        let keys = pointer.keys();
        match parameter_at(&keys) {
            Some((location, name, rest)) => {
                json::set(self.fields_mut(location).entry(name.into()).or_default(), rest, value)
            }
            None if pointer.is_within(BODY) => json::set(self.request_body.get_or_insert_default(), &keys[1..], value),
            None => {}
        }
    }

    pub fn unset(&mut self, pointer: &Pointer) {
        let keys = pointer.keys();
        match parameter_at(&keys) {
            Some((location, name, [])) => drop(self.fields_mut(location).remove(name)),
            Some((location, name, rest)) => {
                self.fields_mut(location).get_mut(name).into_iter().for_each(|it| json::remove(it, rest))
            }
            None if &**pointer == BODY => self.request_body = None,
            None if pointer.is_within(BODY) => {
                self.request_body.iter_mut().for_each(|body| json::remove(body, &keys[1..]))
            }
            None => {}
        }
    }

    pub fn change(&mut self, set: &BTreeMap<Pointer, Value>, unset: &[Pointer]) {
        set.iter().for_each(|(pointer, value)| self.set(pointer, value.clone()));
        unset.iter().for_each(|pointer| self.unset(pointer));
    }

    /// Every scalar that the request sends.
    pub fn leaves(&self) -> Vec<(Pointer, &Value)> {
        let mut leaves = Vec::new();
        let mut add = |pointer: &Pointer, value| leaves.push((pointer.clone(), value));
        for location in Location::ALL {
            self.fields(location)
                .iter()
                .for_each(|(name, value)| json::each_leaf(value, &location.pointer(name), &mut add));
        }
        self.request_body.iter().for_each(|body| json::each_leaf(body, &BODY.into(), &mut add));
        leaves
    }

    fn values(&self) -> impl Iterator<Item = &Value> {
        Location::ALL.into_iter().flat_map(|location| self.fields(location).values()).chain(&self.request_body)
    }

    /// The names of the exchanges that it takes values from.
    pub fn references(&self) -> Vec<String> {
        let changes = self.preconditions.iter().flat_map(|precondition| precondition.set.values());
        self.values().chain(changes).flat_map(template::references).collect()
    }

    /// The request with every `${…}` replaced.
    pub fn rendered(&self, resolve: &mut template::Resolve<'_>) -> Result<Self, String> {
        let mut rendered = Self { preconditions: Vec::new(), ..self.clone() };
        for location in Location::ALL {
            for value in rendered.fields_mut(location).values_mut() {
                *value = template::render(value, resolve)?;
            }
        }
        rendered.request_body = self.request_body.as_ref().map(|body| template::render(body, resolve)).transpose()?;
        Ok(rendered)
    }
}

fn parameter_at(keys: &[String]) -> Option<(Location, &str, &[String])> {
    let [part, name, rest @ ..] = keys else { return None };
    Location::ALL.into_iter().find(|location| location.key() == part).map(|location| (location, name.as_str(), rest))
}
