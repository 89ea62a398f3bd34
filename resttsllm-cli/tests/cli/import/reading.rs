//! The forms in which cases are written.

use proptest::prelude::*;
use resttsllm_build::intake::admit;
use resttsllm_core::tsl::Origin;
use serde_json::json;

use super::{ANSWER, project};

const ORIGIN: Origin = Origin::Imported(String::new());

#[test]
fn the_same_case_is_read_from_every_layout() {
    let (project, _scratch) = project();
    let layouts = [
        r#"{"test_cases": [{"id": "a", "operation": "createShelf", "set": {"/request_body/metres": 2}, "expected_response": {"status_code": 201}}]}"#,
        "operation: create_shelf\ntest_cases:\n- id: a\n  set: {body.metres: 2}\n  expected: 201 Created",
        "Sure!\n```\n- id: a\n  description: two: metres\n  operation: create_shelf\n  set:\n    metres: 2\n  status: '201'\n```\nBye",
        "- operation: create_shelf\n  test_cases:\n    - id: a\n      set: {metres: 2}\n      status: 201\n    - id: b\n      set: {",
        "id: a\r\nendpoint: POST /shelves\r\nset: {/metres: 2}\r\nexpectedResponse: {statusCode: 201}\r\n",
    ];
    for text in layouts {
        let admission = admit(&project, text, &ORIGIN);
        let [(operation, case)] = admission.cases.as_slice() else { panic!("{text}: {admission:#?}") };
        assert_eq!((&**operation, &*case.id, &case.set["/request_body/metres"]), ("create_shelf", "a", &json!(2)));
        assert!(case.expected_response.status_code.names(201));
    }
}

#[test]
fn matchers_and_code_are_put_in_the_words_of_tsl() {
    let (project, _scratch) = project();
    let wordings = [
        ("is integer greater or equal than 1", json!("is integer at least 1")),
        ("is a non-empty string", json!("is not empty string")),
        ("is string or null", json!({"$optional": {"$any": ["is string", null]}})),
        ("is one of ['a', 'b']", json!({"$any": ["a", "b"]})),
        ("contains \"x\"", json!({"$contains": "x"})),
        ("is array and length > 0", json!({"$all": ["is array", {"$length": "is greater than 0"}]})),
        ("\"x\" + 'y' * 3", json!("x${repeat(\"y\", 3)}")),
        ("\"A\".PadLeft(4, 'B')", json!("${repeat(\"B\", 3)}A")),
        ("[${response.id}]", json!(["${response.id}"])),
        ("island", json!("island")),
    ];
    for (written, meant) in wordings {
        let text = format!("- id: a\n  operation: get_shelf\n  expect:\n    status: 200\n    body: {written}");
        let admission = admit(&project, &text, &ORIGIN);
        let body = admission.cases.first().and_then(|(_, case)| case.expected_response.body.as_ref());
        assert_eq!(body, Some(&meant), "{written}: {admission:#?}");
    }
}

#[test]
fn a_damaged_answer_causes_no_panic() {
    let (project, _scratch) = project();
    let noise = r#"[-:{}\[\]"'$`é\n a0]{0,6}"#;
    proptest!(ProptestConfig { cases: 100, failure_persistence: None, ..ProptestConfig::default() }, |(at in 0..ANSWER.len(), cut in 0..30_usize, noise in noise)| {
        let text = format!("{}{noise}{}", &ANSWER[..at], ANSWER.get(at + cut..).unwrap_or_default());
        let admission = admit(&project, &text, &ORIGIN);
        prop_assert!(admission.rejected.iter().all(|it| !it.reason.is_empty() && !it.text.is_empty()));
    });
}
