//! The suite changes only what it owns. This decides, before anything is sent, whether a script keeps to that.

use serde_json::Value;

use crate::graph::{Effect, Link};
use crate::json::{self, Pointer};
use crate::script::{Call, Part, Script, Sources};
use crate::spec::Operation;
use crate::suite::{Suite, Test};
use crate::tsl::template::{self, Expression, Piece};
use crate::tsl::{Case, Kind, user};

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Clearance {
    Safe,
    /// It may change what the suite does not own.
    NeedsDisposable(String),
    Never(String),
}

impl Clearance {
    /// Why the script must not run, if it must not.
    pub fn objection(&self, disposable: bool) -> Option<String> {
        match self {
            Self::NeedsDisposable(reason) if !disposable => Some(format!("needs a disposable target: {reason}")),
            Self::Never(reason) => Some(reason.clone()),
            _ => None,
        }
    }
}

/// Whose thing an input names.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Holder {
    /// Made in this run, or a unique value that names nothing yet.
    Suite,
    /// Absent, or not a value that can name anything.
    Nobody,
    /// Declared by the user: things may be made in it, but it is not ours to change.
    User,
    Unknown,
}

pub fn assess(suite: &Suite, script: &Script<'_>) -> Clearance {
    script.calls.iter().map(|call| assess_call(suite, script, call)).max().unwrap_or(Clearance::Safe)
}

/// Whether a call changes nothing even if it succeeds.
pub fn is_read(call: &Call<'_>) -> bool {
    call.operation
        .map_or(matches!(call.method.as_str(), "GET" | "HEAD" | "OPTIONS"), |it| it.conduct.effect == Effect::Read)
}

/// Whether a call reads outside any one thing, and so also sees what other scripts made.
pub fn is_wide_read(call: &Call<'_>) -> bool {
    is_read(call) && !call.endpoint.contains('{')
}

/// Whether a call of a script with this clearance can remove things that other scripts made, as a bulk delete does.
pub fn is_sweeping(call: &Call<'_>, clearance: &Clearance) -> bool {
    *clearance != Clearance::Safe && !is_read(call) && (call.method == "DELETE" || !call.endpoint.contains('{'))
}

fn assess_call(suite: &Suite, script: &Script<'_>, call: &Call<'_>) -> Clearance {
    let (config, route) = (&suite.config, call.route());
    if call.operation.is_some_and(|it| config.excludes(it))
        || config.exclude.iter().any(|rule| rule.picks_route(&call.method, &call.endpoint))
    {
        return Clearance::Never(format!("{route} is excluded in resttsllm.toml"));
    }
    if overrides_method(call) {
        return Clearance::NeedsDisposable(format!("{route} asks the server to take it for another method"));
    }
    if is_read(call) {
        return Clearance::Safe;
    }
    let Some(operation) = call.operation else {
        return Clearance::NeedsDisposable(format!("{route} is not in the spec"));
    };
    match concern(suite, script, call, operation) {
        None => Clearance::Safe,
        Some(_) if operation.conduct.touches_credentials && !is_own_subject(script, call, operation) => {
            Clearance::Never(format!("{route} could end the credential in use"))
        }
        Some(concern) => Clearance::NeedsDisposable(format!("{route} {concern}")),
    }
}

fn overrides_method(call: &Call<'_>) -> bool {
    let is_override = |name: &String| {
        crate::words::is_among(&name.to_lowercase(), "x-http-method-override x-http-method x-method-override _method")
    };
    let fields = call.request.request_body.iter().flat_map(json::entries).map(|(name, _)| name);
    call.request.headers.keys().chain(call.request.query_parameters.keys()).chain(fields).any(is_override)
}

fn concern(suite: &Suite, script: &Script<'_>, call: &Call<'_>, operation: &Operation) -> Option<String> {
    let conduct = &operation.conduct;
    let is_foreign = |link: &&Link| !link.pointer.is_in_path() && holder(script, call, link) == Holder::Unknown;
    match conduct.effect {
        Effect::Read | Effect::LogIn => return None,
        Effect::Change if !is_own_subject(script, call, operation) => {
            return Some("changes what the suite does not own".into());
        }
        Effect::Create if root_holder(script, call, operation) == Some(Holder::Unknown) => {
            return Some("adds to a thing that the suite does not own".into());
        }
        Effect::Create => {
            let is_ordinary = |pointer: &&Pointer| {
                call.request.get(pointer).is_some_and(|key| {
                    can_name(key) && !template::is_unique(key) && template::references(key).is_empty()
                })
            };
            // Without a 201 to say that the thing is new, a name that is not unique may be an update of someone's.
            let valid = suite.valid.get(&operation.id).filter(|_| !operation.documents(201));
            let names = valid.iter().flat_map(|valid| valid.leaves()).filter(|(pointer, value)| {
                template::is_unique(value) && crate::words::end_with(&pointer.name(), "name key slug tag code")
            });
            let names: Vec<_> = names.map(|(pointer, _)| pointer).collect();
            if let Some(key) = conduct.keys.iter().chain(&names).find(is_ordinary) {
                return Some(format!("chooses a `{}` that may be taken", key.name()));
            }
        }
        Effect::Change => {}
    }
    conduct
        .links
        .iter()
        .find(is_foreign)
        .map(|link| format!("names a thing that the suite does not own in `{}`", link.pointer.name()))
}

