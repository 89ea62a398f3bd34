//! Entity tags: `If-Match` and `If-None-Match`, where the spec has them and the statuses that answer them.

use resttsllm_core::spec::Location;
use resttsllm_core::tsl::template::capture;
use resttsllm_core::tsl::{Kind, Precondition, Statuses};
use serde_json::Value;

use crate::plan::context::Context;
use crate::plan::draft::{Claim, Draft, documented};

/// Tags are often counters or times, and this is neither's current value.
const STALE: &str = "\"2147480000\"";

pub fn drafts(context: &Context<'_>) -> Vec<Draft> {
    let operation = context.operation;
    // Only the tag of a thing that the case made stays the same while other tests run.
    if context.valid.preconditions.is_empty() || !operation.conduct.links.iter().any(|link| link.names_made_thing()) {
        return Vec::new();
    }
    let case = |header: &str, sends: &str, value: Value, status: Statuses| {
        let pointer = operation.parameter(Location::Header, header)?.pointer();
        let draft = Draft::new(Kind::Lifecycle, &format!("{header} {sends}"), Claim::Valid, status);
        Some(draft.set([(pointer, value)].into()))
    };
    let reader = context.things.at("GET", operation.skeleton()).filter(|reader| {
        reader.response(200).is_some_and(|it| it.headers.iter().any(|header| header.name.eq_ignore_ascii_case("etag")))
    });
    let with_current = |header: &str, status| {
        let read = Precondition::fresh("current", &reader?.id);
        Some(case(header, "current", capture("current", "header.etag"), status)?.after([read]))
    };
    let (is_get, fails) = (operation.method == "GET", || documented(operation, &[412], &[409]));
    let is_made_before = context.things.maker(operation).is_some() && operation.method == "PUT";
    let drafts = [
        with_current("If-None-Match", Statuses::of([304])).filter(|_| is_get && operation.documents(304)),
        case("If-None-Match", "stale", STALE.into(), context.success()).filter(|_| is_get),
        case("If-None-Match", "any", "*".into(), fails()).filter(|_| is_made_before && operation.documents(412)),
        with_current("If-Match", context.success()).filter(|_| !is_get && operation.method != "POST"),
        case("If-Match", "stale", STALE.into(), fails()).filter(|_| operation.documents(412)),
    ];
    drafts.into_iter().flatten().collect()
}
