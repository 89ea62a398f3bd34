//! Text in a response, without the parts that another run or another server would write differently.

use std::sync::LazyLock;

use regex_lite::Regex;
use resttsllm_core::tsl::{matcher, template};
use serde_json::{Value, json};

const LONGEST: usize = 300;

/// A value that differs from run to run, and the capture that gives it.
pub struct Echo {
    pub value: Value,
    /// The name of its field, without case or separators.
    pub name: String,
    pub capture: Value,
}

impl Echo {
    /// Its text, if nothing else equals that by chance.
    pub fn distinctive(&self) -> Option<&str> {
        self.value.as_str().filter(|text| text.len() >= 8 && !is_time(text))
    }
}

static TIME: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(
        r"\d{4}[-/]\d\d[-/]\d\d|\d\d?[./]\d\d?[./]\d{4}|\d\d:\d\d|\d\d? [A-Z][a-z]{2,8},? \d{4}|\d(?:ms|µs|ns)\b",
    )
    .expect("the pattern is sound")
});

pub fn is_time(text: &str) -> bool {
    TIME.is_match(text)
}

/// A matcher for a text, or `None` if too little of it can be relied on. `ids` are the keys of things in play.
pub fn matcher(text: &str, echoes: &[Echo], ids: &[String]) -> Option<Value> {
    // Captures are set aside first, between marks that no response has.
    static PART: LazyLock<Regex> = LazyLock::new(|| {
        let (word, quoted) = (r"[A-Za-z_./+-]{1,30}", r#"["'`][A-Za-z_./+-]{1,60}["'`]"#);
        let listed =
            format!(r"[\[{{(]{word}(?:, ?{word})+[\]}})]|{quoted}(?:, ?{quoted})+|[A-Z]{{3,9}}(?:, ?[A-Z]{{3,9}})+");
        let place = r"(?i:line|column|col|char|position|offset)[ :]*\d+";
        Regex::new(&format!(r"\x00(\d+)\x00|(://[^/\s\x00]+)|({place})|({listed})|([\w-]+)|(?s:.)"))
            .expect("the pattern is sound")
    });
    let mut distinctive: Vec<_> = echoes.iter().filter_map(|echo| Some((echo.distinctive()?, echo))).collect();
    distinctive.sort_by_key(|(text, _)| std::cmp::Reverse(text.len()));
    let mark = |text: String, (index, (value, _)): (usize, &(&str, _))| text.replace(value, &format!("\0{index}\0"));
    let marked = distinctive.iter().enumerate().fold(text.to_owned(), mark);
    if text.contains('\0') || marked.len() > LONGEST {
        return None;
    }
    let (mut written, mut pattern, mut is_open) = (String::new(), String::new(), false);
    let mut plain = String::new();
    for part in PART.captures_iter(&marked) {
        let whole = &part[0];
        if let Some(index) = part.get(1) {
            written += distinctive.get(index.as_str().parse::<usize>().ok()?)?.1.capture.as_str()?;
            pattern += ".+";
            continue;
        }
        let digits = whole.bytes().filter(u8::is_ascii_digit).count();
        let is_opaque = whole.len() >= 40 || (whole.len() >= 16 && digits > 0) || digits >= 10;
        let open = match () {
            () if part.get(2).is_some() && !whole.ends_with("example.com") => Some("://[^/]+".into()),
            () if part.get(3).is_some() => Some(format!(r"{}\d+", whole.trim_end_matches(char::is_numeric))),
            () if part.get(4).is_some() => Some(in_any_order(whole)),
            () if is_opaque || (part.get(5).is_some() && ids.iter().any(|id| id == whole)) => Some(r"[\w-]+".into()),
            () => None,
        };
        is_open |= open.is_some();
        plain += if open.is_some() && part.get(4).is_none() { " " } else { whole };
        pattern += &open.unwrap_or_else(|| escaped(whole));
        written += whole;
    }
    if is_time(&plain) || plain.contains("${") || written.contains("$${") {
        return None;
    }
    match is_open {
        true => plain.contains(char::is_alphabetic).then(|| json!({"$regex": format!("^{pattern}$")})),
        false if written == text => Some(matcher::exactly(&text.into())),
        false => template::parse(&written).ok().map(|_| match matcher::phrase(text) {
            Some(_) => json!({"$equals": written}),
            None => written.into(),
        }),
    }
}

/// A pattern for `[GET, POST]`. Servers print such lists from hash tables, whose order changes with each start.
fn in_any_order(list: &str) -> String {
    let bracket = usize::from(list.starts_with(['[', '{', '(']));
    let (open, rest) = list.split_at(bracket);
    let (items, close) = rest.split_at(rest.len() - bracket);
    let mut items: Vec<_> = items.split(',').map(|item| escaped(item.trim())).collect();
    items.sort();
    format!("{}(?:(?:{}),? ?){{{}}}{}", escaped(open), items.join("|"), items.len(), escaped(close))
}

/// As ECMA-262 has it, which refuses to escape what needs no escape.
fn escaped(text: &str) -> String {
    let escape = |letter: char| r"\^$.*+?()[]{}|".contains(letter).then_some('\\');
    text.chars().flat_map(|letter| escape(letter).into_iter().chain([letter])).collect()
}
