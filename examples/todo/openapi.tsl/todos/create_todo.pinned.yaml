tsl: 1
origin: pinned
source: "1e92c9c467950489ce894cfbd02e73512a1c880bbe26bf752e27d57e92285806"
operation: create_todo
group: todos
method: POST
endpoint: /todos
pins:
  all_optional_inputs_returns_201:
    body:
      completed: false
      created_at: is string not empty
      due_date: "${response.request.due_date}"
      estimate_minutes: 1
      id: is number
      notes: "${response.request.notes}"
      priority: medium
      title: "${response.request.title}"
      updated_at: is string not empty
    headers: {location: {$regex: "^/todos/[\\w-]+$"}}
    status_code: 201
  body_missing_returns_400:
    body: {error: "Expected request with `Content-Type: application/json`"}
    status_code: 415
  body_unknown_field_is_handled:
    body:
      completed: false
      created_at: is string not empty
      due_date: null
      estimate_minutes: null
      id: is number
      notes: ""
      priority: medium
      title: "${response.request.title}"
      updated_at: is string not empty
    headers: {location: {$regex: "^/todos/[\\w-]+$"}}
    status_code: 201
  body_wrong_type_returns_422:
    body:
      error:
        $regex: "^Failed to deserialize the JSON body into the target type: invalid type: string \".+\", expected a map at line \\d+ column \\d+$"
    status_code: 422
  completed_is_stored:
    body:
      completed: true
      created_at: is string not empty
      due_date: null
      estimate_minutes: null
      id: is number
      notes: ""
      priority: medium
      title: "${response.request.title}"
      updated_at: is string not empty
    headers: {location: {$regex: "^/todos/[\\w-]+$"}}
    status_code: 201
  completed_null_is_handled: {body: {error: "invalid type: null, expected a boolean"}, status_code: 422}
  completed_true_is_handled:
    body:
      completed: true
      created_at: is string not empty
      due_date: null
      estimate_minutes: null
      id: is number
      notes: ""
      priority: medium
      title: "${response.request.title}"
      updated_at: is string not empty
    headers: {location: {$regex: "^/todos/[\\w-]+$"}}
    status_code: 201
  completed_wrong_type_returns_422:
    body: {error: "invalid type: string \"${response.request.completed}\", expected a boolean"}
    status_code: 422
  defaults_apply:
    body:
      completed: false
      created_at: is string not empty
      due_date: null
      estimate_minutes: null
      id: is number
      notes: ""
      priority: medium
      title: "${response.request.title}"
      updated_at: is string not empty
    headers: {location: {$regex: "^/todos/[\\w-]+$"}}
    status_code: 201
  due_date_breaks_format_returns_422:
    body: {error: due_date must be a date in the form YYYY-MM-DD}
    status_code: 422
  due_date_impossible_day_returns_422:
    body: {error: due_date must be a date in the form YYYY-MM-DD}
    status_code: 422
  due_date_impossible_month_returns_422:
    body: {error: due_date must be a date in the form YYYY-MM-DD}
    status_code: 422
  due_date_null_returns_201:
    body:
      completed: false
      created_at: is string not empty
      due_date: null
      estimate_minutes: null
      id: is number
      notes: ""
      priority: medium
      title: "${response.request.title}"
      updated_at: is string not empty
    headers: {location: {$regex: "^/todos/[\\w-]+$"}}
    status_code: 201
  due_date_short_year_returns_422:
    body: {error: due_date must be a date in the form YYYY-MM-DD}
    status_code: 422
  due_date_unpadded_day_returns_422:
    body: {error: due_date must be a date in the form YYYY-MM-DD}
    status_code: 422
  due_date_unpadded_month_returns_422:
    body: {error: due_date must be a date in the form YYYY-MM-DD}
    status_code: 422
  due_date_wrong_type_returns_422: {body: {error: "invalid type: map, expected a string"}, status_code: 422}
  estimate_minutes_at_maximum_returns_201:
    body:
      completed: false
      created_at: is string not empty
      due_date: null
      estimate_minutes: 1440
      id: is number
      notes: ""
      priority: medium
      title: "${response.request.title}"
      updated_at: is string not empty
    headers: {location: {$regex: "^/todos/[\\w-]+$"}}
    status_code: 201
  estimate_minutes_at_minimum_returns_201:
    body:
      completed: false
      created_at: is string not empty
      due_date: null
      estimate_minutes: 1
      id: is number
      notes: ""
      priority: medium
      title: "${response.request.title}"
      updated_at: is string not empty
    headers: {location: {$regex: "^/todos/[\\w-]+$"}}
    status_code: 201
  estimate_minutes_null_returns_201:
    body:
      completed: false
      created_at: is string not empty
      due_date: null
      estimate_minutes: null
      id: is number
      notes: ""
      priority: medium
      title: "${response.request.title}"
      updated_at: is string not empty
    headers: {location: {$regex: "^/todos/[\\w-]+$"}}
    status_code: 201
  estimate_minutes_too_large_returns_422:
    body: {error: estimate_minutes must be between 1 and 1440}
    status_code: 422
  estimate_minutes_too_small_returns_422:
    body: {error: estimate_minutes must be between 1 and 1440}
    status_code: 422
  estimate_minutes_wrong_type_returns_422:
    body: {error: "invalid type: string \"${response.request.estimate_minutes}\", expected i64"}
    status_code: 422
  forged_credential_returns_401:
    body: {error: a valid bearer token is required}
    headers: {www-authenticate: Bearer}
    status_code: 401
  is_stored_as_sent:
    body:
      completed: false
      created_at: is string not empty
      due_date: "${response.request.due_date}"
      estimate_minutes: 2
      id: is number
      notes: "${response.request.notes}"
      priority: low
      title: "${response.request.title}"
      updated_at: is string not empty
    headers: {location: {$regex: "^/todos/[\\w-]+$"}}
    status_code: 201
  location_resolves:
    body:
      completed: false
      created_at: is string not empty
      due_date: null
      estimate_minutes: null
      id: is number
      notes: ""
      priority: medium
      title: "${response.request.title}"
      updated_at: is string not empty
    headers: {location: {$regex: "^/todos/[\\w-]+$"}}
    status_code: 201
  malformed_json_returns_400:
    body:
      error:
        $regex: "^Failed to parse the request body as JSON: unfinished: EOF while parsing a value at line \\d+ column \\d+$"
    status_code: 400
  no_credential_returns_401:
    body: {error: a valid bearer token is required}
    headers: {www-authenticate: Bearer}
    status_code: 401
  notes_at_max_length_in_accents_returns_201:
    body:
      completed: false
      created_at: is string not empty
      due_date: null
      estimate_minutes: null
      id: is number
      notes: "${response.request.notes}"
      priority: medium
      title: "${response.request.title}"
      updated_at: is string not empty
    headers: {location: {$regex: "^/todos/[\\w-]+$"}}
    status_code: 201
  notes_at_max_length_returns_201:
    body:
      completed: false
      created_at: is string not empty
      due_date: null
      estimate_minutes: null
      id: is number
      notes: "${response.request.notes}"
      priority: medium
      title: "${response.request.title}"
      updated_at: is string not empty
    headers: {location: {$regex: "^/todos/[\\w-]+$"}}
    status_code: 201
  notes_emoji_and_right_to_left_is_handled:
    body:
      completed: false
      created_at: is string not empty
      due_date: null
      estimate_minutes: null
      id: is number
      notes: "${response.request.notes}"
      priority: medium
      title: "${response.request.title}"
      updated_at: is string not empty
    headers: {location: {$regex: "^/todos/[\\w-]+$"}}
    status_code: 201
  notes_markup_and_quotes_is_handled:
    body:
      completed: false
      created_at: is string not empty
      due_date: null
      estimate_minutes: null
      id: is number
      notes: "${response.request.notes}"
      priority: medium
      title: "${response.request.title}"
      updated_at: is string not empty
    headers: {location: {$regex: "^/todos/[\\w-]+$"}}
    status_code: 201
  notes_null_byte_is_handled:
    body:
      completed: false
      created_at: is string not empty
      due_date: null
      estimate_minutes: null
      id: is number
      notes: "${response.request.notes}"
      priority: medium
      title: "${response.request.title}"
      updated_at: is string not empty
    headers: {location: {$regex: "^/todos/[\\w-]+$"}}
    status_code: 201
  notes_null_is_handled: {body: {error: "invalid type: null, expected a string"}, status_code: 422}
  notes_too_long_returns_422: {body: {error: notes must have 0 to 2000 characters}, status_code: 422}
  notes_wrong_type_returns_422: {body: {error: "invalid type: map, expected a string"}, status_code: 422}
  priority_high_returns_201:
    body:
      completed: false
      created_at: is string not empty
      due_date: null
      estimate_minutes: null
      id: is number
      notes: ""
      priority: high
      title: "${response.request.title}"
      updated_at: is string not empty
    headers: {location: {$regex: "^/todos/[\\w-]+$"}}
    status_code: 201
  priority_low_returns_201:
    body:
      completed: false
      created_at: is string not empty
      due_date: null
      estimate_minutes: null
      id: is number
      notes: ""
      priority: low
      title: "${response.request.title}"
      updated_at: is string not empty
    headers: {location: {$regex: "^/todos/[\\w-]+$"}}
    status_code: 201
  priority_medium_returns_201:
    body:
      completed: false
      created_at: is string not empty
      due_date: null
      estimate_minutes: null
      id: is number
      notes: ""
      priority: medium
      title: "${response.request.title}"
      updated_at: is string not empty
    headers: {location: {$regex: "^/todos/[\\w-]+$"}}
    status_code: 201
  priority_null_is_handled: {body: {error: "invalid type: null, expected string or map"}, status_code: 422}
  priority_unlisted_returns_422:
    body:
      error: {$regex: "^unknown variant `unlisted`, expected one of (?:(?:`high`|`low`|`medium`),? ?){3}$"}
    status_code: 422
  rejected_write_changes_nothing:
    body: {error: estimate_minutes must be between 1 and 1440}
    status_code: 422
  title_at_max_length_in_accents_returns_201:
    body:
      completed: false
      created_at: is string not empty
      due_date: null
      estimate_minutes: null
      id: is number
      notes: ""
      priority: medium
      title: "${response.request.title}"
      updated_at: is string not empty
    headers: {location: {$regex: "^/todos/[\\w-]+$"}}
    status_code: 201
  title_at_max_length_returns_201:
    body:
      completed: false
      created_at: is string not empty
      due_date: null
      estimate_minutes: null
      id: is number
      notes: ""
      priority: medium
      title: "${response.request.title}"
      updated_at: is string not empty
    headers: {location: {$regex: "^/todos/[\\w-]+$"}}
    status_code: 201
  title_at_min_length_returns_201:
    body:
      completed: false
      created_at: is string not empty
      due_date: null
      estimate_minutes: null
      id: is number
      notes: ""
      priority: medium
      title: "${response.request.title}"
      updated_at: is string not empty
    headers: {location: {$regex: "^/todos/[\\w-]+$"}}
    status_code: 201
  title_emoji_and_right_to_left_is_handled:
    body:
      completed: false
      created_at: is string not empty
      due_date: null
      estimate_minutes: null
      id: is number
      notes: ""
      priority: medium
      title: "${response.request.title}"
      updated_at: is string not empty
    headers: {location: {$regex: "^/todos/[\\w-]+$"}}
    status_code: 201
  title_empty_returns_422: {body: {error: title must have 1 to 120 characters}, status_code: 422}
  title_markup_and_quotes_is_handled:
    body:
      completed: false
      created_at: is string not empty
      due_date: null
      estimate_minutes: null
      id: is number
      notes: ""
      priority: medium
      title: "${response.request.title}"
      updated_at: is string not empty
    headers: {location: {$regex: "^/todos/[\\w-]+$"}}
    status_code: 201
  title_missing_returns_422: {body: {error: "missing field `title`"}, status_code: 422}
  title_null_byte_is_handled:
    body:
      completed: false
      created_at: is string not empty
      due_date: null
      estimate_minutes: null
      id: is number
      notes: ""
      priority: medium
      title: "${response.request.title}"
      updated_at: is string not empty
    headers: {location: {$regex: "^/todos/[\\w-]+$"}}
    status_code: 201
  title_null_returns_422: {body: {error: "invalid type: null, expected a string"}, status_code: 422}
  title_too_long_returns_422: {body: {error: title must have 1 to 120 characters}, status_code: 422}
  title_wrong_type_returns_422: {body: {error: "invalid type: map, expected a string"}, status_code: 422}
  valid_request_returns_201:
    body:
      completed: false
      created_at: is string not empty
      due_date: null
      estimate_minutes: null
      id: is number
      notes: ""
      priority: medium
      title: "${response.request.title}"
      updated_at: is string not empty
    headers: {location: {$regex: "^/todos/[\\w-]+$"}}
    status_code: 201
  wrong_media_type_returns_415:
    body: {error: "Expected request with `Content-Type: application/json`"}
    status_code: 415
