tsl: 1
origin: "model:claude (model-written)"
source: "39f96b5347d24b9e32b9f57199e5d9acfb101bcffa228c3c08fae93f94f8b5fc"
asked: "39f96b5347d24b9e32b9f57199e5d9acfb101bcffa228c3c08fae93f94f8b5fc"
usage:
  calls: 1
  estimated: true
  input_tokens: 913
  kept: 2
  milliseconds: 17
  offered: 2
  output_tokens: 363
  unpriced: true
operation: create_issue
group: issues
method: POST
endpoint: "/projects/{project_id}/issues"
test_cases:
  - id: due_before_start_is_refused
    kind: rule
    rule: Its due date cannot precede its start date.
    set: {/request_body/due_date: "${today(+1d)}", /request_body/start_date: "${today(+2d)}"}
    expected_response: {status_code: 422}
  - id: due_on_the_start_date_opens_an_issue
    kind: rule
    rule: "A new issue has the status `open`. Its due date cannot precede its start date."
    set: {/request_body/due_date: "${today(+2d)}", /request_body/start_date: "${today(+2d)}"}
    expected_response: {status_code: 201, body: {due_date: "${request.due_date}", status: open}}
