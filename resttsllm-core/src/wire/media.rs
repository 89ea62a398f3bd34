//! Media types.

use crate::spec::Media;

pub const JSON: &str = "application/json";
pub const FORM: &str = "application/x-www-form-urlencoded";
pub const MULTIPART: &str = "multipart/form-data";

/// The type and subtype, without parameters.
pub fn essence(name: &str) -> String {
    name.split(';').next().unwrap_or_default().trim().to_lowercase()
}

pub fn is_json(name: &str) -> bool {
    let name = essence(name);
    name.ends_with("/json") || name.ends_with("+json")
}

pub fn is_xml(name: &str) -> bool {
    essence(name).ends_with("xml")
}

/// Whether a body of this type has fields that can be varied one at a time.
pub fn is_structured(name: &str) -> bool {
    preference(name) <= 4
}

/// Lower is better to send.
pub fn preference(name: &str) -> u8 {
    match essence(name).as_str() {
        JSON => 0,
        name if is_json(name) && !name.contains("json-patch") => 1,
        name if is_json(name) || name == "*/*" => 2,
        FORM => 3,
        MULTIPART => 4,
        name if name.starts_with("text/") => 5,
        _ => 6,
    }
}

/// A type that can be sent, where the spec gives a range.
pub fn concrete(name: &str) -> &str {
    match name {
        "*/*" | "application/*" | "application/*+json" => JSON,
        "image/*" => "image/png",
        "text/*" => "text/plain",
        name if name.contains('*') => "application/octet-stream",
        name => name,
    }
}

/// The entry that describes an actual media type: the exact one, then a range, then any JSON for JSON.
pub fn best_match<'a>(content: &'a [Media], actual: &str) -> Option<&'a Media> {
    let actual = essence(actual);
    let closeness = |media: &Media| match essence(&media.name) {
        name if name == actual => Some(0),
        name if name.strip_suffix('*').is_some_and(|kind| actual.starts_with(kind)) => Some(1),
        name if name == "*/*" => Some(2),
        name => (is_json(&name) && is_json(&actual)).then_some(3),
    };
    content
        .iter()
        .filter_map(|media| Some((closeness(media)?, media)))
        .min_by_key(|(rank, _)| *rank)
        .map(|(_, media)| media)
}
