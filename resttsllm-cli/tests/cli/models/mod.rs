//! Language models, played by scripted endpoints on loopback.

mod asking;
mod commands;
mod corpus;
#[cfg(unix)]
mod improve;
mod providers;
mod script;
mod scripted;
