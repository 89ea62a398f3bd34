//! `report`, after real runs.

use std::sync::{Arc, Mutex};

use axum::http::StatusCode;
use resttsllm_core::json::items;
use serde_json::{Value, json};

use crate::notes;
use crate::notes::service::{self, Bug, Store};
use crate::scratch::{Ran, Scratch, serve};

fn server(bug: Option<Bug>) -> String {
    serve(service::router(Arc::new(Mutex::new(Store { bug, ..Store::default() }))))
}

fn find<'a>(list: &'a Value, key: &str, value: &str) -> &'a Value {
    items(list).iter().find(|item| item[key] == value).unwrap_or_else(|| panic!("no {value} in {list:#}"))
}

#[test]
fn it_agrees_with_the_run_and_follows_accept() {
    let (project, url) = (notes::project(), server(Some(Bug::UpdateIsNotSaved)));
    project.run(&["report"]).exits(2).says("holds no results");
    let run = project.run(&["run", "--json", "--url", &url]).exits(1).json();

    let report = project.run(&["report", "--json", "--html", "out/page.html", "--junit", "out/junit.xml"]).exits(1);
    let report = report.json();
    for key in ["passed", "failed", "blocked", "ignored"] {
        assert_eq!(report[key], run[key], "{key}");
    }
    assert_eq!(report["findings"][0]["operation"], "PUT /notes/{id}");
    project.run(&["report"]).exits(1).says("FAILED PUT /notes/{id}: ").says("0 not run");
    let (page, junit) = (project.read("out/page.html"), project.read("out/junit.xml"));
    assert!(page.contains("curl -i") && service::TOKENS.iter().all(|token| !page.contains(token)));
    assert_eq!(run["failed"], junit.matches("<failure ").count());
    assert_eq!(junit.matches("<testcase ").count(), items(&report["cases"]).len() + 1);

    project.run(&["accept", "--url", &url]).exits(0);
    let accepted = project.run(&["report", "--json"]).exits(0).json();
    assert_eq!((&accepted["failed"], &accepted["known"]), (&json!(0), &run["failed"]));
}

#[test]
fn shards_merge_and_only_what_ran_counts_as_covered() {
    let (project, url) = (notes::project(), server(None));
    for (shard, filter) in
        [("one", "create_note::valid_request"), ("two", "create_note::title_too_long"), ("stray", "unknown_route")]
    {
        Ran::of(project.command(&["run", "--url", &url, "--filter", filter]).env("RESTTSLLM_RESULTS", shard)).exits(0);
    }
    let report = |shards: &[&str]| {
        let results = shards.iter().flat_map(|shard| ["--results", shard]);
        project.run(&["report", "--json"].into_iter().chain(results).collect::<Vec<_>>())
    };
    let title = |report: &Value| {
        find(&find(&report["inputs"], "operation", "POST /notes")["inputs"], "pointer", "/request_body/title").clone()
    };
    let (one, both) = (report(&["one"]).exits(0).json(), report(&["one", "two"]).exits(0).json());
    assert_eq!((&one["passed"], &both["passed"]), (&json!(1), &json!(2)));
    assert_eq!(one["not_run"].as_u64(), both["not_run"].as_u64().map(|count| count + 1));
    assert_eq!(title(&one)["constraints"]["maxLength"], false);
    assert_eq!(
        title(&both)["constraints"],
        json!({"maxLength": true, "minLength": false, "required": false, "type": false})
    );
    let statuses = items(&find(&both["operations"], "operation", "POST /notes")["statuses"]);
    assert_eq!(statuses.iter().map(|cell| &cell["state"]).collect::<Vec<_>>(), ["seen", "seen", "unseen"]);
    assert_eq!(both["coverage"]["statuses"], json!({"covered": 2, "total": 18}));
    assert_eq!(both["coverage"]["reply_properties"], json!({"covered": 3, "total": 3}));
    assert_eq!(find(&both["rubric"], "name", "Runs unmodified")["score"], 0);
    assert_eq!(find(&both["rubric"], "name", "The same output twice")["score"], 3);
    assert_eq!(report(&["stray"]).exits(0).json()["coverage"]["statuses"]["covered"], 0);
    report(&["one", "three"]).exits(2).says("three: holds no results");
}

#[test]
fn text_from_the_spec_and_the_server_stays_text() {
    const HOSTILE: &str = "</pre><script>x</script>\"'&]]>{{ 7 * 7 }}\u{1b}[2J\u{ffff}";
    let responses =
        json!({"200": {"description": "", "content": {"application/json": {"schema": {"properties": {HOSTILE: {}}}}}}});
    let parameters = json!([{"name": "<script>", "in": "query", "schema": {"type": "integer"}}]);
    let paths = json!({"/<script>": {"get": {"parameters": parameters, "responses": responses}}});
    let spec = json!({"openapi": "3.0.3", "info": {"title": HOSTILE, "version": "1"}, "paths": paths});
    let project = Scratch::with_spec(&spec.to_string());
    let url = serve(axum::Router::new().fallback(async || (StatusCode::INTERNAL_SERVER_ERROR, HOSTILE)));
    project.run(&["run", "--url", &url]).exits(1);

    let terminal = project.run(&["report", "--html", "page.html", "--junit", "junit.xml"]).exits(1).stdout;
    assert!(!terminal.contains('\u{1b}') && terminal.contains("BLOCKED GET /<script> answers 500"), "{terminal}");
    for text in [project.read("page.html"), project.read("junit.xml")] {
        assert!(text.contains("&lt;script&gt;x") && text.contains("{{ 7 * 7 }}"));
        assert!(!text.contains("<script") && !text.contains("]]>") && !text.contains(['\u{1b}', '\u{ffff}']));
    }
}

#[test]
fn an_unknown_price_is_not_shown_as_zero() {
    let project = notes::project();
    let usage = "usage: {calls: 2, input_tokens: 900, output_tokens: 70, unpriced: true}";
    project.write("openapi.tsl/notes/get_note.model_m.yaml", format!("origin: model:m\noperation: get_note\n{usage}"));
    project.run(&["run", "--url", &server(None), "--filter", "valid_request"]).exits(0);
    project.run(&["report"]).exits(0).says("model:m: 2 calls, 900 tokens in and 70 out").says("cost unknown");
    assert_eq!(project.run(&["report", "--json"]).json()["models"][0]["cost"], Value::Null);
}
