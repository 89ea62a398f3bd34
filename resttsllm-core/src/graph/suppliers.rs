//! The operations that make or list things, indexed by what they supply.

use std::collections::BTreeMap;

use super::effect::{self, Effect, MAKING};
use super::keys::{KnownFields, same_noun};
use super::{Source, envelope};
use crate::config::Config;
use crate::schema::Type;
use crate::spec::{Location, Operation, Spec};
use crate::words;

/// An operation that makes or lists things.
pub(super) struct Supplier<'a> {
    pub operation: &'a Operation,
    skeleton: String,
    pub makes: bool,
    pub nouns: Vec<String>,
    pub schema: Option<&'a str>,
    pub fields: KnownFields<'a>,
}

pub(super) struct Suppliers<'a> {
    pub spec: &'a Spec,
    all: Vec<Supplier<'a>>,
    /// Suppliers by skeleton, by the last word of a noun and by schema name, so that ranking is not quadratic.
    index: BTreeMap<String, Vec<usize>>,
    pub by_skeleton: BTreeMap<String, Vec<&'a Operation>>,
    /// What OpenAPI links and the config state, by target operation (empty for all) and input name.
    stated: BTreeMap<(String, String), Source>,
}

pub(super) type Ranked = Vec<(i32, Source)>;

pub(super) fn last_word(noun: &str) -> String {
    let word = noun.rsplit('_').next().unwrap_or_default();
    // Short forms such as `repo` and `org` share their first letters with the full word.
    word.chars().take(3).collect()
}

impl<'a> Supplier<'a> {
    fn new(spec: &'a Spec, operation: &'a Operation) -> Option<Self> {
        let result = operation.result_schema().map(|schema| spec.schemas.shape(schema));
        let is_upsert = operation.method == "PUT" && !operation.path.contains('{') && effect::says_it_makes(operation);
        let makes = operation.conduct.effect == Effect::Create || is_upsert;
        let listed = result.clone().and_then(envelope::listing).map(|(_, item)| item);
        let thing = match operation.conduct.effect {
            _ if makes => listed.or(result.map(|shape| envelope::payload(shape).1)),
            Effect::Read if operation.parameters.iter().all(|it| !it.required || it.location == Location::Path) => {
                Some(listed?)
            }
            _ => return None,
        };
        let mut fields = KnownFields::default();
        thing.iter().for_each(|thing| fields.add(thing));
        if let Some(media) = operation.media(None).filter(|_| makes) {
            fields.add(&envelope::payload(spec.schemas.shape(&media.schema)).1);
        }
        let schema = thing.and_then(|thing| thing.name());
        let is_filler =
            |word: &String| words::is_among(word, "response dto read out model view detail details resource schema");
        let by_schema = schema.map(|name| {
            words::split(name.rsplit('.').next().unwrap_or(name))
                .into_iter()
                .filter(|it| !is_filler(it))
                .collect::<Vec<_>>()
        });
        let after_verb =
            words::split(&operation.id).into_iter().skip_while(|word| !words::is_among(word, MAKING)).skip(1).collect();
        let mut nouns: Vec<_> =
            by_schema.into_iter().chain([after_verb]).map(|words: Vec<_>| words::noun(&words.join("_"))).collect();
        nouns.insert(0, operation.conduct.noun.clone());
        nouns.retain(|noun| !noun.is_empty());
        Some(Self { operation, skeleton: operation.skeleton(), makes, nouns, schema, fields })
    }

    /// How well one of its nouns fits: exactly, or with a qualifier in front, as in `parent_task`.
    fn noun_score(&self, noun: &str) -> Option<i32> {
        let score = |(rank, own): (usize, &String)| match () {
            () if same_noun(own, noun) => Some(if rank == 0 { 60 } else { 56 }),
            () if noun.ends_with(&format!("_{own}")) => Some(44 + own.len().min(10) as i32),
            () => own.ends_with(&format!("_{noun}")).then_some(40),
        };
        self.nouns.iter().enumerate().filter_map(score).max()
    }

