//! Both sides of every bound on a length, a number or a list.

use resttsllm_core::schema::Type;
use resttsllm_core::tsl::Kind;
use resttsllm_core::{json, label};
use serde_json::{Value, json};

use crate::plan::context::Context;
use crate::plan::draft::Draft;
use crate::plan::inputs::Input;
use crate::plan::values::number::{self, End};
use crate::plan::values::{self, text};

/// Limits above these stand for "no limit".
const LONGEST_TEXT: usize = 70_000;
const LONGEST_LIST: usize = 101;

pub fn drafts(context: &Context<'_>) -> Vec<Draft> {
    let mut drafts = Vec::new();
    for input in context
        .inputs
        .iter()
        .filter(|input| input.shape.choices().is_empty() && (context.is_read() || !input.is_reference()))
    {
        let mut sides = Sides { context, input, drafts: &mut drafts };
        match input.kind() {
            Some(Type::String) if !input.shape.is_binary() => sides.lengths(),
            Some(Type::Integer | Type::Number) => sides.numbers(),
            Some(Type::Array) => sides.lists(),
            _ => {}
        }
    }
    drafts
}

struct Sides<'a, 'b> {
    context: &'a Context<'b>,
    input: &'a Input<'b>,
    drafts: &'a mut Vec<Draft>,
}

impl Sides<'_, '_> {
    fn inside(&mut self, name: &str, rule: &str, value: Option<Value>) {
        let (context, input) = (self.context, self.input);
        let draft = value
            .filter(|_| context.can_vary(input))
            .map(|value| context.accepted(Kind::Boundary, &format!("{}_{name}", input.label()), input, value));
        self.drafts.extend(draft.map(|draft| draft.rule(format!("{}: {rule}", input.name))));
    }

    fn outside(&mut self, kind: Kind, name: &str, rule: &str, value: Option<Value>) {
        let input = self.input;
        let draft = value.map(|value| self.context.refused(kind, &format!("{}_{name}", input.label()), input, value));
        self.drafts.extend(draft.map(|draft| draft.rule(format!("{}: {rule}", input.name))));
    }

    fn lengths(&mut self) {
        let Input { name, shape, .. } = self.input;
        let (shortest, longest) = shape.limits("Length");
        let breaking = |count: usize, length| {
            let breaks = |value: &Value| {
                label::sample(value, 1)
                    .and_then(|sample| shape.violations(&sample))
                    .is_ok_and(|broken| broken.len() == count)
            };
            text::of_length(name, shape, length).into_iter().find(breaks)
        };
        if let Some(longest) = longest.filter(|longest| *longest < LONGEST_TEXT) {
            let rule = format!("maxLength is {longest}");
            self.outside(Kind::Boundary, "too_long", &rule, breaking(1, longest + 1));
            self.inside("at_max_length", &rule, breaking(0, longest));
            let wide = (self.input.is_free_text() && !text::is_identifying(name) || name == "title")
                && longest > 8
                && self.input.location.is_none();
            self.inside(
                "at_max_length_in_accents",
                &format!("{rule}, in characters"),
                wide.then(|| format!("${{unique(8)}}${{repeat(\"é\", {})}}", longest - 8).into()),
            );
        }
        if (1..LONGEST_TEXT).contains(&shortest) {
            let rule = format!("minLength is {shortest}");
            let (kind, name) = if shortest == 1 { (Kind::Empty, "empty") } else { (Kind::Boundary, "too_short") };
            self.outside(kind, name, &rule, breaking(1, shortest - 1));
            self.inside("at_min_length", &rule, breaking(0, shortest));
        }
    }

    fn numbers(&mut self) {
        let shape = &self.input.shape;
        let (low, high) = shape.range();
        for (end, bound, word, past) in
            [(End::Low, low, "minimum", "too_small"), (End::High, high, "maximum", "too_large")]
        {
            let rule = match bound {
                Some(bound) => format!("{}{word} is {}", if bound.exclusive { "exclusive " } else { "" }, bound.value),
                None => format!("the format is {}", shape.text("format")),
            };
            // Only the nearer end of a format's range is worth a case: `-1` for an unsigned one, else the upper.
            let is_implied_low = bound.is_none() && end == End::Low && !shape.text("format").starts_with('u');
            let outside = number::outside(shape, end).filter(|_| !is_implied_low);
            match outside {
                Some(value) if bound.is_none() && end == End::High => {
                    let draft = Draft::probe(Kind::Edge, &format!("{}_past_its_format", self.input.label()));
                    self.drafts.push(draft.set(self.input.set_to(value)));
                }
                value => self.outside(Kind::Boundary, past, &rule, value),
            }
            // A generator's stand-in for "no limit" promises nothing about values of that size.
            let inside =
                number::inside(shape, end).filter(|value| value.as_f64().is_some_and(|value| value.abs() < 2e9));
            self.inside(&format!("at_{word}"), &rule, inside);
        }
        if let Some((step, base)) =
            shape.all("multipleOf").find_map(Value::as_f64).zip(self.input.value().and_then(Value::as_f64))
        {
            let off = if shape.kind() == Some(Type::Integer) { 1.0 } else { step / 2.0 };
            self.outside(
                Kind::Boundary,
                "off_step",
                &format!("multipleOf is {step}"),
                Some(number::decimal(base + off)),
            );
        }
    }

    fn lists(&mut self) {
        let Input { name, shape, .. } = self.input;
        let (fewest, most) = shape.limits("Items");
        let list = |count| values::list(shape, name, count);
        if let Some(most) = most.filter(|most| *most < LONGEST_LIST) {
            let rule = format!("maxItems is {most}");
            self.outside(Kind::Boundary, "too_many", &rule, list(most + 1));
            self.inside("at_max_items", &rule, list(most));
        }
        if (1..LONGEST_LIST).contains(&fewest) {
            self.outside(Kind::Boundary, "too_few", &format!("minItems is {fewest}"), list(fewest - 1));
        }
        if shape.is("uniqueItems") && self.input.location.is_none() {
            let item = list(1).and_then(|list| label::sample(json::items(&list).first()?, 1).ok());
            self.outside(Kind::Boundary, "repeated", "uniqueItems is true", item.map(|item| json!([item, item])));
        }
    }
}
