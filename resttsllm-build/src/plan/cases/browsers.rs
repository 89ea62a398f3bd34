//! What browsers and caches send on their own, and so no spec lists: `HEAD` and cross-origin requests.

use resttsllm_core::tsl::{Kind, user};

use super::listed::Seeded;
use crate::plan::context::Context;
use crate::plan::draft::Draft;

const ORIGIN: (&str, &str) = ("Origin", "https://example.com");

pub fn drafts(context: &Context<'_>) -> Vec<Draft> {
    // Middleware answers these, so the list of each kind of thing speaks for its other operations.
    if Seeded::of(context).is_none() {
        return Vec::new();
    }
    let probe = |sends: &str, method: Option<&str>, headers: &[(&str, &str)]| {
        let draft = Draft::probe(Kind::Route, sends).with(|case| {
            case.method = method.map(str::to_owned);
            case.headers.extend(headers.iter().map(|(name, value)| ((*name).to_owned(), (*value).into())));
        });
        Some(draft).filter(|_| method.is_none_or(|method| !context.things.may_serve(method, context.operation)))
    };
    let asks = [ORIGIN, ("Access-Control-Request-Method", "GET"), ("Access-Control-Request-Headers", "authorization")];
    let preflight = probe("preflight", Some("OPTIONS"), &asks).map(|draft| draft.by(user::ANONYMOUS));
    [probe("head", Some("HEAD"), &[]), probe("from_another_origin", None, &[ORIGIN]), preflight]
        .into_iter()
        .flatten()
        .collect()
}
