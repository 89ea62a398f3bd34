//! The fields that real responses have, as places to take an input from. Their values are never kept.

use resttsllm::engine::Exchange;
use resttsllm_core::graph::{Effect, is_key_word, same_noun};
use resttsllm_core::json::{self, Pointer};
use resttsllm_core::schema::Type;
use resttsllm_core::spec::Operation;
use resttsllm_core::words;

/// Words for inputs, and the things or fields that such an input usually takes, the likeliest first.
const RELATED: [(&str, &str); 5] = [
    ("owner user username collaborator assignee reviewer member author target follower", "user login username"),
    ("head source from", "branch"),
    ("ref base branch revision rev target onto", "default_branch branch sha"),
    ("commit hash", "sha"),
    ("filepath file filename", "path"),
];

#[derive(Default)]
pub struct Seen<'a>(Vec<Field<'a>>);

pub struct Field<'a> {
    pub operation: &'a Operation,
    /// As a capture names it.
    pub path: String,
    name: String,
    /// The kind of thing that it is a field of.
    of: String,
    kind: Type,
    depth: usize,
    /// The requests that it takes to get it.
    calls: usize,
}

impl<'a> Seen<'a> {
    pub fn note(&mut self, operation: &'a Operation, exchange: &Exchange, calls: usize) {
        if operation.method == "DELETE" || self.0.iter().any(|field| field.operation.id == operation.id) {
            return;
        }
        let mut add = |pointer: &Pointer, value: &serde_json::Value| {
            let (keys, kind) = (pointer.keys(), Type::of(value));
            let names: Vec<_> = keys.iter().filter(|key| key.parse::<usize>().is_err() && *key != "request").collect();
            let is_first_item = keys.iter().all(|key| key.parse::<usize>().is_err() || key == "0");
            let is_name =
                value.as_str().is_some_and(|text| (1..100).contains(&text.len()) && !text.contains([' ', ':']));
            let is_plain =
                keys.iter().all(|key| key.chars().all(|letter| letter.is_alphanumeric() || "_-".contains(letter)));
            if is_first_item
                && is_plain
                && names.len() <= 3
                && !keys.is_empty()
                && (is_name || value.as_u64().is_some_and(|number| number > 0))
            {
                let holder = names
                    .len()
                    .checked_sub(2)
                    .map(|at| words::noun(names[at]))
                    .filter(|noun| !words::is_among(noun, "data result item"));
                let name = names.last().map_or_else(|| "name".into(), |name| words::split(name).join("_"));
                self.0.push(Field {
                    operation,
                    path: keys.join("."),
                    name,
                    of: holder.unwrap_or_else(|| operation.conduct.noun.clone()),
                    kind,
                    depth: names.len(),
                    calls,
                });
            }
        };
        exchange.reply.json().into_iter().for_each(|body| json::each_leaf(body, &Pointer::default(), &mut add));
        if exchange.reply.json().is_none_or(|body| !body.is_object()) {
            exchange.request.request_body.iter().for_each(|body| json::each_leaf(body, &"/request".into(), &mut add));
        }
    }

    /// The fields that an input might take, the likeliest first. `noun` is the thing that a bare `id` is about.
    pub fn candidates(
        &self,
        consumer: &Operation,
        name: &str,
        noun: &str,
        kind: Option<Type>,
        chain: &[&Operation],
    ) -> Vec<&Field<'a>> {
        let all = words::split(name);
        let (keys, rest): (Vec<_>, Vec<_>) =
            all.iter().filter(|word| !words::is_among(word, "new old")).partition(|word| is_key_word(word));
        let noun = if rest.is_empty() {
            noun.to_owned()
        } else {
            words::noun(&rest.iter().map(|word| word.as_str()).collect::<Vec<_>>().join("_"))
        };
        let last = noun.rsplit('_').next().unwrap_or_default();
        let related = || {
            RELATED
                .iter()
                .filter(|(inputs, _)| words::is_among(last, inputs))
                .flat_map(|(_, fields)| fields.split(' ').zip(0..))
        };
        let is_numeric = matches!(kind, Some(Type::Integer | Type::Number));

        let score = |field: &Field<'_>| {
            let is_key = match keys.first() {
                Some(key) if words::singular(key) == field.name => true,
                _ if is_numeric => words::is_among(&field.name, "id number index"),
                Some(key) if words::singular(key) == "id" => words::is_among(&field.name, "uuid key"),
                _ => {
                    words::is_among(&field.name, "name login slug key sha")
                        || field.name == format!("{}_name", field.of)
                }
            };
            let is_of = |noun: &str| is_key && (same_noun(&field.of, noun) || field.of.ends_with(&format!("_{noun}")));
            let by_name = match () {
                () if !rest.is_empty() && (field.name == all.join("_") || field.name == noun) => 20,
                () if is_of(&noun) => 20,
                () if is_of(last) => 17,
                () if let Some((_, rank)) = related().find(|(thing, _)| field.name == *thing || is_of(thing)) => {
                    16 - 2 * rank
                }
                // What a spec calls an id is sometimes the name, and the other way round.
                () if same_noun(&field.of, &noun) && words::is_among(&field.name, "name slug id uuid") => 12,
                () if !rest.is_empty() && field.name.ends_with(&format!("_{}", all.last()?)) => 10,
                // Another kind of thing's number can be right by chance, and a DELETE may succeed on nothing.
                () if field.name == all.join("_") && field.kind == Type::String && consumer.method != "DELETE" => 4,
                () => return None,
            };
            let foreign_parents = field.operation.path_variables().len() - field.operation.shared_with(consumer).1;
            let bonus =
                if chain.iter().any(|it| it.id == field.operation.id) { 3 } else { 2 - field.calls.max(2) as i32 }
                    + if field.operation.conduct.effect == Effect::Create { 3 } else { 0 };
            let fits = (field.kind == Type::Integer) == is_numeric
                || kind.is_none()
                || (field.kind == Type::Integer && !keys.is_empty());
            (fits && field.operation.id != consumer.id)
                .then_some(by_name + bonus - 2 * foreign_parents as i32 - 2 * field.depth as i32)
        };
        let mut scored: Vec<_> = self.0.iter().filter_map(|field| Some((score(field)?, field))).collect();
        scored.sort_by_key(|(score, field)| (-score, field.operation.path.len()));
        // Many responses embed the same thing, and trying it from each would use up the tries.
        let mut kinds = std::collections::BTreeMap::<_, usize>::new();
        let is_new = |field: &&Field<'_>| {
            let times = kinds.entry((field.of.clone(), field.name.clone())).or_default();
            *times += 1;
            *times <= 2
        };
        scored.into_iter().map(|(_, field)| field).filter(is_new).collect()
    }
}
