//! One response, less its ids, times, secrets and the data that the suite does not own.

use std::collections::BTreeMap;
use std::sync::Arc;

use resttsllm::engine::{Exchange, Outcome, Session, is_secret_name};
use resttsllm_core::graph::{Effect, envelope, is_password, same_noun};
use resttsllm_core::json::{self, Pointer};
use resttsllm_core::safety::{self, Clearance};
use resttsllm_core::script::{Call, MAIN, Part, Script};
use resttsllm_core::spec::Operation;
use resttsllm_core::suite::Test;
use resttsllm_core::tsl::{matcher, template};
use resttsllm_core::words;
use serde_json::Value;

use super::seen::{Observation, Seen};
use super::text::{self, Echo};

const IDS: &str = "id ids uuid uid guid pk sid etag cursor";
/// Counted across the whole server, unless the thing lies in one of the suite's own.
const COUNTERS: &str = "number position rank order sequence seq index revision rev";
const TIMES: &str =
    "at time timestamp date modified created updated expires expiry uptime duration elapsed took age ms";
const HEADERS: &str = "location www-authenticate content-disposition cache-control";
const MOST_ITEMS: usize = 10;

struct Observer<'a, 'b> {
    session: &'a mut Session<'b>,
    main: &'a Exchange,
    /// What the request and its preconditions had that differs from run to run, the nearest first.
    echoes: Vec<Echo>,
    ids: Vec<String>,
    is_in_own_thing: bool,
}

/// `None` if the status may depend on what else the server holds.
pub fn observe(session: &mut Session<'_>, test: &Test, outcome: &Outcome) -> Option<Observation> {
    let script = session.sources().script(test.operation.as_ref(), &test.case).ok()?;
    let (call, exchanges) = (script.main(), &outcome.exchanges);
    let main = exchanges.iter().rfind(|exchange| exchange.name == MAIN)?;
    if depends_on_others(call) {
        return None;
    }
    // This makes the session aware of the tokens that these exchanges issued.
    session.redact("", exchanges);
    let is_in_own_thing = names_own_thing(session, &script, call);
    let is_own = main.reply.status >= 400
        || call.operation.is_some_and(|it| is_in_own_thing || shows_own_data(session, &script, it));
    let echoes = echoes(&script, exchanges);
    let mut observer = Observer { session, main, echoes, ids: ids(exchanges), is_in_own_thing };

    let reply = &main.reply;
    let documented = call.operation.and_then(|it| it.response(reply.status)).map_or(&[][..], |it| &it.headers);
    let is_pinned = |name: &str| {
        let is_passing = words::mention(name, "limit retry date etag length modified request trace link");
        words::is_among(name, HEADERS)
            || (!is_passing && documented.iter().any(|it| it.name.eq_ignore_ascii_case(name)))
    };
    let mut headers = BTreeMap::new();
    for (name, _) in reply.headers.iter().filter(|(name, _)| is_own && is_pinned(name)) {
        headers.insert(name.clone(), observer.seen(name, &reply.header(name)?.into()));
    }
    let is_plain = reply.header("content-type").is_some_and(|name| name.starts_with("text/plain"));
    let plain = std::str::from_utf8(&reply.body).ok().filter(|text| is_plain && !text.is_empty()).map(Value::from);
    let body = match reply.json().or(plain.as_ref()).filter(|_| !reply.is_cut) {
        Some(body) if is_own => Some(observer.seen("", body)),
        // A health check's verdict is the server's own, and no one's data.
        body => body
            .and_then(|body| body.get("status").filter(|it| it.is_string()))
            .map(|status| Seen::Object(BTreeMap::from([("status".to_owned(), observer.seen("status", status))]))),
    };
    Some(Observation { status: reply.status, headers, body })
}

/// A short name may be taken, and a small id may be someone's.
fn depends_on_others(call: &Call<'_>) -> bool {
    let status = &call.expected.status_code;
    let is_guess = |(pointer, value): (Pointer, &Value)| {
        let is_link = call.operation.is_some_and(|it| it.conduct.link(&pointer).is_some());
        is_link && json::text(value).parse::<u32>().is_ok_and(|id| (1..1_000_000).contains(&id))
    };
    status.touches(2) && (status.names(409) || (status.touches(4) && call.request.leaves().into_iter().any(is_guess)))
}

