//! The service that most tests aim at: its spec, its config and its code.

pub mod service;

use crate::scratch::Scratch;

pub const SPEC: &str = include_str!("openapi.yaml");
pub const SOURCE: &str = include_str!("service.rs");

pub fn config() -> String {
    let [default, other] = service::TOKENS;
    format!("[users.default]\ntoken = {default:?}\n\n[users.other]\ntoken = {other:?}\n")
}

/// A folder with the spec and the config.
pub fn project() -> Scratch {
    let scratch = Scratch::with_spec(SPEC);
    scratch.write("resttsllm.toml", config());
    scratch
}
