# Planned by resttsllm. To change it, add a file under custom/.
tsl: 1
origin: planner
source: f6f4b96d50a2da9f1f5dc6783357e873e4f8b0658f034c18c14f8288f874fa25
digest: "1d10ef3a6740fcdf4760a5fc8033170f846c2ee84891589364b49c0aa6786ef5"
operation: create_project
group: projects
method: POST
endpoint: /projects
valid:
  request_body: {key: "${matching(\"^[A-Z][A-Z0-9]*$\", 2, 10)}", name: "${unique(12)}"}
test_cases:
  - id: valid_request_returns_201
    kind: valid
    expected_response: {status_code: 201}
  - id: all_optional_inputs_returns_201
    kind: optional
    set: {/request_body/description: "${unique(12)}"}
    expected_response: {status_code: 201}
  - id: key_too_long_returns_422
    kind: boundary
    rule: "key: maxLength is 10"
    set: {/request_body/key: "${matching(\"^[A-Z][A-Z0-9]*$\", 11, 11)}"}
    expected_response: {status_code: [422, 400, 413]}
  - id: key_at_max_length_returns_201
    kind: boundary
    rule: "key: maxLength is 10"
    set: {/request_body/key: "${matching(\"^[A-Z][A-Z0-9]*$\", 10, 10)}"}
    expected_response: {status_code: 201}
  - id: key_too_short_returns_422
    kind: boundary
    rule: "key: minLength is 2"
    set: {/request_body/key: "${matching(\"^[A-Z][A-Z0-9]*$\", 1, 1)}"}
    expected_response: {status_code: [422, 400, 413]}
  - id: key_at_min_length_returns_201
    kind: boundary
    rule: "key: minLength is 2"
    set: {/request_body/key: "${matching(\"^[A-Z][A-Z0-9]*$\", 2, 2)}"}
    expected_response: {status_code: [201, 409]}
  - id: name_too_long_returns_422
    kind: boundary
    rule: "name: maxLength is 100"
    set: {/request_body/name: "${text(101)}"}
    expected_response: {status_code: [422, 400, 413]}
  - id: name_at_max_length_returns_201
    kind: boundary
    rule: "name: maxLength is 100"
    set: {/request_body/name: "${text(100)}"}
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
  - id: description_too_long_returns_422
    kind: boundary
    rule: "description: maxLength is 1000"
    set: {/request_body/description: "${text(1001)}"}
    expected_response: {status_code: [422, 400, 413]}
  - id: description_at_max_length_returns_201
    kind: boundary
    rule: "description: maxLength is 1000"
    set: {/request_body/description: "${text(1000)}"}
    expected_response: {status_code: 201}
  - id: description_at_max_length_in_accents_returns_201
    kind: boundary
    rule: "description: maxLength is 1000, in characters"
    set: {/request_body/description: "${unique(8)}${repeat(\"é\", 992)}"}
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
  - id: key_missing_returns_422
    kind: missing
    rule: key is required
    unset: [/request_body/key]
    expected_response: {status_code: [422, 400, 413]}
  - id: key_null_returns_422
    kind: "null"
    rule: key is not nullable
    set: {/request_body/key: null}
    expected_response: {status_code: [422, 400, 413]}
  - id: key_empty_is_handled
    kind: empty
    set: {/request_body/key: ""}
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
  - id: description_null_is_handled
    kind: "null"
    set: {/request_body/description: null}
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
  - id: key_wrong_type_returns_422
    kind: wrong_type
    rule: key has the type string
    set: {/request_body/key: {unexpected: true}}
    expected_response: {status_code: [422, 400, 413]}
  - id: key_breaks_pattern_returns_422
    kind: pattern
    rule: "key matches ^[A-Z][A-Z0-9]*$"
    set: {/request_body/key: "${unique(9)}!"}
    expected_response: {status_code: [422, 400, 413]}
  - id: key_starts_against_pattern_returns_422
    kind: pattern
    rule: "key matches ^[A-Z][A-Z0-9]*$"
    set: {/request_body/key: "!${unique(9)}"}
    expected_response: {status_code: [422, 400, 413]}
  - id: key_ends_against_pattern_returns_422
    kind: pattern
    rule: "key matches ^[A-Z][A-Z0-9]*$"
    set: {/request_body/key: "E42695142!"}
    expected_response: {status_code: [422, 400, 413]}
  - id: key_starts_with_digit_returns_422
    kind: pattern
    rule: "key matches ^[A-Z][A-Z0-9]*$"
    set: {/request_body/key: "7426951426"}
    expected_response: {status_code: [422, 400, 413]}
  - id: name_wrong_type_returns_422
    kind: wrong_type
    rule: name has the type string
    set: {/request_body/name: {unexpected: true}}
    expected_response: {status_code: [422, 400, 413]}
  - id: description_wrong_type_returns_422
    kind: wrong_type
    rule: description has the type string
    set: {/request_body/description: {unexpected: true}}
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
    expected_response: {status_code: 401}
  - id: forged_credential_returns_401
    kind: auth
    rule: it needs a credential
    user: forged
    expected_response: {status_code: 401}
  - id: is_stored_as_sent
    kind: lifecycle
    set:
      /request_body/description: "Zoë 東京 ${unique(12)}"
      /request_body/key: "${matching(\"^[A-Z][A-Z0-9]*$\", 2, 10)}"
      /request_body/name: "${unique(12)}"
    expected_response:
      status_code: 201
      body:
        description: {$like: "${request.description}"}
        key: {$like: "${request.key}"}
        name: {$like: "${request.name}"}
    then:
      - operation: get_project
        path_parameters: {project_id: "${response.id}"}
        expected_response:
          status_code: 200
          body:
            description: {$like: "${request.description}"}
            key: {$like: "${request.key}"}
            name: {$like: "${request.name}"}
  - id: defaults_apply
    kind: lifecycle
    expected_response: {status_code: 201, body: {description: {$like: ""}}}
    then:
      - operation: get_project
        path_parameters: {project_id: "${response.id}"}
        expected_response: {status_code: 200, body: {description: {$like: ""}}}
  - id: location_resolves
    kind: lifecycle
    expected_response: {status_code: 201, headers: {Location: {$regex: "/projects/[^/]+/?$"}}}
    then:
      - operation: get_project
        path_parameters: {project_id: "${response.location}"}
        expected_response: {status_code: 200, body: {key: {$like: "${response.request.key}"}}}
  - id: read_only_fields_cannot_be_set
    kind: lifecycle
    set: {/request_body/created_at: "2001-02-03T04:05:06Z"}
    expected_response: {status_code: not 5XX, body: {created_at: {$not: {$like: "${request.created_at}"}}}}
  - id: duplicate_returns_409
    kind: lifecycle
    rule: The caller already has a project with this key.
    preconditions:
      - first: create_project
    set: {/request_body/key: "${first.request.key}", /request_body/name: "${first.request.name}"}
    expected_response: {status_code: 409}
  - id: rejected_write_changes_nothing
    kind: lifecycle
    set: {/request_body/key: "${matching(\"^[A-Z][A-Z0-9]*$\", 2, 10)}", /request_body/name: "${text(101)}"}
    expected_response: {status_code: [422, 400, 413]}
    then:
      - operation: list_projects
        expected_response: {status_code: 200, body: {$not: {$contains: {key: {$like: "${request.key}"}}}}}
  - id: key_markup_and_quotes_is_handled
    kind: hostile
    set: {/request_body/key: "${unique(8)}<b>'\"\\</b>{{x}}%s%' AND '1'='2"}
    expected_response: {status_code: not 5XX}
  - id: name_markup_and_quotes_is_handled
    kind: hostile
    set: {/request_body/name: "${unique(8)} <b>'\"\\</b>{{x}}%s%' AND '1'='2"}
    expected_response: {status_code: not 5XX}
  - id: description_markup_and_quotes_is_handled
    kind: hostile
    set: {/request_body/description: "${unique(8)} <b>'\"\\</b>{{x}}%s%' AND '1'='2"}
    expected_response: {status_code: not 5XX}
  - id: key_emoji_and_right_to_left_is_handled
    kind: hostile
    set: {/request_body/key: "${unique(8)}🙂\u202eمرحبا́"}
    expected_response: {status_code: not 5XX}
  - id: name_emoji_and_right_to_left_is_handled
    kind: hostile
    set: {/request_body/name: "${unique(8)} 🙂\u202eمرحبا́"}
    expected_response: {status_code: not 5XX}
  - id: description_emoji_and_right_to_left_is_handled
    kind: hostile
    set: {/request_body/description: "${unique(8)} 🙂\u202eمرحبا́"}
    expected_response: {status_code: not 5XX}
  - id: key_null_byte_is_handled
    kind: hostile
    set: {/request_body/key: "${unique(8)}\u0000"}
    expected_response: {status_code: not 5XX}
  - id: name_null_byte_is_handled
    kind: hostile
    set: {/request_body/name: "${unique(8)} \u0000"}
    expected_response: {status_code: not 5XX}
  - id: description_null_byte_is_handled
    kind: hostile
    set: {/request_body/description: "${unique(8)} \u0000"}
    expected_response: {status_code: not 5XX}
