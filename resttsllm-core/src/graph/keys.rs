//! Which field of a thing an input takes: `postId` takes `id`, and `{repo}` takes `name`.

use std::collections::BTreeMap;

use crate::schema::{Shape, Type};
use crate::words;

pub fn is_key_word(word: &str) -> bool {
    words::is_among(word, "id ids uuid uid guid pk sid slug key name names number index code identifier")
}

pub(super) fn is_id_word(word: &str) -> bool {
    words::is_among(word, "id ids uuid uid guid pk sid")
}

/// The kind of thing in an input's name, and the word for its key: `flowRunId` is `flow_run` and `id`.
pub(super) fn noun_and_key(name: &str) -> (String, Option<String>) {
    let mut words = words::split(name);
    if let [only] = words.as_slice()
        && let Some((noun, key)) = ["name", "id"].iter().find_map(|key| Some((only.strip_suffix(key)?, key)))
        && noun.len() > 3
    {
        words = vec![noun.into(), (*key).into()];
    }
    let first_key = words.iter().rposition(|word| !is_key_word(word) && word != "or").map_or(0, |last| last + 1);
    (words::noun(&words[..first_key].join("_")), words.get(first_key).map(|key| words::singular(key)))
}

/// Whether two nouns name one kind of thing, allowing for the usual short forms.
pub fn same_noun(left: &str, right: &str) -> bool {
    let full = |noun| match noun {
        "repo" => "repository",
        "org" | "organisation" => "organization",
        "app" => "application",
        "env" => "environment",
        other => other,
    };
    !left.is_empty() && full(left) == full(right)
}

/// The fields that a thing is known to have, from its response and its request.
#[derive(Default)]
pub(super) struct KnownFields<'a>(BTreeMap<String, (&'a str, Shape<'a>)>);

impl<'a> KnownFields<'a> {
    pub fn add(&mut self, thing: &Shape<'a>) {
        for (name, shape) in thing.properties() {
            self.0.entry(words::squash(name)).or_insert((name, shape));
        }
    }

    fn get(&self, name: &str) -> Option<&(&'a str, Shape<'a>)> {
        self.0.get(&words::squash(name))
    }

    /// The capture for a field of exactly this name. For a nested thing such as `owner`, that is its name.
    pub fn named(&self, name: &str, kind: Option<Type>) -> Option<String> {
        let (field, shape) = self.get(name).or_else(|| self.get(&format!("{name}_name")))?;
        if shape.kind().is_none_or(Type::is_scalar) {
            return Some((*field).into());
        }
        let inner =
            if kind == Some(Type::Integer) { &["id"][..] } else { &["login", "username", "slug", "name", "id"] };
        inner.iter().find(|key| shape.property(key).is_some()).map(|key| format!("{field}.{key}"))
    }

    /// The capture for an input that names this thing, which is called `noun`.
    pub fn key_for(&self, input: &str, kind: Option<Type>, noun: &str) -> String {
        let (input_noun, key) = noun_and_key(input);
        let is_numeric = matches!(kind, Some(Type::Integer | Type::Number));
        let usual = match key.as_deref() {
            Some("index" | "number") => "number index id",
            _ if is_numeric => "id number",
            Some(key) if is_id_word(key) => "id uuid uid key slug name",
            _ => "slug name username login key title code path id",
        };
        // In `parent_task_id` the exact name is the task's own parent, not the task.
        let is_qualified = input_noun.ends_with(&format!("_{noun}"));
        let exact = [input.to_owned(), format!("{input}_name")].into_iter().filter(|_| !is_qualified);
        let own = key.iter().flat_map(|key| [key.clone(), format!("{noun}_{key}")]);
        let fallbacks = usual.split(' ').flat_map(|key| [key.to_owned(), format!("{noun}_{key}")]);
        let fits = |shape: &Shape<'_>| {
            shape.kind().is_none_or(|found| {
                found.is_scalar() && found != Type::Boolean && (!is_numeric || found != Type::String)
            })
        };
        let ending = key.iter().filter(|key| !is_id_word(key)).map(|key| format!("_{key}"));
        let qualified = ending.flat_map(|ending| {
            self.0.values().filter(move |(name, shape)| name.ends_with(&ending) && !shape.is("deprecated"))
        });
        let best = exact
            .chain(own)
            .chain(fallbacks)
            .chain(qualified.map(|(name, _)| (*name).to_owned()))
            .find_map(|name| self.get(&name).filter(|(_, shape)| fits(shape)));
        // Schemas often omit the id, so it is looked for in the reply even when another field is known.
        match (best.map(|(name, _)| *name), key.as_deref().is_some_and(is_id_word) || is_numeric) {
            (Some(name), true)
                if !words::split(name).last().is_some_and(|word| is_id_word(word) || word == "number") =>
            {
                format!("id|{name}")
            }
            (Some(name), _) => name.into(),
            (None, true) if input == "id" => "id".into(),
            (None, true) => format!("id|{input}"),
            (None, false) => format!("{input}|name|id"),
        }
    }
}
