//! A suite as the macro embeds it.

use std::path::{Path, PathBuf};
use std::sync::OnceLock;

use resttsllm_core::cache::{Known, Layout, Mode};
use resttsllm_core::config::Config;
use resttsllm_core::spec::Spec;
use resttsllm_core::suite::Suite;
use resttsllm_core::table::Table;

type Rows = &'static [(&'static str, &'static str)];

pub struct Embedded {
    pub manifest_folder: &'static str,
    /// The spec, the cache and the config, relative to the manifest folder.
    pub paths: [&'static str; 3],
    /// The config's text when the macro ran, if there was one.
    pub config: Option<&'static str>,
    pub service: &'static str,
    pub known: &'static str,
    pub operations: Rows,
    pub schemas: Rows,
    pub valid: Rows,
    /// Every case as JSON.
    pub tests: &'static [&'static str],
    /// The files of the cache that the macro read.
    pub files: &'static [&'static str],
    /// What is wrong with the spec or the cache.
    pub problems: &'static [&'static str],
    pub disposable: bool,
    pub serial: bool,
    pub loaded: OnceLock<Result<Loaded, String>>,
}

pub struct Loaded {
    pub(super) suite: Suite,
    pub(super) known: Known,
    pub(super) lock: PathBuf,
    pub(super) results: PathBuf,
}

impl Embedded {
    /// The crate's folder. It differs from the compiled one when the tests run from an archive.
    fn root(&self) -> PathBuf {
        let current = std::env::var_os("CARGO_MANIFEST_DIR").map(PathBuf::from);
        current.filter(|folder| folder.join(self.paths[0]).exists()).unwrap_or_else(|| self.manifest_folder.into())
    }

    pub(super) fn layout(&self) -> Layout {
        let [spec, cache, config] = self.paths.map(|path| self.root().join(path));
        Layout { spec, cache, config }
    }

    pub(super) fn load(&self) -> Result<&Loaded, String> {
        self.loaded.get_or_init(|| self.parse()).as_ref().map_err(Clone::clone)
    }

    fn parse(&self) -> Result<Loaded, String> {
        let layout = self.layout();
        // The file wins, because Cargo does not notice a new one, and its `exclude` must hold from the first run.
        let config = match self.config {
            Some(text) if !layout.config.exists() => Config::parse(text, &layout.config),
            _ => Config::load(&layout.config),
        };
        let service = serde_json::from_str(self.service).map_err(|error| error.to_string())?;
        let spec = Spec {
            service,
            operations: Table::embedded(self.operations),
            schemas: Table::embedded(self.schemas).into(),
        };
        Ok(Loaded {
            suite: Suite {
                spec,
                config: config.map_err(|error| error.to_string())?,
                valid: Table::embedded(self.valid),
            },
            known: serde_json::from_str(self.known).map_err(|error| error.to_string())?,
            lock: layout.run_lock(),
            results: layout.results(),
        })
    }

    /// The body of the test `cache_is_current`.
    pub fn cache_is_current(&self) {
        const SHOWN: usize = 10;
        if !self.problems.is_empty() {
            let more = self.problems.len().checked_sub(SHOWN + 1).map(|more| format!("\n  and {} more", more + 1));
            let listed = self.problems[..self.problems.len().min(SHOWN)].join("\n  ");
            let fix = format!(
                "mend what is named, then run `cargo resttsllm generate {}` and commit the result",
                self.paths[0]
            );
            super::fail(&format!(
                "the test cases do not match the spec:\n  {listed}{}\nfix: {fix}",
                more.unwrap_or_default()
            ));
        }
        let layout = self.layout();
        let is_new = |path: &PathBuf| {
            let inside = path.strip_prefix(&layout.cache).unwrap_or(path);
            self.files.binary_search_by(|known| Path::new(known).cmp(inside)).is_err()
        };
        let new_config = (self.config.is_none() && layout.config.exists()).then(|| layout.config.clone());
        if let Some(path) = layout.files().into_iter().find(is_new).or(new_config) {
            let is_frozen = Mode::current(&self.root()) == Ok(Mode::Frozen);
            if !is_frozen {
                layout.announce_new_files();
            }
            let fix = if is_frozen { format!("touch {} and ", self.paths[0]) } else { String::new() };
            super::fail(&format!("{} is newer than these tests; {fix}run `cargo test` again", path.display()));
        }
    }
}
