//! The product in real Cargo packages. Each build costs seconds, so a test follows one package through many steps.

mod package;
mod packaged;
mod snapshot;
mod written;

use std::net::TcpListener;

pub use package::Package;

use crate::notes;
use crate::scratch::{Ran, serve, unanswered_url};

/// The names of the tests that libtest reports with this result.
fn reported(ran: &Ran, result: &str) -> Vec<String> {
    let lines = ran.stdout.lines().filter_map(|line| line.strip_prefix("test ")?.split_once(" ... "));
    let mut names: Vec<_> = lines.filter(|(_, it)| it.starts_with(result)).map(|(name, _)| name.to_owned()).collect();
    names.sort();
    names
}

fn notes_package(name: &str) -> Package {
    let package = Package::library(name, notes::SOURCE, notes::SPEC);
    package.write("resttsllm.toml", notes::config());
    package
}

const TEST: [&str; 3] = ["test", "--test", "api"];

#[test]
fn the_cache_follows_the_spec_and_is_frozen_in_ci() {
    let package = notes_package("spec-first");
    let first = package.cargo(&TEST).exits(0);
    assert!(reported(&first, "ok").contains(&"api::notes::create_note::title_too_long_returns_400".into()));
    assert!(!first.stderr.contains("warning"), "{}", first.stderr);
    let written = package.files("openapi.tsl");
    assert_eq!(written.len(), 5);

    let second = package.cargo(&TEST).exits(0);
    assert!(!second.stderr.contains("Compiling"), "{}", second.stderr);
    assert_eq!(reported(&first, "ok"), reported(&second, "ok"));

    // With a proxy set, a request for anything but loopback would arrive here.
    let (proxy, before) = (TcpListener::bind("127.0.0.1:0").unwrap(), package.files(""));
    let in_ci = |arguments: &[&str]| {
        let proxies = ["HTTP_PROXY", "HTTPS_PROXY", "ALL_PROXY"]
            .map(|name| (name, format!("http://{}", proxy.local_addr().unwrap())));
        Ran::of(package.cargo_command(arguments).env("CI", "true").env("NO_PROXY", "").envs(proxies))
    };
    assert_eq!(reported(&in_ci(&TEST).exits(0), "ok"), reported(&first, "ok"));
    assert_eq!(package.files(""), before);
    proxy.set_nonblocking(true).unwrap();
    assert!(proxy.accept().is_err());

    package.edit("openapi.yaml", "The colour is not valid.", "No such colour.");
    in_ci(&["build"]).exits(0);
    let stale = in_ci(&TEST).exits(101).says("list_notes.yaml: is out of date").says("cargo resttsllm generate");
    assert_eq!(reported(&stale, "FAILED"), ["api::cache_is_current"]);
    assert_eq!(package.files("openapi.tsl"), written);

    package.cargo(&TEST).exits(0);
    let now = package.files("openapi.tsl");
    let changed: Vec<_> = now.keys().filter(|name| now[*name] != written[*name]).collect();
    assert_eq!(changed, ["notes/list_notes.yaml"]);

    package.edit("openapi.yaml", "paths:", "paths: [");
    let broken = package.cargo(&TEST).exits(101).says("openapi.yaml:").says("is not valid YAML");
    assert_eq!(reported(&broken, "FAILED"), ["api::cache_is_current"]);
    assert_eq!(package.files("openapi.tsl"), now);
}

#[test]
fn a_broken_rule_fails_its_tests_until_it_is_accepted() {
    let package = notes_package("broken-rule");
    package.edit("src/lib.rs", "LONGEST_TITLE: usize = 40", "LONGEST_TITLE: usize = 41");
    let failing = ["create_note", "update_note"].map(|it| format!("api::notes::{it}::title_too_long_returns_400"));
    let broken = package.cargo(&TEST).exits(101).says("expected 400, got 201").says("title: maxLength is 40");
    let failed = reported(&broken.says("openapi.tsl/notes/create_note.yaml:").says("curl "), "FAILED");
    assert!(failing.iter().all(|name| failed.contains(name)), "{failed:?}");

    let run = package.resttsllm(&["run", "--json", "--test", "api"]).exits(1).json();
    assert_eq!((&run["failed"], &run["blocked"]), (&failed.len().into(), &0.into()), "{run:#}");

    package.resttsllm(&["accept", "--reason", "off by one", "--test", "api"]).exits(0);
    let accepted = package.cargo(&TEST).exits(0);
    assert_eq!(reported(&accepted, "ignored, known finding: off by one"), failed);
    assert!(reported(&accepted, "ok").contains(&"api::notes::create_note::known_findings".into()));

    // Behind the accepted cause there is now another.
    package.edit("src/lib.rs", "let fits =", "assert!(title.chars().count() != 41, \"too long\");\n    let fits =");
    package.edit("src/lib.rs", "store.lock().unwrap()", "store.lock().unwrap_or_else(|it| it.into_inner())");
    let worse = package.cargo(&[&TEST[..], &["known_findings"]].concat()).exits(101);
    assert!(reported(&worse, "FAILED").contains(&"api::notes::create_note::known_findings".into()));
}

