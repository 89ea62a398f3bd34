//! A spec with its config and its cache, as they are on disk.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use super::{CUSTOM, Hasher, Known, Layout};
use crate::config::Config;
use crate::script::Sources;
use crate::spec::{self, Operation, OperationId, Skipped};
use crate::suite::{Suite, Test};
use crate::tsl::{File, Origin, Request};
use crate::{Error, Result, document, safety, words};

pub struct Project {
    pub layout: Layout,
    pub suite: Suite,
    pub known: Known,
    /// The readable files of the cache.
    pub stored: Vec<Stored>,
    /// The files that could not be read.
    pub unreadable: Vec<Error>,
    /// Operations of the spec that could not be read.
    pub skipped: Vec<Skipped>,
    /// Flaws that cost no operation, and selectors that match nothing.
    pub notes: Vec<String>,
    pub spec_files: Vec<PathBuf>,
}

pub struct Stored {
    pub path: PathBuf,
    pub file: File,
    pub lines: Vec<usize>,
}

impl Stored {
    pub fn read(layout: &Layout, path: &Path) -> Result<Self> {
        let text = document::read_text(path)?;
        let mut file = File::parse(&text, path)?;
        // A planner file that was copied there is the user's from then on.
        if path.starts_with(layout.cache.join(CUSTOM)) {
            file.origin = Origin::User;
        }
        Ok(Self { path: path.to_owned(), lines: file.case_lines(&text), file })
    }
}

impl Project {
    pub fn load(layout: Layout) -> Result<Self> {
        let config = Config::load(&layout.config)?;
        let spec::Loaded { spec, skipped, mut notes, files } = spec::load(&layout.spec, &config)?;
        for (key, selector) in config.selectors() {
            if !spec.operations.values().any(|operation| selector.picks(operation)) {
                notes.push(format!("`{selector}` under `{key}` in {} matches no operation", layout.config.display()));
            }
        }
        let suite = Suite { spec, config, ..Suite::default() };
        let (known, stored, unreadable) = Default::default();
        let mut project = Self { layout, suite, known, stored, unreadable, skipped, notes, spec_files: files };
        project.read_cache();
        Ok(project)
    }

    /// Reads the cache again, after something wrote to it.
    pub fn read_cache(&mut self) {
        (self.stored, self.unreadable) = (Vec::new(), Vec::new());
        self.known = Known::load(&self.layout).map_err(|error| self.unreadable.push(error)).unwrap_or_default();
        for path in self.layout.files().into_iter().filter(|path| *path != self.layout.known()) {
            self.stored.extend(Stored::read(&self.layout, &path).map_err(|error| self.unreadable.push(error)));
        }
        self.settle();
    }

    /// Brings the suite's valid requests in line with `stored`.
    pub fn settle(&mut self) {
        self.stored.sort_by(|left, right| (&left.file.origin, &left.path).cmp(&(&right.file.origin, &right.path)));
        // The planner's file holds the effective request, but the user's wins even before it is planned again.
        let valid = self
            .valid_requests(&[Origin::Planner, Origin::User])
            .map(|(operation, stored)| (operation.id.to_string(), stored.file.valid.clone().unwrap_or_default()));
        self.suite.valid = valid.collect::<BTreeMap<_, _>>().into();
    }

