//! Pairs each operation that makes something with the DELETE that removes it.

use std::collections::BTreeMap;

use super::effect::ends_in_variable;
use super::{Conduct, Effect, MADE, Removal, same_noun};
use crate::spec::{Location, Operation, Spec};
use crate::tsl::template::capture;
use crate::words;

pub(super) fn connect(spec: &Spec) -> Vec<Conduct> {
    let needs_only_path = |delete: &&Operation| {
        delete.body.as_ref().is_none_or(|body| !body.required)
            && delete.parameters.iter().all(|it| !it.required || it.location == Location::Path)
    };
    let mut deletes: Vec<_> = spec
        .operations
        .values()
        .filter(|it| it.method == "DELETE" && it.path.contains('{'))
        .filter(needs_only_path)
        .collect();
    deletes.sort_by_key(|delete| (delete.deprecated, delete.path.len()));

    let (mut removals, mut undoing) = (BTreeMap::new(), BTreeMap::new());
    for delete in deletes {
        let last = delete
            .path_variables()
            .last()
            .map(|name| Location::Path.pointer(name))
            .filter(|_| ends_in_variable(delete));
        let sources =
            last.as_ref().and_then(|pointer| delete.conduct.link(pointer)).into_iter().flat_map(|link| &link.sources);
        let makers = sources.filter(|source| source.owns).filter_map(|source| spec.operations.get(&source.operation));
        let mut removes_made_thing = false;
        for maker in makers.filter(|maker| maker.skeleton() != delete.skeleton()) {
            let is_its_item = delete.skeleton() == format!("{}/{{}}", maker.skeleton());
            if (is_its_item || same_noun(&maker.conduct.noun, &delete.conduct.noun))
                && let Some(removal) = removal(maker, delete)
            {
                removes_made_thing = true;
                if is_its_item || !removals.contains_key(&maker.id) {
                    removals.insert(&maker.id, removal);
                }
            }
        }
        let last_segment = delete.path.trim_end_matches('/').rsplit('/').next().unwrap_or_default();
        if !removes_made_thing && words::singular(last_segment) == last_segment {
            undoing.insert(delete.skeleton(), delete);
        }
    }
    let with_removal = |operation: &Operation| {
        let is_writer = matches!(operation.method.as_str(), "PUT" | "POST") && operation.conduct.effect != Effect::Read;
        let undo = || removal(operation, undoing.get(&operation.skeleton()).filter(|_| is_writer)?);
        Conduct { removal: removals.get(&operation.id).cloned().or_else(undo), ..operation.conduct.clone() }
    };
    spec.operations.values().map(with_removal).collect()
}

fn removal(maker: &Operation, delete: &Operation) -> Option<Removal> {
    let (own_variables, (_, inherited)) = (maker.path_variables(), maker.shared_with(delete));
    let parameter = |(index, name): (usize, &str)| {
        let sources = delete.conduct.link(&Location::Path.pointer(name)).into_iter().flat_map(|link| &link.sources);
        let captured =
            sources.into_iter().find(|source| source.operation == maker.id).map(|source| source.fields.clone());
        let fields = match captured {
            _ if index < inherited => format!("path.{}", own_variables[index]),
            Some(fields) => fields,
            None => own_variables.contains(&name).then(|| format!("path.{name}"))?,
        };
        Some((name.to_owned(), capture(MADE, &fields)))
    };
    let path_parameters = delete.path_variables().into_iter().enumerate().map(parameter).collect::<Option<_>>()?;
    Some(Removal { operation: delete.id.clone(), path_parameters })
}
