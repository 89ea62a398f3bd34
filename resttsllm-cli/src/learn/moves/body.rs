//! Fuller and smaller bodies, and other union branches and media types.

use resttsllm_build::plan::inputs::Input;
use resttsllm_build::plan::valid::filled;
use resttsllm_build::plan::values::{self, Want, examples};
use resttsllm_core::schema::Type;
use resttsllm_core::tsl::{Request, template};
use serde_json::{Value, json};

use super::{View, put, set};

pub fn moves(view: &View<'_, '_>) -> Vec<Request> {
    let outer = || view.inputs.iter().filter(|input| input.container.is_empty() && !input.is_in_path());
    let absent = || outer().filter(|input| input.current.is_none() && input.link.is_none());
    let fuller = |is_wanted: &dyn Fn(&Input<'_>) -> bool| {
        let add = |request: Request, input: &Input<'_>| {
            input.value().map_or(request.clone(), |value| set(&request, input, value.clone()))
        };
        absent().filter(|input| is_wanted(input)).fold(view.request.clone(), add)
    };
    let mut moves = vec![fuller(&|input| input.is_understood() && input.kind() != Some(Type::Boolean))];
    for input in outer().filter(|input| input.current.is_some()) {
        moves.extend(
            input
                .whole
                .branches()
                .iter()
                .take(6)
                .filter_map(|(branch, _)| Some(view.with(input, values::plausible(branch, Want::named(&input.name))?))),
        );
        match &input.current {
            Some(Value::Object(fields)) if fields.is_empty() => {
                moves.extend(filled(&input.shape, &input.name).map(|value| view.with(input, value)))
            }
            Some(Value::Array(_)) => moves.push(view.with(input, json!([]))),
            _ => {}
        }
        if input.is_whole_body() {
            moves.extend(
                examples::stated(&input.whole, Want::default())
                    .into_iter()
                    .take(2)
                    .map(|value| view.with(input, value)),
            );
        }
    }
    moves.push(fuller(&|input| input.kind() == Some(Type::String)));
    moves.push(fuller(&|_| true));
    for input in outer().filter(|input| input.current.is_some()) {
        moves.extend(
            input.shape.choices().into_iter().take(4).map(|choice| view.with(input, template::literal(choice))),
        );
    }
    moves.extend(
        absent()
            .filter_map(|input| {
                Some(view.with(
                    input,
                    if input.kind() == Some(Type::Boolean) { true.into() } else { input.value()?.clone() },
                ))
            })
            .take(20),
    );
    moves.extend(
        outer()
            .filter(|input| input.current.is_some() && !input.required)
            .map(|input| put(view.request, &input.pointer, None)),
    );
    let others = view
        .operation
        .body
        .iter()
        .flat_map(|body| body.content.iter().skip(1))
        .filter(|other| !other.name.contains('*'));
    moves
        .extend(others.take(2).map(|other| Request { content_type: Some(other.name.clone()), ..view.request.clone() }));
    moves
}
