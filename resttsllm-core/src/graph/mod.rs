//! The resource graph: what each operation does to which thing, and where the inputs that name a thing come from.
//!
//! It lives here rather than in the planner because the executor enforces the safety rules by it.

mod accounts;
mod effect;
pub mod envelope;
mod keys;
mod links;
mod removal;
mod suppliers;

use std::collections::BTreeMap;

pub use accounts::{Accounts, is_password};
pub use effect::Effect;
pub use keys::{is_key_word, same_noun};
use serde::{Deserialize, Serialize};

use crate::config::Config;
use crate::json::Pointer;
use crate::spec::{OperationId, Spec};
use crate::tsl::Fields;
use crate::words;

/// The name by which a [`Removal`] captures from the exchange that made the thing.
pub const MADE: &str = "made";

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Conduct {
    pub effect: Effect,
    /// It acts on the caller's own account: `/me`, `/user`, `/logout`.
    pub on_caller: bool,
    /// It can end or change a credential.
    pub touches_credentials: bool,
    /// The kind of thing that it is about.
    pub noun: String,
    /// The name of its exchange as a precondition.
    pub thing: String,
    /// The inputs that name a thing.
    pub links: Vec<Link>,
    /// The body fields by which the client chooses the key of what it makes.
    pub keys: Vec<Pointer>,
    pub removal: Option<Removal>,
    /// The role that the caller needs.
    pub role: Option<String>,
    /// Only the creator of its thing may call it.
    pub private: bool,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Link {
    pub pointer: Pointer,
    /// It names the thing that the operation acts on, though it is not in the path.
    pub is_subject: bool,
    /// The most likely first.
    pub sources: Vec<Source>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Source {
    pub operation: OperationId,
    /// The fields to capture, as in `${thing.id|slug}`.
    pub fields: String,
    /// Whether the operation makes the thing that the value names. A list only finds one.
    pub owns: bool,
}

/// How to remove what an operation made.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Removal {
    pub operation: OperationId,
    pub path_parameters: Fields,
}

impl Link {
    /// Whether it is a path variable for a thing that another operation makes.
    pub fn names_made_thing(&self) -> bool {
        self.pointer.is_in_path() && self.sources.first().is_some_and(|source| source.owns)
    }
}

impl Conduct {
    pub fn link(&self, pointer: &Pointer) -> Option<&Link> {
        self.links.iter().find(|link| pointer.is_within(&link.pointer))
    }
}

/// Whether a path segment is only a prefix, such as `api` or `v2`.
pub fn is_prefix_segment(segment: &str) -> bool {
    words::is_among(segment, "api rest")
        || segment.trim_start_matches('v').starts_with(|first: char| first.is_ascii_digit())
}

/// Fills in each operation's conduct and the service's accounts.
pub(crate) fn annotate(spec: &mut Spec, config: &Config) -> Result<(), String> {
    let skeletons = spec.operations.values().map(crate::spec::Operation::skeleton).collect();
    update(spec, |spec| {
        spec.operations.values().map(|operation| effect::conduct(spec, operation, &skeletons, config)).collect()
    });
    spec.service.accounts = accounts::find(spec, config);
    let mut failure = None;
    update(spec, |spec| links::connect(spec, config).map_err(|reason| failure = Some(reason)).unwrap_or_default());
    update(spec, removal::connect);
    update(spec, name_things);
    failure.map_or(Ok(()), Err)
}

/// Replaces the conducts with those that a pass computes, in the order of the operations.
fn update(spec: &mut Spec, pass: impl FnOnce(&Spec) -> Vec<Conduct>) {
    let ids: Vec<_> = spec.operations.keys().map(str::to_owned).collect();
    for (id, conduct) in ids.iter().zip(pass(spec)) {
        spec.operations.get_mut(id).into_iter().for_each(|operation| operation.conduct = conduct.clone());
    }
}

/// The plainest maker of each kind of thing is named after it; every other exchange after its operation.
fn name_things(spec: &Spec) -> Vec<Conduct> {
    let mut plainest = BTreeMap::new();
    for operation in
        spec.operations.values().filter(|it| it.conduct.effect == Effect::Create || it.conduct.removal.is_some())
    {
        let rank = (
            operation.conduct.effect != Effect::Create,
            operation.path_variables().len(),
            operation.path.len(),
            &operation.id,
        );
        let best = plainest.entry(&operation.conduct.noun).or_insert(rank);
        *best = rank.min(*best);
    }
    let named = |operation: &crate::spec::Operation| {
        let noun = &operation.conduct.noun;
        let is_free = |name: &str| !name.is_empty() && !words::is_among(name, "request response env made");
        let is_plainest =
            plainest.get(noun).is_some_and(|best| *best.3 == operation.id) && spec.operations.get(noun).is_none();
        let thing = match &*operation.id {
            _ if is_plainest && is_free(noun) => noun.clone(),
            id if is_free(id) => id.into(),
            id => format!("{id}_"),
        };
        Conduct { thing, ..operation.conduct.clone() }
    };
    spec.operations.values().map(named).collect()
}
