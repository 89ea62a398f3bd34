//! Which replies pass, which fail, and which block a case.

use std::collections::BTreeSet;
use std::sync::{Arc, Mutex};

use axum::response::IntoResponse;
use httpmock::MockServer;
use serde_json::{Value, json};

use super::{Recorder, project, reply, run, status};
use crate::scratch::Scratch;

const SCHEMAS: &str = "components:
  schemas:
    Name: {type: string}
    Base: {properties: {id: {type: integer, readOnly: true}, pin: {type: string, writeOnly: true}}}";

/// What `run` says of this reply to a GET that documents these responses.
fn judged(responses: &str, code: u16, media: &str, body: &str) -> String {
    let scratch = project(&format!("  /a: {{get: {{responses: {{{responses}}}}}}}\n{SCHEMAS}"), "");
    scratch.write(
        "openapi.tsl/custom/a.yaml",
        format!(
            "operation: get_a\ntest_cases: [{{id: mine, kind: valid, expected_response: {{status_code: {code}}}}}]"
        ),
    );
    let server = MockServer::start();
    server.mock(|when, then| {
        when.path("/a");
        let then = then.status(code).body(body);
        if !media.is_empty() {
            then.header("content-type", media);
        }
    });
    let run = scratch.run(&["run", "--url", &server.base_url(), "--filter", "mine", "--json"]).json();
    let causes = run["findings"].as_array().unwrap().iter().chain(run["blockers"].as_array().unwrap());
    causes.map(|finding| finding["cause"].as_str().unwrap()).collect::<Vec<_>>().join("; ")
}

fn body_judged(schema: &str, body: Value) -> String {
    let schema = schema.replace('@', "#/components/schemas/");
    judged(
        &format!("200: {{content: {{application/json: {{schema: {schema}}}}}}}"),
        200,
        "application/json",
        &body.to_string(),
    )
}

#[test]
fn a_status_is_looked_up_by_code_then_range_then_default() {
    let entry = |key: &str| format!("{key}: {{content: {{'*/*': {{schema: {{enum: [is {key}]}}}}}}}}");
    let responses = ["201", "2XX", "default"].map(entry).join(", ");
    for (code, key) in [(201, "201"), (202, "2XX"), (302, "default")] {
        assert_eq!(judged(&responses, code, "application/json", &format!("\"is {key}\"")), "");
        assert_eq!(
            judged(&responses, code, "application/json", "\"other\""),
            format!("its {code} breaks `enum` at the top")
        );
    }
}

#[test]
fn any_json_is_json_and_no_body_needs_no_media_type() {
    let responses =
        "200: {content: {application/json: {schema: {type: object}}}}, 204: {content: {application/json: {}}}";
    assert_eq!(judged(responses, 200, "application/problem+json; charset=utf-8", "{}"), "");
    assert_eq!(judged(responses, 200, "application/problem+json", "[]"), "its 200 breaks `type` at the top");
    assert_eq!(judged(responses, 200, "application/json", "{"), "its 200 is not JSON");
    assert_eq!(judged(responses, 200, "text/html", "<p>"), "text/html is not documented for 200");
    assert_eq!(judged(responses, 204, "", ""), "");
    assert_eq!(judged("200: {headers: {X-Total: {required: true}}}", 200, "", ""), "its 200 breaks the header X-Total");
}

#[test]
fn null_is_tolerated_wherever_the_author_meant_it() {
    for schema in [
        "{nullable: true, allOf: [{$ref: '@Name'}]}",
        "{nullable: true, $ref: '@Name'}",
        "{nullable: true, type: string, enum: [a]}",
    ] {
        assert_eq!(body_judged(schema, Value::Null), "", "{schema}");
        assert_ne!(body_judged(schema, json!(1)), "", "{schema}");
    }
    assert_eq!(body_judged("{$ref: '@Name'}", Value::Null), "its 200 breaks `type` at the top");
}

#[test]
fn a_response_needs_its_read_only_fields_and_must_not_have_its_write_only_ones() {
    let schema = "{allOf: [{$ref: '@Base'}, {required: [id, pin]}]}";
    assert_eq!(body_judged(schema, json!({"id": 1})), "");
    assert_eq!(body_judged(schema, json!({})), "its 200 breaks `required` at /id");
    assert_eq!(body_judged(schema, json!({"id": 1, "pin": "1234"})), "its 200 breaks `writeOnly` at /pin");
}

#[test]
fn patterns_are_ecma_262_and_steps_are_decimal() {
    assert_eq!(body_judged(r"{pattern: '\d'}", json!("a1b")), "");
    assert_ne!(body_judged(r"{pattern: '\d'}", json!("٣")), "");
    assert_ne!(body_judged(r"{pattern: '\w'}", json!("é")), "");
    assert_eq!(body_judged("{multipleOf: 0.01}", json!(19.99)), "");
}

const LIMITED: &str = "  /a:
    get:
      parameters: [{name: limit, in: query, schema: {type: integer, minimum: 1, maximum: 5}}]
      responses: {200: {}, 500: {}}";

#[test]
fn a_rejection_that_is_not_documented_passes_and_is_reported_once() {
    let is_valid = |line: &str| {
        line.split_once("limit=").is_none_or(|(_, limit)| limit.parse().is_ok_and(|it| (1..=5).contains(&it)))
    };
    let server = Recorder::start(move |seen, _| status(if is_valid(&seen.line) { 200 } else { 422 }));
    let run = project(LIMITED, "").run(&["run", "--url", &server.url, "--json"]).exits(1).json();
    assert_eq!((&run["failed"], &run["blocked"]), (&json!(0), &json!(0)));
    assert_eq!(run["findings"].as_array().unwrap().len(), 1);
    assert_eq!(run["findings"][0]["message"], "the status 422 is not documented");
}

