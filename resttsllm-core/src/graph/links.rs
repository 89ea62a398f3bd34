//! Ranks the operations that can supply each input that names a thing.

use std::collections::BTreeMap;

use super::effect::{self, Effect};
use super::keys::{is_id_word, is_key_word, noun_and_key, same_noun};
use super::suppliers::{Ranked, Supplier, Suppliers, last_word};
use super::{Conduct, Link, Source, envelope};
use crate::config::Config;
use crate::json::Pointer;
use crate::schema::{Shape, Type};
use crate::spec::{Location, Operation, Spec};
use crate::tsl::BODY;
use crate::words;

const MAX_SOURCES: usize = 6;

pub(super) fn connect(spec: &Spec, config: &Config) -> Result<Vec<Conduct>, String> {
    let suppliers = Suppliers::new(spec, config)?;
    let mut conducts: Vec<_> =
        spec.operations.values().map(|it| Conduct { links: suppliers.links(it), ..it.conduct.clone() }).collect();
    let mut captured = BTreeMap::<_, Vec<String>>::new();
    for link in conducts.iter().flat_map(|conduct| &conduct.links).filter(|link| link.pointer.is_in_path()) {
        for source in link.sources.first().filter(|source| source.owns).into_iter() {
            captured
                .entry(source.operation.clone())
                .or_default()
                .extend(source.fields.split('|').take(1).map(words::squash));
        }
    }
    for (operation, conduct) in
        spec.operations.values().zip(&mut conducts).filter(|(it, _)| it.conduct.effect == Effect::Create)
    {
        let is_key = |name: &str| {
            name == "id" || captured.get(&operation.id).is_some_and(|all| all.contains(&words::squash(name)))
        };
        conduct.keys = body_fields(spec, operation)
            .into_iter()
            .map(|(pointer, _)| pointer)
            .filter(|it| is_key(&it.name()))
            .collect();
        conduct.links.retain(|link| !conduct.keys.contains(&link.pointer));
    }
    Ok(conducts)
}

/// The fields of the thing in a request's body.
fn body_fields<'a>(spec: &'a Spec, operation: &'a Operation) -> Vec<(Pointer, Shape<'a>)> {
    let Some(media) = operation.media(None) else { return Vec::new() };
    let (mut place, mut body) = (Pointer::from(BODY), spec.schemas.shape(&media.schema).settled());
    if body.kind() == Some(Type::Array) {
        (place, body) = (place.join(0), body.item(0));
    }
    let (keys, thing) = envelope::payload(body);
    let place = place.join_all(keys);
    let writable = thing.properties().into_iter().filter(|(_, shape)| !shape.is("readOnly"));
    writable.map(|(name, shape)| (place.join(name), shape)).collect()
}

impl<'a> Suppliers<'a> {
    fn links(&self, operation: &'a Operation) -> Vec<Link> {
        let mut links: Vec<Link> = Vec::new();
        // From the last variable to the first, because in `{owner}/{repo}` the repository supplies its owner.
        for parameter in operation.parameters.iter().rev().filter(|it| it.location == Location::Path) {
            let shape = self.spec.schemas.shape(&parameter.schema);
            if shape.choices().is_empty() {
                let ranked = self.for_path(operation, &parameter.name, &shape, links.last());
                links.push(Link { pointer: parameter.pointer(), is_subject: false, sources: best(ranked, operation) });
            }
        }
        links.reverse();
        let queries = operation.parameters.iter().filter(|it| it.location == Location::Query);
        let queries = queries
            .filter(|it| it.required || operation.parameters.len() < 40 || operation.conduct.effect != Effect::Read);
        let inputs = queries
            .map(|it| (it.pointer(), self.spec.schemas.shape(&it.schema)))
            .chain(body_fields(self.spec, operation));
        links.extend(inputs.filter_map(|(pointer, shape)| self.for_field(operation, pointer, &shape)));
        links
    }

