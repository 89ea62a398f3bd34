//! The cache is a pure function of its inputs, and loses nobody's work.

use std::collections::BTreeMap;
use std::path::Path;
use std::process::Stdio;

use resttsllm_core::document::{self, Repeats};

use crate::notes;
use crate::scratch::Scratch;

const PLANNED: &str = "openapi.tsl/notes/create_note.yaml";
const CUSTOM: &str = "operation: create_note
test_cases:
  - id: long_title
    set: {/request_body/title: \"${text(99)}\"}
    expected_response: {status_code: 400}
";

fn generated() -> Scratch {
    let scratch = notes::project();
    scratch.run(&["generate"]).exits(0);
    scratch
}

fn texts(scratch: &Scratch) -> BTreeMap<String, String> {
    scratch.files("openapi.tsl").into_iter().map(|(name, (text, _))| (name, text)).collect()
}

/// A text as editors and Windows save it.
fn savings(text: &str) -> [Vec<u8>; 5] {
    let utf16 = format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let commented = format!("# a comment\n\n{}# the end", text.replace("\n", "  \n"));
    [
        format!("\u{feff}{text}").into(),
        text.replace('\n', "\r\n").into(),
        commented.into(),
        text.trim_end().into(),
        utf16,
    ]
}

#[test]
fn generating_again_gives_the_same_bytes_and_writes_nothing() {
    let scratch = generated();
    let before = scratch.files("");
    assert_eq!(scratch.run(&["generate", "--json"]).exits(0).json()["files_written"], 0);
    assert_eq!(scratch.files(""), before);
    assert_eq!(texts(&generated()), texts(&scratch));
}

#[test]
fn the_way_a_spec_is_saved_changes_nothing() {
    let scratch = generated();
    let sorted_json = format!("{:#}", document::parse(notes::SPEC, Path::new(""), Repeats::Refused).unwrap());
    let merged = notes::SPEC.replace("responses: *found", "responses: {<<: *found}");
    for saved in savings(notes::SPEC).into_iter().chain([sorted_json.into(), merged.into()]) {
        scratch.write("openapi.yaml", saved);
        scratch.run(&["check"]).exits(0);
        assert_eq!(scratch.run(&["generate", "--json"]).exits(0).json()["files_written"], 0);
    }
}

#[test]
fn the_way_tsl_and_config_are_saved_changes_nothing() {
    let scratch = generated();
    scratch.write("openapi.tsl/custom/mine.yaml", CUSTOM);
    let listed = scratch.run(&["list"]).exits(0).says("create_note::long_title").stdout;
    for name in ["resttsllm.toml", PLANNED, "openapi.tsl/custom/mine.yaml"] {
        for saved in savings(&scratch.read(name)) {
            scratch.write(name, saved);
            assert!(!scratch.run(&["check"]).exits(0).stdout.contains("edited"));
            assert_eq!(scratch.run(&["list"]).stdout, listed);
        }
    }
}

#[test]
fn a_change_to_a_shared_schema_or_a_maker_rewrites_what_depends_on_it() {
    let scratch = generated();
    scratch.write("openapi.yaml", notes::SPEC.replace("maxLength: 40", "maxLength: 41"));
    scratch.run(&["check"]).exits(1).says("create_note.yaml: is out of date").says("update_note.yaml: is out of date");
    scratch.run(&["generate"]).exits(0);
    scratch.write("openapi.yaml", notes::SPEC.replace("createNote", "addNote"));
    scratch.run(&["generate"]).exits(0).says("+ add_note::").says("- create_note::");
    assert!(texts(&scratch).iter().all(|(name, text)| !name.contains("create_note") && !text.contains("create_note")));
    scratch.run(&["check"]).exits(0);
}

#[test]
fn an_edited_planner_file_is_kept_and_reported() {
    let scratch = generated();
    let edited = scratch.read(PLANNED).replace("status_code: 201", "status_code: 202");
    scratch.write(PLANNED, &edited);
    scratch.write("openapi.yaml", notes::SPEC.replace("maxLength: 40", "maxLength: 41"));
    scratch.run(&["generate"]).exits(0).says("create_note.yaml was edited and is kept");
    scratch.run(&["check"]).exits(1).says("move your changes to `custom/`");
    assert_eq!(scratch.read(PLANNED), edited);
}

#[test]
fn merge_conflicts_are_planned_away_but_never_in_the_users_files() {
    let scratch = generated();
    let clean = texts(&scratch);
    let conflict = "<<<<<<< HEAD\nsource: a\n=======\nsource: b\n>>>>>>> theirs\n";
    scratch.write(PLANNED, scratch.read(PLANNED).replace("test_cases:", &format!("{conflict}test_cases:")));
    scratch.run(&["check"]).exits(1);
    scratch.run(&["generate"]).exits(0);
    assert_eq!(texts(&scratch), clean);

    scratch.write("openapi.tsl/custom/mine.yaml", format!("{conflict}{CUSTOM}"));
    scratch.run(&["generate"]).exits(2).says("custom/mine.yaml:");
    assert!(scratch.read("openapi.tsl/custom/mine.yaml").starts_with(conflict));
}

#[test]
fn a_mistake_in_the_users_file_has_its_line() {
    let scratch = generated();
    let error = |(old, new): (&str, &str)| {
        scratch.write("openapi.tsl/custom/mine.yaml", CUSTOM.replace(old, new));
        scratch.run(&["check"]).exits(1).stdout.lines().next().unwrap().replace("openapi.tsl/custom/", "") + "\n"
    };
    let mistakes = [
        ("expected_", "expect_"),
        ("text(", "txt("),
        ("create_", "creat_"),
        ("400", "201"),
        ("text(99)", "env.HOME"),
        ("operation:", "tsl: 9\noperation:"),
    ];
    insta::assert_snapshot!(mistakes.map(error).concat(), @"
    mine.yaml:5: unknown field `expect_response`; did you mean `expected_response`?
    mine.yaml:3: `long_title`: `txt` is neither a function nor `exchange.field`; did you mean `text`?
    mine.yaml: the spec has no operation `creat_note`; did you mean `create_note`?
    mine.yaml:3: `long_title` expects 201, but /request_body/title breaks the schema: the value is longer than 40 characters
    mine.yaml:3: `long_title`: `${env.…}` works only in resttsllm.toml
    mine.yaml: is TSL version 9, and this release reads 1; upgrade resttsllm
    ");
}

#[test]
fn a_killed_run_and_two_at_once_leave_a_cache_that_is_whole() {
    let operation = |at| format!("  /p{at}: {{get: {{responses: {{200: {{description: OLD}}}}}}}}\n");
    let old = format!("openapi: 3.1.0\npaths:\n{}", (0..150).map(operation).collect::<String>());
    let new = old.replace("200:", "206:");
    let (scratch, fresh) = (Scratch::with_spec(&old), Scratch::with_spec(&new));
    for project in [&scratch, &fresh] {
        project.write("openapi.tsl/custom/mine.yaml", "operation: get_p1\ntest_cases: [{id: mine}]\n");
    }
    fresh.run(&["generate"]).exits(0);
    let start = || scratch.command(&["generate"]).stdout(Stdio::null()).spawn().unwrap();

    // It is killed as soon as it has written this file.
    for watched in ["p0/get_p0.yaml", "p5/get_p5.yaml"].map(|name| format!("openapi.tsl/{name}")) {
        scratch.write("openapi.yaml", &old);
        scratch.run(&["generate"]).exits(0);
        scratch.write("openapi.yaml", &new);
        let mut child = start();
        while !scratch.read(&watched).contains("status_code: 206") && child.try_wait().unwrap().is_none() {
            std::thread::yield_now();
        }
        child.kill().and_then(|()| child.wait()).unwrap();
        scratch.write("openapi.tsl/p1/.get_p1.yaml.1.partial", "half");
        scratch.run(&["generate"]).exits(0);
        assert_eq!(texts(&scratch), texts(&fresh));
    }

    scratch.write("openapi.yaml", &old);
    scratch.run(&["generate"]).exits(0);
    scratch.write("openapi.yaml", &new);
    assert!([start(), start()].iter_mut().all(|child| child.wait().unwrap().success()));
    assert_eq!(texts(&scratch), texts(&fresh));
}

#[test]
fn a_frozen_command_on_a_stale_cache_exits_with_1_and_writes_nothing() {
    let scratch = crate::notes::project();
    crate::scratch::Ran::of(scratch.command(&["eject"]).env("CI", "true")).exits(1).says("cargo resttsllm generate");
    assert!(!scratch.path("openapi.tsl").exists());
}
