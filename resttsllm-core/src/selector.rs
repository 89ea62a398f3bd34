//! Rules in the config that pick operations or cases.

use regex_lite::Regex;
use serde::{Deserialize, Deserializer, Serialize, de};
use serde_json::Value;

use crate::spec::Operation;
use crate::tsl::{Case, Kind};
use crate::{json, words};

/// A regex on "METHOD /path", or a table whose keys must all match.
#[derive(Clone, Debug)]
pub struct Selector {
    written: Value,
    route: Option<Regex>,
    path: Option<Regex>,
    keys: Keys,
}

#[derive(Clone, Debug, Default, Deserialize)]
#[serde(deny_unknown_fields)]
struct Keys {
    operation: Option<String>,
    tag: Option<String>,
    method: Option<String>,
    path: Option<String>,
    deprecated: Option<bool>,
    status: Option<u16>,
    kind: Option<Kind>,
}

impl Selector {
    /// Whether it picks some of an operation's cases rather than the operation.
    pub fn is_about_cases(&self) -> bool {
        self.keys.status.is_some() || self.keys.kind.is_some()
    }

    /// Whether it picks a request by its method and path alone.
    pub fn picks_route(&self, method: &str, path: &str) -> bool {
        self.route.as_ref().is_some_and(|route| route.is_match(&format!("{method} {path}")))
    }

    pub fn picks(&self, operation: &Operation) -> bool {
        let same = |left: &str, right: &str| words::squash(left) == words::squash(right);
        let keys = &self.keys;
        (self.route.is_none() || self.picks_route(&operation.method, &operation.path))
            && self.path.as_ref().is_none_or(|path| path.is_match(&operation.path))
            && keys.operation.as_ref().is_none_or(|name| same(name, &operation.id))
            && keys.tag.as_ref().is_none_or(|name| operation.tags.iter().any(|tag| same(tag, name)))
            && keys.method.as_ref().is_none_or(|method| same(method, &operation.method))
            && keys.deprecated.is_none_or(|deprecated| deprecated == operation.deprecated)
    }

    pub fn picks_case(&self, operation: &Operation, case: &Case) -> bool {
        self.picks(operation)
            && self.keys.kind.is_none_or(|kind| kind == case.kind)
            && self.keys.status.is_none_or(|status| case.expected_response.status_code.names(status))
    }
}

impl std::fmt::Display for Selector {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        formatter.write_str(&json::text(&self.written))
    }
}

impl Serialize for Selector {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.written.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Selector {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let written = Value::deserialize(deserializer)?;
        let compile = |pattern: &str| {
            Regex::new(pattern).map_err(|error| de::Error::custom(format!("`{pattern}` is not a regex: {error}")))
        };
        let keys = if written.is_string() {
            Keys::default()
        } else {
            Keys::deserialize(&written).map_err(de::Error::custom)?
        };
        let (route, path) =
            (written.as_str().map(compile).transpose()?, keys.path.as_deref().map(compile).transpose()?);
        Ok(Self { written, route, path, keys })
    }
}
