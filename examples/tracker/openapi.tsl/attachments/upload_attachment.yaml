# Planned by resttsllm. To change it, add a file under custom/.
tsl: 1
origin: planner
source: "0d70833cd5cce5d77649b03864d124cf20331099485c15da6778f64d6878d164"
digest: "0ee87a985d6b559163614f623b5bef958b24b4060e583670649805c52c8b9579"
operation: upload_attachment
group: attachments
method: POST
endpoint: "/projects/{project_id}/issues/{issue_id}/attachments"
valid:
  preconditions:
    - issue: create_issue
    - project: create_project
  path_parameters: {issue_id: "${issue.id}", project_id: "${project.id}"}
  request_body: {file: "sample ${unique(12)}"}
test_cases:
  - id: valid_request_returns_201
    kind: valid
    expected_response: {status_code: 201}
  - id: all_optional_inputs_returns_201
    kind: optional
    set: {/request_body/caption: "${unique(12)}"}
    expected_response: {status_code: 201}
  - id: caption_too_long_returns_422
    kind: boundary
    rule: "caption: maxLength is 200"
    set: {/request_body/caption: "${text(201)}"}
    expected_response: {status_code: [422, 400, 413]}
  - id: caption_at_max_length_returns_201
    kind: boundary
    rule: "caption: maxLength is 200"
    set: {/request_body/caption: "${text(200)}"}
    expected_response: {status_code: 201}
  - id: caption_at_max_length_in_accents_returns_201
    kind: boundary
    rule: "caption: maxLength is 200, in characters"
    set: {/request_body/caption: "${unique(8)}${repeat(\"é\", 192)}"}
    expected_response: {status_code: 201}
  - id: body_missing_returns_400
    kind: missing
    rule: request_body is required
    unset: [/request_body]
    expected_response: {status_code: [400, 422, 415]}
  - id: file_missing_returns_422
    kind: missing
    rule: file is required
    unset: [/request_body/file]
    expected_response: {status_code: [422, 400, 413]}
  - id: file_null_returns_422
    kind: "null"
    rule: file is not nullable
    set: {/request_body/file: null}
    expected_response: {status_code: [422, 400, 413]}
  - id: file_empty_is_handled
    kind: empty
    set: {/request_body/file: ""}
    expected_response: {status_code: not 5XX}
  - id: caption_null_is_handled
    kind: "null"
    set: {/request_body/caption: null}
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
  - id: wrong_media_type_returns_415
    kind: media_type
    rule: the body is multipart/form-data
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
    set: {/request_body/caption: "Zoë 東京 ${unique(12)}"}
    expected_response: {status_code: 201, body: {caption: {$like: "${request.caption}"}}}
  - id: defaults_apply
    kind: lifecycle
    expected_response: {status_code: 201, body: {caption: {$like: ""}}}
  - id: upload_is_downloaded
    kind: lifecycle
    expected_response: {status_code: 201}
    then:
      - operation: download_attachment
        path_parameters: {attachment_id: "${response.id}"}
        expected_response: {status_code: 200, body: {$equals: "${response.request.file}"}}
  - id: file_of_100_kb_is_handled
    kind: edge
    set: {/request_body/file: "${repeat(\"0123456789\", 10000)}"}
    expected_response: {status_code: not 5XX}
  - id: caption_markup_and_quotes_is_handled
    kind: hostile
    set: {/request_body/caption: "${unique(8)} <b>'\"\\</b>{{x}}%s%' AND '1'='2"}
    expected_response: {status_code: not 5XX}
  - id: caption_emoji_and_right_to_left_is_handled
    kind: hostile
    set: {/request_body/caption: "${unique(8)} 🙂\u202eمرحبا́"}
    expected_response: {status_code: not 5XX}
  - id: caption_null_byte_is_handled
    kind: hostile
    set: {/request_body/caption: "${unique(8)} \u0000"}
    expected_response: {status_code: not 5XX}
