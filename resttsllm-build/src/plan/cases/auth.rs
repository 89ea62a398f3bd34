//! Credentials that are missing, forged, wrong or ended.

use resttsllm_core::graph::{Effect, is_password};
use resttsllm_core::tsl::{Case, Expectation, Kind, Statuses, template, user};
use resttsllm_core::words;

use crate::plan::context::Context;
use crate::plan::draft::{Claim, Draft, documented};
use crate::plan::values::{self, Want};

pub fn drafts(context: &Context<'_>) -> Vec<Draft> {
    let (operation, service) = (context.operation, &context.suite.spec.service);
    let mut drafts = Vec::new();
    // A scheme that is named but not defined says nothing, and one such as mutual TLS cannot be left off a request.
    let defined = || operation.security.iter().flat_map(|it| it.keys()).filter_map(|name| service.schemes.get(name));
    let is_by_header = defined().next().is_some() && defined().all(|it| *it != resttsllm_core::spec::Scheme::Other);
    for (sends, name) in [("no_credential", user::ANONYMOUS), ("forged_credential", user::FORGED)] {
        if operation.needs_credentials() && is_by_header && operation.conduct.effect != Effect::LogIn {
            drafts.push(
                Draft::new(Kind::Auth, sends, Claim::Valid, documented(operation, &[401, 403], &[]))
                    .by(name)
                    .rule("it needs a credential"),
            );
        } else if service.schemes.is_empty() && operation.documents(401) {
            drafts.push(Draft::probe(Kind::Auth, sends).by(name));
        }
    }
    if operation.conduct.effect == Effect::LogIn {
        for input in context.inputs.iter().filter(|input| input.is_reference() && input.current.is_some()) {
            let sends =
                if is_password(&input.name) { "wrong_password".into() } else { format!("unknown_{}", input.label()) };
            let draft =
                Draft::new(Kind::Auth, &sends, Claim::Valid, documented(operation, &[401, 400, 403, 422], &[404]));
            drafts.extend(
                values::plausible(&input.shape, Want::named(&input.name))
                    .filter(template::is_unique)
                    .map(|value| draft.set(input.set_to(value))),
            );
        }
    }
    drafts.extend(ends_the_credential(context));
    drafts
}

/// After a log-out or the deletion of the account, its token is refused, and other users' tokens are not.
fn ends_the_credential(context: &Context<'_>) -> Option<Draft> {
    let (operation, spec) = (context.operation, &context.suite.spec);
    let is_leaving = spec.service.accounts.leave.as_ref() == Some(&operation.id);
    // A stateless token can outlive a log-out, so the spec must say that it does not.
    let says_so = words::mention(
        &format!("{} {}", operation.summary, operation.description),
        "revoke revokes revoked invalidate invalidates invalidated",
    );
    let ends_it = operation.conduct.touches_credentials
        && context.valid.user.as_deref() == Some(user::OWN)
        && (is_leaving || says_so);
    let is_profile = |it: &&resttsllm_core::spec::Operation| {
        it.method == "GET" && it.conduct.on_caller && it.needs_credentials() && it.conduct.role.is_none()
    };
    let profile = ends_it.then(|| spec.operations.values().filter(is_profile).min_by_key(|it| it.path.len()))??;
    let step = |name: &str, status| Case {
        operation: Some(profile.id.clone()),
        user: Some(name.into()),
        expected_response: Expectation::status(status),
        ..Case::default()
    };
    let mut bystander = resttsllm_core::tsl::Precondition::new("bystander", &profile.id);
    bystander.user = Some(user::OTHER.into());
    let steps = [step(user::OWN, documented(profile, &[401, 403], &[404])), step(user::OTHER, Statuses::success())];
    Some(
        Draft::named(Kind::Auth, "ends_only_its_own_credential", Claim::Valid, context.success())
            .after([bystander])
            .then(steps),
    )
}
