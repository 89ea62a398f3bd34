//! Reads LCOV, the format that coverage tools of every language write.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use serde::Serialize;

#[derive(Clone, Debug, Default)]
pub struct Coverage {
    pub files: BTreeMap<PathBuf, FileCoverage>,
}

#[derive(Clone, Debug, Default)]
pub struct FileCoverage {
    /// Whether each line was run.
    pub lines: BTreeMap<usize, bool>,
    /// Whether each branch was taken, by its line and the tool's name for it.
    pub branches: BTreeMap<(usize, String), bool>,
    /// The tool's own totals, by LCOV's keys. LLVM counts a line once for each function that lies on it.
    stated: BTreeMap<String, usize>,
    records: usize,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
pub struct Tally {
    pub covered: usize,
    pub total: usize,
}

/// Lines in a row that were not run, or that hold a branch which was not taken.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Region {
    pub file: PathBuf,
    pub first: usize,
    pub last: usize,
}

impl Coverage {
    /// A relative path in the text is taken from `folder`.
    pub fn parse(text: &str, folder: &Path) -> Result<Self, (usize, String)> {
        let (mut coverage, mut path) = (Self::default(), None);
        for (line, number) in text.lines().zip(1..) {
            let (key, rest) = line.trim().split_once(':').unwrap_or_default();
            if key == "SF" {
                coverage.files.entry(path.insert(folder.join(rest)).clone()).or_default().records += 1;
            } else if let Some(file) = path.as_ref().and_then(|path| coverage.files.get_mut(path)) {
                file.read(key, rest).ok_or_else(|| (number, format!("this `{key}` record is not LCOV")))?;
            }
        }
        match coverage.lines().total {
            0 => Err((1, "holds no line of LCOV coverage".into())),
            _ => Ok(coverage),
        }
    }

    pub fn lines(&self) -> Tally {
        self.total(|file| file.tally(["LH", "LF"], file.lines.values()))
    }

    pub fn branches(&self) -> Tally {
        self.total(|file| file.tally(["BRH", "BRF"], file.branches.values()))
    }

    fn total(&self, of: impl Fn(&FileCoverage) -> Tally) -> Tally {
        self.files.values().map(of).fold(Tally::default(), |sum, more| Tally {
            covered: sum.covered.saturating_add(more.covered),
            total: sum.total.saturating_add(more.total),
        })
    }

    /// "branches" where the tool measured those, or else "lines", and how many are covered.
    pub fn headline(&self) -> (&'static str, Tally) {
        Some(("branches", self.branches())).filter(|(_, it)| it.total > 0).unwrap_or(("lines", self.lines()))
    }

    /// The lines at which this runs something, or takes a branch, that `known` does not.
    pub fn beyond(&self, known: &Self) -> BTreeSet<(PathBuf, usize)> {
        let mut places = BTreeSet::new();
        for (path, file) in &self.files {
            let Some(old) = known.files.get(path) else { continue };
            let lines = file.lines.iter().filter(|(line, is_run)| **is_run && old.lines.get(line) == Some(&false));
            let branches = file.branches.iter().filter(|(key, taken)| **taken && old.branches.get(key) == Some(&false));
            let found = lines.map(|(line, _)| *line).chain(branches.map(|((line, _), _)| *line));
            places.extend(found.map(|line| (path.clone(), line)));
        }
        places
    }

    /// Adds what another run of the same program reached.
    pub fn absorb(&mut self, other: &Self) {
        fn merge<K: Ord>(own: &mut BTreeMap<K, bool>, other: &BTreeMap<K, bool>) -> usize {
            let gained = own.iter_mut().filter(|(key, is_hit)| !**is_hit && other.get(key) == Some(&true));
            gained.fold(0, |count, (_, is_hit)| {
                *is_hit = true;
                count + 1
            })
        }
        for (path, file) in &mut self.files {
            let Some(more) = other.files.get(path) else { continue };
            let gains =
                [("LH", merge(&mut file.lines, &more.lines)), ("BRH", merge(&mut file.branches, &more.branches))];
            for (key, gain) in gains {
                file.stated.entry(key.into()).and_modify(|total| *total = total.saturating_add(gain));
            }
        }
    }

    pub fn uncovered(&self) -> Vec<Region> {
        let mut regions = Vec::<Region>::new();
        for (path, file) in &self.files {
            let mut lines = file.lines.clone();
            lines.extend(file.branches.iter().filter(|(_, taken)| !**taken).map(|((line, _), _)| (*line, false)));
            let mut is_open = false;
            for (line, is_covered) in lines {
                match regions.last_mut() {
                    _ if is_covered => {}
                    Some(region) if is_open => region.last = line,
                    _ => regions.push(Region { file: path.clone(), first: line, last: line }),
                }
                is_open = !is_covered;
            }
        }
        regions
    }
}

impl FileCoverage {
    fn read(&mut self, key: &str, record: &str) -> Option<()> {
        let is_hit =
            |count: &str| if count == "-" { Some(false) } else { count.parse::<f64>().ok().map(|it| it > 0.0) };
        match key {
            "DA" => {
                let mut fields = record.split(',');
                let (line, count) = (fields.next()?, fields.next()?);
                *self.lines.entry(line.parse().ok()?).or_default() |= is_hit(count)?;
            }
            "BRDA" => {
                let (line, rest) = record.split_once(',')?;
                let (branch, count) = rest.rsplit_once(',')?;
                *self.branches.entry((line.parse().ok()?, branch.into())).or_default() |= is_hit(count)?;
            }
            "LF" | "LH" | "BRF" | "BRH" => drop(self.stated.insert(key.into(), record.parse().ok()?)),
            _ => {}
        }
        Some(())
    }

    fn tally<'a>(&self, keys: [&str; 2], hits: impl ExactSizeIterator<Item = &'a bool>) -> Tally {
        match keys.map(|key| self.stated.get(key).copied()) {
            [Some(covered), Some(total)] if self.records == 1 => Tally { covered, total },
            _ => Tally { total: hits.len(), covered: hits.filter(|hit| **hit).count() },
        }
    }
}
