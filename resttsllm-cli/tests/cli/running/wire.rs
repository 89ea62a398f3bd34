//! What arrives at the server.

use std::process::Command;

use httpmock::MockServer;

use super::{Recorder, Seen, project, run, status};
use crate::planning::asking;
use crate::scratch::{Ran, Scratch};

/// The one request that is sent for a required parameter `p` with this value.
fn sent(place: &str, how: &str, value: &str) -> Seen {
    let path = if place == "path" { "/a/{p}" } else { "/a" };
    let scratch = Scratch::with_spec(&asking(path, &format!("{{name: p, in: {place}, required: true, {how}}}")));
    scratch.write("resttsllm.toml", format!("values.p = {value}"));
    let server = Recorder::agreeing();
    run(&scratch, &server.url, "valid_request").exits(0);
    server.take().remove(0)
}

#[test]
fn every_parameter_style_is_written_as_openapi_says() {
    let (list, object) =
        (("schema: {type: array}", "['a,b', 'c d']"), ("schema: {type: object}", "{ x = 1, y = 'é' }"));
    for (place, style, (schema, value), expected) in [
        ("query", "", list, "/a?p=a%2Cb&p=c%20d"),
        ("query", "explode: false,", list, "/a?p=a%2Cb,c%20d"),
        ("query", "style: pipeDelimited,", list, "/a?p=a%2Cb%7Cc%20d"),
        ("query", "style: spaceDelimited,", ("schema: {type: array}", "[1, 2]"), "/a?p=1%202"),
        ("query", "", object, "/a?x=1&y=%C3%A9"),
        ("query", "explode: false,", object, "/a?p=x,1,y,%C3%A9"),
        ("query", "style: deepObject,", object, "/a?p%5Bx%5D=1&p%5By%5D=%C3%A9"),
        ("query", "", ("content: {application/json: {schema: {}}}", "{ x = 1 }"), "/a?p=%7B%22x%22%3A1%7D"),
        ("path", "", ("schema: {type: string}", "'a b/c?'"), "/a/a%20b%2Fc%3F"),
        ("path", "", list, "/a/a%2Cb,c%20d"),
        ("path", "explode: true,", object, "/a/x=1,y=%C3%A9"),
        ("path", "style: label, explode: true,", list, "/a/.a%2Cb.c%20d"),
        ("path", "style: matrix,", list, "/a/;p=a%2Cb,c%20d"),
        ("path", "style: matrix, explode: true,", object, "/a/;x=1;y=%C3%A9"),
    ] {
        assert_eq!(sent(place, &format!("{style} {schema}"), value).line, format!("GET {expected}"));
    }
    assert_eq!(sent("header", "schema: {type: array}", "[1, 'a b']").header("p"), "1,a b");
    assert_eq!(sent("cookie", "schema: {type: string}", "'a; b'").header("cookie"), "p=a%3B%20b");
}

#[test]
fn null_leaves_a_query_parameter_out() {
    let scratch = Scratch::with_spec(&asking("/a", "{name: p, in: query, schema: {type: [string, 'null']}}"));
    scratch
        .write("openapi.tsl/custom/a.yaml", "operation: find\ntest_cases: [{id: mine, query_parameters: {p: null}}]");
    let server = Recorder::agreeing();
    run(&scratch, &server.url, "mine").exits(0);
    assert_eq!(server.lines(), ["GET /a"]);
}

fn posting(media: &str, described: &str) -> Scratch {
    let body = format!("{{required: true, content: {{'{media}': {described}}}}}");
    project(&format!("  /things: {{post: {{requestBody: {body}, responses: {{201: {{}}}}}}}}"), "")
}

const FIELDS: &str = "{schema: {required: [a, b], properties: {a: {const: \"it's &é\"}, b: {type: array, items: {const: 1}, minItems: 2}}}}";
const UPLOAD: &str =
    "{schema: {required: [note, photo], properties: {note: {const: hello}, photo: {type: string, format: binary}}}}";