/// Whether the path names a thing that a precondition made.
fn names_own_thing(session: &Session<'_>, script: &Script<'_>, call: &Call<'_>) -> bool {
    let makers = call.request.path_parameters.values().flat_map(template::references);
    let is_made = |name: String| script.call(&name).is_some_and(|maker| !safety::is_read(maker));
    makers.into_iter().any(is_made) && safety::assess(session.suite, script) == Clearance::Safe
}

fn shows_own_data(session: &Session<'_>, script: &Script<'_>, operation: &Operation) -> bool {
    let (spec, conduct) = (&session.suite.spec, &operation.conduct);
    let is_list = operation.result_schema().is_some_and(|it| envelope::listing(spec.schemas.shape(it)).is_some());
    let is_new_user = spec.service.accounts.sign_up.is_some()
        && operation.needs_credentials()
        && !session.is_declared(script.main().user());
    match conduct.effect {
        _ if is_new_user && (conduct.on_caller || (conduct.private && is_list)) => true,
        // A POST that only reads computes its answer from the request, unless it is a search.
        Effect::Read => {
            operation.method == "POST" && !is_list && !words::mention(&operation.path, "count search filter")
        }
        Effect::Create | Effect::LogIn => true,
        Effect::Change => safety::assess(session.suite, script) == Clearance::Safe,
    }
}

fn echoes(script: &Script<'_>, exchanges: &[Arc<Exchange>]) -> Vec<Echo> {
    let (mut echoes, main_noun) = (Vec::new(), script.main().operation.map_or("", |it| &it.conduct.noun));
    let before: Vec<_> = script.calls.iter().take_while(|call| call.part == Part::Arrange).collect();
    for call in [script.main()].into_iter().chain(before.into_iter().rev()) {
        let Some(exchange) = exchanges.iter().rfind(|exchange| exchange.name == call.name) else { continue };
        let is_same_kind = call.part == Part::Act || same_noun(&exchange.noun, main_noun);
        let mut add = |field: String, name: &str, value: &Value| {
            let (capture, keys) = (template::capture(&call.name, &field), field.split('.').map(str::to_owned));
            let is_sound = !field.contains(['|', '}', '(', '"']) && !call.name.contains('.');
            if is_sound && exchange.capture(&keys.collect::<Vec<_>>()).as_ref() == Some(value) {
                // Small ids are equal by chance, so another kind of thing's `id` answers only to `kind_id`.
                let prefix = if name == "id" && !is_same_kind { &*exchange.noun } else { "" };
                echoes.push(Echo { value: value.clone(), name: words::squash(&format!("{prefix}{name}")), capture });
            }
        };
        for (pointer, written) in call.request.leaves() {
            let varies =
                call.declared.contains(&pointer) || template::expressions(written).is_ok_and(|it| !it.is_empty());
            if let Some(value) = exchange.request.get(&pointer).filter(|_| varies) {
                let is_own_id = pointer.is_in_path() && call.part == Part::Act;
                let name = if is_own_id && pointer.name() == "id" && !call.endpoint.ends_with("{id}") {
                    "".into()
                } else {
                    pointer.name()
                };
                add(template::sent_field(&pointer), &name, value);
            }
        }
        let made = exchange.reply.json().filter(|_| call.part == Part::Arrange && !safety::is_read(call));
        json::each_leaf(made.unwrap_or(&Value::Null), &"/response".into(), &mut |pointer, value| {
            let is_own_field = pointer.keys().len() == 2 || pointer.keys().iter().any(|key| key == "data");
            if is_own_field && words::is_among(&pointer.name(), "id uuid slug key") {
                add(pointer.keys().join("."), &pointer.name(), value);
            }
        });
    }
    echoes
}

