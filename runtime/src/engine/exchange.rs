//! A request with its reply, and the values that can be captured from the two.

use std::sync::OnceLock;

use resttsllm_core::graph::{Effect, envelope, is_key_word};
use resttsllm_core::json::Pointer;
use resttsllm_core::spec::{Location, Operation, OperationId};
use resttsllm_core::tsl::{Request, matcher, template};
use resttsllm_core::wire::parameter;
use resttsllm_core::{json, words};
use serde_json::Value;

#[derive(Clone, Debug, Default)]
pub struct Sent {
    pub method: String,
    pub url: String,
    pub headers: Vec<(String, String)>,
    pub body: Option<Vec<u8>>,
    /// A 429 or 503 is what the case expects, so it is not retried.
    pub expects_busy: bool,
}

#[derive(Clone, Debug, Default)]
pub struct Reply {
    /// 0 if the server gave no answer; the body then says what happened.
    pub status: u16,
    /// With names in lower case.
    pub headers: Vec<(String, String)>,
    pub body: Vec<u8>,
    /// Only the start of the body was read.
    pub is_cut: bool,
    pub(super) parsed: OnceLock<Option<Value>>,
}

#[derive(Clone, Debug, Default)]
pub struct Exchange {
    pub name: String,
    pub operation: Option<OperationId>,
    /// The kind of thing that the operation is about.
    pub noun: String,
    pub user: String,
    /// With its values computed and captured.
    pub request: Request,
    pub sent: Sent,
    pub reply: Reply,
}

impl Sent {
    /// The URL without its query.
    pub fn address(&self) -> &str {
        parameter::without_query(&self.url)
    }
}

impl Reply {
    pub fn header(&self, name: &str) -> Option<&str> {
        self.headers.iter().find(|(known, _)| known.eq_ignore_ascii_case(name)).map(|(_, value)| value.as_str())
    }

    pub fn json(&self) -> Option<&Value> {
        self.parsed
            .get_or_init(|| serde_json::from_slice(self.body.strip_prefix(b"\xef\xbb\xbf").unwrap_or(&self.body)).ok())
            .as_ref()
    }

    pub fn text(&self) -> std::borrow::Cow<'_, str> {
        String::from_utf8_lossy(&self.body)
    }

    pub fn is_success(&self) -> bool {
        self.status / 100 == 2
    }

    /// A success or a redirect.
    pub fn has_worked(&self) -> bool {
        (200..400).contains(&self.status)
    }

    pub fn is_crash(&self) -> bool {
        self.status == 0 || self.status >= 500
    }
}

impl Exchange {
    /// The value of one field of a capture. A bare name is looked for in the response, its `Location`, and the request.
    pub fn capture(&self, keys: &[String]) -> Option<Value> {
        let (first, rest) = keys.split_first()?;
        let in_body = |body: Option<&Value>, keys: &[String]| {
            let find = |keys| envelope::find(body?, keys, &self.noun);
            let length = || {
                keys.split_last()
                    .filter(|(last, _)| *last == "length")
                    .and_then(|(_, list)| matcher::length(find(list)?))
            };
            find(keys).cloned().or_else(|| length().map(Value::from))
        };
        let parameter = |location| json::get(self.request.fields(location).get(rest.first()?)?, &rest[1..]).cloned();
        let explicit = match first.as_str() {
            "request" => in_body(self.request.request_body.as_ref(), rest),
            "response" => in_body(self.reply.json(), rest),
            "path" => parameter(Location::Path),
            "query" => parameter(Location::Query),
            "headers" => parameter(Location::Header),
            "cookies" => parameter(Location::Cookie),
            "header" => rest.first().and_then(|name| self.reply.header(name)).map(Value::from),
            _ => None,
        };
        let is_key = rest.is_empty() && words::split(first).last().is_some_and(|word| is_key_word(word));
        let is_id = is_key && words::end_with(first, "id uuid");
        let stated = |value: Option<Value>| value.filter(|value| !value.is_null());
        explicit
            .or_else(|| stated(in_body(self.reply.json(), keys)))
            .or_else(|| self.location_key().filter(|_| is_id || first == "location"))
            .or_else(|| stated(in_body(self.request.request_body.as_ref(), keys)))
            .or_else(|| self.location_key().filter(|_| is_key))
            // A list of bare names.
            .or_else(|| {
                self.reply.json()?.get(0).filter(|first| is_key && (first.is_string() || first.is_u64())).cloned()
            })
            // A reply that is nothing but the new id.
            .or_else(|| {
                self.reply
                    .json()
                    .filter(|body| is_id && (body.is_u64() || body.as_str().is_some_and(|id| !id.contains(' '))))
                    .cloned()
            })
    }

    /// Whether a creation gave back a thing that was there before: it answered 200 where the spec has 201, and shows
    /// none of the unique values of `template`.
    pub(super) fn found_existing(&self, operation: &Operation, template: &Request) -> bool {
        let is_shown = |(pointer, value): (Pointer, &Value)| {
            template::is_unique(value)
                && self.request.get(&pointer).is_some_and(|sent| self.reply.text().contains(&json::text(sent)))
        };
        let has_unique = || template.leaves().iter().any(|(_, value)| template::is_unique(value));
        let shows_nothing = || self.reply.json().is_none_or(|body| json::entries(body).len() < 3);
        operation.conduct.effect == Effect::Create
            && self.reply.status == 200
            && operation.documents(201)
            && !template.leaves().into_iter().any(is_shown)
            && !(has_unique() && shows_nothing())
    }

    /// The last segment of `Location`, unless that only points back at the collection.
    fn location_key(&self) -> Option<Value> {
        let last =
            |url: &str| url.split(['?', '#']).next()?.trim_end_matches('/').rsplit('/').next().map(parameter::unescape);
        let key = last(self.reply.header("location")?)
            .filter(|key| !key.is_empty() && Some(key) != last(&self.sent.url).as_ref())?;
        Some(key.parse::<u64>().ok().filter(|number| number.to_string() == key).map_or_else(|| key.into(), Value::from))
    }
}
