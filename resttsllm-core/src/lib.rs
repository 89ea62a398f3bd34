//! What every part of resttsllm shares: the spec, the resource graph, TSL, the cache and the safety rules.
//!
//! Nothing here uses the network. This crate is an implementation detail of `resttsllm` and `resttsllm-build`, and its
//! API changes between releases.

pub mod cache;
pub mod config;
pub mod digest;
pub mod document;
mod error;
pub mod graph;
pub mod json;
#[cfg(feature = "validate")]
pub mod label;
pub mod model;
pub mod random;
pub mod safety;
pub mod schema;
pub mod script;
pub mod selector;
pub mod spec;
pub mod suite;
pub mod table;
pub mod tsl;
pub mod wire;
pub mod words;

pub use error::{Error, Result};

/// Declares a string that means one thing, so that it cannot be passed where another is meant.
macro_rules! text_type {
    ($(#[$doc:meta])* $name:ident) => {
        $(#[$doc])*
        #[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, serde::Serialize, serde::Deserialize)]
        #[serde(transparent)]
        pub struct $name(String);

        impl<T: AsRef<str> + ?Sized> From<&T> for $name {
            fn from(text: &T) -> Self {
                Self(text.as_ref().to_owned())
            }
        }

        impl std::ops::Deref for $name {
            type Target = str;
            fn deref(&self) -> &str {
                &self.0
            }
        }

        impl std::borrow::Borrow<str> for $name {
            fn borrow(&self) -> &str {
                &self.0
            }
        }

        impl std::fmt::Display for $name {
            fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                formatter.pad(&self.0)
            }
        }
    };
}
pub(crate) use text_type;
