//! Runs cases, sharing what they can share.

mod order;
mod verdict;

use std::collections::{BTreeMap, BTreeSet};
use std::time::Instant;

use resttsllm_core::graph::Effect;
use resttsllm_core::safety::{self, Plan};
use resttsllm_core::script::{MAIN, Part, Script};
use resttsllm_core::spec::OperationId;
use resttsllm_core::suite::Test;
use resttsllm_core::tsl::{Kind, Origin, user};

use super::{Outcome, Scope, Session, Stop, Verdict, transcript};

pub struct Runner<'a> {
    pub session: Session<'a>,
    /// Whether cases that change nothing share their preconditions and their twin.
    shares: bool,
    /// Scopes that no case has changed, by the preconditions that they hold.
    pool: BTreeMap<String, Scope>,
    twins: BTreeMap<OperationId, Result<(), Stop>>,
    left_behind: Vec<String>,
    /// Whether a case may first be tried on what an earlier case of its operation changed.
    reuses: bool,
    used: Option<Used>,
    jobs: usize,
}

/// A scope that one operation's cases have changed, and the causes that they showed on fresh things.
struct Used {
    key: String,
    scope: Scope,
    causes: BTreeSet<String>,
    /// The operation has taken a request that it should refuse, so more such cases are likely to change things.
    is_lenient: bool,
}

impl<'a> Runner<'a> {
    pub fn new(session: Session<'a>, shares: bool) -> Self {
        Self {
            session,
            shares,
            pool: BTreeMap::new(),
            twins: BTreeMap::new(),
            left_behind: Vec::new(),
            reuses: false,
            used: None,
            jobs: 1,
        }
    }

    /// Saves making a parent for each variation of a write. Only a success that shows nothing new is believed there,
    /// so verdicts stay the same, but replies may differ from those on fresh things.
    #[must_use]
    pub fn reusing(mut self) -> Self {
        self.reuses = true;
        self
    }

    /// Lets so many cases run at once where the server is slow.
    #[must_use]
    pub fn with_jobs(mut self, jobs: usize) -> Self {
        self.jobs = jobs;
        self
    }

    pub fn run(&mut self, test: &Test) -> Outcome {
        self.run_planned(test, Plan::new(self.session.sources(), test))
    }

    /// Removes what the shared preconditions made. Returns what could not be removed.
    pub fn finish(&mut self) -> Vec<String> {
        self.empty_pool();
        std::mem::take(&mut self.left_behind)
    }

    fn empty_pool(&mut self) {
        for mut scope in std::mem::take(&mut self.pool).into_values().chain(self.used.take().map(|used| used.scope)) {
            self.left_behind.extend(self.session.clean(&mut scope, 0));
        }
    }

    fn run_planned(&mut self, test: &Test, plan: Result<Plan<'a>, String>) -> Outcome {
        let (started, requests, mut outcome) = (Instant::now(), self.session.requests(), Outcome::of(test));
        let objection = plan.as_ref().ok().and_then(|plan| plan.clearance.objection(self.session.rules.disposable));
        match (test.case.ignore.clone().or(objection), plan) {
            (Some(reason), _) => (outcome.verdict, outcome.notes) = (Verdict::Ignored, vec![reason]),
            (None, Err(reason)) => self.block(&mut outcome, &Stop::Setup(format!("the case is not sound: {reason}"))),
            (None, Ok(plan)) => self.exercise(test, &plan, &mut outcome),
        }
        let retried = std::mem::take(&mut self.session.client.retried);
        outcome.notes.extend(retried.first().map(|status| format!("a request was sent again after a {status}")));
        if !outcome.findings.is_empty() {
            outcome.exchanges.iter().for_each(|exchange| self.session.secrets.harvest(exchange));
            let secrets = &self.session.secrets;
            for finding in &mut outcome.findings {
                // Secrets are hidden before the text is cut, since half a secret would no longer be recognised.
                let lines: Vec<_> = secrets
                    .hide(&finding.message)
                    .lines()
                    .take(12)
                    .map(|line| line.chars().take(400).filter(|it| !it.is_control()).collect::<String>())
                    .collect();
                (finding.cause, finding.message) = (secrets.hide(&finding.cause), lines.join("\n"));
            }
            outcome.steps = outcome.exchanges.iter().map(|exchange| transcript::step(exchange, secrets)).collect();
        }
        Outcome { requests: self.session.requests() - requests, seconds: started.elapsed().as_secs_f64(), ..outcome }
    }

