//! Users who lack a role, and users who reach for someone else's private thing.

use resttsllm_core::tsl::{Fields, Kind, template, user};

use super::fields;
use crate::plan::context::Context;
use crate::plan::draft::{Claim, Draft, documented};

pub fn drafts(context: &Context<'_>) -> Vec<Draft> {
    let (operation, conduct) = (context.operation, &context.operation.conduct);
    let refusal = || documented(operation, &[403, 404], &[401]);
    if let Some(role) = &conduct.role {
        let users = &context.suite.config.users;
        let lower = users.iter().find(|(name, user)| {
            *name != role && *name != user::DEFAULT && user.role.as_ref().is_some_and(|it| it != role)
        });
        let lower = context.has_other_user().then_some(user::OTHER).or(lower.map(|(name, _)| name.as_str()));
        return lower
            .map(|name| {
                Draft::named(Kind::Access, "lower_role_is_refused", Claim::Valid, refusal())
                    .by(name)
                    .rule(format!("it needs the role {role}"))
            })
            .into_iter()
            .collect();
    }
    let is_made = |link: &resttsllm_core::graph::Link| {
        let is_captured = context.valid.get(&link.pointer).is_some_and(|value| !template::references(value).is_empty());
        is_captured && link.names_made_thing()
    };
    if !conduct.private || !context.has_other_user() || !conduct.links.iter().any(is_made) {
        return Vec::new();
    }
    let draft = Draft::named(Kind::Access, "other_user_is_refused", Claim::Valid, refusal())
        .by(user::OTHER)
        .rule("it is private to its owner");
    let intact =
        context.things.maker(operation).filter(|_| !context.is_read() && operation.path.ends_with('}')).and_then(
            |maker| {
                let (reader, making) = (context.things.reader(maker)?, context.of(maker)?);
                Some(reader.step(
                    Fields::new(),
                    fields::as_sent(&making, &reader, &Default::default(), &maker.conduct.thing, |_| true),
                ))
            },
        );
    vec![draft.then(intact)]
}
