//! `improve`, with scripted models and a server that reports its own coverage as LCOV.

use std::collections::BTreeMap;
use std::fs;
use std::os::unix::fs::PermissionsExt;

use axum::extract::Query;
use axum::http::StatusCode;
use axum::routing::get;

use super::scripted::{Scripted, answer, project, written};
use crate::scratch::{Ran, Scratch, serve};

/// One line for each branch of the server. The spec tells of none but the last.
const SOURCE: &str = "if city == Oslo: 422\nif is_far(city): 422\nif city == Nowhere: crash\nelse: 200\n";
const REPORT: &str = r#": > hits; echo ready; cat > /dev/null
{ echo SF:far.txt; echo SF:quotes.txt; for line in 1 2 3 4; do echo "DA:$line,$(grep -c $line hits)"; done; } > "$RESTTSLLM_LCOV""#;

fn case(city: &str, status: u16) -> String {
    format!(
        "\n  - {{id: {}_{status}, operation: get_quote, rule: 'quotes.txt:1', set: {{/query_parameters/city: {city}}}, \
         expected_response: {{status_code: {status}}}}}",
        city.to_lowercase()
    )
}

struct Subject {
    scratch: Scratch,
    url: String,
}

impl Subject {
    fn new(config: &str) -> Self {
        let scratch = project(config);
        scratch.write("quotes.txt", SOURCE);
        scratch.write("far.txt", "def is_far(city): city == Lima\n");
        let hits = scratch.path("hits");
        let quote = move |Query(query): Query<BTreeMap<String, String>>| async move {
            let (line, status) = match query.get("city").map(String::as_str) {
                Some("Oslo") => (1, 422),
                Some("Lima") => (2, 422),
                Some("Nowhere") => (3, 500),
                city => (4, if city.is_some() { 200 } else { 422 }),
            };
            fs::write(&hits, format!("{}{line}\n", fs::read_to_string(&hits).unwrap())).unwrap();
            StatusCode::from_u16(status).unwrap()
        };
        Self { scratch, url: serve(axum::Router::new().route("/quotes", get(quote)).route("/rates", get(|| async {}))) }
    }

    fn improve(&self, more: &[&str]) -> Ran {
        self.scratch.run(&[&["improve", "--json", "--url", &self.url, "--coverage-command", REPORT], more].concat())
    }
}

#[test]
fn each_model_aims_at_what_is_left_and_only_cases_that_pass_and_gain_are_kept() {
    let one = Scripted::always(&[&case("Oslo", 422), &case("Lima", 200), &case("Rome", 200)]);
    let two = Scripted::always(&[&case("Oslo", 422), &case("Lima", 422)]);
    let subject = Subject::new(&(one.config("one") + &two.config("two")));
    let ran = subject.improve(&[]).exits(0);
    assert!(ran.stderr.find("quotes.txt") < ran.stderr.find("one:"), "{}", ran.stderr);
    let stages = &ran.json()["stages"];
    let covered = |stage: usize| [&stages[stage]["covered_before"], &stages[stage]["covered_after"]];
    assert!(covered(0) == [1, 2] && covered(1) == [2, 3] && stages[0]["input_tokens"] == 2000, "{stages}");
    assert_eq!(written(&subject.scratch), ["improved:one oslo_422", "improved:two lima_422"]);
    let stored = subject.scratch.read("openapi.tsl/quotes/get_quote.improved_two.yaml");
    assert!(stored.contains("Observed behaviour: reaches quotes.txt:2"), "{stored}");
    let (first, second) = (one.prompts().remove(0), two.prompts().remove(0));
    assert!(first.contains("!   1 if") && !second.contains("!   1 if") && second.contains("!   2 if"), "{second}");

    // Only the first model has not seen the code as it is covered now.
    assert_eq!(subject.improve(&[]).exits(0).json()["baseline"]["covered"], 3);
    assert_eq!((one.prompts().len(), two.prompts().len()), (1, 0));
}

