tsl: 1
origin: "model:claude (model-written)"
source: "6f807d135d95b523e5af583e3a6599821845b053115c8471c3eee05edf0955a6"
asked: "6f807d135d95b523e5af583e3a6599821845b053115c8471c3eee05edf0955a6"
usage:
  calls: 0
  estimated: true
  input_tokens: 849
  kept: 1
  milliseconds: 7
  offered: 1
  output_tokens: 36
  unpriced: true
operation: download_attachment
group: attachments
method: GET
endpoint: "/projects/{project_id}/issues/{issue_id}/attachments/{attachment_id}"
test_cases:
  - id: admin_cannot_download
    kind: rule
    rule: "Everyone else, admins included, gets 404."
    user: admin
    expected_response: {status_code: 404}
