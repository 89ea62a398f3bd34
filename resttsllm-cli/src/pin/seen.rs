//! What can be said of a response, and what several responses have in common.

use std::collections::BTreeMap;

use resttsllm_core::json;
use resttsllm_core::tsl::{Expectation, Statuses};
use serde_json::{Map, Value, json};

#[derive(Clone, Debug, PartialEq)]
pub enum Seen {
    /// A matcher for this very value, and a phrase for any of its kind.
    Value(Value, &'static str),
    Kind(&'static str),
    Object(BTreeMap<String, Seen>),
    /// Its order is left open, since a few runs cannot tell a promised order from a lucky one.
    List(Vec<Seen>),
}

#[derive(Clone, Debug)]
pub struct Observation {
    pub status: u16,
    pub headers: BTreeMap<String, Seen>,
    pub body: Option<Seen>,
}

impl Seen {
    pub fn list(mut items: Vec<Self>) -> Self {
        items.sort_by_cached_key(|item| json::canonical(&item.matcher()));
        Self::List(items)
    }

    fn kind(&self) -> &'static str {
        match self {
            Self::Value(_, kind) | Self::Kind(kind) => kind,
            Self::Object(_) => "is object",
            Self::List(_) => "is array",
        }
    }

    fn common(self, other: Self) -> Option<Self> {
        match (self, other) {
            (one, other) if one == other => Some(one),
            (Self::Object(one), Self::Object(other)) => Some(Self::Object(common_fields(one, other))),
            (Self::List(one), Self::List(other)) if one.len() == other.len() => {
                let items = one.into_iter().zip(other).map(|(one, other)| one.common(other));
                Some(items.collect::<Option<_>>().map_or(Self::Kind("is array"), Self::list))
            }
            (one, other) => (one.kind() == other.kind()).then(|| Self::Kind(one.kind())),
        }
    }

    fn matcher(&self) -> Value {
        match self {
            Self::Value(matcher, _) => matcher.clone(),
            Self::Object(fields) if !fields.is_empty() => {
                let escaped = |key: &String| if key.starts_with('$') { format!("${key}") } else { key.clone() };
                fields.iter().map(|(key, seen)| (escaped(key), seen.matcher())).collect::<Map<_, _>>().into()
            }
            Self::List(items) if items.len() < 2 => items.iter().map(Self::matcher).collect(),
            Self::List(items) => {
                let mut each: Vec<_> = items.iter().map(|item| json!({"$contains": item.matcher()})).collect();
                each.dedup();
                json!({"$length": items.len(), "$all": each})
            }
            Self::Kind(_) | Self::Object(_) => self.kind().into(),
        }
    }
}

fn common_fields(one: BTreeMap<String, Seen>, mut other: BTreeMap<String, Seen>) -> BTreeMap<String, Seen> {
    one.into_iter().filter_map(|(key, seen)| seen.common(other.remove(&key)?).map(|seen| (key, seen))).collect()
}

impl Observation {
    pub fn common(self, other: Self) -> Option<Self> {
        (self.status == other.status).then(|| Self {
            status: self.status,
            headers: common_fields(self.headers, other.headers),
            body: self.body.zip(other.body).and_then(|(one, other)| one.common(other)),
        })
    }

    pub fn pin(self) -> Expectation {
        Expectation {
            status_code: Statuses::of([self.status]),
            headers: self.headers.into_iter().map(|(name, seen)| (name, seen.matcher())).collect(),
            body: self.body.as_ref().map(Seen::matcher),
        }
    }
}
