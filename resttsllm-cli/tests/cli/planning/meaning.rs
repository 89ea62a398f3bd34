//! What schemas mean for the cases and their labels.

use resttsllm_core::tsl::{File, Kind, write};
use serde_json::json;

use super::{Planned, asking, taking};

#[test]
fn a_read_only_field_is_not_required_in_a_request() {
    let schemas = "Base: {properties: {id: {type: integer, readOnly: true}, pin: {type: string, writeOnly: true}}}";
    let planned = Planned::of(&taking("3.0.3", "{allOf: [{$ref: '@Base'}, {required: [id, pin]}]}", schemas));
    assert_eq!(planned.body().as_object().unwrap().keys().collect::<Vec<_>>(), ["pin"]);
    assert!(planned.ids().contains(&"pin_missing_returns_400") && !planned.ids().contains(&"id_missing_returns_400"));
}

#[test]
fn nothing_is_asserted_about_null_for_a_nullable_enum_that_does_not_list_it() {
    let planned = Planned::field("3.0.3", "{type: string, nullable: true, enum: [a, b]}", "");
    let about_null: Vec<_> = planned.ids().into_iter().filter(|id| id.contains("null")).collect();
    assert_eq!(about_null, ["it_null_is_handled"]);
}

#[test]
fn an_option_takes_its_real_branch() {
    let planned = Planned::field("3.1.0", "{oneOf: [{type: 'null'}, {$ref: '@Size'}]}", "Size: {enum: [small, large]}");
    assert_eq!(planned.body()["it"], "small");
    assert_eq!(planned.sends("it_large_returns_201"), "large");
}

#[test]
fn large_integers_are_exact_and_a_format_is_a_bound() {
    let planned = Planned::field("3.1.0", "{type: integer, minimum: 9007199254740993, maximum: 9007199254740997}", "");
    assert_eq!(planned.sends("it_too_small_returns_400"), 9_007_199_254_740_992_u64);
    assert_eq!(planned.sends("it_too_large_returns_400"), 9_007_199_254_740_998_u64);
    let planned = Planned::field("3.1.0", "{type: integer, format: uint8, example: 300}", "");
    assert!(planned.body()["it"].as_u64() < Some(256));
    assert_eq!(planned.sends("it_too_small_returns_400"), -1);
    assert_eq!(planned.sends("it_past_its_format_is_handled"), 256);
}

#[test]
fn steps_are_decimal() {
    let planned = Planned::field("3.1.0", "{type: number, multipleOf: 0.1, minimum: 0.3, maximum: 0.7}", "");
    assert_eq!(planned.body()["it"], 0.3);
    for (id, value) in
        [("it_at_maximum_returns_201", 0.7), ("it_too_large_returns_400", 0.8), ("it_off_step_returns_400", 0.35)]
    {
        assert_eq!(planned.sends(id), value);
    }
}

#[test]
fn only_a_format_with_a_grammar_is_broken() {
    for (format, has_grammar) in
        [("password", false), ("shoe-size", false), ("byte", false), ("uuid", true), ("date", true)]
    {
        let planned = Planned::field("3.1.0", &format!("{{type: string, format: {format}}}"), "");
        assert_eq!(planned.cases().any(|case| case.kind == Kind::Format), has_grammar, "{format}");
    }
}

#[test]
fn each_branch_of_a_discriminated_union_gets_its_own_tag() {
    let union = "{oneOf: [{$ref: '@Cat'}, {$ref: '@Dog'}], discriminator: {propertyName: kind, mapping: {c: '@Cat', d: '@Dog'}}}";
    let pet = "{type: object, required: [kind], properties: {kind: {type: string}}}";
    let planned = Planned::of(&taking("3.0.3", union, &format!("Cat: {pet}, Dog: {pet}")));
    assert_eq!(planned.body(), json!({"kind": "c"}));
    let other = planned.cases().find(|case| case.id.starts_with("body_as_dog")).unwrap();
    assert_eq!(planned.sends(&other.id), json!({"kind": "d"}));

    let unmapped = "{oneOf: [{$ref: '@Cat'}, {$ref: '@Dog'}], discriminator: {propertyName: kind}}";
    let planned = Planned::of(&taking("3.0.3", unmapped, &format!("Cat: {pet}, Dog: {pet}")));
    assert_eq!(planned.body(), json!({"kind": "Cat"}));
}

#[test]
fn a_limit_that_stands_for_none_gets_no_case() {
    for schema in ["{type: string, maxLength: 2147483647}", "{type: array, items: {}, maxItems: 2147483647}"] {
        assert!(Planned::field("3.0.3", schema, "").cases().all(|case| case.kind != Kind::Boundary));
    }
}

#[test]
fn whatever_is_sent_for_a_string_parameter_is_a_string() {
    let planned = Planned::of(&asking("/a", "{name: word, in: query, schema: {type: string}}"));
    assert!(planned.refused().is_empty(), "{:?}", planned.refused());
}

#[test]
fn a_form_is_labelled_by_what_arrives() {
    let form = |media, schema| taking("3.0.3", schema, "").replace("application/json", media);
    let any_fields = Planned::of(&form("multipart/form-data", "{type: object, properties: {a: {type: string}}}"));
    assert!(!any_fields.ids().contains(&"body_wrong_type_returns_400"));
    let one_field = form("application/x-www-form-urlencoded", "{required: [a], properties: {a: {type: string}}}");
    assert!(Planned::of(&one_field).ids().contains(&"a_missing_returns_400"));
    let optional = Planned::of(&one_field.replace("required: true", "required: false"));
    assert!(!optional.ids().contains(&"a_missing_returns_400"));
}

