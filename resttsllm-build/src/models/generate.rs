//! Asks each model, tag by tag, about the operations that it has not seen as they are now.

use std::collections::{BTreeMap, BTreeSet};

use resttsllm_core::Result;
use resttsllm_core::cache::{Hasher, Project, Usage};
use resttsllm_core::model::Model;
use resttsllm_core::spec::OperationId;
use resttsllm_core::tsl::Origin;
use serde::Serialize;

use super::briefing::Briefing;
use super::desk::Desk;
use super::ledger::{self, Entry};
use super::prompt::{Prompt, action, estimate};
use super::provider::{Answer, Ending};
use super::repair::{Offer, harvest};
use crate::intake::store;

/// More than this in one prompt makes for long answers that are cut off, and for shallow ones.
const MAX_OPERATIONS: usize = 12;

#[derive(Clone, Copy, Debug, Default)]
pub struct Options {
    /// Each model writes a whole suite of its own, and is told nothing of the other cases.
    pub full: bool,
    /// Asks about every operation, whatever was answered before.
    pub again: bool,
}

#[derive(Debug, Serialize)]
pub struct LeftOut {
    pub model: String,
    pub id: String,
    pub operation: Option<OperationId>,
    pub reason: String,
}

/// One model's turn.
struct Turn<'a> {
    model: &'a Model,
    origin: Origin,
    options: Options,
}

/// Some operations, and the prompts whose answers together deal with them.
struct Batch {
    operations: Vec<OperationId>,
    prompts: Vec<Prompt>,
    /// Its share of the answers that were cut off before.
    wasted: Usage,
}

/// The first prompts that each model would get. Later models' prompts grow by the names of earlier models' cases.
pub fn preview(project: &Project, options: Options) -> Result<Vec<(Model, Vec<Prompt>)>> {
    let prompts = |model: Model| {
        let batches = Turn::new(&model, options).batches(project);
        (model, batches.into_iter().flat_map(|batch| batch.prompts).collect())
    };
    Ok(Desk::new(project)?.writers().into_iter().map(prompts).collect())
}

/// The caller holds the cache's lock. A model that fails is a problem at the desk, and costs no other model its turn.
pub fn run(project: &mut Project, options: Options) -> Result<(Desk, Vec<LeftOut>)> {
    let mut desk = Desk::new(project)?;
    desk.asks_again = options.again;
    let mut rejected = Vec::new();
    for model in desk.writers() {
        Turn::new(&model, options).take(project, &mut desk, &mut rejected)?;
    }
    Ok((desk, rejected))
}

impl<'a> Turn<'a> {
    fn new(model: &'a Model, options: Options) -> Self {
        let origin = if options.full { Origin::whole_suite(model.name()) } else { Origin::Model(model.name().into()) };
        Self { model, origin, options }
    }

