//! The product as users call it. One program holds all these tests, because each program costs a link.

mod behaviour;
mod crates;
mod manual;
mod models;
mod notes;
mod planning;
mod report;
mod running;
mod scratch;
mod tls;
mod tsl_schema;
