//! OpenAI's chat completions, which OpenRouter, DeepSeek, Mistral, Qwen, Maritaca, Ollama and llama.cpp speak too.

use resttsllm_core::json;
use resttsllm_core::model::Model;
use serde_json::{Value, json};

use super::http::Dialect;
use super::{Ending, Reply};
use crate::models::prompt::Prompt;

pub const DIALECT: Dialect = Dialect {
    base_url: "https://api.openai.com/v1",
    key_variable: "OPENAI_API_KEY",
    key_header: ("authorization", "Bearer "),
    headers: &[],
    request,
    reply,
};

fn request(model: &Model, prompt: &Prompt) -> (String, Value) {
    let messages = json!([{"role": "system", "content": prompt.system}, {"role": "user", "content": prompt.user}]);
    let mut body = json!({"model": model.model, "messages": messages});
    // OpenAI's reasoning models refuse the older name, and Ollama reads no other.
    let is_openai = model.base_url.as_ref().is_none_or(|url| url.contains("openai.com") || url.contains("azure.com"));
    body[if is_openai { "max_completion_tokens" } else { "max_tokens" }] = model.output_limit().into();
    model.temperature.into_iter().for_each(|temperature| body["temperature"] = temperature.into());
    let is_mistral = model.base_url.as_ref().is_some_and(|url| url.contains("mistral.ai"));
    model.seed.into_iter().for_each(|seed| body[if is_mistral { "random_seed" } else { "seed" }] = seed.into());
    ("/chat/completions".into(), body)
}

fn reply(body: &Value) -> Option<Reply> {
    let choice = body["choices"].as_array()?.first().unwrap_or(&Value::Null);
    let (message, usage) = (&choice["message"], &body["usage"]);
    let ending = match choice["finish_reason"].as_str() {
        Some("length" | "model_length") => Ending::CutOff,
        Some("content_filter") => Ending::Refused("content_filter".into()),
        // A gateway reports this way that the model behind it failed midway.
        Some("error" | "insufficient_system_resource") => return None,
        _ if message["refusal"].as_str().is_some_and(|it| !it.is_empty()) => Ending::Refused("refusal".into()),
        _ => Ending::Complete,
    };
    let parts = || json::items(&message["content"]).iter().filter_map(|part| part["text"].as_str()).collect();
    Some(Reply {
        text: message["content"].as_str().map_or_else(parts, str::to_owned),
        ending,
        input_tokens: usage["prompt_tokens"].as_u64(),
        output_tokens: usage["completion_tokens"].as_u64(),
        cost: usage["cost"].as_f64(),
    })
}
