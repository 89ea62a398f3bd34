//! `pin`.

use std::sync::atomic::Ordering;

use crate::scratch::{Scratch, failed_cases, unanswered_url};
use crate::shelves::{KEY, Library, SPEC};

fn pins(scratch: &Scratch) -> String {
    let files = scratch.files("openapi.tsl").into_iter().filter(|(name, _)| name.ends_with(".pinned.yaml"));
    files.map(|(_, (text, _))| text).collect()
}

#[test]
fn pins_hold_on_another_server_and_have_no_secret_id_time_or_foreign_data() {
    let (scratch, (url, _)) = (Scratch::with_spec(SPEC), Library::start(7000));
    scratch.run(&["pin", "--url", &url, "-H", KEY]).exits(0);
    let pinned = pins(&scratch);
    for kept in ["capacity: 30", "Shelf ${response.request.name}", "${response.path.id}", "a key is needed"] {
        assert!(pinned.contains(kept), "no `{kept}` in\n{pinned}");
    }
    let content: String = pinned.lines().filter(|line| !line.starts_with("source:")).collect();
    for left_out in ["open-sesame", "always-the-same", "700", "2031", "127.0.0.1", "Someone", "visits"] {
        assert!(!content.contains(left_out), "`{left_out}` in\n{pinned}");
    }

    let (other, _) = Library::start(31);
    let run = scratch.run(&["run", "--url", &other, "-H", KEY, "--json"]);
    assert!(!run.stdout.contains("pinned"), "{}", run.stdout);
    scratch.run(&["pin", "--url", &other, "-H", KEY]).exits(0).says("(0 new, 0 changed)");
    assert_eq!(pins(&scratch), pinned);
}

#[test]
fn a_change_fails_with_its_difference_until_it_is_pinned() {
    let (scratch, (url, library)) = (Scratch::with_spec(SPEC), Library::start(2));
    let call = |command, filter| scratch.run(&[command, "--filter", filter, "--url", &url, "-H", KEY, "--json"]);
    call("pin", "valid_request").exits(0);
    library.has_regressed.store(true, Ordering::Relaxed);
    let run = call("run", "valid_request").exits(1).says("expected 30").says("got      31").says("cargo resttsllm pin");
    assert_eq!(failed_cases(&run.json()).len(), 2);

    let changed = call("pin", "create_shelf::valid_request").exits(0).json();
    assert_eq!(changed["changed"].as_array().map(Vec::len), Some(1));
    call("run", "create_shelf::valid_request").exits(0);
    call("run", "get_shelf::valid_request").exits(1);
}

#[test]
fn a_run_that_goes_wrong_costs_no_pin() {
    let (scratch, (url, _)) = (Scratch::with_spec(SPEC), Library::start(2));
    scratch.run(&["pin", "--filter", "get_shelf", "--url", &url, "-H", KEY]).exits(0);
    let (before, (down, _socket)) = (pins(&scratch), unanswered_url());
    scratch.run(&["pin", "--filter", "get_shelf::valid", "--url", &down, "-H", KEY]).exits(2);
    scratch.run(&["pin", "--filter", "get_shelf::valid", "--url", &url]).exits(2).says("no case passed");
    assert_eq!(pins(&scratch), before);
}
