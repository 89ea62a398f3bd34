//! Specs as people and generators really write them.

use resttsllm_core::spec::{Location, Style};
use resttsllm_core::tsl::write;
use serde_json::json;

use super::{Planned, asking, taking};
use crate::scratch::Scratch;

#[test]
fn unquoted_scalars_are_read_as_yaml_1_2() {
    let spec = taking("3.1", "{enum: [on, no, 2020-01-02, 1e3, 1_000, 12:30]}", "") + "info: {version: 1.0}\n";
    let planned = Planned::of(&spec);
    let make = planned.operation("make");
    assert!(make.documents(201));
    assert_eq!(make.media(None).unwrap().schema["enum"], json!(["on", "no", "2020-01-02", 1000, "1_000", "12:30"]));
}

#[test]
fn text_that_another_reader_would_take_for_something_else_is_quoted() {
    for text in
        ["on", "No", "y", "012", "1e3", "2020-01-02", "12:30", "~", "null", ".inf", "<<", "a: b", "a #b", "", " a"]
    {
        assert_eq!(write::inline(&text.into()), format!("{text:?}"));
    }
}

#[test]
fn unquoted_choices_of_a_string_keep_their_spelling() {
    assert_eq!(Planned::field("3.0.3", "{type: string, enum: [012]}", "").body()["it"], "012");
    assert_eq!(Planned::field("3.0.3", "{type: string, enum: [true]}", "").body()["it"], "true");
}

#[test]
fn a_limit_holds_when_it_is_quoted_or_has_no_type() {
    for schema in ["{type: integer, maximum: '50'}", "{format: int32, maximum: 50}"] {
        assert_eq!(Planned::field("3.0.3", schema, "").sends("it_too_large_returns_400"), 51);
    }
}

#[test]
fn names_in_another_script_give_way_to_the_route() {
    let planned = Planned::of(&asking("/cats", "").replace("operationId: find", "operationId: 查找, tags: [猫]"));
    assert_eq!(planned.operation("get_cats").group, "cats");
}

#[test]
fn a_parameter_without_a_name_costs_its_operation() {
    let planned = Planned::of(&asking("/cats", "{in: query}"));
    assert_eq!(planned.project.skipped[0].reason, "a parameter in its query has no `name`");
}

#[test]
fn true_is_a_schema_everywhere() {
    let schema = "{type: object, required: [a, b], properties: {a: true, b: {type: array, items: true}, c: false}}";
    for spec in [
        taking("3.0.3", schema, ""),
        taking("3.1.0", "true", ""),
        asking("/a", "{name: a, in: query, required: true, schema: true}"),
    ] {
        assert!(Planned::of(&spec).ids()[0].starts_with("valid_request"));
    }
}

#[test]
fn either_versions_form_of_a_keyword_holds_in_both() {
    for version in ["3.0.3", "3.1.0"] {
        for bound in ["minimum: 5, exclusiveMinimum: true", "exclusiveMinimum: 5"] {
            let planned = Planned::field(version, &format!("{{type: integer, {bound}}}"), "");
            assert_eq!(planned.sends("it_too_small_returns_400"), 5);
            assert_eq!(planned.body()["it"], 6);
        }
        for nullable in ["type: string, nullable: true", "type: [string, 'null']"] {
            let planned = Planned::field(version, &format!("{{{nullable}}}"), "");
            assert!(!planned.ids().contains(&"it_null_returns_400"), "{version} {nullable}");
        }
        assert!(Planned::field(version, "{type: string}", "").ids().contains(&"it_null_returns_400"));
    }
}

#[test]
fn keywords_beside_a_reference_apply_only_from_3_1() {
    let limited = |version| Planned::field(version, "{$ref: '@Word', maxLength: 5}", "Word: {type: string}");
    assert_eq!(limited("3.1.0").sends("it_too_long_returns_400").as_str().unwrap().len(), 6);
    assert!(!limited("3.0.3").ids().contains(&"it_too_long_returns_400"));
}

