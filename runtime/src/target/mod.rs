//! What `app()` returns.

mod command;
mod service;

use std::any::Any;
use std::fmt::Debug;

use resttsllm_core::json;
pub use service::{HttpService, PANIC_HEADER};
use tokio::runtime::Handle;

use crate::engine::Connection;

/// The server under test, with its users and the values that it needs.
///
/// ```
/// # let router = axum::Router::<()>::new();
/// resttsllm::Target::service(router)
///     .user("admin", [("Authorization", "Bearer secret")])
///     .value("warehouseId", 7);
/// ```
#[must_use]
pub struct Target {
    server: Option<Server>,
    connection: Connection,
    /// Dropped in order, after the server has stopped.
    guards: Vec<Box<dyn Any>>,
}

enum Server {
    Service(axum::Router),
    Command(Box<std::process::Command>),
}

impl Target {
    /// A tower service, such as an `axum::Router`. It is served on a loopback port, with axum's `ConnectInfo`.
    pub fn service(service: impl HttpService) -> Self {
        Self { server: Some(Server::Service(service.into_router())), ..Self::url("") }
    }

    /// Whatever `app()` may return, as a target: a service, a target, or a `Result` of either.
    pub fn of<How>(app: impl IntoTarget<How>) -> Result<Self, String> {
        app.into_target()
    }

    /// A server that is already running. A path in the URL replaces the spec's base path.
    pub fn url(url: impl ToString) -> Self {
        Self {
            server: None,
            connection: Connection { url: url.to_string(), is_app: true, ..Connection::default() },
            guards: Vec::new(),
        }
    }

    /// A program that is started for the test and killed after it. It must listen on 127.0.0.1 at the port in the
    /// variable `PORT`, which also replaces `{port}` in its arguments and environment.
    pub fn command(command: impl std::borrow::Borrow<std::process::Command>) -> Self {
        Self { server: Some(Server::Command(command::copy(command.borrow(), None).into())), ..Self::url("") }
    }

    /// Declares a user by the headers that authenticate it. `default` sends every request that names no other user,
    /// `other` is a second ordinary user, and a user named after a role is used where that role is needed.
    pub fn user(mut self, name: &str, headers: impl IntoIterator<Item = (impl ToString, impl ToString)>) -> Self {
        let headers = headers.into_iter().map(|(name, value)| (name.to_string(), value.to_string()));
        self.connection.users.entry(name.into()).or_default().headers.extend(headers);
        self
    }

    /// Gives every input of this name a value, such as the id of something that the app has seeded.
    pub fn value(mut self, name: &str, value: impl serde::Serialize) -> Self {
        self.connection.values.insert(name.into(), json::of(&value));
        self
    }

    /// Keeps something, such as a temporary folder or a container, until the test ends. It need not be `Send`, and
    /// it is dropped inside a multi-thread Tokio runtime.
    pub fn keep(mut self, guard: impl Any) -> Self {
        self.guards.push(Box::new(guard));
        self
    }

    /// Starts the server, which runs until the target is dropped. A service runs on `runtime`.
    pub(crate) fn start(&mut self, runtime: &Handle) -> Result<Connection, String> {
        let (port, running): (_, Box<dyn Any>) = match self.server.take() {
            None => return Ok(self.connection.clone()),
            Some(Server::Service(router)) => {
                service::serve(router, runtime).map(|(port, stop)| (port, Box::new(stop) as _))?
            }
            Some(Server::Command(command)) => {
                command::launch(&command).map(|(port, child)| (port, Box::new(child) as _))?
            }
        };
        self.guards.insert(0, running);
        self.connection.url = format!("http://127.0.0.1:{port}");
        Ok(self.connection.clone())
    }
}

/// What `app()` may return. `How` only keeps the implementations apart.
#[diagnostic::on_unimplemented(
    message = "`app()` returns `{Self}`, which cannot be tested",
    label = "return a tower service such as `axum::Router`, a `resttsllm::Target`, or a `Result` of either"
)]
pub trait IntoTarget<How> {
    #[doc(hidden)]
    fn into_target(self) -> Result<Target, String>;
}

impl IntoTarget<Target> for Target {
    fn into_target(self) -> Result<Target, String> {
        Ok(self)
    }
}

impl<S: HttpService> IntoTarget<()> for S {
    fn into_target(self) -> Result<Target, String> {
        Ok(Target::service(self))
    }
}

impl<How, T: IntoTarget<How>, E: Debug> IntoTarget<(How,)> for Result<T, E> {
    fn into_target(self) -> Result<Target, String> {
        self.map_err(|error| format!("app() failed: {error:?}"))?.into_target()
    }
}