#[test]
fn a_case_that_meets_a_server_error_is_a_finding_and_is_not_kept() {
    let subject = Subject::new(&Scripted::always(&[&case("Nowhere", 200)]).config("one"));
    let report = subject.improve(&[]).exits(1).json();
    assert!(report["findings"][0]["message"].as_str().unwrap().contains("city=Nowhere"), "{report}");
    assert!(written(&subject.scratch).is_empty());
}

#[test]
fn it_stops_at_the_target_or_the_budget() {
    let (one, two) = (Scripted::always(&[&case("Oslo", 422)]), Scripted::new(|_| answer(&[])));
    let models = one.config("one") + &two.config("two");
    assert_eq!(Subject::new(&models).improve(&["--target", "50"]).exits(0).json()["stopped"], "the target is reached");
    assert_eq!((one.prompts().len(), two.prompts().len()), (1, 0));

    let capped = Subject::new(&format!("[asking]\nmax_tokens = 100\n{models}"));
    assert_eq!(capped.improve(&[]).exits(1).json()["stopped"], "the budget is spent");
    assert!(one.prompts().is_empty());
}

#[test]
fn no_source_is_sent_in_a_dry_run_or_from_outside_the_named_paths() {
    let model = Scripted::always(&[]);
    let subject = Subject::new(&model.config("one"));
    let shown = subject.improve(&["--dry-run"]).exits(0).json();
    assert!(shown["prompts"][0]["text"].as_str().unwrap().contains("def is_far"));
    assert_eq!(shown["files"], serde_json::json!(["far.txt", "quotes.txt"]));
    assert!(!subject.improve(&["--dry-run", "--source", "quotes.txt"]).exits(0).stdout.contains("def is_far"));
    subject.improve(&["--source", "openapi.tsl"]).exits(0);
    assert!(model.prompts().is_empty());
}

#[test]
fn a_server_that_lost_its_coverage_costs_no_call() {
    let model = Scripted::always(&[]);
    let Subject { scratch, url } = Subject::new(&model.config("one"));
    let lossy = REPORT.replace("/dev/null", "/dev/null; : > hits");
    assert!(scratch.run(&["improve", "--url", &url, "--coverage-command", &lossy]).exits(2).stderr.contains("no line"));
    assert!(model.prompts().is_empty());
}

/// Stands in for Cargo and its two plug-ins, whose builds take minutes. Only the case about Rome catches the mutant.
const CARGO: &str = r#"#!/bin/sh
case "$*" in
*--version* | *--profraw-only*) ;;
--list*) echo "api::__host: test" ;;
test*) echo "{\"executable\": \"$0\", \"manifest_path\": \"$PWD/Cargo.toml\", \"profile\": {\"test\": true}}" ;;
llvm-cov*)
    echo "resttsllm-host:{\"url\": \"$URL\", \"users\": {}, \"values\": {}, \"is_app\": true, \"disposable\": false}"
    sh -c "$REPORT" ;;
mutants*)
    out=$3/mutants.out; rm -rf "$out"; mkdir "$out"
    if grep -q rome "$RESTTSLLM_MEASURED_CASES" && grep -rq Rome openapi.tsl; then verdict=caught; else verdict=missed; fi
    echo "quotes.txt:4:7: replace 200 with 201" > "$out/$verdict.txt" ;;
esac
"#;

#[test]
fn a_case_that_adds_no_coverage_is_kept_only_if_it_catches_a_mutant() {
    let model = Scripted::always(&[&case("Bern", 200), &case("Rome", 200)]);
    let Subject { scratch, url } = Subject::new(&model.config("one"));
    scratch.write("Cargo.toml", "");
    scratch.write("cargo", CARGO);
    fs::set_permissions(scratch.path("cargo"), fs::Permissions::from_mode(0o755)).unwrap();
    let mut command = scratch.command(&["improve", "--mutants", "--json"]);
    let report =
        Ran::of(command.env("CARGO", scratch.path("cargo")).env("URL", url).env("REPORT", REPORT)).exits(0).json();
    assert_eq!(report["stages"][0]["mutants_caught"], 1);
    assert!(model.prompts()[0].contains("replace 200 with 201"));
    assert_eq!(written(&scratch), ["improved:one rome_200"]);
}
