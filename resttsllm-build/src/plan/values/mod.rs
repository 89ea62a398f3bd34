//! Plausible values that satisfy a schema. Each is proposed, then validated.

pub mod examples;
pub mod number;
pub mod text;

use resttsllm_core::random::Random;
use resttsllm_core::schema::pattern::matching;
use resttsllm_core::schema::{Shape, Type};
use resttsllm_core::tsl::template;
use resttsllm_core::{json, label};
use serde_json::{Map, Value, json};

const MAX_DEPTH: usize = 12;
const MAX_ITEMS: usize = 1_000;

/// Where a value is wanted.
#[derive(Clone, Copy, Default)]
pub struct Want<'a> {
    /// The name of the field or parameter.
    pub name: &'a str,
    /// What an example of the surrounding object has here.
    pub example: Option<&'a Value>,
    /// Tells the items of a list apart.
    pub variant: usize,
    /// It lies in a list whose items must differ.
    is_distinct: bool,
    depth: usize,
}

impl<'a> Want<'a> {
    pub fn named(name: &'a str) -> Self {
        Self { name, ..Self::default() }
    }

    #[must_use]
    pub fn variant(self, variant: usize) -> Self {
        Self { variant, ..self }
    }
}

/// The smallest plausible value of a shape, as a template.
pub fn plausible(shape: &Shape<'_>, want: Want<'_>) -> Option<Value> {
    Search::new().value(shape, want)
}

/// A list of so many distinct items.
pub fn list(shape: &Shape<'_>, name: &str, count: usize) -> Option<Value> {
    Search::new().list(shape, Want::named(name), count)
}

/// Whether a template gives valid values. Several samples catch a pattern that only some of them fit.
pub fn fits(shape: &Shape<'_>, value: &Value) -> bool {
    let is_random = !shape.text("pattern").is_empty() && value.as_str().is_some_and(|text| text.contains("${"));
    (1..=if is_random { 8 } else { 1 })
        .all(|seed| label::sample(value, seed).is_ok_and(|sample| shape.accepts(&sample)))
}

struct Search {
    /// Required fields can refer to each other without end; this bounds the search, and the value's size.
    budget: usize,
    /// The named schemas of the values around this one.
    around: Vec<Option<String>>,
}

impl Search {
    fn new() -> Self {
        Self { budget: 5_000, around: Vec::new() }
    }

    fn value(&mut self, shape: &Shape<'_>, want: Want<'_>) -> Option<Value> {
        let cost = 1 + shape.limits("Length").0 / 256;
        self.budget = self.budget.checked_sub(cost).filter(|_| want.depth <= MAX_DEPTH)?;
        // A schema may occur once inside itself, and then the recursion must end.
        self.around.resize(want.depth, None);
        if shape.name().is_some() && self.around.iter().filter(|name| name.as_deref() == shape.name()).count() > 1 {
            return shape.is_nullable().then_some(Value::Null);
        }
        self.around.push(shape.name().map(str::to_owned));
        let stated = || examples::stated(shape, want).into_iter().find(|value| fits(shape, value));
        let branches = shape.branches();
        if !branches.is_empty() {
            return branches.iter().find_map(|(branch, _)| self.value(branch, want)).or_else(stated);
        }
        let first_fit = |candidates: Vec<Value>| candidates.into_iter().find(|value| fits(shape, value));
        let mut choices: Vec<_> = shape.choices().into_iter().map(template::literal).collect();
        if !choices.is_empty() {
            // The empty string in a list of choices stands for "not set".
            choices.sort_by_key(|choice| (Some(choice) != shape.default_value(), *choice == ""));
            let turn = want.variant % choices.len();
            choices.rotate_left(turn);
            return first_fit(choices);
        }
        let found = match shape.kind() {
            Some(Type::Object) => self.object(shape, want),
            Some(Type::Array) => {
                let (fewest, most) = shape.limits("Items");
                let tuple = shape.all("prefixItems").map(|items| json::items(items).len()).max().unwrap_or(1);
                let counts = [fewest.max(tuple).max(contained(shape)).min(most.unwrap_or(usize::MAX)), fewest];
                counts.into_iter().find_map(|count| self.list(shape, want, count).filter(|list| fits(shape, list)))
            }
            Some(Type::Boolean) => first_fit(vec![
                shape.default_value().cloned().unwrap_or((want.variant % 2 == 1).into()),
                true.into(),
                false.into(),
            ]),
            Some(Type::Integer | Type::Number) => first_fit(number::candidates(shape, want)),
            Some(Type::String) => first_fit(text::candidates(shape, want)),
            Some(Type::Null) => None,
            None => {
                first_fit([text::candidates(shape, want), vec![json!(1), json!(true), json!({}), json!([])]].concat())
            }
        };
        found.or_else(stated).or_else(|| shape.is_nullable().then_some(Value::Null))
    }

