//! Each enum value, each boolean and each union branch, and a value that is none of them.

use resttsllm_core::json;
use resttsllm_core::schema::{Type, referenced_name};
use resttsllm_core::tsl::{Kind, Statuses, template};
use serde_json::Value;

use crate::plan::context::Context;
use crate::plan::draft::{Claim, Draft};
use crate::plan::inputs::Input;
use crate::plan::values::{self, Want, examples};

pub fn drafts(context: &Context<'_>) -> Vec<Draft> {
    // In turns over the inputs, so that one long enum does not use up the cap.
    let mut turns = Vec::new();
    for input in context.inputs.iter().filter(|input| context.can_vary(input)) {
        let (label, choices) = (input.label(), input.shape.choices());
        let booleans = [Value::Bool(true), Value::Bool(false)];
        let flipped = booleans.iter().filter(|it| {
            input.kind() == Some(Type::Boolean)
                && choices.is_empty()
                && **it != *input.shape.default_value().unwrap_or(&booleans[1])
        });
        for (turn, choice) in choices.iter().copied().chain(flipped).enumerate().take(100) {
            let sends = format!("{label}_{}", json::text(choice).replace('-', " minus "));
            let mut draft = context.accepted(Kind::Enum, &sends, input, template::literal(choice));
            // A flag on a write switches on behaviour that has conditions of its own.
            if choice.is_boolean() && !context.is_read() {
                draft = Draft::probe(Kind::Enum, &sends).set(draft.case.set);
            }
            turns.push((turn + 1, draft));
        }
        for (turn, word) in in_prose(input).into_iter().enumerate() {
            let draft = Draft::probe(Kind::Enum, &format!("{label}_{word}"));
            turns.push((turn + 2, draft.set(input.set_to(word.into()))));
        }
        if let Some(first) = choices.first() {
            let largest = choices.iter().filter_map(|choice| choice.as_i64()).max();
            let unlisted = if first.is_number() {
                largest.unwrap_or(999).saturating_add(1).into()
            } else {
                Value::from("unlisted")
            };
            turns.push((
                0,
                context
                    .refused(Kind::Enum, &format!("{label}_unlisted"), input, unlisted)
                    .rule(format!("{} is one of its enum's values", input.name)),
            ));
        }
        for (turn, (branch, schema)) in input.whole.branches().into_iter().enumerate().take(20) {
            let Some(value) = values::plausible(&branch, Want::named(&input.name)) else { continue };
            let name = referenced_name(schema)
                .or(schema["title"].as_str())
                .or(branch.kind().map(Type::name))
                .unwrap_or("other");
            // Only the valid request has its references bound, so another branch may name what does not exist.
            let is_sure =
                input.is_understood() && crate::plan::inputs::is_understood(&input.name, &branch.settled(), 0);
            let status = if is_sure { context.success() } else { Statuses::handled() };
            turns.push((
                turn,
                Draft::new(Kind::Union, &format!("{label}_as_{name}"), Claim::Valid, status).set(input.set_to(value)),
            ));
        }
    }
    turns.sort_by_key(|(turn, _)| *turn);
    turns.into_iter().map(|(_, draft)| draft).collect()
}

/// The choices that only the description lists. They are guesses, so any answer but a crash will do.
fn in_prose(input: &Input<'_>) -> Vec<String> {
    let description = input.shape.text("description");
    let is_open = input.kind() == Some(Type::String) && description.contains([',', '|']) && !input.is_understood();
    let words = if is_open && !input.is_in_path() { examples::quoted(description) } else { Vec::new() };
    if words.len() > 1 { words.into_iter().take(5).collect() } else { Vec::new() }
}
