//! Query parameters that the spec says narrow a list.

use resttsllm_core::schema::Type;
use resttsllm_core::spec::Location;
use resttsllm_core::tsl::template::{self, capture, sent_field};
use resttsllm_core::words;
use serde_json::{Value, json};

use super::listed::Seeded;
use super::{fields, optional};
use crate::plan::context::Context;
use crate::plan::draft::Draft;
use crate::plan::inputs::{Changes, Input};

pub fn drafts(context: &Context<'_>) -> Vec<Draft> {
    let Some(list) = Seeded::of(context) else { return Vec::new() };
    let queries =
        context.inputs.iter().filter(|input| input.location == Some(Location::Query) && input.container.is_empty());
    queries
        .flat_map(|query| [by_field(&list, query), by_search(&list, query), by_range(&list, query)])
        .flatten()
        .flatten()
        .collect()
}

fn says_it_filters(query: &Input<'_>) -> bool {
    words::mention(query.shape.text("description"), "filter filters filtered only matching restrict restricts whose")
}

fn seeded_field<'a, 'b>(list: &'b Seeded<'a, '_>, is_it: impl Fn(&str) -> bool) -> Option<&'b Input<'a>> {
    fields::shown(&list.making, &list.view).into_iter().find(|input| is_it(&input.name))
}

/// `?status=open` shows the things whose `status` is open, and no others.
fn by_field(list: &Seeded<'_, '_>, query: &Input<'_>) -> Option<Vec<Draft>> {
    let (name, field) =
        list.view.shape.properties().into_iter().find(|(name, _)| words::squash(name) == words::squash(&query.name))?;
    let (field, choices) = (field.settled(), query.shape.choices());
    let has_same_choices = !choices.is_empty() && choices == field.choices();
    if !(has_same_choices || says_it_filters(query)) || field.kind() != query.kind() || !query.kind()?.is_scalar() {
        return None;
    }
    let case_name = format!("filters_by_{}", query.label());
    let mut seeds = vec![list.seed("first", Changes::new())];
    let mut matchers = vec![list.contains("first")?];
    match seeded_field(list, |it| it == name) {
        Some(input)
            if input.current.is_none()
                && let Some((preconditions, changes)) = optional::linked(&list.making, input) =>
        {
            seeds = [preconditions, vec![list.seed("first", changes), list.seed("second", Changes::new())]].concat();
            matchers.push(list.lacks("second")?);
        }
        Some(input) if list.making.can_vary(input) => {
            let (wanted, other) = (fields::changed(input)?, input.value()?.clone());
            let differs = wanted != other || template::is_unique(&wanted);
            let wanted = if input.is_free_text() { other.clone() } else { wanted };
            seeds = vec![list.seed("first", input.set_to(wanted)), list.seed("second", input.set_to(other))];
            matchers.extend(list.lacks("second").filter(|_| differs));
        }
        _ if !list.view.shape.required().contains(name)
            || field.is_nullable()
            || list.context.things.result(list.making.operation)?.shape.property(name).is_none() =>
        {
            return None;
        }
        _ => {}
    }
    // A text filter may match parts, so only the seeds can be judged.
    let each = |value: Value| {
        (query.kind() != Some(Type::String) || has_same_choices).then(|| json!({"$each": {name: {"$like": value}}}))
    };
    matchers.extend(each(capture("first", name)));
    let mut drafts = vec![list.case(&case_name, seeds, matchers).set(query.set_to(capture("first", name)))];
    for choice in choices.iter().filter(|_| has_same_choices).take(4).map(|choice| template::literal(choice)) {
        let name = format!("{case_name}_{}", resttsllm_core::json::text(&choice));
        drafts.push(
            list.case(&name, [list.seed("first", Changes::new())], vec![each(choice.clone())?])
                .set(query.set_to(choice)),
        );
    }
    Some(drafts)
}

/// `?q=` finds a thing by each field that its description names.
fn by_search(list: &Seeded<'_, '_>, query: &Input<'_>) -> Option<Vec<Draft>> {
    let description = query.shape.text("description");
    let is_search =
        words::is_among(&query.name, "q query search keyword text term") && query.kind() == Some(Type::String);
    if !is_search {
        return None;
    }
    let named = fields::shown(&list.making, &list.view)
        .into_iter()
        .filter(|input| input.is_free_text() && words::mention(description, &input.name));
    let case = |input: &Input<'_>| {
        let seeds = [list.seed("first", input.set_to(input.value()?.clone())), list.seed("second", Changes::new())];
        let draft = list.case(
            &format!("searches_{}", input.label()),
            seeds,
            vec![json!({"$contains": list.item("first")?}), list.lacks("second")?],
        );
        Some(draft.set(query.set_to(capture("first", &sent_field(&input.pointer)))))
    };
    named.map(case).collect()
}

/// `?min_price=` and `?due_before=` cut the list at a value of the field that they name.
fn by_range(list: &Seeded<'_, '_>, query: &Input<'_>) -> Option<Vec<Draft>> {
    let (ends, rest): (Vec<_>, Vec<_>) = words::split(&query.name)
        .into_iter()
        .partition(|word| words::is_among(word, "min max gte lte gt lt after before from to"));
    let is_lower = words::is_among(ends.first()?, "min gte gt after from");
    let input = seeded_field(list, |name| words::split(name).starts_with(&rest) && !rest.is_empty())
        .filter(|input| input.kind() == query.kind())?;
    let [low, middle, high] = super::sorting::three_values(input)
        .filter(|_| !input.is_free_text() && input.shape.text("format") == query.shape.text("format"))?;
    let (inside, outside) = if is_lower { (high, low) } else { (low, high) };
    let seeds = [list.seed("first", input.set_to(inside)), list.seed("second", input.set_to(outside))];
    Some(vec![
        list.case(
            &format!("filters_by_{}", query.label()),
            seeds,
            vec![list.contains("first")?, list.lacks("second")?],
        )
        .set(query.set_to(middle)),
    ])
}
