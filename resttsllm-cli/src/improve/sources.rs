//! The source files that a model may see, and the functions in them that decide whether a missed line runs.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use resttsllm_core::{document, words};

use super::aim::Aim;
use crate::measure::Coverage;

const DEFINITION_LINES: usize = 12;
const MAX_DEFINITIONS: usize = 4;

/// The text of each file. A prompt takes source from nowhere else.
pub struct Sources(BTreeMap<PathBuf, String>);

impl Sources {
    /// The files that the aims need, among those measured. `only` names the files and folders to keep to.
    pub fn needed(coverage: &Coverage, aims: &[Aim], only: &[PathBuf]) -> Self {
        let is_allowed = |file: &&PathBuf| {
            let is_under = |real: PathBuf| only.iter().any(|root| real.starts_with(root));
            file.is_file() && (only.is_empty() || file.canonicalize().is_ok_and(is_under))
        };
        let read = |file: &PathBuf| Some((file.clone(), document::read_text(file).ok()?));
        let mut all = Self(coverage.files.keys().filter(is_allowed).filter_map(read).collect());
        let defining = aims.iter().flat_map(|aim| all.conditions(aim)).map(|(file, _)| file);
        let needed: BTreeSet<_> = aims.iter().map(|aim| &*aim.file).chain(defining).map(Path::to_owned).collect();
        all.0.retain(|file, _| needed.contains(file));
        all
    }

    pub fn files(&self) -> impl Iterator<Item = &PathBuf> {
        self.0.keys()
    }

    pub fn text(&self, file: &Path) -> Option<&str> {
        self.0.get(file).map(String::as_str)
    }

    /// The first lines of each function that is called on the line before missed ones, if its name is its own.
    pub fn conditions(&self, aim: &Aim) -> Vec<(&Path, String)> {
        let lines = self.text(&aim.file).unwrap_or_default().lines().zip(1..);
        let guards = lines
            .filter(|(text, number)| aim.missed.contains(&(number + 1)) && words::mention(text, "if elif when match"));
        let called =
            guards.flat_map(|(text, _)| text.split_inclusive('(').filter_map(|it| last_name(it.strip_suffix('(')?)));
        let only_one = |name| <[_; 1]>::try_from(self.definitions(name)).ok().map(|[only]| only);
        called.collect::<BTreeSet<_>>().into_iter().filter_map(only_one).take(MAX_DEFINITIONS).collect()
    }

    fn definitions(&self, name: &str) -> Vec<(&Path, String)> {
        let defines = |line: &str| {
            line.match_indices(name).any(|(at, _)| {
                let keyword = line[..at].strip_suffix(' ').and_then(last_name).unwrap_or_default();
                words::is_among(keyword, "fn def func fun function") && line[at + name.len()..].starts_with(['(', '<'])
            })
        };
        let mut found = Vec::new();
        for (file, text) in self.0.iter().filter(|(_, text)| text.contains(name)) {
            for (start, _) in text.lines().enumerate().filter(|(_, line)| defines(line)) {
                let shown = text.lines().zip(1..).skip(start).take(DEFINITION_LINES);
                found.push((file.as_path(), shown.map(|(line, number)| numbered(' ', number, line)).collect()));
            }
        }
        found
    }
}

/// A line as a prompt shows it.
pub fn numbered(mark: char, number: usize, text: &str) -> String {
    format!("{mark}{number:>4} {}\n", text.chars().take(200).collect::<String>())
}

fn last_name(text: &str) -> Option<&str> {
    text.rsplit(|letter: char| !letter.is_alphanumeric() && letter != '_').next().filter(|name| !name.is_empty())
}
