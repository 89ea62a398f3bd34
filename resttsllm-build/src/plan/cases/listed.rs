//! What a list promises: it shows what was made in it, and nothing that was made elsewhere.

use resttsllm_core::tsl::{Kind, Precondition, template, user};
use serde_json::{Value, json};

use super::{fields, paging};
use crate::plan::context::Context;
use crate::plan::draft::{Claim, Draft};
use crate::plan::inputs::Changes;
use crate::plan::things::View;

/// A list operation, and the operation that seeds it.
pub struct Seeded<'a, 'b> {
    pub context: &'b Context<'a>,
    pub making: Context<'a>,
    pub view: View<'a>,
}

impl<'a, 'b> Seeded<'a, 'b> {
    pub fn of(context: &'b Context<'a>) -> Option<Self> {
        let operation = context.operation;
        let maker = context
            .things
            .maker(operation)
            .filter(|maker| operation.method == "GET" && !operation.path.ends_with('}') && !maker.documents(202))?;
        Some(Self { context, view: context.things.lister(maker)?, making: context.of(maker)? })
    }

    pub fn seed(&self, name: &str, changes: Changes) -> Precondition {
        let mut seed = Precondition::fresh(name, &self.making.operation.id);
        seed.set = changes;
        seed
    }

    pub fn item(&self, name: &str) -> Option<Value> {
        fields::identity(&self.making, &self.view, name)
    }

    pub fn contains(&self, name: &str) -> Option<Value> {
        Some(contains(self.context, &self.view, self.item(name)?))
    }

    pub fn lacks(&self, name: &str) -> Option<Value> {
        Some(json!({"$not": {"$contains": self.item(name)?}}))
    }

    /// A case that lists after these seeds, and holds the list against all these matchers.
    pub fn case(&self, name: &str, seeds: impl IntoIterator<Item = Precondition>, matchers: Vec<Value>) -> Draft {
        let matcher = if let [only] = matchers.as_slice() { only.clone() } else { json!({"$all": matchers}) };
        let draft = Draft::named(Kind::Collection, name, Claim::Valid, self.context.success());
        draft.after(seeds).with(|case| case.expected_response.body = Some(self.view.nest(matcher)))
    }
}

/// Whether a list lies under a parent that the case makes, and so holds nothing of anyone else.
pub fn is_own(context: &Context<'_>, view: &View<'_>) -> bool {
    view.operation.conduct.links.iter().any(|link| link.names_made_thing())
        && context.suite.valid.get(&view.operation.id).is_some_and(|valid| !valid.preconditions.is_empty())
}

/// That an item is in a list. In a list that others fill too, it may be on a later page.
pub fn contains(context: &Context<'_>, view: &View<'_>, item: Value) -> Value {
    let size = view
        .operation
        .parameters
        .iter()
        .find(|it| paging::is_size(&it.name))
        .and_then(|it| context.suite.spec.schemas.shape(&it.schema).default_value()?.as_u64());
    let present = json!({"$contains": item});
    if is_own(context, view) {
        present
    } else {
        json!({"$any": [present, {"$length": {"$min": size.filter(|size| *size > 0).unwrap_or(10).min(10)}}]})
    }
}

pub fn drafts(context: &Context<'_>) -> Vec<Draft> {
    Seeded::of(context).and_then(|list| of_list(&list)).unwrap_or_default()
}

fn of_list(list: &Seeded<'_, '_>) -> Option<Vec<Draft>> {
    let (context, full) = (list.context, fields::distinctive(&list.making, &list.view));
    let item = fields::as_sent(&list.making, &list.view, &full, "first", |_| true).or_else(|| list.item("first"))?;
    let mut drafts = vec![list.case(
        "shows_what_was_created",
        [list.seed("first", full)],
        vec![contains(context, &list.view, item)],
    )];
    let apart = |name: &str, elsewhere: Vec<Precondition>| {
        // Ids that count from one in each parent tell nothing apart.
        fields::marker(&list.making, &list.view, "second")?;
        Some(list.case(
            name,
            [list.seed("first", Changes::new())].into_iter().chain(elsewhere),
            vec![list.contains("first")?, list.lacks("second")?],
        ))
    };
    if is_own(context, &list.view) {
        let last = list
            .making
            .operation
            .path_variables()
            .last()
            .and_then(|name| list.making.valid.path_parameters.get(*name))?;
        let parent = list.making.valid.preconditions.iter().find(|it| template::references(last).contains(&it.name))?;
        let mut other = parent.clone();
        (other.name, other.fresh) = (format!("other_{}", parent.name), true);
        let path = context.things.path_for(list.making.operation, &parent.name, &other.name);
        let moved = path
            .into_iter()
            .map(|(name, value)| (resttsllm_core::spec::Location::Path.pointer(&name), value))
            .collect();
        drafts.extend(apart("hides_what_another_parent_holds", vec![other, list.seed("second", moved)]));
    } else if context.operation.conduct.private
        && context.has_other_user()
        && list.making.operation.conduct.role.is_none()
    {
        let mut theirs = list.seed("second", Changes::new());
        theirs.user = Some(user::OTHER.into());
        drafts.extend(
            apart("hides_what_another_user_owns", vec![theirs])
                .map(|draft| draft.with(|case| case.kind = Kind::Access)),
        );
    }
    Some(drafts)
}
