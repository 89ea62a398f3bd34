//! A case that claims a boundary gets the value that lies on it. Typed strings often miss.

use resttsllm_core::schema::Type;
use resttsllm_core::{json, label, words};
use serde_json::Value;

use super::Binding;
use crate::plan::values::number::{self, End};
use crate::plan::values::{self, text};

pub fn correct(binding: &mut Binding<'_>) {
    let Some(input) = binding.subject().filter(|input| !input.is_reference()) else { return };
    let Some(written) = binding.request.get(&input.pointer).and_then(|value| label::sample(value, 1).ok()) else {
        return;
    };
    let (condition, is_outside) = (binding.condition(), binding.expects_invalid());
    let says = |list| words::mention(&condition, list);
    let end = match () {
        () if binding.is_refusal() && !is_outside => return,
        () if says("max maximum longest") || (is_outside && says("long exceeds exceeding above")) => End::High,
        () if says("min minimum shortest") || (is_outside && says("short below")) => End::Low,
        () => return,
    };
    let is_right = |value: &Value| values::fits(&input.shape, value) != is_outside;
    let (value, correction) = match (&written, input.kind()) {
        (Value::String(typed), Some(Type::String)) => {
            let (shortest, longest) = input.shape.limits("Length");
            let length = match end {
                End::High => longest.and_then(|longest| longest.checked_add(is_outside.into())),
                End::Low => shortest.checked_sub(is_outside.into()).filter(|_| shortest > 0),
            };
            let Some(length) = length else { return };
            let typed = typed.chars().count();
            let is_miss = typed != length && !(is_outside && is_right(&written));
            if is_outside && !is_miss {
                return;
            }
            let value = text::of_length(&input.name, &input.shape, length).into_iter().find(is_right);
            (value, is_miss.then(|| format!("`{}` has {length} characters, not {typed}", input.name)))
        }
        (Value::Number(_), Some(Type::Integer | Type::Number)) if !(is_outside && is_right(&written)) => {
            let is_stated = if end == End::Low { input.shape.range().0 } else { input.shape.range().1 }.is_some();
            let value = if is_outside { number::outside(&input.shape, end) } else { number::inside(&input.shape, end) };
            let value = value.filter(|value| is_stated && *value != written);
            let correction = value.as_ref().map(|it| format!("`{}` is {}, not {written}", input.name, json::text(it)));
            (value, correction)
        }
        _ => return,
    };
    let (pointer, Some(value)) = (input.pointer.clone(), value) else { return };
    binding.request.set(&pointer, value);
    correction.into_iter().for_each(|correction| binding.note(&correction));
}
