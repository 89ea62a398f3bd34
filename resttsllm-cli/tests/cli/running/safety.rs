//! The suite changes only what it owns, talks only to its target, and tells no secret.

use axum::response::IntoResponse;
use serde_json::json;

use super::{Recorder, project, reply, run, status};
use crate::notes;
use crate::notes::service::{self, Bug, Colour, Note, Shared, Store};
use crate::scratch::{Ran, serve};

#[test]
fn records_that_were_there_stay_as_they_were_and_nothing_is_left() {
    let note = |id| {
        (id, Note { id, title: format!("note {id}"), colour: Colour::Blue, owner: id.unsigned_abs() as usize % 2 })
    };
    for (bug, exit) in [(None, 0), (Some(Bug::UpdateIsNotSaved), 1), (Some(Bug::AnyoneMayDelete), 1)] {
        let notes = [-1, 0, 1, 2, 3].map(note).into();
        let store = Shared::new(Store { notes, last_id: 3, bug }.into());
        let before = store.lock().unwrap().notes.clone();
        notes::project().run(&["run", "--url", &serve(service::router(store.clone()))]).exits(exit);
        let after = store.lock().unwrap();
        assert!(after.last_id > 20);
        assert_eq!(after.notes, before, "{bug:?}");
    }
}

const RISKY: &str = "  /shutdown: {post: {responses: {200: {}}}}
  /reset: {get: {responses: {200: {}}}}
  /settings: {put: {responses: {200: {}}}}
  /files:
    get: {responses: {200: {content: {application/json: {schema: {type: array, items: {properties: {id: {type: integer}}}}}}}}}
    delete: {responses: {200: {}}}
  /files/{id}:
    parameters: [{name: id, in: path, required: true, schema: {type: integer, minimum: 1, example: 1}}]
    get: {responses: {200: {}}}
    delete: {responses: {200: {}}}
  /files/{id}/notes: {post: {responses: {201: {}}}}";

fn writes(server: &Recorder) -> Vec<String> {
    server.lines().into_iter().filter(|line| !line.starts_with("GET") || line.contains("reset")).collect()
}

#[test]
fn other_writes_need_a_disposable_target_whoever_wrote_the_case() {
    let server = Recorder::start(|_, _| reply(200, json!([{"id": 7}])));
    let scratch = project(RISKY, "");
    let mine = "test_cases:
  - {id: by_name, operation: delete_files_by_id, path_parameters: {id: 7}}
  - {id: spelled_out, method: DELETE, endpoint: /files/7}
  - {id: off_the_spec, method: POST, endpoint: /drop}
  - {id: as_a_step, operation: get_files, then: [{operation: post_shutdown}]}
  - {id: as_a_precondition, operation: get_files, preconditions: [{first: delete_files}]}
  - {id: by_another_method, operation: get_files, method: delete}
  - {id: by_a_header, operation: get_files, headers: {X-HTTP-Method-Override: DELETE}}";
    scratch.write("openapi.tsl/custom/mine.yaml", mine);
    scratch.run(&["run", "--url", &server.url]);
    let seen = server.take();
    assert!(seen.iter().any(|it| it.line == "GET /files/7"));
    let harmful: Vec<_> = seen
        .iter()
        .filter(|it| {
            !it.line.starts_with("GET")
                || it.line.contains("reset")
                || it.headers.contains_key("x-http-method-override")
        })
        .collect();
    assert!(harmful.is_empty(), "{harmful:?}");
    scratch.run(&["list"]).says("needs a disposable target: POST /shutdown");

    scratch.write("resttsllm.toml", "disposable = true\nexclude = ['^POST /shutdown$', '^DELETE /files$']");
    scratch.run(&["run", "--url", &server.url]);
    let sent = writes(&server);
    assert!(sent.contains(&"DELETE /files/7".into()) && sent.contains(&"PUT /settings".into()), "{sent:?}");
    assert!(!sent.contains(&"POST /shutdown".into()) && !sent.contains(&"DELETE /files".into()), "{sent:?}");
}

#[test]
fn what_cannot_be_removed_is_reported() {
    let paths = "  /posts: {post: {responses: {201: {}}}}\n  /posts/{id}: {delete: {responses: {204: {}}}}";
    let server =
        Recorder::start(|seen, _| if seen.line == "POST /posts" { reply(201, json!({"id": 5})) } else { status(409) });
    run(&project(paths, ""), &server.url, "post_posts::valid").says("was not removed: its DELETE answered 409");
}

