//! What an operation does, read from its method, its names and its responses. When in doubt it is a change.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::{Conduct, accounts, envelope, is_key_word, is_prefix_segment};
use crate::config::Config;
use crate::spec::{Operation, Spec};
use crate::words::{self, is_among, mention};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Effect {
    Read,
    /// Makes a new thing.
    Create,
    LogIn,
    #[default]
    Change,
}

const READING: &str = "search filter count counts query list lookup find paginate validate preview render history read get \
    calculate estimate autocomplete suggest aggregate";
/// Unmistakable commands, even in a GET.
const COMMANDS: &str =
    "shutdown restart reboot reset purge flush wipe destroy truncate delete remove logout signout revoke";
const ACTIONS: &str = "reload clear bulk batch import migrate sync refresh start stop execute trigger install upgrade restore \
    rebuild reindex send set update cancel pause resume enable disable transfer rename merge increment decrement seed init \
    setup rotate prune cleanup drop kill settings config configuration preferences password accept reject verify scheduled";
pub(super) const MAKING: &str = "create creates new add adds register signup upload insert make";
const CALLER: &str = "me user myself self account profile current";
const CREDENTIALS: &str = "user account token session password credential apikey client";

/// The literal segments of a path.
pub(super) fn literals(operation: &Operation) -> Vec<&str> {
    operation.path.split('/').filter(|it| !it.is_empty() && !it.contains('{') && !is_prefix_segment(it)).collect()
}

pub(super) fn ends_in_variable(operation: &Operation) -> bool {
    operation.path.trim_end_matches('/').ends_with('}')
}

/// Whether its name or the start of its summary says that it makes something.
pub(super) fn says_it_makes(operation: &Operation) -> bool {
    mention(&operation.id, MAKING)
        || words::split(&operation.summary).first().is_some_and(|verb| is_among(verb, MAKING))
}

pub(super) fn conduct(spec: &Spec, operation: &Operation, skeletons: &BTreeSet<String>, config: &Config) -> Conduct {
    let literals = literals(operation);
    let last = literals.last().copied().unwrap_or_default();
    let has_variables = operation.path.contains('{');
    let effect = match operation.method.as_str() {
        _ if config.reads.iter().any(|rule| rule.picks(operation)) => Effect::Read,
        "GET" | "HEAD" if is_command(operation, last) => Effect::Change,
        "GET" | "HEAD" | "OPTIONS" | "QUERY" | "TRACE" => Effect::Read,
        "POST" if accounts::is_log_in(spec, operation) => Effect::LogIn,
        "POST" if is_reading_post(operation, last) => Effect::Read,
        "POST" if is_creation(spec, operation, last, skeletons) => Effect::Create,
        _ => Effect::Change,
    };
    let noun_of = |segment: &&str| {
        let words: Vec<_> = words::split(segment).into_iter().filter(|word| !is_among(word, MAKING)).collect();
        Some(words::noun(&words.join("_"))).filter(|noun| !noun.is_empty())
    };
    let noun = literals.iter().rev().find_map(noun_of).unwrap_or_default();
    let is_leaving = mention(&words::squash(last), "logout signout logoff")
        || (operation.method == "DELETE" && literals.iter().any(|it| mention(it, "session sessions token login")));
    let on_caller = !has_variables && (is_leaving || literals.iter().any(|segment| is_among(segment, CALLER)));
    let about_credentials =
        words::end_with(&noun, CREDENTIALS) || words::squash(&noun).ends_with("apikey") || is_among(last, CALLER);
    let changes_account = literals.iter().any(|segment| mention(&words::noun(segment), CREDENTIALS))
        && mention(last, "rename disable deactivate suspend lock revoke reset rotate delete");
    Conduct {
        effect,
        on_caller,
        touches_credentials: effect == Effect::Change && (is_leaving || about_credentials || changes_account),
        noun,
        role: accounts::role(operation, config),
        private: accounts::is_private(operation, config),
        ..Conduct::default()
    }
}

fn is_command(operation: &Operation, last: &str) -> bool {
    let says_it_reads =
        words::split(&operation.summary).first().is_some_and(|verb| is_among(verb, "get gets list lists returns"));
    words::split(last).first().is_some_and(|verb| is_among(verb, COMMANDS)) && !says_it_reads
}

fn is_reading_post(operation: &Operation, last: &str) -> bool {
    let named =
        mention(last, READING) || words::split(&operation.id).first().is_some_and(|verb| is_among(verb, READING));
    let writes = |text: &str| [COMMANDS, ACTIONS, MAKING].iter().any(|list| mention(text, list));
    let returns_data = operation.responses.get("200").is_some_and(|response| !response.content.is_empty());
    let also_writes = writes(last) || words::split(&operation.id).first().is_some_and(|verb| writes(verb));
    named && returns_data && !operation.documents(201) && !also_writes && !mention(&operation.id, "mark create")
}

fn is_creation(spec: &Spec, operation: &Operation, last: &str, skeletons: &BTreeSet<String>) -> bool {
    // A bare verb after a thing, as in `/carts/{id}/add`, acts on that thing and makes no new one.
    let acts_on_thing = is_among(last, MAKING) && operation.skeleton().ends_with(&format!("}}/{last}"));
    if ends_in_variable(operation) || acts_on_thing || mention(last, COMMANDS) || mention(last, ACTIONS) {
        return false;
    }
    let skeleton = operation.skeleton();
    let has_item =
        |path: &String| ["{}", "id/{}", "by-id/{}"].iter().any(|item| skeletons.contains(&format!("{path}/{item}")));
    let has_items = [skeleton.clone(), words::singular(&skeleton)].iter().any(has_item);
    let is_plural = words::singular(last) != last;
    let returns_key = operation.result_schema().is_some_and(|schema| {
        let (_, thing) = envelope::payload(spec.schemas.shape(schema));
        thing.properties().keys().any(|name| words::split(name).last().is_some_and(|word| is_key_word(word)))
    });
    let makes = says_it_makes(operation);
    operation.documents(201)
        || accounts::is_sign_up(spec, operation)
        || [has_items, is_plural, returns_key, makes].into_iter().filter(|sign| *sign).count() >= 2
}