fn is_own_subject(script: &Script<'_>, call: &Call<'_>, operation: &Operation) -> bool {
    let owns = |link: &Link| holder(script, call, link) == Holder::Suite;
    let links = || operation.conduct.links.iter();
    match root_holder(script, call, operation) {
        Some(Holder::Unknown) => false,
        Some(_) => links().any(|link| link.pointer.is_in_path() && owns(link)),
        None if operation.conduct.on_caller => call.user() == user::OWN || user::is_nobody(call.user()),
        // A bulk write with a filter is not trusted to keep to the filter.
        None => links()
            .any(|link| link.is_subject && call.request.get(&link.pointer).is_some_and(Value::is_string) && owns(link)),
    }
}

/// Who holds the outermost thing in the path. Adjacent variables, as in `{owner}/{repo}`, name one thing.
fn root_holder(script: &Script<'_>, call: &Call<'_>, operation: &Operation) -> Option<Holder> {
    let link = |segment: &str| {
        let name = segment.split(['{', '}']).nth(1)?;
        operation.conduct.link(&crate::spec::Location::Path.pointer(name))
    };
    let adjacent = operation.path.split('/').map(link).skip_while(Option::is_none).map_while(|link| link);
    let holders: Vec<_> = adjacent.map(|link| holder(script, call, link)).collect();
    holders.last().map(|last| if holders[0] == Holder::Suite { Holder::Suite } else { *last })
}

fn can_name(value: &Value) -> bool {
    value.is_number() || value.as_str().is_some_and(|text| !text.is_empty())
}

fn holder(script: &Script<'_>, call: &Call<'_>, link: &Link) -> Holder {
    let mut holders = Vec::new();
    let Some(value) = call.request.get(&link.pointer).filter(|value| !value.is_object() || link.pointer.is_in_path())
    else {
        return Holder::Nobody;
    };
    json::each_leaf(value, &link.pointer, &mut |pointer, leaf| {
        holders.push(match leaf {
            _ if call.declared.iter().any(|declared| pointer.is_within(declared)) => Holder::User,
            _ if template::is_unique(leaf) => Holder::Suite,
            _ if !can_name(leaf) && !link.pointer.is_in_path() => Holder::Nobody,
            _ => leaf.as_str().and_then(|text| captured_holder(script, link, text)).unwrap_or(Holder::Unknown),
        });
    });
    holders.into_iter().max().unwrap_or(Holder::Nobody)
}

/// A capture is ours only if it takes the key of a thing of this kind from the call that made it.
fn captured_holder(script: &Script<'_>, link: &Link, text: &str) -> Option<Holder> {
    let pieces = template::parse(text).ok()?;
    let [Piece::Expression(Expression::Capture { exchange, fields })] = pieces.as_slice() else { return None };
    let from = script.call(exchange)?;
    let maker = from.operation?;
    if let [keys] = fields.as_slice()
        && let [part, name] = keys.as_slice()
        && part == "path"
    {
        // The value is passed on, and is held by whoever held it there, provided that it names the same kind of thing.
        let passed = maker.conduct.link(&crate::spec::Location::Path.pointer(name))?;
        let is_same_kind = link.sources.iter().any(|source| {
            source.operation == maker.id || passed.sources.first().is_some_and(|it| it.operation == source.operation)
        });
        return is_same_kind.then(|| holder(script, from, passed));
    }
    let source = link.sources.iter().find(|source| source.operation == maker.id && source.owns)?;
    let is_key = |keys: &Vec<String>| {
        let field = keys.join(".");
        let field = field.trim_start_matches("request.").trim_start_matches("response.");
        field == "id" || field == "location" || source.fields.split('|').any(|key| key == field)
    };
    fields.iter().all(is_key).then_some(Holder::Suite)
}

/// What a test would send, and whether it may.
pub struct Plan<'a> {
    pub script: Script<'a>,
    /// The operation's valid request, without whose success a refusal shows nothing.
    pub twin: Option<Script<'a>>,
    pub clearance: Clearance,
}

impl<'a> Plan<'a> {
    pub fn new(sources: Sources<'a, '_>, test: &Test) -> Result<Self, String> {
        let script = sources.script(test.operation.as_ref(), &test.case)?;
        let has_twin =
            test.case.kind != Kind::Valid && test.case.endpoint.is_none() && script.main().operation.is_some();
        let twin = has_twin.then(|| sources.script(test.operation.as_ref(), &Case::default())).transpose()?;
        let clearance =
            twin.iter().chain([&script]).map(|script| assess(sources.suite, script)).max().unwrap_or(Clearance::Safe);
        Ok(Self { script, twin, clearance })
    }

    /// Whether no other case may run beside this one.
    pub fn must_run_alone(suite: &Suite, test: &Test) -> bool {
        test.case.alone || Plan::new(Sources::of(suite), test).is_ok_and(|plan| plan.clearance != Clearance::Safe)
    }

    /// Whether the twin can follow the case on the same things. A further precondition or a write may be the very
    /// reason for a refusal, and the twin would be refused for it too.
    pub fn leaves_room_for_twin(&self) -> bool {
        let is_twins = |call: &Call<'_>| {
            let same = self.twin.as_ref().and_then(|twin| twin.call(&call.name));
            same.is_some_and(|same| same.route() == call.route() && same.request == call.request)
        };
        self.script.calls.iter().all(|call| call.part == Part::Act || is_read(call) || is_twins(call))
    }
}
