//! What is on disk for a suite, as the generated code needs it.

use std::path::{Path, PathBuf};

use resttsllm_core::cache::{Layout, Project};
use resttsllm_core::safety::Plan;
use resttsllm_core::spec::Operation;
use resttsllm_core::suite::Test;
use resttsllm_core::{document, words};

use crate::module::Module;
use crate::options::Options;

#[derive(Default)]
pub struct Contents {
    pub root: PathBuf,
    /// The spec, the cache and the config, relative to the root.
    pub paths: [String; 3],
    pub project: Option<Project>,
    pub config: Option<String>,
    pub tests: Vec<(Test, Standing)>,
    pub cache_files: Vec<PathBuf>,
    /// The files whose edits must expand the macro again.
    pub watched: Vec<PathBuf>,
    pub problems: Vec<String>,
}

#[derive(PartialEq)]
pub enum Standing {
    Runs,
    Ignored(String),
    /// Ignored on its own, and run by its operation's `known_findings`.
    Known(String),
}

impl Contents {
    /// A broken spec or cache is no compile error: it fails one test, and leaves the crate's other tests alone.
    pub fn read(options: &Options, module: &Module) -> syn::Result<Self> {
        let root = PathBuf::from(std::env::var_os("CARGO_MANIFEST_DIR").unwrap_or_default());
        let relative = Layout::beside(options.spec.value());
        let or_default =
            |given: &Option<String>, usual: &Path| given.clone().unwrap_or_else(|| usual.display().to_string());
        let paths = [
            options.spec.value(),
            or_default(&options.cache, &relative.cache),
            or_default(&options.config, &relative.config),
        ];
        let [spec, cache, config] = paths.each_ref().map(|path| root.join(path));
        if !spec.exists() && module.spec.is_none() {
            let message = format!(
                "{} does not exist; the path is relative to Cargo.toml, and a code-first suite needs `fn spec()`",
                paths[0]
            );
            return Err(syn::Error::new(options.spec.span(), message));
        }
        let layout = Layout { spec, cache, config };
        let mut contents = Self {
            config: document::read_text(&layout.config).ok(),
            cache_files: layout.files(),
            paths,
            root,
            ..Self::default()
        };
        contents.watched = [&layout.spec, &layout.config]
            .into_iter()
            .filter(|path| path.exists())
            .chain(&contents.cache_files)
            .cloned()
            .collect();
        contents
            .cache_files
            .iter_mut()
            .for_each(|path| *path = path.strip_prefix(&layout.cache).unwrap_or(path).to_owned());
        let problems = match Project::load(layout) {
            Ok(project) => contents.take(project, options, module),
            Err(error) => vec![error],
        };
        let prefix = contents.root.join("").display().to_string();
        contents.problems = problems.iter().map(|problem| problem.to_string().replace(&prefix, "")).collect();
        Ok(contents)
    }

    fn take(&mut self, mut project: Project, options: &Options, module: &Module) -> Vec<resttsllm_core::Error> {
        let mut problems = [project.faults(), project.stale()].concat();
        project.suite.config.values.extend(module.value_names.iter().map(|name| (name.clone(), "declared".into())));
        let disposable = options.disposable || project.suite.config.disposable;
        let is_sharded = std::env::var("RESTTSLLM_SHARDED").is_ok_and(|value| !value.is_empty() && value != "0");
        for test in project.tests() {
            let standing = match (project.objection(&test, disposable), project.known.naming(&test)) {
                (Ok(Some(reason)), _) => Standing::Ignored(reason),
                (Ok(None), _) if is_sharded && Plan::must_run_alone(&project.suite, &test) => {
                    Standing::Ignored("it must run alone, and shards run side by side".into())
                }
                (Ok(None), Some(entry)) => {
                    Standing::Known(format!("known finding: {}", entry.reason.as_ref().unwrap_or(&entry.cause)))
                }
                (Ok(None), None) => Standing::Runs,
                (Err(error), _) => {
                    let standing = Standing::Ignored(format!("not sound: {}", words::excerpt(&error.message, 200)));
                    problems.extend(Project::is_own_fault(&test).then_some(error));
                    standing
                }
            };
            self.tests.push((test, standing));
        }
        self.watched.extend(project.spec_files.iter().skip(usize::from(project.spec_files.len() == 1)).cloned());
        self.project = Some(project);
        problems
    }
}

/// An operation without the prose, which no test reads.
pub fn lean(operation: &Operation) -> Operation {
    let mut lean = Operation { summary: String::new(), description: String::new(), ..operation.clone() };
    lean.responses.values_mut().for_each(|response| response.description.clear());
    lean.parameters
        .iter_mut()
        .filter_map(|it| it.schema.as_object_mut())
        .for_each(|schema| drop(schema.remove("description")));
    lean
}
