//! Values of the wrong type, pattern or format, and fields that a closed object does not have.

use resttsllm_core::label;
use resttsllm_core::schema::Type;
use resttsllm_core::tsl::Kind;
use serde_json::{Value, json};

use crate::plan::context::Context;
use crate::plan::draft::Draft;
use crate::plan::inputs::Input;

pub fn drafts(context: &Context<'_>) -> Vec<Draft> {
    let mut drafts = Vec::new();
    for input in &context.inputs {
        let (label, name, shape) = (input.label(), &input.name, &input.shape);
        // Values that no framework converts, since a number is commonly taken for its text. Unique text names nothing.
        let wrong = match input.kind() {
            Some(Type::String) if input.location.is_none() => Some(json!({"unexpected": true})),
            Some(Type::Integer | Type::Number | Type::Boolean | Type::Object) => Some(json!("${unique(12)}")),
            Some(Type::Array) if input.location.is_none() => Some(json!({"unexpected": true})),
            _ => None,
        };
        let rule = format!("{name} has the type {}", input.kind().map_or("", Type::name));
        drafts
            .extend(wrong.map(|value| {
                context.refused(Kind::WrongType, &format!("{label}_wrong_type"), input, value).rule(rule)
            }));

        let (pattern, format) = (shape.text("pattern"), shape.text("format"));
        if !pattern.is_empty() {
            let length = 12
                .clamp(
                    shape.limits("Length").0,
                    shape.limits("Length").1.unwrap_or(usize::MAX).max(shape.limits("Length").0),
                )
                .clamp(1, 999);
            let texts = [
                ("breaks_pattern", format!("${{unique({})}}!", length - 1)),
                ("starts_against_pattern", format!("!${{unique({})}}", length - 1)),
                ("breaks_pattern", format!("${{unique({length})}}")),
            ];
            for (how, text) in texts.into_iter().filter(|(_, text)| always_breaks(input, text)).take(2) {
                drafts.push(
                    context
                        .refused(Kind::Pattern, &format!("{label}_{how}"), input, text.into())
                        .rule(format!("{name} matches {pattern}")),
                );
            }
            for (how, text) in near_misses(input) {
                drafts.push(
                    context
                        .refused(Kind::Pattern, &format!("{label}_{how}"), input, text)
                        .rule(format!("{name} matches {pattern}")),
                );
            }
            if let Some((how, text)) = near_valid(input) {
                drafts.push(context.accepted(Kind::Pattern, &format!("{label}_{how}"), input, text));
            }
        }
        if input.kind() == Some(Type::String) && !format.is_empty() {
            let impossible: &[(&str, &str)] = match format {
                "date" => &[
                    ("impossible_day", "2031-02-30"),
                    ("impossible_month", "2031-13-01"),
                    ("short_year", "31-01-01"),
                    ("unpadded_month", "2031-1-01"),
                    ("unpadded_day", "2031-01-1"),
                ],
                "date-time" => &[("impossible_month", "2031-13-01T00:00:00Z")],
                "email" => &[
                    ("without_domain", "${unique(12)}@"),
                    ("without_local_part", "@example.com"),
                    ("with_space", "${unique(12)} a@example.com"),
                    ("with_empty_label", "${unique(12)}@mail..example.com"),
                    ("with_dash_before_label", "${unique(12)}@-mail.example.com"),
                    ("with_dash_after_label", "${unique(12)}@mail-.example.com"),
                ],
                _ => &[],
            };
            if format == "email" && context.can_vary(input) {
                drafts.push(context.accepted(
                    Kind::Format,
                    &format!("{label}_with_marks"),
                    input,
                    "${unique(12)}.a-b@mail-1.example.com".into(),
                ));
            }
            let broken = if matches!(format, "uri" | "hostname") { "not a ${unique(8)}" } else { "${unique(12)}" };
            for (how, text) in [("breaks_format", broken)].iter().chain(impossible) {
                drafts.push(
                    context
                        .refused(Kind::Format, &format!("{label}_{how}"), input, (*text).into())
                        .rule(format!("{name} has the format {format}")),
                );
            }
        }
        if input.kind() == Some(Type::Object) && input.location.is_none() && input.current.is_some() {
            let (sends, extra) =
                (format!("{label}_unknown_field"), [(input.pointer.join("unknown_field"), json!("x"))].into());
            drafts.push(match shape.is_closed() {
                true => context
                    .refused(Kind::WrongType, &sends, input, Value::Null)
                    .with(|case| case.set = extra)
                    .rule(format!("{name} allows no other properties")),
                false => Draft::probe(Kind::Edge, &sends).set(extra),
            });
        }
    }
    drafts
}

fn always_breaks(input: &Input<'_>, text: &str) -> bool {
    (1..=8).all(|seed| label::sample(&text.into(), seed).is_ok_and(|sample| !input.shape.accepts(&sample)))
}

/// A valid text with one character wrong or missing, which a check of only the start or the length lets through.
fn near_misses(input: &Input<'_>) -> Vec<(&'static str, Value)> {
    let sample = input.value().filter(|_| !input.is_reference()).and_then(|value| label::sample(value, 1).ok());
    let letters: Vec<char> = sample.iter().filter_map(Value::as_str).flat_map(str::chars).collect();
    let [first, middle @ .., last] = letters.as_slice() else { return Vec::new() };
    let middle: String = middle.iter().collect();
    let misses = [
        ("ends_against_pattern", format!("{first}{middle}!")),
        ("starts_with_digit", format!("7{middle}{last}")),
        ("cut_short", format!("{first}{middle}")),
    ];
    let literal = |(how, text): (_, String)| (how, resttsllm_core::tsl::template::literal(&text.into()));
    misses.into_iter().filter(|(_, text)| !input.shape.accepts(&text.as_str().into())).map(literal).collect()
}

/// Valid texts with the digits and marks that the plainest one leaves out.
fn near_valid(input: &Input<'_>) -> Option<(&'static str, Value)> {
    let base = input.value()?.as_str().filter(|_| !input.is_reference())?;
    let shorter = base.replace("${unique(12)}", "${unique(8)}");
    let tails = ["Z9_-", "Z9_", "9_", "9-", "Z9", "9"];
    let mut texts = tails.iter().map(|tail| Value::from(format!("{shorter}{tail}")));
    texts.find(|text| crate::plan::values::fits(&input.shape, text)).map(|text| ("with_digits_and_marks", text))
}
