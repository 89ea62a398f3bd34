//! The Test Specification Language.

mod case;
pub mod computed;
mod file;
pub mod matcher;
mod request;
mod status;
pub mod template;
pub mod write;

pub use case::{Case, Expectation, Kind, Precondition, Step};
pub(crate) use file::parse_versioned;
pub use file::{File, Origin, VERSION};
pub use request::{BODY, Fields, Request};
pub use status::Statuses;

/// The JSON Schema of every file of a cache, for editors.
pub const SCHEMA: &str = include_str!("../../tsl.schema.json");

/// The user names that have a meaning of their own.
pub mod user {
    pub const DEFAULT: &str = "default";
    /// Sends no credential.
    pub const ANONYMOUS: &str = "anonymous";
    /// Sends a well-formed credential that nobody issued.
    pub const FORGED: &str = "forged";
    /// A second ordinary user.
    pub const OTHER: &str = "other";
    /// Signed up for this case alone, so that the case may end or change the account.
    pub const OWN: &str = "own";

    /// Whether a name stands for no account.
    pub fn is_nobody(name: &str) -> bool {
        name == ANONYMOUS || name == FORGED
    }
}

pub(crate) fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

/// Tells a written `null` from a missing key.
fn present<'de, D: serde::Deserializer<'de>>(deserializer: D) -> Result<Option<serde_json::Value>, D::Error> {
    serde::Deserialize::deserialize(deserializer).map(Some)
}

/// Declares a TSL mapping, in which every key is optional and is left out when it has its default.
macro_rules! mapping {
    ($(#[$doc:meta])* $name:ident { $($(#[$attribute:meta])* $field:ident: $type:ty,)* }) => {
        $(#[$doc])*
        #[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
        #[serde(default, deny_unknown_fields)]
        pub struct $name {
            $($(#[$attribute])* #[serde(skip_serializing_if = "crate::tsl::is_default")] pub $field: $type,)*
        }
    };
}
pub(crate) use mapping;
