//! Numbers within and just outside their bounds. Integers are exact, and steps are decimal.

use resttsllm_core::json;
use resttsllm_core::schema::{Bound, Shape, Type};
use resttsllm_core::words::{end_with, mention};
use serde_json::Value;

use super::{Want, examples};

#[derive(Clone, Copy, PartialEq)]
pub enum End {
    Low,
    High,
}

/// Whether a name says that the number is an amount, for which a small value is reasonable.
pub fn is_quantity(name: &str) -> bool {
    mention(
        name,
        "count limit size quantity amount price page offset skip age weight priority total length width height rating score seconds",
    )
}

pub fn candidates(shape: &Shape<'_>, want: Want<'_>) -> Vec<Value> {
    let name = want.name;
    let usual = match () {
        () if mention(name, "offset skip") => 0,
        () if mention(name, "limit size per max") => 10,
        () if end_with(name, "year") => 2020,
        () if end_with(name, "seconds interval timeout duration ttl") => 60,
        () => 1,
    };
    let step = step(shape);
    let (low, high) = (inside(shape, End::Low), inside(shape, End::High));
    let float = |value: &Option<Value>| value.as_ref().and_then(Value::as_f64);
    let near = |base: f64| decimal(((base / step).ceil() + want.variant as f64) * step);
    let middle = shape
        .range()
        .0
        .zip(shape.range().1)
        .and_then(|(low, high)| Some(decimal((low.value.as_f64()? + high.value.as_f64()?) / 2.0)));
    let stated = if want.variant == 0 { examples::stated(shape, want) } else { Vec::new() };
    let made =
        [Some(Value::from(usual + want.variant)), Some(near(usual as f64)), float(&low).map(near), low, high, middle];
    // For what `not` and `oneOf` rule out near the usual value.
    let further = [3.0, 10.0, 100.0].map(|steps| near(usual as f64 + steps * step));
    stated.into_iter().chain(made.into_iter().flatten()).chain(further).collect()
}

fn step(shape: &Shape<'_>) -> f64 {
    let usual = if shape.kind() == Some(Type::Integer) { 1.0 } else { 0.01 };
    let common_multiple = |one: f64, other: f64| {
        let mut multiples = (1..=1_000).map(|times| one * f64::from(times));
        multiples.find(|multiple| decimal(multiple / other).is_i64()).unwrap_or(one * other)
    };
    let stated = shape.all("multipleOf").filter_map(Value::as_f64).reduce(common_multiple);
    stated.map_or(usual, |step| if usual == 1.0 { common_multiple(step, usual) } else { step })
}

/// Rounds away the error of binary arithmetic, so that three times 0.1 is 0.3.
pub fn decimal(value: f64) -> Value {
    json::number(format!("{value:.14e}").parse().unwrap_or(value))
}

fn bound<'a>(shape: &Shape<'a>, end: End) -> Option<Bound<'a>> {
    if end == End::Low { shape.range().0 } else { shape.range().1 }
}

/// The last valid value at one end of the stated range, moved outwards by so many steps.
fn stepped(shape: &Shape<'_>, end: End, outwards: i8) -> Option<Value> {
    let (Bound { value, exclusive }, step) = (bound(shape, end)?, step(shape));
    let sign: i8 = if end == End::Low { -1 } else { 1 };
    if let Some(exact) = json::as_integer(value).filter(|_| step.fract() == 0.0) {
        let (step, sign) = (step as i128, i128::from(sign));
        let last = (sign * exact - i128::from(exclusive)).div_euclid(step);
        return json::integer(sign * (last + i128::from(outwards)).checked_mul(step)?);
    }
    let limit = f64::from(sign) * value.as_f64()?;
    let is_stepless = shape.kind() != Some(Type::Integer) && shape.all("multipleOf").next().is_none();
    let steps = decimal(limit / step).as_f64()?;
    let last = match is_stepless {
        true => steps - f64::from(u8::from(exclusive)),
        false => steps.floor() - f64::from(u8::from(exclusive && steps.fract() == 0.0)),
    };
    Some(decimal(f64::from(sign) * (last + f64::from(outwards)) * step)).filter(Value::is_number)
}

pub fn inside(shape: &Shape<'_>, end: End) -> Option<Value> {
    stepped(shape, end, 0)
}

/// The first invalid value past a stated bound, or else past the bound that the format implies.
pub fn outside(shape: &Shape<'_>, end: End) -> Option<Value> {
    let implied =
        || shape.format_range().and_then(|(low, high)| json::integer(if end == End::Low { low - 1 } else { high + 1 }));
    if bound(shape, end).is_some() { stepped(shape, end, 1) } else { implied() }
}
