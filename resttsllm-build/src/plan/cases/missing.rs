//! Inputs that are missing, null or empty.

use resttsllm_core::schema::Type;
use resttsllm_core::tsl::Kind;
use serde_json::{Value, json};

use crate::plan::context::Context;
use crate::plan::draft::{Claim, Draft};

pub fn drafts(context: &Context<'_>) -> Vec<Draft> {
    let mut drafts = Vec::new();
    for input in context.inputs.iter().filter(|input| !input.is_in_path()) {
        let label = input.label();
        // A server may fill in a default, and may read no body as an empty object.
        let is_needed = input.required
            && input.shape.default_value().is_none()
            && !(input.is_whole_body() && input.current == Some(json!({})));
        if input.required {
            let sends = format!("{label}_missing");
            let refusal = if input.is_whole_body() {
                crate::plan::draft::documented(context.operation, &[400, 422], &[415, 411])
            } else {
                context.refusal(input)
            };
            let draft = if is_needed {
                Draft::new(Kind::Missing, &sends, Claim::Breaks(input.pointer.clone()), refusal)
            } else {
                Draft::probe(Kind::Missing, &sends)
            };
            drafts.push(
                draft
                    .set(input.container.clone())
                    .with(|case| case.unset.push(input.pointer.clone()))
                    .rule(format!("{} is required", input.name)),
            );
        }
        if input.location.is_none() && !input.is_whole_body() {
            let sends = format!("{label}_null");
            drafts.push(match () {
                () if is_needed && !input.whole.is_nullable() => context
                    .refused(Kind::Null, &sends, input, Value::Null)
                    .rule(format!("{} is not nullable", input.name)),
                () if input.whole.is_nullable()
                    && input.shape.choices().is_empty()
                    && !input.required
                    && input.current.is_none() =>
                {
                    context.accepted(Kind::Null, &sends, input, Value::Null)
                }
                // Most servers read null in an optional field as leaving it out, which harms nobody.
                () => Draft::probe(Kind::Null, &sends).set(input.set_to(Value::Null)),
            });
        }
        let empty = match input.kind() {
            Some(Type::String)
                if input.shape.limits("Length").0 != 1 && (input.current.is_some() || input.location.is_some()) =>
            {
                json!("")
            }
            Some(Type::Array) if input.shape.limits("Items").0 != 1 && input.location.is_none() => json!([]),
            Some(Type::Object) if input.current.is_some() && input.location.is_none() => json!({}),
            _ => continue,
        };
        drafts.push(Draft::probe(Kind::Empty, &format!("{label}_empty")).set(input.set_to(empty)));
    }
    drafts
}
