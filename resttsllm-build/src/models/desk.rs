//! Every call goes through here, to be capped, counted, traced and never paid for twice.

use std::collections::BTreeMap;
use std::fs;
use std::io::Write;
use std::path::PathBuf;

use resttsllm_core::cache::{Project, Usage, write_if_changed};
use resttsllm_core::digest::Digest;
use resttsllm_core::model::{Asking, Model};
use resttsllm_core::{Error, Result, json};
use serde_json::{Value, json};

use super::prompt::Prompt;
use super::provider::{self, Answer};

pub struct Desk {
    models: Vec<Model>,
    limits: Asking,
    /// The config's folder.
    home: PathBuf,
    /// Where answers and the log of calls are kept. It is never committed.
    pub traces: PathBuf,
    /// Whether to ask even what has a saved answer.
    pub asks_again: bool,
    /// What this invocation paid each model.
    spent: BTreeMap<String, Usage>,
    /// What was paid and counted since `take_recent`.
    recent: Usage,
    /// What went wrong, each with its fix.
    pub problems: Vec<String>,
    /// The models that failed, and are not called again.
    failed: Vec<String>,
    is_capped: bool,
}

impl Desk {
    pub fn new(project: &Project) -> Result<Self> {
        let (layout, config) = (&project.layout, &project.suite.config);
        if config.models.iter().all(|model| model.repairs) {
            return Err(Error::at(
                &layout.config,
                "names no model to ask; add `[[models]]` with `provider` and `model`",
            ));
        }
        let config_path = std::path::absolute(&layout.config).map_err(|error| Error::at(&layout.config, error))?;
        Ok(Self {
            models: config.models.clone(),
            limits: config.asking.clone(),
            home: config_path.with_file_name(""),
            traces: layout.scratch().join("models"),
            asks_again: false,
            spent: BTreeMap::new(),
            recent: Usage::default(),
            problems: Vec::new(),
            failed: Vec::new(),
            is_capped: false,
        })
    }

    /// The models that write cases, in the order in which they are asked.
    pub fn writers(&self) -> Vec<Model> {
        self.models.iter().filter(|model| !model.repairs).cloned().collect()
    }

    /// The model that mends a writer's cases.
    pub fn repairer(&self, writer: &Model) -> Model {
        self.models.iter().find(|model| model.repairs).unwrap_or(writer).clone()
    }

    pub fn concurrency(&self) -> usize {
        self.limits.concurrency
    }

    /// Whether the cap has turned a call down.
    pub fn is_capped(&self) -> bool {
        self.is_capped
    }

    /// What this invocation paid each model, in the order of the config.
    pub fn accounts(&self) -> impl Iterator<Item = (&str, Usage)> {
        self.models.iter().map(|model| (model.name(), self.spent.get(model.name()).copied().unwrap_or_default()))
    }

    fn total(&self) -> Usage {
        self.spent.values().copied().sum()
    }

    /// Adds to the cases that a model offered, and to those that were kept.
    pub fn count(&mut self, model: &Model, offered: u64, kept: u64) {
        self.book(model, Usage { offered, kept, ..Usage::default() });
    }

    fn book(&mut self, model: &Model, usage: Usage) {
        *self.spent.entry(model.name().into()).or_default() += usage;
        self.recent += usage;
    }

    /// What all models were paid since this was last asked.
    pub fn take_recent(&mut self) -> Usage {
        std::mem::take(&mut self.recent)
    }

    pub fn note(&mut self, model: &Model, problem: &str) {
        let problem = format!("model `{}`: {problem}", model.name());
        if !self.problems.contains(&problem) {
            self.problems.push(problem);
        }
    }

    /// An answer with something to read in it. Otherwise `problems` says why there is none.
    pub fn ask(&mut self, model: &Model, prompt: &Prompt) -> Option<Answer> {
        let answer = self.ask_all(model, std::slice::from_ref(prompt)).pop()??;
        self.is_useful(model, prompt, &answer).then_some(answer)
    }

    pub fn is_useful(&mut self, model: &Model, prompt: &Prompt, answer: &Answer) -> bool {
        let reason = answer.uselessness();
        reason.iter().for_each(|reason| self.note(model, &format!("about {}: {reason}", prompt.subject)));
        reason.is_none()
    }

