tsl: 1
origin: "model:claude (model-written)"
source: cc3575877f088fc96a58bbc3f93c4a8996608f3e35ba40115e01d78925a29a44
asked: cc3575877f088fc96a58bbc3f93c4a8996608f3e35ba40115e01d78925a29a44
usage:
  calls: 0
  estimated: true
  input_tokens: 913
  kept: 1
  milliseconds: 16
  offered: 1
  output_tokens: 363
  unpriced: true
operation: get_issue
group: issues
method: GET
endpoint: "/projects/{project_id}/issues/{issue_id}"
test_cases:
  - id: admin_cannot_read_an_issue
    kind: rule
    rule: "Everyone else, admins included, gets 404."
    user: admin
    expected_response: {status_code: 404}
