tsl: 1
origin: "model:claude (model-written)"
source: fc1084d5f60b0107b25d5a3955295f9c5dc67dc655dff6e0f21f74f1aa4891ea
asked: fc1084d5f60b0107b25d5a3955295f9c5dc67dc655dff6e0f21f74f1aa4891ea
usage:
  calls: 0
  estimated: true
  input_tokens: 912
  kept: 6
  milliseconds: 16
  offered: 6
  output_tokens: 362
  unpriced: true
operation: update_issue
group: issues
method: PATCH
endpoint: "/projects/{project_id}/issues/{issue_id}"
test_cases:
  - id: due_before_the_stored_start_is_refused
    kind: rule
    rule: "After the update, the due date cannot precede the start date."
    preconditions:
      - issue: {operation: create_issue, set: {/request_body/start_date: "${today(+5d)}"}}
    set: {/request_body/due_date: "${today(+1d)}"}
    expected_response: {status_code: 422}
  - id: start_after_the_stored_due_is_refused
    kind: rule
    rule: "After the update, the due date cannot precede the start date."
    preconditions:
      - issue: {operation: create_issue, set: {/request_body/due_date: "${today(+1d)}"}}
    set: {/request_body/start_date: "${today(+5d)}"}
    expected_response: {status_code: 422}
  - id: closed_issue_cannot_go_straight_to_in_progress
    kind: rule
    rule: "A closed issue cannot go straight to `in_progress`: it must be reopened first."
    preconditions:
      - closing: {operation: update_issue, set: {/request_body/status: closed}}
    set: {/request_body/status: in_progress}
    expected_response: {status_code: 409}
    then:
      - operation: get_issue
        expected_response: {status_code: 200, body: {status: closed}}
  - id: reopened_issue_can_go_to_in_progress
    kind: rule
    rule: "A closed issue cannot go straight to `in_progress`: it must be reopened first."
    preconditions:
      - closing: {operation: update_issue, set: {/request_body/status: closed}}
    set: {/request_body/status: open}
    expected_response: {status_code: 200, body: {status: open}}
    then:
      - operation: update_issue
        set: {/request_body/status: in_progress}
        expected_response: {status_code: 200, body: {status: in_progress}}
  - id: issue_in_progress_can_be_closed
    kind: rule
    rule: Every other change of status is allowed.
    preconditions:
      - starting: {operation: update_issue, set: {/request_body/status: in_progress}}
    set: {/request_body/status: closed}
    expected_response: {status_code: 200, body: {status: closed}}
  - id: null_clears_the_dates
    kind: rule
    rule: "`null` clears a nullable field."
    preconditions:
      - issue:
          operation: create_issue
          set: {/request_body/due_date: "${today(+5d)}", /request_body/start_date: "${today(+1d)}"}
    set: {/request_body/due_date: null, /request_body/start_date: null}
    expected_response: {status_code: 200, body: {due_date: {$not: is string}, start_date: {$not: is string}}}
