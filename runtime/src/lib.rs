//! Turns an OpenAPI document into native `cargo test` tests.
//!
//! The cases live in TSL, a folder of YAML beside the spec. `resttsllm-build` or `cargo resttsllm generate` writes
//! them, and [`suite`] expands each into a `#[test]` that calls your API.
//!
//! ```text
//! #[resttsllm::suite("openapi.yaml")]
//! mod api {
//!     async fn app() -> axum::Router { todo::app().await }
//! }
//! ```
//!
//! `app()` returns a tower service or a [`Target`]. Tests of your own go in the same module and take an [`Api`].

#![warn(missing_docs)]

mod api;
#[doc(hidden)]
pub mod engine;
#[doc(hidden)]
pub mod harness;
mod target;

pub use api::{Api, Request, Response};
pub use resttsllm_macros::suite;
#[doc(no_inline)]
pub use serde::Serialize;
#[doc(no_inline)]
pub use serde_json::{Value, json};
pub use target::{HttpService, IntoTarget, Target};
