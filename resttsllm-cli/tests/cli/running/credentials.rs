//! Each kind of credential reaches its place, and each flow gets one.

use axum::response::IntoResponse;
use serde_json::json;

use super::{Recorder, Seen, project, reply, run, status};
use crate::scratch::Scratch;

fn secured(schemes: &str, more_paths: &str, user: &str) -> Scratch {
    let paths = format!(
        "  /data: {{get: {{security: [{{a: []}}, {{b: []}}], responses: {{200: {{}}, 401: {{}}}}}}}}\n{more_paths}"
    );
    project(&format!("{paths}\ncomponents: {{securitySchemes: {{{schemes}}}}}"), &format!("[users.default]\n{user}"))
}

/// Everything in a request that could be a credential.
fn carried(seen: &Seen) -> String {
    let query = seen.line.split_once('?').map_or("", |(_, query)| query);
    [seen.header("authorization"), seen.header("x-key"), seen.header("cookie"), query].concat()
}

const BEARER: &str = "a: {type: http, scheme: bearer}";

#[test]
fn a_credential_goes_where_exactly_one_scheme_wants_it() {
    for (schemes, user, expected) in [
        (BEARER, "token = 'sesame'", "Bearer sesame"),
        ("a: {type: http, scheme: basic}", "username = 'ann'\npassword = 'pw'", "Basic YW5uOnB3"),
        ("a: {type: apiKey, in: header, name: X-Key}", "token = 'sesame'", "sesame"),
        ("a: {type: apiKey, in: query, name: key}", "token = 'se&me'", "key=se%26me"),
        ("a: {type: apiKey, in: cookie, name: sid}", "token = 'sesame'", "sid=sesame"),
        (
            "a: {type: http, scheme: bearer}, b: {type: apiKey, in: header, name: X-Key}",
            "token = 'sesame'",
            "Bearer sesame",
        ),
        ("a: {type: http, scheme: basic}, b: {type: apiKey, in: header, name: X-Key}", "token = 'sesame'", "sesame"),
    ] {
        // A 403 refuses as well as a 401 does.
        let server = Recorder::start(move |seen, _| status(if carried(seen) == expected { 200 } else { 403 }));
        let ran = secured(schemes, "", user).run(&["run", "--url", &server.url, "--json"]).json();
        assert_eq!((&ran["failed"], &ran["blocked"]), (&json!(0), &json!(0)), "{schemes}: {ran:#}");
        let sent: Vec<_> = server.take().iter().map(carried).collect();
        assert!(sent[0] == expected && sent[1].is_empty() && !sent[2].is_empty() && sent[2] != expected, "{sent:?}");
    }
}

#[test]
fn a_server_that_checks_no_credential_is_caught() {
    let ran = run(&secured(BEARER, "", "token = 'sesame'"), &Recorder::agreeing().url, "credential");
    ran.exits(1).says("0 passed, 2 failed");
}

#[test]
fn a_missing_credential_gets_one_message_that_says_what_to_set() {
    let server = Recorder::start(|_, _| status(401));
    let ran =
        run(&secured(BEARER, "", ""), &server.url, "get_data").exits(1).says("under [users.default]").says("3 blocked");
    assert_eq!(ran.stdout.matches("BLOCKED").count(), 1, "{}", ran.stdout);
    let unset = run(&secured(BEARER, "", "token = '${env.NO_SUCH_TOKEN}'"), &server.url, "get_data");
    unset.exits(2).says("set the environment variable NO_SUCH_TOKEN");
}

const OAUTH: &str = "a: {type: oauth2, flows: {password: {tokenUrl: 'https://id.example.com/oauth/token'}}}";

/// Each token that it issues is good for one request.
fn oauth_server() -> Recorder {
    Recorder::start(|seen, earlier| {
        let issued = earlier.iter().filter(|it| it.line == "POST /oauth/token").count();
        let is_fresh = seen.header("authorization") == format!("Bearer access-{issued}")
            && earlier.iter().all(|it| carried(it) != carried(seen));
        match &*seen.line {
            "POST /oauth/token" if seen.text().contains("wrong") => reply(400, json!({"error": "invalid_grant"})),
            "POST /oauth/token" => reply(
                200,
                json!({"access_token": format!("access-{}", issued + 1), "refresh_token": "again", "expires_in": 600}),
            ),
            _ => status(if is_fresh { 200 } else { 401 }),
        }
    })
}

