//! The order of a run, and which cases run side by side.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::{Mutex, PoisonError, mpsc};

use resttsllm_core::safety::{self, Clearance, Plan};
use resttsllm_core::script::{Part, Script};
use resttsllm_core::spec::OperationId;
use resttsllm_core::suite::Test;
use resttsllm_core::tsl::Kind;

use super::{Runner, pool_key};
use crate::engine::{Outcome, Verdict};

/// After a case that takes this long, those with its operation or its preconditions are worth running beside others.
const SLOW_SECONDS: f64 = 0.15;

type Planned<'a, 't> = (&'t Test, Result<Plan<'a>, String>);

impl<'a> Runner<'a> {
    /// Runs cases in order, then those of slow operations side by side, and last those that may change what others
    /// rely on. `done` can stop the run.
    pub fn run_all<'t>(
        &mut self,
        tests: impl IntoIterator<Item = &'t Test>,
        mut done: impl FnMut(&'t Test, Outcome) -> bool,
    ) {
        let planned = tests.into_iter().map(|test| (test, Plan::new(self.session.sources(), test)));
        let (mut last, first): (Vec<_>, Vec<_>) =
            planned.partition(|(_, plan)| plan.as_ref().is_ok_and(|plan| plan.clearance != Clearance::Safe));
        let (mut put_off, mut seen_alone) = (BTreeMap::<_, Vec<_>>::new(), BTreeSet::new());
        let (mut slow_operations, mut slow_preconditions) = (BTreeSet::new(), BTreeSet::new());
        for (test, plan) in first {
            let keeps_to_itself = |script: &&Script<'_>| {
                self.jobs > 1 && !test.case.alone && !script.calls.iter().any(safety::is_wide_read)
            };
            let script = plan.as_ref().ok().map(|it| &it.script).filter(keeps_to_itself);
            let preconditions = script.filter(|it| it.calls[0].part == Part::Arrange).map(pool_key);
            let is_slow = slow_operations.contains(&test.operation)
                || preconditions.as_ref().is_some_and(|it| slow_preconditions.contains(it));
            if script.is_some() && is_slow {
                put_off.entry(&test.operation).or_default().push((test, plan));
                continue;
            }
            let outcome = self.run_planned(test, plan);
            if outcome.seconds >= SLOW_SECONDS {
                slow_operations.insert(&test.operation);
                slow_preconditions.extend(preconditions);
            }
            seen_alone.insert(causes(&outcome));
            if !done(test, outcome) {
                return;
            }
        }
        let Some(doubtful) = self.run_side_by_side(put_off.into_values().collect(), &mut done) else { return };
        for (test, mut outcome) in doubtful {
            if !seen_alone.contains(&causes(&outcome)) {
                self.left_behind.append(&mut outcome.notes);
                outcome = self.run(test);
                seen_alone.insert(causes(&outcome));
            }
            if !done(test, outcome) {
                return;
            }
        }
        // What sweeps ends all sharing.
        last.sort_by_key(|(_, plan)| {
            plan.as_ref().is_ok_and(|it| safety::is_sweeping(it.script.main(), &it.clearance))
        });
        last.into_iter().all(|(test, plan)| done(test, self.run_planned(test, plan)));
    }

    /// Gives each batch to one of `jobs` runners. Returns the outcomes that the others may have caused, unless stopped.
    fn run_side_by_side<'t>(
        &mut self,
        mut batches: Vec<Vec<Planned<'a, 't>>>,
        done: &mut impl FnMut(&'t Test, Outcome) -> bool,
    ) -> Option<Vec<(&'t Test, Outcome)>> {
        if batches.is_empty() {
            return Some(Vec::new());
        }
        // The longest is taken first, so that the runners end together.
        batches.sort_by_key(Vec::len);
        let mut helpers: Vec<_> = (1..self.jobs.min(batches.len())).filter_map(|_| self.helper()).collect();
        let (batches, (sender, outcomes), mut doubtful) = (Mutex::new(batches), mpsc::channel(), Vec::new());
        let next = &|| batches.lock().unwrap_or_else(PoisonError::into_inner).pop();
        let is_whole = std::thread::scope(|threads| {
            for (runner, sender) in helpers.iter_mut().chain([&mut *self]).zip(std::iter::repeat(sender)) {
                let mut cases = std::iter::from_fn(next).flatten();
                threads.spawn(move || {
                    cases.all(|(test, plan)| sender.send((test, runner.run_planned(test, plan))).is_ok())
                });
            }
            outcomes.into_iter().all(|(test, outcome)| {
                if may_be_contention(&outcome) {
                    doubtful.push((test, outcome));
                    return true;
                }
                done(test, outcome)
            })
        });
        for mut helper in helpers {
            self.left_behind.extend(helper.finish());
            self.session.client.requests += helper.session.requests();
        }
        is_whole.then_some(doubtful)
    }

    fn helper(&self) -> Option<Self> {
        let mut helper = Self::new(self.session.another().ok()?, self.shares);
        (helper.reuses, helper.twins) = (self.reuses, self.twins.clone());
        Some(helper)
    }
}

fn causes(outcome: &Outcome) -> (Option<OperationId>, Vec<String>) {
    let gaps = outcome.gaps.iter().map(|gap| gap.cause.clone());
    (outcome.operation.clone(), outcome.findings.iter().map(|it| it.cause.clone()).chain(gaps).collect())
}

/// Whether a lock, a limit or a session that another case held could explain what was found.
fn may_be_contention(outcome: &Outcome) -> bool {
    let is_lost_session = |status| status == 401 && outcome.kind != Kind::Auth;
    let is_crowded = outcome.exchanges.iter().any(|it| {
        it.reply.is_crash() || is_lost_session(it.reply.status) || matches!(it.reply.status, 408 | 409 | 423 | 429)
    });
    outcome.verdict == Verdict::Blocked || (is_crowded && !(outcome.findings.is_empty() && outcome.gaps.is_empty()))
}
