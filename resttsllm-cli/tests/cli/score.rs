//! `score`, with coverage from a command.
#![cfg(unix)]

use serde_json::json;

use crate::scratch::{Ran, Scratch};
use crate::shelves::{KEY, Library, SPEC};

const LINES: &str = "SF:app.py\nDA:1,1\nDA:2,0\nDA:4,0\nDA:5,3\nend_of_record\n";

fn score(scratch: &Scratch, command: &str, more: &[&str]) -> Ran {
    let (url, _) = Library::start(2);
    scratch.run(&[&["score", "--url", &url, "-H", KEY, "--coverage-command", command], more].concat())
}

const REPORT: &str = r#"echo ready; cat; cp report.lcov "$RESTTSLLM_LCOV""#;

#[test]
fn origins_are_ranked_by_the_mean_of_what_was_measured() {
    let scratch = Scratch::with_spec(SPEC);
    let cases = "- {id: right, operation: get_shelf, expect: {status: 200, body: {capacity: 30}}}\n\
        - {id: wrong, operation: get_shelf, expect: {status: 200, body: {capacity: 1}}}";
    scratch.write("guess.yaml", cases);
    scratch.run(&["import", "openapi.yaml", "guess.yaml"]).exits(0);
    scratch.write("report.lcov", LINES);
    let scored = score(&scratch, REPORT, &["--json"]).exits(0).json();
    assert_eq!(scored["coverage_of"], "lines");
    assert_eq!(scored["uncovered"], json!([{"file": "app.py", "first": 2, "last": 4}]));
    let (first, second) = (&scored["origins"][0], &scored["origins"][1]);
    assert_eq!((&first["origin"], &second["origin"]), (&json!("planner"), &json!("imported:guess")));
    let figures = ["tests", "success_rate", "coverage", "score", "mutation_score"].map(|key| second[key].as_f64());
    assert_eq!(figures, [Some(2.0), Some(50.0), Some(50.0), Some(50.0), None]);
    assert_eq!(scored["whole"]["tests"], first["tests"].as_u64().unwrap() + 2);
}

#[test]
fn branches_are_counted_where_the_tool_has_them_and_repeated_records_are_merged() {
    let scratch = Scratch::with_spec(SPEC);
    let branches =
        "SF:app.py\nDA:2,1\nBRDA:5,0,jump to 6, then 7,1\nBRDA:5,0,exit,-\nBRDA:2,0,0,0\nBRDA:2,0,1,0\nLF:1\nLH:1\n";
    scratch.write("report.lcov", format!("{LINES}{branches}"));
    let whole = score(&scratch, REPORT, &["--json"]).exits(0).json()["whole"].take();
    assert_eq!((&whole["coverage"], &whole["lines"]), (&json!(25.0), &json!({"covered": 3, "total": 4})));
    score(&scratch, REPORT, &[]).says("branches").says("25.0%");
}

#[test]
fn a_command_that_goes_wrong_gives_no_figure() {
    let scratch = Scratch::with_spec(SPEC);
    scratch.write("report.lcov", LINES);
    score(&scratch, REPORT, &[]).exits(0);
    score(&scratch, "echo ready; cat", &[]).exits(2).says("wrote nothing to $RESTTSLLM_LCOV");
    score(&scratch, "echo no such port", &[]).exits(2).says("without printing `ready`").says("no such port");
    scratch.write("report.lcov", "SF:app.py\nDA:one,1\n");
    score(&scratch, REPORT, &[]).exits(2).says("coverage.lcov:2: this `DA` record is not LCOV");
}

#[test]
fn a_missing_tool_is_named_with_its_install_command() {
    let scratch = Scratch::with_spec(SPEC);
    scratch.write("Cargo.toml", "");
    for (flags, tool) in [(&["score"][..], "cargo-llvm-cov"), (&["score", "--mutants"], "cargo-mutants")] {
        Ran::of(scratch.command(flags).env("CARGO", "false")).exits(2).says(&format!("cargo install --locked {tool}"));
    }
}
