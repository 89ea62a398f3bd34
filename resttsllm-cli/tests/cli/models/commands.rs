//! The models' part in `learn` and `import`.

use super::scripted::{DOUBLOONS, Scripted, answer, generate, project, shop};
use crate::scratch::Scratch;

#[test]
fn learn_shows_a_model_the_refusal_and_keeps_what_works() {
    let model = Scripted::new(|prompt| {
        let city = if prompt.contains("Lyon") { "Paris" } else { "Lyon" };
        answer(&[&format!(
            "\n  - {{id: guess, operation: get_quote, set: {{/query_parameters/city: {city}}}, expected_response: {{status_code: 200}}}}"
        )])
    });
    let (scratch, url) = (project(&model.config("one")), shop());
    assert_eq!(scratch.run(&["learn", "--url", &url, "--json"]).exits(0).json()["working"], 1);
    assert!(model.prompts().is_empty());

    assert_eq!(scratch.run(&["learn", "--models", "--url", &url, "--json"]).exits(0).json()["working"], 2);
    let prompts = model.prompts();
    assert!(prompts.len() == 2 && prompts[0].contains("only the French capital"), "{prompts:?}");
    scratch.run(&["run", "--url", &url, "--filter", "get_quote::valid_request"]).exits(0);
}

#[test]
fn a_case_that_the_server_contradicts_is_a_possible_bug_and_stays_as_it_is() {
    let model = Scripted::always(&[DOUBLOONS]);
    let scratch = project(&model.config("one"));
    generate(&scratch, &[]).exits(0);
    let before = scratch.read("openapi.tsl/quotes/get_rate.model_one.yaml");
    let report = scratch.run(&["learn", "--models", "--url", &shop(), "--json"]).exits(1).json();
    assert_eq!(report["possible_bugs"][0]["rule"], "Doubloons are not traded.");
    assert_eq!(scratch.read("openapi.tsl/quotes/get_rate.model_one.yaml"), before);
}

const DESKS: &str = r#"
openapi: 3.0.3
info: {title: Desks, version: "1"}
paths:
  /desks:
    post:
      operationId: addDesk
      requestBody: {content: {application/json: {schema: {properties: {height: {type: integer}}}}}}
      responses: {"201": {description: Made, content: {application/json: {schema: {properties: {id: {type: integer}}}}}}}
  /desks/{id}:
    parameters: [{name: id, in: path, required: true, schema: {type: integer}}]
    delete:
      operationId: removeDesk
      responses: {"204": {description: Gone}, "409": {description: In use}}
  /lamps:
    post:
      operationId: addLamp
      requestBody: {content: {application/json: {schema: {properties: {desk_id: {type: integer}}}}}}
      responses: {"201": {description: Made}}
"#;

fn import_with(cases: &str, more: &[&str]) -> (serde_json::Value, usize) {
    let (model, scratch) = (Scripted::always(&[cases]), Scratch::with_spec(DESKS));
    scratch.write("resttsllm.toml", model.config("one"));
    let case = "id: busy, method: DELETE, endpoint: '/desks/{id}', expected_response: {status_code: 409}";
    scratch.write("old.yaml", format!("test_cases:\n  - {{{case}, preconditions: [Something stands on it]}}\n"));
    let report = scratch.run(&[&["import", "openapi.yaml", "old.yaml", "--json"], more].concat()).exits(0).json();
    (report["runnable"].clone(), model.prompts().len())
}

#[test]
fn import_has_a_model_supply_a_precondition_but_not_change_the_expectation() {
    // The lamp captures from a precondition that the valid request does not have.
    let supplied = "
  - id: busy
    operation: remove_desk
    preconditions:
      - spare: {operation: add_desk, fresh: true}
      - lamp: {operation: add_lamp, set: {/request_body/desk_id: \"${spare.id}\"}}
    path_parameters: {id: \"${spare.id}\"}
    expected_response: {status_code: 409}";
    assert_eq!(import_with(supplied, &[]), (1.into(), 1));
    assert_eq!(import_with(supplied, &["--no-models"]), (0.into(), 0));
    assert_eq!(import_with(&supplied.replace("409", "204"), &[]), (0.into(), 1));
}
