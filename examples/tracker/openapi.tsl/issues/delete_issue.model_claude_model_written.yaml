tsl: 1
origin: "model:claude (model-written)"
source: "493fb90c8d8486a39ea45f03120fa15715ef0d601892bb67fd6494bad6156e8f"
asked: "493fb90c8d8486a39ea45f03120fa15715ef0d601892bb67fd6494bad6156e8f"
usage:
  calls: 0
  estimated: true
  input_tokens: 913
  kept: 1
  milliseconds: 17
  offered: 1
  output_tokens: 363
  unpriced: true
operation: delete_issue
group: issues
method: DELETE
endpoint: "/projects/{project_id}/issues/{issue_id}"
test_cases:
  - id: comments_go_with_the_issue
    kind: rule
    rule: "The issue's comments and attachments go with it."
    preconditions:
      - comment: create_comment
      - attachment: upload_attachment
    expected_response: {status_code: 204}
    then:
      - operation: list_comments
        expected_response: {status_code: 404}
      - operation: download_attachment
        expected_response: {status_code: 404}
