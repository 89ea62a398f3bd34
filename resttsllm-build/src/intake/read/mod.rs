//! From any text to the cases in it, without a look at the spec. One bad case never costs the others.

mod keys;
mod mend;
pub mod phrases;
mod split;

use resttsllm_core::tsl::{Case, Fields};
use resttsllm_core::{json, words};
use serde_json::Value;

/// A case with the parts that TSL proper has no key for.
#[derive(Debug, Default)]
pub struct Written {
    pub case: Case,
    /// Preconditions in words.
    pub prose: Vec<String>,
    /// Parameters whose location was not given.
    pub parameters: Fields,
}

pub struct Offer {
    pub id: String,
    pub text: String,
    pub written: Result<Written, String>,
}

pub fn offers(text: &str) -> Vec<Offer> {
    let mut offers = Vec::new();
    for (position, split::Piece { text, value }) in (1..).zip(split::pieces(text)) {
        let stated = match &value {
            Ok(value) => value.get("id").filter(|id| !id.is_null()).map(json::text),
            Err(_) => split::id_in(&text),
        };
        let id = words::excerpt(&stated.unwrap_or_else(|| format!("case_{position}")), 100);
        let rows = value.as_ref().map(rows).unwrap_or_default();
        if rows.is_empty() {
            offers.push(Offer { id, text, written: value.and_then(|value| keys::written(&value)) });
            continue;
        }
        offers.extend((1..).zip(rows).map(|(number, row)| Offer {
            id: format!("{id}_{number}"),
            text: text.clone(),
            written: keys::written(&row),
        }));
    }
    offers
}

/// A case for each row of a table of `examples`, with the row's values in the place of `{name}`.
fn rows(case: &Value) -> Vec<Value> {
    let filled = |row: &Value| {
        let value = |text: &str| row.get(placeholder(text)?).cloned();
        let Ok(filled) = json::map_strings::<std::convert::Infallible>(case, &mut |text| {
            Ok(value(text).unwrap_or_else(|| text.into()))
        });
        filled
    };
    json::items(&case["examples"]).iter().take(100).map(filled).collect()
}

/// The name in `{todo_id}` or `{{todo_id}}`.
pub fn placeholder(text: &str) -> Option<&str> {
    let name = text.strip_prefix('{')?.strip_suffix('}')?.trim_matches(['{', '}']);
    let is_name = name.chars().all(|letter| letter.is_alphanumeric() || "_-.".contains(letter));
    (is_name && name.starts_with(char::is_alphabetic)).then_some(name)
}
