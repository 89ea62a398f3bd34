//! The product as users call it. One program holds all these tests, because each program costs a link.

mod behaviour;
mod crates;
mod models;
mod notes;
mod scratch;