    fn valid_requests<'a>(&'a self, origins: &[Origin]) -> impl Iterator<Item = (&'a Operation, &'a Stored)> {
        let stored =
            self.stored.iter().filter(|stored| stored.file.valid.is_some() && origins.contains(&stored.file.origin));
        stored.filter_map(|stored| Some((self.operation_of(&stored.file).ok()??, stored)))
    }

    /// The files that replace an operation's planned valid request: the user's, else the learned.
    pub fn replacements(&self) -> BTreeMap<&OperationId, &Stored> {
        self.valid_requests(&[Origin::Learned, Origin::User])
            .map(|(operation, stored)| (&operation.id, stored))
            .collect()
    }

    /// The operation that a file is about, if it is about one.
    pub fn operation_of(&self, file: &File) -> Result<Option<&Operation>, String> {
        let spec = &self.suite.spec;
        let method = file.method.as_deref().unwrap_or("GET");
        let by_route = || file.endpoint.as_ref().map(|path| spec.find(&format!("{method} {path}")));
        match file.operation.as_ref().map(|name| spec.find(name)) {
            // What was costly to make follows its operation through a change of `operationId`.
            Some(Err(reason)) => by_route().and_then(Result::ok).ok_or(reason).map(Some),
            by_name => by_name.or_else(by_route).transpose(),
        }
    }

    /// Every case in scope, in the order of their modules.
    pub fn tests(&self) -> Vec<Test> {
        let (spec, config) = (&self.suite.spec, &self.suite.config);
        let pinned = self.stored.iter().filter(|stored| !stored.file.pins.is_empty());
        let pins: BTreeMap<_, _> =
            pinned.filter_map(|stored| Some((&self.operation_of(&stored.file).ok()??.id, &stored.file.pins))).collect();
        let (mut tests, mut names) = (Vec::new(), BTreeSet::new());
        for Stored { path, file, lines } in &self.stored {
            let Ok(inherited) = self.operation_of(file) else { continue };
            for (case, line) in file.test_cases.iter().zip(lines) {
                let operation = match (&case.endpoint, &case.operation) {
                    (Some(_), _) => spec.reached_by(case).or(inherited),
                    (None, Some(name)) => spec.find(name).ok(),
                    (None, None) => inherited,
                };
                if operation.is_some_and(|operation| !config.includes_case(operation, case)) {
                    continue;
                }
                let group = || words::identifier(case.group.as_deref().or(file.group.as_deref()).unwrap_or(CUSTOM));
                let module = operation
                    .map_or_else(|| format!("{}::other_routes", group()), |it| format!("{}::{}", it.group, it.id));
                let id = words::identifier(&format!("{} {}", case.id, case.name.as_deref().unwrap_or_default()));
                let name = words::unused(&format!("{module}::{id}"), |name| names.contains(name));
                names.insert(name.clone());
                let pin =
                    operation.and_then(|operation| pins.get(&operation.id)?.get(&name[module.len() + 2..])).cloned();
                let file_name = path.strip_prefix(&self.layout.cache).unwrap_or(path).to_owned();
                let operation = operation.map(|operation| operation.id.clone());
                tests.push(Test {
                    name,
                    operation,
                    origin: file.origin.clone(),
                    file: file_name,
                    line: *line,
                    case: case.clone(),
                    pin,
                });
            }
        }
        tests.sort_by(|left, right| left.module().cmp(right.module()));
        tests
    }

    /// Why a test does not run (`Ok(Some)`), or why it is not sound (`Err`).
    pub fn objection(&self, test: &Test, disposable: bool) -> Result<Option<String>, Error> {
        if test.case.ignore.is_some() {
            return Ok(test.case.ignore.clone());
        }
        let located = |reason| {
            Error::at(&self.layout.cache.join(&test.file), format!("`{}`: {reason}", test.case.id))
                .on_line(Some(test.line))
        };
        let plan = safety::Plan::new(Sources::of(&self.suite), test).map_err(located)?;
        Ok(plan.clearance.objection(disposable))
    }

    /// Whether an unsound test is a fault to mend. What a model or `import` wrote is only set aside.
    pub fn is_own_fault(test: &Test) -> bool {
        matches!(test.origin, Origin::User | Origin::Planner)
    }

    /// The planner files that are missing, outdated or left over.
    pub fn stale(&self) -> Vec<Error> {
        let (hasher, replacements) = (Hasher::new(&self.suite), self.replacements());
        let planned = self.stored.iter().filter(|stored| stored.file.origin == Origin::Planner);
        let mut planned: BTreeMap<_, _> = planned.map(|stored| (&stored.path, &stored.file)).collect();
        let mut stale = Vec::new();
        for operation in self.suite.spec.operations.values().filter(|operation| !self.suite.config.excludes(operation))
        {
            let path = self.layout.file(operation, &Origin::Planner);
            let replacement: Option<&Request> =
                replacements.get(&operation.id).and_then(|stored| stored.file.valid.as_ref());
            let reason = match planned.remove(&path) {
                None => "is missing",
                Some(file) if file.source == Some(hasher.plan(operation, replacement)) => continue,
                Some(file) if file.is_unedited() => "is out of date",
                Some(_) => "is out of date and was edited; move your changes to `custom/` and delete it",
            };
            stale.push(Error::at(&path, format!("{reason} ({})", operation.route())));
        }
        stale.extend(planned.into_keys().map(|path| Error::at(path, "belongs to no operation any more")));
        stale.into_iter().map(|error| Error { is_staleness: true, ..error }).collect()
    }

    /// Files that cannot be read, and the user's files that name no operation of the spec.
    pub fn faults(&self) -> Vec<Error> {
        let own = self.stored.iter().filter(|stored| stored.file.origin == Origin::User);
        let lost = own.filter_map(|stored| match self.operation_of(&stored.file) {
            Ok(None) if stored.file.valid.is_some() => {
                Some(Error::at(&stored.path, "has a `valid` request but names no `operation`"))
            }
            found => found.err().map(|reason| Error::at(&stored.path, reason)),
        });
        self.unreadable.iter().cloned().chain(lost).collect()
    }
}