#[test]
fn every_kind_of_body_is_written_in_its_media_type() {
    for (media, described, expected) in [
        ("application/json", FIELDS, r#"{"a":"it's &é","b":[1,1]}"#),
        ("application/x-www-form-urlencoded", FIELDS, "a=it%27s%20%26%C3%A9&b=1&b=1"),
        ("application/xml", FIELDS, "<root><a>it's &amp;é</a><b>1</b><b>1</b></root>"),
        ("text/plain", "{schema: {type: string, enum: [plain words]}}", "plain words"),
    ] {
        let server = MockServer::start();
        let mock = server.mock(|when, then| {
            when.method("POST").path("/things").header("content-type", media).body(expected);
            then.status(201);
        });
        run(&posting(media, described), &server.base_url(), "valid_request");
        mock.assert();
    }
}

#[test]
fn a_file_has_a_name_a_media_type_and_its_bytes() {
    let server = Recorder::start(|_, _| status(201));
    run(&posting("multipart/form-data", UPLOAD), &server.url, "valid_request").exits(0);
    let seen = server.take().remove(0);
    let boundary = seen.header("content-type").strip_prefix("multipart/form-data; boundary=").unwrap();
    let text = seen.text();
    assert!(
        text.starts_with(&format!("--{boundary}\r\nContent-Disposition: form-data; name=\"note\"\r\n\r\nhello\r\n"))
    );
    assert!(text.contains("name=\"photo\"; filename=\"sample.png\"\r\nContent-Type: image/png\r\n\r\n\u{fffd}PNG\r\n"));
    assert!(text.ends_with(&format!("\r\n--{boundary}--\r\n")));

    run(&posting("image/png", "{schema: {type: string, format: binary}}"), &server.url, "valid_request").exits(0);
    assert!(server.take()[0].body.starts_with(b"\x89PNG"));
}

#[test]
fn the_users_path_replaces_the_specs() {
    let servers = "servers: [{url: 'https://{region}.example.com/{version}/', variables: {version: {default: v2}}}]";
    let (scratch, server) =
        (project(&format!("  /a: {{get: {{responses: {{200: {{}}}}}}}}\n{servers}"), ""), Recorder::agreeing());
    for (given, expected) in [("", "GET /v2/a"), ("/", "GET /v2/a"), ("/proxy/v3/", "GET /proxy/v3/a")] {
        run(&scratch, &format!("{}{given}", server.url), "valid_request").exits(0);
        assert_eq!(server.lines(), [expected]);
    }
}

#[test]
fn the_printed_curl_command_repeats_the_request() {
    let hostile = "{schema: {type: string, enum: [\"@file $(touch made) `touch made` '\\\"\\\\0 %s\\n\"]}}";
    let bodies = [("application/json", FIELDS), ("multipart/form-data", UPLOAD), ("text/plain", hostile)];
    let parameters = "{name: q, in: query, required: true, schema: {const: \"[1]{a}'\"}}, {name: X-A, in: header, required: true, schema: {const: \"it's $HOME\"}}";
    let projects = bodies.map(|(media, described)| posting(media, described));
    for scratch in projects.into_iter().chain([Scratch::with_spec(&asking("/a", parameters))]) {
        let server = Recorder::start(|_, _| status(500));
        let arguments = [
            "run",
            "--url",
            &server.url,
            "--filter",
            "valid_request",
            "-H",
            "Authorization: Bearer it's-a-secret",
            "--json",
        ];
        let failed = scratch.run(&arguments).exits(1).json();
        let causes = [&failed["findings"][0], &failed["blockers"][0]];
        let curl = causes.iter().find_map(|cause| cause["steps"][0]["curl"].as_str()).unwrap();
        assert!(!curl.contains("a-secret"), "{curl}");
        let original = server.take().remove(0);

        let mut shell = Command::new("sh");
        shell
            .args(["-c", curl])
            .current_dir(scratch.path(""))
            .env("AUTHORIZATION", "Bearer it's-a-secret")
            .env("no_proxy", "*");
        Ran::of(&mut shell).exits(0);
        let repeated = server.take().remove(0);
        assert_eq!((&repeated.line, &repeated.body), (&original.line, &original.body), "{curl}");
        for name in ["authorization", "content-type", "accept", "x-a"] {
            assert_eq!(repeated.header(name), original.header(name), "{curl}");
        }
        assert!(!scratch.path("made").exists());
    }
}
