//! Sends a case's calls and decides who is to blame for what came back.

use super::{Runner, TWIN};
use crate::engine::judge::{contract, matching, status};
use crate::engine::{Exchange, Finding, Gap, Outcome, Scope, Stop, Verdict};
use resttsllm_core::graph::{Effect, envelope};
use resttsllm_core::safety::{self, Plan};
use resttsllm_core::script::{Call, MAIN, Part, Script};
use resttsllm_core::spec::OperationId;
use resttsllm_core::suite::Test;
use resttsllm_core::tsl::{Expectation, Kind, Origin, template};
use resttsllm_core::words;
use std::sync::Arc;

impl<'a> Runner<'a> {
    /// Sends the main call and the steps after it. An error means that the case is blocked.
    pub(super) fn act(
        &mut self,
        test: &Test,
        plan: &Plan<'a>,
        scope: &mut Scope,
        outcome: &mut Outcome,
    ) -> Result<(), Stop> {
        let main = plan.script.main();
        let exchange = self.session.call(scope, main, MAIN)?;
        let (reply, route) = (&exchange.reply, main.operation.map_or_else(|| main.route(), |it| it.route()));
        outcome.status = Some(reply.status).filter(|status| *status != 0);
        let finding = |(cause, message)| Finding { operation: route.clone(), cause, message };
        let has_worked = reply.has_worked();
        if let Some(operation) = main.operation.filter(|_| test.case.kind == Kind::Valid && test.case.set.is_empty()) {
            self.twins
                .insert(operation.id.clone(), if has_worked { Ok(()) } else { Err(Stop::Refused(exchange.clone())) });
        }
        let breaches = main
            .operation
            .filter(|_| !reply.is_crash())
            .map(|it| contract::check(&self.session.suite.spec, it, &exchange))
            .unwrap_or_default();
        if let Some(operation) = main.operation.filter(|_| reply.is_success())
            && let Some((schema, body)) = operation.result_schema().zip(reply.json())
        {
            self.session.suite.spec.schemas.shape(schema).add_fields(&operation.id, Some(body), &mut outcome.fields);
        }
        outcome.gaps = breaches.gaps.into_iter().map(|cause| Gap { operation: route.clone(), cause }).collect();

        if reply.is_crash() || !status::is_met(test, main, reply.status) {
            if !has_worked {
                // The blame is this case's only if the valid request fares better.
                match self.twin(plan, scope) {
                    Err(Stop::Refused(twin)) if reply.is_crash() && !twin.reply.is_crash() => {}
                    Err(stop) => return Err(stop),
                    Ok(()) => {}
                }
                let is_planned_success =
                    !main.expected.status_code.touches(4) && !matches!(test.case.kind, Kind::Custom | Kind::Rule);
                if !reply.is_crash()
                    && is_planned_success
                    && (status::is_about_state(reply) || guesses_its_subject(main))
                    && !is_lost(&plan.script, &exchange)
                {
                    return Err(Stop::Refused(exchange));
                }
            }
            outcome.findings.push(finding(status::mismatch(test, main, reply)));
            return Ok(());
        }
        outcome.findings.extend(breaches.faults.into_iter().map(finding));
        outcome.findings.extend(self.compare(test, main, &main.expected, scope, &exchange)?.into_iter().map(finding));
        if let Some(pin) = &test.pin {
            let mut changes = self.compare(test, main, pin, scope, &exchange)?;
            if !pin.status_code.accepts(reply.status) {
                changes = vec![(
                    format!("{}: status", status::subject(test)),
                    format!("{route}: expected {}, got {}", pin.status_code, reply.status),
                )];
            }
            let hint = "\n  this differs from the pinned behaviour; if that is intended, run `cargo resttsllm pin`";
            outcome.findings.extend(
                changes.into_iter().map(|(cause, message)| finding((format!("pinned {cause}"), message + hint))),
            );
        }
        for call in plan.script.calls.iter().skip_while(|call| call.part != Part::Act).skip(1) {
            let faults = self.check(test, &plan.script, call, scope)?;
            let is_done = !faults.is_empty();
            outcome.findings.extend(faults.into_iter().map(finding));
            if is_done {
                return Ok(());
            }
        }
        if has_worked { Ok(()) } else { self.twin(plan, scope) }
    }

