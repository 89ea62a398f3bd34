# Planned by resttsllm. To change it, add a file under custom/.
tsl: 1
origin: planner
source: a8445a58a91c6d47e890141ea0ae336a556527e606a5c5e52699ff2789765f3c
digest: "0523788543c43e3646627308eb8d546cb9cb0c1fdb95359d9974d19f675bbfb5"
operation: update_issue
group: issues
method: PATCH
endpoint: "/projects/{project_id}/issues/{issue_id}"
valid:
  preconditions:
    - issue: create_issue
    - project: create_project
  path_parameters: {issue_id: "${issue.id}", project_id: "${project.id}"}
  request_body: {description: "${unique(12)}"}
test_cases:
  - id: valid_request_returns_200
    kind: valid
    expected_response: {status_code: 200}
  - id: all_optional_inputs_returns_200
    kind: optional
    set:
      /request_body/due_date: "${today(+2d)}"
      /request_body/priority: 1
      /request_body/start_date: "${today(+1d)}"
      /request_body/status: open
      /request_body/title: "${unique(12)}"
    expected_response: {status_code: 200}
  - id: with_label_id_returns_200
    kind: optional
    preconditions:
      - label: create_label
    set: {/request_body/label_id: "${label.id}"}
    expected_response: {status_code: 200}
  - id: status_unlisted_returns_422
    kind: enum
    rule: "status is one of its enum's values"
    set: {/request_body/status: unlisted}
    expected_response: {status_code: [422, 400, 413]}
  - id: status_open_returns_200
    kind: enum
    set: {/request_body/status: open}
    expected_response: {status_code: [200, 409]}
  - id: status_in_progress_returns_200
    kind: enum
    set: {/request_body/status: in_progress}
    expected_response: {status_code: [200, 409]}
  - id: status_closed_returns_200
    kind: enum
    set: {/request_body/status: closed}
    expected_response: {status_code: [200, 409]}
  - id: description_too_long_returns_422
    kind: boundary
    rule: "description: maxLength is 5000"
    set: {/request_body/description: "${text(5001)}"}
    expected_response: {status_code: [422, 400, 413]}
  - id: description_at_max_length_returns_200
    kind: boundary
    rule: "description: maxLength is 5000"
    set: {/request_body/description: "${text(5000)}"}
    expected_response: {status_code: 200}
  - id: description_at_max_length_in_accents_returns_200
    kind: boundary
    rule: "description: maxLength is 5000, in characters"
    set: {/request_body/description: "${unique(8)}${repeat(\"é\", 4992)}"}
    expected_response: {status_code: 200}
  - id: priority_too_small_returns_422
    kind: boundary
    rule: "priority: minimum is 1"
    set: {/request_body/priority: 0}
    expected_response: {status_code: [422, 400, 413]}
  - id: priority_at_minimum_returns_200
    kind: boundary
    rule: "priority: minimum is 1"
    set: {/request_body/priority: 1}
    expected_response: {status_code: 200}
  - id: priority_too_large_returns_422
    kind: boundary
    rule: "priority: maximum is 5"
    set: {/request_body/priority: 6}
    expected_response: {status_code: [422, 400, 413]}
  - id: priority_at_maximum_returns_200
    kind: boundary
    rule: "priority: maximum is 5"
    set: {/request_body/priority: 5}
    expected_response: {status_code: 200}
  - id: title_too_long_returns_422
    kind: boundary
    rule: "title: maxLength is 200"
    set: {/request_body/title: "${text(201)}"}
    expected_response: {status_code: [422, 400, 413]}
  - id: title_at_max_length_returns_200
    kind: boundary
    rule: "title: maxLength is 200"
    set: {/request_body/title: "${text(200)}"}
    expected_response: {status_code: 200}
  - id: title_at_max_length_in_accents_returns_200
    kind: boundary
    rule: "title: maxLength is 200, in characters"
    set: {/request_body/title: "${unique(8)}${repeat(\"é\", 192)}"}
    expected_response: {status_code: 200}
  - id: title_empty_returns_422
    kind: empty
    rule: "title: minLength is 1"
    set: {/request_body/title: ""}
    expected_response: {status_code: [422, 400, 413]}
  - id: title_at_min_length_returns_200
    kind: boundary
    rule: "title: minLength is 1"
    set: {/request_body/title: "${text(1)}"}
    expected_response: {status_code: [200, 409]}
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
  - id: body_empty_is_handled
    kind: empty
    set: {/request_body: {}}
    expected_response: {status_code: not 5XX}
  - id: description_null_is_handled
    kind: "null"
    set: {/request_body/description: null}
    expected_response: {status_code: not 5XX}
  - id: description_empty_is_handled
    kind: empty
    set: {/request_body/description: ""}
    expected_response: {status_code: not 5XX}
  - id: due_date_null_returns_200
    kind: "null"
    set: {/request_body/due_date: null}
    expected_response: {status_code: 200}
  - id: label_id_null_is_handled
    kind: "null"
    set: {/request_body/label_id: null}
    expected_response: {status_code: not 5XX}
  - id: priority_null_is_handled
    kind: "null"
    set: {/request_body/priority: null}
    expected_response: {status_code: not 5XX}
  - id: start_date_null_returns_200
    kind: "null"
    set: {/request_body/start_date: null}
    expected_response: {status_code: 200}
  - id: status_null_is_handled
    kind: "null"
    set: {/request_body/status: null}
    expected_response: {status_code: not 5XX}
  - id: title_null_is_handled
    kind: "null"
    set: {/request_body/title: null}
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
  - id: title_wrong_type_returns_422
    kind: wrong_type
    rule: title has the type string
    set: {/request_body/title: {unexpected: true}}
    expected_response: {status_code: [422, 400, 413]}
  - id: malformed_json_returns_400
    kind: malformed
    rule: the body is JSON
    raw_body: "{\"unfinished\": "
    expected_response: {status_code: [400, 422]}
  - id: wrong_media_type_is_handled
    kind: media_type
    rule: the body is application/json
    content_type: text/csv
    raw_body: "a,b"
    expected_response: {status_code: not 5XX}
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
  - id: unknown_label_id_returns_422
    kind: not_found
    set: {/request_body/label_id: 2147480000}
    expected_response: {status_code: [422, 400, 404, 409]}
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
    then:
      - operation: get_issue
        expected_response: {status_code: 200, body: {title: {$like: "${issue.request.title}"}}}
  - id: description_is_saved
    kind: lifecycle
    preconditions:
      - issue:
          operation: create_issue
          set:
            /request_body/description: "Zoë 東京 ${unique(12)}"
            /request_body/due_date: "${today(+2d)}"
            /request_body/priority: 2
            /request_body/start_date: "${today(+1d)}"
            /request_body/title: "Zoë 東京 ${unique(12)}"
    set: {/request_body/description: "Zoë 東京 ${unique(12)}"}
    expected_response: {status_code: 200, body: {description: {$like: "${request.description}"}}}
    then:
      - operation: get_issue
        expected_response:
          status_code: 200
          body:
            description: {$like: "${request.description}"}
            due_date: {$like: "${issue.response.due_date|request.due_date}"}
            priority: {$like: "${issue.response.priority|request.priority}"}
            start_date: {$like: "${issue.response.start_date|request.start_date}"}
            title: {$like: "${issue.response.title|request.title}"}
  - id: due_date_is_saved
    kind: lifecycle
    preconditions:
      - issue:
          operation: create_issue
          set:
            /request_body/description: "Zoë 東京 ${unique(12)}"
            /request_body/due_date: "${today(+2d)}"
            /request_body/priority: 2
            /request_body/start_date: "${today(+1d)}"
            /request_body/title: "Zoë 東京 ${unique(12)}"
    set: {/request_body/due_date: "${today(+3d)}"}
    expected_response:
      status_code: 200
      body: {description: {$like: "${request.description}"}, due_date: {$like: "${request.due_date}"}}
    then:
      - operation: get_issue
        expected_response:
          status_code: 200
          body:
            description: {$like: "${request.description}"}
            due_date: {$like: "${request.due_date}"}
            priority: {$like: "${issue.response.priority|request.priority}"}
            start_date: {$like: "${issue.response.start_date|request.start_date}"}
            title: {$like: "${issue.response.title|request.title}"}
  - id: null_clears_due_date
    kind: lifecycle
    preconditions:
      - issue:
          operation: create_issue
          set:
            /request_body/description: "Zoë 東京 ${unique(12)}"
            /request_body/due_date: "${today(+2d)}"
            /request_body/priority: 2
            /request_body/start_date: "${today(+1d)}"
            /request_body/title: "Zoë 東京 ${unique(12)}"
    set: {/request_body/due_date: null}
    expected_response:
      status_code: 200
      body: {description: {$like: "${request.description}"}, due_date: {$like: "${request.due_date}"}}
    then:
      - operation: get_issue
        expected_response:
          status_code: 200
          body:
            description: {$like: "${request.description}"}
            due_date: {$like: "${request.due_date}"}
            priority: {$like: "${issue.response.priority|request.priority}"}
            start_date: {$like: "${issue.response.start_date|request.start_date}"}
            title: {$like: "${issue.response.title|request.title}"}
  - id: label_id_is_saved
    kind: lifecycle
    preconditions:
      - issue:
          operation: create_issue
          set:
            /request_body/description: "Zoë 東京 ${unique(12)}"
            /request_body/due_date: "${today(+2d)}"
            /request_body/priority: 2
            /request_body/start_date: "${today(+1d)}"
            /request_body/title: "Zoë 東京 ${unique(12)}"
      - label: create_label
    set: {/request_body/label_id: "${label.id}"}
    expected_response:
      status_code: 200
      body: {description: {$like: "${request.description}"}, label_id: {$like: "${request.label_id}"}}
    then:
      - operation: get_issue
        expected_response:
          status_code: 200
          body:
            description: {$like: "${request.description}"}
            due_date: {$like: "${issue.response.due_date|request.due_date}"}
            label_id: {$like: "${request.label_id}"}
            priority: {$like: "${issue.response.priority|request.priority}"}
            start_date: {$like: "${issue.response.start_date|request.start_date}"}
            title: {$like: "${issue.response.title|request.title}"}
  - id: priority_is_saved
    kind: lifecycle
    preconditions:
      - issue:
          operation: create_issue
          set:
            /request_body/description: "Zoë 東京 ${unique(12)}"
            /request_body/due_date: "${today(+2d)}"
            /request_body/priority: 2
            /request_body/start_date: "${today(+1d)}"
            /request_body/title: "Zoë 東京 ${unique(12)}"
    set: {/request_body/priority: 1}
    expected_response:
      status_code: 200
      body: {description: {$like: "${request.description}"}, priority: {$like: "${request.priority}"}}
    then:
      - operation: get_issue
        expected_response:
          status_code: 200
          body:
            description: {$like: "${request.description}"}
            due_date: {$like: "${issue.response.due_date|request.due_date}"}
            priority: {$like: "${request.priority}"}
            start_date: {$like: "${issue.response.start_date|request.start_date}"}
            title: {$like: "${issue.response.title|request.title}"}
  - id: start_date_is_saved
    kind: lifecycle
    preconditions:
      - issue:
          operation: create_issue
          set:
            /request_body/description: "Zoë 東京 ${unique(12)}"
            /request_body/due_date: "${today(+2d)}"
            /request_body/priority: 2
            /request_body/start_date: "${today(+1d)}"
            /request_body/title: "Zoë 東京 ${unique(12)}"
    set: {/request_body/start_date: "${today()}"}
    expected_response:
      status_code: 200
      body: {description: {$like: "${request.description}"}, start_date: {$like: "${request.start_date}"}}
    then:
      - operation: get_issue
        expected_response:
          status_code: 200
          body:
            description: {$like: "${request.description}"}
            due_date: {$like: "${issue.response.due_date|request.due_date}"}
            priority: {$like: "${issue.response.priority|request.priority}"}
            start_date: {$like: "${request.start_date}"}
            title: {$like: "${issue.response.title|request.title}"}
  - id: null_clears_start_date
    kind: lifecycle
    preconditions:
      - issue:
          operation: create_issue
          set:
            /request_body/description: "Zoë 東京 ${unique(12)}"
            /request_body/due_date: "${today(+2d)}"
            /request_body/priority: 2
            /request_body/start_date: "${today(+1d)}"
            /request_body/title: "Zoë 東京 ${unique(12)}"
    set: {/request_body/start_date: null}
    expected_response:
      status_code: 200
      body: {description: {$like: "${request.description}"}, start_date: {$like: "${request.start_date}"}}
    then:
      - operation: get_issue
        expected_response:
          status_code: 200
          body:
            description: {$like: "${request.description}"}
            due_date: {$like: "${issue.response.due_date|request.due_date}"}
            priority: {$like: "${issue.response.priority|request.priority}"}
            start_date: {$like: "${request.start_date}"}
            title: {$like: "${issue.response.title|request.title}"}
  - id: status_is_saved
    kind: lifecycle
    preconditions:
      - issue:
          operation: create_issue
          set:
            /request_body/description: "Zoë 東京 ${unique(12)}"
            /request_body/due_date: "${today(+2d)}"
            /request_body/priority: 2
            /request_body/start_date: "${today(+1d)}"
            /request_body/title: "Zoë 東京 ${unique(12)}"
    set: {/request_body/status: in_progress}
    expected_response:
      status_code: 200
      body: {description: {$like: "${request.description}"}, status: {$like: "${request.status}"}}
    then:
      - operation: get_issue
        expected_response:
          status_code: 200
          body:
            description: {$like: "${request.description}"}
            due_date: {$like: "${issue.response.due_date|request.due_date}"}
            priority: {$like: "${issue.response.priority|request.priority}"}
            start_date: {$like: "${issue.response.start_date|request.start_date}"}
            status: {$like: "${request.status}"}
            title: {$like: "${issue.response.title|request.title}"}
  - id: title_is_saved
    kind: lifecycle
    preconditions:
      - issue:
          operation: create_issue
          set:
            /request_body/description: "Zoë 東京 ${unique(12)}"
            /request_body/due_date: "${today(+2d)}"
            /request_body/priority: 2
            /request_body/start_date: "${today(+1d)}"
            /request_body/title: "Zoë 東京 ${unique(12)}"
    set: {/request_body/title: "Zoë 東京 ${unique(12)}"}
    expected_response:
      status_code: 200
      body: {description: {$like: "${request.description}"}, title: {$like: "${request.title}"}}
    then:
      - operation: get_issue
        expected_response:
          status_code: 200
          body:
            description: {$like: "${request.description}"}
            due_date: {$like: "${issue.response.due_date|request.due_date}"}
            priority: {$like: "${issue.response.priority|request.priority}"}
            start_date: {$like: "${issue.response.start_date|request.start_date}"}
            title: {$like: "${request.title}"}
  - id: rejected_write_changes_nothing
    kind: lifecycle
    preconditions:
      - issue:
          operation: create_issue
          set:
            /request_body/description: "Zoë 東京 ${unique(12)}"
            /request_body/due_date: "${today(+2d)}"
            /request_body/priority: 2
            /request_body/start_date: "${today(+1d)}"
            /request_body/title: "Zoë 東京 ${unique(12)}"
    set: {/request_body/description: "${unique(12)}", /request_body/priority: 0}
    expected_response: {status_code: [422, 400, 413]}
    then:
      - operation: get_issue
        expected_response:
          status_code: 200
          body:
            description: {$like: "${issue.response.description|request.description}"}
            due_date: {$like: "${issue.response.due_date|request.due_date}"}
            priority: {$like: "${issue.response.priority|request.priority}"}
            start_date: {$like: "${issue.response.start_date|request.start_date}"}
            title: {$like: "${issue.response.title|request.title}"}
  - id: leaves_others_alone
    kind: lifecycle
    preconditions:
      - other: {operation: create_issue, fresh: true}
    set: {/request_body/description: "${unique(12)}"}
    expected_response: {status_code: 200}
    then:
      - operation: get_issue
        path_parameters: {issue_id: "${other.id}"}
        expected_response: {status_code: 200, body: {title: {$like: "${other.response.title|request.title}"}}}
  - id: description_markup_and_quotes_is_handled
    kind: hostile
    set: {/request_body/description: "${unique(8)} <b>'\"\\</b>{{x}}%s%' AND '1'='2"}
    expected_response: {status_code: not 5XX}
  - id: title_markup_and_quotes_is_handled
    kind: hostile
    set: {/request_body/title: "${unique(8)} <b>'\"\\</b>{{x}}%s%' AND '1'='2"}
    expected_response: {status_code: not 5XX}
  - id: description_emoji_and_right_to_left_is_handled
    kind: hostile
    set: {/request_body/description: "${unique(8)} 🙂\u202eمرحبا́"}
    expected_response: {status_code: not 5XX}
  - id: title_emoji_and_right_to_left_is_handled
    kind: hostile
    set: {/request_body/title: "${unique(8)} 🙂\u202eمرحبا́"}
    expected_response: {status_code: not 5XX}
  - id: description_null_byte_is_handled
    kind: hostile
    set: {/request_body/description: "${unique(8)} \u0000"}
    expected_response: {status_code: not 5XX}
  - id: title_null_byte_is_handled
    kind: hostile
    set: {/request_body/title: "${unique(8)} \u0000"}
    expected_response: {status_code: not 5XX}
