//! Request bodies: JSON, forms, multipart, XML, text and files.

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use serde::Deserialize;
use serde_json::Value;

use super::{media, parameter};
use crate::json;
use crate::schema::{Schemas, Shape, Type};
use crate::spec::{Location, Media, Parameter, Style};

const BOUNDARY: &str = "resttsllm-4c6f9a1e7b3d";

pub struct Encoded {
    pub content_type: String,
    pub bytes: Vec<u8>,
}

/// Writes a value in a media type. `described` is the spec's entry for that type, if it has one.
pub fn encode(value: &Value, content_type: &str, described: Option<&Media>, schemas: &Schemas) -> Encoded {
    let unknown = Media::default();
    let described = described.unwrap_or(&unknown);
    let shape = schemas.shape(&described.schema).settled();
    let bytes = match media::essence(content_type).as_str() {
        name if media::is_json(name) => json::canonical(value).into_bytes(),
        media::FORM if value.is_object() => {
            let fields = json::entries(value).into_iter();
            let pairs =
                fields.filter_map(|(name, value)| parameter::encode(&form_field(described, name, value), value));
            pairs.collect::<Vec<_>>().join("&").into_bytes()
        }
        name if name.starts_with("multipart/") => {
            return Encoded {
                content_type: format!("{name}; boundary={BOUNDARY}"),
                bytes: multipart(value, described, &shape),
            };
        }
        name if media::is_xml(name) && !value.is_string() => {
            let root = shape.all("xml").find_map(|xml| xml["name"].as_str()).or(shape.name());
            xml(root.unwrap_or("root"), value).into_bytes()
        }
        _ => file(value).1,
    };
    Encoded { content_type: content_type.into(), bytes }
}

/// What a server reads from the body that [`encode`] writes. A form carries only text, and no null.
pub fn as_received(value: &Value, content_type: &str, shape: &Shape<'_>) -> Value {
    let is_form = matches!(media::essence(content_type).as_str(), media::FORM | media::MULTIPART);
    // Whatever a form is given, a server reads fields from it.
    if !is_form || (!value.is_object() && shape.kind() != Some(Type::Object)) {
        return value.clone();
    }
    let field = |(name, value): (&String, &Value)| {
        let Some(field) = shape.at(&[name]).map(Shape::settled) else { return (name.clone(), value.clone()) };
        let read = |item: &Value, shape: &Shape<'_>| parameter::typed(&json::text(item), &shape.clone().settled());
        let received = match (field.kind(), value) {
            (Some(Type::Array), Value::Array(items)) => items.iter().map(|item| read(item, &field.item(0))).collect(),
            (Some(Type::Array), single) => vec![read(single, &field.item(0))].into(),
            (None, _) => value.clone(),
            _ => read(value, &field),
        };
        (name.clone(), received)
    };
    let is_sent = |value: &Value| !value.is_null() && value.as_array().is_none_or(|items| !items.is_empty());
    json::entries(value).into_iter().filter(|(_, value)| is_sent(value)).map(field).collect()
}

fn form_field(described: &Media, name: &str, value: &Value) -> Parameter {
    let how = described.encoding.get(name).unwrap_or(&Value::Null);
    let usual = if value.is_object() && how.get("explode").is_none() { Style::Json } else { Style::Form };
    let style = Style::deserialize(&how["style"]).unwrap_or(usual);
    let explode = how["explode"].as_bool().unwrap_or(style == Style::Form);
    Parameter { style, explode, ..Parameter::plain(name, Location::Query) }
}

/// The media type and bytes of a `data:` URL, or else the value's text.
fn file(value: &Value) -> (Option<&str>, Vec<u8>) {
    let data_url = value.as_str().and_then(|text| text.strip_prefix("data:")?.split_once(";base64,"));
    let decoded = data_url.and_then(|(name, data)| Some((Some(name), BASE64_STANDARD.decode(data).ok()?)));
    decoded.unwrap_or_else(|| (None, json::text(value).into_bytes()))
}

fn multipart(value: &Value, described: &Media, shape: &Shape<'_>) -> Vec<u8> {
    let mut out = Vec::new();
    for (name, value) in json::entries(value) {
        let is_file = shape.property(name).is_some_and(|field| field.is_binary() || field.item(0).is_binary());
        let stated = described.encoding.get(name).and_then(|how| how["contentType"].as_str()?.split(',').next());
        let quoted = name.replace('"', "%22").replace('\r', "%0D").replace('\n', "%0A");
        for part in json::one_or_more(value).iter().filter(|part| !part.is_null()) {
            let (own_type, bytes) = file(part);
            let usual = if is_file { Some("text/plain") } else { part.is_object().then_some(media::JSON) };
            let part_type =
                own_type.or(stated.map(media::concrete)).or(usual).map(|name| name.replace(char::is_control, ""));
            let mut head = format!("--{BOUNDARY}\r\nContent-Disposition: form-data; name=\"{quoted}\"");
            if is_file || own_type.is_some() {
                let subtype = part_type.as_deref().and_then(|name| name.split('/').nth(1));
                let extension = subtype.filter(|it| *it != "plain" && it.chars().all(char::is_alphanumeric));
                head += &format!("; filename=\"sample.{}\"", extension.unwrap_or("txt"));
            }
            head.extend(part_type.map(|name| format!("\r\nContent-Type: {name}")));
            out.extend([head.as_bytes(), b"\r\n\r\n", &bytes, b"\r\n"].concat());
        }
    }
    out.extend(format!("--{BOUNDARY}--\r\n").bytes());
    out
}

fn xml(name: &str, value: &Value) -> String {
    let name = name.replace(|letter: char| !letter.is_alphanumeric() && !"_-.".contains(letter), "_");
    let inner = match value {
        Value::Array(items) => return items.iter().map(|item| xml(&name, item)).collect(),
        Value::Object(_) => json::entries(value).into_iter().map(|(key, item)| xml(key, item)).collect(),
        Value::Null => String::new(),
        scalar => json::text(scalar).replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;"),
    };
    format!("<{name}>{inner}</{name}>")
}
