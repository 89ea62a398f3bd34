//! Tracks what the suite makes, and removes it.

use std::sync::Arc;

use resttsllm_core::graph::{Effect, MADE};
use resttsllm_core::safety;
use resttsllm_core::script::{Call, Part};
use resttsllm_core::spec::Operation;
use resttsllm_core::tsl::{Case, Expectation, Fields, Request, user};
use serde_json::Value;

use super::{Exchange, Scope, Session};

impl<'a> Session<'a> {
    /// Notes what a successful call made, renamed or removed.
    pub(super) fn track(&mut self, scope: &mut Scope, call: &Call<'_>, exchange: &Arc<Exchange>) {
        let Some(operation) = call.operation.filter(|it| it.conduct.effect != Effect::Read) else { return };
        if (!exchange.reply.is_success() && exchange.reply.status != 303)
            || exchange.found_existing(operation, &call.request)
        {
            return;
        }
        let can_be_same = matches!(&*call.method, "PUT" | "PATCH" | "DELETE")
            || operation.conduct.removal.is_some() && operation.conduct.effect != Effect::Create;
        let addresses: Vec<_> =
            scope.made.iter().filter(|_| can_be_same).map(|made| self.address(scope, made)).collect();
        let here = exchange.sent.address();
        match addresses.iter().position(|address| address.as_deref() == Some(here)) {
            // What lay inside has gone too, and its key may soon be someone else's.
            Some(_) if call.method == "DELETE" => {
                let mut stays = addresses.iter().map(|address| {
                    !format!("{}/", address.as_deref().unwrap_or_default()).starts_with(&format!("{here}/"))
                });
                scope.made.retain(|made| stays.next() == Some(true) && !made.sent.url.starts_with(&format!("{here}/")));
            }
            Some(same) => scope.updates.push((scope.made[same].clone(), exchange.clone())),
            None if operation.conduct.effect == Effect::Create || operation.conduct.removal.is_some() => {
                scope.made.push(exchange.clone())
            }
            None => {}
        }
    }

    /// Where the DELETE for what an exchange made would go.
    fn address(&mut self, scope: &Scope, made: &Arc<Exchange>) -> Option<String> {
        let (call, from) = self.removal(scope, made)?;
        Some(self.write(&call, &from).ok()?.1.address().to_owned())
    }

    /// The DELETE for what an exchange made, and the scope that it captures from.
    fn removal(&self, scope: &Scope, made: &Arc<Exchange>) -> Option<(Call<'a>, Scope)> {
        let operations = &self.suite.spec.operations;
        let removal = operations.get(made.operation.as_ref()?)?.conduct.removal.as_ref()?;
        let delete = operations.get(&removal.operation).filter(|delete| !self.suite.config.excludes(delete))?;
        let mut from = Scope::default();
        from.updates.clone_from(&scope.updates);
        from.bind(MADE, made.clone());
        let mut path = removal.path_parameters.clone();
        path.extend(self.replaced_key(delete, made, &path));
        Some((self.bare_call(delete, path), from))
    }

    /// The last path variable of a DELETE, if its learned or written request takes another field of the thing.
    fn replaced_key(&self, delete: &Operation, made: &Exchange, planned: &Fields) -> Option<(String, Value)> {
        let (sources, name) = (self.sources(), *delete.path_variables().last()?);
        let valid = sources.valid(&delete.id).ok()?;
        let maker = valid.preconditions.iter().find(|it| Some(&it.operation) == made.operation.as_ref())?;
        let key = valid.path_from(&maker.name, MADE).remove(name).filter(|key| planned.get(name) != Some(key))?;
        let clearance = safety::assess(self.suite, &sources.script(Some(&delete.id), &Case::default()).ok()?);
        clearance.objection(self.rules.disposable).is_none().then(|| (name.into(), key))
    }

