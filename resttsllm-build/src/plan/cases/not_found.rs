//! Ids that name nothing, and children asked for through another parent.

use resttsllm_core::schema::Type;
use resttsllm_core::tsl::{Fields, Kind, Statuses, template};
use resttsllm_core::words;
use serde_json::{Value, json};

use super::fields;

use crate::plan::context::Context;
use crate::plan::draft::{Claim, Draft, documented};
use crate::plan::inputs::Input;
use crate::plan::values::{self, Want};

pub fn drafts(context: &Context<'_>) -> Vec<Draft> {
    let operation = context.operation;
    // A DELETE may succeed on nothing, a PUT may create, and a list of nothing may be empty.
    let is_item =
        operation.method == "GET" && operation.path.ends_with('}') && context.things.listing(operation).is_none();
    let must_refuse = is_item
        || (operation.documents(404)
            && !(operation.method == "PUT" && operation.documents(201))
            && operation.method != "DELETE");

    let mut drafts = Vec::new();
    for input in context.inputs.iter().filter(|input| input.link.is_some_and(|link| link.pointer == input.pointer)) {
        let (Some(value), Some(link)) = (unknown(input), input.link) else { continue };
        let sends = format!("unknown_{}", input.label());
        let is_bound = input.current.as_ref().is_some_and(|current| !template::references(current).is_empty());
        let is_stated = words::mention(input.shape.text("description"), "existing") && !context.is_read();
        let draft = match () {
            () if input.is_in_path() && must_refuse && is_bound => {
                let may_be_malformed: &[u16] =
                    if value == "${unique(12)}" { &[410, 403, 400, 422] } else { &[410, 403] };
                Draft::new(Kind::NotFound, &sends, Claim::Valid, documented(operation, &[404], may_be_malformed))
            }
            () if is_stated => {
                Draft::new(Kind::NotFound, &sends, Claim::Valid, documented(operation, &[422, 400, 404], &[409]))
            }
            () if is_bound || (!link.sources.is_empty() && !context.is_read()) => Draft::probe(Kind::NotFound, &sends),
            () => continue,
        };
        drafts.push(draft.set(input.set_to(value)));
        drafts.extend(through_other_parent(context, input).filter(|_| must_refuse || operation.method == "DELETE"));
    }
    drafts
}

/// A valid value that names nothing.
pub fn unknown(input: &Input<'_>) -> Option<Value> {
    let candidates = match input.kind() {
        Some(Type::Integer | Type::Number) => vec![
            2_147_480_000.into(),
            values::number::inside(&input.shape, values::number::End::High).unwrap_or_default(),
        ],
        Some(Type::String) | None if input.shape.text("format").is_empty() => {
            ["${unique(12)}".into()].into_iter().chain(values::plausible(&input.shape, Want::named("id"))).collect()
        }
        Some(Type::String) => values::plausible(&input.shape, Want::named("id")).into_iter().collect(),
        _ => Vec::new(),
    };
    candidates
        .into_iter()
        .find(|value| (value.is_number() || template::is_unique(value)) && values::fits(&input.shape, value))
}

fn through_other_parent(context: &Context<'_>, input: &Input<'_>) -> Option<Draft> {
    let operation = context.operation;
    let (_, after) = operation.path.split_once(&format!("{{{}}}", input.name)).filter(|_| input.is_in_path())?;
    let name = template::references(input.current.as_ref()?).pop()?;
    let parent = context.valid.preconditions.iter().find(|it| it.name == name)?;
    // The child is whatever the last variable names, and must have been made under this parent.
    let child = context
        .valid
        .preconditions
        .first()
        .filter(|child| child.name != name && after.contains('{') && !after.starts_with("/{"))?;
    let child = context.suite.spec.operations.get(&child.operation)?;
    let is_nested = child.path_variables().len() < operation.path_variables().len()
        && operation.skeleton().starts_with(&child.skeleton());
    let makes_parent = input.link?.sources.iter().any(|source| source.owns && source.operation == parent.operation);
    if !is_nested
        || !makes_parent
        || child.path_variables().is_empty()
        || words::mention(input.shape.text("description"), "ignored")
    {
        return None;
    }
    let other = format!("other_{name}");
    let mut second = parent.clone();
    (second.name, second.fresh) = (other.clone(), true);
    let draft = Draft::new(
        Kind::Lifecycle,
        &format!("through_another_{name}"),
        Claim::Valid,
        documented(operation, &[404], &[410, 403, 400, 422]),
    );
    let path = context.things.path_for(operation, &name, &other);
    // A DELETE may report success without doing anything, so what counts is that the child is still there.
    let draft = if operation.method == "DELETE" {
        let making = context.of(child)?;
        let (reader, lister) = (context.things.reader(child), context.things.lister(child));
        let listed = || {
            lister.and_then(|it| {
                Some(it.step(
                    Fields::new(),
                    Some(json!({"$contains": fields::identity(&making, &it, &child.conduct.thing)?})),
                ))
            })
        };
        let still_there = reader.map(|reader| reader.step(Fields::new(), None)).or_else(listed)?;
        Draft::named(
            Kind::Lifecycle,
            &format!("through_another_{name}_removes_nothing"),
            Claim::Valid,
            Statuses::handled(),
        )
        .then([still_there])
    } else {
        draft
    };
    Some(
        draft
            .after([second])
            .with(|case| case.path_parameters = path)
            .rule("a child is reachable only through its own parent"),
    )
}
