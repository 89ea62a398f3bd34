//! Sends a candidate request, reusing the preconditions of earlier tries where they are the same.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use resttsllm::engine::{Exchange, Scope, Session, Stop};
use resttsllm_core::graph::Effect;
use resttsllm_core::safety::{self, Clearance};
use resttsllm_core::script::{Call, MAIN, Part, Script};
use resttsllm_core::spec::{Operation, OperationId};
use resttsllm_core::tsl::{Case, Request};
use resttsllm_core::{Error, Result, json, words};

const KEPT_SCOPES: usize = 60;

/// Which things of earlier tries a try may be sent on. Making a parent is most of what a try costs.
#[derive(Clone, Copy)]
pub enum Reuse {
    Any,
    WithoutLeftovers,
    None,
}

pub enum Trial {
    Worked(Arc<Exchange>),
    Refused(Refusal),
}

#[derive(Clone, Debug, Default)]
pub struct Refusal {
    /// The operation that was refused: the one that was tried, or one of its preconditions.
    pub culprit: Option<OperationId>,
    /// The status of the request that was tried, if it was sent.
    pub status: Option<u16>,
    /// The server's words, without secrets, or the reason why nothing was sent.
    pub said: String,
    /// The same for refusals that differ only in generated values.
    pub signature: String,
    /// No change to the request can help: it may not be sent, or a credential is missing.
    pub is_final: bool,
}

impl Refusal {
    /// How far into the server a request got: past routing and rights, past parsing, past validation.
    pub fn progress(&self) -> u8 {
        match self.status {
            None => 0,
            Some(401 | 403 | 404 | 405 | 415) => 1,
            Some(_) => 2,
        }
    }

    fn unsent(said: String, is_final: bool) -> Self {
        Self { said, is_final, ..Self::default() }
    }
}

pub struct Bench<'a> {
    pub session: Session<'a>,
    pub left_behind: BTreeSet<String>,
    /// Each with the preconditions that it holds, by name.
    scopes: Vec<(BTreeMap<String, String>, Scope)>,
}

fn describe(call: &Call<'_>) -> String {
    format!("{} {}", call.route(), json::canonical(&json::of(&call.request)))
}

/// The same for scripts that send the same.
pub fn key(script: &Script<'_>) -> String {
    script.calls.iter().map(describe).collect()
}

impl<'a> Bench<'a> {
    pub fn new(session: Session<'a>) -> Self {
        Self { session, left_behind: BTreeSet::new(), scopes: Vec::new() }
    }

    pub fn chain_length(&self, id: &OperationId) -> usize {
        self.session.sources().script(Some(id), &Case::default()).map_or(0, |script| script.calls.len())
    }

    pub fn is_unsafe(&self, id: &OperationId) -> bool {
        let script = self.session.sources().script(Some(id), &Case::default());
        script.is_ok_and(|script| safety::assess(self.session.suite, &script) != Clearance::Safe)
    }

