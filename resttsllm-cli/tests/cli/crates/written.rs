//! Tests on `resttsllm::Api`: those that a user writes, and those that `eject` prints.

use std::sync::Arc;

use resttsllm_core::json::items;

use super::{TEST, notes_package, reported};
use crate::notes::service::{self, Bug, Colour, Note, Shared};
use crate::scratch::{Ran, serve};

/// Text and numbers that would break out of, or overflow, careless Rust.
const AWKWARD: &str = r#"
operation: create_note
test_cases:
  - id: awkward
    rule: "one\ntwo \u202e */ \""
    set:
      /request_body/title: "\"); }\\\n\u202e$${x}"
      /request_body/extra: [18446744073709551615, -9007199254740993, 1.5e300, null, {"a\"": []}]
      /request_body/many: [a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p, q, r, s, t, u, v, w, x, y, z]
    expected_response: {status_code: 201, body: {title: "${request.title}"}}
  - id: spelled_out
    method: GET
    endpoint: /notes?colour=blue
    expected_response: {headers: {content-type: {$contains: json}}}
  - id: refused_for_its_precondition
    operation: get_note
    preconditions: [{gone: delete_note}]
    expected_response: {status_code: 404}
  - id: shared_precondition
    operation: get_note
    preconditions: [{again: create_note}]
    expected_response: {body: {id: "${again.id}"}}
"#;

#[test]
fn written_and_ejected_tests_run_and_clean_up() {
    let package = notes_package("written");
    package.write("openapi.tsl/custom/awkward.yaml", AWKWARD);
    let ejected = package.resttsllm(&["eject", "--json"]).exits(0).json();
    let suite =
        format!("#[resttsllm::suite(\"openapi.yaml\")]\nmod ejected {{\n{}}}", ejected["code"].as_str().unwrap());
    let in_manual = crate::manual::examples("docs/rust-api.md", "rust").concat();
    package.write("tests/api.rs", format!("{}\n{suite}\n{in_manual}", include_str!("written/api.rs")));

    let store = Shared::default();
    let theirs = Note { id: 0, title: "not the suite's".into(), colour: Colour::Red, owner: 0 };
    store.lock().unwrap().notes.insert(0, theirs.clone());
    let url = serve(service::router(Arc::clone(&store)));
    let test = |filter: &[&str]| {
        let arguments = [&TEST[..], &["--", "--skip", "::notes::"], filter].concat();
        Ran::of(package.cargo_command(&arguments).env("RESTTSLLM_BASE_URL", &url))
    };

    let all = test(&[]).exits(0);
    assert!(!all.stderr.contains("warning"), "{}", all.stderr);
    let passed = reported(&all, "ok");
    assert_eq!(passed.iter().filter(|name| name.contains("::own_")).count(), 11, "{passed:?}");
    assert!(passed.contains(&"api::only_the_owner_changes_a_note".into()));
    let listed = package.resttsllm(&["list", "--json"]).json();
    assert_eq!(items(&ejected["cases"]).len(), items(&listed).len());
    for case in items(&listed).iter().filter(|case| case["runnable"] == true) {
        let name = case["name"].as_str().unwrap().split_once("::").unwrap().1.replace("::", "_");
        assert!(passed.contains(&format!("ejected::{name}")), "{name}");
    }
    let generated = [&TEST[..], &["api::notes::get_note::refused_for_its_precondition"]].concat();
    Ran::of(package.cargo_command(&generated).env("RESTTSLLM_BASE_URL", &url)).exits(0).says("1 passed");
    assert_eq!(store.lock().unwrap().notes.values().collect::<Vec<_>>(), [&theirs]);

    store.lock().unwrap().bug = Some(Bug::UpdateIsNotSaved);
    let failed = test(&["ejected::update_note"]).exits(101).says("panicked at tests/api.rs:").says("curl -i");
    assert!(service::TOKENS.iter().all(|token| !failed.stdout.contains(token)), "{}", failed.stdout);
    assert_eq!(store.lock().unwrap().notes.len(), 1);
}
