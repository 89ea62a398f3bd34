# Planned by resttsllm. To change it, add a file under custom/.
tsl: 1
origin: planner
source: ace21567f741801f25b28e937f77ece63e60bf304e613c8e39b15f96f83b9a03
digest: "741f8a1346e864bbbfe6d290046f0b40a8df27f85abfcb15f8a2c6fcf699cb3c"
operation: log_in
group: sessions
method: POST
endpoint: /sessions
valid:
  preconditions:
    - user: sign_up
  request_body: {password: "${user.request.password}", username: "${user.request.username}"}
not_covered: {"413": the spec does not state the limit}
test_cases:
  - id: valid_request_returns_201
    kind: valid
    expected_response: {status_code: 201}
  - id: body_missing_returns_400
    kind: missing
    rule: request_body is required
    unset: [/request_body]
    expected_response: {status_code: [400, 422, 415]}
  - id: body_empty_is_handled
    kind: empty
    set: {/request_body: {}}
    expected_response: {status_code: not 5XX}
  - id: password_missing_returns_422
    kind: missing
    rule: password is required
    unset: [/request_body/password]
    expected_response: {status_code: [422, 400, 401]}
  - id: password_null_returns_422
    kind: "null"
    rule: password is not nullable
    set: {/request_body/password: null}
    expected_response: {status_code: [422, 400, 401]}
  - id: username_missing_returns_422
    kind: missing
    rule: username is required
    unset: [/request_body/username]
    expected_response: {status_code: [422, 400, 401]}
  - id: username_null_returns_422
    kind: "null"
    rule: username is not nullable
    set: {/request_body/username: null}
    expected_response: {status_code: [422, 400, 401]}
  - id: body_wrong_type_returns_422
    kind: wrong_type
    rule: request_body has the type object
    set: {/request_body: "${unique(12)}"}
    expected_response: {status_code: [422, 400, 401]}
  - id: body_unknown_field_is_handled
    kind: edge
    set: {/request_body/unknown_field: x}
    expected_response: {status_code: not 5XX}
  - id: password_wrong_type_returns_422
    kind: wrong_type
    rule: password has the type string
    set: {/request_body/password: {unexpected: true}}
    expected_response: {status_code: [422, 400, 401]}
  - id: username_wrong_type_returns_422
    kind: wrong_type
    rule: username has the type string
    set: {/request_body/username: {unexpected: true}}
    expected_response: {status_code: [422, 400, 401]}
  - id: malformed_json_returns_400
    kind: malformed
    rule: the body is JSON
    raw_body: "{\"unfinished\": "
    expected_response: {status_code: [400, 422]}
  - id: wrong_media_type_returns_415
    kind: media_type
    rule: the body is application/json
    content_type: text/csv
    raw_body: "a,b"
    expected_response: {status_code: [415, 400, 422]}
  - id: wrong_password_returns_401
    kind: auth
    set: {/request_body/password: "Aa1!${text(12)}"}
    expected_response: {status_code: [401, 400, 422]}
  - id: unknown_username_returns_401
    kind: auth
    set: {/request_body/username: "${unique(12)}"}
    expected_response: {status_code: [401, 400, 422]}
  - id: undeclared_get_is_handled
    kind: route
    method: GET
    unset: [/request_body]
    expected_response: {status_code: not 5XX}
