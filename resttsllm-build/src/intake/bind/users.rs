//! Who sends a request. A written credential only tells that, and is never kept.

use resttsllm_core::graph::Effect;
use resttsllm_core::spec::{Location, Scheme};
use resttsllm_core::tsl::user;
use resttsllm_core::{json, words};

use super::Binding;
use crate::intake::gate::is_credential;

const SOMEONE_ELSE: [&str; 12] = [
    "another user",
    "other user",
    "other users",
    "others",
    "different user",
    "wrong user",
    "someone else",
    "not belong",
    "not owner",
    "not the owner",
    "not owned",
    "non owner",
];

pub fn bind(binding: &mut Binding<'_>) {
    let (spec, mut credentials) = (&binding.suite.spec, Vec::new());
    for location in [Location::Header, Location::Query, Location::Cookie] {
        let fields = binding.request.fields_mut(location);
        let taken = fields.extract_if(.., |name, _| is_credential(spec, location, name)).map(|(_, value)| value);
        credentials.extend(taken.filter(|value| !value.is_null() && *value != "").map(|value| json::text(&value)));
    }
    let takes_credentials = binding.operation.conduct.effect != Effect::LogIn
        && spec.service.schemes.values().all(|scheme| *scheme != Scheme::Other);
    let is_someone_else = binding.says(&SOMEONE_ELSE)
        || credentials.iter().any(|it| words::mention(it, "other another second user2 token2"));
    let is_forged = credentials.iter().any(|it| super::references::names_nothing(&it.as_str().into()));
    let name = match () {
        () if binding.case.user.is_some() || !binding.is_refusal() || !takes_credentials => return,
        () if is_someone_else => user::OTHER,
        () if is_forged || (binding.status.names(401) && !credentials.is_empty()) => user::FORGED,
        () if binding.status.names(401) => user::ANONYMOUS,
        () if binding.status.names(403) && binding.operation.conduct.role.is_some() => user::OTHER,
        () => return,
    };
    binding.case.user = Some(name.into());
}
