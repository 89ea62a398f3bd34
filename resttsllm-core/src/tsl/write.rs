//! Writes TSL: structure in block style, data in flow style, and quotes wherever any YAML reader could disagree.

use serde_json::Value;

use crate::{json, words};

/// The order of the keys of the format. The value of any other key is data.
const ORDER: &str = "tsl origin source digest asked usage id kind name description rule ignore alone operation group method \
    endpoint cause reason expires unplanned valid fresh user preconditions path_parameters query_parameters \
    status_code headers cookies content_type request_body raw_body set unset body expected_response then not_covered \
    left_out pins test_cases findings cases";
const STRUCTURE: &str = "valid preconditions then test_cases findings";
const WIDTH: usize = 110;

pub fn to_yaml(content: &impl serde::Serialize) -> String {
    let mut out = String::new();
    match json::of(content) {
        list @ Value::Array(_) => entry("", &list, 0, true, &mut out),
        mapping => block(&mapping, 0, true, &mut out),
    }
    out.trim_start_matches('\n').to_owned() + "\n"
}

/// Any document, with its keys in order.
pub fn data_to_yaml(mapping: &Value) -> String {
    let mut out = String::new();
    block(mapping, 0, false, &mut out);
    out + "\n"
}

fn ordered(mapping: &Value, is_structure: bool) -> Vec<(&String, &Value)> {
    let mut entries = json::entries(mapping);
    if is_structure {
        entries.sort_by_cached_key(|(key, _)| ORDER.split_ascii_whitespace().position(|known| known == *key));
    }
    entries
}

/// Writes a mapping, one key a line. The first goes on the current line.
fn block(mapping: &Value, indent: usize, is_structure: bool, out: &mut String) {
    for (index, (key, value)) in ordered(mapping, is_structure).into_iter().enumerate() {
        if index > 0 {
            new_line(indent, out);
        }
        out.push_str(&string(key));
        out.push(':');
        entry(key, value, indent + 2, is_structure, out);
    }
}

fn entry(key: &str, value: &Value, indent: usize, in_structure: bool, out: &mut String) {
    let must_break = in_structure && (key.is_empty() || words::is_among(key, STRUCTURE));
    // A precondition's own name is the one key of the structure that the format does not fix.
    let is_structure = must_break
        || (in_structure
            && (key == "expected_response" || value.get("operation").is_some() && !words::is_among(key, ORDER)));
    let line = if must_break { String::new() } else { flow(value, is_structure) };
    let fits = !must_break && indent + key.len() + line.len() <= WIDTH;
    match value {
        Value::Object(map) if !fits && !map.is_empty() => {
            new_line(indent, out);
            block(value, indent, is_structure, out);
        }
        Value::Array(items) if !fits && !items.is_empty() => {
            for item in items {
                new_line(indent, out);
                out.push_str("- ");
                match item {
                    Value::Object(map) if !map.is_empty() => block(item, indent + 2, is_structure, out),
                    _ => out.push_str(&flow(item, false)),
                }
            }
        }
        _ => out.push_str(&format!(" {}", if must_break { flow(value, false) } else { line })),
    }
}

fn new_line(indent: usize, out: &mut String) {
    out.push('\n');
    out.push_str(&" ".repeat(indent));
}

/// A value on one line.
pub fn inline(value: &Value) -> String {
    flow(value, false)
}

fn flow(value: &Value, is_structure: bool) -> String {
    match value {
        Value::String(text) => string(text),
        Value::Array(items) => format!("[{}]", items.iter().map(inline).collect::<Vec<_>>().join(", ")),
        Value::Object(_) => {
            let pair = |(key, item): (&String, _)| format!("{}: {}", string(key), inline(item));
            format!("{{{}}}", ordered(value, is_structure).into_iter().map(pair).collect::<Vec<_>>().join(", "))
        }
        other => other.to_string(),
    }
}

fn string(text: &str) -> String {
    let is_plain = text.starts_with(|first: char| first.is_ascii_alphabetic() || "/$_".contains(first))
        && !text.ends_with(' ')
        && text.bytes().all(|byte| byte.is_ascii_alphanumeric() || b" _-./@$~".contains(&byte))
        && (text.len() > 5 || !words::is_among(&text.to_lowercase(), "y n yes no on off true false null"));
    if is_plain {
        return text.into();
    }
    let mut quoted = String::from('"');
    for letter in text.chars() {
        match letter {
            '"' | '\\' => quoted.extend(['\\', letter]),
            '\n' => quoted.push_str("\\n"),
            // Controls, and what an editor would hide or reorder.
            '\0'..='\x1f'
            | '\x7f'..='\u{a0}'
            | '\u{200b}'..='\u{200f}'
            | '\u{2028}'..='\u{202e}'
            | '\u{2066}'..='\u{2069}'
            | '\u{feff}'
            | '\u{fffe}'
            | '\u{ffff}' => quoted.push_str(&format!("\\u{:04x}", u32::from(letter))),
            _ => quoted.push(letter),
        }
    }
    quoted + "\""
}
