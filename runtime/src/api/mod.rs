//! The API for tests that users write themselves. It runs on the same session as the generated cases.

mod request;
mod response;

use std::cell::RefCell;
use std::sync::Arc;

pub use request::Request;
pub use response::Response;
use resttsllm_core::script::{Part, Script};
use resttsllm_core::tsl::Case;

use crate::engine::{Exchange, Scope, Session, Stop};

/// The API under test, in a test of your own.
///
/// A `#[test]` function in a [`suite`](crate::suite)'s module that takes `&Api` gets the suite's target and users,
/// as a generated test does. The safety rules hold, and what the test made is removed when it ends or panics.
///
/// ```
/// use resttsllm::{Api, json};
///
/// // Under `#[test]`, in the suite's module.
/// fn a_change_is_saved(api: &Api) {
///     api.create("todo", "create_todo");
///
///     api.request("update_todo").path("id", "${todo.id}").set("/request_body/title", "Milk").send().assert_status(200);
///
///     api.request("get_todo").path("id", "${todo.id}").send().assert_body(json!({"title": "Milk"}));
/// }
/// ```
///
/// Strings are TSL values: `${todo.id}` captures from the exchange named `todo`, and `${text(257)}` is computed. Pass
/// ids as captures, because that is how the suite knows that it owns a thing and may change it.
pub struct Api(RefCell<State>);

struct State {
    session: Session<'static>,
    /// Every call so far, from which ownership is derived.
    script: Script<'static>,
    scope: Scope,
}

impl Api {
    pub(crate) fn new(session: Session<'static>) -> Self {
        Self(RefCell::new(State { session, script: Script::default(), scope: Scope::default() }))
    }

    /// An operation's valid request, to be changed and sent. The operation is given by its name or as "METHOD /path".
    pub fn request(&self, operation: &str) -> Request<'_> {
        Request::new(self, Case { operation: Some(operation.into()), ..Case::default() })
    }

    /// An empty request to a path under the base URL, which need not be in the spec.
    pub fn route(&self, method: &str, path: &str) -> Request<'_> {
        Request::new(self, Case { endpoint: Some(path.into()), ..Case::default() }).method(method)
    }

    /// Makes a thing with an operation's valid request. Short for `api.request(operation).create(name)`.
    #[track_caller]
    pub fn create(&self, name: &str, operation: &str) -> Response<'_> {
        self.request(operation).create(name)
    }

    #[track_caller]
    fn send(&self, step: &Case, part: Part) -> Response<'_> {
        let sent = self.0.borrow_mut().send(step, part);
        match sent {
            Ok(exchange) => Response::new(self, exchange),
            Err(stop) => self.fail(&stop.to_string()),
        }
    }

    #[track_caller]
    fn fail(&self, message: &str) -> ! {
        let State { session, scope, .. } = &mut *self.0.borrow_mut();
        panic!("{}", session.recount(message, &scope.exchanges))
    }
}

impl State {
    fn send(&mut self, step: &Case, part: Part) -> Result<Arc<Exchange>, Stop> {
        let name = if step.id.is_empty() { format!("step {}", self.script.calls.len()) } else { step.id.clone() };
        let mut script = self.script.clone();
        self.session.sources().extend(&mut script, &name, part, step).map_err(Stop::Setup)?;
        self.session.resume(&mut self.scope, &script)?;
        let exchange = self.scope.get(&name).expect("the script ran to its end").clone();
        // A refusal can name a thing that was there before, as a 409 does, so nothing captured from it is ours.
        if let Some(call) = script.calls.last_mut().filter(|_| !exchange.reply.has_worked()) {
            (call.operation, call.method) = (None, "GET".into());
        }
        self.script = script;
        Ok(exchange)
    }
}

impl Drop for Api {
    fn drop(&mut self) {
        let State { session, scope, .. } = self.0.get_mut();
        session.clean(scope, 0).iter().for_each(|note| println!("note: {note}"));
    }
}
