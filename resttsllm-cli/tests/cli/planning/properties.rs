//! Properties over seeded random schemas and values. Validity is decided here, not by the product's validator.

use std::path::Path;

use proptest::collection::{btree_map, vec};
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use resttsllm_core::json::{self as values, entries, items};
use resttsllm_core::label;
use resttsllm_core::schema::Schemas;
use resttsllm_core::spec::{Location, Parameter, Style};
use resttsllm_core::tsl::{Case, File, Kind, template, write};
use resttsllm_core::wire::parameter;
use serde_json::{Value, json};

use super::{Planned, taking};

fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}

/// Schemas that some value satisfies.
fn schema() -> impl Strategy<Value = Value> {
    let scalar = prop_oneof![
        (-50..50_i64, 6..40_i64, 1..6_i64).prop_map(|(low, span, step)| json!({"type": "integer", "exclusiveMinimum": low, "maximum": low + span, "multipleOf": step})),
        (-500..500, 1..50).prop_map(|(low, span)| json!({"type": "number", "minimum": f64::from(low) / 8.0, "exclusiveMaximum": f64::from(low + span) / 8.0})),
        (0..20, 0..20).prop_map(|(low, span)| json!({"type": "string", "minLength": low, "maxLength": low + span})),
        (1..20, 0..5).prop_map(|(low, span)| json!({"type": "string", "pattern": "^[0-9]*$", "minLength": low, "maxLength": low + span})),
        vec("[a-c${} ]{1,4}", 1..4).prop_map(|choices| json!({"type": "string", "enum": choices})),
        Just(json!({"type": "boolean"})),
    ];
    scalar.prop_recursive(3, 12, 3, |inner| {
        let object = |(fields, closed): (std::collections::BTreeMap<String, (Value, bool)>, bool)| {
            let required: Vec<_> = fields.iter().filter(|(_, (_, is))| *is).map(|(name, _)| name).collect();
            let properties: Value = fields.iter().map(|(name, (schema, _))| (name.clone(), schema.clone())).collect();
            json!({"type": "object", "properties": properties, "required": required, "additionalProperties": !closed})
        };
        let name = prop_oneof!["name|title|count|email|note", "[a-z/~ ]{1,4}"];
        prop_oneof![
            (inner.clone(), 0..3, 0..3).prop_map(
                |(item, low, span)| json!({"type": "array", "items": item, "minItems": low, "maxItems": low + span})
            ),
            vec(inner.clone(), 2..3).prop_map(|branches| json!({"anyOf": branches})),
            (btree_map(name, (inner, any::<bool>()), 1..4), any::<bool>()).prop_map(object),
        ]
    })
}

fn satisfies(schema: &Value, value: &Value) -> bool {
    let holds = |key: &str, test: &dyn Fn(f64) -> bool| schema[key].as_f64().is_none_or(test);
    let counts = |what: &str, count: usize| {
        holds(&format!("min{what}"), &|low| count as f64 >= low)
            && holds(&format!("max{what}"), &|high| count as f64 <= high)
    };
    match (schema["type"].as_str(), value) {
        (None, _) => items(&schema["anyOf"]).iter().any(|branch| satisfies(branch, value)),
        (Some("boolean"), Value::Bool(_)) => true,
        (Some("integer" | "number"), Value::Number(number)) => {
            let it = number.as_f64().unwrap();
            holds("minimum", &|low| it >= low)
                && holds("exclusiveMinimum", &|low| it > low)
                && holds("maximum", &|high| it <= high)
                && holds("exclusiveMaximum", &|high| it < high)
                && holds("multipleOf", &|step| it % step == 0.0)
        }
        (Some("string"), Value::String(text)) => {
            counts("Length", text.chars().count())
                && (schema["pattern"].is_null() || text.bytes().all(|it| it.is_ascii_digit()))
                && (schema["enum"].is_null() || items(&schema["enum"]).contains(value))
        }
        (Some("array"), Value::Array(all)) => {
            counts("Items", all.len()) && all.iter().all(|item| satisfies(&schema["items"], item))
        }
        (Some("object"), Value::Object(fields)) => {
            let fits = |(name, value): (&String, &Value)| {
                schema["properties"]
                    .get(name)
                    .map_or(schema["additionalProperties"] == true, |field| satisfies(field, value))
            };
            entries(value).into_iter().all(fits)
                && items(&schema["required"]).iter().all(|name| fields.contains_key(&values::text(name)))
        }
        _ => false,
    }
}

