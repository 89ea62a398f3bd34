//! The one executor behind `cargo test`, `run` and `learn`.

mod cleanup;
mod client;
mod connection;
mod credentials;
mod dialogue;
mod exchange;
mod identity;
mod judge;
mod log_in;
mod outcome;
mod request;
pub mod results;
mod runner;
mod secrets;
mod session;
mod transcript;

pub use connection::{Connection, Rules};
pub use exchange::{Exchange, Reply, Sent};
pub use judge::matching::mismatches;
pub use outcome::{Finding, Gap, Outcome, Step, Verdict};
pub use runner::Runner;
pub use secrets::is_secret_name;
pub use session::{Scope, Session, Stop};
