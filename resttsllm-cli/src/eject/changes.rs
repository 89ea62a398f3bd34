//! The builder calls that turn one request into another.

use std::collections::BTreeSet;

use resttsllm_core::json::Pointer;
use resttsllm_core::spec::Location;
use resttsllm_core::tsl::{BODY, Request};
use serde_json::Value;

use super::literal;

pub fn between(base: &Request, wanted: &Request) -> Vec<String> {
    let texts = [
        ("user", &base.user, &wanted.user),
        ("content_type", &base.content_type, &wanted.content_type),
        ("raw_body", &base.raw_body, &wanted.raw_body),
    ];
    let changed = texts.into_iter().filter(|(_, old, new)| old != new);
    let mut calls: Vec<_> = changed.filter_map(|(name, _, new)| Some(format!("{name}({:?})", new.as_ref()?))).collect();
    for location in Location::ALL {
        let (old, new) = (base.fields(location), wanted.fields(location));
        for name in old.keys().chain(new.keys()).collect::<BTreeSet<_>>() {
            add(&location.pointer(name), old.get(name), new.get(name), &mut calls);
        }
    }
    add(&BODY.into(), base.request_body.as_ref(), wanted.request_body.as_ref(), &mut calls);
    calls
}

fn add(at: &Pointer, old: Option<&Value>, new: Option<&Value>, calls: &mut Vec<String>) {
    match (old, new) {
        _ if old == new => {}
        (Some(Value::Object(old)), Some(Value::Object(new))) => {
            for key in old.keys().chain(new.keys()).collect::<BTreeSet<_>>() {
                add(&at.join(key), old.get(key), new.get(key), calls);
            }
        }
        (_, None) => calls.push(format!("unset({:?})", &**at)),
        (_, Some(value)) => {
            let value = literal::argument(value);
            calls.push(match at.keys().as_slice() {
                [_] => format!("body({value})"),
                [part, name] if part == Location::Path.key() => format!("path({name:?}, {value})"),
                [part, name] if part == Location::Query.key() => format!("query({name:?}, {value})"),
                [part, name] if part == Location::Header.key() => format!("header({name:?}, {value})"),
                _ => format!("set({:?}, {value})", &**at),
            });
        }
    }
}