    /// The answer to each prompt, from as many calls at a time as the settings and the cap allow.
    pub fn ask_all(&mut self, model: &Model, prompts: &[Prompt]) -> Vec<Option<Answer>> {
        let mut answers: Vec<_> = prompts.iter().map(|prompt| self.saved(model, prompt)).collect();
        let mut open: Vec<_> = (0..prompts.len()).filter(|index| answers[*index].is_none()).collect();
        open.retain(|index| self.fits(model, &prompts[*index]));
        while !open.is_empty() && !self.failed.iter().any(|name| name == model.name()) {
            // The first call goes alone, so that a wrong key or an outage is met once.
            let most =
                if self.spent.get(model.name()).is_some_and(|it| it.calls > 0) { self.limits.concurrency } else { 1 };
            let affordable = self.affordable(model, open.iter().take(most).map(|index| &prompts[*index]));
            if affordable == 0 {
                break;
            }
            let (desk, wave): (&Self, Vec<_>) = (self, open.drain(..affordable).collect());
            let results: Vec<_> = std::thread::scope(|scope| {
                let calls: Vec<_> =
                    wave.iter().map(|index| scope.spawn(|| desk.call(model, &prompts[*index]))).collect();
                calls.into_iter().filter_map(|call| call.join().ok()).collect()
            });
            for (index, (answer, failure)) in wave.into_iter().zip(results) {
                answer.iter().for_each(|answer| self.book(model, answer.usage));
                answers[index] = answer;
                if let Some(failure) = failure {
                    self.note(model, &failure);
                    self.failed.push(model.name().into());
                }
            }
        }
        answers
    }

    /// Some servers drop the start of a prompt that is too long, and say nothing.
    pub fn fits(&mut self, model: &Model, prompt: &Prompt) -> bool {
        let (needed, limit) = (prompt.tokens(), model.input_limit());
        if needed > limit {
            let subject = &prompt.subject;
            self.note(model, &format!("{subject} needs about {needed} tokens and {limit} fit; raise `context_tokens`"));
        }
        needed <= limit
    }

    /// How many of these calls keep within the cap even if every answer is as long as it may be.
    fn affordable<'a>(&mut self, model: &Model, prompts: impl Iterator<Item = &'a Prompt>) -> usize {
        let (mut tokens, mut cost) = (self.total().tokens(), self.total().microdollars as f64 / 1e6);
        let mut count = 0;
        for prompt in prompts {
            tokens = tokens.saturating_add(prompt.tokens() + model.output_limit());
            cost += model.price(prompt.tokens(), model.output_limit()).unwrap_or_default();
            let cap = match self.limits.max_cost.filter(|cap| cost > *cap) {
                Some(cap) => format!("${cap} (`asking.max_cost`)"),
                None if tokens > self.limits.max_tokens => {
                    format!("{} tokens (`asking.max_tokens`)", self.limits.max_tokens)
                }
                None => {
                    count += 1;
                    continue;
                }
            };
            if count == 0 {
                self.is_capped = true;
                self.note(
                    model,
                    &format!("its next call could pass the cap of {cap}; raise that, or run again to go on"),
                );
            }
            break;
        }
        count
    }

    fn answer_file(&self, model: &Model, prompt: &Prompt) -> PathBuf {
        let sampling = (model.temperature, model.seed, model.output_limit());
        let asked = (model.name(), &model.model, &model.base_url, &model.command, sampling, prompt.to_string());
        self.traces.join(format!("{}.json", &Digest::of(&asked)[..24]))
    }

    pub fn saved(&self, model: &Model, prompt: &Prompt) -> Option<Answer> {
        let bytes = fs::read(self.answer_file(model, prompt)).ok().filter(|_| !self.asks_again)?;
        serde_json::from_value(serde_json::from_slice::<Value>(&bytes).ok()?.get("answer")?.clone()).ok()
    }

    /// Makes a call and saves its answer at once. Gives the answer, and the reason to make no further call.
    fn call(&self, model: &Model, prompt: &Prompt) -> (Option<Answer>, Option<String>) {
        let mut entry = json!({"model": model.name(), "about": prompt.subject});
        let (answer, failure) = match provider::call(model, prompt, &self.home) {
            Ok(answer) => {
                eprintln!("{}: {}: {}", model.name(), prompt.subject, answer.usage);
                let path = self.answer_file(model, prompt);
                entry["usage"] = json::of(&answer.usage);
                entry["file"] = json!(path.file_name().map(|name| name.to_string_lossy()));
                let trace = json!({"model": model.name(), "prompt": prompt, "answer": answer});
                (Some(answer), write_if_changed(&path, &format!("{trace:#}\n")).err().map(|error| error.to_string()))
            }
            Err(failure) => {
                entry["error"] = failure.as_str().into();
                (None, Some(failure))
            }
        };
        let log = || fs::File::options().create(true).append(true).open(self.traces.join("calls.jsonl"));
        // The log is only for reading afterwards, so the run goes on without it.
        let _ = fs::create_dir_all(&self.traces).and_then(|()| log()?.write_all(format!("{entry}\n").as_bytes()));
        (answer, failure)
    }
}
