//! Language models, played by scripted endpoints on loopback.

mod asking;
mod corpus;
mod providers;
mod scripted;
