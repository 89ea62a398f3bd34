//! The kinds of generated test.

use std::collections::BTreeSet;
use std::io::{Read, Write};
use std::panic::{AssertUnwindSafe, catch_unwind, resume_unwind};
use std::path::Path;
use std::process::ExitCode;

use resttsllm_core::cache::Lock;
use resttsllm_core::safety::Plan;

use resttsllm_core::suite::Test;

use super::embedded::Loaded;
use super::{Boot, Embedded};
use crate::Api;
use crate::engine::{Connection, Outcome, Runner, Session, Verdict, results};

/// Set to the path of a spec, it asks that suite's hidden test to start the app and keep it running.
pub const HOST_VARIABLE: &str = "RESTTSLLM_HOST";
/// Starts the line on which the hidden test tells where the app is.
pub const HOST_MARK: &str = "resttsllm-host:";
/// Set to a file of case names, it leaves every other case undone, so that `score` can
/// measure a part of the suite whichever way its tests are grouped.
pub const ONLY_VARIABLE: &str = "RESTTSLLM_MEASURED_CASES";

/// Cases are given by their positions in the suite.
#[derive(Clone, Copy)]
pub enum Job {
    Case(usize),
    Operation(&'static [usize]),
    KnownFindings(&'static [usize]),
    ResponsesAreDocumented,
    Host,
}

/// The body of every generated test that needs the app.
pub fn test(suite: &'static Embedded, job: Job, start: fn(&mut Boot)) {
    let result = if let Job::Host = job { host(suite, start) } else { run(suite, job, start) };
    result.unwrap_or_else(|message| super::fail(&message));
}

/// The body of a test that the user wrote on an [`Api`].
pub fn written(suite: &'static Embedded, body: fn(&Api) -> ExitCode, start: fn(&mut Boot)) {
    // Under a forwarded attribute the work has a thread of its own, and `#[should_panic]` needs the very panic.
    let (panicked, panic) = std::sync::mpsc::channel();
    let result = suite.load().and_then(|loaded| {
        // What it will send is not known beforehand, so where it may destroy data it runs alone.
        let may_destroy = (suite.disposable || loaded.suite.config.disposable) && !is_shard();
        let _turn = Lock::take(&loaded.lock, may_destroy || suite.serial).map_err(|error| error.to_string())?;
        let work = move |app| {
            let mut session = Session::new(&loaded.suite, &connect(suite, loaded, app)?)?;
            session.rules.disposable &= may_destroy;
            let api = Api::new(session);
            match catch_unwind(AssertUnwindSafe(|| body(&api))) {
                Ok(code) if code == ExitCode::SUCCESS => Ok(()),
                Ok(_) => Err("the test returned an error".into()),
                Err(payload) => panicked.send(payload).map_err(|_| "the test panicked".into()),
            }
        };
        Boot::run(Box::new(work), start)
    });
    if let Ok(payload) = panic.try_recv() {
        resume_unwind(payload);
    }
    result.unwrap_or_else(|message| super::fail(&message));
}

fn run(embedded: &'static Embedded, job: Job, start: fn(&mut Boot)) -> Result<(), String> {
    let loaded = embedded.load()?;
    let positions = match job {
        Job::Case(position) => vec![position],
        Job::Operation(positions) | Job::KnownFindings(positions) => positions.to_vec(),
        Job::ResponsesAreDocumented | Job::Host => (0..embedded.tests.len()).collect(),
    };
    let parse = |position: usize| serde_json::from_str(embedded.tests[position]).map_err(|error| error.to_string());
    let mut tests: Vec<Test> = positions.into_iter().map(parse).collect::<Result<_, _>>()?;
    if let Some(file) = std::env::var_os(ONLY_VARIABLE) {
        let names = std::fs::read_to_string(file).map_err(|error| format!("{ONLY_VARIABLE}: {error}"))?;
        tests.retain(|test| names.lines().any(|name| name == test.name));
        if tests.is_empty() {
            return Ok(());
        }
    }
    let may_destroy = embedded.disposable || loaded.suite.config.disposable;
    let is_alone = |test: &Test| if may_destroy { Plan::must_run_alone(&loaded.suite, test) } else { test.case.alone };
    if let Job::ResponsesAreDocumented = job {
        // It needs one reply from each case, not the steps after it, and it must not hold up every other test.
        tests.retain(|test| !is_alone(test));
        tests.iter_mut().for_each(|test| test.case.then.clear());
    }
    let must_run_alone = !matches!(job, Job::ResponsesAreDocumented) && tests.iter().any(is_alone);
    if must_run_alone && is_shard() {
        return Err(
            "this test must run alone, and other shards may share its server; build shards with RESTTSLLM_SHARDED=1"
                .into(),
        );
    }
    let _turn = Lock::take(&loaded.lock, must_run_alone || embedded.serial).map_err(|error| error.to_string())?;
    Boot::run(Box::new(move |app| execute(embedded, loaded, job, &tests, app)), start)
}

/// Whether nextest runs this test as part of a partition. It says so nowhere but on its command line.
fn is_shard() -> bool {
    #[cfg(target_os = "linux")]
    if std::env::var_os("NEXTEST").is_some() {
        let command = std::fs::read(format!("/proc/{}/cmdline", std::os::unix::process::parent_id()));
        return command.is_ok_and(|command| String::from_utf8_lossy(&command).contains("--partition"));
    }
    false
}

fn connect(embedded: &Embedded, loaded: &Loaded, app: Option<Connection>) -> Result<Connection, String> {
    let connection = app.map_or_else(|| Connection::configured(&loaded.suite), |app| Ok(Some(app)))?;
    let connection = connection
        .ok_or("no target: add `fn app()` to the suite, or set `base_url` in resttsllm.toml or RESTTSLLM_BASE_URL")?;
    Ok(Connection { disposable: embedded.disposable, serial: embedded.serial, ..connection })
}

fn execute(
    embedded: &Embedded,
    loaded: &Loaded,
    job: Job,
    tests: &[Test],
    app: Option<Connection>,
) -> Result<(), String> {
    let session = Session::new(&loaded.suite, &connect(embedded, loaded, app)?)?;
    let (mut runner, mut outcomes) = (Runner::new(session, tests.len() > 1), Vec::new());
    runner.run_all(tests, |test, mut outcome| {
        outcome.apply(&loaded.known, test);
        outcome.exchanges.clear();
        outcomes.push(outcome);
        true
    });
    let left = runner.finish();
    let ran = outcomes.iter().filter(|outcome| outcome.verdict != Verdict::Ignored);
    let notes: BTreeSet<_> = ran.flat_map(|outcome| &outcome.notes).chain(&left).collect();
    notes.into_iter().for_each(|note| println!("note: {note}"));
    if let Job::ResponsesAreDocumented = job {
        return undocumented(&outcomes);
    }
    results::record(&loaded.results, &outcomes);

    let mut problems = Vec::new();
    let mut causes = BTreeSet::new();
    for outcome in &outcomes {
        let explanation = || outcome.explain(Path::new(embedded.paths[1]));
        match (job, outcome.verdict) {
            (_, Verdict::Passed) | (Job::KnownFindings(_), Verdict::Known) => {}
            (Job::Case(_), Verdict::Known) => problems.push(format!(
                "{}\nthis is a known finding; `cargo resttsllm accept` marks its cases as ignored",
                explanation()
            )),
            (Job::Case(_), _) => problems.push(explanation()),
            _ if causes.insert(outcome.findings.iter().map(|it| &it.cause).collect::<Vec<_>>()) => {
                problems.push(format!("{}: {}", outcome.name, explanation()))
            }
            _ => {}
        }
    }
    if let (Job::KnownFindings(_), Some(test)) = (job, tests.first()) {
        for entry in loaded.known.about(test).filter(|entry| !entry.cases.is_empty()) {
            if entry.has_expired() {
                problems.push(format!(
                    "the known finding \"{}\" expired on {}",
                    entry.cause,
                    entry.expires.as_deref().unwrap_or_default()
                ));
            } else if !outcomes.iter().flat_map(|outcome| &outcome.findings).any(|finding| finding.cause == entry.cause)
            {
                // Written past libtest's capture, because the test passes and its output would not be shown.
                let _ = writeln!(
                    std::io::stderr(),
                    "note: `{}`: \"{}\" no longer occurs; run `cargo resttsllm accept`",
                    entry.operation,
                    entry.cause
                );
            }
        }
    }
    if problems.is_empty() { Ok(()) } else { Err(problems.join("\n\n")) }
}

fn undocumented(outcomes: &[Outcome]) -> Result<(), String> {
    if outcomes.iter().all(|outcome| outcome.status.is_none())
        && let Some(finding) = outcomes.iter().find_map(|outcome| outcome.findings.first())
    {
        return Err(format!("blocked: {}", finding.message));
    }
    let gaps: BTreeSet<_> = outcomes.iter().flat_map(|outcome| &outcome.gaps).collect();
    let lines: String = gaps.iter().map(|gap| format!("\n  {}: {}", gap.operation, gap.cause)).collect();
    if gaps.is_empty() {
        Ok(())
    } else {
        Err(format!(
            "the server answered in ways that the spec does not document:{lines}\nfix: document them, or run `cargo resttsllm accept`"
        ))
    }
}

/// Keeps the app running for a command, until that closes our standard input.
fn host(embedded: &'static Embedded, start: fn(&mut Boot)) -> Result<(), String> {
    if !super::spec_file::is_named_by(HOST_VARIABLE, &embedded.layout().spec) {
        return Ok(());
    }
    let serve = move |app| {
        let connection = connect(embedded, embedded.load()?, app)?;
        let line = serde_json::to_string(&connection).map_err(|error| error.to_string())?;
        writeln!(std::io::stdout(), "\n{HOST_MARK}{line}")
            .and_then(|()| std::io::stdin().read_to_end(&mut Vec::new()))
            .map(drop)
            .map_err(|error| error.to_string())
    };
    Boot::run(Box::new(serve), start)
}
