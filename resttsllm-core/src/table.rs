//! A sorted table whose entries are parsed on first use, so that a test pays only for what it reaches.

use std::borrow::Cow;
use std::sync::OnceLock;

use serde::de::DeserializeOwned;

#[derive(Debug)]
pub struct Table<T>(Vec<Entry<T>>);

#[derive(Debug)]
struct Entry<T> {
    key: Cow<'static, str>,
    json: &'static str,
    value: OnceLock<Box<T>>,
}

impl<T: DeserializeOwned> Entry<T> {
    fn value(&self) -> &T {
        self.value.get_or_init(|| serde_json::from_str(self.json).expect("the macro embeds JSON of this type"))
    }
}

impl<T: DeserializeOwned> Table<T> {
    /// A table over the keys and JSON texts that the macro embedded, in key order.
    pub fn embedded(rows: &[(&'static str, &'static str)]) -> Self {
        Self(rows.iter().map(|&(key, json)| Entry { key: key.into(), json, value: OnceLock::new() }).collect())
    }

    fn position(&self, key: &str) -> Result<usize, usize> {
        self.0.binary_search_by(|entry| (*entry.key).cmp(key))
    }

    pub fn get(&self, key: &str) -> Option<&T> {
        self.position(key).ok().map(|index| self.0[index].value())
    }

    pub fn get_mut(&mut self, key: &str) -> Option<&mut T> {
        let index = self.position(key).ok()?;
        self.0[index].value();
        self.0[index].value.get_mut().map(Box::as_mut)
    }

    pub fn insert(&mut self, key: &str, value: T) {
        let entry = Entry { key: key.to_owned().into(), json: "", value: Box::new(value).into() };
        match self.position(key) {
            Ok(index) => self.0[index] = entry,
            Err(index) => self.0.insert(index, entry),
        }
    }

    pub fn keys(&self) -> impl ExactSizeIterator<Item = &str> {
        self.0.iter().map(|entry| &*entry.key)
    }

    pub fn values(&self) -> impl ExactSizeIterator<Item = &T> {
        self.0.iter().map(Entry::value)
    }
}

impl<T> Default for Table<T> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<T: DeserializeOwned> From<std::collections::BTreeMap<String, T>> for Table<T> {
    fn from(sorted: std::collections::BTreeMap<String, T>) -> Self {
        let mut table = Self::default();
        sorted.into_iter().for_each(|(key, value)| table.insert(&key, value));
        table
    }
}
