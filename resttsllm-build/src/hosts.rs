//! A server may fetch a URL or mail an address that it is sent, so a request names no host but `example.com`.

use std::convert::Infallible;
use std::sync::LazyLock;

use regex_lite::{Captures, Regex};
use resttsllm_core::json;
use serde_json::Value;

use crate::regex;

static HOST: LazyLock<Regex> =
    LazyLock::new(|| regex(r#"://([^/\s"'<>?#]+)|[\w}]@((?:[\w-]+\.)+[A-Za-z]{2,})\b|^(www\.[\w.-]+)"#));

fn foreign<'a>(found: &Captures<'a>) -> Option<&'a str> {
    let host = found.iter().skip(1).flatten().next()?.as_str();
    let name = host.trim_end_matches(|letter: char| letter.is_ascii_digit()).trim_end_matches(':');
    let is_example = name == "example.com" || (name.ends_with(".example.com") && !name.contains(['\\', '@', ':']));
    (!is_example).then_some(host)
}

/// Spares most texts the regex, which is slow in an unoptimised build script.
fn may_name_one(text: &str) -> bool {
    text.contains('@') || text.contains("://") || text.starts_with("www.")
}

/// The hosts other than `example.com` that a text names.
pub fn named_in(text: &str) -> impl Iterator<Item = &str> {
    may_name_one(text).then(|| HOST.captures_iter(text)).into_iter().flatten().filter_map(|found| foreign(&found))
}

/// The value with `example.com` for each such host that `is_meant`.
pub fn replace(value: &Value, is_meant: impl Fn(&str) -> bool) -> Value {
    let harmless = |found: &Captures<'_>| match foreign(found).filter(|host| is_meant(host)) {
        Some(host) => format!("{}example.com", &found[0][..found[0].len() - host.len()]),
        None => found[0].to_owned(),
    };
    let Ok(replaced) = json::map_strings::<Infallible>(value, &mut |text| {
        Ok(if may_name_one(text) { HOST.replace_all(text, &harmless).into() } else { text.into() })
    });
    replaced
}
