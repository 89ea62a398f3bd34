//! The JSON Schema of TSL says what the types say.

use std::collections::BTreeSet;
use std::path::Path;

use resttsllm_core::cache::{Known, KnownFinding, Layout, Usage};
use resttsllm_core::document::{self, Repeats};
use resttsllm_core::json;
use resttsllm_core::tsl::{Case, Expectation, File, Kind, Request, SCHEMA, Step, VERSION};
use serde::de::DeserializeOwned;
use serde_json::{Value, json};

use crate::scratch::Scratch;

fn schema() -> Value {
    serde_json::from_str(SCHEMA).unwrap()
}

pub fn errors(text: &str) -> Vec<String> {
    static VALIDATOR: std::sync::LazyLock<jsonschema::Validator> =
        std::sync::LazyLock::new(|| jsonschema::validator_for(&schema()).unwrap());
    let content = document::parse(text, Path::new("file.yaml"), Repeats::Refused).unwrap();
    VALIDATOR.iter_errors(&content).map(|error| format!("{}: {error}", error.instance_path())).collect()
}

/// The fields or variants of a type, which serde lists when it meets an unknown one.
fn names<T: DeserializeOwned>(unknown: Value) -> BTreeSet<String> {
    let message = serde_json::from_value::<T>(unknown).err().unwrap().to_string();
    message.split('`').skip(3).step_by(2).map(String::from).collect()
}

#[test]
fn it_has_every_key_and_kind_and_no_other() {
    type Names = fn(Value) -> BTreeSet<String>;
    let types: [(&str, Names); 8] = [
        ("file", names::<File>),
        ("request", names::<Request>),
        ("case", names::<Case>),
        ("expectation", names::<Expectation>),
        ("step", names::<Step>),
        ("usage", names::<Usage>),
        ("known", names::<Known>),
        ("finding", names::<KnownFinding>),
    ];
    let definitions = &schema()["definitions"];
    for (name, fields) in types {
        let described: BTreeSet<_> = definitions[name]["properties"].as_object().unwrap().keys().cloned().collect();
        assert_eq!(described, fields(json!({"?": 0})), "`{name}` in resttsllm-core/tsl.schema.json");
    }
    let kinds = json::items(&definitions["case"]["properties"]["kind"]["enum"]);
    assert_eq!(kinds.iter().map(json::text).collect::<BTreeSet<_>>(), names::<Kind>("?".into()));
    assert_eq!(definitions["version"]["maximum"], VERSION);
}

#[test]
fn the_caches_of_the_examples_satisfy_it() {
    for example in ["todo", "tracker"] {
        let spec = Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("../examples/{example}/openapi.yaml"));
        let files = Layout::beside(spec).files();
        assert!(!files.is_empty(), "{example}");
        for path in files {
            assert_eq!(errors(&document::read_text(&path).unwrap()), [""; 0], "{}", path.display());
        }
    }
}

#[test]
fn it_refuses_what_the_parser_refuses() {
    let cases = [
        ("{id: 1, expected_response: {status_code: [201, 4xx]}}", true),
        ("{expected_response: {status_code: not 5XX, body: null}}", true),
        ("{preconditions: [{a: make}, {b: {operation: make, fresh: true}}]}", true),
        ("{expected_response: {status_code: 600}}", false),
        ("{expected_response: {status: 200}}", false),
        ("{preconditions: [a user exists]}", false),
        ("{preconditions: [{a: make, b: make}]}", false),
        ("{kind: bounds}", false),
        ("{then: [{alone: 1}]}", false),
    ];
    for (case, is_valid) in cases {
        let text = format!("test_cases: [{case}]");
        let verdicts = (File::parse(&text, Path::new("file.yaml")).is_ok(), errors(&text).is_empty());
        assert_eq!(verdicts, (is_valid, is_valid), "{case}");
    }
}

#[test]
fn the_command_prints_it() {
    assert_eq!(Scratch::empty().run(&["schema"]).exits(0).json(), schema());
}