#[test]
fn a_code_first_program_without_a_library_gets_to_its_first_run() {
    let package = Package::bare("code-first");
    let spec = format!("fn spec() -> &'static str {{\n    {:?}\n}}\n", notes::SPEC);
    package.write("src/main.rs", format!("{}\n{spec}\nfn main() {{}}\n", notes::SOURCE));
    package.write("resttsllm.toml", notes::config());
    package.init().says("cargo resttsllm generate");
    assert!(!package.path("openapi.yaml").exists());

    assert_eq!(package.resttsllm(&["generate", "--json"]).exits(0).json()["planned"], 5);
    let passed = reported(&package.cargo(&["test"]).exits(0), "ok");
    for name in ["api::spec_matches_code", "api::notes::get_note::other_user_is_refused"] {
        assert!(passed.contains(&name.into()), "{passed:?}");
    }

    package.edit("openapi.yaml", "maxLength: 40", "maxLength: 39");
    let differing = package.cargo(&["test", "spec_matches_code"]).exits(101);
    differing.says("/components/schemas/Draft/properties/title/maxLength").says("cargo resttsllm generate");
}

#[test]
fn every_form_of_suite_works_in_one_package() {
    let package =
        Package::library("forms", include_str!("crates/forms/lib.rs"), include_str!("crates/forms/openapi.yaml"));
    package.write("src/main.rs", include_str!("crates/forms/main.rs"));
    package.write("tests/api.rs", include_str!("crates/forms/api.rs"));
    package.write("tests/mistakes.rs", include_str!("crates/forms/mistakes.rs"));
    package.write("stock.yaml", include_str!("crates/forms/stock.yaml"));
    package.write("tests/stock.toml", "exclude = [{ kind = \"hostile\" }]");
    let second =
        r#"resttsllm_build::Generator::new("stock.yaml").cache("tests/stock.cases").config("tests/stock.toml")"#;
    package.edit("build.rs", "fn main() {", &format!("fn main() {{ {second}.generate();"));
    let test = |filter: &str| package.cargo_command(&[&TEST[..], &["--", filter, "--test-threads=4"]].concat());

    let working = Ran::of(&mut test("works::")).exits(0);
    let passed = reported(&working, "ok");
    let of = |suite: &str| passed.iter().filter_map(|name| name.strip_prefix(suite)).collect::<Vec<_>>().join("\n");
    insta::assert_snapshot!(of("works::sync_app::"), @"
    cache_is_current
    health::ping::unknown_route_is_handled
    health::ping::valid_request_returns_200
    responses_are_documented
    ");
    for suite in ["async_app", "fallible_app", "by_url", "by_command", "keeps_a_guard", "forwarded", "serial"] {
        assert_eq!(of(&format!("works::{suite}::")), of("works::sync_app::"), "{suite}");
    }
    assert_eq!(of("works::per_operation::health::"), "ping::cases");
    let configured = of("works::user_value_and_paths::");
    assert!(configured.contains("valid_request_returns_200") && !configured.contains("markup"), "{configured}");
    assert!(package.path("tests/stock.cases").exists() && !package.path("stock.tsl").exists());

    let log = package.read("events.log");
    let events = |name: &str| log.lines().filter_map(|line| line.strip_prefix(name)).collect::<String>();
    assert_eq!(events("serial"), " starts ends".repeat(3));
    assert_eq!(events("per_operation"), " boots".repeat(2));
    assert_eq!(events("plain").matches("ends").count(), 3);
    assert_eq!(events("forwarded").matches("ends").count(), 3);

    let url = serve(axum::Router::new().route("/ping", axum::routing::get(async || ())));
    assert_eq!(reported(&Ran::of(test("empty::").env("RESTTSLLM_BASE_URL", url)).exits(0), "ok").len(), 4);
    Ran::of(&mut test("empty::")).exits(101).says("set `base_url` in resttsllm.toml or RESTTSLLM_BASE_URL");
    let (url, _held) = unanswered_url();
    let down = Ran::of(test("empty::").env("RESTTSLLM_BASE_URL", &url)).exits(101);
    assert_eq!(reported(&down.says(&format!("cannot reach {url}")).says("is the server running?"), "FAILED").len(), 3);

    Ran::of(&mut test("panicking::health")).exits(101).says("the handler panicked: the shelf fell over");
    Ran::of(&mut test("failing_to_start::")).exits(101).says("app() failed: \"the database is away\"");

    let mistakes = package.cargo(&["test", "--test", "mistakes", "--message-format=short"]).exits(101).stderr;
    let errors: Vec<_> = mistakes.lines().filter_map(|line| line.strip_prefix("tests/mistakes.rs:")).collect();
    insta::assert_snapshot!(errors.join("\n"), @r#"
    1:1: error: expected the spec's path, as in `#[resttsllm::suite("openapi.yaml")]`
    4:20: error: opnapi.yaml does not exist; the path is relative to Cargo.toml, and a code-first suite needs `fn spec()`
    7:36: error: unknown option `per_operaton`; did you mean `per_operation`?
    7:58: error: `serial` is given twice
    11:1: error: the suite goes on a module, as in `mod api {}`
    15:12: error: `app()` takes arguments only under a test attribute that supplies them
    20:14: error[E0277]: `app()` returns `u16`, which cannot be tested: return a tower service such as `axum::Router`, a `resttsllm::Target`, or a `Result` of either
    "#);
}
