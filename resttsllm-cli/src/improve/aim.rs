//! What to show a model: source that no case reaches or checks, and the operations likely to lead there.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use resttsllm_build::models::prompt::estimate;
use resttsllm_core::cache::Project;
use resttsllm_core::spec::{Operation, OperationId};
use resttsllm_core::words;

use super::sources::numbered;
use crate::measure::{Coverage, Mutant};

/// The lines shown on either side of one that matters.
const CONTEXT: usize = 20;
const MAX_OPERATIONS: usize = 5;

/// A source file, or a part of one, with something left to test.
#[derive(Clone, Debug, Default)]
pub struct Aim {
    pub file: PathBuf,
    /// The lines that were not run, or that hold a branch which was not taken.
    pub missed: BTreeSet<usize>,
    pub mutants: Vec<Mutant>,
}

/// The files with something left to test, the most promising first.
pub fn files(coverage: &Coverage, survivors: &[Mutant]) -> Vec<Aim> {
    let mut missed = BTreeMap::<_, BTreeSet<_>>::new();
    for region in coverage.uncovered() {
        let counted = coverage.files[&region.file].lines.range(region.first..=region.last).map(|(line, _)| *line);
        missed.entry(region.file).or_default().extend(counted.chain([region.first]));
    }
    let aim = |file: &PathBuf| Aim {
        file: file.clone(),
        missed: missed.get(file).cloned().unwrap_or_default(),
        mutants: survivors.iter().filter(|mutant| file.ends_with(&mutant.file)).cloned().collect(),
    };
    let mut aims: Vec<_> = coverage.files.keys().map(aim).collect();
    aims.retain(|aim| !aim.lines().is_empty());
    // A file of which nothing runs is most often one that no request can reach, such as `main`.
    let is_dead = |aim: &Aim| !coverage.files[&aim.file].lines.values().any(|is_run| *is_run);
    aims.sort_by_cached_key(|aim| (is_dead(aim), std::cmp::Reverse(aim.lines().len())));
    aims
}

/// A path as prompts and committed cases give it, which tells nothing of this machine.
pub fn short_path(project: &Project, file: &Path) -> String {
    let home = std::path::absolute(&project.layout.spec).unwrap_or_default().with_file_name("");
    let parts: Vec<_> = file.strip_prefix(home).unwrap_or(file).iter().map(|part| part.to_string_lossy()).collect();
    parts[parts.len().saturating_sub(3)..].join("/")
}

impl Aim {
    fn lines(&self) -> BTreeSet<usize> {
        self.missed.iter().copied().chain(self.mutants.iter().map(|mutant| mutant.line)).collect()
    }

    /// The aim in parts, each with its excerpt of at most `limit` tokens where that can be had.
    pub fn excerpts(&self, source: &str, limit: u64) -> Vec<(Self, String)> {
        let (excerpt, lines) = (self.excerpt(source), Vec::from_iter(self.lines()));
        if lines.len() <= 1 || estimate(&excerpt) <= limit {
            return vec![(self.clone(), excerpt)];
        }
        let part = |lines: &[usize]| Self {
            file: self.file.clone(),
            missed: lines.iter().copied().filter(|line| self.missed.contains(line)).collect(),
            mutants: self.mutants.iter().filter(|mutant| lines.contains(&mutant.line)).cloned().collect(),
        };
        lines.chunks(lines.len().div_ceil(2)).flat_map(|half| part(half).excerpts(source, limit)).collect()
    }

    fn excerpt(&self, source: &str) -> String {
        let lines = self.lines();
        let is_near = |number: usize| lines.range(number.saturating_sub(CONTEXT)..=number + CONTEXT).next().is_some();
        let shown = source.lines().zip(1..).filter(|(text, number)| is_near(*number) && !text.trim().is_empty());
        let line = |(text, number): (&str, usize)| {
            numbered(if self.missed.contains(&number) { '!' } else { ' ' }, number, text)
        };
        shown.map(line).collect()
    }
}

/// The operations that share the most words with some source. A word counts for less the more operations have it.
pub fn likely_operations(project: &Project, path: &str, excerpt: &str) -> Vec<OperationId> {
    let suite = &project.suite;
    let nouns = |text: &str| words::split(text).iter().map(|word| words::singular(word)).collect::<BTreeSet<_>>();
    let vocabulary = |operation: &Operation| {
        let body = operation.media(None).map(|media| suite.spec.schemas.shape(&media.schema).properties());
        let mut names = vec![operation.id.to_string(), operation.route()];
        names.extend(operation.parameters.iter().map(|parameter| parameter.name.clone()));
        names.extend(body.iter().flat_map(BTreeMap::keys).map(|name| name.to_string()));
        nouns(&names.join(" "))
    };
    let testable =
        suite.spec.operations.values().filter(|it| suite.config.includes(it) && suite.valid.get(&it.id).is_some());
    let all: Vec<_> = testable.map(|operation| (&operation.id, vocabulary(operation))).collect();
    let mut spread = BTreeMap::<_, usize>::new();
    all.iter().flat_map(|(_, own)| own).for_each(|word| *spread.entry(word).or_default() += 1);
    let missed: String = excerpt.lines().filter(|line| line.starts_with('!')).collect();
    let evidence = [(nouns(path), 6000), (nouns(&missed), 2000), (nouns(excerpt), 1000)];
    let score = |own: &BTreeSet<String>| -> usize {
        evidence.iter().flat_map(|(said, weight)| own.intersection(said).map(|word| *weight / spread[word])).sum()
    };
    let ranked: BTreeSet<_> = all.iter().map(|(id, own)| (std::cmp::Reverse(score(own)), *id)).collect();
    ranked.into_iter().take(MAX_OPERATIONS).map(|(_, id)| id.clone()).collect()
}
