//! The kinds of case. A new kind is a file here and a line in the list.

mod access;
mod auth;
mod bounds;
mod choices;
mod created;
mod deleted;
mod fields;
mod filters;
mod forms;
mod hostile;
mod listed;
mod malformed;
mod missing;
mod not_found;
mod optional;
mod paging;
mod routes;
mod sorting;
mod updated;

pub use not_found::unknown;

use super::context::Context;
use super::draft::Draft;

const MAKERS: [fn(&Context<'_>) -> Vec<Draft>; 18] = [
    optional::drafts,
    choices::drafts,
    bounds::drafts,
    missing::drafts,
    forms::drafts,
    malformed::drafts,
    not_found::drafts,
    auth::drafts,
    access::drafts,
    created::drafts,
    updated::drafts,
    deleted::drafts,
    listed::drafts,
    filters::drafts,
    paging::drafts,
    sorting::drafts,
    hostile::drafts,
    routes::drafts,
];

pub fn drafts(context: &Context<'_>) -> Vec<Draft> {
    MAKERS.iter().flat_map(|make| make(context)).collect()
}
