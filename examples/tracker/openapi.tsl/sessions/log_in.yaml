# Planned by resttsllm. To change it, add a file under custom/.
tsl: 1
origin: planner
source: ac5281e155d25349c31d122cc003c266c9db5a68958f478680a3d9ab1f733a32
digest: a68966f05bb31cc6343b80889f34b2fa47b86fd42ddc1753eb4477b0e157ac5b
operation: log_in
group: sessions
method: POST
endpoint: /sessions
valid:
  preconditions:
    - user: sign_up
  request_body: {email: "${user.request.email}", password: "${user.request.password}"}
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
  - id: email_missing_returns_422
    kind: missing
    rule: email is required
    unset: [/request_body/email]
    expected_response: {status_code: [422, 400, 401]}
  - id: email_null_returns_422
    kind: "null"
    rule: email is not nullable
    set: {/request_body/email: null}
    expected_response: {status_code: [422, 400, 401]}
  - id: email_empty_is_handled
    kind: empty
    set: {/request_body/email: ""}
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
  - id: body_wrong_type_returns_422
    kind: wrong_type
    rule: request_body has the type object
    set: {/request_body: "${unique(12)}"}
    expected_response: {status_code: [422, 400, 401]}
  - id: body_unknown_field_is_handled
    kind: edge
    set: {/request_body/unknown_field: x}
    expected_response: {status_code: not 5XX}
  - id: email_wrong_type_returns_422
    kind: wrong_type
    rule: email has the type string
    set: {/request_body/email: {unexpected: true}}
    expected_response: {status_code: [422, 400, 401]}
  - id: email_breaks_format_returns_422
    kind: format
    rule: email has the format email
    set: {/request_body/email: "${unique(12)}"}
    expected_response: {status_code: [422, 400, 401]}
  - id: email_without_domain_returns_422
    kind: format
    rule: email has the format email
    set: {/request_body/email: "${unique(12)}@"}
    expected_response: {status_code: [422, 400, 401]}
  - id: email_without_local_part_returns_422
    kind: format
    rule: email has the format email
    set: {/request_body/email: "@example.com"}
    expected_response: {status_code: [422, 400, 401]}
  - id: email_with_space_returns_422
    kind: format
    rule: email has the format email
    set: {/request_body/email: "${unique(12)} a@example.com"}
    expected_response: {status_code: [422, 400, 401]}
  - id: email_with_empty_label_returns_422
    kind: format
    rule: email has the format email
    set: {/request_body/email: "${unique(12)}@mail..example.com"}
    expected_response: {status_code: [422, 400, 401]}
  - id: email_with_dash_before_label_returns_422
    kind: format
    rule: email has the format email
    set: {/request_body/email: "${unique(12)}@-mail.example.com"}
    expected_response: {status_code: [422, 400, 401]}
  - id: email_with_dash_after_label_returns_422
    kind: format
    rule: email has the format email
    set: {/request_body/email: "${unique(12)}@mail-.example.com"}
    expected_response: {status_code: [422, 400, 401]}
  - id: password_wrong_type_returns_422
    kind: wrong_type
    rule: password has the type string
    set: {/request_body/password: {unexpected: true}}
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
  - id: unknown_email_returns_401
    kind: auth
    set: {/request_body/email: "${unique(12)}@example.com"}
    expected_response: {status_code: [401, 400, 422]}
  - id: wrong_password_returns_401
    kind: auth
    set: {/request_body/password: "Aa1!${text(12)}"}
    expected_response: {status_code: [401, 400, 422]}
  - id: undeclared_get_is_handled
    kind: route
    method: GET
    unset: [/request_body]
    expected_response: {status_code: not 5XX}