#[test]
fn oauth2_gets_a_token_from_the_target_and_refreshes_it() {
    for (user, grant, client) in [
        (
            "client_id = 'app'\nclient_secret = 'pw'\nscope = 'a b'",
            "grant_type=client_credentials&scope=a%20b",
            "Basic YXBwOnB3",
        ),
        ("username = 'ann'\npassword = 'p&w'", "grant_type=password&password=p%26w&username=ann", ""),
    ] {
        let (scratch, server) = (secured(OAUTH, "", user), oauth_server());
        scratch.write("openapi.tsl/custom/a.yaml", "operation: get_data\ntest_cases: [{id: mine_1}, {id: mine_2}]");
        run(&scratch, &server.url, "mine").exits(0).says("2 passed");
        let asked: Vec<_> = server.take().into_iter().filter(|it| it.line.starts_with("POST")).collect();
        assert_eq!(
            asked.iter().map(Seen::text).collect::<Vec<_>>(),
            [grant, "grant_type=refresh_token&refresh_token=again"]
        );
        assert_eq!(asked[0].header("authorization"), client);
    }
}

#[test]
fn a_log_in_that_fails_is_named_and_not_tried_for_every_case() {
    let server = oauth_server();
    let ran = run(&secured(OAUTH, "", "username = 'ann'\npassword = 'wrong'"), &server.url, "get_data");
    ran.exits(1).says("the user `default` cannot log in: 400").says("0 passed");
    assert_eq!(server.lines().iter().filter(|line| line.starts_with("POST")).count(), 1, "more could lock the account");
}

const SESSION: &str = "a: {type: apiKey, in: cookie, name: sid}";
const ACCOUNTS: &str = "  /login:
    post:
      requestBody: &account
        required: true
        content:
          application/json:
            schema: {required: [username, password], properties: {username: {type: string}, password: {type: string}}}
      responses: {200: {}, 401: {}}
  /signup: {post: {requestBody: *account, responses: {201: {}}}}";

fn session_server() -> Recorder {
    Recorder::start(|seen, earlier| {
        let has_signed_up = earlier.iter().any(|it| it.line == "POST /signup" && it.body == seen.body);
        match &*seen.line {
            "POST /signup" => status(201),
            "POST /login" if has_signed_up || seen.text() == r#"{"password":"pw","username":"ann"}"# => {
                [("set-cookie", "sid=issued-here; Path=/; HttpOnly")].into_response()
            }
            "GET /data" if carried(seen) == "sid=issued-here" => status(200),
            _ => status(401),
        }
    })
}

#[test]
fn a_session_cookie_is_kept_for_its_user_alone() {
    for (user, first) in [("username = 'ann'\npassword = 'pw'", "POST /login"), ("", "POST /signup")] {
        let server = session_server();
        run(&secured(SESSION, ACCOUNTS, user), &server.url, "get_data").exits(0).says("0 failed, 0 blocked");
        let seen = server.take();
        assert_eq!(seen[0].line, first);
        let cookies: Vec<_> = seen.iter().filter(|it| it.line == "GET /data").map(carried).collect();
        assert!(
            cookies[0] == "sid=issued-here" && cookies[1].is_empty() && !cookies[2].contains("issued"),
            "{cookies:?}"
        );
    }
}

#[test]
fn a_log_in_that_takes_any_password_is_caught() {
    let scratch = secured(SESSION, ACCOUNTS, "");
    run(&scratch, &session_server().url, "wrong_password").exits(0);
    let careless = Recorder::start(|seen, _| status(if seen.line == "POST /signup" { 201 } else { 200 }));
    run(&scratch, &careless.url, "wrong_password").exits(1).says("expected 401, got 200");
}

#[test]
fn a_role_is_played_by_its_holder_and_tried_by_a_lower_one() {
    let users = "token = 'plain'\n[users.boss]\nrole = 'admin'\ntoken = 'chief'\n[users.other]\ntoken = 'guest'\n[roles]\nadmin = ['/data']";
    let server = Recorder::start(|seen, _| status(if carried(seen) == "Bearer chief" { 200 } else { 401 }));
    run(&secured(BEARER, "", users), &server.url, "lower_role").exits(0);
    assert_eq!(server.take().iter().map(carried).collect::<Vec<_>>(), ["Bearer guest", "Bearer chief"]);
    run(&secured(BEARER, "", users), &Recorder::agreeing().url, "lower_role").exits(1);
}
