//! `score`.

use std::collections::BTreeSet;

use resttsllm::engine::Verdict;
use resttsllm_core::cache::{Project, Usage};
use resttsllm_core::suite::Test;
use resttsllm_core::tsl::Origin;
use resttsllm_core::{Error, Result, words};
use serde_json::{Value, json};

use crate::locate::SpecArgs;
use crate::measure::{Coverage, CoverageArgs, Meter, Mutation, MutationArgs, percent};
use crate::output::Output;
use crate::server::ServerArgs;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    spec: SpecArgs,
    /// Measure only the whole suite, and not each origin's cases too.
    #[arg(long)]
    whole: bool,
    /// Measure no coverage.
    #[arg(long, conflicts_with = "coverage_command")]
    no_coverage: bool,
    #[command(flatten)]
    coverage: CoverageArgs,
    #[command(flatten)]
    mutation: MutationArgs,
    #[command(flatten)]
    server: ServerArgs,
}

#[derive(Clone)]
struct Row {
    name: String,
    /// The cases that ran.
    tests: usize,
    passed: usize,
    ignored: usize,
    coverage: Option<Coverage>,
    mutation: Option<Mutation>,
    usage: Usage,
}

pub fn run(arguments: &Args) -> Result<Output> {
    let project = arguments.spec.load_current()?;
    let (tests, usage) = (project.tests(), project.usage());
    if tests.is_empty() {
        return Err(Error::new("there is no case to run"));
    }
    arguments.mutation.check()?;
    let meter = (!arguments.no_coverage).then(|| Meter::new(&arguments.coverage, &arguments.server)).transpose()?;
    let measure = |name: &str, tests: &[Test], usage| measure(arguments, &project, meter.as_ref(), name, tests, usage);
    let whole = measure("whole suite", &tests, usage.values().copied().sum())?;
    // A model none of whose cases was kept still has its place in the ranking.
    let origins: BTreeSet<&Origin> = tests.iter().map(|test| &test.origin).chain(usage.keys()).collect();
    let mut rows = Vec::new();
    for origin in origins.into_iter().filter(|_| !arguments.whole) {
        let own: Vec<_> = tests.iter().filter(|test| test.origin == *origin).cloned().collect();
        let (name, usage) = (words::excerpt(&origin.to_string(), 80), usage.get(origin).copied().unwrap_or_default());
        rows.push(match own.len() {
            0 => Row { name, tests: 0, passed: 0, ignored: 0, coverage: None, mutation: None, usage },
            all if all == tests.len() => Row { name, usage, ..whole.clone() },
            _ => measure(&name, &own, usage)?,
        });
    }
    rows.sort_by(|left, right| right.score().unwrap_or(-1.0).total_cmp(&left.score().unwrap_or(-1.0)));

    let kind = whole.coverage.as_ref().map(|coverage| coverage.headline().0);
    let json = json!({
        "coverage_of": kind, "whole": whole.to_json(), "origins": rows.iter().map(Row::to_json).collect::<Value>(),
        "uncovered": whole.coverage.as_ref().map(Coverage::uncovered),
    });
    Ok(Output::new(table(&whole, &rows, kind), json))
}

fn measure(
    arguments: &Args,
    project: &Project,
    meter: Option<&Meter<'_>>,
    name: &str,
    tests: &[Test],
    usage: Usage,
) -> Result<Row> {
    eprintln!("measuring: {name}");
    let (mut run, coverage) = match meter {
        Some(meter) => meter.measure(project, tests).map(|(run, coverage)| (run, Some(coverage)))?,
        None => (arguments.server.start(project)?.run(project, tests)?, None),
    };
    run.outcomes.iter_mut().for_each(|(test, outcome)| outcome.apply(&project.known, test));
    let (passed, ignored) = (run.count(Verdict::Passed), run.count(Verdict::Ignored));
    let mutation = arguments.mutation.measure(project, &arguments.server.cargo, &run)?;
    Ok(Row { name: name.into(), tests: run.outcomes.len() - ignored, passed, ignored, coverage, mutation, usage })
}

impl Row {
    /// Success rate, coverage and mutation score.
    fn measures(&self) -> [Option<f64>; 3] {
        let covered = self.coverage.as_ref().map(|coverage| coverage.headline().1);
        [
            percent(self.passed, self.tests),
            covered.and_then(|tally| percent(tally.covered, tally.total)),
            self.mutation.as_ref().and_then(|it| percent(it.caught.len(), it.caught.len() + it.missed.len())),
        ]
    }

    /// The mean of what was measured. Starting a server covers code, so with no case run there is no score.
    fn score(&self) -> Option<f64> {
        let measured: Vec<_> = self.measures().into_iter().flatten().collect();
        (self.tests > 0).then(|| measured.iter().sum::<f64>() / measured.len() as f64)
    }

    fn admitted(&self) -> Option<f64> {
        percent(self.usage.kept as usize, self.usage.offered as usize)
    }

    fn to_json(&self) -> Value {
        let [success, coverage, mutation] = self.measures();
        json!({
            "origin": self.name, "score": self.score(), "success_rate": success, "coverage": coverage,
            "mutation_score": mutation, "tests": self.tests, "passed": self.passed, "ignored": self.ignored,
            "lines": self.coverage.as_ref().map(Coverage::lines),
            "branches": self.coverage.as_ref().map(Coverage::branches).filter(|tally| tally.total > 0),
            "mutants": self.mutation.as_ref().map(|it| {
                json!({"caught": it.caught.len(), "missed": it.missed, "unviable": it.unviable})
            }),
            "passed_gate": self.admitted(), "tokens": self.usage.tokens(), "cost": self.usage.cost(),
        })
    }
}

fn table(whole: &Row, rows: &[Row], kind: Option<&str>) -> String {
    let width = rows.iter().chain([whole]).map(|row| row.name.chars().count()).max().unwrap_or_default();
    let line = |rank: &str, name: &str, cells: [String; 7]| {
        cells.iter().fold(format!("{rank:<3}{name:<width$}"), |line, cell| format!("{line}{cell:>10}")) + "\n"
    };
    let shown = |share: Option<f64>| share.map_or("-".into(), |share| format!("{share:.1}%"));
    let cells = |row: &Row| {
        let [success, coverage, mutation] = row.measures().map(shown);
        let (tests, cost) = (row.tests.to_string(), row.usage.cost_text());
        [shown(row.score()), success, coverage, mutation, tests, shown(row.admitted()), cost]
    };
    let heads = ["score", "success", kind.unwrap_or("coverage"), "mutation", "tests", "gate", "cost"];
    let mut text = line("", "origin", heads.map(str::to_owned));
    text.extend((1..).zip(rows).map(|(rank, row): (usize, _)| line(&rank.to_string(), &row.name, cells(row))));
    text += &line("", &whole.name, cells(whole));
    if kind == Some("lines") {
        text += "note: coverage is of lines; cargo-llvm-cov counts branches only on a nightly toolchain\n";
    }
    if whole.mutation.is_none() {
        text += "note: the score leaves out mutation; add --mutants\n";
    }
    text
}
