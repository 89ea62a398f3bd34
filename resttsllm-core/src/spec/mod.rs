//! An OpenAPI document of any version, in one shape.

mod expansion;
mod load;
mod messages;
mod operation;
mod references;
mod schemas;
mod security;

use std::collections::BTreeMap;

pub use load::{Loaded, Skipped, load};
pub use operation::{Body, Location, Media, Operation, OperationId, Parameter, Response, ResponseLink, Style};
pub use security::Scheme;
use serde::{Deserialize, Serialize};

use crate::graph::Accounts;
use crate::schema::Schemas;
use crate::table::Table;
use crate::wire::parameter::without_query;

#[derive(Debug, Default)]
pub struct Spec {
    pub service: Service,
    pub operations: Table<Operation>,
    pub schemas: Schemas,
}

/// What holds for the API as a whole.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Service {
    pub title: String,
    /// Only models read it, so tests do not embed it.
    #[serde(skip)]
    pub description: String,
    /// The path of the first server, without a trailing slash. Its host is never used.
    pub base_path: String,
    pub schemes: BTreeMap<String, Scheme>,
    pub accounts: Accounts,
}

impl Spec {
    /// The operation that serves a method and a path, which may be a template or have values in place.
    pub fn route(&self, method: &str, path: &str) -> Option<&Operation> {
        let candidates = self.operations.values().filter(|operation| operation.method.eq_ignore_ascii_case(method));
        let literal_length = |operation: &Operation| operation.skeleton().replace("{}", "").len();
        candidates
            .filter(|operation| operation.path_values(path).is_some())
            .max_by_key(|operation| (operation.path == path, literal_length(operation)))
    }

    /// The operation that a case reaches by its own `endpoint`.
    pub fn reached_by(&self, case: &crate::tsl::Case) -> Option<&Operation> {
        self.route(case.method.as_deref().unwrap_or("GET"), without_query(case.endpoint.as_ref()?))
    }

    /// The operation of a name, as TSL or the spec spells it, or of a "METHOD /path".
    pub fn find(&self, name: &str) -> Result<&Operation, String> {
        let by_name = self.operations.get(name).or_else(|| self.operations.get(&crate::words::identifier(name)));
        by_name.or_else(|| name.split_once(' ').and_then(|(method, path)| self.route(method, path))).ok_or_else(|| {
            format!("the spec has no operation `{name}`{}", crate::words::suggestion(name, self.operations.keys()))
        })
    }
}
