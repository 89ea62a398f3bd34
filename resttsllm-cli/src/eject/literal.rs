//! Values as Rust source. Whatever text they hold stays text.

use resttsllm_core::json;
use serde_json::Value;

/// `json!` recurses a few times for each entry, and the compiler stops at 128.
const MOST_VALUES: usize = 24;

/// An argument of the type `impl Serialize`.
pub fn argument(value: &Value) -> String {
    match value {
        Value::Bool(_) | Value::Number(_) | Value::String(_) => tokens(value),
        Value::Array(items) if !items.is_empty() && items.iter().all(is_small_integer) => tokens(value),
        _ if size(value) > MOST_VALUES => format!("{:?}.parse::<resttsllm::Value>().unwrap()", json::canonical(value)),
        _ => format!("json!({})", tokens(value)),
    }
}

pub fn comment(text: &str) -> String {
    // The compiler refuses characters that change the direction of text, even in a comment.
    let shown = |letter: char| match letter {
        '"' | '\'' | '\\' => letter.to_string(),
        _ => letter.escape_debug().to_string(),
    };
    format!("// {}", text.chars().map(shown).collect::<String>())
}

fn is_small_integer(value: &Value) -> bool {
    value.as_i64().is_some_and(|number| i32::try_from(number).is_ok())
}

fn size(value: &Value) -> usize {
    match value {
        Value::Array(items) => 1 + items.iter().map(size).sum::<usize>(),
        Value::Object(fields) => 1 + fields.values().map(size).sum::<usize>(),
        _ => 1,
    }
}

fn tokens(value: &Value) -> String {
    match value {
        Value::String(text) => format!("{text:?}"),
        Value::Number(number) if !is_small_integer(value) && !number.is_f64() => {
            format!("{number}_{}", if number.is_i64() { "i64" } else { "u64" })
        }
        Value::Array(items) => format!("[{}]", items.iter().map(tokens).collect::<Vec<_>>().join(", ")),
        Value::Object(_) => {
            let entries = json::entries(value).into_iter().map(|(key, inner)| format!("{key:?}: {}", tokens(inner)));
            format!("{{{}}}", entries.collect::<Vec<_>>().join(", "))
        }
        _ => value.to_string(),
    }
}
