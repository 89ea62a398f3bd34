//! Anthropic's Messages API.

use resttsllm_core::model::Model;
use serde_json::{Value, json};

use super::http::Dialect;
use super::{Ending, Reply};
use crate::models::prompt::Prompt;

pub const DIALECT: Dialect = Dialect {
    base_url: "https://api.anthropic.com",
    key_variable: "ANTHROPIC_API_KEY",
    key_header: ("x-api-key", ""),
    headers: &[("anthropic-version", "2026-10-21")],
    request,
    reply,
};

fn request(model: &Model, prompt: &Prompt) -> (String, Value) {
    let body = json!({
        "model": model.model,
        "max_tokens": model.output_limit(),
        "system": prompt.system,
        "messages": [{"role": "user", "content": prompt.user}],
    });
    let has_version = model.base_url.as_ref().is_some_and(|url| url.trim_end_matches('/').ends_with("/v1"));
    (if has_version { "/messages" } else { "/v1/messages" }.into(), body)
}

fn reply(body: &Value) -> Option<Reply> {
    let blocks = body["content"].as_array()?.iter().filter(|block| block["type"] == "text");
    let ending = match body["stop_reason"].as_str() {
        Some("end_turn" | "stop_sequence") | None => Ending::Complete,
        Some("refusal") => Ending::Refused("refusal".into()),
        // The list grows, and nothing else in it promises a whole answer.
        Some(_) => Ending::CutOff,
    };
    let count = |key: &str| body["usage"][key].as_u64();
    let inputs = ["input_tokens", "cache_creation_input_tokens", "cache_read_input_tokens"];
    Some(Reply {
        text: blocks.filter_map(|block| block["text"].as_str()).collect(),
        ending,
        input_tokens: inputs.into_iter().filter_map(count).reduce(u64::saturating_add),
        output_tokens: count("output_tokens"),
        cost: None,
    })
}
