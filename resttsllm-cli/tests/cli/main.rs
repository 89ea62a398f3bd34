//! The product as users call it. One program holds all these tests, because each program costs a link.

mod behaviour;
mod crates;
mod import;
mod manual;
mod models;
mod notes;
mod pin;
mod planning;
mod report;
mod running;
mod score;
mod scratch;
mod shelves;
mod tls;
mod tsl_schema;
