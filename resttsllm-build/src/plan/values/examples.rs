//! Values that the spec itself offers: examples, defaults, and words quoted in descriptions.

use std::sync::LazyLock;

use regex_lite::Regex;
use resttsllm_core::schema::Shape;
use resttsllm_core::tsl::template;
use serde_json::Value;

use super::Want;
use crate::{hosts, regex};

/// The examples and the default, not yet validated. Generators' filler is left out.
pub fn stated(shape: &Shape<'_>, want: Want<'_>) -> Vec<Value> {
    let all = shape.examples().chain(want.example).chain(shape.default_value());
    all.filter(|value| **value != "string" && **value != "" && !value.is_null()).map(harmless).collect()
}

/// A value from the spec as literal text, with every host in it replaced by `example.com`.
pub fn harmless(value: &Value) -> Value {
    template::literal(&hosts::replace(value, |_| true))
}

/// The words that a text offers as values: those in quotes, and those listed after "one of" and the like.
pub fn quoted(text: &str) -> Vec<String> {
    static QUOTED: LazyLock<Regex> = LazyLock::new(|| regex(r#"[`"']([\w./:*+-]{1,40})[`"']"#));
    static LISTED: LazyLock<Regex> = LazyLock::new(|| {
        regex(
            r"(?i)(?:one of|either|values?(?: are| is|:)|must be|can be|options?(?: are|:)|allowed:|supported:|e\.g\.,?|such as|for example,?)\s*:?\s*[\[({]?\s*((?:[\w./:+-]+(?:\s*[,|]\s*(?:or |and )?| or | and ))+[\w/:+-]+)",
        )
    });
    let listed = LISTED
        .captures_iter(text)
        .filter_map(|found| found.get(1))
        .flat_map(|list| list.as_str().split([',', '|', ' ']));
    let all = QUOTED.captures_iter(text).filter_map(|found| Some(found.get(1)?.as_str())).chain(listed);
    let mut words = Vec::new();
    for word in all.filter(|word| !matches!(*word, "" | "or" | "and") && !word.contains("://")) {
        if !words.iter().any(|known| known == word) {
            words.push(word.to_owned());
        }
    }
    words
}
