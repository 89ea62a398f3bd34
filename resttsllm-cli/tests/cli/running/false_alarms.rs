//! Sound servers that differ from the usual, and must give no finding.

use serde_json::{Value, json};

use super::{Recorder, project, reply, run, status};
use crate::scratch::Scratch;

/// Tags with an id and a name, which are made from these fields and addressed by `key`.
fn tags(fields: &str, key: &str) -> Scratch {
    let json = |schema: &str| format!("{{content: {{application/json: {{schema: {schema}}}}}}}");
    let tag = "{type: object, required: [id, name], properties: {id: {type: string}, name: {type: string}}}";
    let (one, all) = (json(tag), json(&format!("{{type: array, items: {tag}}}")));
    let query =
        "[{name: limit, in: query, schema: {type: integer}}, {name: fields, in: query, schema: {type: string}}]";
    let paths = [
        "  /tags:".into(),
        format!("    post: {{requestBody: {}, responses: {{201: {one}}}}}", json(fields)),
        format!("    get: {{parameters: {query}, responses: {{200: {all}}}}}"),
        format!("  /tags/{{{key}}}: {{delete: {{responses: {{204: {{}}}}}}}}"),
    ];
    project(&paths.join("\n"), "")
}

#[test]
fn things_that_share_an_id_are_told_apart_by_their_address() {
    for (deletes, exit) in [(true, 0), (false, 1)] {
        let server = Recorder::start(move |seen, earlier| {
            let tag = |number: usize| json!({"id": "same-commit", "name": format!("v{number}")});
            let is_gone =
                |number: usize| deletes && earlier.iter().any(|it| it.line == format!("DELETE /tags/v{number}"));
            let kept = (0..earlier.len()).filter(|number| earlier[*number].line == "POST /tags" && !is_gone(*number));
            match &*seen.line {
                "POST /tags" => reply(201, tag(earlier.len())),
                "GET /tags" => reply(200, kept.map(tag).collect()),
                _ => status(204),
            }
        });
        run(&tags("{type: object}", "name"), &server.url, "removes_it_and_nothing_else").exits(exit);
    }
}

#[test]
fn a_creation_that_gives_back_the_same_draft_blocks_the_cases_that_count() {
    let draft = || json!({"id": "draft", "name": "mine"});
    let server = Recorder::start(move |seen, _| match seen.line.split(' ').next() {
        Some("POST") => reply(201, draft()),
        Some("GET") => reply(200, json!([draft()])),
        _ => status(204),
    });
    let ran = run(&tags("{type: object}", "id"), &server.url, "limit_cuts_the_list");
    ran.exits(1).says("POST /tags made nothing new").says("0 failed, 1 blocked");
}

#[test]
fn a_reply_may_lack_required_fields_only_where_the_request_chose_its_fields() {
    let server = Recorder::start(|_, _| reply(200, json!([{"name": "mine"}])));
    let scratch = tags("{type: object}", "id");
    run(&scratch, &server.url, "get_tags::with_fields").exits(0);
    run(&scratch, &server.url, "get_tags::valid_request").exits(1).says("is required and missing");
}

#[test]
fn a_list_of_accounts_may_show_only_the_caller() {
    let json = |schema: &str| format!("{{content: {{application/json: {{schema: {schema}}}}}}}");
    let account = "{required: [username, password], properties: {username: {type: string}, password: {type: string}}}";
    let paths = [
        format!("  /accounts:\n    post: {{requestBody: {}, responses: {{201: {{}}}}}}", json(account)),
        "    get:\n      parameters: [{name: limit, in: query, schema: {type: integer}}]".into(),
        format!("      responses: {{200: {}}}", json("{type: array, items: {type: object}}")),
    ];
    let scratch = project(&paths.join("\n"), "");
    for (shown, exit) in [(1, 0), (3, 1)] {
        let server = Recorder::start(move |seen, _| match &*seen.line {
            "POST /accounts" => status(201),
            _ => reply(200, Value::Array(vec![json!({}); shown])),
        });
        run(&scratch, &server.url, "limit_cuts_the_list").exits(exit);
    }
}

#[test]
fn an_update_is_not_blamed_for_a_value_that_the_creation_altered() {
    let json = |fields: &str| format!("{{content: {{application/json: {{schema: {{properties: {{{fields}}}}}}}}}}}");
    let fields = "title: {type: string}, rank: {type: integer, minimum: 1, maximum: 9}";
    let (sent, shown) = (json(fields), json(&format!("id: {{type: integer}}, {fields}")));
    let paths = [
        format!("  /queues: {{post: {{requestBody: {sent}, responses: {{201: {shown}}}}}}}"),
        format!(
            "  /queues/{{id}}: {{get: {{responses: {{200: {shown}}}}}, patch: {{requestBody: {sent}, responses: {{204: {{}}}}}}}}"
        ),
    ];
    let scratch = project(&paths.join("\n"), "");
    for (rank_afterwards, exit) in [(7, 0), (8, 1)] {
        let server = Recorder::start(move |seen, earlier| match (&*seen.line, earlier.last()) {
            ("POST /queues", _) => reply(201, json!({"id": 1, "title": "first", "rank": 7})),
            ("GET /queues/1", Some(update)) => {
                let sent: Value = serde_json::from_slice(&update.body).unwrap();
                reply(200, json!({"id": 1, "title": sent["title"], "rank": rank_afterwards}))
            }
            _ => status(204),
        });
        run(&scratch, &server.url, "title_is_saved").exits(exit);
    }
}

#[test]
fn a_made_up_id_that_is_refused_as_malformed_blocks_the_case() {
    let server = Recorder::start(|_, _| (status(400).status(), "bad request"));
    for (path, counts) in [("/commits/{sha}", "0 failed, 1 blocked"), ("/commits", "1 failed, 0 blocked")] {
        let scratch = project(&format!("  {path}: {{get: {{responses: {{200: {{}}}}}}}}"), "");
        run(&scratch, &server.url, "valid_request").exits(1).says(counts);
    }
}

#[test]
fn a_field_that_chooses_an_encoding_is_not_encoded() {
    let format = r#"{name: format, in: query, schema: {type: string, description: 'Can be "hex" or "base64".'}}"#;
    let scratch = project(&format!("  /hash: {{get: {{parameters: [{format}], responses: {{200: {{}}}}}}}}"), "");
    let server = Recorder::start(|seen, _| match seen.line.split_once("format=") {
        None | Some((_, "hex" | "base64")) => status(200),
        Some(_) => status(400),
    });
    scratch.run(&["run", "--url", &server.url]).says("0 failed, 0 blocked");
}
