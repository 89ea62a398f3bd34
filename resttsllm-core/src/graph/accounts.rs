//! Sign-up, log-in, roles and privacy, as far as the spec or the config states them.

use serde::{Deserialize, Serialize};

use super::effect::{self, Effect};
use super::envelope;
use crate::config::Config;
use crate::spec::{Operation, OperationId, Spec};
use crate::words::{self, have_phrase};

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Accounts {
    pub sign_up: Option<OperationId>,
    pub log_in: Option<OperationId>,
    /// Deletes the caller's account.
    pub leave: Option<OperationId>,
}

pub fn is_password(name: &str) -> bool {
    words::end_with(name, "password passwd pass pwd passphrase password1 password2")
        || words::split(name).first().is_some_and(|it| it == "password")
}

fn takes_password(spec: &Spec, operation: &Operation) -> bool {
    let body = operation.media(None).map(|media| envelope::payload(spec.schemas.shape(&media.schema)).1);
    operation.method == "POST"
        && !operation.path.contains('{')
        && body.is_some_and(|body| body.properties().keys().any(|name| is_password(name)))
}

fn names(operation: &Operation) -> String {
    format!("{} . {}", effect::literals(operation).last().unwrap_or(&""), operation.id)
}

pub(super) fn is_log_in(spec: &Spec, operation: &Operation) -> bool {
    let phrases = [
        "login",
        "log in",
        "signin",
        "sign in",
        "authenticate",
        "token",
        "tokens",
        "session",
        "sessions",
        "auth",
        "jwt",
    ];
    let other_purposes = ["register", "signup", "sign up", "reset", "change", "users ."];
    have_phrase(&names(operation), &phrases)
        && !have_phrase(&names(operation), &other_purposes)
        && takes_password(spec, operation)
}

pub(super) fn is_sign_up(spec: &Spec, operation: &Operation) -> bool {
    let last = effect::literals(operation).last().map(|segment| words::noun(segment)).unwrap_or_default();
    let named = have_phrase(&names(operation), &["register", "registration", "signup", "sign up"])
        || words::is_among(&last, "user account customer member");
    named && !operation.needs_credentials() && takes_password(spec, operation)
}

pub(super) fn find(spec: &Spec, config: &Config) -> Accounts {
    let shortest = |is_it: &dyn Fn(&Operation) -> bool| {
        let candidates = spec.operations.values().filter(|operation| is_it(operation) && !config.excludes(operation));
        candidates
            .min_by_key(|operation| (operation.deprecated, operation.path.len()))
            .map(|operation| operation.id.clone())
    };
    let log_in = shortest(&|operation| operation.conduct.effect == Effect::LogIn);
    let takes_passwords =
        log_in.is_some() || spec.service.schemes.values().any(|scheme| *scheme == crate::spec::Scheme::Basic);
    Accounts {
        sign_up: shortest(&|it| takes_passwords && it.conduct.effect == Effect::Create && is_sign_up(spec, it)),
        log_in,
        leave: shortest(&|it| {
            it.method == "DELETE"
                && it.conduct.on_caller
                && words::is_among(&it.conduct.noun, "me user account self myself")
        }),
    }
}

/// What the operation and its refusals say about who may call it.
fn prose(operation: &Operation, statuses: &[&str]) -> String {
    let refusals =
        statuses.iter().filter_map(|status| operation.responses.get(*status)).map(|it| it.description.as_str());
    [&*operation.summary, &operation.description].into_iter().chain(refusals).collect::<Vec<_>>().join(" . ")
}

pub(super) fn role(operation: &Operation, config: &Config) -> Option<String> {
    if let Some((role, _)) = config.roles.iter().find(|(_, rules)| rules.iter().any(|rule| rule.picks(operation))) {
        return Some(role.clone());
    }
    let text = prose(operation, &["403"]).to_lowercase().replace("administrator", "admin").replace("admins", "admin");
    let only_admins = [
        "admin only",
        "only admin",
        "only an admin",
        "only for admin",
        "requires admin",
        "requires the admin",
        "requires an admin",
        "not an admin",
        "admin role required",
        "must be an admin",
    ];
    let has_scope =
        operation.security.iter().all(|schemes| schemes.values().flatten().any(|scope| words::mention(scope, "admin")));
    let is_stated = (have_phrase(&text, &only_admins) && !have_phrase(&text, &["or an admin", "or admin", "admin or"]))
        || effect::literals(operation).first() == Some(&"admin");
    (operation.needs_credentials() && (is_stated || has_scope)).then(|| "admin".into())
}

pub(super) fn is_private(operation: &Operation, config: &Config) -> bool {
    let phrases = [
        "only the owner",
        "owner may",
        "owner can",
        "their own",
        "only its owner",
        "only their owner",
        "owner only",
        "only the author",
        "only its author",
        "not the owner",
        "not the author",
        "another user",
        "someone else",
        "somebody else",
        "other users",
        "private to",
        "the caller s",
        "the callers",
        "owned by the caller",
        "belongs to the caller",
        "belong to the caller",
        "the caller owns",
        "your own",
        "not yours",
        "one of your",
    ];
    config.private.iter().any(|rule| rule.picks(operation))
        || (operation.needs_credentials() && {
            let text = prose(operation, &["403", "404"]);
            have_phrase(&text, &phrases)
                && !have_phrase(&text, &["public", "anyone", "any user", "shared", "follow", "unfollow"])
        })
}