#[test]
fn a_flaw_costs_at_most_its_own_operation() {
    let scratch = Scratch::with_spec(
        "openapi: 3.0.3
paths:
  /dangling:
    get: {parameters: [{$ref: '#/components/parameters/Gone'}], responses: {200: {}}}
  /remote:
    post:
      requestBody: {required: true, content: {application/json: {schema: {$ref: 'https://example.com/thing.json'}}}}
      responses: {200: {}}
  /dangling-optional-body:
    post: {requestBody: {content: {application/json: {schema: {$ref: '#/gone'}}}}, responses: {200: {}}}
  /dangling-reply:
    get: {responses: {200: {content: {application/json: {schema: {$ref: '#/gone'}}}}}}
  /undeclared/{id}:
    get: {operationId: same, responses: {200: {}}}
  /repeated:
    get: {operationId: same, parameters: [{name: a, in: query}, {name: a, in: query}], responses: {200: {}}}
",
    );
    let summary = scratch.run(&["generate", "--json"]).exits(0).json();
    assert_eq!((&summary["operations"], &summary["planned"]), (&json!(6), &json!(4)));
    let skipped = |operation: &str| {
        summary["skipped"].as_array().unwrap().iter().find(|it| it["operation"] == operation).unwrap()["reason"].clone()
    };
    assert_eq!(skipped("GET /dangling"), "`$ref: #/components/parameters/Gone` points at nothing");
    assert!(skipped("POST /remote").to_string().contains("is remote and is not fetched"));
    let planned = Planned::within(&scratch);
    assert_eq!(planned.operation("GET /repeated").parameters.len(), 1);
    assert_ne!(planned.operation("GET /repeated").id, planned.operation("GET /undeclared/{id}").id);
}

#[test]
fn an_operations_parameter_replaces_its_paths_by_name_and_location() {
    let shared = "    parameters: [{name: size, in: query, schema: {maximum: 1}}, {name: size, in: header}]\n";
    let planned = Planned::of(&(asking("/a", "{name: size, in: query, schema: {type: integer, maximum: 9}}") + shared));
    assert_eq!(planned.sends("size_too_large_returns_400"), 10);
    assert!(planned.operation("find").parameter(Location::Header, "size").is_some());
}

#[test]
fn swagger_2_is_inherited_and_converted() {
    let planned = Planned::of(
        "swagger: 2.0
basePath: /v2/
consumes: [application/vnd.thing+json]
produces: [application/xml]
paths:
  /a:
    post:
      parameters:
        - {name: body, in: body, schema: {type: object}}
        - {name: ids, in: query, type: array, items: {type: integer}}
        - {name: tags, in: query, type: array, items: {type: string}, collectionFormat: multi}
        - {name: words, in: query, type: array, items: {type: string}, collectionFormat: pipes}
      responses: {200: {schema: {type: object}}}
  /b:
    post:
      parameters: [{name: photo, in: formData, type: file, required: true}]
      responses: {200: {}}
",
    );
    let (a, b) = (planned.operation("POST /a"), planned.operation("POST /b"));
    assert_eq!(planned.project.suite.spec.service.base_path, "/v2");
    assert_eq!(a.media(None).unwrap().name, "application/vnd.thing+json");
    assert_eq!(a.response(200).unwrap().content[0].name, "application/xml");
    let styles: Vec<_> = a.parameters.iter().map(|it| (it.style, it.explode)).collect();
    assert_eq!(styles, [(Style::Form, false), (Style::Form, true), (Style::PipeDelimited, false)]);
    assert_eq!(b.media(None).unwrap().name, "multipart/form-data");
}

#[test]
fn a_spec_may_span_files_of_both_formats() {
    let scratch = Scratch::with_spec("openapi: 3.2.0\npaths:\n  /things: {$ref: 'paths/my%20things.yaml'}\n");
    let body = "{required: true, content: {application/json: {schema: {$ref: '../thing.json#/Thing'}}}}";
    scratch.write("paths/my things.yaml", format!("post: {{requestBody: {body}, responses: {{201: {{}}}}}}"));
    scratch.write("thing.json", r##"{"Thing": {"$ref": "#/Face"}, "Face": {"const": "\ud83d\ude42"}}"##);
    assert_eq!(Planned::within(&scratch).body(), "🙂");
}

#[test]
fn an_example_or_default_is_used_only_if_it_is_valid() {
    assert_eq!(Planned::field("3.0.3", "{type: integer, maximum: 9, example: 7}", "").body()["it"], 7);
    let value = Planned::field("3.0.3", "{type: integer, maximum: 9, example: 70, default: '8'}", "").body();
    assert!(value["it"].as_i64().is_some_and(|it| it <= 9), "{value}");
}

#[test]
fn a_specs_text_is_never_an_expression_or_another_host() {
    assert_eq!(Planned::field("3.1.0", "{const: '${env.HOME}'}", "").body()["it"], "${env.HOME}");
    let body = Planned::field("3.1.0", "{type: string, example: 'see https://shop.test:81/a'}", "").body();
    assert_eq!(body["it"], "see https://example.com/a");
}
