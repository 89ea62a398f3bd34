//! What the makers of cases know about one operation.

use resttsllm_core::graph::Effect;
use resttsllm_core::spec::Operation;
use resttsllm_core::suite::Suite;
use resttsllm_core::tsl::{Kind, Request, Statuses, template, user};
use serde_json::Value;

use super::draft::{self, Claim, Draft};
use super::inputs::{self, Changes, Input};
use super::things::Things;

pub struct Context<'a> {
    pub suite: &'a Suite,
    pub things: &'a Things<'a>,
    pub operation: &'a Operation,
    pub valid: &'a Request,
    pub inputs: Vec<Input<'a>>,
}

impl<'a> Context<'a> {
    pub fn new(suite: &'a Suite, things: &'a Things<'a>, operation: &'a Operation) -> Option<Self> {
        let valid = suite.valid.get(&operation.id)?;
        Some(Self { suite, things, operation, valid, inputs: inputs::of(suite, operation, valid) })
    }

    /// The context of a related operation.
    pub fn of(&self, operation: &'a Operation) -> Option<Self> {
        Self::new(self.suite, self.things, operation)
    }

    pub fn success(&self) -> Statuses {
        draft::success(self.operation)
    }

    pub fn is_read(&self) -> bool {
        self.operation.conduct.effect == Effect::Read
    }

    /// Whether there can be a second ordinary user.
    pub fn has_other_user(&self) -> bool {
        self.suite.spec.service.accounts.sign_up.is_some() || self.suite.config.users.contains_key(user::OTHER)
    }

    /// The statuses by which this operation refuses a bad value of an input.
    pub fn refusal(&self, input: &Input<'_>) -> Statuses {
        let also: &[u16] = match () {
            () if input.is_in_path() || input.is_reference() => &[404, 403],
            () if self.operation.conduct.effect == Effect::LogIn => &[],
            () if input.location.is_none() => &[413],
            () => &[412],
        };
        // A log-in may answer every bad attempt alike.
        let as_wrong = if self.operation.conduct.effect == Effect::LogIn { &[401, 403][..] } else { &[] };
        // A parameter cannot be unprocessable content where the spec has a plain bad request too.
        let usual = if input.location.is_none() && self.operation.documents(422) { [422, 400] } else { [400, 422] };
        draft::documented(self.operation, &usual, &[also, as_wrong].concat())
    }

    /// Whether other valid values of an input can be tried without leaving the thing under test.
    pub fn can_vary(&self, input: &Input<'_>) -> bool {
        let is_key = self.operation.conduct.effect == Effect::Change
            && self.things.is_key(self.operation, &input.name)
            && input.location.is_none();
        !input.is_reference()
            && !is_key
            && !self.suite.config.values.contains_key(&input.name)
            && !input.shape.is_binary()
    }

    /// A case with another valid value. If the spec leaves the input's meaning open, it only must not crash.
    pub fn accepted(&self, kind: Kind, sends: &str, input: &Input<'_>, value: Value) -> Draft {
        let mut status = if input.is_understood() { self.success() } else { Statuses::handled() };
        let was_unique = input.value().is_some_and(template::is_unique);
        // A short name may be taken, and a state may not allow the change.
        let may_conflict = (was_unique && !template::is_unique(&value))
            || (kind == Kind::Enum && self.operation.conduct.effect == Effect::Change);
        if input.is_understood() && may_conflict && self.operation.documents(409) {
            status = Statuses::of(status.codes().chain([409]));
        }
        Draft::new(kind, sends, Claim::Valid, if status.is_refusal() { Statuses::handled() } else { status })
            .set(input.set_to(value))
    }

    /// A case with a value that breaks one rule.
    pub fn refused(&self, kind: Kind, sends: &str, input: &Input<'_>, value: Value) -> Draft {
        Draft::new(kind, sends, Claim::Breaks(input.pointer.clone()), self.refusal(input)).set(input.set_to(value))
    }

    /// Every optional input that is understood, as far as they are valid together.
    pub fn all_optional(&self) -> Changes {
        let is_wanted = |input: &&Input<'_>| {
            input.current.is_none() && input.container.is_empty() && input.is_understood() && self.can_vary(input)
        };
        let mut changes: Changes = self
            .inputs
            .iter()
            .filter(is_wanted)
            .filter_map(|it| Some((it.pointer.clone(), it.value()?.clone())))
            .collect();
        let violations = |changes: &Changes| {
            let mut request = self.valid.clone();
            request.change(changes, &[]);
            resttsllm_core::label::violations(&self.suite.spec, self.operation, &request)
                .map_or(usize::MAX, |broken| broken.len())
        };
        if !changes.is_empty() && violations(&changes) > 0 {
            for (pointer, value) in std::mem::take(&mut changes).into_iter().take(20) {
                changes.insert(pointer.clone(), value);
                if violations(&changes) > 0 {
                    changes.remove(&pointer);
                }
            }
        }
        changes
    }
}
