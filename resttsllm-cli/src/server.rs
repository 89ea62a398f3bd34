//! The server that a command talks to: one at a URL, or the suite's own `app()`.

use std::collections::BTreeMap;
use std::io::{BufRead, BufReader};
use std::num::NonZeroUsize;
use std::process::{Child, Stdio};

use resttsllm::engine::{Connection, Outcome, Runner, Session, Verdict, results};
use resttsllm::harness::{HOST_MARK, HOST_VARIABLE};
use resttsllm_core::cache::{Lock, Project};
use resttsllm_core::suite::Test;
use resttsllm_core::tsl::user;
use resttsllm_core::{Error, Result};

use crate::cargo::{CargoArgs, crate_of};
use crate::output::progress;

const MAX_DEFAULT_JOBS: usize = 4;

#[derive(clap::Args, Clone, Default)]
pub struct ServerArgs {
    /// The running server. A path in it replaces the spec's base path.
    #[arg(long)]
    pub url: Option<String>,
    /// A header of the default user, as 'Name: value'.
    #[arg(short = 'H', long = "header")]
    pub headers: Vec<String>,
    /// How many cases may run at once where the server is slow [default: one for each core, four at most]
    #[arg(long, value_name = "CASES")]
    pub jobs: Option<NonZeroUsize>,
    #[command(flatten)]
    pub cargo: CargoArgs,
}

/// An app that was started stops when this is dropped.
pub struct Server {
    pub connection: Connection,
    host: Option<Child>,
    jobs: usize,
}

/// What a run of several cases showed.
pub struct Run {
    pub outcomes: Vec<(Test, Outcome)>,
    pub requests: usize,
    /// What could not be removed.
    pub left_behind: Vec<String>,
}

impl ServerArgs {
    pub fn start(&self, project: &Project) -> Result<Server> {
        let server = match (&self.url, Connection::configured(&project.suite)?) {
            (Some(url), _) => self.server(Connection { url: url.clone(), ..Connection::default() }, None),
            (None, Some(connection)) if crate_of(&project.layout.spec).is_none() => self.server(connection, None),
            (None, configured) => match self.host(project)? {
                Some(server) => server,
                None => {
                    let no_suite = "no suite of this spec was found in the crate's tests; give --url, or -p and --test";
                    self.server(configured.ok_or_else(|| Error::new(no_suite))?, None)
                }
            },
        };
        self.with_headers(server)
    }

    /// An app that something else keeps running, or else the server at `--url`.
    pub fn reach(&self, project: &Project, app: Option<Connection>) -> Result<Server> {
        app.map_or_else(|| self.start(project), |connection| self.with_headers(self.server(connection, None)))
    }

    fn server(&self, connection: Connection, host: Option<Child>) -> Server {
        let cores = || std::thread::available_parallelism().map_or(1, |cores| cores.get().min(MAX_DEFAULT_JOBS));
        let jobs = if connection.serial { 1 } else { self.jobs.map_or_else(cores, NonZeroUsize::get) };
        Server { connection, host, jobs }
    }

    fn with_headers(&self, mut server: Server) -> Result<Server> {
        for header in self.headers.iter().filter(|header| !header.trim().is_empty()) {
            let (name, value) = header.split_once(':').ok_or_else(|| Error::new("-H takes 'Name: value'"))?;
            server
                .connection
                .users
                .entry(user::DEFAULT.into())
                .or_default()
                .headers
                .insert(name.trim().into(), value.trim().into());
        }
        Ok(server)
    }

    fn host(&self, project: &Project) -> Result<Option<Server>> {
        let spec = &project.layout.spec;
        for test in self.cargo.compiled(spec, "::__host")? {
            let child = test.command(HOST_VARIABLE, spec).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn();
            let mut child = child.map_err(|error| Error::new(format!("the tests cannot be started: {error}")))?;
            let mut lines =
                BufReader::new(child.stdout.take().expect("it was piped")).split(b'\n').map_while(Result::ok);
            let told = lines.find_map(|line| serde_json::from_slice(line.strip_prefix(HOST_MARK.as_bytes())?).ok());
            // An app that logs would stop once the pipe was full.
            std::thread::spawn(move || lines.count());
            match told {
                Some(connection) => return Ok(Some(self.server(connection, Some(child)))),
                None if child.wait().is_ok_and(|status| status.success()) => {}
                None => return Err(Error::new("the suite's app() did not start")),
            }
        }
        Ok(None)
    }
}

impl Server {
    pub fn session<'a>(&self, project: &'a Project) -> Result<Session<'a>> {
        Ok(Session::new(&project.suite, &self.connection)?)
    }

    pub fn runner<'a>(&self, project: &'a Project) -> Result<Runner<'a>> {
        Ok(Runner::new(self.session(project)?, true).with_jobs(self.jobs))
    }

    /// Runs cases with shared preconditions. Known findings are not yet set aside.
    pub fn run(&self, project: &Project, tests: &[Test]) -> Result<Run> {
        self.run_with(self.runner(project)?, project, tests)
    }

    pub fn run_with(&self, mut runner: Runner<'_>, project: &Project, tests: &[Test]) -> Result<Run> {
        let _turn = Lock::take(
            &project.layout.run_lock(),
            self.host.is_some()
                || self.connection.disposable
                || project.suite.config.disposable && crate_of(&project.layout.spec).is_some(),
        )?;
        let bar = progress(tests.len());
        let (mut outcomes, mut unreachable) = (Vec::<(Test, Outcome)>::new(), None);
        runner.run_all(tests, |test, outcome| {
            bar.inc(1);
            let has_answered = || outcomes.iter().any(|(_, earlier)| earlier.status.is_some());
            unreachable = outcome.outage.clone().filter(|_| !has_answered());
            outcomes.push((test.clone(), outcome));
            unreachable.is_none()
        });
        bar.finish_and_clear();
        let left_behind = runner.finish();
        // Which cases were put off depends on the clock, and what is written of the run must not.
        let places: BTreeMap<_, _> = tests.iter().map(|test| &test.name).zip(0..).collect();
        outcomes.sort_by_key(|(test, _)| places[&test.name]);
        unreachable.map_or(Ok(Run { outcomes, requests: runner.session.requests(), left_behind }), |reason| {
            Err(Error::new(reason))
        })
    }
}

impl Run {
    /// Sets the known findings aside, and leaves the results for `report`.
    pub fn settle(&mut self, project: &Project) {
        self.outcomes.iter_mut().for_each(|(test, outcome)| outcome.apply(&project.known, test));
        results::record(&project.layout.results(), self.outcomes.iter().map(|(_, outcome)| outcome));
    }

    pub fn count(&self, verdict: Verdict) -> usize {
        self.outcomes.iter().filter(|(_, outcome)| outcome.verdict == verdict).count()
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        // Waiting closes its standard input, which is its sign to stop the app.
        let _ = self.host.as_mut().map(Child::wait);
    }
}
