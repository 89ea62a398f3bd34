//! Language models, played by scripted endpoints on loopback.

mod asking;
mod commands;
mod corpus;
mod providers;
mod script;
mod scripted;
