//! What the gate turns away, and with which reason.

use resttsllm_build::intake::admit;
use resttsllm_core::tsl::Origin;

use super::project;

#[test]
fn each_fault_is_named() {
    let (project, _scratch) = project();
    let faults = [
        ("operation: create_shelv, status: 201", "did you mean `create_shelf`"),
        ("endpoint: 'http://elsewhere.test/shelves', status: 200", "has no operation"),
        ("operation: create_shelf, status: 409", "does not document 409"),
        ("operation: create_shelf, status: 500", "never expected"),
        ("operation: create_shelf, set: {metres: 10}, status: 201", "breaks the schema: /request_body/metres"),
        ("operation: create_shelf, set: {metres: 10}, status: 401, user: forged", "also breaks the schema"),
        ("operation: create_shelf, set: {metres: 7}, status: 400", "quote the spec's rule"),
        ("operation: create_shelf, set: {metres: 7}, status: 400, rule: Seven brings awful luck", "does not say"),
        ("operation: get_shelf, status: 404", "sends the valid request"),
        ("operation: get_shelf, set: {path.id: 7}, status: 200", "may not exist"),
        ("operation: get_shelf, user: root, status: 200", "no user `root`"),
        ("operation: create_shelf, set: {name: '${other.name}'}, status: 201", "names no precondition"),
        ("operation: create_shelf, set: {name: '{name}'}, status: 201", "nothing supplies"),
        ("operation: create_shelf, set: {name: '${env.HOME}'}, status: 201", "only in resttsllm.toml"),
        (r#"operation: create_shelf, set: {website: 'http:${repeat("/", 2)}elsewhere.test'}, status: 201"#, "the host"),
        ("operation: list_shelves, headers: {Authorization: Bearer abc}, status: 200", "holds a credential"),
        ("operation: list_shelves, headers: {Host: elsewhere.test}, status: 200", "elsewhere"),
        ("operation: get_shelf, expect: {status: 200, body: {id: is splendid}}", "is not a matcher"),
        ("operation: get_shelf, status: 200, then: [{operation: delete_shelf, status: 200}]", "in `step_1`"),
        ("operation: list_shelves, status: 200", "(planner)"),
        ("operation: list_shelves", "cut off"),
    ];
    for (case, reason) in faults {
        let admission = admit(&project, &format!("- {{id: x, {case}}}"), &Origin::Model("m".into()));
        assert!(admission.rejected.iter().any(|it| it.reason.contains(reason)), "{case}: {admission:#?}");
    }
}

#[test]
fn only_a_suite_that_adds_to_the_plan_may_not_repeat_it() {
    let (project, _scratch) = project();
    let twice = "- {id: a, operation: list_shelves, status: 200}\n- {id: b, operation: GET /shelves, status: 200}";
    for origin in [Origin::Imported("m".into()), Origin::Model("m (full)".into())] {
        let admission = admit(&project, twice, &origin);
        assert_eq!((admission.cases.len(), &*admission.rejected[0].reason), (1, "it repeats `a`"));
    }
}

#[test]
fn a_rule_of_the_spec_admits_a_refusal_and_hosts_become_example_com() {
    let (project, _scratch) = project();
    let text = "- {id: a, operation: create_shelf, rule: must not contain a slash, status: 400,\n   \
        set: {name: a/b, website: 'https://elsewhere.test:8/x'}}";
    let admission = admit(&project, text, &Origin::Model("m".into()));
    assert_eq!(admission.cases[0].1.set["/request_body/website"], "https://example.com/x", "{admission:#?}");
}
