//! An operation with its references resolved. Schemas stay raw JSON Schema 2020-12.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::graph::Conduct;
use crate::json::Pointer;
use crate::wire::media;

crate::text_type! {
    /// An operation's name in TSL and in test names: its `operationId` in snake case, or its method and path.
    OperationId
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Operation {
    pub id: OperationId,
    /// The module and folder of its cases.
    pub group: String,
    pub method: String,
    pub path: String,
    pub summary: String,
    pub description: String,
    pub tags: Vec<String>,
    pub deprecated: bool,
    pub parameters: Vec<Parameter>,
    pub body: Option<Body>,
    /// By status: a code, a range such as `4XX`, or `default`.
    pub responses: BTreeMap<String, Response>,
    /// The alternatives, each a set of scheme names with their scopes.
    pub security: Vec<BTreeMap<String, Vec<String>>>,
    /// Its place in the resource graph.
    pub conduct: Conduct,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Location {
    Path,
    Query,
    Header,
    Cookie,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Style {
    Simple,
    Label,
    Matrix,
    #[serde(alias = "cookie")]
    Form,
    SpaceDelimited,
    PipeDelimited,
    TabDelimited,
    DeepObject,
    /// Described by `content`, and sent as JSON text.
    Json,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Parameter {
    pub name: String,
    pub location: Location,
    pub required: bool,
    pub style: Style,
    pub explode: bool,
    /// Holds the parameter's description and examples too.
    pub schema: Value,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Body {
    pub required: bool,
    /// The best supported media type comes first.
    pub content: Vec<Media>,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Media {
    pub name: String,
    pub schema: Value,
    /// How each field of a form is written: OpenAPI's `encoding`.
    pub encoding: BTreeMap<String, Value>,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Response {
    pub description: String,
    pub content: Vec<Media>,
    pub headers: Vec<Parameter>,
    pub links: Vec<ResponseLink>,
}

/// An OpenAPI link: which parameters of another operation this response supplies.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct ResponseLink {
    /// An operation's name, or "METHOD /path".
    pub target: String,
    pub parameters: BTreeMap<String, String>,
}

impl Location {
    pub const ALL: [Self; 4] = [Self::Path, Self::Query, Self::Header, Self::Cookie];

    /// The key of this part of a request in TSL.
    pub fn key(self) -> &'static str {
        match self {
            Self::Path => "path_parameters",
            Self::Query => "query_parameters",
            Self::Header => "headers",
            Self::Cookie => "cookies",
        }
    }

    pub fn pointer(self, name: &str) -> Pointer {
        Pointer::default().join(self.key()).join(name)
    }
}

impl Parameter {
    /// A parameter with OpenAPI's defaults for its location, which takes any value.
    pub fn plain(name: &str, location: Location) -> Self {
        let is_form = matches!(location, Location::Query | Location::Cookie);
        let style = if is_form { Style::Form } else { Style::Simple };
        let required = location == Location::Path;
        Self { name: name.into(), location, required, style, explode: is_form, schema: Value::Bool(true) }
    }

    pub fn pointer(&self) -> Pointer {
        self.location.pointer(&self.name)
    }
}

impl Response {
    pub fn json_schema(&self) -> Option<&Value> {
        let carries_json = |media: &&Media| media::is_json(&media.name) || media.name == "*/*";
        self.content.iter().find(carries_json).map(|media| &media.schema)
    }
}

impl Operation {
    /// "METHOD /path".
    pub fn route(&self) -> String {
        format!("{} {}", self.method, self.path)
    }

    /// The path's literal texts and variable names in turn, starting with a literal.
    fn pieces(&self) -> impl Iterator<Item = &str> {
        self.path.split(['{', '}'])
    }

    pub fn path_variables(&self) -> Vec<&str> {
        self.pieces().skip(1).step_by(2).collect()
    }

    /// The path without variable names or a trailing slash: `/posts/{}`.
    pub fn skeleton(&self) -> String {
        self.pieces().step_by(2).collect::<Vec<_>>().join("{}").trim_end_matches('/').into()
    }

    /// How many segments two paths have in common from their start, and how many variables are in those.
    pub fn shared_with(&self, other: &Self) -> (usize, usize) {
        let (own, other) = (self.skeleton(), other.skeleton());
        let shared = own.split('/').zip(other.split('/')).take_while(|(own, other)| own == other);
        shared.fold((0, 0), |(segments, variables), (own, _)| (segments + 1, variables + own.matches('{').count()))
    }

    /// What a path has in the place of each variable, if it is this operation's path.
    pub fn path_values(&self, path: &str) -> Option<BTreeMap<String, String>> {
        let mut literals = self.path.trim_end_matches('/').split(['{', '}']).step_by(2);
        let mut rest = path.trim_end_matches('/').strip_prefix(literals.next()?)?;
        let mut values = BTreeMap::new();
        for (name, literal) in self.path_variables().into_iter().zip(literals) {
            let (value, after) = if literal.is_empty() { (rest, "") } else { rest.split_once(literal)? };
            if value.is_empty() || value.contains('/') {
                return None;
            }
            values.insert(name.to_owned(), value.to_owned());
            rest = after;
        }
        rest.is_empty().then_some(values)
    }

    pub fn parameter(&self, location: Location, name: &str) -> Option<&Parameter> {
        let is_named =
            |known: &str| known == name || (location == Location::Header && known.eq_ignore_ascii_case(name));
        self.parameters.iter().find(|parameter| parameter.location == location && is_named(&parameter.name))
    }

    /// The description of a body of this media type, or of the preferred one.
    pub fn media(&self, content_type: Option<&str>) -> Option<&Media> {
        let content = &self.body.as_ref()?.content;
        content_type.map_or(content.first(), |actual| media::best_match(content, actual))
    }

    /// The response for a status: by exact code, then range, then default.
    pub fn response(&self, status: u16) -> Option<&Response> {
        [status.to_string(), format!("{}XX", status / 100), "default".into()]
            .iter()
            .find_map(|key| self.responses.get(key))
    }

    /// Whether this exact status is documented.
    pub fn documents(&self, status: u16) -> bool {
        self.responses.contains_key(&status.to_string())
    }

    pub fn statuses(&self) -> impl Iterator<Item = u16> {
        self.responses.keys().filter_map(|key| key.parse().ok())
    }

    /// The schema of the JSON that a success returns.
    pub fn result_schema(&self) -> Option<&Value> {
        let mut successes = self.responses.iter().filter(|(status, _)| status.starts_with('2')).peekable();
        if successes.peek().is_none() {
            return self.responses.get("default")?.json_schema();
        }
        successes.find_map(|(_, response)| response.json_schema())
    }

    pub fn needs_credentials(&self) -> bool {
        !self.security.is_empty() && self.security.iter().all(|alternative| !alternative.is_empty())
    }

    /// Every schema that the operation holds directly.
    pub fn schemas(&self) -> impl Iterator<Item = &Value> {
        let responses = || self.responses.values();
        let bodies =
            self.body.iter().flat_map(|body| &body.content).chain(responses().flat_map(|reply| &reply.content));
        let parameters = self.parameters.iter().chain(responses().flat_map(|reply| &reply.headers));
        bodies.map(|media| &media.schema).chain(parameters.map(|parameter| &parameter.schema))
    }
}
