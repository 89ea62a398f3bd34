//! The many ways to describe a value in words, as TSL's matchers.

use std::sync::LazyLock;

use regex_lite::Regex;
use resttsllm_core::tsl::matcher;
use serde_json::{Value, json};

use crate::regex;

/// Wordings and TSL's own for them, applied in order.
const WORDINGS: [(&str, &str); 13] = [
    (r"\s*(?:>=|\bgreater (?:than )?or equal(?: to| than)?)\s*", " at least "),
    (r"\s*(?:<=|\bless (?:than )?or equal(?: to| than)?)\s*", " at most "),
    (r"\s*>\s*", " greater than "),
    (r"\s*<\s*", " less than "),
    (r"\bnon-?empty\b", "not empty"),
    (r"\bnon-?null\b", "not null"),
    (r"\bpositive\b", "greater than 0"),
    (r"\bint\b", "integer"),
    (r"\bbool\b", "boolean"),
    (r"\b(?:float|double|decimal)\b", "number"),
    (r"\blist\b", "array"),
    (r"\b(?:not present|missing)\b", "absent"),
    (r" (?:an?|and|is|with|of type)\b|,", ""),
];

/// The matcher that a text stands for, `None` if it is ordinary text, or an error if it only starts like a matcher.
pub fn matcher(text: &str) -> Result<Option<Value>, String> {
    static OPERATOR: LazyLock<Regex> = LazyLock::new(|| {
        regex(
            r"^(?:(contains|matches(?: regex)?|starts with|ends with) ([\x22'].*[\x22'])|is (one[ _]of)(?: the)? (\[.*\]))$",
        )
    });
    let Some(found) = OPERATOR.captures(text) else {
        let unknown =
            || format!("`{text}` is not a matcher; write one such as `is string not empty`, or use `$equals`");
        return if text.starts_with("is ") { described(text).map(Some).ok_or_else(unknown) } else { Ok(None) };
    };
    let argument = found.get(2).or(found.get(4)).map_or("", |argument| argument.as_str());
    let argument: Value = serde_json::from_str(argument)
        .or_else(|_| serde_json::from_str(&argument.replace('\'', "\"")))
        .unwrap_or_else(|_| argument[1..argument.len() - 1].into());
    let escaped = || regex_lite::escape(argument.as_str().unwrap_or_default());
    Ok(Some(match found.get(1).map(|operator| operator.as_str()) {
        None if argument.is_array() => json!({"$any": argument}),
        None => return Err(format!("`{text}` is not a matcher; quote each of the values")),
        Some("contains") => json!({"$contains": argument}),
        Some("starts with") => json!({"$regex": format!("^{}", escaped())}),
        Some("ends with") => json!({"$regex": format!("{}$", escaped())}),
        Some(_) => json!({"$regex": argument}),
    }))
}

fn described(text: &str) -> Option<Value> {
    static OWN_WORDS: LazyLock<Vec<(Regex, &str)>> =
        LazyLock::new(|| WORDINGS.iter().map(|(pattern, own)| (regex(pattern), *own)).collect());
    static EQUAL: LazyLock<Regex> = LazyLock::new(|| regex(r"^is (?:\w+ )?equals?(?: to)? (\S+)$"));
    static LOOSE: LazyLock<Regex> = LazyLock::new(|| regex(r" (?:or null|nullable|optional)\b"));
    if matcher::phrase(text).is_some() {
        return Some(text.into());
    }
    if let Some(found) = EQUAL.captures(text) {
        return Some(serde_json::from_str(&found[1]).unwrap_or_else(|_| found[1].into()));
    }
    if LOOSE.is_match(text) {
        return Some(or_null(&described(&LOOSE.replace_all(text, ""))?));
    }
    let own = OWN_WORDS.iter().fold(text.to_lowercase(), |text, (other, own)| other.replace_all(&text, *own).into());
    let phrase = |words: &str| Some(Value::from(words)).filter(|_| matcher::phrase(words).is_some());
    let Some((kind, length)) = own.split_once(" length ") else {
        return own.strip_prefix("is ")?.parse::<bool>().ok().map(Value::from).or_else(|| phrase(&own));
    };
    let length = length.parse::<u64>().map(Value::from).ok().or_else(|| phrase(&format!("is {length}")))?;
    Some(json!({"$all": [phrase(kind)?, {"$length": length}]}))
}

/// Servers write a null or leave the field out, as they please.
pub fn or_null(matcher: &Value) -> Value {
    json!({"$optional": {"$any": [matcher, null]}})
}
