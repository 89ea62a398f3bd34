# Planned by resttsllm. To change it, add a file under custom/.
tsl: 1
origin: planner
source: "794ddfe57baf4276b452604378ae023ae3e8346fa45457f7ebf542fa33560f31"
digest: ec0489955bcaab972bf90ec892cd32b6a9593b50571d53e2e3cf8df46f03bf65
operation: create_todo
group: todos
method: POST
endpoint: /todos
valid:
  request_body: {title: "${unique(12)}"}
test_cases:
  - id: valid_request_returns_201
    kind: valid
    expected_response: {status_code: 201}
  - id: all_optional_inputs_returns_201
    kind: optional
    set:
      /request_body/completed: false
      /request_body/due_date: "${today(+2d)}"
      /request_body/estimate_minutes: 1
      /request_body/notes: "${unique(12)}"
      /request_body/priority: medium
    expected_response: {status_code: 201}
  - id: priority_unlisted_returns_422
    kind: enum
    rule: "priority is one of its enum's values"
    set: {/request_body/priority: unlisted}
    expected_response: {status_code: [422, 400, 413]}
  - id: completed_true_is_handled
    kind: enum
    set: {/request_body/completed: true}
    expected_response: {status_code: not 5XX}
  - id: priority_low_returns_201
    kind: enum
    set: {/request_body/priority: low}
    expected_response: {status_code: 201}
  - id: priority_medium_returns_201
    kind: enum
    set: {/request_body/priority: medium}
    expected_response: {status_code: 201}
  - id: priority_high_returns_201
    kind: enum
    set: {/request_body/priority: high}
    expected_response: {status_code: 201}
  - id: title_too_long_returns_422
    kind: boundary
    rule: "title: maxLength is 120"
    set: {/request_body/title: "${text(121)}"}
    expected_response: {status_code: [422, 400, 413]}
  - id: title_at_max_length_returns_201
    kind: boundary
    rule: "title: maxLength is 120"
    set: {/request_body/title: "${text(120)}"}
    expected_response: {status_code: 201}
  - id: title_at_max_length_in_accents_returns_201
    kind: boundary
    rule: "title: maxLength is 120, in characters"
    set: {/request_body/title: "${unique(8)}${repeat(\"é\", 112)}"}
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
  - id: estimate_minutes_too_small_returns_422
    kind: boundary
    rule: "estimate_minutes: minimum is 1"
    set: {/request_body/estimate_minutes: 0}
    expected_response: {status_code: [422, 400, 413]}
  - id: estimate_minutes_at_minimum_returns_201
    kind: boundary
    rule: "estimate_minutes: minimum is 1"
    set: {/request_body/estimate_minutes: 1}
    expected_response: {status_code: 201}
  - id: estimate_minutes_too_large_returns_422
    kind: boundary
    rule: "estimate_minutes: maximum is 1440"
    set: {/request_body/estimate_minutes: 1441}
    expected_response: {status_code: [422, 400, 413]}
  - id: estimate_minutes_at_maximum_returns_201
    kind: boundary
    rule: "estimate_minutes: maximum is 1440"
    set: {/request_body/estimate_minutes: 1440}
    expected_response: {status_code: 201}
  - id: notes_too_long_returns_422
    kind: boundary
    rule: "notes: maxLength is 2000"
    set: {/request_body/notes: "${text(2001)}"}
    expected_response: {status_code: [422, 400, 413]}
  - id: notes_at_max_length_returns_201
    kind: boundary
    rule: "notes: maxLength is 2000"
    set: {/request_body/notes: "${text(2000)}"}
    expected_response: {status_code: 201}
  - id: notes_at_max_length_in_accents_returns_201
    kind: boundary
    rule: "notes: maxLength is 2000, in characters"
    set: {/request_body/notes: "${unique(8)}${repeat(\"é\", 1992)}"}
    expected_response: {status_code: 201}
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
  - id: completed_null_is_handled
    kind: "null"
    set: {/request_body/completed: null}
    expected_response: {status_code: not 5XX}
  - id: due_date_null_returns_201
    kind: "null"
    set: {/request_body/due_date: null}
    expected_response: {status_code: 201}
  - id: estimate_minutes_null_returns_201
    kind: "null"
    set: {/request_body/estimate_minutes: null}
    expected_response: {status_code: 201}
  - id: notes_null_is_handled
    kind: "null"
    set: {/request_body/notes: null}
    expected_response: {status_code: not 5XX}
  - id: priority_null_is_handled
    kind: "null"
    set: {/request_body/priority: null}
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
  - id: title_wrong_type_returns_422
    kind: wrong_type
    rule: title has the type string
    set: {/request_body/title: {unexpected: true}}
    expected_response: {status_code: [422, 400, 413]}
  - id: completed_wrong_type_returns_422
    kind: wrong_type
    rule: completed has the type boolean
    set: {/request_body/completed: "${unique(12)}"}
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
  - id: estimate_minutes_wrong_type_returns_422
    kind: wrong_type
    rule: estimate_minutes has the type integer
    set: {/request_body/estimate_minutes: "${unique(12)}"}
    expected_response: {status_code: [422, 400, 413]}
  - id: notes_wrong_type_returns_422
    kind: wrong_type
    rule: notes has the type string
    set: {/request_body/notes: {unexpected: true}}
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
      /request_body/due_date: "${today(+2d)}"
      /request_body/estimate_minutes: 2
      /request_body/notes: "Zoë 東京 ${unique(12)}"
      /request_body/priority: low
      /request_body/title: "Zoë 東京 ${unique(12)}"
    expected_response:
      status_code: 201
      body:
        due_date: {$like: "${request.due_date}"}
        estimate_minutes: {$like: "${request.estimate_minutes}"}
        notes: {$like: "${request.notes}"}
        priority: {$like: "${request.priority}"}
        title: {$like: "${request.title}"}
    then:
      - operation: get_todo
        path_parameters: {id: "${response.id}"}
        expected_response:
          status_code: 200
          body:
            due_date: {$like: "${request.due_date}"}
            estimate_minutes: {$like: "${request.estimate_minutes}"}
            notes: {$like: "${request.notes}"}
            priority: {$like: "${request.priority}"}
            title: {$like: "${request.title}"}
  - id: completed_is_stored
    kind: lifecycle
    set: {/request_body/completed: true}
    expected_response:
      status_code: 201
      body: {completed: {$like: "${request.completed}"}, title: {$like: "${request.title}"}}
    then:
      - operation: get_todo
        path_parameters: {id: "${response.id}"}
        expected_response:
          status_code: 200
          body: {completed: {$like: "${request.completed}"}, title: {$like: "${request.title}"}}
  - id: defaults_apply
    kind: lifecycle
    expected_response:
      status_code: 201
      body: {completed: {$like: false}, notes: {$like: ""}, priority: {$like: medium}}
    then:
      - operation: get_todo
        path_parameters: {id: "${response.id}"}
        expected_response:
          status_code: 200
          body: {completed: {$like: false}, notes: {$like: ""}, priority: {$like: medium}}
  - id: location_resolves
    kind: lifecycle
    expected_response: {status_code: 201, headers: {Location: {$regex: "/todos/[^/]+/?$"}}}
    then:
      - operation: get_todo
        path_parameters: {id: "${response.location}"}
        expected_response: {status_code: 200, body: {title: {$like: "${response.request.title}"}}}
  - id: rejected_write_changes_nothing
    kind: lifecycle
    set: {/request_body/estimate_minutes: 0, /request_body/title: "${unique(12)}"}
    expected_response: {status_code: [422, 400, 413]}
    then:
      - operation: list_todos
        expected_response:
          status_code: 200
          body: {items: {$not: {$contains: {title: {$like: "${request.title}"}}}}}
  - id: title_markup_and_quotes_is_handled
    kind: hostile
    set: {/request_body/title: "${unique(8)} <b>'\"\\</b>{{x}}%s%' AND '1'='2"}
    expected_response: {status_code: not 5XX}
  - id: notes_markup_and_quotes_is_handled
    kind: hostile
    set: {/request_body/notes: "${unique(8)} <b>'\"\\</b>{{x}}%s%' AND '1'='2"}
    expected_response: {status_code: not 5XX}
  - id: title_emoji_and_right_to_left_is_handled
    kind: hostile
    set: {/request_body/title: "${unique(8)} 🙂\u202eمرحبا́"}
    expected_response: {status_code: not 5XX}
  - id: notes_emoji_and_right_to_left_is_handled
    kind: hostile
    set: {/request_body/notes: "${unique(8)} 🙂\u202eمرحبا́"}
    expected_response: {status_code: not 5XX}
  - id: title_null_byte_is_handled
    kind: hostile
    set: {/request_body/title: "${unique(8)} \u0000"}
    expected_response: {status_code: not 5XX}
  - id: notes_null_byte_is_handled
    kind: hostile
    set: {/request_body/notes: "${unique(8)} \u0000"}
    expected_response: {status_code: not 5XX}
