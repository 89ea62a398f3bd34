//! Query parameters whose meaning the spec leaves open, tried while a list holds something for them to work on.

use resttsllm_core::schema::Type;
use resttsllm_core::spec::Location;
use resttsllm_core::tsl::{Kind, template};
use resttsllm_core::words;
use serde_json::{Value, json};

use super::listed::Seeded;
use crate::plan::context::Context;
use crate::plan::draft::Draft;
use crate::plan::inputs::Changes;

pub fn drafts(context: &Context<'_>) -> Vec<Draft> {
    let (things, operation) = (context.things, context.operation);
    let view = things.listing(operation).or_else(|| things.result(operation));
    let Some(view) = view.filter(|_| context.is_read()) else { return Vec::new() };
    let fields = view.shape.properties();
    let field = fields.keys().copied().find(|name| words::is_among(name, "name title")).unwrap_or("id");
    let nested = fields.iter().find_map(|(name, inner)| Some(format!("{name}.{}", inner.properties().keys().next()?)));
    let nested = nested.unwrap_or_else(|| format!("{field}.{field}"));

    let mut probes: Vec<(String, Changes)> = Vec::new();
    let queries = context.inputs.iter().filter(|it| it.location == Some(Location::Query) && it.container.is_empty());
    for query in queries.filter(|it| it.item_kind() == Some(Type::String) && !it.is_understood()) {
        let names: &[_] = match () {
            () if words::mention(&query.name, "sort order orderby ordering") => {
                &[("a_field", field.to_owned()), ("a_field_in_reverse", format!("-{field}"))]
            }
            () if words::mention(&query.name, "fields select include expand embed") => {
                &[("a_field", field.to_owned()), ("an_inner_field", nested.clone())]
            }
            () => &[],
        };
        for (what, name) in names {
            let name = template::literal(&name.as_str().into());
            let value: Value = if query.kind() == Some(Type::Array) { json!([name]) } else { name };
            probes.push((format!("{}_names_{what}", query.label()), query.set_to(value)));
        }
    }
    let list = Seeded::of(context);
    if list.is_some() {
        probes.push(("all_optional_inputs_on_a_filled_list".into(), context.all_optional()));
        probes.push(("unknown_parameter".into(), [(Location::Query.pointer("unknown_parameter"), json!("x"))].into()));
    }
    let seeds = || list.iter().flat_map(|list| ["first", "second"].map(|name| list.seed(name, Changes::new())));
    let probes = probes.into_iter().filter(|(_, changes)| !changes.is_empty());
    probes.map(|(sends, changes)| Draft::probe(Kind::Optional, &sends).after(seeds()).set(changes)).collect()
}
