//! A valid value is found for each construct of JSON Schema. Each is checked here without the product's validator.

use serde_json::{Value, json};

use super::Planned;

#[track_caller]
fn value(schema: &str, schemas: &str) -> Value {
    Planned::field("3.1.0", schema, schemas).body()["it"].clone()
}

#[track_caller]
fn text(rules: &str) -> String {
    value(&format!("{{type: string, {rules}}}"), "").as_str().unwrap().into()
}

#[test]
fn all_of_satisfies_every_part() {
    assert_eq!(value("{allOf: [{type: integer, minimum: 20}, {maximum: 22}, {multipleOf: 7}]}", ""), 21);
    assert_eq!(value("{allOf: [{type: integer, multipleOf: 4, minimum: 1}, {multipleOf: 6, maximum: 20}]}", ""), 12);
    assert_eq!(value("{allOf: [{enum: [a, b]}, {enum: [b, c]}]}", ""), "b");
    let parts = "{allOf: [{$ref: '@Base'}, {required: [b], properties: {a: {minimum: 5}, b: {const: 2}}}]}";
    assert_eq!(
        value(parts, "Base: {required: [a], properties: {a: {type: integer, maximum: 5}}}"),
        json!({"a": 5, "b": 2})
    );
}

#[test]
fn one_of_fits_exactly_one_branch() {
    let number = value("{oneOf: [{type: integer, maximum: 50}, {type: integer, maximum: 100}]}", "");
    assert!((51..=100).contains(&number.as_i64().unwrap()), "{number}");
    let object = value(
        "{oneOf: [{type: object, properties: {a: {const: 1}}}, {type: object, properties: {b: {const: 2}}, additionalProperties: false}]}",
        "",
    );
    assert_eq!(object, json!({"a": 1}));
    let either = value("{properties: {a: {const: 1}, b: {const: 2}}, oneOf: [{required: [a]}, {required: [b]}]}", "");
    assert_eq!(either, json!({"a": 1}));
}

#[test]
fn any_of_passes_over_a_branch_that_nothing_fits() {
    assert_eq!(value("{anyOf: [{type: integer, minimum: 2, maximum: 1}, {const: x}]}", ""), "x");
}

#[test]
fn not_is_avoided() {
    assert_eq!(value("{enum: [a, b], not: {const: a}}", ""), "b");
    assert!(value("{type: integer, not: {enum: [0, 1, 2]}}", "").as_i64().is_some_and(|it| !(0..=2).contains(&it)));
    assert!(!value("{not: {type: string}}", "").is_string());
}

#[test]
fn recursion_ends_where_it_can() {
    let tree = "Tree: {required: [leaves], properties: {leaves: {type: array, items: {$ref: '@Tree'}}}}";
    assert!(value("{$ref: '@Tree'}", tree).to_string().len() < 100);
    let chain = "Link: {required: [next], properties: {next: {anyOf: [{$ref: '@Link'}, {type: 'null'}]}}}";
    assert!(value("{$ref: '@Link'}", chain).to_string().len() < 100);
    let sum = "Sum: {oneOf: [{type: object, required: [l, r], properties: {l: {$ref: '@Sum'}, r: {$ref: '@Sum'}}}, {type: integer}]}";
    assert!(value("{$ref: '@Sum'}", sum).to_string().len() < 100);
}

#[test]
fn a_repeated_property_name_is_no_cycle() {
    let nest = |inner: &str| format!("{{required: [it], properties: {{it: {inner}}}}}");
    assert_eq!(value(&nest(&nest("{const: 1}")), ""), json!({"it": {"it": 1}}));
}

#[test]
fn conditions_bring_their_fields() {
    let fields = "required: [a], properties: {a: {const: 1}, b: {const: 2}}";
    for rule in [
        "if: {properties: {a: {const: 1}}}, then: {required: [b]}",
        "if: {properties: {a: {const: 0}}}, else: {required: [b]}",
        "dependentRequired: {a: [b]}",
        "dependentSchemas: {a: {required: [b]}}",
        "minProperties: 2",
    ] {
        assert_eq!(value(&format!("{{{fields}, {rule}}}"), ""), json!({"a": 1, "b": 2}), "{rule}");
    }
}

