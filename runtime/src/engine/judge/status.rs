//! Holds a status against what the case expects.

use resttsllm_core::script::{Call, Part};
use resttsllm_core::suite::Test;
use resttsllm_core::tsl::{Kind, Origin};
use resttsllm_core::words;

use crate::engine::Reply;

/// Whether the status meets the expectation. A status that the spec omits is the business of
/// `responses_are_documented` alone, so in a generated case one of the right class will do.
pub fn is_met(test: &Test, call: &Call<'_>, status: u16) -> bool {
    let expected = &call.expected.status_code;
    let is_undocumented = call.operation.is_some_and(|operation| !operation.documents(status));
    // These two say that the request was not looked at.
    let is_about_request = status != 429 && (status != 401 || matches!(test.case.kind, Kind::Auth | Kind::Access));
    expected.accepts(status)
        || (test.origin != Origin::User && is_undocumented && is_about_request && expected.touches(status / 100))
}

/// Whether a refusal of a valid request speaks of the server's state or of our rights, which a spec does not
/// promise, rather than of the request.
pub fn is_about_state(reply: &Reply) -> bool {
    let phrases = [
        "not exist",
        "not found",
        "no such",
        "already",
        "doesn t exist",
        "unknown",
        "not enabled",
        "disabled",
        "is empty",
        "not allowed",
        "not supported",
        "cannot",
        "can t",
        "can not",
        "unable",
        "could not",
        "can only",
        "failed to",
        "not have",
    ];
    !matches!(reply.status, 400 | 406 | 413 | 415 | 422)
        || words::have_phrase(&words::excerpt(&reply.text(), 500), &phrases)
}

/// What a case varies: its first changed input, or else its id.
pub fn subject(test: &Test) -> String {
    let case = &test.case;
    let changed: Vec<_> = case.set.keys().chain(&case.unset).collect();
    match changed.as_slice() {
        _ if case.kind == Kind::Valid => "its valid request".into(),
        [only] if case.then.is_empty() => format!("{} {only}", case.kind.to_string().replace('_', " ")),
        _ => test.short_name().split("_returns_").next().unwrap_or_default().into(),
    }
}

/// The cause and the message for a status that does not meet the expectation.
pub fn mismatch(test: &Test, call: &Call<'_>, reply: &Reply) -> (String, String) {
    let (expected, status, subject) = (&call.expected.status_code, reply.status, subject(test));
    let got = if status == 0 { reply.text().into_owned() } else { status.to_string() };
    let cause = match status {
        _ if call.part == Part::Check => format!("{subject}: {} then answers {got}", call.route()),
        0 | 500.. => format!("crashes with {got} on {subject}"),
        200..300 if expected.is_refusal() => format!("accepts {subject}"),
        _ => format!("answers {got} to {subject}"),
    };
    let rule = test.case.rule.as_ref().map(|rule| format!("\n  rule: {rule}")).unwrap_or_default();
    let panic =
        reply.header(crate::target::PANIC_HEADER).map(|_| format!("\n  the handler panicked: {}", reply.text()));
    (cause, format!("{}: expected {expected}, got {got}{rule}{}", call.route(), panic.unwrap_or_default()))
}
