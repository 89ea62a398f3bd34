# Planned by resttsllm. To change it, add a file under custom/.
tsl: 1
origin: planner
source: "19e41fde34b7e1ac193c453e41210d4b7742e1872f1f2e2f9f5fd5e315a54d13"
digest: ad612cc6ed3809634721463843e15d62d5bb7f9451de9a24cbe96d73d41a5692
operation: create_label
group: labels
method: POST
endpoint: /labels
valid:
  user: admin
  request_body: {name: "${unique(12)}"}
test_cases:
  - id: valid_request_returns_201
    kind: valid
    expected_response: {status_code: 201}
  - id: all_optional_inputs_returns_201
    kind: optional
    set: {/request_body/color: "#808080"}
    expected_response: {status_code: 201}
  - id: name_too_long_returns_422
    kind: boundary
    rule: "name: maxLength is 40"
    set: {/request_body/name: "${text(41)}"}
    expected_response: {status_code: [422, 400, 413]}
  - id: name_at_max_length_returns_201
    kind: boundary
    rule: "name: maxLength is 40"
    set: {/request_body/name: "${text(40)}"}
    expected_response: {status_code: 201}
  - id: name_empty_returns_422
    kind: empty
    rule: "name: minLength is 1"
    set: {/request_body/name: ""}
    expected_response: {status_code: [422, 400, 413]}
  - id: name_at_min_length_returns_201
    kind: boundary
    rule: "name: minLength is 1"
    set: {/request_body/name: "${text(1)}"}
    expected_response: {status_code: [201, 409]}
  - id: body_missing_returns_400
    kind: missing
    rule: request_body is required
    unset: [/request_body]
    expected_response: {status_code: [400, 422, 415]}
  - id: name_missing_returns_422
    kind: missing
    rule: name is required
    unset: [/request_body/name]
    expected_response: {status_code: [422, 400, 413]}
  - id: name_null_returns_422
    kind: "null"
    rule: name is not nullable
    set: {/request_body/name: null}
    expected_response: {status_code: [422, 400, 413]}
  - id: color_null_is_handled
    kind: "null"
    set: {/request_body/color: null}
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
  - id: name_wrong_type_returns_422
    kind: wrong_type
    rule: name has the type string
    set: {/request_body/name: {unexpected: true}}
    expected_response: {status_code: [422, 400, 413]}
  - id: color_wrong_type_returns_422
    kind: wrong_type
    rule: color has the type string
    set: {/request_body/color: {unexpected: true}}
    expected_response: {status_code: [422, 400, 413]}
  - id: color_breaks_pattern_returns_422
    kind: pattern
    rule: "color matches ^#[0-9a-fA-F]{6}$"
    set: {/request_body/color: "${unique(11)}!"}
    expected_response: {status_code: [422, 400, 413]}
  - id: color_starts_against_pattern_returns_422
    kind: pattern
    rule: "color matches ^#[0-9a-fA-F]{6}$"
    set: {/request_body/color: "!${unique(11)}"}
    expected_response: {status_code: [422, 400, 413]}
  - id: color_ends_against_pattern_returns_422
    kind: pattern
    rule: "color matches ^#[0-9a-fA-F]{6}$"
    set: {/request_body/color: "#80808!"}
    expected_response: {status_code: [422, 400, 413]}
  - id: color_starts_with_digit_returns_422
    kind: pattern
    rule: "color matches ^#[0-9a-fA-F]{6}$"
    set: {/request_body/color: "7808080"}
    expected_response: {status_code: [422, 400, 413]}
  - id: color_cut_short_returns_422
    kind: pattern
    rule: "color matches ^#[0-9a-fA-F]{6}$"
    set: {/request_body/color: "#80808"}
    expected_response: {status_code: [422, 400, 413]}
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
  - id: no_credential_returns_401
    kind: auth
    rule: it needs a credential
    user: anonymous
    expected_response: {status_code: [401, 403]}
  - id: forged_credential_returns_401
    kind: auth
    rule: it needs a credential
    user: forged
    expected_response: {status_code: [401, 403]}
  - id: lower_role_is_refused
    kind: access
    rule: it needs the role admin
    user: other
    expected_response: {status_code: [403, 401]}
  - id: is_stored_as_sent
    kind: lifecycle
    set: {/request_body/name: "${unique(12)}"}
    expected_response: {status_code: 201, body: {name: {$like: "${request.name}"}}}
  - id: defaults_apply
    kind: lifecycle
    expected_response: {status_code: 201, body: {color: {$like: "#808080"}}}
  - id: duplicate_returns_409
    kind: lifecycle
    rule: A label with this name exists.
    preconditions:
      - first: create_label
    set: {/request_body/name: "${first.request.name}"}
    expected_response: {status_code: 409}
  - id: name_markup_and_quotes_is_handled
    kind: hostile
    set: {/request_body/name: "${unique(8)} <b>'\"\\</b>{{x}}%s%' AND '1'='2"}
    expected_response: {status_code: not 5XX}
  - id: name_emoji_and_right_to_left_is_handled
    kind: hostile
    set: {/request_body/name: "${unique(8)} 🙂\u202eمرحبا́"}
    expected_response: {status_code: not 5XX}
  - id: name_null_byte_is_handled
    kind: hostile
    set: {/request_body/name: "${unique(8)} \u0000"}
    expected_response: {status_code: not 5XX}