#[test]
fn tuples_and_lists_keep_their_rules() {
    assert_eq!(value("{type: array, prefixItems: [{const: 1}, {const: a}], items: false}", ""), json!([1, "a"]));
    assert_eq!(value("{type: array, items: [{const: 1}, {const: a}]}", ""), json!([1, "a"]));
    assert_eq!(value("{type: array, items: {type: integer}, contains: {const: 9}, minContains: 2}", ""), json!([9, 9]));
    for item in [
        "{type: integer}",
        "{type: string}",
        "{enum: [a, b, c]}",
        "{type: string, format: date}",
        "{type: string, example: a}",
        "{properties: {a: {type: integer}}}",
    ] {
        let list = value(&format!("{{type: array, minItems: 3, uniqueItems: true, items: {item}}}"), "");
        assert!(list[0] != list[1] && list[1] != list[2] && list[0] != list[2], "{list}");
    }
}

#[test]
fn maps_get_keys_that_fit() {
    for rule in [
        "patternProperties: {'^x-[0-9]$': {const: 5}}, additionalProperties: false",
        "propertyNames: {pattern: '^x-[0-9]$'}, additionalProperties: {const: 5}",
        "propertyNames: {enum: [x-1]}, additionalProperties: {const: 5}",
    ] {
        let map = value(&format!("{{type: object, minProperties: 1, {rule}}}"), "");
        let (key, item) = map.as_object().unwrap().iter().next().unwrap();
        assert!(key.starts_with("x-") && key.len() == 3 && *item == 5, "{map}");
    }
}

#[test]
fn a_pattern_and_its_lengths_both_hold() {
    let digits = text(r"pattern: '^\d+$', minLength: 30, maxLength: 30");
    assert!(digits.len() == 30 && digits.bytes().all(|it| it.is_ascii_digit()), "{digits}");
    let unanchored = text("pattern: 'X[0-9]', minLength: 20");
    assert!(unanchored.len() >= 20 && unanchored.contains('X'), "{unanchored}");
    assert_eq!(text("pattern: '^(ab)+$', minLength: 7, maxLength: 8"), "abababab");
    assert!(text(r"pattern: '^\w{3}\.\d{2}\/$'").is_ascii());
    assert_eq!(text(r"pattern: '^\u0041[\-]$'"), "A-");
}

#[test]
fn look_aheads_are_met() {
    let secret = text(r"pattern: '^(?=.*[a-z])(?=.*[A-Z])(?=.*\d)(?=.*[#?!])(?!.*\s).{10,14}$'");
    let classes =
        [char::is_ascii_lowercase, char::is_ascii_uppercase, char::is_ascii_digit, |it: &char| "#?!".contains(*it)];
    assert!(
        (10..=14).contains(&secret.len()) && classes.iter().all(|class| secret.chars().any(|it| class(&it))),
        "{secret}"
    );
}

#[test]
fn common_formats_have_their_form() {
    assert!(text("format: ipv4").parse::<std::net::Ipv4Addr>().is_ok());
    assert!(text("format: ipv6").parse::<std::net::Ipv6Addr>().is_ok());
    assert!(text("format: email, maxLength: 16").ends_with("@example.com"));
    assert!(text("format: uri, minLength: 50").starts_with("https://example.com/"));
    assert!(text("format: hostname").ends_with(".example.com"));
    let outline = |format: &str| text(&format!("format: {format}")).replace(|it: char| it.is_ascii_hexdigit(), "0");
    assert_eq!(outline("uuid"), "00000000-0000-0000-0000-000000000000");
    assert_eq!(
        [outline("date"), outline("date-time"), outline("time")],
        ["0000-00-00", "0000-00-00T00:00:00Z", "00:00:00Z"]
    );
}

#[test]
fn a_schema_that_nothing_fits_gets_a_reason() {
    for schema in ["{type: string, minLength: 5, maxLength: 2}", "false", "{$ref: '@Endless'}"] {
        let planned = Planned::field(
            "3.1.0",
            schema,
            "Endless: {required: [a], properties: {a: {$ref: '@Endless'}}, type: object}",
        );
        assert!(planned.files[0].unplanned.as_ref().is_some_and(|reason| reason.contains("no value")), "{schema}");
    }
}

#[test]
fn a_public_ssh_key_is_well_formed() {
    let schema = "{required: [key], properties: {key: {type: string, description: An SSH key}}}";
    let key = value(schema, "")["key"].as_str().unwrap().to_owned();
    // 51 bytes: the length and name of the algorithm, then the length and bytes of the key.
    assert!(
        key.strip_prefix("ssh-ed25519 ")
            .is_some_and(|blob| blob.len() == 68 && blob.starts_with("AAAAC3NzaC1lZDI1NTE5AAAAI"))
    );
}
