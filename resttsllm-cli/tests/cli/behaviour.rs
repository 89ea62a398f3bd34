//! Bugs that no schema check sees are caught, and a sound service raises no alarm.

use crate::notes;
use crate::notes::service::{self, Bug, Shared, Store};
use crate::scratch::{failed_cases, serve};

#[test]
fn a_sound_service_passes_every_case() {
    let run = notes::project().run(&["run", "--json", "--url", &serve(service::app())]).exits(0).json();
    assert!(run["passed"].as_u64() > Some(60), "{run:#}");
    assert_eq!((&run["failed"], &run["blocked"]), (&0.into(), &0.into()));
}

#[test]
fn each_seeded_bug_fails_the_case_that_is_named_for_it() {
    let project = notes::project();
    for (bug, case) in [
        (Bug::UpdateIsNotSaved, "notes::update_note::title_is_saved"),
        (Bug::FilterIsIgnored, "notes::list_notes::filters_by_colour"),
        (Bug::AnyoneMayDelete, "notes::delete_note::other_user_is_refused"),
        (Bug::DeleteKeepsIt, "notes::delete_note::removes_it_and_nothing_else"),
        (Bug::ListShowsEveryone, "notes::list_notes::hides_what_another_user_owns"),
    ] {
        let url = serve(service::router(Shared::new(Store { bug: Some(bug), ..Store::default() }.into())));
        let run = project.run(&["run", "--json", "--url", &url]).exits(1).json();
        let failed = failed_cases(&run);
        let operation = case.rsplit_once("::").unwrap().0;
        assert!(failed.contains(&case), "{bug:?}: {failed:?}");
        assert!(failed.iter().all(|name| name.starts_with(operation)), "{bug:?}: {failed:?}");
    }
}
