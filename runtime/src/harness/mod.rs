//! What the code that the macro generates calls.

mod boot;
mod embedded;
mod jobs;
mod spec_file;

pub use boot::{Boot, block_on, forwarded, hand_over, no_app, wait_for};
pub use embedded::Embedded;
pub use jobs::{HOST_MARK, HOST_VARIABLE, Job, ONLY_VARIABLE, test, written};
pub use spec_file::{EXPORT_VARIABLE, spec_matches_code};

pub use crate::target::IntoTarget;

/// Fails the current test with a message, and without the noise of a panic's place and backtrace.
fn fail(message: &str) -> ! {
    eprintln!("{message}");
    std::panic::resume_unwind(Box::new(message.to_owned()))
}
