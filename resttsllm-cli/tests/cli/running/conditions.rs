//! Entity tags.

use axum::response::IntoResponse;
use serde_json::json;

use super::{Recorder, project, reply, status};
use crate::scratch::failed_cases;

const PATHS: &str = "  /pages: {post: {responses: {201: {}}}}
  /pages/{id}:
    get:
      operationId: read
      parameters: [{name: If-None-Match, in: header, schema: {type: string}}]
      responses: {200: {headers: {ETag: {}}}, 304: {}}
    put:
      operationId: write
      parameters: [{name: If-Match, in: header, required: true, schema: {type: string}}]
      responses: {200: {}, 412: {}}";
const TAG: &str = "\"7\"";

fn failures(checks_tags: bool) -> Vec<String> {
    let server = Recorder::start(move |seen, _| match seen.line.split(' ').next().unwrap() {
        "POST" => reply(201, json!({"id": 1})),
        "GET" if checks_tags && seen.header("if-none-match") == TAG => status(304),
        "GET" => [("etag", TAG)].into_response(),
        _ => status(if checks_tags && seen.header("if-match") != TAG { 412 } else { 200 }),
    });
    let scratch = project(PATHS, "include = [{ kind = 'valid' }, { kind = 'lifecycle' }]");
    let run = scratch.run(&["run", "--json", "--url", &server.url]).json();
    assert_eq!(run["blocked"], 0, "{run:#}");
    failed_cases(&run).into_iter().map(str::to_owned).collect()
}

#[test]
fn a_server_that_ignores_tags_is_caught_and_one_that_needs_them_gets_them() {
    assert_eq!(failures(true), [""; 0]);
    assert_eq!(
        failures(false),
        ["pages::read::if_none_match_current_returns_304", "pages::write::if_match_stale_returns_412"]
    );
}