fn data() -> impl Strategy<Value = Value> {
    let text = prop_oneof![
        any::<String>(),
        "(?s).{0,6}",
        "[-:#,&*!|>'\"%@`?~$ a01.e\\[\\]{}\n\t\u{85}]{0,5}",
        "<<|=|on|null|0o7|0x1F|\\.nan"
    ];
    let scalar = prop_oneof![
        Just(Value::Null),
        any::<bool>().prop_map(Value::from),
        any::<i64>().prop_map(Value::from),
        any::<u64>().prop_map(Value::from),
        any::<f64>().prop_map(values::number),
        text.clone().prop_map(Value::from),
    ];
    scalar.prop_recursive(3, 20, 5, move |inner| {
        prop_oneof![
            vec(inner.clone(), 0..5).prop_map(Value::from),
            btree_map(text.clone(), inner, 0..5).prop_map(Value::from_iter)
        ]
    })
}

/// A parameter in a style that its location allows, and a value. An item never holds its style's own delimiter, which
/// the spaced styles and headers cannot escape.
fn parameter_with_value() -> impl Strategy<Value = (Parameter, Value)> {
    let places = vec![
        (Location::Path, Style::Simple),
        (Location::Path, Style::Label),
        (Location::Path, Style::Matrix),
        (Location::Query, Style::Form),
        (Location::Query, Style::SpaceDelimited),
        (Location::Query, Style::PipeDelimited),
        (Location::Query, Style::DeepObject),
        (Location::Query, Style::Json),
        (Location::Header, Style::Simple),
        (Location::Cookie, Style::Form),
    ];
    (prop::sample::select(places), any::<bool>()).prop_flat_map(|((location, style), explode)| {
        let text = match (location, style) {
            (Location::Header, _) => "[a-z%&+/]{1,6}",
            (_, Style::SpaceDelimited | Style::PipeDelimited | Style::Label) => "[a-z%&+/,;=?#é]{1,6}",
            _ => "[a-z%&+/,;=?#é |.\\[\\]]{1,6}",
        };
        let value = prop_oneof![
            text.prop_map(|it| (json!({"type": ["string"]}), json!(it))),
            any::<i64>().prop_map(|it| (json!({"type": ["integer"]}), json!(it))),
            vec(text, 1..4).prop_map(|it| (json!({"type": ["array"]}), json!(it))),
            btree_map(text, text, 1..4).prop_map(|it| (json!({"type": ["object"]}), json!(it))),
        ];
        value.prop_map(move |(schema, value)| {
            (Parameter { style, explode, schema, ..Parameter::plain("p", location) }, value)
        })
    })
}

proptest! {
    #![proptest_config(seeded(96))]

    #[test]
    fn valid_values_validate_and_invalid_ones_do_not(schema in schema(), seed: u64) {
        let planned = Planned::of(&taking("3.1.0", &schema.to_string(), ""));
        for case in planned.cases().filter(|case| !matches!(case.kind, Kind::Malformed | Kind::MediaType | Kind::Route)) {
            let body = case.applied_to(planned.valid().clone()).request_body.map(|body| label::sample(&body, seed).unwrap());
            let (is_valid, expected) = (body.as_ref().is_some_and(|body| satisfies(&schema, body)), &case.expected_response.status_code);
            prop_assert!(if is_valid { !expected.is_refusal() } else { expected.touches(4) }, "{}: {body:?}", case.id);
        }
    }
}

proptest! {
    #![proptest_config(seeded(1_000))]

    #[test]
    fn tsl_survives_a_round_trip(body in data(), other in data()) {
        let case = Case { id: "a".into(), request_body: Some(body), set: [("/request_body/a".into(), other)].into(), ..Case::default() };
        let file = File { test_cases: vec![case], ..File::default() };
        prop_assert_eq!(File::parse(&write::to_yaml(&file), Path::new("a.yaml")), Ok(file));
    }

    #[test]
    fn literal_text_stays_as_it_is(value in prop_oneof![data(), "[${}a]{0,8}".prop_map(Value::from)]) {
        prop_assert_eq!(label::sample(&template::literal(&value), 1), Ok(value));
    }

    #[test]
    fn a_parameter_is_decoded_as_it_was_encoded((described, value) in parameter_with_value()) {
        let (schemas, encoded) = (Schemas::default(), parameter::encode(&described, &value).unwrap());
        prop_assert_eq!(parameter::decode(&described, &schemas.shape(&described.schema), &encoded), value, "{}", encoded);
    }
}
