//! The kinds of case. A new kind is a file here and a line in the list.

mod access;
mod auth;
mod bounds;
mod browsers;
mod choices;
mod conditional;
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
mod pairs;
mod queries;
mod routes;
mod sorting;
mod updated;

pub use not_found::unknown;

use super::context::Context;
use super::draft::Draft;

const MAKERS: &[fn(&Context<'_>) -> Vec<Draft>] = &[
    optional::drafts,
    choices::drafts,
    bounds::drafts,
    pairs::drafts,
    missing::drafts,
    forms::drafts,
    malformed::drafts,
    not_found::drafts,
    auth::drafts,
    access::drafts,
    created::drafts,
    updated::drafts,
    deleted::drafts,
    conditional::drafts,
    listed::drafts,
    filters::drafts,
    paging::drafts,
    sorting::drafts,
    queries::drafts,
    hostile::drafts,
    routes::drafts,
    browsers::drafts,
];

pub fn drafts(context: &Context<'_>) -> Vec<Draft> {
    MAKERS.iter().flat_map(|make| make(context)).collect()
}
