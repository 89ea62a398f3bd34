tsl: 1
origin: "improved:claude (model-written)"
source: "39f96b5347d24b9e32b9f57199e5d9acfb101bcffa228c3c08fae93f94f8b5fc"
asked: "39f96b5347d24b9e32b9f57199e5d9acfb101bcffa228c3c08fae93f94f8b5fc"
usage:
  calls: 1
  estimated: true
  input_tokens: 5324
  kept: 1
  milliseconds: 20
  offered: 1
  output_tokens: 69
  unpriced: true
operation: create_issue
group: issues
method: POST
endpoint: "/projects/{project_id}/issues"
test_cases:
  - id: date_without_leading_zeros_is_refused
    kind: rule
    description: "Observed behaviour: reaches src/validation.rs:43"
    rule: "src/validation.rs:43"
    set: {/request_body/due_date: "2030-1-5"}
    expected_response: {status_code: 422}
