tsl: 1
origin: "model:claude (model-written)"
source: b184bd4bf224b3646ea13f4af25e0adf66b7d6ff6af831863c3f1703f0ac47d2
asked: b184bd4bf224b3646ea13f4af25e0adf66b7d6ff6af831863c3f1703f0ac47d2
usage:
  calls: 0
  estimated: true
  input_tokens: 1054
  kept: 0
  milliseconds: 19
  offered: 0
  output_tokens: 78
  unpriced: true
operation: list_comments
group: comments
method: GET
endpoint: "/projects/{project_id}/issues/{issue_id}/comments"