    fn list(&mut self, shape: &Shape<'_>, want: Want<'_>, count: usize) -> Option<Value> {
        let example = shape.examples().chain(want.example).next();
        let item = |index| {
            let mut item = shape.item(index);
            shape.all("contains").filter(|_| index < contained(shape)).for_each(|schema| item.require(schema));
            let example = example.and_then(|list| list.get(index));
            let is_distinct = want.is_distinct || (count > 1 && shape.is("uniqueItems"));
            self.value(&item, Want { example, variant: index, is_distinct, depth: want.depth + 1, ..want })
        };
        (count <= MAX_ITEMS).then(|| (0..count).map(item).collect()).flatten()
    }

    /// The required fields, and then whatever conditionals and counts turn out to ask for.
    fn object(&mut self, shape: &Shape<'_>, want: Want<'_>) -> Option<Value> {
        let example = shape.examples().chain(want.example).find(|example| example.is_object());
        let mut shape = shape.clone();
        let (mut fields, mut names) = (Map::new(), shape.required().into_iter().map(str::to_owned).collect::<Vec<_>>());
        // A required map is there to hold something.
        if names.is_empty()
            && want.depth > 0
            && shape.inner("additionalProperties").kind().is_some_and(Type::is_scalar)
            && shape.inner("propertyNames").kind().is_none()
            && shape.properties().is_empty()
            && shape.limits("Properties").1 != Some(0)
        {
            names.push("name".into());
        }
        if names.is_empty() && want.is_distinct {
            names.extend(writable(&shape).next());
        }
        for _ in 0..8 {
            for name in names.drain(..) {
                let field = shape.property(&name).unwrap_or_else(|| shape.extra(&name));
                if !field.is("readOnly") {
                    let example = example.and_then(|example| example.get(&name));
                    let value = self.value(&field, Want { name: &name, example, depth: want.depth + 1, ..want })?;
                    fields.insert(name, value);
                }
            }
            let value = Value::Object(fields.clone());
            let sample = label::sample(&value, 1).ok()?;
            let broken = shape.violations(&sample).ok()?;
            if broken.is_empty() {
                return Some(value);
            }
            for conditional in shape.conditionals(&sample) {
                shape.require(conditional);
            }
            names = broken.iter().filter_map(|it| it.pointer.keys().into_iter().next()).collect();
            if names.is_empty() {
                let optional =
                    writable(&shape).chain(shape.inner("propertyNames").choices().into_iter().map(json::text));
                let of_keys =
                    shape.all("patternProperties").flat_map(json::entries).map(|(pattern, _)| pattern.as_str()).next();
                let pattern = of_keys.unwrap_or(shape.inner("propertyNames").text("pattern"));
                let invented = (0..100).filter_map(|seed| {
                    matching(
                        if pattern.is_empty() { "^key[a-z]{4}$" } else { pattern },
                        1,
                        8,
                        &mut Random::seeded(seed),
                    )
                });
                let missing = shape.limits("Properties").0.saturating_sub(fields.len()).max(1);
                names = optional.chain(invented).filter(|name| !fields.contains_key(name)).take(missing).collect();
            }
        }
        None
    }
}

/// How many items must fit the list's `contains`.
fn contained(shape: &Shape<'_>) -> usize {
    shape.limits("Contains").0.max(1)
}

fn writable<'a>(shape: &Shape<'a>) -> impl Iterator<Item = String> + use<'a> {
    shape.properties().into_iter().filter(|(_, field)| !field.is("readOnly")).map(|(name, _)| name.to_owned())
}