    fn exercise(&mut self, test: &Test, plan: &Plan<'a>, outcome: &mut Outcome) {
        let (script, main) = (&plan.script, plan.script.main());
        let is_sweeping = safety::is_sweeping(main, &plan.clearance);
        if is_sweeping {
            self.empty_pool();
        }
        let is_one_request =
            test.case.then.is_empty() && test.case.expected_response.body.is_none() && test.pin.is_none();
        let used_key =
            (self.reuses && is_one_request && !is_sweeping && !safety::is_read(main) && main.method != "DELETE")
                .then(|| main.route() + &pool_key(script));
        if used_key.as_ref().is_some_and(|key| self.succeeds_on_used(test, plan, key, outcome)) {
            return;
        }
        let is_removable =
            main.operation.is_some_and(|it| it.conduct.effect == Effect::Create && it.conduct.removal.is_some());
        let only_reads_after =
            script.calls.iter().skip_while(|call| call.part != Part::Act).skip(1).all(safety::is_read);
        let may_change_nothing = safety::is_read(main) || main.expected.status_code.touches(4) || is_removable;
        let key = (self.shares && only_reads_after && may_change_nothing && !is_sweeping).then(|| pool_key(script));
        let mut scope = key.as_ref().and_then(|key| self.pool.remove(key)).unwrap_or_default();

        let arranged = self.session.arrange(&mut scope, script);
        // Users are signed up on first use, and belong with what is shared.
        let user = self.session.resolve_user(main.user());
        let arranged = arranged.and_then(|()| self.session.identity(&mut scope, &user, main.operation).map(drop));
        let shared = scope.clone();
        let result = arranged.and_then(|()| self.act(test, plan, &mut scope, outcome));
        outcome.exchanges = scope.exchanges.iter().filter(|it| it.name != TWIN).cloned().collect();
        match result {
            Err(stop) if outcome.findings.is_empty() => self.block(outcome, &stop),
            _ if !outcome.findings.is_empty() => match self.made_distinct_things(test, main, &scope) {
                Ok(()) => outcome.verdict = Verdict::Failed,
                Err(stop) => self.block(outcome, &stop),
            },
            _ => {}
        }

        let was_refused = scope.get(MAIN).is_none_or(|exchange| exchange.reply.status / 100 == 4);
        let has_succeeded = scope.get(MAIN).is_some_and(|it| it.reply.is_success());
        // What can go together with its parent need not be removed after each case.
        let can_pile_up = used_key.is_some() && self.session.rules.disposable && main.endpoint.contains('{');
        let is_unchanged = safety::is_read(main) || was_refused || (is_removable && has_succeeded && !can_pile_up);
        let key = key.filter(|_| is_unchanged && scope.identities.len() == shared.identities.len());
        if let Some(key) = used_key.filter(|_| key.is_none() && has_succeeded) {
            let mut causes: BTreeSet<_> = outcome.findings.iter().map(|finding| finding.cause.clone()).collect();
            if let Some(mut earlier) = self.used.take() {
                self.left_behind.extend(self.session.clean(&mut earlier.scope, 0));
                causes.extend(earlier.causes.into_iter().filter(|_| earlier.key == key));
            }
            self.used = Some(Used { key, scope, causes, is_lenient: main.expected.status_code.is_refusal() });
            return;
        }
        let mut left = self.session.clean(&mut scope, if key.is_some() { shared.made.len() } else { 0 });
        match key {
            Some(key) if left.is_empty() => drop(self.pool.insert(key, shared)),
            _ => left.extend(self.session.clean(&mut scope, 0)),
        }
        outcome.notes.extend(left);
    }

    fn succeeds_on_used(&mut self, test: &Test, plan: &Plan<'a>, key: &str, outcome: &mut Outcome) -> bool {
        let must_be_refused = plan.script.main().expected.status_code.is_refusal();
        let may_try = |used: &Used| !must_be_refused || (used.is_lenient && breaks_the_schema(test));
        let Some(mut used) = self.used.take_if(|used| used.key == key && may_try(used)) else { return false };
        let (mut tried, earlier) =
            (outcome.clone(), used.scope.exchanges.iter().filter(|it| it.name != MAIN).cloned().collect());
        used.scope.exchanges = earlier;
        let has_worked = self.act(test, plan, &mut used.scope, &mut tried).is_ok()
            && tried.status.is_some_and(|status| status / 100 == 2);
        let is_believed = has_worked
            && (must_be_refused || tried.findings.iter().all(|finding| used.causes.contains(&finding.cause)));
        if is_believed {
            let verdict = if tried.findings.is_empty() { Verdict::Passed } else { Verdict::Failed };
            *outcome = Outcome { verdict, exchanges: used.scope.exchanges.clone(), ..tried };
        }
        self.used = Some(used);
        is_believed
    }
}

impl Drop for Runner<'_> {
    fn drop(&mut self) {
        self.empty_pool();
    }
}

const TWIN: &str = "valid twin";

/// Whether a case that expects a refusal does so for its request alone, whatever state things are in.
fn breaks_the_schema(test: &Test) -> bool {
    use Kind::{Boundary, Empty, Enum, Format, Malformed, MediaType, Missing, Null, Pattern, WrongType};
    test.origin == Origin::Planner
        && matches!(
            test.case.kind,
            Boundary | Empty | Enum | Format | Malformed | MediaType | Missing | Null | Pattern | WrongType
        )
}

/// Scripts with the same key send the same preconditions, and the main call as the same user or as nobody.
fn pool_key(script: &Script<'_>) -> String {
    let arranged = script.calls.iter().take_while(|call| call.part == Part::Arrange);
    let calls: Vec<_> = arranged.map(|call| (&call.name, call.route(), &call.request)).collect();
    let sender = Some(script.main().user()).filter(|name| !user::is_nobody(name)).unwrap_or(user::DEFAULT);
    serde_json::to_string(&(calls, &script.aliases, sender)).unwrap_or_default()
}
