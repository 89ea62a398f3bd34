//! Finds the spec that a command is about, and loads its project.

use std::path::{Path, PathBuf};

use resttsllm_build::refresh::{Summary, refresh};
use resttsllm_core::cache::{Layout, Project};
use resttsllm_core::{Error, Result};

const USUAL_NAMES: [&str; 6] =
    ["openapi.yaml", "openapi.yml", "openapi.json", "swagger.yaml", "swagger.yml", "swagger.json"];

#[derive(clap::Args, Clone, Default)]
pub struct SpecArgs {
    /// The OpenAPI document [default: openapi.yaml, or the like, in this folder].
    pub spec: Option<PathBuf>,
    /// The cache folder, if it is not beside the spec.
    #[arg(long, value_name = "FOLDER")]
    pub cache: Option<PathBuf>,
    /// The config file, if it is not beside the spec.
    #[arg(long, value_name = "FILE")]
    pub config: Option<PathBuf>,
}

impl SpecArgs {
    pub fn layout(&self) -> Layout {
        let usual = || USUAL_NAMES.into_iter().find(|name| Path::new(name).exists()).unwrap_or(USUAL_NAMES[0]).into();
        let beside = Layout::beside(self.spec.clone().unwrap_or_else(usual));
        Layout {
            cache: self.cache.clone().unwrap_or(beside.cache),
            config: self.config.clone().unwrap_or(beside.config),
            spec: beside.spec,
        }
    }

    pub fn load(&self) -> Result<Project> {
        let layout = self.layout();
        match &self.config {
            Some(path) if !path.exists() => Err(Error::at(path, "does not exist")),
            _ if self.spec.is_none() && !layout.spec.exists() => {
                Err(Error::new("there is no openapi.yaml here; name the spec after the command"))
            }
            _ => Project::load(layout),
        }
    }

    /// The project, planned again and written.
    pub fn generate(&self) -> Result<(Project, Summary)> {
        let _lock = self.layout().lock()?;
        let mut project = self.load()?;
        let summary = refresh(&mut project)?;
        Ok((project, summary))
    }

    /// The project with a current cache. A stale one is planned again, unless the mode forbids writing.
    pub fn load_current(&self) -> Result<Project> {
        let project = self.load()?;
        let Some(problem) = project.faults().into_iter().chain(project.stale()).next() else { return Ok(project) };
        if resttsllm_core::cache::Mode::current(Path::new("."))? == resttsllm_core::cache::Mode::Frozen {
            return Err(Error { message: format!("{}; run `cargo resttsllm generate`", problem.message), ..problem });
        }
        let (project, _) = self.generate()?;
        project.faults().into_iter().next().map_or(Ok(project), Err)
    }
}
