//! Gemini's `generateContent`.

use resttsllm_core::json;
use resttsllm_core::model::Model;
use serde_json::{Value, json};

use super::http::Dialect;
use super::{Ending, Reply};
use crate::models::prompt::Prompt;

pub const DIALECT: Dialect = Dialect {
    base_url: "https://generativelanguage.googleapis.com/v1beta",
    key_variable: "GEMINI_API_KEY",
    key_header: ("x-goog-api-key", ""),
    headers: &[],
    request,
    reply,
};

fn request(model: &Model, prompt: &Prompt) -> (String, Value) {
    let mut settings = json!({"maxOutputTokens": model.output_limit()});
    model.temperature.into_iter().for_each(|temperature| settings["temperature"] = temperature.into());
    model.seed.into_iter().for_each(|seed| settings["seed"] = seed.into());
    let body = json!({
        "systemInstruction": {"parts": [{"text": prompt.system}]},
        "contents": [{"role": "user", "parts": [{"text": prompt.user}]}],
        "generationConfig": settings,
    });
    (format!("/models/{}:generateContent", model.model.trim_start_matches("models/")), body)
}

fn reply(body: &Value) -> Option<Reply> {
    ["candidates", "promptFeedback", "usageMetadata"].into_iter().find_map(|key| body.get(key))?;
    let candidate = &body["candidates"][0];
    let ending = match body["promptFeedback"]["blockReason"].as_str().or(candidate["finishReason"].as_str()) {
        Some("STOP") | None => Ending::Complete,
        Some("MAX_TOKENS") => Ending::CutOff,
        Some(reason) => Ending::Refused(resttsllm_core::words::excerpt(reason, 40)),
    };
    let parts = json::items(&candidate["content"]["parts"]).iter().filter(|part| part["thought"] != true);
    let count = |key: &str| body["usageMetadata"][key].as_u64();
    let input_tokens = count("promptTokenCount");
    // Thinking is billed as output, and a count of zero is left out.
    let outputs = ["candidatesTokenCount", "thoughtsTokenCount"].into_iter().filter_map(count);
    Some(Reply {
        text: parts.filter_map(|part| part["text"].as_str()).collect(),
        ending,
        input_tokens,
        output_tokens: input_tokens.map(|_| outputs.fold(0, u64::saturating_add)),
        cost: None,
    })
}
