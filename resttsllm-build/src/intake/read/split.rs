//! Finds the cases among fences, reasoning and chatter.

use std::path::Path;
use std::sync::LazyLock;

use regex_lite::Regex;
use resttsllm_core::document::{self, Repeats};
use resttsllm_core::{json, words};
use serde_json::{Map, Value};

use super::mend::mend;
use crate::regex;

/// The keys of a file that its cases take over.
const INHERITED: [&str; 3] = ["operation", "method", "endpoint"];
const LISTS: &str = "testcases tests cases";

pub struct Piece {
    pub text: String,
    pub value: Result<Value, String>,
}

pub fn pieces(text: &str) -> Vec<Piece> {
    static THINKING: LazyLock<Regex> =
        LazyLock::new(|| regex(r"(?s)\A\s*(?:<think(?:ing)?>.*?(?:</think(?:ing)?>|\z)|.*?\n</think(?:ing)?>)"));
    let answer = THINKING.replace(text.trim_start_matches('\u{feff}'), "");
    let mut blocks = vec![String::new()];
    let mut fence_indent = None;
    for line in answer.lines() {
        // A fence that is indented further than the one which opened the block is a case's own text.
        let is_fence = line.trim_start().starts_with("```") && indent(line) <= fence_indent.unwrap_or(3);
        if is_fence {
            fence_indent = fence_indent.xor(Some(indent(line)));
        }
        match blocks.last_mut() {
            Some(block) if !is_fence && line.trim_end() != "---" => block.extend([line, "\n"]),
            _ => blocks.push(String::new()),
        }
    }
    blocks.iter().flat_map(|block| in_block(block)).collect()
}

fn parse(text: &str, repeats: Repeats) -> Result<Value, String> {
    document::parse(&mend(text), Path::new(""), repeats).map_err(|error| format!("it {}", error.message))
}

fn in_block(block: &str) -> Vec<Piece> {
    let items = items(block);
    // Read whole, a block may be JSON or share anchors among its cases.
    let mut whole = Vec::new();
    collect(&parse(block, Repeats::Refused).unwrap_or_default(), &Map::new(), &mut whole);
    if whole.len() == items.len() {
        return items.into_iter().zip(whole).map(|((text, _), value)| Piece { text, value: Ok(value) }).collect();
    }
    if whole.len() > items.len() {
        return whole.into_iter().map(|value| Piece { text: format!("{value:#}"), value: Ok(value) }).collect();
    }
    let read = |(text, header): (String, Map<String, Value>)| {
        let value = parse(&text, Repeats::LastWins).map(|list| inheriting(&list[0], &header));
        Piece { text, value }
    };
    items.into_iter().map(read).collect()
}

fn inheriting(case: &Value, header: &Map<String, Value>) -> Value {
    let mut case = case.clone();
    if let Some(keys) = case.as_object_mut().filter(|keys| !keys.contains_key("operation"))
        && !keys.contains_key("endpoint")
    {
        let route = || Some(format!("{} {}", header.get("method")?.as_str()?, header.get("endpoint")?.as_str()?));
        let operation = header.get("operation").cloned().or_else(|| route().map(Value::from));
        keys.extend(operation.map(|operation| ("operation".to_owned(), operation)));
    }
    case
}

fn collect(value: &Value, header: &Map<String, Value>, found: &mut Vec<Value>) {
    let entries = json::entries(value);
    let is_case = || entries.iter().any(|(key, _)| key.starts_with("expect"));
    match entries.iter().find(|(key, _)| words::is_among(&words::squash(key), LISTS)) {
        Some((_, list)) => {
            let header = value.as_object().unwrap_or(header);
            found.extend(json::items(list).iter().map(|case| inheriting(case, header)));
        }
        None if is_case() => found.push(inheriting(value, header)),
        None => {
            let inner = json::items(value).iter().chain(entries.iter().map(|(_, inner)| *inner));
            inner.for_each(|inner| collect(inner, header, found));
        }
    }
}

fn indent(line: &str) -> usize {
    line.len() - line.trim_start_matches(' ').len()
}

/// The text of each list item that starts as a case does, with the file's keys that stood before it.
fn items(block: &str) -> Vec<(String, Map<String, Value>)> {
    static START: LazyLock<Regex> =
        LazyLock::new(|| regex(r#"^ *- +(?:&\w+\s*$|\{? *"?(?:id|name|group|endpoint|method|operation)"? *:)"#));
    let (mut items, mut header, mut open) = (Vec::<(String, _)>::new(), Map::new(), None);
    let mut lines = block.lines();
    while let Some(line) = lines.next() {
        let is_filler = line.trim().is_empty() || line.trim_start().starts_with('#');
        open = open.filter(|column| is_filler || indent(line) > *column);
        let is_file = || {
            let mut inside = lines.clone().take_while(|next| next.trim().is_empty() || indent(next) > indent(line));
            inside.any(|next| next.trim() == "test_cases:")
        };
        if open.is_none() && START.is_match(line) && !is_file() {
            open = Some(indent(line));
            items.push((String::new(), header.clone()));
        }
        match (open, items.last_mut()) {
            (Some(column), Some((text, _))) => text.extend([&line[column.min(indent(line))..], "\n"]),
            _ => {
                let entry = line.trim_start_matches([' ', '-']).split_once(':');
                let entry = entry.filter(|(key, _)| INHERITED.contains(key));
                header.extend(entry.map(|(key, value)| (key.into(), value.trim().trim_matches(['"', '\'']).into())));
            }
        }
    }
    items.retain(|(text, _)| text.lines().count() > 1 || text.contains('{'));
    items
}

/// The id of a case that cannot be parsed.
pub fn id_in(text: &str) -> Option<String> {
    static ID: LazyLock<Regex> = LazyLock::new(|| regex(r#"(?m)^[- ] \{? *"?id"? *: *["']?([\w.-]+)"#));
    Some(ID.captures(text)?[1].to_owned())
}
