//! Bodies that are not JSON, or not of a media type that the operation takes.

use resttsllm_core::tsl::{BODY, Kind};
use resttsllm_core::wire::media;

use crate::plan::context::Context;
use crate::plan::draft::{Claim, Draft, documented};

pub fn drafts(context: &Context<'_>) -> Vec<Draft> {
    let operation = context.operation;
    let Some((body, described)) = operation.body.as_ref().zip(operation.media(context.valid.content_type.as_deref()))
    else {
        return Vec::new();
    };
    let draft = |kind, sends, is_sure: bool, usual: &[u16], also: &[u16]| match is_sure {
        true => Draft::new(kind, sends, Claim::Breaks(BODY.into()), documented(operation, usual, also)),
        false => Draft::probe(kind, sends),
    };
    // A server that needs nothing from the body may never look at it.
    let is_needed = context
        .inputs
        .iter()
        .any(|input| input.location.is_none() && input.required && !input.is_whole_body() && input.current.is_some());
    let mut drafts = Vec::new();
    if media::is_json(media::concrete(&described.name)) {
        let malformed = draft(Kind::Malformed, "malformed_json", is_needed || body.required, &[400, 422], &[]);
        drafts.push(malformed.with(|case| case.raw_body = Some("{\"unfinished\": ".into())).rule("the body is JSON"));
    }
    if media::is_structured(&described.name) {
        let wrong = draft(Kind::MediaType, "wrong_media_type", is_needed, &[415], &[400, 422]);
        let text = |case: &mut resttsllm_core::tsl::Case| {
            (case.content_type, case.raw_body) = (Some("text/csv".into()), Some("a,b".into()))
        };
        drafts.push(wrong.with(text).rule(format!("the body is {}", described.name)));
    }
    if operation.documents(406) {
        drafts.push(
            Draft::probe(Kind::MediaType, "unacceptable_reply")
                .with(|case| drop(case.headers.insert("Accept".into(), "application/x-unknown".into()))),
        );
    }
    drafts
}
