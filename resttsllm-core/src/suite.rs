//! Everything that running a case needs. The macro embeds it and the commands load it from the cache.

use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use crate::config::Config;
use crate::spec::{OperationId, Spec};
use crate::table::Table;
use crate::tsl::{Case, Expectation, Origin, Request};

#[derive(Debug, Default)]
pub struct Suite {
    pub spec: Spec,
    pub config: Config,
    /// Each operation's effective valid request.
    pub valid: Table<Request>,
}

/// A case with its name and its place in the cache.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Test {
    /// `group::operation::id`.
    pub name: String,
    /// None for a route that the spec does not have.
    pub operation: Option<OperationId>,
    pub origin: Origin,
    /// Relative to the cache folder.
    pub file: PathBuf,
    pub line: usize,
    pub case: Case,
    /// Observed behaviour that it must keep showing.
    pub pin: Option<Expectation>,
}

impl Test {
    /// The last part of its name.
    pub fn short_name(&self) -> &str {
        self.name.rsplit("::").next().unwrap_or_default()
    }

    /// `group::operation`.
    pub fn module(&self) -> &str {
        self.name.rsplit_once("::").map_or("", |(module, _)| module)
    }
}
