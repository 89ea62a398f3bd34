//! Methods that a path does not declare, and a path that the spec does not have.

use resttsllm_core::tsl::{Kind, Statuses};

use crate::plan::context::Context;
use crate::plan::draft::{Claim, Draft};

pub fn drafts(context: &Context<'_>) -> Vec<Draft> {
    let (operation, spec) = (context.operation, &context.suite.spec);
    let at = |method| context.things.at(method, operation.skeleton());
    // One operation speaks for its path.
    if ["GET", "POST", "PUT", "PATCH", "DELETE"].into_iter().find_map(at).is_none_or(|first| first.id != operation.id) {
        return Vec::new();
    }
    // Never DELETE or POST: on a server that does have them, they do the most.
    let undeclared = ["GET", "PATCH", "PUT"].into_iter().find(|method| !context.things.may_serve(method, operation));
    let method = undeclared.map(|method| {
        let draft = Draft::probe(Kind::Route, &format!("undeclared_{method}"));
        draft.with(|case| {
            (case.method, case.unset) = (
                Some(method.into()),
                context.valid.request_body.iter().map(|_| resttsllm_core::tsl::BODY.into()).collect(),
            )
        })
    });
    let is_first = spec
        .operations
        .values()
        .find(|it| it.method == "GET" && context.suite.config.includes(it))
        .is_some_and(|it| it.id == operation.id);
    const UNKNOWN: &str = "/no/such/route/in/this/api";
    let route = (is_first && spec.route("GET", UNKNOWN).is_none()).then(|| {
        Draft::new(Kind::Route, "unknown_route", Claim::Unlabelled, Statuses::handled())
            .with(|case| (case.method, case.endpoint) = (Some("GET".into()), Some(UNKNOWN.into())))
    });
    method.into_iter().chain(route).collect()
}