    /// A planned case that compares things takes each creation to have made one. Some give back a draft that exists,
    /// or the parent that they add to.
    pub(super) fn made_distinct_things(&self, test: &Test, main: &Call<'_>, scope: &Scope) -> Result<(), Stop> {
        if test.origin != Origin::Planner || !matches!(test.case.kind, Kind::Lifecycle | Kind::Collection) {
            return Ok(());
        }
        let nothing_new =
            |route: String| Err(Stop::Setup(format!("{route} made nothing new: it gave back an earlier thing")));
        if main.operation.zip(scope.get(MAIN)).is_some_and(|(it, exchange)| exchange.found_existing(it, &main.request))
        {
            return nothing_new(main.route());
        }
        let creations = scope.exchanges.iter().filter(|it| it.name != MAIN && it.reply.is_success()).filter_map(|it| {
            let operation = self.session.suite.spec.operations.get(it.operation.as_ref()?)?;
            let thing = (operation.result_schema()?, envelope::find(it.reply.json()?, &["id".into()], &it.noun)?);
            (operation.conduct.effect == Effect::Create).then_some((operation, it.sent.address(), thing))
        });
        let made: Vec<_> = creations.collect();
        for (count, (operation, address, thing)) in made.iter().enumerate() {
            let is_within = |outer: &str| format!("{address}/").starts_with(&format!("{outer}/"));
            if made[..count].iter().any(|(_, outer, earlier)| earlier == thing && is_within(outer)) {
                return nothing_new(operation.route());
            }
        }
        Ok(())
    }

    /// Sends a step that follows the main call.
    fn check(
        &mut self,
        test: &Test,
        script: &Script<'_>,
        call: &Call<'_>,
        scope: &mut Scope,
    ) -> Result<Vec<(String, String)>, Stop> {
        if call.part == Part::Arrange {
            return self.session.prepare(scope, script, call).map(|()| Vec::new());
        }
        let exchange = self.session.call(scope, call, &call.name)?;
        let reply = &exchange.reply;
        if !reply.is_crash() && status::is_met(test, call, reply.status) {
            return self.compare(test, call, &call.expected, scope, &exchange);
        }
        // A step that fails for everyone is its own operation's finding.
        if let Some(operation) = call.operation.filter(|_| reply.status >= 400 || reply.is_crash())
            && safety::is_read(call)
        {
            self.try_valid(&operation.id)?;
        }
        Ok(vec![status::mismatch(test, call, reply)])
    }

    fn compare(
        &mut self,
        test: &Test,
        call: &Call<'_>,
        expected: &Expectation,
        scope: &Scope,
        exchange: &Exchange,
    ) -> Result<Vec<(String, String)>, Stop> {
        let found = self.session.mismatches(scope, expected, &exchange.reply)?;
        let describe = |mismatch: matching::Mismatch| {
            let general: Vec<_> =
                mismatch.pointer.split('/').map(|key| if key.parse::<usize>().is_ok() { "*" } else { key }).collect();
            let rule = test.case.rule.as_ref().map(|rule| format!("\n  rule: {rule}")).unwrap_or_default();
            let message = format!("{}: {mismatch}{rule}", call.route());
            (format!("{}: {}", status::subject(test), general.join("/")), message)
        };
        Ok(found.into_iter().map(describe).collect())
    }

    /// Whether the valid request succeeds.
    fn twin(&mut self, plan: &Plan<'a>, scope: &mut Scope) -> Result<(), Stop> {
        let Some(twin) = &plan.twin else { return Ok(()) };
        let is_own_world = !self.shares && plan.leaves_room_for_twin();
        match twin.main().operation {
            Some(operation) if !is_own_world => self.try_valid(&operation.id),
            _ => self.send_valid(twin, scope),
        }
    }

