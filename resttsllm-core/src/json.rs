//! Pointers into JSON values, and reading values the same way whatever features `serde_json` was built with.

use serde_json::{Map, Value};

crate::text_type! {
    /// A JSON pointer. In a request it starts with the part: `/request_body/title`, `/query_parameters/limit`.
    Pointer
}

impl Pointer {
    #[must_use]
    pub fn join(&self, key: impl ToString) -> Self {
        Self(format!("{}/{}", self.0, key.to_string().replace('~', "~0").replace('/', "~1")))
    }

    #[must_use]
    pub fn join_all(&self, keys: impl IntoIterator<Item = impl ToString>) -> Self {
        keys.into_iter().fold(self.clone(), |pointer, key| pointer.join(key))
    }

    pub fn keys(&self) -> Vec<String> {
        self.0.split('/').skip(1).map(|key| key.replace("~1", "/").replace("~0", "~")).collect()
    }

    /// The last key that is not an array index.
    pub fn name(&self) -> String {
        self.keys().into_iter().rfind(|key| key.parse::<usize>().is_err()).unwrap_or_default()
    }

    /// Whether this is a path parameter of a request.
    pub fn is_in_path(&self) -> bool {
        self.is_within("/path_parameters")
    }

    /// Whether this is `outer` or lies inside it.
    pub fn is_within(&self, outer: &str) -> bool {
        self.0.strip_prefix(outer).is_some_and(|rest| rest.is_empty() || rest.starts_with('/'))
    }
}

/// An object's entries in key order. Any other value has none.
pub fn entries(value: &Value) -> Vec<(&String, &Value)> {
    let mut entries: Vec<_> = value.as_object().into_iter().flatten().collect();
    entries.sort_by_key(|(key, _)| *key);
    entries
}

/// An array's items. Any other value has none.
pub fn items(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}

/// An array's items, or any other value alone.
pub fn one_or_more(value: &Value) -> &[Value] {
    value.as_array().map_or(std::slice::from_ref(value), Vec::as_slice)
}

/// A string's own text, and any other value as JSON.
pub fn text(value: &Value) -> String {
    value.as_str().map_or_else(|| canonical(value), str::to_owned)
}

/// A number in its plainest form, so that `1.0` and `1` are equal.
pub fn number(value: f64) -> Value {
    if value.fract() == 0.0 && value.abs() < 9e15 { Value::from(value as i64) } else { Value::from(value) }
}

pub fn parse_number(text: &str) -> Option<Value> {
    let float = || text.parse::<f64>().ok().filter(|float| float.is_finite()).map(number);
    text.parse::<i128>().ok().and_then(integer).or_else(float)
}

pub fn integer(value: i128) -> Option<Value> {
    i64::try_from(value).map(Value::from).or_else(|_| u64::try_from(value).map(Value::from)).ok()
}

pub fn as_integer(value: &Value) -> Option<i128> {
    value.as_i64().map(i128::from).or_else(|| value.as_u64().map(i128::from))
}

/// Compact JSON with sorted keys.
pub fn canonical(value: &Value) -> String {
    let mut sorted = value.clone();
    sorted.sort_all_objects();
    sorted.to_string()
}

/// Calls `visit` with every value that is not an object or an array.
pub fn each_leaf<'a>(value: &'a Value, at: &Pointer, visit: &mut dyn FnMut(&Pointer, &'a Value)) {
    match value {
        Value::Object(_) => entries(value).into_iter().for_each(|(key, item)| each_leaf(item, &at.join(key), visit)),
        Value::Array(items) => items.iter().enumerate().for_each(|(key, item)| each_leaf(item, &at.join(key), visit)),
        leaf => visit(at, leaf),
    }
}

pub fn get<'a>(value: &'a Value, keys: &[impl AsRef<str>]) -> Option<&'a Value> {
    keys.iter().try_fold(value, |value, key| match value {
        Value::Array(items) => items.get(key.as_ref().parse::<usize>().ok()?),
        _ => value.get(key.as_ref()),
    })
}

/// Sets a value, making the objects on the way to it. A missing container whose key is `0` becomes an array.
pub fn set(target: &mut Value, keys: &[String], value: Value) {
    let Some((key, rest)) = keys.split_first() else { return *target = value };
    match (target, key.parse::<usize>()) {
        (Value::Array(items), Ok(index)) => {
            let index = index.min(items.len());
            items.resize(items.len().max(index + 1), Value::Null);
            set(&mut items[index], rest, value);
        }
        (Value::Object(map), _) => set(map.entry(key).or_insert(Value::Null), rest, value),
        (other, index) => {
            *other = if index == Ok(0) { Value::Array(Vec::new()) } else { Value::Object(Map::new()) };
            set(other, keys, value);
        }
    }
}

pub fn remove(target: &mut Value, keys: &[String]) {
    let Some((key, rest)) = keys.split_first() else { return };
    match (target, key.parse::<usize>()) {
        (Value::Object(map), _) if rest.is_empty() => drop(map.remove(key)),
        (Value::Object(map), _) => map.get_mut(key).into_iter().for_each(|inner| remove(inner, rest)),
        (Value::Array(items), Ok(index)) if index < items.len() && rest.is_empty() => drop(items.remove(index)),
        (Value::Array(items), Ok(index)) => items.get_mut(index).into_iter().for_each(|inner| remove(inner, rest)),
        _ => {}
    }
}

/// Rebuilds a value with each of its strings replaced.
pub fn map_strings<E>(value: &Value, replace: &mut dyn FnMut(&str) -> Result<Value, E>) -> Result<Value, E> {
    Ok(match value {
        Value::String(text) => replace(text)?,
        Value::Array(items) => items.iter().map(|item| map_strings(item, replace)).collect::<Result<_, E>>()?,
        Value::Object(_) => Value::Object(
            entries(value)
                .into_iter()
                .map(|(key, item)| Ok((key.clone(), map_strings(item, replace)?)))
                .collect::<Result<_, E>>()?,
        ),
        other => other.clone(),
    })
}

/// Any of our own types as a value.
pub fn of(value: &impl serde::Serialize) -> Value {
    serde_json::to_value(value).expect("our types have only string keys")
}

/// Any of our own types as compact JSON.
pub fn to_text(value: &impl serde::Serialize) -> String {
    serde_json::to_string(value).expect("our types have only string keys")
}
