//! Limits, offsets, pages, cursors and totals.

use resttsllm_core::graph::is_password;
use resttsllm_core::schema::Type;
use resttsllm_core::spec::Location;
use resttsllm_core::tsl::template::capture;
use resttsllm_core::tsl::{Case, Fields, Precondition};
use resttsllm_core::words;
use serde_json::{Value, json};

use super::listed::{self, Seeded};
use crate::plan::context::Context;
use crate::plan::draft::Draft;
use crate::plan::inputs::{Changes, Input};
use crate::plan::values;

pub fn is_size(name: &str) -> bool {
    words::is_among(&words::squash(name), "limit perpage pagesize size maxresults take top pagelimit")
}

pub fn drafts(context: &Context<'_>) -> Vec<Draft> {
    Seeded::of(context).and_then(|list| of_list(&list)).unwrap_or_default()
}

fn of_list(list: &Seeded<'_, '_>) -> Option<Vec<Draft>> {
    let context = list.context;
    let query = |is_it: &dyn Fn(&str) -> bool| {
        context.inputs.iter().find(|input| input.location == Some(Location::Query) && is_it(&input.name))
    };
    let named = |names: &'static str| query(&|name| words::is_among(&words::squash(name), names));
    let seeds = || ["first", "second", "third"].map(|name| list.seed(name, Changes::new()));
    let is_own = listed::is_own(context, &list.view);
    let place =
        |keys: &[String], rest: &str| keys.iter().map(String::as_str).chain([rest]).collect::<Vec<_>>().join(".");
    let outer = context.suite.spec.schemas.shape(context.operation.result_schema()?).settled();
    let beside_list = |names: &'static str| {
        let holders = [vec![], vec!["meta".to_owned()], vec!["pagination".to_owned()]];
        holders.into_iter().find_map(|keys| {
            Some((
                outer.at(&keys)?.properties().into_keys().find(|name| words::is_among(&words::squash(name), names))?,
                keys,
            ))
        })
    };
    let size = query(&is_size).filter(|size| {
        size.kind() == Some(Type::Integer) && [2, 3].iter().all(|count| values::fits(&size.shape, &json!(count)))
    })?;
    let page = named("page pagenumber pageno").filter(|page| page.kind() == Some(Type::Integer));
    let first_page = page
        .map(|page| page.shape.default_value().or(page.shape.range().0.map(|low| low.value)).and_then(Value::as_u64));

    // Some servers apply a size only together with a page.
    let sized = |count: u64| {
        size.set_to(count.into())
            .into_iter()
            .chain(page.zip(first_page).into_iter().flat_map(|(page, first)| page.set_to(first.unwrap_or(1).into())))
            .collect::<Changes>()
    };
    let cut = |length: Value| {
        list.case(&format!("{}_cuts_the_list", size.label()), seeds(), vec![json!({"$length": length})]).set(sized(2))
    };
    // What is made with a password is another user, and a list that needs no role may show only the caller.
    let makes_users = list.making.inputs.iter().any(|input| input.current.is_some() && is_password(&input.name));
    if makes_users && context.operation.conduct.role.is_none() {
        return Some(vec![cut(json!({"$max": 2}))]);
    }
    let mut drafts = vec![cut(2.into())];
    if size.shape.default_value().and_then(Value::as_u64).is_some_and(|default| default >= 3) {
        drafts.push(list.case(
            &format!("{}_has_its_default", size.label()),
            seeds(),
            vec![json!({"$length": {"$min": 3}})],
        ));
    }
    if let Some((total, keys)) = beside_list("total totalcount totalitems totalelements totalresults") {
        let mut body = drafts[0].case.expected_response.body.clone()?;
        resttsllm_core::json::set(&mut body, &[keys.as_slice(), &[total.to_owned()]].concat(), json!({"$min": 3}));
        let mut draft = list
            .case("total_counts_every_page", seeds(), Vec::new())
            .set(sized(2))
            .with(|case| case.expected_response.body = Some(body));
        if is_own {
            let whole = json!({"$length": capture("response", &place(&keys, total))});
            draft = draft.then([list.view.step(Fields::new(), Some(whole))]);
        }
        drafts.push(draft);
    }

    // The first three of the list are the yardstick, so nothing else may write to a shared list meanwhile.
    let Some(key) = list.item("first").and_then(|item| item.as_object()?.keys().next().cloned()) else {
        return Some(drafts);
    };
    let nth =
        |index: usize| json!({ &key: {"$like": capture("whole", &place(&list.view.keys, &format!("{index}.{key}")))} });
    let mut whole = Precondition::new("whole", &context.operation.id);
    whole.set = sized(3);
    whole.fresh = true;
    let after_whole = |name: String, matchers| {
        list.case(&name, seeds().into_iter().chain([whole.clone()]), matchers).with(|case| case.alone = !is_own)
    };
    let moved = |input: &Input<'_>, to: u64| sized(2).into_iter().chain(input.set_to(to.into())).collect();
    if let Some(offset) = named("offset skip").filter(|offset| offset.kind() == Some(Type::Integer)) {
        drafts.push(
            after_whole(format!("{}_skips_items", offset.label()), vec![json!([nth(1), nth(2)])]).set(moved(offset, 1)),
        );
    }
    if let Some((page, first)) = page.zip(first_page.flatten()) {
        drafts.push(after_whole("first_page_starts_the_list".into(), vec![json!([nth(0), nth(1)])]).set(sized(2)));
        drafts.push(after_whole("next_page_goes_on".into(), vec![json!({"0": nth(2)})]).set(moved(page, first + 1)));
    }
    if let Some((cursor, (next, keys))) = named("cursor pagetoken nexttoken continuationtoken after")
        .zip(beside_list("nextcursor nextpagetoken nexttoken continuationtoken cursor"))
    {
        let follow = list.view.step(Fields::new(), Some(json!({"0": nth(2)})));
        let follow = Case {
            set: sized(2).into_iter().chain(cursor.set_to(capture("response", &place(&keys, next)))).collect(),
            ..follow
        };
        drafts.push(after_whole("cursor_goes_on".into(), vec![json!([nth(0), nth(1)])]).set(sized(2)).then([follow]));
        if is_own
            && words::have_phrase(
                outer.at(&[keys.as_slice(), &[next.to_owned()]].concat())?.text("description"),
                &["last page", "no more"],
            )
        {
            let mut body = list.view.nest(json!({"$length": 3}));
            resttsllm_core::json::set(
                &mut body,
                &[keys.as_slice(), &[next.to_owned()]].concat(),
                json!({"$like": null}),
            );
            drafts.push(
                list.case("last_page_has_no_cursor", seeds(), Vec::new())
                    .set(sized(3))
                    .with(|case| case.expected_response.body = Some(body)),
            );
        }
    }
    Some(drafts)
}
