//! Finds what is stable in each case's response, by running the cases in different circumstances.

mod observe;
mod seen;
mod text;

use std::collections::BTreeMap;

use resttsllm::engine::{Runner, Verdict};
use resttsllm_core::Result;
use resttsllm_core::cache::Project;
use resttsllm_core::suite::Test;
use resttsllm_core::tsl::Expectation;

use crate::server::ServerArgs;
use seen::Observation;

/// For each case that passed every run, by name, its pin, or `None` if not even its status can be relied on.
pub type Pins = BTreeMap<String, Option<Expectation>>;

/// `runs` counts those that observe. One more tries the pins.
pub fn find(project: &Project, target: &ServerArgs, tests: &[Test], runs: usize) -> Result<Pins> {
    let mut tests: Vec<_> = tests.iter().map(|test| Test { pin: None, ..test.clone() }).collect();
    let mut stable = BTreeMap::<String, Option<Observation>>::new();
    let mut server = target.start(project)?;
    for number in 0..runs {
        eprintln!("run {} of {}", number + 1, runs + 1);
        // What depends on other cases shows when they come in another order, on a used server, each on its own.
        let is_second = number % 2 == 1;
        if number > 0 && !is_second {
            drop(server);
            server = target.start(project)?;
        }
        let run = server.run_with(Runner::new(server.session(project)?, !is_second), project, &tests)?;
        let mut session = server.session(project)?;
        let passed = run.outcomes.iter().filter(|(_, outcome)| outcome.verdict == Verdict::Passed);
        let observed = passed.map(|(test, outcome)| {
            let now = observe::observe(&mut session, test, outcome);
            let both = stable.remove(&test.name).map_or(now.clone(), |earlier| earlier?.common(now?));
            (test.name.clone(), both)
        });
        stable = observed.collect();
        tests.retain(|test| stable.contains_key(&test.name));
        tests.reverse();
    }
    drop(server);

    eprintln!("run {0} of {0}", runs + 1);
    let mut pins: Pins = stable.into_iter().map(|(name, seen)| (name, seen.map(Observation::pin))).collect();
    tests.iter_mut().for_each(|test| test.pin = pins.get(&test.name).cloned().flatten());
    tests.retain(|test| test.pin.is_some());
    for (test, outcome) in target.start(project)?.run(project, &tests)?.outcomes {
        if outcome.verdict != Verdict::Passed {
            pins.insert(test.name, None);
        }
    }
    Ok(pins)
}