    /// Sends an operation's valid request in a scope of its own, once.
    fn try_valid(&mut self, operation: &OperationId) -> Result<(), Stop> {
        if !self.twins.contains_key(operation) {
            let mut scope = Scope::default();
            let script = self.session.sources().script(Some(operation), &Default::default()).map_err(Stop::Setup);
            let result = script.and_then(|script| self.send_valid(&script, &mut scope));
            self.left_behind.extend(self.session.clean(&mut scope, 0));
            self.twins.insert(operation.clone(), result);
        }
        self.twins[operation].clone()
    }

    fn send_valid(&mut self, script: &Script<'_>, scope: &mut Scope) -> Result<(), Stop> {
        self.session.arrange(scope, script)?;
        let exchange = self.session.call(scope, script.main(), TWIN)?;
        if exchange.reply.has_worked() { Ok(()) } else { Err(Stop::Refused(exchange)) }
    }

    pub(super) fn block(&mut self, outcome: &mut Outcome, stop: &Stop) {
        let spec = &self.session.suite.spec;
        let about = |exchange: &Arc<Exchange>| {
            let operation = exchange.operation.as_ref().and_then(|id| spec.operations.get(id));
            (operation, operation.map_or_else(|| exchange.sent.method.clone(), |it| it.route()))
        };
        let finding = match stop {
            Stop::Down(_) | Stop::NoCredential(_) | Stop::Setup(_) => {
                let message = stop.to_string();
                let cause = format!("blocked: {}", message.split(':').next().unwrap_or_default());
                Finding { operation: String::new(), cause, message }
            }
            Stop::Uncaptured(exchange, field) => {
                let route = about(exchange).1;
                Finding {
                    cause: format!("blocked: {route} gives no `{field}`"),
                    message: format!("{route} gave no `{field}` to go on with"),
                    operation: route,
                }
            }
            Stop::Refused(exchange) => {
                let ((operation, route), status) = (about(exchange), exchange.reply.status);
                let hint = match operation.and_then(|it| it.conduct.role.as_ref()) {
                    Some(role) if status == 403 => {
                        format!("declare a user `{role}` in resttsllm.toml or with Target::user")
                    }
                    _ => "try `cargo resttsllm learn`".into(),
                };
                let said =
                    words::excerpt(&self.session.redact(&exchange.reply.text(), std::slice::from_ref(exchange)), 200);
                Finding {
                    cause: format!("blocked: {route} answers {status}"),
                    message: format!("{route} answered {status} {said}; {hint}"),
                    operation: route,
                }
            }
        };
        outcome.outage = matches!(stop, Stop::Down(_)).then(|| finding.message.clone());
        (outcome.verdict, outcome.findings) = (Verdict::Blocked, vec![finding]);
    }
}

/// Whether a thing that was just made is not found at its own address.
fn is_lost(script: &Script<'_>, exchange: &Exchange) -> bool {
    let main = script.main();
    let is_its_item = |call: &Call<'_>| {
        call.operation.zip(main.operation).is_some_and(|(maker, it)| {
            maker.conduct.effect == Effect::Create && it.skeleton() == format!("{}/{{}}", maker.skeleton())
        })
    };
    let plain = main.request.query_parameters.is_empty() && main.request.request_body.is_none();
    exchange.reply.status == 404 && plain && script.calls.iter().any(is_its_item)
}

/// Whether the path has a made-up value where it must name a thing. Refusing that is right, by whichever status.
fn guesses_its_subject(call: &Call<'_>) -> bool {
    let may_name_a_new_thing = |name: &str| {
        call.method != "GET" && call.endpoint.ends_with(&format!("{{{name}}}")) && !words::end_with(name, "id")
    };
    call.request.path_parameters.iter().any(|(name, value)| template::is_unique(value) && !may_name_a_new_thing(name))
}
