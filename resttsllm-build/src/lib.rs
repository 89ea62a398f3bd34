//! Keeps the test cases of [resttsllm](https://docs.rs/resttsllm) in step with an OpenAPI document.
//!
//! ```no_run
//! // in build.rs
//! resttsllm_build::generate("openapi.yaml");
//! ```
//!
//! `RESTTSLLM_MODE` says what the script may do: `auto` plans again what is stale, `frozen` (the default when `CI` is
//! set, and in a packaged copy) writes nothing, and `models` also asks the configured language models.

mod hosts;
#[doc(hidden)]
pub mod intake;
#[cfg(feature = "llm")]
#[doc(hidden)]
pub mod models;
#[doc(hidden)]
pub mod plan;
#[doc(hidden)]
pub mod refresh;
mod script;

use std::path::Path;

use resttsllm_core::cache::Layout;

/// Brings the cache beside a spec up to date. The path is relative to the crate.
///
/// It never fails the build: a broken spec fails the generated test `cache_is_current`.
pub fn generate(spec: impl AsRef<Path>) {
    Generator::new(spec).generate();
}

/// [`generate`], for a suite whose cache or config is not beside its spec. Give the macro the same paths.
///
/// ```no_run
/// resttsllm_build::Generator::new("../api/openapi.yaml").cache("tests/api.tsl").generate();
/// ```
#[must_use]
pub struct Generator(Layout);

impl Generator {
    pub fn new(spec: impl AsRef<Path>) -> Self {
        Self(Layout::beside(spec.as_ref()))
    }

    /// The folder of the cache.
    pub fn cache(self, folder: impl AsRef<Path>) -> Self {
        Self(Layout { cache: folder.as_ref().into(), ..self.0 })
    }

    /// The path of `resttsllm.toml`.
    pub fn config(self, file: impl AsRef<Path>) -> Self {
        Self(Layout { config: file.as_ref().into(), ..self.0 })
    }

    pub fn generate(self) {
        script::run(&self.0);
    }
}

fn regex(pattern: &str) -> regex_lite::Regex {
    regex_lite::Regex::new(pattern).expect("the pattern is sound")
}
