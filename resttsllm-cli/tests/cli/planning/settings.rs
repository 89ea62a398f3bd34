//! Scope, values and edge values in `resttsllm.toml`.

use std::collections::BTreeSet;

use serde_json::Value;

use super::Planned;
use crate::scratch::Scratch;

const SPEC: &str = "openapi: 3.1.0
paths:
  /cats:
    get:
      operationId: listCats
      tags: [Pets]
      parameters: [{name: limit, in: query, schema: {type: integer, maximum: 5}}]
      responses: {200: {}, 400: {}}
    post: {operationId: addCat, tags: [Pets], deprecated: true, responses: {201: {}}}
  /health:
    get: {operationId: health, responses: {200: {}}}
";

fn with_config(config: &str) -> Scratch {
    let scratch = Scratch::with_spec(SPEC);
    scratch.write("resttsllm.toml", config);
    scratch
}

/// The values of one key over the listed cases.
fn listed(config: &str, key: &str) -> String {
    let scratch = with_config(config);
    scratch.run(&["generate"]).exits(0);
    let rows = scratch.run(&["list", "--json"]).exits(0).json();
    let values: BTreeSet<_> = rows.as_array().unwrap().iter().filter_map(|row| row[key].as_str()).collect();
    Vec::from_iter(values).join(", ")
}

#[test]
fn selectors_pick_operations() {
    for (config, left) in [
        ("include = [{ operation = 'listCats' }]", "GET /cats"),
        ("include = [{ tag = 'pets' }]", "GET /cats, POST /cats"),
        ("include = [{ method = 'get', path = '^/h' }]", "GET /health"),
        ("exclude = [{ deprecated = true }]", "GET /cats, GET /health"),
        ("exclude = ['^GET ']", "POST /cats"),
        ("include = ['/cats']\nexclude = [{ method = 'POST' }]", "GET /cats"),
    ] {
        assert_eq!(listed(config, "operation"), left, "{config}");
    }
}

#[test]
fn selectors_pick_cases() {
    assert_eq!(listed("include = [{ kind = 'valid' }]", "kind"), "valid");
    assert_eq!(
        listed("include = [{ status = 400 }]\nexclude = [{ kind = 'wrong_type' }]", "name"),
        "pets::list_cats::limit_too_large_returns_400"
    );
}

#[test]
fn a_selector_that_matches_nothing_is_reported() {
    for selector in ["{ tag = 'dogs' }", "{ status = 418 }", "{ tag = 'Pets', kind = 'union' }"] {
        with_config(&format!("exclude = [{selector}]"))
            .run(&["generate"])
            .exits(0)
            .says("under `exclude`")
            .says("matches no");
    }
    assert!(!with_config("exclude = [{ status = 400 }]").run(&["generate"]).exits(0).stdout.contains("matches no"));
}

#[test]
fn a_mistake_has_its_line_and_a_suggestion() {
    let error = |config: &str| with_config(config).run(&["generate"]).exits(2).stderr;
    let errors = [
        "\ndisposible = true",
        "exclude = [{ tags = 'a' }]",
        "exclude = ['(']",
        "timeout_seconds = 0",
        "edge_values.strng = []",
    ];
    insta::assert_snapshot!(errors.map(error).concat(), @"
    error: resttsllm.toml:2: unknown field `disposible`; did you mean `disposable`?
    error: resttsllm.toml:1: unknown field `tags`; did you mean `tag`?
    error: resttsllm.toml:1: `(` is not a regex: found open group without closing ')'
    error: resttsllm.toml: `timeout_seconds` must be between 0.001 and 1000000
    error: resttsllm.toml: `edge_values.strng` is not a schema type; did you mean `string`?
    ");
}

#[test]
fn edge_values_are_tried_on_inputs_of_their_type() {
    let planned = Planned::within(&with_config("[edge_values]\ninteger = [13, '${env.HOME}']\nstring = ['x']"));
    let tried: Vec<Value> =
        planned.ids().iter().filter(|id| id.contains("edge_value")).map(|id| planned.sends(id)).collect();
    assert_eq!(tried, [Value::from(13), "${env.HOME}".into()]);
}

#[test]
fn the_cap_keeps_the_most_valuable_and_counts_the_rest() {
    let (all, capped) = (Planned::within(&with_config("")), Planned::within(&with_config("max_cases = 2")));
    let of = |planned: &Planned| {
        planned.files.iter().find(|file| file.operation.as_deref() == Some("list_cats")).unwrap().clone()
    };
    let (all, capped) = (of(&all), of(&capped));
    assert_eq!(
        capped.test_cases.iter().map(|case| &case.id).collect::<Vec<_>>(),
        ["valid_request_returns_200", "limit_too_large_returns_400"]
    );
    assert!(capped.left_out.values().sum::<usize>() >= all.test_cases.len() - 2);
}
