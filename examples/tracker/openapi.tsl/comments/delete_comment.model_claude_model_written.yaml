tsl: 1
origin: "model:claude (model-written)"
source: f7ddf05c1578a5746f3667bc7728fedd100928713c589748d4c14d37ad532507
asked: f7ddf05c1578a5746f3667bc7728fedd100928713c589748d4c14d37ad532507
usage:
  calls: 0
  estimated: true
  input_tokens: 1054
  kept: 0
  milliseconds: 20
  offered: 0
  output_tokens: 78
  unpriced: true
operation: delete_comment
group: comments
method: DELETE
endpoint: "/projects/{project_id}/issues/{issue_id}/comments/{comment_id}"
