//! Finds the thing, or the list of things, inside wrappers such as `{"data": …}`.

use serde_json::Value;

use crate::schema::{Shape, Type};
use crate::words;

const WRAPPERS: &str = "data result results item items value values content payload entity entities resource resources records \
    object objects attributes list rows entries elements";

/// The keys that lead to the thing that a message carries, and its shape.
pub fn payload(shape: Shape<'_>) -> (Vec<String>, Shape<'_>) {
    let shape = shape.settled();
    let properties = shape.properties();
    let wraps = |name: &str, inner: &Shape<'_>| {
        inner.kind() == Some(Type::Object)
            && (properties.len() == 1 || (words::is_among(name, WRAPPERS) && !has_own_fields(&shape)))
    };
    match properties.iter().find(|(name, inner)| wraps(name, inner)) {
        Some((name, inner)) => (vec![(*name).to_owned()], inner.clone().settled()),
        None => (Vec::new(), shape),
    }
}

fn has_own_fields(shape: &Shape<'_>) -> bool {
    ["id", "name", "title", "key"].iter().any(|name| shape.property(name).is_some())
}

/// The keys that lead to the list that a message carries, and the shape of an item.
pub fn listing(shape: Shape<'_>) -> Option<(Vec<String>, Shape<'_>)> {
    let (mut keys, shape) = payload(shape);
    if shape.kind() == Some(Type::Array) {
        return Some((keys, shape.item(0).settled()));
    }
    let mut lists: Vec<_> =
        shape.properties().into_iter().filter(|(_, inner)| inner.kind() == Some(Type::Array)).collect();
    if lists.len() > 1 {
        lists.retain(|(name, _)| words::is_among(name, WRAPPERS));
    }
    let (name, list) = lists.first().filter(|_| !has_own_fields(&shape))?;
    keys.push((*name).to_owned());
    Some((keys, list.item(0).settled()))
}

/// A field of the thing in a message, looking through wrappers and into the first item of a list, but never into a
/// thing that this one only refers to. Names are compared without case or separators.
pub fn find<'a>(message: &'a Value, keys: &[String], noun: &str) -> Option<&'a Value> {
    let step = |value: &'a Value, key: &String| match value {
        Value::Array(items) => items.get(key.parse::<usize>().ok()?),
        Value::Object(map) => map
            .get(key)
            .or_else(|| map.iter().find(|(name, _)| words::squash(name) == words::squash(key)).map(|(_, it)| it)),
        _ => None,
    };
    keys.iter().try_fold(message, step).or_else(|| match message {
        Value::Array(items) => find(items.first()?, keys, noun),
        Value::Object(map) => {
            let wraps = |name: &str| map.len() == 1 || words::is_among(name, WRAPPERS) || words::noun(name) == noun;
            map.iter().filter(|(name, _)| wraps(name)).find_map(|(_, inner)| find(inner, keys, noun))
        }
        _ => None,
    })
}
