//! A test case: a small change to an operation's valid request, and what must come back.

use std::collections::BTreeMap;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};
use serde_json::Value;

use super::{Fields, Request, Statuses, mapping};
use crate::json::{self, Pointer};
use crate::spec::{Location, OperationId};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Kind {
    Valid,
    Optional,
    Enum,
    Union,
    Boundary,
    Missing,
    Null,
    Empty,
    WrongType,
    Pattern,
    Format,
    Malformed,
    MediaType,
    NotFound,
    Auth,
    Access,
    Hostile,
    Edge,
    Route,
    Lifecycle,
    Collection,
    /// A rule that only prose states.
    Rule,
    #[default]
    Custom,
}

impl std::fmt::Display for Kind {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        formatter.pad(&json::text(&json::of(self)))
    }
}

mapping! {
    /// A case, or one of the steps under its `then`.
    Case {
        /// Names the test. In a step it names the exchange, for later steps.
        #[serde(deserialize_with = "any_scalar")]
        id: String,
        kind: Kind,
        name: Option<String>,
        description: Option<String>,
        /// The rule of the spec that the case rests on.
        rule: Option<String>,
        /// Why the case cannot run.
        ignore: Option<String>,
        /// No other case may run at the same time.
        alone: bool,
        group: Option<String>,
        operation: Option<OperationId>,
        method: Option<String>,
        /// With this the case spells out its whole request, and takes nothing from the valid one.
        endpoint: Option<String>,
        user: Option<String>,
        preconditions: Vec<Precondition>,
        path_parameters: Fields,
        query_parameters: Fields,
        headers: Fields,
        cookies: Fields,
        content_type: Option<String>,
        #[serde(deserialize_with = "super::present")]
        request_body: Option<Value>,
        raw_body: Option<String>,
        set: BTreeMap<Pointer, Value>,
        unset: Vec<Pointer>,
        expected_response: Expectation,
        then: Vec<Case>,
    }
}

mapping! {
    Expectation {
        status_code: Statuses,
        headers: Fields,
        #[serde(deserialize_with = "super::present")]
        body: Option<Value>,
    }
}

mapping! {
    /// Sends an operation's valid request before the case, and names the exchange.
    Step {
        operation: OperationId,
        /// Asks for a second instance, where an exchange of the same operation would be shared.
        fresh: bool,
        user: Option<String>,
        set: BTreeMap<Pointer, Value>,
        unset: Vec<Pointer>,
    }
}

/// Written `name: operation`, or `name: {operation: …, set: …}`.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Precondition {
    pub name: String,
    step: Step,
}

impl Precondition {
    pub fn new(name: &str, operation: &OperationId) -> Self {
        Self { name: name.into(), step: Step { operation: operation.clone(), ..Step::default() } }
    }

    /// A second instance of what an operation makes.
    pub fn fresh(name: &str, operation: &OperationId) -> Self {
        let mut precondition = Self::new(name, operation);
        precondition.fresh = true;
        precondition
    }

    pub fn is_plain(&self) -> bool {
        *self == Self::new(&self.name, &self.operation)
    }
}

impl std::ops::Deref for Precondition {
    type Target = Step;
    fn deref(&self) -> &Step {
        &self.step
    }
}

impl std::ops::DerefMut for Precondition {
    fn deref_mut(&mut self) -> &mut Step {
        &mut self.step
    }
}

impl Serialize for Precondition {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let written = if self.is_plain() { json::of(&self.operation) } else { json::of(&self.step) };
        serializer.collect_map([(&self.name, written)])
    }
}

impl<'de> Deserialize<'de> for Precondition {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        match json::entries(&Value::deserialize(deserializer)?).as_slice() {
            [(name, Value::String(operation))] => Ok(Self::new(name, &operation.into())),
            [(name, step)] => {
                Ok(Self { name: (*name).clone(), step: Step::deserialize(*step).map_err(de::Error::custom)? })
            }
            _ => Err(de::Error::custom(
                "a precondition is written `- name: operation`; `cargo resttsllm import` converts those in prose",
            )),
        }
    }
}

fn any_scalar<'de, D: Deserializer<'de>>(deserializer: D) -> Result<String, D::Error> {
    Value::deserialize(deserializer).map(|value| json::text(&value))
}

impl Case {
    /// The request that results from this case's changes to `base`, without the case's own preconditions.
    pub fn applied_to(&self, mut base: Request) -> Request {
        let written = [&self.path_parameters, &self.query_parameters, &self.headers, &self.cookies];
        for (location, fields) in Location::ALL.into_iter().zip(written) {
            base.fields_mut(location).extend(fields.clone());
        }
        base.user = self.user.clone().or(base.user);
        base.content_type = self.content_type.clone().or(base.content_type);
        base.request_body = self.request_body.clone().or(base.request_body);
        base.raw_body = self.raw_body.clone().or(base.raw_body);
        base.change(&self.set, &self.unset);
        base
    }

    /// The case and its steps.
    pub fn steps(&self) -> impl Iterator<Item = &Self> {
        std::iter::once(self).chain(&self.then)
    }
}

impl Expectation {
    pub fn status(status_code: Statuses) -> Self {
        Self { status_code, ..Self::default() }
    }
}
