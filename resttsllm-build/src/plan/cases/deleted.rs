//! What a DELETE promises: the thing is gone, and nothing else is.

use resttsllm_core::tsl::{Case, Expectation, Fields, Kind, Precondition, Statuses};
use resttsllm_core::words;
use serde_json::json;

use super::{fields, listed};
use crate::plan::context::Context;
use crate::plan::draft::{Claim, Draft};

pub fn drafts(context: &Context<'_>) -> Vec<Draft> {
    let (operation, things) = (context.operation, context.things);
    let keeps_a_record = words::mention(
        &format!("{} {}", operation.summary, operation.description),
        "archive archives soft expire expires deactivate deactivates cancel cancels disable trash",
    );
    let is_removal =
        operation.method == "DELETE" && operation.path.ends_with('}') && !operation.documents(202) && !keeps_a_record;
    let Some((maker, making)) =
        things.maker(operation).filter(|_| is_removal).and_then(|maker| Some((maker, context.of(maker)?)))
    else {
        return Vec::new();
    };
    let (thing, mut steps, mut is_by_id) = (&maker.conduct.thing, Vec::new(), false);
    // A thing with a state may be kept in a final one, which the spec need not say.
    let has_state = |view: &crate::plan::things::View<'_>| {
        ["status", "state"].iter().any(|name| {
            view.shape.property(name).is_some_and(|it| {
                it.property("state").is_some()
                    || it.choices().iter().any(|choice| {
                        words::mention(&choice.to_string(), "deleted expired cancelled canceled archived")
                    })
            })
        })
    };

    if let Some(reader) = things.reader(maker).filter(|reader| !has_state(reader)) {
        // Another test may get the same id at once, so a 200 is wrong only if it shows this thing.
        let marker = fields::marker(&making, &reader, thing);
        is_by_id = marker.is_none();
        let status_code = Statuses::of(reader.missing().codes().chain(marker.as_ref().map(|_| 200)));
        let body = marker.map(|marker| json!({"$not": reader.nest(marker)}));
        steps.push(Case {
            expected_response: Expectation { body, ..Expectation::status(status_code) },
            ..reader.step(Fields::new(), None)
        });
        steps.push(
            reader.step(things.path_for(reader.operation, thing, "other"), fields::identity(&making, &reader, "other")),
        );
    }
    if let Some(lister) = things.lister(maker).filter(|lister| !has_state(lister))
        && let Some((gone, kept)) =
            fields::identity(&making, &lister, thing).zip(fields::identity(&making, &lister, "other"))
    {
        is_by_id |= fields::marker(&making, &lister, thing).is_none();
        steps.push(lister.step(
            Fields::new(),
            Some(json!({"$not": {"$contains": gone}, "$all": [listed::contains(context, &lister, kept)]})),
        ));
    }
    let may_be_reused = is_by_id
        && context
            .inputs
            .iter()
            .any(|input| input.is_in_path() && input.kind() == Some(resttsllm_core::schema::Type::Integer));
    let draft = Draft::named(Kind::Lifecycle, "removes_it_and_nothing_else", Claim::Valid, context.success())
        .with(|case| case.alone = may_be_reused);
    (!steps.is_empty())
        .then(|| draft.after([Precondition::fresh("other", &maker.id)]).then(steps))
        .into_iter()
        .collect()
}
