//! Preconditions in words. One that only says that a thing exists is met by making the thing.
//!
//! Every word must be accounted for, since a single one ("expired", "shipped") can be what the case is about.

use std::sync::LazyLock;

use regex_lite::Regex;
use resttsllm_core::graph::{Effect, same_noun};
use resttsllm_core::spec::Operation;
use resttsllm_core::tsl::{BODY, Precondition, template};
use resttsllm_core::{json, words};
use serde_json::Value;

use super::Binding;
use crate::intake::read::placeholder;
use crate::plan::values;
use crate::regex;

/// The words that say no more than "there is one", in English and in Portuguese, as the method's own examples are.
const FILLER: &str = "a an the one 1 is are has have been there with and in by for to of at least as its id exist exists \
    existing already created registered stored belongs valid system database associated \
    o um uma e é com em no na do da de pelo pela para já existe existem criado criada cadastrado cadastrada \
    cadastrados cadastradas armazenado válido válida sistema possui";
/// The executor signs users up and logs them in.
const ACCOUNT: &str = "user users usuário token authentication authenticated autenticação logged";

pub fn bind(binding: &mut Binding<'_>) {
    for sentence in binding.prose.clone() {
        match meaning(binding, &sentence) {
            Some(preconditions) => preconditions.into_iter().for_each(|it| add(binding, it)),
            None if words::is_among(&words::squash(&sentence), "none na") || sentence.trim().is_empty() => {}
            None => {
                binding.set_aside(format!("only prose explains a precondition: {}", words::excerpt(&sentence, 200)))
            }
        }
    }
}

fn add(binding: &mut Binding<'_>, precondition: Precondition) {
    let known = [&binding.valid.preconditions, &binding.request.preconditions, &binding.case.preconditions];
    let is_made = known.into_iter().flatten().any(|known| known.operation == precondition.operation);
    let is_named = binding.case.preconditions.iter().any(|known| known.name == precondition.name);
    if !is_named && (!is_made || !precondition.is_plain()) {
        binding.case.preconditions.push(precondition);
    }
}

/// The operation that makes the kind of thing that the case is about.
pub fn own_maker<'a>(binding: &Binding<'a>) -> Option<&'a Operation> {
    let (spec, operation) = (&binding.suite.spec, binding.operation);
    let in_path = operation.conduct.links.iter().rfind(|link| link.pointer.is_in_path());
    let source = in_path.filter(|_| operation.path.ends_with('}')).and_then(|link| link.sources.first());
    let maker = source.map_or_else(|| spec.route("POST", &operation.path), |it| spec.operations.get(&it.operation));
    maker.filter(|maker| maker.conduct.effect == Effect::Create)
}

fn maker_of<'a>(binding: &Binding<'a>, word: &str) -> Option<&'a Operation> {
    let noun = words::singular(&word.to_lowercase());
    let is_cognate = |known: &str| known.len() > 5 && noun.get(..5).is_some_and(|stem| known.starts_with(stem));
    let makers = binding.suite.spec.operations.values().filter(|it| it.conduct.effect == Effect::Create);
    let named = makers.filter(|it| same_noun(&it.conduct.noun, &noun) || is_cognate(&it.conduct.noun));
    named.min_by_key(|maker| (maker.conduct.noun != noun, maker.conduct.thing != maker.conduct.noun))
}

/// The preconditions that bring a sentence about.
fn meaning(binding: &Binding<'_>, sentence: &str) -> Option<Vec<Precondition>> {
    static TOKEN: LazyLock<Regex> = LazyLock::new(|| regex(r#"'[^']*'|"[^"]*"|[^\s,.;:=()]+"#));
    let (spec, own) = (&binding.suite.spec, own_maker(binding));
    if let Ok(operation) = spec.find(sentence.trim()) {
        return Some(vec![Precondition::new(&operation.conduct.thing, &operation.id)]);
    }
    let has_accounts = !spec.service.schemes.is_empty() || spec.service.accounts.log_in.is_some();
    let tokens: Vec<_> = TOKEN.find_iter(sentence).map(|token| token.as_str()).collect();
    let (mut made, mut is_about_something) = (Vec::<(&Operation, Precondition)>::new(), false);
    let mut rest = tokens.as_slice();
    while let [token, after @ ..] = rest {
        let word = token.to_lowercase();
        let next = after.first().copied().unwrap_or_default();
        let is_value = |token: &str| token.starts_with(['\'', '"']) || placeholder(token).is_some();
        let is_account = has_accounts && words::is_among(word.trim_end_matches(char::is_numeric), ACCOUNT);
        // What names the thing in the path, such as a token or a slug, stands for that thing.
        let is_key = binding.operation.path_variables().iter().any(|name| word != "id" && words::squash(name) == word);
        let mut used = 1;
        if is_account {
            is_about_something = true;
            // "user B", "user 2".
            used += usize::from(next.len() == 1);
        } else if word == "id" {
            used += usize::from(next.parse::<u64>().is_ok());
        } else if is_value(token) || words::is_among(&word, FILLER) {
        } else if let Some(maker) = maker_of(binding, token).or(own.filter(|_| is_key)) {
            made.push((maker, Precondition::new(&maker.conduct.thing, &maker.id)));
            used += usize::from(next.parse::<u64>().is_ok());
        } else if let Some((maker, precondition)) = made.first_mut()
            && let Some(holds) = state(binding, maker, precondition, token, next)
        {
            used += holds.then_some(1)?;
        } else if is_value(next) && (is_about_something || !made.is_empty()) {
            // The label of a value that plays no part, such as a title.
        } else if made.is_empty() && !is_about_something && after.iter().any(|it| it.eq_ignore_ascii_case("id")) {
            // A thing with an id, named in another language than the spec's.
            let maker = own.filter(|_| matches!(next, "with" | "com" | "cadastrado" | "cadastrada"))?;
            made.push((maker, Precondition::new(&maker.conduct.thing, &maker.id)));
        } else {
            return None;
        }
        rest = &rest[used.min(rest.len())..];
    }
    (is_about_something || !made.is_empty()).then(|| made.into_iter().map(|(_, it)| it).collect())
}

/// For "`field` `value`", whether the thing can be made so. `None` if the thing has no such field.
fn state(binding: &Binding<'_>, maker: &Operation, made: &mut Precondition, field: &str, value: &str) -> Option<bool> {
    let schemas = &binding.suite.spec.schemas;
    let property = |schema| {
        let mut all = schemas.shape(schema).properties().into_iter();
        all.find(|(name, _)| words::squash(name) == words::squash(field))
    };
    let input = maker.media(None).and_then(|body| property(&body.schema));
    let (name, shape) = input.clone().or_else(|| property(maker.result_schema()?))?;
    let text = value.trim_matches(['\'', '"']);
    let value = serde_json::from_str(value).unwrap_or_else(|_| template::literal(&Value::from(text)));
    let pointer = json::Pointer::from(BODY).join(name);
    let is_incidental = (value.is_string() && shape.choices().is_empty()) || maker.conduct.link(&pointer).is_some();
    if is_incidental && !words::mention(name, "status state") {
        return Some(true);
    }
    let can_be_sent = input.is_some() && values::fits(&shape, &value);
    if can_be_sent {
        made.set.insert(pointer, value.clone());
    }
    Some(can_be_sent || shape.default_value() == Some(&value))
}
