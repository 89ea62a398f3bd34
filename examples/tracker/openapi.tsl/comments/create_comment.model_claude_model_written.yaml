tsl: 1
origin: "model:claude (model-written)"
source: b5ae545bff853fd8621aab553f2f28cd050475ce3aa323313e2aa0a846145ba1
asked: b5ae545bff853fd8621aab553f2f28cd050475ce3aa323313e2aa0a846145ba1
usage:
  calls: 1
  estimated: true
  input_tokens: 1055
  kept: 2
  milliseconds: 20
  offered: 2
  output_tokens: 79
  unpriced: true
operation: create_comment
group: comments
method: POST
endpoint: "/projects/{project_id}/issues/{issue_id}/comments"
test_cases:
  - id: closed_issue_takes_no_comment
    kind: rule
    rule: A closed issue takes no comments.
    preconditions:
      - closing: {operation: update_issue, set: {/request_body/status: closed}}
    expected_response: {status_code: 409}
    then:
      - operation: list_comments
        expected_response: {status_code: 200, body: {items: {$length: 0}}}
  - id: issue_in_progress_takes_a_comment
    kind: rule
    rule: A closed issue takes no comments.
    preconditions:
      - starting: {operation: update_issue, set: {/request_body/status: in_progress}}
    expected_response: {status_code: 201, body: {issue_id: "${issue.id}", text: "${request.text}"}}
