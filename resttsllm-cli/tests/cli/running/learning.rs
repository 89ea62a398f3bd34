//! What `learn` finds, and what it must not take for a success.

use axum::response::Response;
use serde_json::{Value, json};

use super::{Recorder, Seen, project, reply, run, status};
use crate::scratch::Scratch;

fn body(seen: &Seen) -> Value {
    serde_json::from_slice(&seen.body).unwrap_or_default()
}

fn taking(properties: &str) -> String {
    let content = format!("{{application/json: {{schema: {{type: object, properties: {{{properties}}}}}}}}}");
    format!("{{requestBody: {{required: true, content: {content}}}, responses: {{201: {{}}, 400: {{}}}}}}")
}

/// The operations that were learned.
fn learn(scratch: &Scratch, server: &Recorder) -> Value {
    scratch.run(&["learn", "--url", &server.url, "--json"]).exits(0).json()["learned"].take()
}

#[test]
fn it_adds_what_a_refusal_names_and_that_replays_on_another_server() {
    let scratch = project(&format!("  /jobs: {{post: {}}}", taking("queue: {type: string}")), "");
    let answer = |seen: &Seen, _: &[Seen]| match body(seen)["queue"].as_str() {
        None => reply(400, json!({"error": "queue is required"})),
        Some("slow") => status(201),
        Some(_) => reply(400, json!({"error": "queue must be one of 'slow', 'slower'"})),
    };
    run(&scratch, &Recorder::start(answer).url, "valid_request").exits(1);
    assert_eq!(learn(&scratch, &Recorder::start(answer)), json!(["post_jobs"]));
    run(&scratch, &Recorder::start(answer).url, "valid_request").exits(0);
}

#[test]
fn it_keeps_only_what_the_request_needs() {
    let fields = "summary: {type: string}, notes: {type: string}, remark: {type: string}";
    let scratch = project(&format!("  /jobs: {{post: {}}}", taking(fields)), "");
    learn(&scratch, &Recorder::start(|seen, _| status(if body(seen)["notes"].is_string() { 201 } else { 400 })));
    let learned = scratch.read("openapi.tsl/jobs/post_jobs.learned.yaml");
    assert!(learned.contains(r#"request_body: {notes: "${unique(12)}"}"#), "{learned}");
}

#[test]
fn it_switches_the_flag_of_a_parent_that_unlocks_a_child() {
    let shops = taking("is_open: {type: boolean}");
    let scratch = project(
        &format!("  /shops: {{post: {shops}}}\n  /shops/{{id}}/prices: {{get: {{responses: {{200: {{}}}}}}}}"),
        "",
    );
    let answer = |seen: &Seen, earlier: &[Seen]| match seen.line.split('/').nth(2) {
        None => reply(201, json!({"id": earlier.len()})),
        Some(id) => {
            let shop = id.parse().ok().and_then(|id: usize| earlier.get(id));
            status(if shop.is_some_and(|shop| body(shop)["is_open"] == true) { 200 } else { 409 })
        }
    };
    assert_eq!(learn(&scratch, &Recorder::start(answer)), json!(["get_shops_by_id_prices"]));
    run(&scratch, &Recorder::start(answer).url, "prices::valid_request").exits(0);
}

#[test]
fn an_empty_value_is_the_root_of_a_tree_but_never_another_operation() {
    let get = "{get: {responses: {200: {}}}}";
    let scratch = project(&format!("  /files/{{path}}: {get}\n  /robots: {get}\n  /robots/{{name}}: {get}"), "");
    let is_found = |line: &str| ["GET /files", "GET /robots"].contains(&line.trim_end_matches('/'));
    let server = Recorder::start(move |seen, _| status(if is_found(&seen.line) { 200 } else { 404 }));
    assert_eq!(learn(&scratch, &server), json!(["get_files_by_path"]));
}

#[test]
fn the_number_of_another_kind_of_thing_is_not_learned_for_being_right_by_chance() {
    let item = "{get: {parameters: [{name: id, in: path, schema: {type: integer}}], responses: {200: {}}}}";
    let scratch = project(&format!("  /shops: {{post: {}}}\n  /robots/{{id}}: {item}", taking("")), "");
    let server = Recorder::start(|seen, _| -> Response {
        match &*seen.line {
            "POST /shops" => reply(201, json!({"id": 77})),
            line => status(if line == "GET /robots/77" { 200 } else { 404 }),
        }
    });
    assert_eq!(learn(&scratch, &server), json!([]));
}

#[test]
fn it_stops_at_its_budget_and_lists_what_is_blocked_by_root_cause() {
    let paths = format!(
        "  /shops: {{post: {}}}\n  /shops/{{id}}: {{get: {{responses: {{200: {{}}}}}}}}",
        taking("kind: {type: string}")
    );
    let (scratch, server) = (project(&paths, ""), Recorder::start(|_, _| reply(400, json!("closed today"))));
    scratch.run(&["learn", "--url", &server.url, "--budget", "1"]).exits(0).says("the budget ran out");
    assert_eq!(server.take().len(), 1);
    let ran = scratch.run(&["learn", "--url", &server.url]).exits(0);
    ran.says("POST /shops holds back 2 operations: 400 \"closed today\"").says("custom/post_shops.yaml");
}

#[test]
fn it_tries_the_name_of_a_thing_where_its_id_is_not_found() {
    let read = "{get: {responses: {200: {}}}}";
    let scratch = project(&format!("  /shops: {{post: {}}}\n  /shops/{{shop_id}}: {read}", taking("")), "");
    let server = Recorder::start(|seen, _| match &*seen.line {
        "POST /shops" => reply(201, json!({"id": "f81d4fae", "name": "corner"})),
        line => status(if line == "GET /shops/corner" { 200 } else { 404 }),
    });
    assert_eq!(learn(&scratch, &server), json!(["get_shops_by_shop_id"]));
}

#[test]
fn cleanup_uses_the_key_that_the_delete_was_learned_to_take() {
    let shop = "{content: {application/json: {schema: {properties: {id: {type: string}, name: {type: string}}}}}}";
    let paths = format!(
        "  /shops: {{post: {{responses: {{201: {shop}}}}}}}\n  /shops/{{shop}}: {{delete: {{responses: {{204: {{}}}}}}}}"
    );
    let scratch = project(&paths, "");
    let server = Recorder::start(|seen, _| match &*seen.line {
        "POST /shops" => reply(201, json!({"id": "f81d4fae", "name": "corner"})),
        line => status(if line == "DELETE /shops/f81d4fae" { 204 } else { 404 }),
    });
    assert_eq!(learn(&scratch, &server), json!(["delete_shops_by_shop"]));
    server.take();
    run(&scratch, &server.url, "post_shops::valid_request").exits(0);
    assert_eq!(server.lines(), ["POST /shops", "DELETE /shops/f81d4fae"]);
}

#[test]
fn it_takes_the_media_type_that_a_refusal_names() {
    let scratch = project(&format!("  /jobs: {{post: {}}}", taking("queue: {type: string}")), "");
    let server = Recorder::start(|seen, _| match seen.header("content-type") {
        "application/vnd.jobs+json" => status(201),
        _ => reply(415, json!({"error": "Send application/vnd.jobs+json."})),
    });
    assert_eq!(learn(&scratch, &server), json!(["post_jobs"]));
    run(&scratch, &server.url, "valid_request").exits(0);
}