#[test]
fn a_rejection_is_blocked_while_its_valid_twin_fails() {
    let ran = run(&project(LIMITED, ""), &Recorder::start(|_, _| status(400)).url, "too_");
    ran.exits(1).says("BLOCKED 2 cases: GET /a answered 400").says("0 passed, 0 failed, 2 blocked");
}

#[test]
fn a_documented_crash_is_still_a_failure_and_shows_its_case() {
    let server =
        Recorder::start(|seen, _| if seen.line.ends_with("=6") { reply(500, json!("oops")) } else { status(200) });
    let ran = run(&project(LIMITED, ""), &server.url, "too_large").exits(1);
    let shown: Vec<_> = ran
        .stdout
        .lines()
        .map(|line| if line.contains("-->") { line.trim_end_matches(char::is_numeric) } else { line })
        .collect();
    insta::assert_snapshot!(shown.join("\n").replace(&server.url, "URL"), @r#"
    FAILED a::get_a::limit_too_large_returns_400 (1 case)
    GET /a: expected 400 or 422, got 500
      rule: limit: maximum is 5
      --> openapi.tsl/a/get_a.yaml:

      GET URL/a?limit=6 -> 500
          got  "oops"

    to repeat the last step:
      curl -i --globoff -X 'GET' 'URL/a?limit=6' -H 'Accept: */*'

    0 passed, 1 failed, 0 blocked, 0 ignored (0 known); 1 finding, 2 requests
    "#);
}

#[test]
fn an_undeclared_method_may_be_answered_by_routing_or_auth() {
    for (code, exit) in [(404, 0), (401, 0), (405, 0), (500, 1)] {
        let server = Recorder::start(move |seen, _| status(if seen.line.starts_with("GET") { 200 } else { code }));
        run(&project(LIMITED, "disposable = true"), &server.url, "undeclared").exits(exit);
    }
}

/// Posts, of which the reply to a creation is given.
fn posts(created: &str, fields: &str, gone: &str) -> Scratch {
    let body = format!("{{required: true, content: {{application/json: {{schema: {{{fields}}}}}}}}}");
    let item = format!("{{get: {{responses: {{200: {{}}, 404: {{}}}}}}, delete: {{responses: {{{gone}}}}}}}");
    project(
        &format!(
            "  /posts: {{post: {{requestBody: {body}, responses: {{201: {created}}}}}}}\n  /posts/{{post}}: {item}"
        ),
        "",
    )
}

#[test]
fn an_id_is_taken_exactly_from_the_reply_its_location_or_the_request() {
    let with_id = "{content: {application/json: {schema: {properties: {postId: {type: integer}}}}}}";
    let chosen = "required: [slug], properties: {slug: {type: string}}";
    for (created, fields, location) in [(with_id, "", ""), ("{}", "", "/posts/9007199254740993"), ("{}", chosen, "")] {
        let server = Recorder::start(move |seen, _| match &*seen.line {
            "POST /posts" if created == with_id => reply(201, json!({"postId": 9_007_199_254_740_993_u64})),
            "POST /posts" if location.is_empty() => status(201),
            "POST /posts" => ([("location", location)], status(201)).into_response(),
            _ => status(200),
        });
        run(&posts(created, fields, "200: {}"), &server.url, "get_posts_by_post::valid_request").exits(0);
        let seen = server.take();
        let sent: Value = serde_json::from_slice(&seen[0].body).unwrap();
        let id = sent["slug"].as_str().unwrap_or("9007199254740993");
        assert_eq!([&*seen[1].line, &seen[2].line], ["GET", "DELETE"].map(|method| format!("{method} /posts/{id}")));
    }
}

#[test]
fn a_delete_may_succeed_on_nothing_or_only_be_accepted() {
    for (gone, code) in [("204: {}", 204), ("202: {}", 202)] {
        let stored = Arc::new(Mutex::new(BTreeSet::new()));
        let server = Recorder::start(move |seen, earlier| {
            let (mut stored, (method, path)) = (stored.lock().unwrap(), seen.line.split_once(' ').unwrap());
            match method {
                "POST" => {
                    stored.insert(format!("/posts/{}", earlier.len()));
                    reply(201, json!({"id": earlier.len()}))
                }
                "DELETE" => {
                    stored.retain(|it| code == 202 || it != path);
                    status(code)
                }
                _ => status(if stored.contains(path) { 200 } else { 404 }),
            }
        });
        run(&posts("{}", "", gone), &server.url, "delete_posts").exits(0);
    }
}

#[test]
fn an_id_that_is_given_out_again_is_no_failed_delete() {
    let scratch = crate::notes::project();
    let server = Recorder::start(|seen, earlier| {
        let made: Vec<_> = earlier.iter().chain([seen]).filter(|it| it.line.starts_with("POST")).collect();
        let deleted = earlier.iter().find_map(|it| it.line.strip_prefix("DELETE /notes/")?.parse().ok());
        let note = |id: usize| {
            let sent: Value = serde_json::from_slice(&made[id - 1].body).unwrap();
            json!({"id": id, "title": if deleted == Some(id) { json!("not yours") } else { sent["title"].clone() }, "colour": "red"})
        };
        match &*seen.line {
            "POST /notes" => reply(201, note(made.len())),
            "GET /notes" => reply(200, (1..=made.len()).map(note).collect()),
            line => line.strip_prefix("GET /notes/").map_or(status(204), |id| reply(200, note(id.parse().unwrap()))),
        }
    });
    run(&scratch, &server.url, "removes_it_and_nothing_else").exits(0).says("1 passed");
}
