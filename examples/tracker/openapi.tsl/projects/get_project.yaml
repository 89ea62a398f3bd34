# Planned by resttsllm. To change it, add a file under custom/.
tsl: 1
origin: planner
source: "1dc8508ddd3d5da4e52e55b5abb1a26a2a3a8f5e30671b2647c155e80f12b6be"
digest: "5251a850f5314a302660e861e5cef43cb2d4b9171c68894e839e67e61cfb81fb"
operation: get_project
group: projects
method: GET
endpoint: "/projects/{project_id}"
valid:
  preconditions:
    - project: create_project
  path_parameters: {project_id: "${project.id}"}
test_cases:
  - id: valid_request_returns_200
    kind: valid
    expected_response: {status_code: 200}
  - id: project_id_past_its_format_is_handled
    kind: edge
    set: {/path_parameters/project_id: 9223372036854775808}
    expected_response: {status_code: not 5XX}
  - id: project_id_wrong_type_returns_400
    kind: wrong_type
    rule: project_id has the type integer
    set: {/path_parameters/project_id: "${unique(12)}"}
    expected_response: {status_code: [400, 404]}
  - id: unknown_project_id_returns_404
    kind: not_found
    set: {/path_parameters/project_id: 2147480000}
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
