# Planned by resttsllm. To change it, add a file under custom/.
tsl: 1
origin: planner
source: "9f3b1a0b39e3498b33ff8eaf703e34d61e7b915383a41f188c5617d1a5ebfcb9"
digest: "8d4dafde2d134f16d8f207819e27d30debd615c7ea22452cd9ac277af1531944"
operation: create_issue
group: issues
method: POST
endpoint: "/projects/{project_id}/issues"
valid:
  preconditions:
    - project: create_project
  path_parameters: {project_id: "${project.id}"}
  request_body: {title: "${unique(12)}"}
test_cases:
  - id: valid_request_returns_201
    kind: valid
    expected_response: {status_code: 201}
  - id: all_optional_inputs_returns_201
    kind: optional
    set:
      /request_body/description: "${unique(12)}"
      /request_body/due_date: "${today(+2d)}"
      /request_body/priority: 3
      /request_body/start_date: "${today(+1d)}"
    expected_response: {status_code: 201}
  - id: with_label_id_returns_201
    kind: optional
    preconditions:
      - label: create_label
    set: {/request_body/label_id: "${label.id}"}
    expected_response: {status_code: 201}
  - id: title_too_long_returns_422
    kind: boundary
    rule: "title: maxLength is 200"
    set: {/request_body/title: "${text(201)}"}
    expected_response: {status_code: [422, 400, 413]}
  - id: title_at_max_length_returns_201
    kind: boundary
    rule: "title: maxLength is 200"
    set: {/request_body/title: "${text(200)}"}
    expected_response: {status_code: 201}
  - id: title_at_max_length_in_accents_returns_201
    kind: boundary
    rule: "title: maxLength is 200, in characters"
    set: {/request_body/title: "${unique(8)}${repeat(\"é\", 192)}"}
    expected_response: {status_code: 201}
  - id: title_empty_returns_422
    kind: empty
    rule: "title: minLength is 1"
    set: {/request_body/title: ""}
    expected_response: {status_code: [422, 400, 413]}
  - id: title_at_min_length_returns_201
    kind: boundary
    rule: "title: minLength is 1"
    set: {/request_body/title: "${text(1)}"}
    expected_response: {status_code: 201}
  - id: description_too_long_returns_422
    kind: boundary
    rule: "description: maxLength is 5000"
    set: {/request_body/description: "${text(5001)}"}
    expected_response: {status_code: [422, 400, 413]}
  - id: description_at_max_length_returns_201
    kind: boundary
    rule: "description: maxLength is 5000"
    set: {/request_body/description: "${text(5000)}"}
    expected_response: {status_code: 201}
  - id: description_at_max_length_in_accents_returns_201
    kind: boundary
    rule: "description: maxLength is 5000, in characters"
    set: {/request_body/description: "${unique(8)}${repeat(\"é\", 4992)}"}
    expected_response: {status_code: 201}
  - id: priority_too_small_returns_422
    kind: boundary
    rule: "priority: minimum is 1"
    set: {/request_body/priority: 0}
    expected_response: {status_code: [422, 400, 413]}
  - id: priority_at_minimum_returns_201
    kind: boundary
    rule: "priority: minimum is 1"
    set: {/request_body/priority: 1}
    expected_response: {status_code: 201}
  - id: priority_too_large_returns_422
    kind: boundary
    rule: "priority: maximum is 5"
    set: {/request_body/priority: 6}
    expected_response: {status_code: [422, 400, 413]}
  - id: priority_at_maximum_returns_201
    kind: boundary
    rule: "priority: maximum is 5"
    set: {/request_body/priority: 5}
    expected_response: {status_code: 201}
  - id: start_date_after_due_date_is_handled
    kind: edge
    set: {/request_body/due_date: "${today(+3d)}", /request_body/start_date: "${today(+5d)}"}
    expected_response: {status_code: not 5XX}
  - id: start_date_equal_to_due_date_is_handled
    kind: edge
    set: {/request_body/due_date: "${today(+3d)}", /request_body/start_date: "${today(+3d)}"}
    expected_response: {status_code: not 5XX}
  - id: body_missing_returns_400
    kind: missing
    rule: request_body is required
    unset: [/request_body]
    expected_response: {status_code: [400, 422, 415]}
  - id: title_missing_returns_422
    kind: missing
    rule: title is required
    unset: [/request_body/title]
    expected_response: {status_code: [422, 400, 413]}
  - id: title_null_returns_422
    kind: "null"
    rule: title is not nullable
    set: {/request_body/title: null}
    expected_response: {status_code: [422, 400, 413]}
  - id: description_null_is_handled
    kind: "null"
    set: {/request_body/description: null}
    expected_response: {status_code: not 5XX}
  - id: due_date_null_returns_201
    kind: "null"
    set: {/request_body/due_date: null}
    expected_response: {status_code: 201}
  - id: label_id_null_is_handled
    kind: "null"
    set: {/request_body/label_id: null}
    expected_response: {status_code: not 5XX}
  - id: priority_null_is_handled
    kind: "null"
    set: {/request_body/priority: null}
    expected_response: {status_code: not 5XX}
  - id: start_date_null_returns_201
    kind: "null"
    set: {/request_body/start_date: null}
    expected_response: {status_code: 201}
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
  - id: title_wrong_type_returns_422
    kind: wrong_type
    rule: title has the type string
    set: {/request_body/title: {unexpected: true}}
    expected_response: {status_code: [422, 400, 413]}
  - id: description_wrong_type_returns_422
    kind: wrong_type
    rule: description has the type string
    set: {/request_body/description: {unexpected: true}}
    expected_response: {status_code: [422, 400, 413]}
  - id: due_date_wrong_type_returns_422
    kind: wrong_type
    rule: due_date has the type string
    set: {/request_body/due_date: {unexpected: true}}
    expected_response: {status_code: [422, 400, 413]}
  - id: due_date_breaks_format_returns_422
    kind: format
    rule: due_date has the format date
    set: {/request_body/due_date: "${unique(12)}"}
    expected_response: {status_code: [422, 400, 413]}
  - id: due_date_impossible_day_returns_422
    kind: format
    rule: due_date has the format date
    set: {/request_body/due_date: "2031-02-30"}
    expected_response: {status_code: [422, 400, 413]}
  - id: due_date_impossible_month_returns_422
    kind: format
    rule: due_date has the format date
    set: {/request_body/due_date: "2031-13-01"}
    expected_response: {status_code: [422, 400, 413]}
  - id: due_date_short_year_returns_422
    kind: format
    rule: due_date has the format date
    set: {/request_body/due_date: "31-01-01"}
    expected_response: {status_code: [422, 400, 413]}
  - id: due_date_unpadded_month_returns_422
    kind: format
    rule: due_date has the format date
    set: {/request_body/due_date: "2031-1-01"}
    expected_response: {status_code: [422, 400, 413]}
  - id: due_date_unpadded_day_returns_422
    kind: format
    rule: due_date has the format date
    set: {/request_body/due_date: "2031-01-1"}
    expected_response: {status_code: [422, 400, 413]}
  - id: label_id_wrong_type_returns_422
    kind: wrong_type
    rule: label_id has the type integer
    set: {/request_body/label_id: "${unique(12)}"}
    expected_response: {status_code: [422, 400, 404]}
  - id: priority_wrong_type_returns_422
    kind: wrong_type
    rule: priority has the type integer
    set: {/request_body/priority: "${unique(12)}"}
    expected_response: {status_code: [422, 400, 413]}
  - id: start_date_wrong_type_returns_422
    kind: wrong_type
    rule: start_date has the type string
    set: {/request_body/start_date: {unexpected: true}}
    expected_response: {status_code: [422, 400, 413]}
  - id: start_date_breaks_format_returns_422
    kind: format
    rule: start_date has the format date
    set: {/request_body/start_date: "${unique(12)}"}
    expected_response: {status_code: [422, 400, 413]}
  - id: start_date_impossible_day_returns_422
    kind: format
    rule: start_date has the format date
    set: {/request_body/start_date: "2031-02-30"}
    expected_response: {status_code: [422, 400, 413]}
  - id: start_date_impossible_month_returns_422
    kind: format
    rule: start_date has the format date
    set: {/request_body/start_date: "2031-13-01"}
    expected_response: {status_code: [422, 400, 413]}
  - id: start_date_short_year_returns_422
    kind: format
    rule: start_date has the format date
    set: {/request_body/start_date: "31-01-01"}
    expected_response: {status_code: [422, 400, 413]}
  - id: start_date_unpadded_month_returns_422
    kind: format
    rule: start_date has the format date
    set: {/request_body/start_date: "2031-1-01"}
    expected_response: {status_code: [422, 400, 413]}
  - id: start_date_unpadded_day_returns_422
    kind: format
    rule: start_date has the format date
    set: {/request_body/start_date: "2031-01-1"}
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
  - id: unknown_label_id_returns_422
    kind: not_found
    set: {/request_body/label_id: 2147480000}
    expected_response: {status_code: [422, 400, 404]}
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
    set:
      /request_body/description: "Zoë 東京 ${unique(12)}"
      /request_body/due_date: "${today(+2d)}"
      /request_body/priority: 2
      /request_body/start_date: "${today(+1d)}"
      /request_body/title: "Zoë 東京 ${unique(12)}"
    expected_response:
      status_code: 201
      body:
        description: {$like: "${request.description}"}
        due_date: {$like: "${request.due_date}"}
        priority: {$like: "${request.priority}"}
        start_date: {$like: "${request.start_date}"}
        title: {$like: "${request.title}"}
    then:
      - operation: get_issue
        path_parameters: {issue_id: "${response.id}"}
        expected_response:
          status_code: 200
          body:
            description: {$like: "${request.description}"}
            due_date: {$like: "${request.due_date}"}
            priority: {$like: "${request.priority}"}
            start_date: {$like: "${request.start_date}"}
            title: {$like: "${request.title}"}
  - id: label_id_is_stored
    kind: lifecycle
    preconditions:
      - label: create_label
    set: {/request_body/label_id: "${label.id}"}
    expected_response:
      status_code: 201
      body: {label_id: {$like: "${request.label_id}"}, title: {$like: "${request.title}"}}
    then:
      - operation: get_issue
        path_parameters: {issue_id: "${response.id}"}
        expected_response:
          status_code: 200
          body: {label_id: {$like: "${request.label_id}"}, title: {$like: "${request.title}"}}
  - id: defaults_apply
    kind: lifecycle
    expected_response: {status_code: 201, body: {description: {$like: ""}, priority: {$like: 3}}}
    then:
      - operation: get_issue
        path_parameters: {issue_id: "${response.id}"}
        expected_response: {status_code: 200, body: {description: {$like: ""}, priority: {$like: 3}}}
  - id: location_resolves
    kind: lifecycle
    expected_response: {status_code: 201, headers: {Location: {$regex: "/projects/[^/]+/issues/[^/]+/?$"}}}
    then:
      - operation: get_issue
        path_parameters: {issue_id: "${response.location}"}
        expected_response: {status_code: 200, body: {title: {$like: "${response.request.title}"}}}
  - id: read_only_fields_cannot_be_set
    kind: lifecycle
    set: {/request_body/created_at: "2001-02-03T04:05:06Z", /request_body/updated_at: "2001-02-03T04:05:06Z"}
    expected_response:
      status_code: not 5XX
      body:
        created_at: {$not: {$like: "${request.created_at}"}}
        updated_at: {$not: {$like: "${request.updated_at}"}}
  - id: rejected_write_changes_nothing
    kind: lifecycle
    set: {/request_body/description: "${text(5001)}", /request_body/title: "${unique(12)}"}
    expected_response: {status_code: [422, 400, 413]}
    then:
      - operation: list_issues
        expected_response:
          status_code: 200
          body: {items: {$not: {$contains: {title: {$like: "${request.title}"}}}}}
  - id: title_markup_and_quotes_is_handled
    kind: hostile
    set: {/request_body/title: "${unique(8)} <b>'\"\\</b>{{x}}%s%' AND '1'='2"}
    expected_response: {status_code: not 5XX}
  - id: description_markup_and_quotes_is_handled
    kind: hostile
    set: {/request_body/description: "${unique(8)} <b>'\"\\</b>{{x}}%s%' AND '1'='2"}
    expected_response: {status_code: not 5XX}
  - id: title_emoji_and_right_to_left_is_handled
    kind: hostile
    set: {/request_body/title: "${unique(8)} 🙂\u202eمرحبا́"}
    expected_response: {status_code: not 5XX}
  - id: description_emoji_and_right_to_left_is_handled
    kind: hostile
    set: {/request_body/description: "${unique(8)} 🙂\u202eمرحبا́"}
    expected_response: {status_code: not 5XX}
  - id: title_null_byte_is_handled
    kind: hostile
    set: {/request_body/title: "${unique(8)} \u0000"}
    expected_response: {status_code: not 5XX}
  - id: description_null_byte_is_handled
    kind: hostile
    set: {/request_body/description: "${unique(8)} \u0000"}
    expected_response: {status_code: not 5XX}
