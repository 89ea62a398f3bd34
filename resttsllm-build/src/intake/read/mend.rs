//! Mends the lines that are meant as YAML and are not.

use std::sync::LazyLock;

use regex_lite::{Captures, Regex};
use serde_json::Value;

use super::placeholder;
use crate::regex;

pub fn mend(text: &str) -> String {
    static ENTRY: LazyLock<Regex> = LazyLock::new(|| regex(r#"^( *(?:- +)?)([\w/.$~-]+|"[^"]*"): +(.*?)\s*$"#));
    let (mut mended, mut literal_block) = (String::new(), None);
    for line in text.lines() {
        let indent = line.len() - line.trim_start().len();
        literal_block = literal_block.filter(|column| line.trim().is_empty() || indent > *column);
        let replaced = ENTRY.captures(line).filter(|_| literal_block.is_none()).and_then(|entry| {
            let (lead, key, value) = (&entry[1], &entry[2], &entry[3]);
            literal_block = value.starts_with(['|', '>']).then_some(lead.len());
            Some(format!("{lead}{key}: {}", mended_value(key, value)?))
        });
        mended.extend([replaced.as_deref().unwrap_or(line), "\n"]);
    }
    mended
}

fn mended_value(key: &str, value: &str) -> Option<String> {
    static COMMENT: LazyLock<Regex> = LazyLock::new(|| regex(r#"\s+#[^"']*$"#));
    static IN_FLOW: LazyLock<Regex> = LazyLock::new(|| regex(r#""(?:[^"\\]|\\.)*"|'[^']*'|(\$\{[^{}"]*\})"#));
    let (bare, quoted) = (COMMENT.replace(value, ""), |text: &str| Value::from(text).to_string());
    let is_prose = matches!(key, "name" | "description" | "rule") && !value.starts_with(['"', '\'', '{', '[']);
    match expression(&bare) {
        Some(template) => Some(quoted(&template)),
        None if placeholder(&bare).is_some() => Some(quoted(&bare)),
        None if is_prose && (bare.contains(": ") || bare.starts_with('`')) => Some(quoted(&bare)),
        None if value.starts_with(['{', '[']) => {
            let quote = |found: &Captures<'_>| found.get(1).map_or(found[0].to_owned(), |it| quoted(it.as_str()));
            Some(IN_FLOW.replace_all(value, quote).into())
        }
        None => None,
    }
}

/// The template for code such as `"x" + "a".repeat(129)`, `"a" * 129` or `"A".PadLeft(129, 'A')`.
fn expression(mut code: &str) -> Option<String> {
    static TERM: LazyLock<Regex> = LazyLock::new(|| {
        regex(
            r#"^(?:"([^"\\]*)"|'([^'"\\]*)')(?:\.repeat\((\d+)\)| *\* *(\d+)|\.[Pp]ad(Left|Start|Right|End)\((\d+), *["'](\w)["']\))? *(?:\+ *|$)"#,
        )
    });
    let (mut template, mut is_code) = (String::new(), false);
    let repeat = |text: &str, times: usize| format!("${{repeat({}, {times})}}", Value::from(text));
    while !code.is_empty() {
        let term = TERM.captures(code)?;
        let part = |index| term.get(index).map(|found| found.as_str());
        let text = part(1).or(part(2))?;
        template += &match (part(3).or(part(4)), part(5)) {
            (Some(times), _) => repeat(text, times.parse().ok()?),
            (None, Some(side)) => {
                let padding = repeat(part(7)?, part(6)?.parse::<usize>().ok()?.saturating_sub(text.chars().count()));
                if matches!(side, "Left" | "Start") { padding + text } else { format!("{text}{padding}") }
            }
            (None, None) => text.into(),
        };
        is_code |= term[0].len() > text.len() + 2;
        code = &code[term[0].len()..];
    }
    is_code.then_some(template)
}
