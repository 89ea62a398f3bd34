//! Tries a model's cases on fresh servers. One is kept if it passes twice, and adds coverage or catches a mutant.

use std::collections::BTreeSet;
use std::fs;
use std::path::PathBuf;

use resttsllm::engine::{Outcome, Verdict};
use resttsllm_core::cache::Project;
use resttsllm_core::digest::Digest;
use resttsllm_core::spec::OperationId;
use resttsllm_core::suite::Test;
use resttsllm_core::tsl::{Case, File, Origin};
use resttsllm_core::{Error, Result};

use super::aim::{Aim, short_path};
use crate::cargo::CargoArgs;
use crate::measure::{Coverage, Meter, Mutant, MutationArgs};
use crate::server::Run;

/// Cases that cargo-mutants is trying, since it sees only what is in the cache.
const TRIAL_FILE: &str = "on_trial.yaml";
const PLACES_CITED: usize = 3;

type Candidate = (OperationId, Case);

pub struct Bench<'a> {
    meter: Meter<'a>,
    mutation: &'a MutationArgs,
    cargo: &'a CargoArgs,
    /// The baseline's outcomes that show what the spec fails to document.
    gaps: Vec<(Test, Outcome)>,
    tried: BTreeSet<Digest>,
    /// What the baseline and the kept cases reach.
    pub coverage: Coverage,
    pub survivors: Vec<Mutant>,
    /// The cases that met a server error.
    pub crashes: Vec<Outcome>,
    pub requests: usize,
}

impl<'a> Bench<'a> {
    /// Measures the committed suite.
    pub fn new(
        project: &mut Project,
        meter: Meter<'a>,
        mutation: &'a MutationArgs,
        cargo: &'a CargoArgs,
    ) -> Result<Self> {
        // A run that was killed may have left it.
        end_trial(project)?;
        let (mut run, coverage) = meter.measure(project, &project.tests())?;
        if coverage.lines().covered == 0 {
            return Err(Error::new(
                "the suite seems to run no line; check that the server writes its coverage as it stops",
            ));
        }
        let survivors = mutation.measure(project, cargo, &run)?.unwrap_or_default().missed;
        run.outcomes.retain(|(_, outcome)| !outcome.gaps.is_empty());
        run.outcomes.iter_mut().for_each(|(_, outcome)| outcome.verdict = Verdict::Ignored);
        Ok(Self {
            meter,
            mutation,
            cargo,
            gaps: run.outcomes,
            tried: BTreeSet::new(),
            coverage,
            survivors,
            crashes: Vec::new(),
            requests: 0,
        })
    }

    /// The cases worth keeping, each with what it was seen to add.
    pub fn select(
        &mut self,
        project: &mut Project,
        origin: &Origin,
        mut cases: Vec<Candidate>,
        aim: &Aim,
    ) -> Result<Vec<Candidate>> {
        let mutants = &aim.mutants;
        // Coverage only grows, so a case that gained nothing before can be of use only against other mutants.
        cases.retain(|case| self.tried.insert(Digest::of(&(case, mutants))));
        if cases.is_empty() {
            return Ok(cases);
        }
        let together = self.keep_passing(project, origin, &mut cases)?;
        let (mut kept, mut idle) = (Vec::new(), Vec::new());
        for case in cases {
            let wanted = together.beyond(&self.coverage);
            if wanted.is_empty() && mutants.is_empty() {
                break;
            }
            let mut alone = vec![case];
            let reached = self.keep_passing(project, origin, &mut alone)?;
            let Some(case) = alone.pop() else { continue };
            // What only one of the two runs reached is chance, such as a timer that fired.
            let mut gained: Vec<_> = reached.beyond(&self.coverage).intersection(&wanted).cloned().collect();
            if gained.is_empty() {
                idle.push(case);
                continue;
            }
            self.coverage.absorb(&reached);
            gained.sort_by_key(|(file, _)| *file != aim.file);
            let places =
                gained.iter().take(PLACES_CITED).map(|(file, line)| format!("{}:{line}", short_path(project, file)));
            kept.push(observed(case, &format!("reaches {}", places.collect::<Vec<_>>().join(", "))));
        }

        let mut open = self.caught(project, origin, &[kept.clone(), idle.clone()].concat(), mutants)?;
        self.survivors.retain(|mutant| !open.contains(mutant));
        if !idle.is_empty() {
            let taken = self.caught(project, origin, &kept, &open)?;
            open.retain(|mutant| !taken.contains(mutant));
        }
        let is_only = idle.len() == 1;
        for case in idle {
            let own =
                if is_only { open.clone() } else { self.caught(project, origin, std::slice::from_ref(&case), &open)? };
            open.retain(|mutant| !own.contains(mutant));
            kept.extend(own.first().map(|mutant| observed(case, &format!("catches {}", mutant.name))));
        }
        Ok(kept)
    }

