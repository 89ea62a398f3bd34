//! `schema`.

use resttsllm_core::tsl::SCHEMA;
use resttsllm_core::{Error, Result};

use crate::output::Output;

pub fn run() -> Result<Output> {
    Ok(Output::new(SCHEMA, serde_json::from_str(SCHEMA).map_err(Error::new)?))
}