    fn for_path(&self, operation: &Operation, name: &str, shape: &Shape<'_>, next: Option<&Link>) -> Ranked {
        let kind = shape.kind();
        let (before, after) = operation.path.split_once(&format!("{{{name}}}")).unwrap_or_default();
        let collection = Operation { path: before.into(), ..Operation::default() };
        let (prefix, mut ranked) = (collection.skeleton(), self.stated(operation, name));
        let item = format!("{prefix}/{{}}");
        let at_item = || self.by_skeleton.get(&item).into_iter().flatten();
        let key = |it: &Supplier<'_>| it.fields.key_for(name, kind, &it.operation.conduct.noun);

        let mut noun = noun_and_key(name).0;
        let segment = effect::literals(&collection)
            .into_iter()
            .map(words::noun)
            .rfind(|it| !is_key_word(it.trim_start_matches("by_")))
            .unwrap_or_default();
        if name == "login" || words::split(shape.text("description")).iter().take(2).any(|word| word == "username") {
            noun = "user".into();
        }
        let names_other_thing = !noun.is_empty() && !same_noun(&noun, &segment);
        ranked.extend(self.by_noun(operation, &noun, name, kind, if names_other_thing { 18 } else { 0 }));
        if after.starts_with("/{") {
            let partners = next.into_iter().flat_map(|link| &link.sources).zip(0..);
            ranked.extend(partners.filter_map(|(source, place)| {
                let partner = self.spec.operations.get(&source.operation)?;
                let supplier = self.under(&partner.skeleton()).find(|it| it.operation.id == partner.id)?;
                let in_path = partner.path_variables().contains(&name).then(|| format!("path.{name}"));
                Some((
                    if place == 0 { 200 } else { 10 - place },
                    Source {
                        fields: supplier
                            .fields
                            .named(name, kind)
                            .or(in_path)
                            .or_else(|| supplier.fields.named(words::split(name).last()?, kind))?,
                        owns: false,
                        ..source.clone()
                    },
                ))
            }));
        } else {
            ranked.extend(self.by_noun(operation, &segment, name, kind, -5));
            let read = at_item().find(|it| it.method == "GET").and_then(|it| it.result_schema());
            if let Some(schema) = read.and_then(|schema| envelope::payload(self.spec.schemas.shape(schema)).1.name()) {
                ranked.extend(
                    self.under(schema).filter(|it| it.schema == Some(schema)).map(|it| it.rank(80, operation, key(it))),
                );
            }
        }
        for path in [prefix.clone(), format!("{prefix}s")] {
            ranked.extend(self.under(&path).map(|it| it.rank(if it.makes { 100 } else { 104 }, operation, key(it))));
        }
        // `/things/by-tag/{tag}` takes a field of what `/things` makes.
        let parent = prefix
            .rsplit_once('/')
            .filter(|(_, last)| !last.contains('{') && !is_id_word(name))
            .map(|(parent, _)| parent)
            .unwrap_or("-");
        ranked.extend(self.under(parent).filter_map(|it| Some(it.rank(84, operation, it.fields.named(name, kind)?))));

        let may_write = |it: &&&Operation| match it.method.as_str() {
            "POST" => effect::says_it_makes(it) || (it.body.is_some() && it.conduct.effect == Effect::Change),
            method => method == "PUT",
        };
        for writer in at_item().filter(may_write) {
            let score = match writer.method.as_str() {
                _ if names_other_thing && writer.body.is_none() => 30,
                "POST" if effect::says_it_makes(writer) => 105,
                // It may only update, so even a list is the better source.
                "POST" => 20,
                _ if writer.body.is_some() => 68,
                _ => 45,
            };
            let fields = format!("path.{}", writer.path_variables().last().unwrap_or(&name));
            ranked.push((
                score + 2 * prefix.split('/').count() as i32,
                Source { operation: writer.id.clone(), fields, owns: true },
            ));
        }
        // What lies inside the thing, such as its forks, cannot be had before it.
        let lies_inside = |source: &Source| {
            self.spec.operations.get(&source.operation).is_some_and(|it| it.skeleton().starts_with(&format!("{item}/")))
        };
        ranked.retain(|(_, source)| !lies_inside(source));
        ranked
    }

    fn for_field(&self, operation: &Operation, pointer: Pointer, shape: &Shape<'_>) -> Option<Link> {
        let name = pointer.name();
        let value = if shape.kind() == Some(Type::Array) { shape.item(0) } else { shape.clone() }.settled();
        let kind = value.kind();
        let mut ranked = self.stated(operation, &name);
        if ranked.is_empty()
            && (!matches!(kind, Some(Type::String | Type::Integer | Type::Number)) || !value.choices().is_empty())
        {
            return None;
        }
        let (noun, key) = noun_and_key(&name);
        let is_id = key.as_deref().is_some_and(is_id_word);
        let own_noun = effect::literals(operation)
            .into_iter()
            .map(words::noun)
            .rfind(|it| self.under(&last_word(it)).any(|supplier| supplier.makes && supplier.nouns.contains(it)));
        let is_own_kind = own_noun
            .as_ref()
            .is_some_and(|own| noun.is_empty() || same_noun(own, &noun) || own.ends_with(&format!("_{noun}")));
        let describes_itself = noun.is_empty() || same_noun(&noun, &operation.conduct.noun);
        let has_subject_in_path = operation.path.contains('{');
        let is_subject =
            is_own_kind && key.is_some() && !has_subject_in_path && operation.conduct.effect != Effect::Create;
        if is_subject && (is_id || operation.method != "PUT") {
            ranked.extend(self.by_noun(operation, own_noun.as_deref().unwrap_or_default(), &name, kind, 0));
        } else if !describes_itself
            && !matches!(operation.conduct.effect, Effect::LogIn)
            && (is_id || !words::mention(&name, "new"))
        {
            // Without `id` in the name, only the exact noun of something that can be made counts.
            let is_sure = |(score, source): &(i32, Source)| is_id || (source.owns && *score >= 56);
            let is_value = !is_id
                && (!value.text("format").is_empty() && kind == Some(Type::String) && value.text("format") != "uuid"
                    || words::is_among(&noun, "email password token key comment content message")
                    || (words::squash(&name) == "username" && operation.conduct.effect == Effect::Create));
            let is_quantity = !is_id && kind != Some(Type::String) && shape.kind() != Some(Type::Array);
            ranked.extend(
                self.by_noun(operation, &noun, &name, kind, 0)
                    .into_iter()
                    .filter(|it| is_sure(it) && !is_value && !is_quantity),
            );
        }
        if noun == "parent" && is_id {
            ranked.extend(self.by_noun(operation, &operation.conduct.noun, "id", kind, 0));
        }
        ranked.sort_by_key(|(score, _)| -score);
        let sources = distinct(ranked);
        (is_id || !sources.is_empty()).then_some(Link { pointer, is_subject, sources })
    }
}

/// An operation that is its own best source chooses the key itself, and needs none.
fn best(mut ranked: Ranked, consumer: &Operation) -> Vec<Source> {
    ranked.sort_by_key(|(score, _)| -score);
    if ranked.first().is_some_and(|(_, source)| source.operation == consumer.id) {
        return Vec::new();
    }
    ranked.retain(|(_, source)| source.operation != consumer.id);
    distinct(ranked)
}

fn distinct(ranked: Ranked) -> Vec<Source> {
    let mut sources: Vec<Source> = Vec::new();
    for (_, source) in ranked {
        if sources.len() < MAX_SOURCES && sources.iter().all(|known| known.operation != source.operation) {
            sources.push(source);
        }
    }
    sources
}