    fn action(&self) -> &'static str {
        if self.options.full { action::FULL } else { action::REST }
    }

    /// The tokens that the material may take.
    fn room(&self) -> u64 {
        self.model.input_limit().saturating_sub(estimate(self.action()) + 50)
    }

    fn briefing<'p>(&self, project: &'p Project) -> Briefing<'p> {
        // With the model's own cases left out, an interrupted run makes the same prompts and finds its saved answers.
        let counts = |origin: &Origin| !self.options.full && *origin != self.origin && !origin.is_whole_suite();
        Briefing::with_coverage(project, counts)
    }

    fn batch(&self, briefing: &Briefing<'_>, operations: &[OperationId], parts: &[&str], wasted: Usage) -> Batch {
        let prompt = |part| briefing.prompt(operations, self.room()).action(&format!("{}{part}", self.action()));
        Batch { operations: operations.to_vec(), prompts: parts.iter().map(prompt).collect(), wasted }
    }

    fn batches(&self, project: &Project) -> Vec<Batch> {
        let (suite, hasher) = (&project.suite, Hasher::new(&project.suite));
        let own = project.stored.iter().filter(|stored| stored.file.origin == self.origin && !self.options.again);
        let asked: BTreeSet<_> = own.filter_map(|stored| stored.file.asked.as_ref()).collect();
        let mut tags = BTreeMap::<_, Vec<_>>::new();
        for operation in suite.spec.operations.values() {
            let is_testable = suite.config.includes(operation) && suite.valid.get(&operation.id).is_some();
            if is_testable && !asked.contains(&hasher.operation(operation)) {
                tags.entry(&operation.group).or_default().push(operation.id.clone());
            }
        }
        let briefing = self.briefing(project);
        let runs =
            tags.values().flat_map(|ids| ids.chunks(MAX_OPERATIONS)).flat_map(|ids| briefing.runs(ids, self.room()));
        runs.map(|ids| self.batch(&briefing, &ids, &[""], Usage::default())).collect()
    }

    fn take(&self, project: &mut Project, desk: &mut Desk, left_out: &mut Vec<LeftOut>) -> Result<()> {
        let mut pending = self.batches(project);
        while !pending.is_empty() {
            let wave: Vec<_> = pending.drain(..desk.concurrency().min(pending.len())).collect();
            let prompts: Vec<_> = wave.iter().flat_map(|batch| batch.prompts.clone()).collect();
            let mut answers = desk.ask_all(self.model, &prompts).into_iter();
            for batch in wave {
                let own: Vec<_> = answers.by_ref().take(batch.prompts.len()).collect();
                match own.into_iter().collect::<Option<Vec<_>>>().as_deref() {
                    Some([only]) if only.ending == Ending::CutOff => pending.extend(self.split(project, batch, only)),
                    Some(answers) => left_out.extend(self.keep(project, desk, &batch, answers)?),
                    None => {}
                }
            }
        }
        Ok(())
    }

    /// Smaller batches in the place of one whose answer was cut off.
    fn split(&self, project: &Project, mut batch: Batch, answer: &Answer) -> Vec<Batch> {
        let briefing = self.briefing(project);
        batch.wasted += answer.usage;
        if batch.operations.len() == 1 {
            return vec![self.batch(&briefing, &batch.operations, &action::PARTS, batch.wasted)];
        }
        let halves = batch.operations.chunks(batch.operations.len().div_ceil(2)).enumerate();
        halves.map(|(index, half)| self.batch(&briefing, half, &[""], batch.wasted.share(index, 2))).collect()
    }

    /// Stores the cases of a batch that pass the gate, and gives the others.
    fn keep(&self, project: &mut Project, desk: &mut Desk, batch: &Batch, answers: &[Answer]) -> Result<Vec<LeftOut>> {
        let (mut usage, mut kept, mut left_out) = (batch.wasted, Vec::new(), Vec::new());
        let (mut is_answered, mut is_unfinished) = (false, false);
        for (prompt, answer) in batch.prompts.iter().zip(answers) {
            usage += answer.usage;
            if !desk.is_useful(self.model, prompt, answer) {
                continue;
            }
            let (model, origin, operations) = (self.model, &self.origin, &batch.operations);
            let harvest = harvest(desk, project, &Offer { model, origin, operations, text: answer.whole_cases() });
            kept.extend(harvest.cases.iter().map(|(id, _)| id.clone()));
            store(project, origin, harvest.cases)?;
            usage += harvest.usage;
            desk.count(model, harvest.usage.offered, harvest.usage.kept);
            (is_answered, is_unfinished) = (true, is_unfinished || harvest.is_unfinished);
            left_out.extend(harvest.rejected.into_iter().map(|it| LeftOut {
                model: model.name().into(),
                id: it.id,
                operation: it.operation,
                reason: it.reason,
            }));
        }
        // Otherwise the next run comes here again by the saved answers, and records their cost then.
        if is_answered && !is_unfinished {
            ledger::record(
                project,
                &Entry { origin: &self.origin, operations: &batch.operations, usage, kept: &kept },
            )?;
        }
        Ok(left_out)
    }
}
