//! Sends the calls of a script, each with its values and its user, and remembers what they made.

use std::collections::BTreeMap;
use std::sync::Arc;

use resttsllm_core::config::{User, expand_environment};
use resttsllm_core::graph::Effect;
use resttsllm_core::json;
use resttsllm_core::random::Random;
use resttsllm_core::safety::{self, Clearance};
use resttsllm_core::script::{Call, MAIN, Part, Script, Sources};
use resttsllm_core::spec::OperationId;
use resttsllm_core::suite::Suite;
use resttsllm_core::tsl::template::{self, Expression};
use resttsllm_core::tsl::{Fields, Request, computed, user};
use serde_json::Value;

use super::client::{Client, Failure};
use super::credentials;
use super::identity::Identity;
use super::secrets::Secrets;
use super::{Connection, Exchange, Reply, Rules, Sent, request};

/// One client on one target.
pub struct Session<'a> {
    pub suite: &'a Suite,
    pub rules: Rules,
    /// Valid requests to use in place of the suite's.
    pub replaced: BTreeMap<OperationId, Request>,
    pub(super) client: Client,
    pub(super) users: BTreeMap<String, User>,
    /// Declared users who have logged in.
    pub(super) identities: BTreeMap<String, Identity>,
    /// Why declared users could not log in. Trying again for each case could lock their accounts.
    pub(super) refused: BTreeMap<String, String>,
    pub(super) secrets: Secrets,
    pub(super) random: Random,
    values: Fields,
}

/// The exchanges and users of one case, or of the cases that share their preconditions.
#[derive(Clone, Default)]
pub struct Scope {
    named: BTreeMap<String, Arc<Exchange>>,
    /// In the order in which they were sent.
    pub exchanges: Vec<Arc<Exchange>>,
    /// The exchanges that made something which is still there.
    pub(super) made: Vec<Arc<Exchange>>,
    /// Later states of things that were made, which can have a new key.
    pub(super) updates: Vec<(Arc<Exchange>, Arc<Exchange>)>,
    pub(super) identities: BTreeMap<String, Identity>,
    pub(super) accounts: BTreeMap<String, Arc<Exchange>>,
}

/// Why a script did not get to its end.
#[derive(Clone, Debug)]
pub enum Stop {
    /// A precondition did not succeed.
    Refused(Arc<Exchange>),
    /// A value could not be captured from this exchange.
    Uncaptured(Arc<Exchange>, String),
    /// No connection to the server can be made.
    Down(String),
    /// The user of this name has none.
    NoCredential(String),
    /// A request may not or cannot be sent.
    Setup(String),
}

impl std::fmt::Display for Stop {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match self {
            Self::Down(reason) | Self::Setup(reason) => formatter.write_str(reason),
            Self::NoCredential(name) => write!(
                formatter,
                "no credential for the user `{name}`: set `token`, `headers`, or `username` and `password` under \
                 [users.{name}] in resttsllm.toml, or use Target::user{}",
                if name == user::DEFAULT { " or -H" } else { "" }
            ),
            Self::Uncaptured(exchange, field) => {
                write!(formatter, "`{}` gave no `{field}` to go on with", exchange.name)
            }
            Self::Refused(exchange) => {
                let Exchange { sent, reply, .. } = &**exchange;
                write!(
                    formatter,
                    "blocked: {} {} answered {} {}",
                    sent.method,
                    sent.address(),
                    reply.status,
                    reply.text()
                )
            }
        }
    }
}

impl Scope {
    pub fn get(&self, name: &str) -> Option<&Arc<Exchange>> {
        self.named.get(name)
    }

    pub(crate) fn bind(&mut self, name: &str, exchange: Arc<Exchange>) {
        self.named.insert(name.into(), exchange);
    }

