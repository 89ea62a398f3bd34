//! `${…}` in TSL strings: computed values and captures. `$${` is a literal `${`.

use std::convert::Infallible;

use serde_json::Value;

use super::computed::Computed;
use crate::json::{self, Pointer};

#[derive(Clone, Debug, PartialEq)]
pub enum Expression {
    Computed(Computed),
    /// `todo.id|slug`: the first of the fields that an exchange has. A field is a list of keys.
    Capture {
        exchange: String,
        fields: Vec<Vec<String>>,
    },
}

#[derive(Clone, Debug, PartialEq)]
pub enum Piece {
    Text(String),
    Expression(Expression),
}

pub type Resolve<'a> = dyn FnMut(&Expression) -> Result<Value, String> + 'a;

pub fn parse(mut text: &str) -> Result<Vec<Piece>, String> {
    let (mut pieces, mut literal) = (Vec::new(), String::new());
    while let Some((before, rest)) = text.split_once("${") {
        if let Some(before) = before.strip_suffix('$') {
            literal += &format!("{before}${{");
            text = rest;
            continue;
        }
        literal += before;
        pieces.extend((!literal.is_empty()).then(|| Piece::Text(std::mem::take(&mut literal))));
        let end =
            closing_brace(rest).ok_or_else(|| format!("`${{{rest}` is not closed; write `$${{` for literal text"))?;
        pieces.push(Piece::Expression(expression(rest[..end].trim())?));
        text = &rest[end + 1..];
    }
    literal += text;
    pieces.extend((!literal.is_empty()).then_some(Piece::Text(literal)));
    Ok(pieces)
}

/// The first `}` outside a quoted argument.
fn closing_brace(text: &str) -> Option<usize> {
    let (mut quoted, mut escaped) = (false, false);
    text.bytes().position(|byte| {
        quoted ^= byte == b'"' && !escaped;
        escaped = byte == b'\\' && !escaped;
        byte == b'}' && !quoted
    })
}

fn expression(text: &str) -> Result<Expression, String> {
    if let Some((function, arguments)) = text.strip_suffix(')').and_then(|call| call.split_once('(')) {
        return Computed::parse(function, arguments).map(Expression::Computed);
    }
    match text.split_once('.') {
        Some(("env", _)) => Err("`${env.…}` works only in resttsllm.toml".into()),
        Some((exchange, fields)) => {
            let fields = fields.split('|').map(|field| field.trim().split('.').map(str::to_owned).collect()).collect();
            Ok(Expression::Capture { exchange: exchange.into(), fields })
        }
        None => Computed::parse(text, "").map(Expression::Computed),
    }
}

/// Replaces every `${…}` in a value. A string that is one expression takes that expression's type.
pub fn render(value: &Value, resolve: &mut Resolve<'_>) -> Result<Value, String> {
    json::map_strings(value, &mut |text| match parse(text)?.as_slice() {
        [Piece::Expression(only)] => resolve(only),
        pieces => {
            let text = |piece: &Piece| match piece {
                Piece::Text(text) => Ok(text.clone()),
                Piece::Expression(expression) => resolve(expression).map(|value| json::text(&value)),
            };
            pieces.iter().map(text).collect::<Result<String, String>>().map(Value::from)
        }
    })
}

/// A value from outside, such as an example in the spec, written so that it stays as it is.
pub fn literal(value: &Value) -> Value {
    let Ok(escaped) = json::map_strings::<Infallible>(value, &mut |text| Ok(text.replace("${", "$${").into()));
    escaped
}

/// Every expression in a value, or the first that is malformed.
pub fn expressions(value: &Value) -> Result<Vec<Expression>, String> {
    let mut found = Vec::new();
    let mut inner = |value| expressions(value).map(|more| found.extend(more));
    match value {
        Value::Array(items) => items.iter().try_for_each(&mut inner)?,
        Value::Object(map) => map.values().try_for_each(&mut inner)?,
        Value::String(text) if text.contains("${") => {
            found.extend(parse(text)?.into_iter().filter_map(|piece| match piece {
                Piece::Expression(expression) => Some(expression),
                Piece::Text(_) => None,
            }))
        }
        _ => {}
    }
    Ok(found)
}

/// The names of the exchanges that a value captures from.
pub fn references(value: &Value) -> Vec<String> {
    let name = |expression| if let Expression::Capture { exchange, .. } = expression { Some(exchange) } else { None };
    expressions(value).unwrap_or_default().into_iter().filter_map(name).collect()
}

/// Whether a value differs from every other that anyone has sent.
pub fn is_unique(value: &Value) -> bool {
    let is_unique =
        |expression: &Expression| matches!(expression, Expression::Computed(computed) if computed.is_unique());
    value.is_string() && expressions(value).unwrap_or_default().iter().any(is_unique)
}

/// `${exchange.fields}`.
pub fn capture(exchange: &str, fields: &str) -> Value {
    format!("${{{exchange}.{fields}}}").into()
}

/// The text with what it captures from one exchange captured from another.
pub fn renamed(text: &str, from: &str, to: &str) -> String {
    text.replace(&format!("${{{from}."), &format!("${{{to}."))
}

/// The field of a capture for what an exchange sent at a pointer: `request.title`, `path.id`.
pub fn sent_field(pointer: &Pointer) -> String {
    let mut keys = pointer.keys();
    if let Some(part) = keys.first_mut() {
        *part = part.split('_').next().unwrap_or_default().into();
    }
    keys.join(".")
}