    fn bare_call(&self, operation: &'a Operation, path_parameters: Fields) -> Call<'a> {
        Call {
            name: "cleanup".into(),
            part: Part::Check,
            operation: Some(operation),
            method: operation.method.clone(),
            endpoint: operation.path.clone(),
            request: Request { path_parameters, ..Request::default() },
            declared: Vec::new(),
            expected: Expectation::default(),
        }
    }

    /// Removes what a scope made, newest first, but for the first `keep`. Returns what could not be removed.
    pub fn clean(&mut self, scope: &mut Scope, keep: usize) -> Vec<String> {
        let mut left: Vec<(Arc<Exchange>, String)> = Vec::new();
        let mut all = scope.made.split_off(keep.min(scope.made.len()));
        if self.rules.disposable {
            self.remove_parents(scope, &mut all);
        }
        for made in all.into_iter().rev() {
            match self.remove(scope, &made) {
                // What lay inside it has gone with it.
                Ok(address) => {
                    left.retain(|(child, _)| !child.sent.url.starts_with(&format!("{address}/")) && !address.is_empty())
                }
                Err(reason) => left.push((made, reason)),
            }
        }
        left.into_iter()
            .map(|(made, reason)| {
                format!("what `{}` made was not removed: {reason}", made.operation.clone().unwrap_or_default())
            })
            .collect()
    }

    /// Removes each thing that holds others in one request, where the server lets it. A server that then keeps the
    /// inner things out of reach would keep them for good, so this is only for a disposable one.
    fn remove_parents(&mut self, scope: &mut Scope, all: &mut Vec<Arc<Exchange>>) {
        let mut places: Vec<_> = all.iter().map(|made| (made.clone(), self.address(scope, made))).collect();
        for (parent, address) in places.clone() {
            let Some(inside) = address.map(|address| address + "/") else { continue };
            let is_inside = |(made, address): &(Arc<Exchange>, Option<String>)| {
                address.as_ref().unwrap_or(&made.sent.url).starts_with(&inside)
            };
            if places.iter().any(is_inside) && self.remove(scope, &parent).is_ok() {
                places.retain(|place| !is_inside(place) && !Arc::ptr_eq(&place.0, &parent));
            }
        }
        *all = places.into_iter().map(|(made, _)| made).collect();
    }

    /// The address of what was removed, which for an account is empty: everything of its user lies inside it.
    fn remove(&mut self, scope: &mut Scope, made: &Arc<Exchange>) -> Result<String, String> {
        let spec = &self.suite.spec;
        let leave = spec.service.accounts.leave.as_ref().filter(|_| made.operation == spec.service.accounts.sign_up);
        let removed = if let Some(leave) = leave.and_then(|id| spec.operations.get(id)) {
            let call = self.bare_call(leave, Fields::new());
            let signed_in = scope
                .accounts
                .iter()
                .find(|(_, account)| Arc::ptr_eq(account, made))
                .and_then(|(name, _)| scope.identities.get(name));
            match signed_in.map(|identity| self.send(&call, scope, identity)) {
                Some(Ok(exchange)) if exchange.reply.status != 401 => Ok(exchange),
                // An account that can no longer log in was deleted by the case.
                _ => match self.log_in_as(made) {
                    Ok(identity) => self.send(&call, scope, &identity),
                    Err(_) => return Ok(String::new()),
                },
            }
        } else {
            let (call, from) = self.removal(scope, made).ok_or("the spec or the config leaves no DELETE for it")?;
            let role = call.operation.and_then(|delete| delete.conduct.role.as_deref());
            let name =
                self.resolve_user(role.unwrap_or(if user::is_nobody(&made.user) { user::DEFAULT } else { &made.user }));
            self.identity(scope, &name, call.operation).and_then(|identity| self.send(&call, &from, &identity))
        };
        match removed.map_err(|_| "its DELETE could not be sent")? {
            done if done.reply.is_success() || matches!(done.reply.status, 404 | 410) => {
                Ok(if leave.is_some() { "" } else { done.sent.address() }.into())
            }
            refused => Err(format!("its DELETE answered {}", refused.reply.status)),
        }
    }
}