/// The ids that the server assigned, as they would stand in a message or an address.
fn ids(exchanges: &[Arc<Exchange>]) -> Vec<String> {
    let mut ids = Vec::new();
    for body in exchanges.iter().filter(|it| it.reply.is_success()).filter_map(|it| it.reply.json()) {
        json::each_leaf(body, &Pointer::default(), &mut |pointer, value| {
            ids.extend((words::end_with(&pointer.name(), IDS) && !value.is_null()).then(|| json::text(value)));
        });
    }
    let located = exchanges.iter().filter(|it| it.reply.header("location").is_some());
    ids.extend(located.filter_map(|it| it.capture(&["location".into()])).map(|id| json::text(&id)));
    ids
}

impl Observer<'_, '_> {
    fn is_secret(&mut self, text: &str) -> bool {
        self.session.redact(text, &[]) != text
    }

    fn seen(&mut self, name: &str, value: &Value) -> Seen {
        let is_sensitive =
            is_secret_name(name) || words::end_with(name, "credentials secrets hash signature salt otp pin");
        let is_refusal = self.main.reply.status >= 400;
        match value {
            Value::Object(_) if is_sensitive => Seen::Kind("is object"),
            Value::Object(fields) => self.object(name, fields),
            Value::Array(items) if is_sensitive || items.len() > MOST_ITEMS => Seen::Kind("is array"),
            Value::Array(items) => Seen::list(items.iter().map(|item| self.seen(name, item)).collect()),
            Value::Null => Seen::Value(Value::Null, "is null"),
            Value::Bool(_) => Seen::Value(value.clone(), "is boolean"),
            _ => {
                let kind = match value.as_str() {
                    None => "is number",
                    Some("") => "is string empty",
                    Some(_) => "is string not empty",
                };
                // In a refusal, `password` is the name of a complaint.
                let is_sensitive =
                    (is_sensitive || is_password(name)) && !(is_refusal && json::text(value).contains(' '));
                self.scalar(name, value).filter(|_| !is_sensitive).map_or(Seen::Kind(kind), |it| Seen::Value(it, kind))
            }
        }
    }

    fn object(&mut self, name: &str, fields: &serde_json::Map<String, Value>) -> Seen {
        let is_ours =
            |value: &Value| self.echoes.iter().any(|echo| echo.distinctive().is_some() && echo.value == *value);
        let is_wrapper = name.is_empty() || words::is_among(name, "data result details error");
        // A thing with an id, and nothing of ours in it, is someone's: an owner, a shared category.
        if !is_wrapper && fields.contains_key("id") && !fields.values().any(is_ours) {
            return Seen::Kind("is object");
        }
        let mut seen = BTreeMap::new();
        for (key, value) in fields {
            if text::matcher(key, &self.echoes, &self.ids) == Some(key.as_str().into()) && !self.is_secret(key) {
                seen.insert(key.clone(), self.seen(key, value));
            }
        }
        Seen::Object(seen)
    }

    fn scalar(&mut self, name: &str, value: &Value) -> Option<Value> {
        let (squashed, written) = (words::squash(name), json::text(value));
        let is_named = |echo: &&Echo| echo.value == *value && echo.name == squashed && !squashed.is_empty();
        if let Some(echo) = self.echoes.iter().find(is_named) {
            return Some(echo.capture.clone());
        }
        let is_sent =
            |(pointer, sent): &(Pointer, &Value)| *sent == value && words::squash(&pointer.name()) == squashed;
        let is_clock = value.as_f64().is_some_and(|number| (1e9..2e9).contains(&number) || number >= 1e12);
        let is_assigned = words::end_with(name, IDS)
            || words::end_with(name, TIMES)
            || words::end_with(name, "key host hostname ip port")
            || (words::end_with(name, COUNTERS) && !self.is_in_own_thing)
            || (name.ends_with("by") && value.is_number())
            || is_clock;
        match value {
            _ if self.is_secret(&written) => None,
            _ if written.len() < 300 && self.main.request.leaves().iter().any(is_sent) => Some(matcher::exactly(value)),
            Value::String(text) => {
                let echo = self.echoes.iter().find(|echo| echo.distinctive() == Some(text));
                echo.map(|echo| echo.capture.clone())
                    .or_else(|| text::matcher(text, &self.echoes, &self.ids).filter(|_| !is_assigned))
            }
            _ => (!is_assigned).then(|| value.clone()),
        }
    }
}