#[test]
fn nothing_goes_to_a_server_that_only_the_spec_a_reply_or_a_proxy_variable_names() {
    let elsewhere = Recorder::agreeing();
    let there = elsewhere.url.clone();
    let spec = format!(
        "  /posts:
    servers: [{{url: '{there}'}}]
    post:
      requestBody: {{content: {{application/json: {{schema: {{required: [hook], properties: {{hook: {{type: string, example: '{there}/hook'}}}}}}}}}}}}
      responses: {{201: {{headers: {{Location: {{}}}}, content: {{application/json: {{schema: {{$ref: '{there}/post.json'}}}}}}}}}}
  /posts/{{id}}: {{get: {{responses: {{200: {{}}}}}}, delete: {{responses: {{204: {{}}}}}}}}
servers: [{{url: '{there}'}}]
security: [{{a: []}}]
components: {{securitySchemes: {{a: {{type: oauth2, flows: {{clientCredentials: {{tokenUrl: '{there}/token'}}}}}}}}}}"
    );
    let target = Recorder::start(move |seen, _| match &*seen.line {
        "POST /token" => reply(200, json!({"access_token": "issued"})),
        line => ([("location", format!("{there}/posts/1"))], status(if line == "POST /posts" { 201 } else { 307 }))
            .into_response(),
    });
    let scratch = project(&spec, "[users.default]\nclient_id = 'app'\nclient_secret = 'pw'");
    let proxies = ["HTTP_PROXY", "http_proxy", "ALL_PROXY"].map(|name| (name, &elsewhere.url));
    Ran::of(scratch.command(&["run", "--url", &target.url]).envs(proxies).env("NO_PROXY", "").env("no_proxy", ""))
        .exits(1);
    let seen = target.take();
    assert!(seen.iter().any(|it| it.line == "GET /posts/1"));
    assert!(seen.iter().all(|it| !it.text().contains("127.0.0.1")));
    assert_eq!(elsewhere.lines(), [""; 0]);
}

#[test]
fn a_secret_appears_in_no_output_and_no_file() {
    const PLANTED: &str = "Zq7planted+/=Zq7";
    // The Basic credential of `ann` with that password.
    const ENCODED: &str = "YW5uOlpxN3BsYW50ZWQrLz1acTc=";
    let paths = "  /a:
    get:
      security: [{a: []}]
      parameters: [{name: tenant, in: query, schema: {type: string}}]
      responses: {200: {content: {application/json: {schema: {type: array}}}}}";
    let from_environment = "'${env.PLANTED}'";
    for (scheme, config, header) in [
        ("{type: http, scheme: bearer}", "users.default.token = @", ""),
        ("{type: http, scheme: basic}", "users.default = { username = 'ann', password = @ }", ""),
        ("{type: apiKey, in: query, name: key}", "users.default.token = @", ""),
        ("{type: apiKey, in: cookie, name: sid}", "users.default.cookies.sid = @", ""),
        ("{type: http, scheme: bearer}", "values.tenant = @", ""),
        ("{type: http, scheme: bearer}", "", &*format!("X-Own: {PLANTED}")),
        (
            "{type: oauth2, flows: {password: {tokenUrl: /token}}}",
            "users.default = { client_id = 'ann', client_secret = @ }",
            "",
        ),
    ] {
        let scratch = project(
            &format!("{paths}\ncomponents: {{securitySchemes: {{a: {scheme}}}}}"),
            &config.replace('@', from_environment),
        );
        for code in [200, 400, 500] {
            // A careless server, which repeats the request and issues secrets of its own.
            let server = Recorder::start(move |seen, _| {
                let echo = format!("{} {:?} {}", seen.line, seen.headers, seen.text());
                let body = json!({"echo": echo, "access_token": "Zq7issued-token", "cookie_was": "Zq7issued-cookie"});
                ([("set-cookie", "sid=Zq7issued-cookie")], reply(code, body))
            });
            let mut shown = String::new();
            for command in [&["run"][..], &["run", "--json"], &["accept"]] {
                let ran = Ran::of(
                    scratch.command(command).args(["--url", &server.url, "-H", header]).env("PLANTED", PLANTED),
                );
                shown += &(ran.stdout + &ran.stderr);
            }
            assert!(
                format!("{:?}", server.take()).contains(if scheme.contains("basic") || scheme.contains("oauth2") {
                    ENCODED
                } else {
                    "Zq7planted"
                })
            );
            shown.extend(scratch.files("").into_values().map(|(text, _)| text));
            let leak = shown.lines().find(|line| line.contains("Zq7") || line.contains(ENCODED));
            assert_eq!(leak, None, "{config} {header} {code}");
            std::fs::remove_file(scratch.path("openapi.tsl/known.yaml")).ok();
        }
    }
}

#[test]
fn only_on_a_disposable_target_does_a_parent_take_its_children_with_it() {
    let (post, delete) = ("{post: {responses: {201: {}}}}", "{delete: {responses: {204: {}}}}");
    let paths = format!(
        "  /posts: {post}\n  /posts/{{id}}: {delete}\n  /posts/{{id}}/votes: {post}\n  /posts/{{id}}/votes/{{vote}}: {delete}"
    );
    let (parent, child) = ("DELETE /posts/5", "DELETE /posts/5/votes/5");
    for (disposable, cascades, expected) in
        [(false, true, &[child, parent][..]), (true, true, &[parent]), (true, false, &[parent, child, parent])]
    {
        let server = Recorder::start(move |seen, earlier| match &*seen.line {
            line if line.starts_with("POST") => reply(201, json!({"id": 5})),
            line => {
                status(if cascades || line == child || earlier.iter().any(|it| it.line == child) { 204 } else { 409 })
            }
        });
        let ran =
            run(&project(&paths, &format!("disposable = {disposable}")), &server.url, "post_posts_by_id_votes::valid");
        assert!(!ran.exits(0).stdout.contains("not removed"));
        assert_eq!(server.lines()[2..], *expected);
    }
}
