//! Text and numbers that careless servers crash on, and the user's own edge values.

use resttsllm_core::schema::Type;
use resttsllm_core::spec::Location;
use resttsllm_core::tsl::{Kind, template};
use serde_json::Value;

use crate::plan::context::Context;
use crate::plan::draft::Draft;

/// None of it does anything if it is interpreted.
const TEXTS: [(&str, &str); 3] = [
    ("markup_and_quotes", r#"<b>'"\</b>{{x}}%s%' AND '1'='2"#),
    ("emoji_and_right_to_left", "🙂\u{202e}مرحبا\u{301}"),
    ("null_byte", "\0"),
];

pub fn drafts(context: &Context<'_>) -> Vec<Draft> {
    let mut turns = Vec::new();
    for input in context
        .inputs
        .iter()
        .filter(|input| input.shape.choices().is_empty() && (context.can_vary(input) || context.is_read()))
    {
        let probe = |kind, what: &str, value: Value| {
            Draft::probe(kind, &format!("{}_{what}", input.label())).set(input.set_to(value))
        };
        let Some(kind) = input.kind() else { continue };
        let is_plain = input.shape.text("format").is_empty()
            && input.location != Some(Location::Header)
            && input.location != Some(Location::Cookie);
        let is_worth_it = input.is_free_text()
            || input.location == Some(Location::Query)
            || (input.current.is_some() && !input.is_in_path());
        if kind == Type::String && is_plain && is_worth_it {
            let marker = if input.shape.limits("Length").1.is_some_and(|longest| longest < 40) {
                "${unique(8)}"
            } else {
                "${unique(8)} "
            };
            turns.extend(
                TEXTS
                    .iter()
                    .zip(1..)
                    .map(|((what, text), turn)| (turn, probe(Kind::Hostile, what, format!("{marker}{text}").into()))),
            );
        }
        if kind == Type::Integer && input.container.is_empty() && !input.is_reference() {
            let (low, high) = input.shape.range();
            let largest = input
                .shape
                .format_range()
                .and_then(|(_, high)| resttsllm_core::json::integer(high))
                .unwrap_or(i64::MAX.into());
            turns.extend(low.is_none().then(|| (1, probe(Kind::Edge, "negative", (-1).into()))));
            turns.extend(low.is_none().then(|| (2, probe(Kind::Edge, "zero", 0.into()))));
            // On a write, a huge count could be an order to make that much.
            turns.extend(
                (high.is_none() && (context.is_read() || !crate::plan::values::number::is_quantity(&input.name)))
                    .then(|| (1, probe(Kind::Edge, "huge", largest))),
            );
        }
        if input.shape.text("format") == "date-time" && input.container.is_empty() {
            turns.push((2, probe(Kind::Edge, "in_year_one", "0001-01-01T00:00:00+14:00".into())));
        }
        let own = context.suite.config.edge_values.get(kind.name()).into_iter().flatten().zip(1..);
        turns.extend(
            own.map(|(value, number)| {
                (0, probe(Kind::Edge, &format!("edge_value_{number}"), template::literal(value)))
            }),
        );
    }
    for file in context.inputs.iter().filter(|input| input.shape.is_binary() && input.current.is_some()) {
        // Past the buffers and default limits of many frameworks.
        let draft = Draft::probe(Kind::Edge, &format!("{}_of_100_kb", file.label()));
        turns.push((0, draft.set(file.set_to(r#"${repeat("0123456789", 10000)}"#.into()))));
    }
    turns.sort_by_key(|(turn, _)| *turn);
    turns.into_iter().map(|(_, draft)| draft).collect()
}
