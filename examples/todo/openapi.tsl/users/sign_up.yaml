# Planned by resttsllm. To change it, add a file under custom/.
tsl: 1
origin: planner
source: f335bbd623411d855379a8280fa7d2ae3cb985840af1cc83327b465ed358ef81
digest: "308f7d4832f141884760da727fe01780b0c26f8f2796961f04795e5e85b2bae2"
operation: sign_up
group: users
method: POST
endpoint: /users
valid:
  request_body: {password: "Aa1!${text(12)}", username: "${unique(12)}"}
test_cases:
  - id: valid_request_returns_201
    kind: valid
    expected_response: {status_code: 201}
  - id: password_too_long_returns_422
    kind: boundary
    rule: "password: maxLength is 128"
    set: {/request_body/password: "Aa1!${text(125)}"}
    expected_response: {status_code: [422, 400, 413]}
  - id: password_at_max_length_returns_201
    kind: boundary
    rule: "password: maxLength is 128"
    set: {/request_body/password: "Aa1!${text(124)}"}
    expected_response: {status_code: 201}
  - id: password_too_short_returns_422
    kind: boundary
    rule: "password: minLength is 8"
    set: {/request_body/password: "Aa1!${text(3)}"}
    expected_response: {status_code: [422, 400, 413]}
  - id: password_at_min_length_returns_201
    kind: boundary
    rule: "password: minLength is 8"
    set: {/request_body/password: "Aa1!${text(4)}"}
    expected_response: {status_code: [201, 409]}
  - id: username_too_long_returns_422
    kind: boundary
    rule: "username: maxLength is 32"
    set: {/request_body/username: "${text(33)}"}
    expected_response: {status_code: [422, 400, 413]}
  - id: username_at_max_length_returns_201
    kind: boundary
    rule: "username: maxLength is 32"
    set: {/request_body/username: "${text(32)}"}
    expected_response: {status_code: 201}
  - id: username_too_short_returns_422
    kind: boundary
    rule: "username: minLength is 3"
    set: {/request_body/username: "${text(2)}"}
    expected_response: {status_code: [422, 400, 413]}
  - id: username_at_min_length_returns_201
    kind: boundary
    rule: "username: minLength is 3"
    set: {/request_body/username: "${text(3)}"}
    expected_response: {status_code: [201, 409]}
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
    expected_response: {status_code: [422, 400, 413]}
  - id: password_null_returns_422
    kind: "null"
    rule: password is not nullable
    set: {/request_body/password: null}
    expected_response: {status_code: [422, 400, 413]}
  - id: password_empty_is_handled
    kind: empty
    set: {/request_body/password: ""}
    expected_response: {status_code: not 5XX}
  - id: username_missing_returns_422
    kind: missing
    rule: username is required
    unset: [/request_body/username]
    expected_response: {status_code: [422, 400, 413]}
  - id: username_null_returns_422
    kind: "null"
    rule: username is not nullable
    set: {/request_body/username: null}
    expected_response: {status_code: [422, 400, 413]}
  - id: username_empty_is_handled
    kind: empty
    set: {/request_body/username: ""}
    expected_response: {status_code: not 5XX}
  - id: body_wrong_type_returns_422
    kind: wrong_type
    rule: request_body has the type object
    set: {/request_body: "${unique(12)}"}
    expected_response: {status_code: [422, 400, 413]}
  - id: body_unknown_field_is_handled
    kind: edge
    set: {/request_body/unknown_field: x}
    expected_response: {status_code: not 5XX}
  - id: password_wrong_type_returns_422
    kind: wrong_type
    rule: password has the type string
    set: {/request_body/password: {unexpected: true}}
    expected_response: {status_code: [422, 400, 413]}
  - id: username_wrong_type_returns_422
    kind: wrong_type
    rule: username has the type string
    set: {/request_body/username: {unexpected: true}}
    expected_response: {status_code: [422, 400, 413]}
  - id: username_breaks_pattern_returns_422
    kind: pattern
    rule: "username matches ^[a-z][a-z0-9_]*$"
    set: {/request_body/username: "${unique(11)}!"}
    expected_response: {status_code: [422, 400, 413]}
  - id: username_starts_against_pattern_returns_422
    kind: pattern
    rule: "username matches ^[a-z][a-z0-9_]*$"
    set: {/request_body/username: "!${unique(11)}"}
    expected_response: {status_code: [422, 400, 413]}
  - id: username_ends_against_pattern_returns_422
    kind: pattern
    rule: "username matches ^[a-z][a-z0-9_]*$"
    set: {/request_body/username: "ttodfcrlysh!"}
    expected_response: {status_code: [422, 400, 413]}
  - id: username_starts_with_digit_returns_422
    kind: pattern
    rule: "username matches ^[a-z][a-z0-9_]*$"
    set: {/request_body/username: "7todfcrlyshe"}
    expected_response: {status_code: [422, 400, 413]}
  - id: username_with_digits_and_marks_returns_201
    kind: pattern
    set: {/request_body/username: "${unique(8)}9_"}
    expected_response: {status_code: 201}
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
  - id: is_stored_as_sent
    kind: lifecycle
    set: {/request_body/username: "${unique(12)}"}
    expected_response: {status_code: 201, body: {username: {$like: "${request.username}"}}}
  - id: duplicate_returns_409
    kind: lifecycle
    rule: The username is taken.
    preconditions:
      - first: sign_up
    set:
      /request_body/password: "${first.request.password}"
      /request_body/username: "${first.request.username}"
    expected_response: {status_code: 409}
  - id: username_markup_and_quotes_is_handled
    kind: hostile
    set: {/request_body/username: "${unique(8)}<b>'\"\\</b>{{x}}%s%' AND '1'='2"}
    expected_response: {status_code: not 5XX}
  - id: username_emoji_and_right_to_left_is_handled
    kind: hostile
    set: {/request_body/username: "${unique(8)}🙂\u202eمرحبا́"}
    expected_response: {status_code: not 5XX}
  - id: username_null_byte_is_handled
    kind: hostile
    set: {/request_body/username: "${unique(8)}\u0000"}
    expected_response: {status_code: not 5XX}
  - id: undeclared_get_is_handled
    kind: route
    method: GET
    unset: [/request_body]
    expected_response: {status_code: not 5XX}