    /// The first of the fields that an exchange has. A bare field follows the thing through its updates.
    pub(super) fn capture(&self, name: &str, fields: &[Vec<String>]) -> Result<Value, Stop> {
        let exchange = self.get(if name == "request" { MAIN } else { name });
        let exchange = exchange.ok_or_else(|| Stop::Setup(format!("`{name}` names no earlier exchange")))?;
        let update = self.updates.iter().rfind(|(made, _)| Arc::ptr_eq(made, exchange)).map(|(_, update)| update);
        let field = |keys: &Vec<String>| {
            let under = |part: &str| [&[part.to_owned()], keys.as_slice()].concat();
            let is_bare = name != "request" && !["request", "response", "path"].contains(&keys[0].as_str());
            let updated = update.filter(|_| is_bare).and_then(|update| update.capture(&under("response")));
            let sent = || exchange.capture(&under("request")).filter(|_| name == "request");
            updated.filter(|value| !value.is_null()).or_else(sent).or_else(|| exchange.capture(keys))
        };
        let written = || fields.iter().map(|keys| keys.join(".")).collect::<Vec<_>>().join("|");
        fields
            .iter()
            .filter_map(field)
            .min_by_key(Value::is_null)
            .ok_or_else(|| Stop::Uncaptured(exchange.clone(), written()))
    }
}

impl<'a> Session<'a> {
    pub fn new(suite: &'a Suite, connection: &Connection) -> Result<Self, String> {
        let (config, rules, mut secrets) = (&suite.config, connection.rules(suite)?, Secrets::default());
        let mut users = BTreeMap::new();
        for name in config.users.keys().chain(connection.users.keys()) {
            users.insert(
                name.clone(),
                credentials::declared(config.users.get(name), connection.users.get(name), &mut secrets)?,
            );
        }
        let mut values = Fields::new();
        for (name, value) in &config.values {
            let mut expand =
                |text: &str| expand_environment(text, &mut |secret| secrets.add(name, secret)).map(Value::from);
            values.insert(name.clone(), json::map_strings(value, &mut expand)?);
        }
        values.extend(connection.values.clone());
        let (client, random) = (Client::new(&rules, config)?, Random::unpredictable());
        Ok(Self {
            suite,
            rules,
            replaced: BTreeMap::new(),
            client,
            users,
            identities: BTreeMap::new(),
            refused: BTreeMap::new(),
            secrets,
            random,
            values,
        })
    }

    /// A second client on the same target, whose declared users stay logged in.
    pub(super) fn another(&self) -> Result<Self, String> {
        Ok(Self {
            suite: self.suite,
            rules: self.rules.clone(),
            replaced: self.replaced.clone(),
            client: Client::new(&self.rules, &self.suite.config)?,
            users: self.users.clone(),
            identities: self.identities.clone(),
            refused: self.refused.clone(),
            secrets: self.secrets.clone(),
            random: Random::unpredictable(),
            values: self.values.clone(),
        })
    }

    pub fn sources(&self) -> Sources<'a, '_> {
        Sources { suite: self.suite, values: &self.values, replaced: Some(&self.replaced) }
    }

    /// Whether a user was there before the run, rather than signed up by it.
    pub fn is_declared(&self, name: &str) -> bool {
        self.users.contains_key(&self.resolve_user(name))
    }

    pub fn requests(&self) -> usize {
        self.client.requests
    }

    /// A text about these exchanges, with every secret hidden.
    pub fn redact(&mut self, text: &str, exchanges: &[Arc<Exchange>]) -> String {
        exchanges.iter().for_each(|exchange| self.secrets.harvest(exchange));
        self.secrets.hide(text)
    }

    /// Checks a script against the safety rules, and sends the preconditions that come before its main call.
    pub fn arrange(&mut self, scope: &mut Scope, script: &Script<'_>) -> Result<(), Stop> {
        let clearance: Clearance = safety::assess(self.suite, script);
        clearance.objection(self.rules.disposable).map_or(Ok(()), |reason| Err(Stop::Setup(reason)))?;
        script
            .calls
            .iter()
            .take_while(|call| call.part == Part::Arrange)
            .try_for_each(|call| self.prepare(scope, script, call))
    }

    /// Sends a precondition of a script that [`Self::arrange`] has cleared, unless the scope has it already.
    pub(super) fn prepare(&mut self, scope: &mut Scope, script: &Script<'_>, call: &Call<'_>) -> Result<(), Stop> {
        let exchange = match scope.get(&call.name) {
            Some(exchange) => exchange.clone(),
            None => self.call(scope, call, &call.name)?,
        };
        for (alias, _) in script.aliases.iter().filter(|(_, shared)| **shared == call.name) {
            scope.bind(alias, exchange.clone());
        }
        if call.operation.is_some_and(|it| exchange.found_existing(it, &call.request))
            && !script.calls.iter().all(|it| it.part == Part::Arrange || safety::is_read(it))
        {
            return Err(Stop::Setup(format!(
                "{} made nothing new: it gave back a thing that is not the suite's to change",
                call.route()
            )));
        }
        if exchange.reply.has_worked() { Ok(()) } else { Err(Stop::Refused(exchange)) }
    }

