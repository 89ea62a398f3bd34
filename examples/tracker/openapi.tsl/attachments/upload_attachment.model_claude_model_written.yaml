tsl: 1
origin: "model:claude (model-written)"
source: fe5f906102ac9c0898329a7b0dd693689bf5a502864f86f6af77abbf904a7d4c
asked: fe5f906102ac9c0898329a7b0dd693689bf5a502864f86f6af77abbf904a7d4c
usage:
  calls: 0
  estimated: true
  input_tokens: 848
  kept: 1
  milliseconds: 6
  offered: 1
  output_tokens: 35
  unpriced: true
operation: upload_attachment
group: attachments
method: POST
endpoint: "/projects/{project_id}/issues/{issue_id}/attachments"
test_cases:
  - id: size_is_the_length_in_bytes
    kind: rule
    rule: The length of the file in bytes.
    set: {/request_body/file: "déjà vu"}
    expected_response: {status_code: 201, body: {issue_id: "${issue.id}", size: 9}}
