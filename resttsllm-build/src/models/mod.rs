//! Language models write the cases that only prose reveals.
//!
//! A briefing and an action make a prompt, the desk has a provider answer it, and the answer passes the gate of
//! `intake`, with repairs.

pub mod briefing;
pub mod desk;
pub mod generate;
pub mod ledger;
pub mod preconditions;
pub mod prompt;
pub mod provider;
pub mod repair;
