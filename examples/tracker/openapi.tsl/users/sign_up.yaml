# Planned by resttsllm. To change it, add a file under custom/.
tsl: 1
origin: planner
source: b1f9797eeb5e06a6bbfbc3627bf7435642f637e2e177d24988caa0a618b3b056
digest: "2f1bc9348b450b404faf0c89d9195a182349beebb5b78c0813d055cb1af9a8c7"
operation: sign_up
group: users
method: POST
endpoint: /users
valid:
  request_body: {email: "${unique(12)}@example.com", name: "${unique(12)}", password: "Aa1!${text(12)}"}
test_cases:
  - id: valid_request_returns_201
    kind: valid
    expected_response: {status_code: 201}
  - id: email_too_long_returns_422
    kind: boundary
    rule: "email: maxLength is 254"
    set:
      /request_body/email: "${text(38)}@${text(40)}.${text(40)}.${text(40)}.${text(40)}.${text(40)}.example.com"
    expected_response: {status_code: [422, 400, 413]}
  - id: email_at_max_length_returns_201
    kind: boundary
    rule: "email: maxLength is 254"
    set:
      /request_body/email: "${text(37)}@${text(40)}.${text(40)}.${text(40)}.${text(40)}.${text(40)}.example.com"
    expected_response: {status_code: 201}
  - id: name_too_long_returns_422
    kind: boundary
    rule: "name: maxLength is 80"
    set: {/request_body/name: "${text(81)}"}
    expected_response: {status_code: [422, 400, 413]}
  - id: name_at_max_length_returns_201
    kind: boundary
    rule: "name: maxLength is 80"
    set: {/request_body/name: "${text(80)}"}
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
    rule: "password: minLength is 10"
    set: {/request_body/password: "Aa1!${text(5)}"}
    expected_response: {status_code: [422, 400, 413]}
  - id: password_at_min_length_returns_201
    kind: boundary
    rule: "password: minLength is 10"
    set: {/request_body/password: "Aa1!${text(6)}"}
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
  - id: email_missing_returns_422
    kind: missing
    rule: email is required
    unset: [/request_body/email]
    expected_response: {status_code: [422, 400, 413]}
  - id: email_null_returns_422
    kind: "null"
    rule: email is not nullable
    set: {/request_body/email: null}
    expected_response: {status_code: [422, 400, 413]}
  - id: email_empty_is_handled
    kind: empty
    set: {/request_body/email: ""}
    expected_response: {status_code: not 5XX}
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
  - id: body_wrong_type_returns_422
    kind: wrong_type
    rule: request_body has the type object
    set: {/request_body: "${unique(12)}"}
    expected_response: {status_code: [422, 400, 413]}
  - id: body_unknown_field_is_handled
    kind: edge
    set: {/request_body/unknown_field: x}
    expected_response: {status_code: not 5XX}
  - id: email_wrong_type_returns_422
    kind: wrong_type
    rule: email has the type string
    set: {/request_body/email: {unexpected: true}}
    expected_response: {status_code: [422, 400, 413]}
  - id: email_with_marks_returns_201
    kind: format
    set: {/request_body/email: "${unique(12)}.a-b@mail-1.example.com"}
    expected_response: {status_code: 201}
  - id: email_breaks_format_returns_422
    kind: format
    rule: email has the format email
    set: {/request_body/email: "${unique(12)}"}
    expected_response: {status_code: [422, 400, 413]}
  - id: email_without_domain_returns_422
    kind: format
    rule: email has the format email
    set: {/request_body/email: "${unique(12)}@"}
    expected_response: {status_code: [422, 400, 413]}
  - id: email_without_local_part_returns_422
    kind: format
    rule: email has the format email
    set: {/request_body/email: "@example.com"}
    expected_response: {status_code: [422, 400, 413]}
  - id: email_with_space_returns_422
    kind: format
    rule: email has the format email
    set: {/request_body/email: "${unique(12)} a@example.com"}
    expected_response: {status_code: [422, 400, 413]}
  - id: email_with_empty_label_returns_422
    kind: format
    rule: email has the format email
    set: {/request_body/email: "${unique(12)}@mail..example.com"}
    expected_response: {status_code: [422, 400, 413]}
  - id: email_with_dash_before_label_returns_422
    kind: format
    rule: email has the format email
    set: {/request_body/email: "${unique(12)}@-mail.example.com"}
    expected_response: {status_code: [422, 400, 413]}
  - id: email_with_dash_after_label_returns_422
    kind: format
    rule: email has the format email
    set: {/request_body/email: "${unique(12)}@mail-.example.com"}
    expected_response: {status_code: [422, 400, 413]}
  - id: name_wrong_type_returns_422
    kind: wrong_type
    rule: name has the type string
    set: {/request_body/name: {unexpected: true}}
    expected_response: {status_code: [422, 400, 413]}
  - id: password_wrong_type_returns_422
    kind: wrong_type
    rule: password has the type string
    set: {/request_body/password: {unexpected: true}}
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
  - id: is_stored_as_sent
    kind: lifecycle
    set: {/request_body/email: "${unique(12)}@example.com", /request_body/name: "${unique(12)}"}
    expected_response:
      status_code: 201
      body: {email: {$like: "${request.email}"}, name: {$like: "${request.name}"}}
  - id: read_only_fields_cannot_be_set
    kind: lifecycle
    set: {/request_body/created_at: "2001-02-03T04:05:06Z"}
    expected_response: {status_code: not 5XX, body: {created_at: {$not: {$like: "${request.created_at}"}}}}
  - id: duplicate_returns_409
    kind: lifecycle
    rule: An account with this email exists.
    preconditions:
      - first: sign_up
    set:
      /request_body/email: "${first.request.email}"
      /request_body/name: "${first.request.name}"
      /request_body/password: "${first.request.password}"
    expected_response: {status_code: 409}
  - id: rejected_write_changes_nothing
    kind: lifecycle
    set: {/request_body/email: "${unique(12)}@example.com", /request_body/name: "${text(81)}"}
    expected_response: {status_code: [422, 400, 413]}
    then:
      - operation: list_users
        expected_response:
          status_code: 200
          body: {items: {$not: {$contains: {email: {$like: "${request.email}"}}}}}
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
