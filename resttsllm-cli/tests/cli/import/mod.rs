//! `import`, and the reader and gate that it shares with the model stages.

mod corpus;
mod gate;
mod reading;

use resttsllm_core::json::items;
use serde_json::Value;

use crate::scratch::{Scratch, failed_cases};
use crate::shelves::{KEY, Library, SPEC};

const FILE: &str = "openapi.tsl/shelves/create_shelf.imported_answer.yaml";

/// The paper's form, with the habits of real answers.
const ANSWER: &str = r#"<think>
- id: not a case
  method: GET
</think>
Here you are:
```yaml
test_cases:
  - id: TC1
    name: Create Shelf When Name Has Maximum Length Returns Created
    endpoint: /shelves
    method: POST
    headers: {Authorization: "Bearer my-real-token"}
    request_body: {name: "far too short to be the longest"}
    expected_response:
      status_code: 201
      body: {id: is integer > 0, name: "far too short to be the longest"}
  - id: TC2
    name: Create Shelf When Name Too Long Returns BadRequest
    endpoint: /shelves
    method: POST
    request_body:
      name: "a".repeat(41)
    expected_response: {status_code: 400}
  - id: TC3
    name: Get Shelf Returns OK
    preconditions: ["A shelf with id {shelf_id}, name 'Poetry' and metres 3 exists."]
    endpoint: /shelves/{shelf_id}
    method: GET
    expected_response:
      status_code: 200
      body:
        id: {shelf_id}
        name: Poetry
        capacity: 90
  - id: TC4
    name: Get Shelf When It Does Not Exist Returns NotFound
    endpoint: /shelves/{id}
    method: GET
    path_params: {id: 999}
    expected_response: {status_code: 404}
  - id: TC5
    endpoint: /shelves/1
    method: DELETE
    headers:
      Authorization: Bearer invalid_token
    expected_response: {status_code: 401}
  - id: TC6
    name: Create Shelf When Name Already Exists Returns BadRequest
    endpoint: /shelves
    method: POST
    request_body: {name: Poetry}
    expected_response: {status_code: 400}
  - id: TC7
    name: Create Shelf When Name Has A Slash Returns BadRequest
    endpoint: /shelves
    method: POST
    request_body: {name: a/b}
    expected_response: {status_code: 400}
  - id: TC8
    preconditions: [The shelf with id 1 is being repainted]
    endpoint: /shelves/1
    method: GET
    expected_response: {status_code: 404}
  - id: TC9
    endpoint: /shelves
    method: POST
    request_body: {name: "cut off
"#;

fn import(scratch: &Scratch, text: &str) -> Value {
    scratch.write("answer.txt", text);
    scratch.run(&["import", "openapi.yaml", "answer.txt", "--json"]).exits(0).json()
}

fn ids(rows: &Value) -> Vec<&str> {
    items(rows).iter().filter_map(|row| row["id"].as_str()).collect()
}

#[test]
fn an_answer_in_the_papers_form_becomes_cases_that_pass_on_any_server() {
    let scratch = Scratch::with_spec(SPEC);
    scratch.write("resttsllm.toml", "disposable = true");
    let imported = import(&scratch, ANSWER);
    assert_eq!((&imported["cases"], &imported["runnable"]), (&9.into(), &7.into()), "{imported:#}");
    assert_eq!(["corrected", "ignored", "rejected"].map(|key| ids(&imported[key])), [["TC1"], ["TC8"], ["TC9"]]);
    let stored = scratch.read(FILE);
    assert!(stored.contains("${text(40)}") && !stored.contains("my-real-token"), "{stored}");

    let (url, _) = Library::start(500);
    let run = scratch.run(&["run", "--filter", "::tc", "--url", &url, "-H", KEY, "--json"]).json();
    assert_eq!((failed_cases(&run), &run["passed"]), (vec![], &7.into()), "{run:#}");
}

#[test]
fn importing_again_adds_only_what_is_new() {
    let scratch = Scratch::with_spec(SPEC);
    import(&scratch, ANSWER);
    let before = scratch.files("openapi.tsl");
    import(&scratch, ANSWER);
    assert_eq!(scratch.files("openapi.tsl"), before);
    import(&scratch, "- {id: TC1, operation: create_shelf, set: {metres: 2}, expected_response: {status_code: 201}}");
    let stored = scratch.read(FILE);
    assert!(stored.contains("id: TC1\n") && stored.contains("id: TC1_2\n") && stored.contains("id: TC7\n"), "{stored}");
}

#[test]
fn a_case_that_a_changed_spec_contradicts_is_set_aside_until_it_holds_again() {
    let scratch = Scratch::with_spec(SPEC);
    import(&scratch, ANSWER);
    let before = scratch.read(FILE);
    scratch.write("openapi.yaml", SPEC.replace("maxLength: 40", "maxLength: 30"));
    scratch.run(&["generate"]).exits(0).says("set aside: 1");
    scratch.run(&["list"]).says("ignored: set aside since the spec changed: it expects 201, but breaks the schema");
    scratch.write("openapi.yaml", SPEC);
    scratch.run(&["generate"]).exits(0);
    assert_eq!(scratch.read(FILE), before);
}

#[test]
fn a_file_without_cases_or_a_damaged_store_is_an_error() {
    let scratch = Scratch::with_spec(SPEC);
    scratch.write("answer.txt", "I cannot help with that.");
    scratch.run(&["import", "openapi.yaml", "answer.txt"]).exits(2).says("answer.txt: holds no case");
    scratch.write("answer.txt", ANSWER);
    scratch.run(&["import", "openapi.yaml", "answer.txt", "--dry-run"]).exits(0);
    assert!(!scratch.path(FILE).exists());
    scratch.write(FILE, "<<<<<<< ours\n: [");
    scratch.run(&["import", "openapi.yaml", "answer.txt"]).exits(2);
    assert_eq!(scratch.read(FILE), "<<<<<<< ours\n: [");
}

/// The planned project of the library, for tests that call the gate directly.
fn project() -> (resttsllm_core::cache::Project, Scratch) {
    let scratch = Scratch::with_spec(SPEC);
    scratch.run(&["generate"]).exits(0);
    let layout = resttsllm_core::cache::Layout::beside(scratch.path("openapi.yaml"));
    (resttsllm_core::cache::Project::load(layout).unwrap(), scratch)
}
