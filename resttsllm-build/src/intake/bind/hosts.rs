//! A server may fetch a URL or mail an address that it is sent, so a case names no host but `example.com`.

use std::convert::Infallible;
use std::sync::LazyLock;

use regex_lite::{Captures, Regex};
use resttsllm_core::json;
use resttsllm_core::tsl::Case;

use crate::intake::regex;

static HOST: LazyLock<Regex> = LazyLock::new(|| regex(r#"(://)([^/\s"'<>?#]+)|([\w}]@)((?:[\w-]+\.)+[A-Za-z]{2,})\b"#));

fn foreign<'a>(found: &Captures<'a>) -> Option<&'a str> {
    let host = found.get(2).or(found.get(4))?.as_str();
    let name = host.trim_end_matches(|letter: char| letter.is_ascii_digit()).trim_end_matches(':');
    let is_example = name == "example.com" || (name.ends_with(".example.com") && !name.contains(['\\', '@', ':']));
    (!is_example).then_some(host)
}

pub fn foreign_host(text: &str) -> Option<&str> {
    HOST.captures_iter(text).find_map(|found| foreign(&found))
}

/// The case with `example.com` for every host that it sends, also where it expects that host back.
pub fn replace(case: &Case) -> Result<Case, String> {
    let mut sent = case.clone();
    (sent.expected_response, sent.name, sent.description, sent.rule, sent.ignore) = Default::default();
    sent.then.iter_mut().for_each(|step| step.expected_response = Default::default());
    let (sent, mut hosts) = (json::of(&sent), Vec::new());
    json::each_leaf(&sent, &"".into(), &mut |_, leaf| {
        hosts.extend(HOST.captures_iter(leaf.as_str().unwrap_or_default()).filter_map(|found| foreign(&found)));
    });
    let harmless = |found: &Captures<'_>| match foreign(found).filter(|host| hosts.contains(host)) {
        Some(host) => format!("{}example.com", &found[0][..found[0].len() - host.len()]),
        None => found[0].to_owned(),
    };
    let Ok(replaced) =
        json::map_strings::<Infallible>(&json::of(case), &mut |text| Ok(HOST.replace_all(text, &harmless).into()));
    let replaced: Case = serde_json::from_value(replaced).map_err(|error| error.to_string())?;
    Ok(Case { rule: case.rule.clone(), ..replaced })
}