    /// The calls of an operation if this were its valid request, unless they are unsound or not allowed.
    pub fn unfold(&mut self, operation: &Operation, request: &Request) -> Result<Script<'a>, Refusal> {
        let before = self.session.replaced.insert(operation.id.clone(), request.clone());
        let script = self.session.sources().script(Some(&operation.id), &Case::default());
        match before {
            Some(before) => self.session.replaced.insert(operation.id.clone(), before),
            None => self.session.replaced.remove(&operation.id),
        };
        let script = script.map_err(|reason| Refusal::unsent(reason, false))?;
        let objection = safety::assess(self.session.suite, &script).objection(self.session.rules.disposable);
        objection.map_or(Ok(script), |reason| Err(Refusal::unsent(reason, true)))
    }

    pub fn send(&mut self, script: &Script<'a>, reuse: Reuse) -> Result<Trial> {
        let is_wide = |call: &Call<'_>| call.part == Part::Arrange && safety::is_wide_read(call);
        let sees_leftovers = matches!(reuse, Reuse::None) && script.calls.iter().any(is_wide);
        if sees_leftovers || safety::is_sweeping(script.main(), &safety::assess(self.session.suite, script)) {
            self.clear();
        }
        let arranged: Vec<_> = script.calls.iter().filter(|call| call.part == Part::Arrange).collect();
        let wanted: BTreeMap<_, _> = arranged.iter().map(|call| (call.name.clone(), describe(call))).collect();
        // Making and reading more things leaves a scope fit for other tries. Changing one does not.
        let only_adds =
            arranged.iter().all(|call| call.operation.is_some_and(|it| it.conduct.effect != Effect::Change));
        let fits = |held: &BTreeMap<String, String>| {
            let agrees = wanted.iter().all(|(name, call)| held.get(name).is_none_or(|held| held == call));
            agrees && !held.contains_key(CHANGED) && (only_adds || held.keys().all(|name| wanted.contains_key(name)))
        };
        let found = self.scopes.iter().rposition(|(held, _)| match reuse {
            Reuse::Any => held.get(CHANGED) == Some(&json::to_text(&wanted)) || fits(held),
            Reuse::WithoutLeftovers => held.iter().all(|(name, call)| wanted.get(name) == Some(call)),
            Reuse::None => false,
        });
        let (mut held, mut scope) = found.map(|position| self.scopes.remove(position)).unwrap_or_default();
        held.extend((!only_adds).then(|| (CHANGED.to_owned(), json::to_text(&wanted))));
        held.extend(wanted);
        let result =
            self.session.arrange(&mut scope, script).and_then(|()| self.session.call(&mut scope, script.main(), MAIN));
        let trial = self.judge(script, result, &scope);
        let was_refused =
            matches!(&trial, Ok(Trial::Refused(refusal)) if refusal.status.is_none_or(|status| status / 100 == 4));
        if was_refused || safety::is_read(script.main()) {
            self.scopes.push((held, scope));
        } else {
            self.left_behind.extend(self.session.clean(&mut scope, 0));
        }
        if self.scopes.len() > KEPT_SCOPES {
            let (_, mut oldest) = self.scopes.remove(0);
            self.left_behind.extend(self.session.clean(&mut oldest, 0));
        }
        trial
    }

    fn judge(&mut self, script: &Script<'_>, result: Result<Arc<Exchange>, Stop>, scope: &Scope) -> Result<Trial> {
        let expects_redirect =
            script.main().operation.is_some_and(|it| it.statuses().any(|status| status / 100 == 3 && status != 304));
        let (exchange, status, said) = match result {
            Ok(exchange) if exchange.reply.is_success() || (expects_redirect && exchange.reply.status / 100 == 3) => {
                return Ok(Trial::Worked(exchange));
            }
            Ok(exchange) => (
                exchange.clone(),
                Some(exchange.reply.status),
                format!("{} {}", exchange.reply.status, exchange.reply.text()),
            ),
            Err(Stop::Refused(exchange)) => {
                (exchange.clone(), None, format!("{} {}", exchange.reply.status, exchange.reply.text()))
            }
            Err(Stop::Uncaptured(exchange, field)) => (exchange, None, format!("its reply has no `{field}`")),
            Err(Stop::Down(reason)) => return Err(Error::new(reason)),
            Err(stop @ Stop::NoCredential(_)) => return Ok(Trial::Refused(Refusal::unsent(stop.to_string(), true))),
            Err(Stop::Setup(reason)) => return Ok(Trial::Refused(Refusal::unsent(reason, false))),
        };
        let said = words::excerpt(&self.session.redact(&said, &scope.exchanges), 1_500);
        let sent: Vec<_> = scope
            .exchanges
            .iter()
            .flat_map(|it| it.request.leaves())
            .filter_map(|(_, value)| value.as_str())
            .filter(|text| text.len() > 3)
            .collect();
        let is_stable = |word: &&str| {
            word.len() > 1
                && !word.contains(|letter: char| letter.is_ascii_digit())
                && !sent.iter().any(|text| text.contains(*word) && word.len() >= 8)
        };
        // What some servers echo of the request would make every answer look new.
        let own_words =
            said.split("\"input\"").next().unwrap_or_default().split("\"request_body\"").next().unwrap_or_default();
        let stable: Vec<_> = own_words.split(|letter: char| !letter.is_alphanumeric()).filter(is_stable).collect();
        let signature = format!("{status:?} {}", stable.join(" "));
        Ok(Trial::Refused(Refusal { culprit: exchange.operation.clone(), status, said, signature, is_final: false }))
    }

    /// Removes what the tries made.
    pub fn clear(&mut self) {
        for (_, mut scope) in std::mem::take(&mut self.scopes) {
            self.left_behind.extend(self.session.clean(&mut scope, 0));
        }
    }
}

/// Marks a scope in which something was changed, with the preconditions that did it.
const CHANGED: &str = " changed";

impl Drop for Bench<'_> {
    fn drop(&mut self) {
        self.clear();
    }
}
