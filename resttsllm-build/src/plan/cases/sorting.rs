//! Sort orders that a parameter's choices or the description state.

use resttsllm_core::schema::Type;
use resttsllm_core::spec::Location;
use resttsllm_core::{json, words};
use serde_json::{Value, json};

use super::fields;
use super::listed::Seeded;
use crate::plan::context::Context;
use crate::plan::draft::Draft;
use crate::plan::inputs::{Changes, Input};
use crate::plan::values::{self, Want};

pub fn drafts(context: &Context<'_>) -> Vec<Draft> {
    let Some(list) = Seeded::of(context) else { return Vec::new() };
    let queries = || context.inputs.iter().filter(|input| input.location == Some(Location::Query));
    let is_direction =
        |choice: &&Value| words::is_among(&json::text(choice).to_lowercase(), "asc desc ascending descending");
    let direction =
        queries().find(|input| !input.shape.choices().is_empty() && input.shape.choices().iter().all(is_direction));
    let mut drafts: Vec<_> = stated_order(&list).into_iter().collect();
    for sort in queries().filter(|input| words::mention(&input.name, "sort order ordering")) {
        for choice in sort.shape.choices().into_iter().filter(|choice| !is_direction(choice)).take(12) {
            let text = json::text(choice);
            let (marks, field): (Vec<_>, Vec<_>) =
                words::split(&text).into_iter().partition(|word| words::is_among(word, "asc desc"));
            let has_signs = sort.shape.choices().iter().any(|choice| json::text(choice).starts_with('-'));
            let own = (has_signs || !marks.is_empty())
                .then(|| (text.starts_with('-') || marks.contains(&"desc".into()), Changes::new()));
            let apart = direction.iter().flat_map(|it| {
                it.shape
                    .choices()
                    .into_iter()
                    .map(|way| (json::text(way).to_lowercase().starts_with('d'), it.set_to(way.clone())))
            });
            for (descends, changes) in own.into_iter().chain(apart) {
                let name =
                    format!("sorts_by_{}_{}", field.join("_"), if descends { "descending" } else { "ascending" });
                drafts.extend(
                    by_field(&list, &name, &field.concat(), descends)
                        .map(|draft| draft.set(sort.set_to(choice.clone())).set(changes)),
                );
            }
        }
    }
    drafts
}

/// Three valid values in rising order. Texts differ in their first letter, so every collation agrees.
pub fn three_values(input: &Input<'_>) -> Option<[Value; 3]> {
    let three = match (input.kind()?, input.shape.text("format")) {
        (Type::String, "date") => [3, 4, 5].map(|days| format!("${{today(+{days}d)}}").into()),
        (Type::String, "date-time") => [3, 4, 5].map(|days| format!("${{now(+{days}d)}}").into()),
        (Type::String, _) if input.is_free_text() => {
            ["a", "m", "z"].map(|letter| format!("{letter}${{unique(11)}}").into())
        }
        (Type::Integer | Type::Number, _) => [1, 2, 3].map(|variant| {
            values::plausible(&input.shape, Want::named(&input.name).variant(variant)).unwrap_or_default()
        }),
        _ => return None,
    };
    let rises = three.windows(2).all(|pair| pair[0].is_string() || pair[0].as_f64() < pair[1].as_f64());
    (rises && three.iter().all(|value| values::fits(&input.shape, value))).then_some(three)
}

fn in_order(list: &Seeded<'_, '_>, mut names: [&str; 3], descends: bool) -> Option<Vec<Value>> {
    if descends {
        names.reverse();
    }
    Some(vec![
        json!({"$in_order": names.map(|name| list.item(name)).into_iter().collect::<Option<Vec<_>>>()?}),
        list.contains(names[0])?,
    ])
}

fn by_field(list: &Seeded<'_, '_>, name: &str, field: &str, descends: bool) -> Option<Draft> {
    let (field, shape) = list.view.shape.properties().into_iter().find(|(name, _)| words::squash(name) == field)?;
    let seeded = fields::shown(&list.making, &list.view)
        .into_iter()
        .find(|input| input.name == field && list.making.can_vary(input));
    if let Some((input, [low, middle, high])) = seeded.and_then(|input| Some((input, three_values(input)?))) {
        // Made out of order, so that the order of creation cannot pass for the sort.
        let seeds = [("middle", middle), ("high", high), ("low", low)]
            .map(|(name, value)| list.seed(name, input.set_to(value)));
        return Some(list.case(name, seeds, in_order(list, ["low", "middle", "high"], descends)?));
    }
    let is_ordered =
        matches!(shape.kind(), Some(Type::Integer | Type::Number)) || shape.text("format").starts_with("date");
    let sorted = json!({"$sorted": {"by": field, "order": if descends { "desc" } else { "asc" }}});
    is_ordered.then(|| {
        list.case(name, ["first", "second", "third"].map(|name| list.seed(name, Changes::new())), vec![sorted])
    })
}

/// "Oldest first", judged by the time of creation, since things made within one second may come in any order.
fn stated_order(list: &Seeded<'_, '_>) -> Option<Draft> {
    let operation = list.context.operation;
    let text = format!("{} . {}", operation.description, operation.responses.get("200")?.description);
    let age = ["oldest", "newest"].into_iter().find(|age| words::have_phrase(&text, &[&format!("{age} first")]))?;
    let has_times = list.view.shape.properties().values().any(|field| field.text("format") == "date-time");
    let seeds = ["first", "second", "third"].map(|name| list.seed(name, Changes::new()));
    let by_time =
        list.view.shape.properties().into_keys().find(|name| words::mention(name, "created")).filter(|_| has_times);
    let order = if age == "newest" { "desc" } else { "asc" };
    Some(list.case(&format!("comes_{age}_first"), seeds, vec![json!({"$sorted": {"by": by_time?, "order": order}})]))
}
