# Planned by resttsllm. To change it, add a file under custom/.
tsl: 1
origin: planner
source: c3eeee0a8d022f6c417512d35cd1184fa153ec0a84bfc12d16e4157618d9cd39
digest: ce1ead040981ae0b2d01a2170c23bb6522e9960e8b5c8773bf478aca8f75a090
operation: get_todo
group: todos
method: GET
endpoint: "/todos/{id}"
valid:
  preconditions:
    - todo: create_todo
  path_parameters: {id: "${todo.id}"}
test_cases:
  - id: valid_request_returns_200
    kind: valid
    expected_response: {status_code: 200}
  - id: id_past_its_format_is_handled
    kind: edge
    set: {/path_parameters/id: 9223372036854775808}
    expected_response: {status_code: not 5XX}
  - id: id_wrong_type_returns_400
    kind: wrong_type
    rule: id has the type integer
    set: {/path_parameters/id: "${unique(12)}"}
    expected_response: {status_code: [400, 404]}
  - id: unknown_id_returns_404
    kind: not_found
    set: {/path_parameters/id: 2147480000}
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