    /// Runs cases on a fresh server, drops those that do not pass, and gives what all of them reached.
    fn keep_passing(&mut self, project: &Project, origin: &Origin, cases: &mut Vec<Candidate>) -> Result<Coverage> {
        let name = |(operation, case): &Candidate| format!("{operation}::{}", case.id);
        let test = |it: &Candidate| Test {
            name: name(it),
            operation: Some(it.0.clone()),
            origin: origin.clone(),
            case: it.1.clone(),
            ..Test::default()
        };
        let (run, coverage) = self.meter.measure(project, &cases.iter().map(test).collect::<Vec<_>>())?;
        self.requests += run.requests;
        let outcomes = || run.outcomes.iter().map(|(_, outcome)| outcome);
        // A case that shows a gap in the spec would fail `responses_are_documented`.
        let is_documented =
            |it: &Outcome| it.gaps.iter().all(|gap| self.gaps.iter().any(|(_, old)| old.gaps.contains(gap)));
        cases.retain(|case| {
            outcomes().any(|it| it.name == name(case) && it.verdict == Verdict::Passed && is_documented(it))
        });
        for crash in outcomes().filter(|it| it.steps.iter().any(|step| step.status >= 500 || step.status == 0)) {
            if self.crashes.iter().all(|known| known.findings != crash.findings) {
                self.crashes.push(crash.clone());
            }
        }
        Ok(coverage)
    }

    /// Those of some mutants that some cases catch.
    fn caught(
        &self,
        project: &mut Project,
        origin: &Origin,
        cases: &[Candidate],
        mutants: &[Mutant],
    ) -> Result<Vec<Mutant>> {
        if cases.is_empty() || mutants.is_empty() {
            return Ok(Vec::new());
        }
        let named = cases.iter().map(|(operation, case)| Case { operation: Some(operation.clone()), ..case.clone() });
        let file = File { origin: origin.clone(), test_cases: named.collect(), ..File::default() };
        project.layout.save(&trial_path(project), &file)?;
        project.read_cache();
        let tests = project.tests().into_iter().filter(|test| test.file.ends_with(TRIAL_FILE));
        let outcomes = tests.map(|test| (test.clone(), Outcome::of(&test))).chain(self.gaps.clone()).collect();
        let run = Run { outcomes, requests: 0, left_behind: Vec::new() };
        let mut only = self.mutation.clone();
        only.mutants_arg.extend(mutants.iter().map(|mutant| format!("--re=^{}$", regex_lite::escape(&mutant.name))));
        let measured = only.measure(project, self.cargo, &run);
        end_trial(project)?;
        Ok(measured?.unwrap_or_default().caught.into_iter().filter(|mutant| mutants.contains(mutant)).collect())
    }
}

fn observed((operation, case): Candidate, gain: &str) -> Candidate {
    (operation, Case { description: Some(format!("Observed behaviour: {gain}")), ..case })
}

fn trial_path(project: &Project) -> PathBuf {
    project.layout.cache.join(TRIAL_FILE)
}

fn end_trial(project: &mut Project) -> Result<()> {
    let path = trial_path(project);
    if project.stored.iter().any(|it| it.path == path && matches!(it.file.origin, Origin::Improved(_))) {
        fs::remove_file(&path).map_err(|error| Error::at(&path, format!("cannot be removed: {error}")))?;
        project.read_cache();
    }
    Ok(())
}