#[test]
fn no_case_has_a_path_value_that_leads_elsewhere() {
    let planned = Planned::of(&asking(
        "/a/{word}",
        "{name: word, in: path, schema: {type: string, minLength: 1, enum: ['.', '..', '', x]}}",
    ));
    assert_eq!(planned.valid().path_parameters["word"], "x");
    let sent: Vec<_> = planned.cases().flat_map(|case| case.set.values()).collect();
    assert!(sent.iter().all(|value| !["", ".", ".."].contains(&value.as_str().unwrap_or("x"))), "{sent:?}");
}

#[test]
fn the_valid_request_is_the_smallest_and_a_conditional_header_proves_nothing() {
    let planned = Planned::of(&asking("/a", "{name: If-Match, in: header, schema: {type: string, pattern: '.+'}}"));
    assert!(planned.valid().headers.is_empty());
    let with_header = planned.cases().filter(|case| !case.set.is_empty());
    assert!(
        with_header
            .map(|case| &case.expected_response.status_code)
            .all(|status| status.accepts(412) || status.is_refusal())
    );
}

#[test]
fn an_unknown_field_must_be_refused_only_by_a_closed_object() {
    for (extra, id) in [("true", "body_unknown_field_is_handled"), ("false", "body_unknown_field_returns_400")] {
        let schema = format!("{{type: object, properties: {{a: {{}}}}, additionalProperties: {extra}}}");
        assert!(Planned::of(&taking("3.0.3", &schema, "")).ids().contains(&id));
    }
}

#[test]
fn a_credential_that_is_optional_is_not_missed() {
    for (security, is_needed) in [("[{token: []}]", true), ("[{token: []}, {}]", false)] {
        let schemes = "components: {securitySchemes: {token: {type: http, scheme: bearer}}}";
        let planned = Planned::of(&format!("{}security: {security}\n{schemes}", asking("/a", "")));
        assert_eq!(planned.refused().iter().any(|case| case.kind == Kind::Auth), is_needed);
    }
}

#[test]
fn a_planner_file_reads_like_this() {
    let planned = Planned::of(&asking("/a", "{name: limit, in: query, schema: {type: integer, minimum: 1}}"));
    let mut file = File { source: None, digest: None, ..planned.files[0].clone() };
    file.test_cases.retain(|case| matches!(case.kind, Kind::Valid | Kind::Boundary));
    insta::assert_snapshot!(write::to_yaml(&file), @r#"
    tsl: 1
    origin: planner
    operation: find
    group: a
    method: GET
    endpoint: /a
    valid: {}
    test_cases:
      - id: valid_request_returns_200
        kind: valid
        expected_response: {status_code: 200}
      - id: limit_too_small_returns_400
        kind: boundary
        rule: "limit: minimum is 1"
        set: {/query_parameters/limit: 0}
        expected_response: {status_code: 400}
      - id: limit_at_minimum_returns_200
        kind: boundary
        rule: "limit: minimum is 1"
        set: {/query_parameters/limit: 1}
        expected_response: {status_code: 200}
    "#);
}

#[test]
fn what_only_names_or_prose_suggest_is_tried_and_may_be_refused() {
    let parameters = "{name: min_size, in: query, schema: {type: integer}}, {name: max_size, in: query, schema: {type: integer}}, \
        {name: sort, in: query, schema: {type: string}}, \
        {name: mode, in: query, description: \"How ('fast', 'exact')\", schema: {type: string}}";
    let spec = asking("/a", parameters)
        .replace("200: {}", "200: {content: {application/json: {schema: {properties: {name: {}}}}}}");
    let planned = Planned::of(&spec);
    assert_eq!(planned.sends("mode_exact_is_handled"), "exact");
    assert_eq!(planned.sends("sort_names_a_field_in_reverse_is_handled"), "-name");
    let reversed = planned.cases().find(|case| case.id == "min_size_after_max_size_is_handled").unwrap();
    assert!(reversed.set["/query_parameters/min_size"].as_i64() > reversed.set["/query_parameters/max_size"].as_i64());
}

#[test]
fn a_thing_is_made_by_a_post_at_its_address_or_above_its_id_segment() {
    let write = "{requestBody: {content: {application/json: {schema: {type: object}}}}, responses: {200: {}}}";
    let read = "get: {operationId: read, responses: {200: {}}}";
    let list = "{get: {responses: {200: {content: {application/json: {schema: {type: array, items: {}}}}}}}}";
    let create = write.replacen('{', "{summary: Create one, ", 1);
    for (paths, supplier) in [
        (format!("  /roles/{{name}}: {{post: {write}, {read}}}"), "post_roles_by_name"),
        (format!("  /roles/{{name}}: {{post: {write}, {read}}}\n  /roles: {list}"), "get_roles"),
        (format!("  /role/id/{{id}}: {{{read}}}\n  /role: {{post: {create}}}"), "post_role"),
    ] {
        let planned = Planned::of(&format!("openapi: 3.0.3\npaths:\n{paths}\n"));
        let valid = planned.project.suite.valid.get(&planned.operation("read").id).unwrap();
        let suppliers: Vec<_> = valid.preconditions.iter().map(|it| it.operation.to_string()).collect();
        assert_eq!(suppliers, [supplier], "{paths}");
    }
}