    /// Prefers a supplier that needs no parents but those that the consumer has too.
    pub fn rank(&self, score: i32, consumer: &Operation, fields: String) -> (i32, Source) {
        let (shared, inherited) = self.operation.shared_with(consumer);
        let variables = self.operation.path_variables();
        let parents = variables
            .iter()
            .skip(inherited)
            .map(|name| if *name != "id" && consumer.path_variables().contains(name) { 4 } else { -10 });
        let score = score + 2 * shared as i32 + parents.sum::<i32>()
            - 8 * i32::from(self.operation.deprecated)
            - 2 * i32::from(self.operation.conduct.role.is_some())
            - if self.makes { 0 } else { 70 };
        (score, Source { operation: self.operation.id.clone(), fields, owns: self.makes })
    }
}

impl<'a> Suppliers<'a> {
    pub fn new(spec: &'a Spec, config: &Config) -> Result<Self, String> {
        let allowed = || spec.operations.values().filter(|operation| !config.excludes(operation));
        let all: Vec<_> = allowed().filter_map(|operation| Supplier::new(spec, operation)).collect();
        let (mut index, mut by_skeleton, mut stated) =
            (BTreeMap::<_, Vec<_>>::new(), BTreeMap::<_, Vec<_>>::new(), BTreeMap::new());
        for (position, supplier) in all.iter().enumerate() {
            let keys = supplier.nouns.iter().map(|noun| last_word(noun)).chain(supplier.schema.map(str::to_owned));
            keys.chain([supplier.skeleton.clone()]).for_each(|key| index.entry(key).or_default().push(position));
        }
        let source = |operation: &Operation, fields| Source {
            operation: operation.id.clone(),
            fields,
            owns: operation.conduct.effect == Effect::Create,
        };
        for operation in allowed() {
            by_skeleton.entry(operation.skeleton()).or_default().push(operation);
            for link in operation
                .responses
                .values()
                .flat_map(|response| &response.links)
                .filter(|_| operation.conduct.effect == Effect::Create)
            {
                let Ok(target) = spec.find(&link.target) else { continue };
                for (name, expression) in &link.parameters {
                    let fields = expression.strip_prefix("$response.body#/").map(|pointer| pointer.replace('/', "."));
                    let name = name.trim_start_matches("path.").trim_start_matches("query.").to_owned();
                    stated.extend(fields.map(|fields| ((target.id.to_string(), name), source(operation, fields))));
                }
            }
        }
        for (name, written) in &config.sources {
            let (operation, fields) =
                written.split_once('.').ok_or_else(|| format!("`sources.{name}` must be written `operation.field`"))?;
            let operation = spec.find(operation).map_err(|reason| format!("`sources.{name}`: {reason}"))?;
            stated.insert((String::new(), name.clone()), source(operation, fields.into()));
        }
        Ok(Self { spec, all, index, by_skeleton, stated })
    }

    pub fn under(&self, key: &str) -> impl Iterator<Item = &Supplier<'a>> {
        self.index.get(key).into_iter().flatten().map(|position| &self.all[*position])
    }

    pub fn stated(&self, operation: &Operation, name: &str) -> Ranked {
        let sources =
            ["", &operation.id].into_iter().filter_map(|target| self.stated.get(&(target.into(), name.into())));
        sources.take(1).map(|source| (1000, source.clone())).collect()
    }

    pub fn by_noun(&self, consumer: &Operation, noun: &str, input: &str, kind: Option<Type>, bonus: i32) -> Ranked {
        let rank = |it: &Supplier<'_>| {
            Some(it.rank(
                it.noun_score(noun)? + bonus,
                consumer,
                it.fields.key_for(input, kind, &it.operation.conduct.noun),
            ))
        };
        self.under(&last_word(noun)).filter_map(rank).collect()
    }
}
