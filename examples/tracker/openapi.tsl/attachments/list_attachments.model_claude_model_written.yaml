tsl: 1
origin: "model:claude (model-written)"
source: "5baa9e6ac5b78d24e66b0ecc2090cb323a9f8cb0c25d658fed04b646e23b59d3"
asked: "5baa9e6ac5b78d24e66b0ecc2090cb323a9f8cb0c25d658fed04b646e23b59d3"
usage:
  calls: 0
  estimated: true
  input_tokens: 848
  kept: 0
  milliseconds: 7
  offered: 0
  output_tokens: 35
  unpriced: true
operation: list_attachments
group: attachments
method: GET
endpoint: "/projects/{project_id}/issues/{issue_id}/attachments"
