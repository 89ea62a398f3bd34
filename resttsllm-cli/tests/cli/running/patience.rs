//! Servers that are busy, slow, endless or gone.

use std::io::{Read, Write};
use std::net::TcpListener;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering::SeqCst};
use std::time::Duration;

use axum::response::IntoResponse;

use super::{Recorder, project, run, status};
use crate::scratch::{serve, unanswered_url};

const PING: &str = "  /a: {get: {responses: {200: {content: {text/event-stream: {}}}}}}";

#[test]
fn a_busy_server_is_asked_again_unless_it_names_too_long_a_wait() {
    for (wait, requests, exit) in [("0", 3, 0), ("Sun, 06 Nov 1994 08:49:37 GMT", 3, 0), ("86400", 1, 1)] {
        let server = Recorder::start(move |_, earlier| match earlier.len() {
            0 => ([("retry-after", wait)], status(429)).into_response(),
            1 => ([("retry-after", wait)], status(503)).into_response(),
            _ => status(200),
        });
        run(&project(PING, ""), &server.url, "valid_request").exits(exit);
        assert_eq!(server.take().len(), requests, "{wait}");
    }
}

#[test]
fn a_server_that_never_answers_costs_three_time_limits_and_no_more() {
    let (arrived, arrivals) = std::sync::mpsc::channel();
    let url = serve(axum::Router::new().fallback(move || {
        arrived.send(()).unwrap();
        std::future::pending::<()>()
    }));
    let scratch = project(
        &PING.replace("get: {", "get: {parameters: [{name: q, in: query, schema: {type: string}}], "),
        "timeout_seconds = 0.1",
    );
    let ran = scratch.run(&["run", "--url", &url]).says("it stopped answering");
    assert!(ran.status != 0 && arrivals.try_iter().count() <= 3);
    run(&scratch, &url, "valid_request").exits(1).says("no answer in 0.1 s");
}

#[test]
fn a_server_that_is_down_is_named_once() {
    let (url, _held) = unanswered_url();
    let ran = crate::notes::project().run(&["run", "--url", &url]).exits(2).says("is the server running?");
    assert_eq!(ran.stderr.matches(&format!("cannot reach {url}")).count(), 1);
}

/// A server that answers each request with these bytes, and then holds the connection open or drops it.
fn raw(answer: &'static str, holds: bool) -> String {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let url = format!("http://{}", listener.local_addr().unwrap());
    std::thread::spawn(move || {
        let mut held = Vec::new();
        for mut stream in listener.incoming().flatten() {
            let _ = stream.read(&mut [0; 4096]).and_then(|_| stream.write_all(answer.as_bytes()));
            held.extend(holds.then_some(stream));
        }
    });
    url
}

#[test]
fn a_stream_that_never_ends_is_judged_by_its_start() {
    let url = raw("HTTP/1.1 200 OK\r\nContent-Type: text/event-stream\r\n\r\ndata: first\n\n", true);
    let scratch = project(PING, "timeout_seconds = 100000");
    scratch.write(
        "openapi.tsl/custom/a.yaml",
        "operation: get_a\ntest_cases: [{id: mine, expected_response: {body: {$contains: first}}}]",
    );
    run(&scratch, &url, "mine").exits(0);
}

#[test]
fn a_dropped_connection_is_a_crash() {
    run(&project(PING, ""), &raw("", false), "valid_request").exits(1).says("a dropped connection");
}

#[test]
fn a_conflict_is_tried_again_only_if_it_says_so() {
    for (code, words, requests) in
        [(409, "Please try again later.", 2), (409, "It is taken.", 1), (403, "Try again later.", 1)]
    {
        let server =
            Recorder::start(move |_, earlier| (status(if earlier.is_empty() { code } else { 200 }).status(), words));
        run(&project(PING, ""), &server.url, "valid_request");
        assert_eq!(server.take().len(), requests, "{code} {words}");
    }
}

#[test]
fn words_that_ask_for_patience_in_vain_are_not_believed_for_long() {
    let server = Recorder::start(|_, _| (status(409).status(), "Try again later."));
    let sizes = "parameters: [{name: size, in: query, schema: {enum: [s, m, l, xl, xxl]}}], ";
    let scratch = project(&PING.replace("get: {", &format!("get: {{{sizes}")), "");
    run(&scratch, &server.url, "returns_200").exits(1);
    let mut lines = server.lines();
    let sent = lines.len();
    lines.dedup();
    assert!(lines.len() > 3);
    assert_eq!(sent, lines.len() + 3 * 3);
}

#[test]
fn slow_operations_run_side_by_side_and_what_only_that_causes_is_no_finding() {
    let get = "{get: {parameters: [{name: id, in: path, required: true, schema: {type: string}}, \
               {name: size, in: query, schema: {enum: [s, m, l]}}], responses: {200: {}}}}";
    let scratch = project(&format!("  /a/{{id}}: {get}\n  /b/{{id}}: {get}"), "values.id = 'one'");
    let solo = |operation: &str, size: &str| {
        format!("{{id: solo_{size}, operation: {operation}, alone: true, query_parameters: {{size: {size}}}}}")
    };
    let cases = ["get_a_by_id", "get_b_by_id"].map(|operation| [solo(operation, "s"), solo(operation, "l")].join(", "));
    scratch.write("openapi.tsl/custom/solo.yaml", format!("test_cases: [{}]", cases.join(", ")));
    for (filter, jobs, overlaps) in [("returns_200", "2", true), ("returns_200", "1", false), ("solo", "2", false)] {
        let (inside, crowded) = (Arc::new(AtomicUsize::new(0)), Arc::new(AtomicUsize::new(0)));
        let counted = crowded.clone();
        let url = serve(axum::Router::new().fallback(async move |uri: axum::http::Uri| {
            let is_locked = inside.fetch_add(1, SeqCst) > 0;
            counted.fetch_add(is_locked.into(), SeqCst);
            tokio::time::sleep(Duration::from_millis(160)).await;
            inside.fetch_sub(1, SeqCst);
            status(if is_locked || uri == "/b/one?size=l" { 500 } else { 200 })
        }));
        let ran = scratch.run(&["run", "--url", &url, "--filter", filter, "--jobs", jobs]);
        ran.exits(1).says("/b/one?size=l -> 500").says("1 failed, 0 blocked");
        assert_eq!(crowded.load(SeqCst) > 0, overlaps);
    }
}
