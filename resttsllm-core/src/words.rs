//! The little English that names in a spec need.

use std::borrow::Cow;

use heck::ToSnakeCase;

/// Most names are in snake case already. This file runs unoptimised in build scripts for every input, where a plain
/// loop is several times faster than iterators.
fn is_snake(text: &str) -> bool {
    let mut rest = text.as_bytes();
    while let [b'a'..=b'z' | b'0'..=b'9' | b'_', after @ ..] = rest {
        rest = after;
    }
    rest.is_empty()
}

/// The lower-case words of a name or a sentence.
pub fn split(text: &str) -> Vec<String> {
    let snake = if is_snake(text) { Cow::Borrowed(text) } else { Cow::Owned(text.to_snake_case()) };
    snake.split('_').filter(|word| !word.is_empty()).map(str::to_owned).collect()
}

/// Whether a word is in a space-separated list.
pub fn is_among(word: &str, list: &str) -> bool {
    let (list, word) = (list.as_bytes(), word.as_bytes());
    let (mut start, mut end) = (0, 0);
    while end <= list.len() {
        if end == list.len() || list[end] == b' ' {
            if end > start && end - start == word.len() && list[start..end] == *word {
                return true;
            }
            start = end + 1;
        }
        end += 1;
    }
    false
}

/// Whether any word of `text` is in a space-separated list.
pub fn mention(text: &str, list: &str) -> bool {
    split(text).iter().any(|word| is_among(word, list))
}

/// Whether the last word of a name is in a space-separated list.
pub fn end_with(name: &str, list: &str) -> bool {
    split(name).last().is_some_and(|word| is_among(word, list))
}

/// Whether `text` has the words of any of the phrases in a row.
pub fn have_phrase(text: &str, phrases: &[&str]) -> bool {
    let text = format!(" {} ", split(text).join(" "));
    phrases.iter().any(|phrase| text.contains(&format!(" {phrase} ")))
}

pub fn singular(word: &str) -> String {
    let cut = |count: usize, ending: &str| format!("{}{ending}", &word[..word.len() - count]);
    let ends = |endings: &[&str]| endings.iter().any(|ending| word.ends_with(ending));
    match word {
        "people" => "person".into(),
        "children" => "child".into(),
        "indices" => "index".into(),
        "movies" | "cookies" | "caches" => cut(1, ""),
        "shelves" | "halves" | "leaves" => cut(3, "f"),
        _ if word.len() < 3 || ends(&["ss", "us", "is", "alias", "series", "news"]) => word.into(),
        _ if ends(&["ies"]) => cut(3, "y"),
        _ if ends(&["sses", "shes", "ches", "xes", "tuses", "aliases"]) => cut(2, ""),
        _ if ends(&["s"]) => cut(1, ""),
        _ => word.into(),
    }
}

/// A name in snake case with its last word in the singular: `flowRuns` is `flow_run`.
pub fn noun(name: &str) -> String {
    let mut words = split(name);
    if let Some(last) = words.last_mut() {
        *last = singular(last);
    }
    words.join("_")
}

/// A name without case or separators, for comparing `postId` with `post_id`.
pub fn squash(name: &str) -> String {
    name.chars().filter(|letter| letter.is_alphanumeric()).flat_map(char::to_lowercase).collect()
}

/// A name that is safe as a Rust identifier and as a file name on every system.
pub fn identifier(text: &str) -> String {
    const RESERVED: &str = "abstract as async await become box break const continue crate do dyn else enum extern \
        false final fn for gen if impl in let loop macro match mod move mut override priv pub ref return self static \
        struct super trait true try type typeof unsafe unsized use virtual where while yield con prn aux nul com1 lpt1";
    let is_clean = is_snake(text) && !text.starts_with('_') && !text.contains("__");
    let ascii = || text.chars().map(|letter| if letter.is_ascii() { letter } else { '_' }).collect::<String>();
    let mut name = if is_clean { text.to_owned() } else { split(&ascii()).join("_") };
    name.truncate(100);
    match name.trim_end_matches('_') {
        "" => "unnamed".into(),
        name if name.starts_with(|first: char| first.is_ascii_digit()) => format!("n{name}"),
        name if name.len() <= "continue".len() && is_among(name, RESERVED) => format!("{name}_"),
        name => name.into(),
    }
}

/// `name`, or the first of `name_2`, `name_3` and so on that is not taken.
pub fn unused(name: &str, is_taken: impl Fn(&str) -> bool) -> String {
    let numbered = (2..).map(|number| format!("{}_{number}", name.trim_end_matches('_')));
    std::iter::once(name.to_owned()).chain(numbered).find(|candidate| !is_taken(candidate)).unwrap_or_default()
}

/// The choice that is close to a mistyped name.
pub fn closest<'a>(typed: &str, choices: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let scored = choices.into_iter().map(|choice| (strsim::jaro_winkler(typed, choice), choice));
    scored.filter(|(score, _)| *score > 0.8).max_by(|left, right| left.0.total_cmp(&right.0)).map(|(_, choice)| choice)
}

/// "; did you mean `x`?" if one of the choices is close to a mistyped name.
pub fn suggestion<'a>(typed: &str, choices: impl IntoIterator<Item = &'a str>) -> String {
    closest(typed, choices).map(|choice| format!("; did you mean `{choice}`?")).unwrap_or_default()
}

/// Shortens serde's "unknown field `x`, expected one of …" to a suggestion, where there is one.
pub fn with_suggestion(message: &str) -> String {
    let Some((head, expected)) = message.split_once("`, expected").filter(|_| message.contains("unknown ")) else {
        return message.into();
    };
    match suggestion(head.rsplit('`').next().unwrap_or_default(), expected.split('`').skip(1).step_by(2)) {
        none if none.is_empty() => message.into(),
        suggestion => format!("{head}`{suggestion}"),
    }
}

/// At most `limit` characters of a text, on one line.
pub fn excerpt(text: &str, limit: usize) -> String {
    let mut letters = text.trim().chars().map(|letter| if letter.is_control() { ' ' } else { letter });
    let shown: String = letters.by_ref().take(limit).collect();
    if letters.next().is_some() { shown + "…" } else { shown }
}
