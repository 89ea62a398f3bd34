# Planned by resttsllm. To change it, add a file under custom/.
tsl: 1
origin: planner
source: "3bced14486054db6072708fcc60cfa6c1dff7f5a0125a0e681b8439cb095398e"
digest: "92856886262ba3574b08b0cd6d2121d013d979e855a28cbc0bcbacbfe75f7144"
operation: create_comment
group: comments
method: POST
endpoint: "/projects/{project_id}/issues/{issue_id}/comments"
valid:
  preconditions:
    - issue: create_issue
    - project: create_project
  path_parameters: {issue_id: "${issue.id}", project_id: "${project.id}"}
  request_body: {text: "${unique(12)}"}
test_cases:
  - id: valid_request_returns_201
    kind: valid
    expected_response: {status_code: 201}
  - id: text_too_long_returns_422
    kind: boundary
    rule: "text: maxLength is 2000"
    set: {/request_body/text: "${text(2001)}"}
    expected_response: {status_code: [422, 400, 413]}
  - id: text_at_max_length_returns_201
    kind: boundary
    rule: "text: maxLength is 2000"
    set: {/request_body/text: "${text(2000)}"}
    expected_response: {status_code: 201}
  - id: text_at_max_length_in_accents_returns_201
    kind: boundary
    rule: "text: maxLength is 2000, in characters"
    set: {/request_body/text: "${unique(8)}${repeat(\"é\", 1992)}"}
    expected_response: {status_code: 201}
  - id: text_empty_returns_422
    kind: empty
    rule: "text: minLength is 1"
    set: {/request_body/text: ""}
    expected_response: {status_code: [422, 400, 413]}
  - id: text_at_min_length_returns_201
    kind: boundary
    rule: "text: minLength is 1"
    set: {/request_body/text: "${text(1)}"}
    expected_response: {status_code: [201, 409]}
  - id: body_missing_returns_400
    kind: missing
    rule: request_body is required
    unset: [/request_body]
    expected_response: {status_code: [400, 422, 415]}
  - id: text_missing_returns_422
    kind: missing
    rule: text is required
    unset: [/request_body/text]
    expected_response: {status_code: [422, 400, 413]}
  - id: text_null_returns_422
    kind: "null"
    rule: text is not nullable
    set: {/request_body/text: null}
    expected_response: {status_code: [422, 400, 413]}
  - id: body_wrong_type_returns_422
    kind: wrong_type
    rule: request_body has the type object
    set: {/request_body: "${unique(12)}"}
    expected_response: {status_code: [422, 400, 413]}
  - id: body_unknown_field_is_handled
    kind: edge
    set: {/request_body/unknown_field: x}
    expected_response: {status_code: not 5XX}
  - id: project_id_wrong_type_returns_400
    kind: wrong_type
    rule: project_id has the type integer
    set: {/path_parameters/project_id: "${unique(12)}"}
    expected_response: {status_code: [400, 422, 404]}
  - id: issue_id_wrong_type_returns_400
    kind: wrong_type
    rule: issue_id has the type integer
    set: {/path_parameters/issue_id: "${unique(12)}"}
    expected_response: {status_code: [400, 422, 404]}
  - id: text_wrong_type_returns_422
    kind: wrong_type
    rule: text has the type string
    set: {/request_body/text: {unexpected: true}}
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
    expected_response: {status_code: [404, 400, 422]}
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
  - id: is_stored_as_sent
    kind: lifecycle
    set: {/request_body/text: "Zoë 東京 ${unique(12)}"}
    expected_response: {status_code: 201, body: {text: {$like: "${request.text}"}}}
  - id: read_only_fields_cannot_be_set
    kind: lifecycle
    set: {/request_body/created_at: "2001-02-03T04:05:06Z"}
    expected_response: {status_code: not 5XX, body: {created_at: {$not: {$like: "${request.created_at}"}}}}
  - id: text_markup_and_quotes_is_handled
    kind: hostile
    set: {/request_body/text: "${unique(8)} <b>'\"\\</b>{{x}}%s%' AND '1'='2"}
    expected_response: {status_code: not 5XX}
  - id: text_emoji_and_right_to_left_is_handled
    kind: hostile
    set: {/request_body/text: "${unique(8)} 🙂\u202eمرحبا́"}
    expected_response: {status_code: not 5XX}
  - id: text_null_byte_is_handled
    kind: hostile
    set: {/request_body/text: "${unique(8)} \u0000"}
    expected_response: {status_code: not 5XX}
