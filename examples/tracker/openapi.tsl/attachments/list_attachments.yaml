# Planned by resttsllm. To change it, add a file under custom/.
tsl: 1
origin: planner
source: "03fa7c91596c564ca7f3e3de3d42d79aaecc14da71b114e5dcc494aafed212a6"
digest: "86c850c99212bbb4c2416cda034c83039cfc8b6ef0c4bcbb30ea0e160fccce72"
operation: list_attachments
group: attachments
method: GET
endpoint: "/projects/{project_id}/issues/{issue_id}/attachments"
valid:
  preconditions:
    - issue: create_issue
    - project: create_project
  path_parameters: {issue_id: "${issue.id}", project_id: "${project.id}"}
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
  - id: shows_what_was_created
    kind: collection
    preconditions:
      - first:
          operation: upload_attachment
          fresh: true
          set: {/request_body/caption: "Zoë 東京 ${unique(12)}"}
    expected_response: {status_code: 200, body: {$contains: {caption: {$like: "${first.request.caption}"}}}}
  - id: comes_oldest_first
    kind: collection
    preconditions:
      - first: {operation: upload_attachment, fresh: true}
      - second: {operation: upload_attachment, fresh: true}
      - third: {operation: upload_attachment, fresh: true}
    expected_response: {status_code: 200, body: {$sorted: {by: created_at, order: asc}}}
  - id: unknown_parameter_is_handled
    kind: optional
    preconditions:
      - first: {operation: upload_attachment, fresh: true}
      - second: {operation: upload_attachment, fresh: true}
    set: {/query_parameters/unknown_parameter: x}
    expected_response: {status_code: not 5XX}
  - id: undeclared_patch_is_handled
    kind: route
    method: PATCH
    expected_response: {status_code: not 5XX}
  - id: head_is_handled
    kind: route
    method: HEAD
    expected_response: {status_code: not 5XX}
  - id: from_another_origin_is_handled
    kind: route
    headers: {Origin: "https://example.com"}
    expected_response: {status_code: not 5XX}
  - id: preflight_is_handled
    kind: route
    method: OPTIONS
    user: anonymous
    headers:
      Access-Control-Request-Headers: authorization
      Access-Control-Request-Method: GET
      Origin: "https://example.com"
    expected_response: {status_code: not 5XX}
