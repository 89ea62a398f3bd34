# Planned by resttsllm. To change it, add a file under custom/.
tsl: 1
origin: planner
source: "746c96edc6c68fa44ee1b860473189e8a805fc233c866c2e6376b9cd41f550d8"
digest: "972baf895c4dc8248fdeff9ffa5d49c76400e60d0db3d6b2568e54fd5799f32d"
operation: download_attachment
group: attachments
method: GET
endpoint: "/projects/{project_id}/issues/{issue_id}/attachments/{attachment_id}"
valid:
  preconditions:
    - attachment: upload_attachment
    - issue: create_issue
    - project: create_project
  path_parameters: {attachment_id: "${attachment.id}", issue_id: "${issue.id}", project_id: "${project.id}"}
test_cases:
  - id: valid_request_returns_200
    kind: valid
    expected_response: {status_code: 200}
  - id: project_id_past_its_format_is_handled
    kind: edge
    set: {/path_parameters/project_id: 9223372036854775808}
    expected_response: {status_code: not 5XX}
  - id: issue_id_past_its_format_is_handled
    kind: edge
    set: {/path_parameters/issue_id: 9223372036854775808}
    expected_response: {status_code: not 5XX}
  - id: attachment_id_past_its_format_is_handled
    kind: edge
    set: {/path_parameters/attachment_id: 9223372036854775808}
    expected_response: {status_code: not 5XX}
  - id: project_id_wrong_type_returns_400
    kind: wrong_type
    rule: project_id has the type integer
    set: {/path_parameters/project_id: "${unique(12)}"}
    expected_response: {status_code: [400, 404]}
  - id: issue_id_wrong_type_returns_400
    kind: wrong_type
    rule: issue_id has the type integer
    set: {/path_parameters/issue_id: "${unique(12)}"}
    expected_response: {status_code: [400, 404]}
  - id: attachment_id_wrong_type_returns_400
    kind: wrong_type
    rule: attachment_id has the type integer
    set: {/path_parameters/attachment_id: "${unique(12)}"}
    expected_response: {status_code: [400, 404]}
  - id: unknown_project_id_returns_404
    kind: not_found
    set: {/path_parameters/project_id: 2147480000}
    expected_response: {status_code: 404}
  - id: through_another_project_returns_404
    kind: lifecycle
    rule: a child is reachable only through its own parent
    preconditions:
      - other_project: {operation: create_project, fresh: true}
    path_parameters: {project_id: "${other_project.id}"}
    expected_response: {status_code: [404, 400]}
  - id: unknown_issue_id_returns_404
    kind: not_found
    set: {/path_parameters/issue_id: 2147480000}
    expected_response: {status_code: 404}
  - id: through_another_issue_returns_404
    kind: lifecycle
    rule: a child is reachable only through its own parent
    preconditions:
      - other_issue: {operation: create_issue, fresh: true}
    path_parameters: {issue_id: "${other_issue.id}"}
    expected_response: {status_code: [404, 400]}
  - id: unknown_attachment_id_returns_404
    kind: not_found
    set: {/path_parameters/attachment_id: 2147480000}
    expected_response: {status_code: 404}
  - id: no_credential_returns_401
    kind: auth
    rule: it needs a credential
    user: anonymous
    expected_response: {status_code: 401}
  - id: forged_credential_returns_401
    kind: auth
    rule: it needs a credential
    user: forged
    expected_response: {status_code: 401}
  - id: other_user_is_refused
    kind: access
    rule: it is private to its owner
    user: other
    expected_response: {status_code: [404, 401]}
  - id: undeclared_patch_is_handled
    kind: route
    method: PATCH
    expected_response: {status_code: not 5XX}
  - id: unknown_route_is_handled
    kind: route
    method: GET
    endpoint: /no/such/route/in/this/api
    expected_response: {status_code: not 5XX}
