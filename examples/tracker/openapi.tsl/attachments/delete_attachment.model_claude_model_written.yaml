tsl: 1
origin: "model:claude (model-written)"
source: d73dd109b1e4886292535756b50eb9a601988f219822e5a334a008eb56e2b8e0
asked: d73dd109b1e4886292535756b50eb9a601988f219822e5a334a008eb56e2b8e0
usage:
  calls: 1
  estimated: true
  input_tokens: 849
  kept: 0
  milliseconds: 7
  offered: 0
  output_tokens: 36
  unpriced: true
operation: delete_attachment
group: attachments
method: DELETE
endpoint: "/projects/{project_id}/issues/{issue_id}/attachments/{attachment_id}"
