//! Has each model in turn write cases for the code that the suite still misses.

pub mod aim;
mod sources;
mod trial;

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use resttsllm_build::intake::store;
use resttsllm_build::models::briefing::Briefing;
use resttsllm_build::models::desk::Desk;
use resttsllm_build::models::ledger::{self, Entry};
use resttsllm_build::models::prompt::{Prompt, action};
use resttsllm_build::models::repair::{Offer, harvest};
use resttsllm_core::Result;
use resttsllm_core::cache::{Project, Usage};
use resttsllm_core::model::Model;
use resttsllm_core::spec::OperationId;
use resttsllm_core::tsl::Origin;
use serde::Serialize;
pub use sources::Sources;
pub use trial::Bench;

use crate::measure::percent;
use aim::Aim;

/// How often one model goes over the files, as long as each time gains something.
const ROUNDS: usize = 3;
/// A longer excerpt gets shallower answers, however large the context.
const MAX_EXCERPT_TOKENS: u64 = 4000;

pub struct Improver<'a> {
    pub project: Project,
    pub desk: Desk,
    pub bench: Bench<'a>,
    pub sources: Sources,
    /// The coverage in percent at which to stop.
    pub target: Option<f64>,
}

/// What one model's turn did.
#[derive(Serialize)]
pub struct Stage {
    pub model: String,
    pub covered_before: usize,
    pub covered_after: usize,
    pub mutants_caught: usize,
    /// Those sent to the server under test.
    pub requests: usize,
    /// With the repairs, whichever model made them.
    #[serde(flatten)]
    pub usage: Usage,
    pub cost: Option<f64>,
}

pub struct Question {
    aim: Aim,
    operations: Vec<OperationId>,
    pub prompt: Prompt,
}

impl Improver<'_> {
    /// Why no further model is asked, if none is.
    pub fn reason_to_stop(&self) -> Option<&'static str> {
        let (_, tally) = self.bench.coverage.headline();
        let is_reached =
            self.target.zip(percent(tally.covered, tally.total)).is_some_and(|(target, now)| now >= target);
        is_reached.then_some("the target is reached").or(self.desk.is_capped().then_some("the budget is spent"))
    }

    /// The files with something left to test, the most promising first.
    pub fn files(&self) -> Vec<PathBuf> {
        aim::files(&self.bench.coverage, &self.bench.survivors).into_iter().map(|aim| aim.file).collect()
    }

    /// The prompts about what is still missed in a file.
    pub fn questions(&self, model: &Model, file: &Path) -> Vec<Question> {
        let aims = aim::files(&self.bench.coverage, &self.bench.survivors);
        let Some(source) = self.sources.text(file) else { return Vec::new() };
        let parts = aims.iter().filter(|aim| aim.file == file);
        let path = aim::short_path(&self.project, file);
        let question = |(aim, excerpt): (Aim, String)| {
            let mutants: String = aim.mutants.iter().map(|mutant| format!("{}\n", mutant.name)).collect();
            let titled = |(file, text): (&Path, String)| format!("\n{}\n{text}", aim::short_path(&self.project, file));
            let conditions: String = self.sources.conditions(&aim).into_iter().map(titled).collect();
            let about = |operations: &[OperationId]| {
                let mut prompt = Briefing::new(&self.project).prompt(operations, model.input_limit() / 2);
                prompt.subject.clone_from(&path);
                let prompt = prompt.material("Source", &format!("{path}\n{excerpt}{conditions}"));
                prompt.material("Surviving mutants", &mutants).action(action::IMPROVE)
            };
            let mut operations = aim::likely_operations(&self.project, &path, &excerpt);
            while operations.len() > 1 && about(&operations).tokens() > model.input_limit() {
                operations.pop();
            }
            Question { prompt: about(&operations), aim, operations }
        };
        parts
            .flat_map(|aim| aim.excerpts(source, MAX_EXCERPT_TOKENS.min(model.input_limit() / 4)))
            .map(question)
            .collect()
    }

    pub fn stage(&mut self, model: &Model) -> Result<Stage> {
        let covered = |bench: &Bench<'_>| bench.coverage.headline().1.covered;
        let (covered_before, survivors, requests) =
            (covered(&self.bench), self.bench.survivors.len(), self.bench.requests);
        let (mut usage, mut asked) = (Usage::default(), BTreeSet::new());
        for _ in 0..ROUNDS {
            let kept_before = usage.kept;
            for file in self.files() {
                for question in self.questions(model, &file) {
                    if self.reason_to_stop().is_none() && asked.insert(question.prompt.user.clone()) {
                        usage += self.pursue(model, &question)?;
                    }
                }
            }
            if usage.kept == kept_before {
                break;
            }
        }
        Ok(Stage {
            model: model.name().into(),
            covered_before,
            covered_after: covered(&self.bench),
            mutants_caught: survivors - self.bench.survivors.len(),
            requests: self.bench.requests - requests,
            usage,
            cost: usage.cost(),
        })
    }

    /// Asks one question, and stores at once what proves its worth, so that an interrupted run loses nothing.
    fn pursue(&mut self, model: &Model, question: &Question) -> Result<Usage> {
        let (origin, operations) = (&Origin::Improved(model.name().into()), &question.operations);
        let harvest = self.desk.ask(model, &question.prompt).map(|answer| {
            harvest(&mut self.desk, &self.project, &Offer { model, origin, operations, text: answer.whole_cases() })
        });
        let harvest = harvest.unwrap_or_default();
        let cases = self.bench.select(&mut self.project, origin, harvest.cases, &question.aim)?;
        let kept: Vec<_> = cases.iter().map(|(operation, _)| operation.clone()).collect();
        self.desk.count(model, harvest.usage.offered, kept.len() as u64);
        let usage = self.desk.take_recent();
        if usage.calls > 0 || !kept.is_empty() {
            let _lock = self.project.layout.lock()?;
            store(&mut self.project, origin, cases)?;
            // A cost without a case goes to a file that the model has already, where there is one.
            let own = self.project.stored.iter().filter(|stored| stored.file.origin == *origin);
            let own = own.filter_map(|stored| Some(&self.project.operation_of(&stored.file).ok()??.id));
            let home: Vec<_> = kept.iter().chain(own).chain(operations).take(1).cloned().collect();
            ledger::record(&mut self.project, &Entry { origin, operations: &home, usage, kept: &kept })?;
        }
        Ok(usage)
    }
}
