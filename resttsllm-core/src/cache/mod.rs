//! The cache: a folder of TSL beside the spec.

mod known;
mod layout;
mod project;
mod source;
mod store;
mod usage;

pub use known::{Known, KnownFinding};
pub use layout::{Layout, Mode};
pub use project::{Project, Stored};
pub use source::Hasher;
pub use store::{Lock, touch, write_if_changed};
pub use usage::Usage;

/// The folder of the user's own files.
pub const CUSTOM: &str = "custom";
