//! Parameter styles.

use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};
use serde_json::Value;

use crate::json;
use crate::schema::{Shape, Type};
use crate::spec::{Location, Parameter, Style};

const RESERVED: &AsciiSet = &NON_ALPHANUMERIC.remove(b'-').remove(b'.').remove(b'_').remove(b'~');

pub fn escape(text: &str) -> String {
    utf8_percent_encode(text, RESERVED).to_string()
}

pub fn unescape(text: &str) -> String {
    percent_decode_str(text).decode_utf8_lossy().into_owned()
}

/// A URL or an endpoint without its query.
pub fn without_query(url: &str) -> &str {
    url.split('?').next().unwrap_or_default()
}

/// The decoded names and values in the query of a URL or an endpoint.
pub fn query_pairs(url: &str) -> impl Iterator<Item = (String, String)> {
    let pairs = url.split_once('?').map_or("", |(_, query)| query).split('&').filter(|pair| !pair.is_empty());
    pairs.map(|pair| pair.split_once('=').unwrap_or((pair, ""))).map(|(name, value)| (unescape(name), unescape(value)))
}

/// How a style lays out its items.
struct Layout {
    /// What comes before the first item.
    lead: String,
    between: String,
    /// Whether an object is written as `key=value` items rather than as keys and values in turn.
    keyed: bool,
}

fn layout(parameter: &Parameter, is_object: bool) -> Layout {
    let is_named = matches!(parameter.location, Location::Query | Location::Cookie) || parameter.style == Style::Matrix;
    let keyed = is_object && (parameter.explode || parameter.style == Style::DeepObject);
    let name =
        if is_named && !keyed { format!("{}=", escape(&parameter.name).replace("%24", "$")) } else { String::new() };
    let (prefix, separator) = match (parameter.style, parameter.location) {
        (Style::Label, _) => (".", "."),
        (Style::Matrix, _) => (";", ";"),
        (_, Location::Query) => ("", "&"),
        (_, Location::Cookie) => ("", "; "),
        _ => ("", ","),
    };
    let between = match parameter.style {
        _ if parameter.explode || parameter.style == Style::DeepObject => format!("{separator}{name}"),
        Style::SpaceDelimited => "%20".into(),
        Style::PipeDelimited => "%7C".into(),
        Style::TabDelimited => "%09".into(),
        _ => ",".into(),
    };
    Layout { lead: format!("{prefix}{name}"), between, keyed }
}

/// The parameter as it stands in the path, the query, its header or the cookie header. `None` leaves it out.
pub fn encode(parameter: &Parameter, value: &Value) -> Option<String> {
    let text = |value: &Value| match parameter.location {
        Location::Header => json::text(value),
        _ => escape(&json::text(value)),
    };
    if parameter.style == Style::Json {
        return Some(layout(parameter, false).lead + &text(&json::canonical(value).into()));
    }
    let Layout { lead, between, keyed } = layout(parameter, value.is_object());
    let key = |key: &str| match parameter.style {
        Style::DeepObject => escape(&format!("{}[{key}]", parameter.name)),
        _ => text(&key.into()),
    };
    let items: Vec<_> = match value {
        Value::Null => Vec::new(),
        // A list where the schema wants a string is a value that spans segments.
        Value::Array(items) if parameter.location == Location::Path && parameter.schema["type"][0] == "string" => {
            vec![items.iter().map(text).collect::<Vec<_>>().join("/")]
        }
        Value::Array(items) => items.iter().map(text).collect(),
        Value::Object(_) => {
            let joint = if keyed { "=" } else { &between };
            json::entries(value).into_iter().map(|(name, item)| format!("{}{joint}{}", key(name), text(item))).collect()
        }
        scalar => vec![text(scalar)],
    };
    (!items.is_empty()).then(|| lead + &items.join(&between))
}

/// The value that a server which follows the spec reads from [`encode`]'s text.
pub fn decode(parameter: &Parameter, shape: &Shape<'_>, encoded: &str) -> Value {
    let plain =
        |text: &str| if parameter.location == Location::Header { text.trim().to_owned() } else { unescape(text) };
    let kind = shape.kind().filter(|_| parameter.style != Style::Json);
    let Layout { lead, between, keyed } = layout(parameter, kind == Some(Type::Object));
    let rest = encoded.strip_prefix(&lead).unwrap_or(encoded);
    let items = rest.split(&between);
    match kind {
        _ if parameter.style == Style::Json => {
            serde_json::from_str(&plain(rest)).unwrap_or_else(|_| plain(rest).into())
        }
        Some(Type::Array) => items.enumerate().map(|(index, item)| typed(&plain(item), &shape.item(index))).collect(),
        Some(Type::Object) => {
            let items: Vec<_> =
                if keyed { items.flat_map(|pair| pair.splitn(2, '=')).collect() } else { items.collect() };
            let field = |pair: &[&str]| {
                let key = plain(pair[0]);
                let inner = key.strip_prefix(&format!("{}[", parameter.name)).and_then(|key| key.strip_suffix(']'));
                let key = inner.unwrap_or(&key).to_owned();
                let field = shape.property(&key).unwrap_or_else(|| shape.inner("additionalProperties"));
                (key, typed(&plain(pair.get(1).unwrap_or(&"")), &field))
            };
            items.chunks(2).map(field).collect()
        }
        _ => typed(&plain(rest), shape),
    }
}

/// A text as the type that its schema expects, if it can be read so.
pub fn typed(text: &str, shape: &Shape<'_>) -> Value {
    let read = match shape.kind() {
        Some(Type::Integer | Type::Number) => json::parse_number(text),
        Some(Type::Boolean) => text.parse::<bool>().ok().map(Value::from),
        Some(Type::Object | Type::Array) => serde_json::from_str(text).ok(),
        _ => None,
    };
    read.unwrap_or_else(|| text.into())
}
