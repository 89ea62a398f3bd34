//! The hashes that tell whether a file of the cache is stale.

use std::collections::BTreeMap;

use crate::digest::Digest;
use crate::json;
use crate::schema::{closure, references};
use crate::spec::Operation;
use crate::suite::Suite;
use crate::tsl::Request;

pub struct Hasher<'a> {
    suite: &'a Suite,
    settings: Digest,
    /// Each named schema's hash and the names that it refers to.
    schemas: BTreeMap<&'a str, (Digest, Vec<&'a str>)>,
}

impl<'a> Hasher<'a> {
    pub fn new(suite: &'a Suite) -> Self {
        let table = &suite.spec.schemas.table;
        let schemas =
            table.keys().zip(table.values()).map(|(name, schema)| (name, (Digest::of(schema), references(schema))));
        Self { suite, settings: Digest::of(&suite.config.planning_inputs()), schemas: schemas.collect() }
    }

    /// The hash of an operation with the schemas and security schemes that it reaches.
    pub fn operation(&self, operation: &Operation) -> Digest {
        let mut own = json::of(operation);
        // The graph is derived, so a release that derives it better must not make a cache stale.
        json::remove(&mut own, &["conduct".into()]);
        let reached = closure(operation.schemas().flat_map(references).collect(), |name| {
            self.schemas.get(name).map(|(_, next)| next.clone())
        });
        let schemas: String =
            reached.into_iter().filter_map(|name| self.schemas.get(name)).map(|(digest, _)| &digest[..16]).collect();
        let schemes: Vec<_> = operation
            .security
            .iter()
            .flat_map(BTreeMap::keys)
            .map(|name| self.suite.spec.service.schemes.get(name))
            .collect();
        own.sort_all_objects();
        Digest::of_bytes(format!("{own}{schemas}{}", json::canonical(&json::of(&schemes))))
    }

    /// The hash of everything that an operation's planner file is made from. `replacement` is the user's or the
    /// learned valid request.
    pub fn plan(&self, operation: &Operation, replacement: Option<&Request>) -> Digest {
        Digest::of(&(self.operation(operation), &self.settings, replacement))
    }
}
