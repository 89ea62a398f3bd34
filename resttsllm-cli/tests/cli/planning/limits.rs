//! Bad input is refused with its cause and place, and awkward input ends.

use super::taking;
use crate::notes;
use crate::scratch::Scratch;

#[test]
fn a_refusal_names_the_cause_and_leaves_the_cache_alone() {
    let scratch = notes::project();
    scratch.run(&["generate"]).exits(0);
    let cache = scratch.files("openapi.tsl");
    let aliases: String =
        (1..30).map(|level| format!("a{level}: &a{level} [*a{0}, *a{0}, *a{0}]\n", level - 1)).collect();
    let indented: String = (0..500).map(|level| format!("{}a:\n", " ".repeat(level))).collect();
    for (content, message) in [
        (Vec::new(), "openapi.yaml: is empty"),
        ("# nothing yet\n".into(), "openapi.yaml: is empty"),
        ("name: a workflow\n".into(), "is not an OpenAPI document"),
        ("<html></html>".into(), "is not an OpenAPI document"),
        ("openapi: 4.0.0\n".into(), "versions 2.0 to 3.2 are supported"),
        ("openapi: 3.1.0\ninfo:\n  title: a: b\n".into(), "openapi.yaml:3: is not valid YAML"),
        ("openapi: 3.1.0\npaths: [a]\n".into(), "`paths` must be a mapping"),
        ("openapi: 3.1.0\npaths: {$ref: 'https://example.com/paths.yaml'}\n".into(), "is remote and is not fetched"),
        (b"openapi: 3.1.0\ninfo: {title: \xe9}\n".into(), "openapi.yaml:2: is not UTF-8"),
        (format!("openapi: 3.1.0\na0: &a0 word\n{aliases}").into(), "limit"),
        ("[".repeat(100_000).into(), "nesting is deeper than the limit"),
        (format!("a: {}", "[".repeat(100_000)).into(), "nesting is deeper than the limit"),
        (indented.into(), "nesting is deeper than the limit"),
    ] {
        scratch.write("openapi.yaml", content);
        scratch.run(&["generate"]).exits(2).says(message);
        assert_eq!(scratch.files("openapi.tsl"), cache, "{message}");
    }
    std::fs::File::create(scratch.path("openapi.yaml")).unwrap().set_len(65 << 20).unwrap();
    scratch.run(&["generate"]).exits(2).says("larger than the limit of 64 MB");
}

/// Plans a body with one required field, and tells whether it got a valid request. If not, it must get a reason.
#[track_caller]
fn is_planned(schema: &str, schemas: &str) -> bool {
    let body = format!("{{type: object, required: [it], properties: {{it: {schema}}}}}");
    let summary = Scratch::with_spec(&taking("3.1.0", &body, schemas)).run(&["generate", "--json"]).exits(0).json();
    assert_eq!(summary["planned"] == 0, summary["skipped"][0]["reason"].is_string());
    summary["planned"] == 1
}

#[test]
fn catastrophic_patterns_end() {
    for pattern in ["^(a+)+$", "^([a-z]+)*(?=x)x$", r"^(?!(\w+\s?)*!)(\w+\s?)*$", "("] {
        assert!(is_planned(&format!("{{type: string, maxLength: 200, pattern: '{pattern}'}}"), ""), "{pattern}");
    }
    is_planned("{type: string, pattern: '^((a{1000}){1000}){1000}$'}", "");
    assert!(!is_planned("{type: string, minLength: 60, pattern: '^(?=([a-z]+)+!)[a-z]+$'}", ""));
}

#[test]
fn absurd_sizes_get_a_reason() {
    for schema in [
        "{type: string, minLength: 4000000000}",
        "{type: string, format: email, minLength: 18446744073709551615}",
        "{type: array, minItems: 4000000000}",
        "{type: object, minProperties: 4000000000}",
        "{type: array, minItems: 900, items: {type: array, minItems: 900, items: {type: string, minLength: 900000}}}",
    ] {
        assert!(!is_planned(schema, ""), "{schema}");
    }
    for schema in [
        "{type: number, minimum: -1e308, maximum: 1e308, multipleOf: 1e-300}",
        "{type: integer, maximum: 1e40, multipleOf: 1e39}",
    ] {
        assert!(is_planned(schema, ""), "{schema}");
    }
}

#[test]
fn schemas_that_only_refer_to_themselves_end() {
    for body in [
        "$ref: '@A'",
        "allOf: [{$ref: '@A'}]",
        "oneOf: [{$ref: '@A'}, {$ref: '@A'}]",
        "not: {$ref: '@A'}",
        "if: {$ref: '@A'}, then: {$ref: '@A'}",
        "type: array, items: {$ref: '@A'}",
    ] {
        is_planned("{$ref: '@A'}", &format!("A: {{{body}}}"));
    }
}

#[test]
fn long_and_doubling_chains_of_references_end() {
    let chain = |length: usize, link: &str| {
        let links: String = (0..length)
            .map(|at| format!("S{at}: {},", link.replace("NEXT", &format!("{{$ref: '@S{}'}}", at + 1))))
            .collect();
        is_planned("{$ref: '@S0'}", &format!("{links} S{length}: {{type: integer}}"))
    };
    assert!(chain(20, "NEXT"));
    chain(3_000, "NEXT");
    assert!(chain(3_000, "{properties: {next: NEXT}}"));
    for link in ["{allOf: [NEXT, NEXT]}", "{anyOf: [NEXT, NEXT]}", "{required: [a, b], properties: {a: NEXT, b: NEXT}}"]
    {
        chain(40, link);
    }
}
