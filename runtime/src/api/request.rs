//! A request that a test builds: one step of a TSL case.

use resttsllm_core::json::Pointer;
use resttsllm_core::script::Part;
use resttsllm_core::spec::Location;
use resttsllm_core::tsl::{BODY, Case};
use serde::Serialize;

use super::{Api, Response};

/// A request that has not been sent. Made by [`Api::request`] or [`Api::route`].
#[must_use = "end it with `send()` or `create(name)`"]
pub struct Request<'a> {
    api: &'a Api,
    step: Case,
}

impl<'a> Request<'a> {
    pub(super) fn new(api: &'a Api, step: Case) -> Self {
        Self { api, step }
    }

    /// Sends it as a declared user, a role, or `other`, `own`, `anonymous` or `forged`.
    pub fn user(mut self, name: &str) -> Self {
        self.step.user = Some(name.into());
        self
    }

    /// Sets the value at a pointer, such as `/request_body/title` or `/cookies/theme`.
    #[track_caller]
    pub fn set(mut self, pointer: &str, value: impl Serialize) -> Self {
        let value = serde_json::to_value(value).expect("the value can be written as JSON");
        self.forget(pointer);
        self.step.unset.retain(|earlier| !Pointer::from(pointer).is_within(earlier));
        self.step.set.insert(pointer.into(), value);
        self
    }

    /// Leaves out the value at a pointer.
    pub fn unset(mut self, pointer: &str) -> Self {
        self.forget(pointer);
        self.step.unset.push(pointer.into());
        self
    }

    /// The last word on a place holds.
    fn forget(&mut self, pointer: &str) {
        self.step.set.retain(|earlier, _| !earlier.is_within(pointer));
        self.step.unset.retain(|earlier| !earlier.is_within(pointer));
    }

    /// Sets a path parameter.
    #[track_caller]
    pub fn path(self, name: &str, value: impl Serialize) -> Self {
        self.set(&Location::Path.pointer(name), value)
    }

    /// Sets a query parameter.
    #[track_caller]
    pub fn query(self, name: &str, value: impl Serialize) -> Self {
        self.set(&Location::Query.pointer(name), value)
    }

    /// Sets a header.
    #[track_caller]
    pub fn header(self, name: &str, value: impl Serialize) -> Self {
        self.set(&Location::Header.pointer(name), value)
    }

    /// Replaces the whole body. It is encoded for the request's media type.
    #[track_caller]
    pub fn body(self, value: impl Serialize) -> Self {
        self.set(BODY, value)
    }

    /// Sends this text as the body, just as it is.
    pub fn raw_body(mut self, text: &str) -> Self {
        self.step.raw_body = Some(text.into());
        self
    }

    /// Uses another media type than the operation's preferred one.
    pub fn content_type(mut self, media_type: &str) -> Self {
        self.step.content_type = Some(media_type.into());
        self
    }

    /// Uses another method than the operation's.
    pub fn method(mut self, method: &str) -> Self {
        self.step.method = Some(method.into());
        self
    }

    /// Names the exchange, so that later requests can capture from it with `${name.field}`.
    pub fn named(mut self, name: &str) -> Self {
        self.step.id = name.into();
        self
    }

    /// Sends it, after those of its preconditions that this test has not yet met.
    ///
    /// # Panics
    ///
    /// If the safety rules forbid it, a precondition fails, or the server cannot be reached.
    #[track_caller]
    pub fn send(self) -> Response<'a> {
        self.api.send(&self.step, Part::Check)
    }

    /// Sends it as a precondition of this name. Later requests that need what its operation makes use the first such
    /// thing.
    ///
    /// # Panics
    ///
    /// As [`send`](Self::send), and if it does not succeed.
    #[track_caller]
    pub fn create(self, name: &str) -> Response<'a> {
        let Self { api, step } = self.named(name);
        api.send(&step, Part::Arrange)
    }
}
