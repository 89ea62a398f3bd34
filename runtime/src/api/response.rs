//! A reply, and what a test can assert about it.

use std::borrow::Cow;
use std::sync::Arc;

use resttsllm_core::json;
use resttsllm_core::script::MAIN;
use resttsllm_core::tsl::{Expectation, Statuses, matcher};
use serde::Serialize;
use serde_json::Value;

use super::{Api, State};
use crate::engine::Exchange;

/// The reply to a [`Request`](crate::Request).
///
/// An assertion that fails panics with expected against actual, every exchange so far and a curl command, with
/// secrets hidden. In a matcher, `${request.field}` is what this request sent, unless an exchange is named `response`.
pub struct Response<'a> {
    api: &'a Api,
    exchange: Arc<Exchange>,
}

impl<'a> Response<'a> {
    pub(super) fn new(api: &'a Api, exchange: Arc<Exchange>) -> Self {
        Self { api, exchange }
    }

    /// The status code, or 0 if the server dropped the connection or let the time run out.
    pub fn status(&self) -> u16 {
        self.exchange.reply.status
    }

    /// The first header of this name, in any case.
    pub fn header(&self, name: &str) -> Option<&str> {
        self.exchange.reply.header(name)
    }

    /// The body as text.
    pub fn text(&self) -> Cow<'_, str> {
        self.exchange.reply.text()
    }

    /// The body as JSON.
    ///
    /// # Panics
    ///
    /// If it is not JSON.
    #[track_caller]
    pub fn json(&self) -> &Value {
        let Some(body) = self.exchange.reply.json() else { self.fail("the body is not JSON") };
        body
    }

    /// Asserts the status: `201`, `[400, 422]`, `"4XX"` or `"not 5XX"`.
    #[track_caller]
    pub fn assert_status(&self, statuses: impl Serialize) -> &Self {
        match serde_json::from_value::<Statuses>(json::of(&statuses)) {
            Ok(expected) if expected.accepts(self.status()) => self,
            Ok(expected) => self.fail(&format!("expected {expected}, got {}", self.status())),
            Err(error) => panic!("{error}"),
        }
    }

    /// Asserts that the body fits a TSL matcher. An object names only the fields to check.
    #[track_caller]
    pub fn assert_body(&self, matcher: impl Serialize) -> &Self {
        self.assert_fits(&Expectation { body: Some(json::of(&matcher)), ..Expectation::default() })
    }

    /// Asserts that a header fits a TSL matcher, such as `"is present"`.
    #[track_caller]
    pub fn assert_header(&self, name: &str, matcher: impl Serialize) -> &Self {
        self.assert_fits(&Expectation { headers: [(name.into(), json::of(&matcher))].into(), ..Expectation::default() })
    }

    /// Asserts that the server did not crash, and that the headers and the body are as the spec describes them for
    /// this status.
    #[track_caller]
    pub fn assert_conforms(&self) -> &Self {
        self.assert_status("not 5XX");
        let faults = self.api.0.borrow().session.breaches(&self.exchange);
        if faults.is_empty() { self } else { self.fail(&faults.join("\n")) }
    }

    #[track_caller]
    fn assert_fits(&self, expected: &Expectation) -> &Self {
        if let Err(reason) = expected.body.iter().chain(expected.headers.values()).try_for_each(matcher::check) {
            panic!("{reason}");
        }
        let found = {
            let State { session, scope, .. } = &mut *self.api.0.borrow_mut();
            let mut scope = scope.clone();
            scope.bind(MAIN, scope.get(MAIN).unwrap_or(&self.exchange).clone());
            session.mismatches(&scope, expected, &self.exchange.reply)
        };
        match found {
            Ok(found) if found.is_empty() => self,
            Ok(found) => self.fail(&found.iter().map(ToString::to_string).collect::<Vec<_>>().join("\n")),
            Err(stop) => self.fail(&stop.to_string()),
        }
    }

    #[track_caller]
    fn fail(&self, message: &str) -> ! {
        self.api.fail(&format!("{} {}: {message}", self.exchange.sent.method, self.exchange.sent.address()))
    }
}