    /// Sends one call of a script that [`Self::arrange`] has cleared, and names its exchange.
    pub fn call(&mut self, scope: &mut Scope, call: &Call<'_>, name: &str) -> Result<Arc<Exchange>, Stop> {
        let user = self.resolve_user(call.user());
        let identity = self.identity(scope, &user, call.operation)?;
        let mut exchange = self.send(call, scope, &identity)?;
        if exchange.reply.status == 401 && !call.expected.status_code.is_refusal() {
            if self.expire(scope, &user) {
                let renewed = self.identity(scope, &user, call.operation)?;
                exchange = self.send(call, scope, &renewed)?;
            } else if !identity.has_credential()
                && user == user::DEFAULT
                && !call.expected.status_code.accepts(401)
                && call.operation.is_none_or(|it| it.conduct.effect != Effect::LogIn)
            {
                return Err(Stop::NoCredential(user));
            }
        }
        let exchange = Arc::new(Exchange { name: name.into(), user, ..exchange });
        scope.bind(name, exchange.clone());
        scope.exchanges.push(exchange.clone());
        self.track(scope, call, &exchange);
        Ok(exchange)
    }

    /// Replaces the `${…}` in a value.
    pub fn render(&mut self, scope: &Scope, value: &Value) -> Result<Value, Stop> {
        self.rendering(scope, |resolve| template::render(value, resolve))
    }

    fn rendering<T>(
        &mut self,
        scope: &Scope,
        render: impl FnOnce(&mut template::Resolve<'_>) -> Result<T, String>,
    ) -> Result<T, Stop> {
        let (mut stop, now) = (None, computed::now());
        let rendered = render(&mut |expression| match expression {
            Expression::Computed(computed) => computed.value(&mut self.random, now),
            Expression::Capture { exchange, fields } => scope.capture(exchange, fields).map_err(|reason| {
                stop = Some(reason);
                String::new()
            }),
        });
        rendered.map_err(|reason| stop.unwrap_or(Stop::Setup(reason)))
    }

    pub(super) fn write(&mut self, call: &Call<'_>, scope: &Scope) -> Result<(Request, Sent), Stop> {
        let unsendable = |reason: &str| Stop::Setup(format!("{} cannot be sent: {reason}", call.route()));
        let request = self.rendering(scope, |resolve| call.request.rendered(resolve))?;
        let sent =
            request::write(&self.suite.spec, &self.rules.base, call, &request).map_err(|reason| unsendable(&reason))?;
        // A value can turn one operation's path into another's.
        let config = &self.suite.config;
        let path = &sent.address()[self.rules.base.len()..];
        let is_excluded = !config.exclude.is_empty()
            && call
                .request
                .path_parameters
                .values()
                .any(|value| template::expressions(value).is_ok_and(|found| found.is_empty()))
            && self.suite.spec.route(&call.method, path).is_some_and(|reached| config.excludes(reached));
        if is_excluded { Err(unsendable("it would reach an excluded operation")) } else { Ok((request, sent)) }
    }

    pub(super) fn send(&mut self, call: &Call<'_>, scope: &Scope, identity: &Identity) -> Result<Exchange, Stop> {
        let (request, mut sent) = self.write(call, scope)?;
        identity.sign(&mut sent, call.operation, self);
        let reply = self.transmit(&sent)?;
        identity.keep_cookies(&sent.url, &reply);
        let (operation, noun) =
            call.operation.map(|it| (Some(it.id.clone()), it.conduct.noun.clone())).unwrap_or_default();
        Ok(Exchange { name: call.name.clone(), operation, noun, user: call.user().into(), request, sent, reply })
    }

    pub(super) fn transmit(&mut self, sent: &Sent) -> Result<Reply, Stop> {
        match self.client.send(sent) {
            Ok(reply) => Ok(reply),
            Err(Failure::NoAnswer(what)) => Ok(Reply { body: what.into_bytes(), ..Reply::default() }),
            Err(Failure::Down(reason)) => Err(Stop::Down(reason)),
            Err(Failure::Unsendable(reason)) => {
                Err(Stop::Setup(format!("a {} request cannot be sent: {reason}", sent.method)))
            }
        }
    }
}
