tsl: 1
origin: "model:claude (model-written)"
source: "1675c1c78ad211151eca7ef42a271c6530f9d098004ea5f1eda36c21b977b9ed"
asked: "1675c1c78ad211151eca7ef42a271c6530f9d098004ea5f1eda36c21b977b9ed"
usage:
  calls: 0
  estimated: true
  input_tokens: 913
  kept: 4
  milliseconds: 16
  offered: 4
  output_tokens: 362
  unpriced: true
operation: list_issues
group: issues
method: GET
endpoint: "/projects/{project_id}/issues"
test_cases:
  - id: issue_must_match_every_filter
    kind: rule
    rule: An issue must match all of the given filters.
    preconditions:
      - urgent: {operation: create_issue, set: {/request_body/priority: 1}}
      - minor: {operation: create_issue, fresh: true, set: {/request_body/priority: 5}}
    set: {/query_parameters/priority: 1, /query_parameters/status: open}
    expected_response: {status_code: 200, body: {items: [{id: "${urgent.id}"}], total: 1}}
    then:
      - operation: list_issues
        set: {/query_parameters/priority: 1, /query_parameters/status: closed}
        expected_response: {status_code: 200, body: {total: 0}}
  - id: label_filter_shows_only_its_issues
    kind: rule
    rule: Only issues that carry this label.
    preconditions:
      - label: create_label
      - labelled: {operation: create_issue, set: {/request_body/label_id: "${label.id}"}}
      - plain: {operation: create_issue, fresh: true}
    set: {/query_parameters/label_id: "${label.id}"}
    expected_response: {status_code: 200, body: {items: [{id: "${labelled.id}"}], total: 1}}
  - id: tie_goes_to_the_older_issue
    kind: rule
    rule: Ties go to the older issue.
    preconditions:
      - older: create_issue
      - newer: {operation: create_issue, fresh: true}
    set: {/query_parameters/order: desc, /query_parameters/sort: priority}
    expected_response: {status_code: 200, body: {items: [{id: "${older.id}"}, {id: "${newer.id}"}]}}
  - id: page_past_the_end_is_empty
    kind: rule
    rule: A page past the end is empty.
    preconditions:
      - issue: create_issue
    set: {/query_parameters/page: 2}
    expected_response: {status_code: 200, body: {items: {$length: 0}, page: 2, total: 1}}
