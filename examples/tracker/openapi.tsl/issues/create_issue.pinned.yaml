tsl: 1
origin: pinned
source: "39f96b5347d24b9e32b9f57199e5d9acfb101bcffa228c3c08fae93f94f8b5fc"
operation: create_issue
group: issues
method: POST
endpoint: "/projects/{project_id}/issues"
pins:
  all_optional_inputs_returns_201:
    body:
      created_at: is string not empty
      description: "${response.request.description}"
      due_date: "${response.request.due_date}"
      id: is number
      label_id: null
      priority: 3
      project_id: "${response.path.project_id}"
      start_date: "${response.request.start_date}"
      status: open
      title: "${response.request.title}"
      updated_at: is string not empty
    headers: {location: {$regex: "^/projects/[\\w-]+/issues/[\\w-]+$"}}
    status_code: 201
  body_missing_returns_400:
    body: {code: unsupported_media_type, message: the content type must be application/json}
    status_code: 415
  body_unknown_field_is_handled:
    body:
      created_at: is string not empty
      description: ""
      due_date: null
      id: is number
      label_id: null
      priority: 3
      project_id: "${response.path.project_id}"
      start_date: null
      status: open
      title: "${response.request.title}"
      updated_at: is string not empty
    headers: {location: {$regex: "^/projects/[\\w-]+/issues/[\\w-]+$"}}
    status_code: 201
  body_wrong_type_returns_422: {body: {code: invalid, message: the body must be an object}, status_code: 422}
  date_without_leading_zeros_is_refused:
    body: {code: invalid, message: due_date must be a date in the form YYYY-MM-DD}
    status_code: 422
  defaults_apply:
    body:
      created_at: is string not empty
      description: ""
      due_date: null
      id: is number
      label_id: null
      priority: 3
      project_id: "${response.path.project_id}"
      start_date: null
      status: open
      title: "${response.request.title}"
      updated_at: is string not empty
    headers: {location: {$regex: "^/projects/[\\w-]+/issues/[\\w-]+$"}}
    status_code: 201
  description_at_max_length_in_accents_returns_201:
    body:
      created_at: is string not empty
      description: "${response.request.description}"
      due_date: null
      id: is number
      label_id: null
      priority: 3
      project_id: "${response.path.project_id}"
      start_date: null
      status: open
      title: "${response.request.title}"
      updated_at: is string not empty
    headers: {location: {$regex: "^/projects/[\\w-]+/issues/[\\w-]+$"}}
    status_code: 201
  description_at_max_length_returns_201:
    body:
      created_at: is string not empty
      description: "${response.request.description}"
      due_date: null
      id: is number
      label_id: null
      priority: 3
      project_id: "${response.path.project_id}"
      start_date: null
      status: open
      title: "${response.request.title}"
      updated_at: is string not empty
    headers: {location: {$regex: "^/projects/[\\w-]+/issues/[\\w-]+$"}}
    status_code: 201
  description_emoji_and_right_to_left_is_handled:
    body:
      created_at: is string not empty
      description: "${response.request.description}"
      due_date: null
      id: is number
      label_id: null
      priority: 3
      project_id: "${response.path.project_id}"
      start_date: null
      status: open
      title: "${response.request.title}"
      updated_at: is string not empty
    headers: {location: {$regex: "^/projects/[\\w-]+/issues/[\\w-]+$"}}
    status_code: 201
  description_markup_and_quotes_is_handled:
    body:
      created_at: is string not empty
      description: "${response.request.description}"
      due_date: null
      id: is number
      label_id: null
      priority: 3
      project_id: "${response.path.project_id}"
      start_date: null
      status: open
      title: "${response.request.title}"
      updated_at: is string not empty
    headers: {location: {$regex: "^/projects/[\\w-]+/issues/[\\w-]+$"}}
    status_code: 201
  description_null_byte_is_handled:
    body:
      created_at: is string not empty
      description: "${response.request.description}"
      due_date: null
      id: is number
      label_id: null
      priority: 3
      project_id: "${response.path.project_id}"
      start_date: null
      status: open
      title: "${response.request.title}"
      updated_at: is string not empty
    headers: {location: {$regex: "^/projects/[\\w-]+/issues/[\\w-]+$"}}
    status_code: 201
  description_null_is_handled:
    body: {code: invalid, message: "invalid type: null, expected a string"}
    status_code: 422
  description_too_long_returns_422:
    body: {code: invalid, message: description must have 0 to 5000 characters}
    status_code: 422
  description_wrong_type_returns_422:
    body: {code: invalid, message: "invalid type: map, expected a string"}
    status_code: 422
  due_before_start_is_refused:
    body: {code: invalid, message: due_date cannot precede start_date}
    status_code: 422
  due_date_breaks_format_returns_422:
    body: {code: invalid, message: due_date must be a date in the form YYYY-MM-DD}
    status_code: 422
  due_date_impossible_day_returns_422:
    body: {code: invalid, message: due_date must be a date in the form YYYY-MM-DD}
    status_code: 422
  due_date_impossible_month_returns_422:
    body: {code: invalid, message: due_date must be a date in the form YYYY-MM-DD}
    status_code: 422
  due_date_null_returns_201:
    body:
      created_at: is string not empty
      description: ""
      due_date: null
      id: is number
      label_id: null
      priority: 3
      project_id: "${response.path.project_id}"
      start_date: null
      status: open
      title: "${response.request.title}"
      updated_at: is string not empty
    headers: {location: {$regex: "^/projects/[\\w-]+/issues/[\\w-]+$"}}
    status_code: 201
  due_date_short_year_returns_422:
    body: {code: invalid, message: due_date must be a date in the form YYYY-MM-DD}
    status_code: 422
  due_date_unpadded_day_returns_422:
    body: {code: invalid, message: due_date must be a date in the form YYYY-MM-DD}
    status_code: 422
  due_date_unpadded_month_returns_422:
    body: {code: invalid, message: due_date must be a date in the form YYYY-MM-DD}
    status_code: 422
  due_date_wrong_type_returns_422:
    body: {code: invalid, message: "invalid type: map, expected a string"}
    status_code: 422
  due_on_the_start_date_opens_an_issue:
    body:
      created_at: is string not empty
      description: ""
      due_date: "${response.request.due_date}"
      id: is number
      label_id: null
      priority: 3
      project_id: "${response.path.project_id}"
      start_date: "${response.request.start_date}"
      status: open
      title: "${response.request.title}"
      updated_at: is string not empty
    headers: {location: {$regex: "^/projects/[\\w-]+/issues/[\\w-]+$"}}
    status_code: 201
  forged_credential_returns_401:
    body: {code: unauthorized, message: a valid bearer token is required}
    headers: {www-authenticate: Bearer}
    status_code: 401
  is_stored_as_sent:
    body:
      created_at: is string not empty
      description: "${response.request.description}"
      due_date: "${response.request.due_date}"
      id: is number
      label_id: null
      priority: 2
      project_id: "${response.path.project_id}"
      start_date: "${response.request.start_date}"
      status: open
      title: "${response.request.title}"
      updated_at: is string not empty
    headers: {location: {$regex: "^/projects/[\\w-]+/issues/[\\w-]+$"}}
    status_code: 201
  label_id_is_stored:
    body:
      created_at: is string not empty
      description: ""
      due_date: null
      id: is number
      label_id: "${response.request.label_id}"
      priority: 3
      project_id: "${response.path.project_id}"
      start_date: null
      status: open
      title: "${response.request.title}"
      updated_at: is string not empty
    headers: {location: {$regex: "^/projects/[\\w-]+/issues/[\\w-]+$"}}
    status_code: 201
  label_id_null_is_handled:
    body:
      created_at: is string not empty
      description: ""
      due_date: null
      id: is number
      label_id: null
      priority: 3
      project_id: "${response.path.project_id}"
      start_date: null
      status: open
      title: "${response.request.title}"
      updated_at: is string not empty
    headers: {location: {$regex: "^/projects/[\\w-]+/issues/[\\w-]+$"}}
    status_code: 201
  label_id_wrong_type_returns_422:
    body: {code: invalid, message: "invalid type: string \"${response.request.label_id}\", expected i64"}
    status_code: 422
  location_resolves:
    body:
      created_at: is string not empty
      description: ""
      due_date: null
      id: is number
      label_id: null
      priority: 3
      project_id: "${response.path.project_id}"
      start_date: null
      status: open
      title: "${response.request.title}"
      updated_at: is string not empty
    headers: {location: {$regex: "^/projects/[\\w-]+/issues/[\\w-]+$"}}
    status_code: 201
  malformed_json_returns_400:
    body:
      code: bad_request
      message: {$regex: "^Json deserialize error: EOF while parsing a value at line \\d+ column \\d+$"}
    status_code: 400
  no_credential_returns_401:
    body: {code: unauthorized, message: a valid bearer token is required}
    headers: {www-authenticate: Bearer}
    status_code: 401
  other_user_is_refused: {body: {code: not_found, message: no such project}, status_code: 404}
  priority_at_maximum_returns_201:
    body:
      created_at: is string not empty
      description: ""
      due_date: null
      id: is number
      label_id: null
      priority: 5
      project_id: "${response.path.project_id}"
      start_date: null
      status: open
      title: "${response.request.title}"
      updated_at: is string not empty
    headers: {location: {$regex: "^/projects/[\\w-]+/issues/[\\w-]+$"}}
    status_code: 201
  priority_at_minimum_returns_201:
    body:
      created_at: is string not empty
      description: ""
      due_date: null
      id: is number
      label_id: null
      priority: 1
      project_id: "${response.path.project_id}"
      start_date: null
      status: open
      title: "${response.request.title}"
      updated_at: is string not empty
    headers: {location: {$regex: "^/projects/[\\w-]+/issues/[\\w-]+$"}}
    status_code: 201
  priority_null_is_handled:
    body: {code: invalid, message: "invalid type: null, expected i64"}
    status_code: 422
  priority_too_large_returns_422:
    body: {code: invalid, message: priority must be between 1 and 5}
    status_code: 422
  priority_too_small_returns_422:
    body: {code: invalid, message: priority must be between 1 and 5}
    status_code: 422
  priority_wrong_type_returns_422:
    body: {code: invalid, message: "invalid type: string \"${response.request.priority}\", expected i64"}
    status_code: 422
  project_id_wrong_type_returns_400:
    body:
      code: bad_request
      message: "Path deserialize error: can not parse \"${response.path.project_id}\" to a i64"
    status_code: 400
  read_only_fields_cannot_be_set:
    body:
      created_at: is string not empty
      description: ""
      due_date: null
      id: is number
      label_id: null
      priority: 3
      project_id: "${response.path.project_id}"
      start_date: null
      status: open
      title: "${response.request.title}"
      updated_at: is string not empty
    headers: {location: {$regex: "^/projects/[\\w-]+/issues/[\\w-]+$"}}
    status_code: 201
  rejected_write_changes_nothing:
    body: {code: invalid, message: description must have 0 to 5000 characters}
    status_code: 422
  start_date_after_due_date_is_handled:
    body: {code: invalid, message: due_date cannot precede start_date}
    status_code: 422
  start_date_breaks_format_returns_422:
    body: {code: invalid, message: start_date must be a date in the form YYYY-MM-DD}
    status_code: 422
  start_date_equal_to_due_date_is_handled:
    body:
      created_at: is string not empty
      description: ""
      due_date: "${response.request.due_date}"
      id: is number
      label_id: null
      priority: 3
      project_id: "${response.path.project_id}"
      start_date: "${response.request.start_date}"
      status: open
      title: "${response.request.title}"
      updated_at: is string not empty
    headers: {location: {$regex: "^/projects/[\\w-]+/issues/[\\w-]+$"}}
    status_code: 201
  start_date_impossible_day_returns_422:
    body: {code: invalid, message: start_date must be a date in the form YYYY-MM-DD}
    status_code: 422
  start_date_impossible_month_returns_422:
    body: {code: invalid, message: start_date must be a date in the form YYYY-MM-DD}
    status_code: 422
  start_date_null_returns_201:
    body:
      created_at: is string not empty
      description: ""
      due_date: null
      id: is number
      label_id: null
      priority: 3
      project_id: "${response.path.project_id}"
      start_date: null
      status: open
      title: "${response.request.title}"
      updated_at: is string not empty
    headers: {location: {$regex: "^/projects/[\\w-]+/issues/[\\w-]+$"}}
    status_code: 201
  start_date_short_year_returns_422:
    body: {code: invalid, message: start_date must be a date in the form YYYY-MM-DD}
    status_code: 422
  start_date_unpadded_day_returns_422:
    body: {code: invalid, message: start_date must be a date in the form YYYY-MM-DD}
    status_code: 422
  start_date_unpadded_month_returns_422:
    body: {code: invalid, message: start_date must be a date in the form YYYY-MM-DD}
    status_code: 422
  start_date_wrong_type_returns_422:
    body: {code: invalid, message: "invalid type: map, expected a string"}
    status_code: 422
  title_at_max_length_in_accents_returns_201:
    body:
      created_at: is string not empty
      description: ""
      due_date: null
      id: is number
      label_id: null
      priority: 3
      project_id: "${response.path.project_id}"
      start_date: null
      status: open
      title: "${response.request.title}"
      updated_at: is string not empty
    headers: {location: {$regex: "^/projects/[\\w-]+/issues/[\\w-]+$"}}
    status_code: 201
  title_at_max_length_returns_201:
    body:
      created_at: is string not empty
      description: ""
      due_date: null
      id: is number
      label_id: null
      priority: 3
      project_id: "${response.path.project_id}"
      start_date: null
      status: open
      title: "${response.request.title}"
      updated_at: is string not empty
    headers: {location: {$regex: "^/projects/[\\w-]+/issues/[\\w-]+$"}}
    status_code: 201
  title_at_min_length_returns_201:
    body:
      created_at: is string not empty
      description: ""
      due_date: null
      id: is number
      label_id: null
      priority: 3
      project_id: "${response.path.project_id}"
      start_date: null
      status: open
      title: "${response.request.title}"
      updated_at: is string not empty
    headers: {location: {$regex: "^/projects/[\\w-]+/issues/[\\w-]+$"}}
    status_code: 201
  title_emoji_and_right_to_left_is_handled:
    body:
      created_at: is string not empty
      description: ""
      due_date: null
      id: is number
      label_id: null
      priority: 3
      project_id: "${response.path.project_id}"
      start_date: null
      status: open
      title: "${response.request.title}"
      updated_at: is string not empty
    headers: {location: {$regex: "^/projects/[\\w-]+/issues/[\\w-]+$"}}
    status_code: 201
  title_empty_returns_422:
    body: {code: invalid, message: title must have 1 to 200 characters}
    status_code: 422
  title_markup_and_quotes_is_handled:
    body:
      created_at: is string not empty
      description: ""
      due_date: null
      id: is number
      label_id: null
      priority: 3
      project_id: "${response.path.project_id}"
      start_date: null
      status: open
      title: "${response.request.title}"
      updated_at: is string not empty
    headers: {location: {$regex: "^/projects/[\\w-]+/issues/[\\w-]+$"}}
    status_code: 201
  title_missing_returns_422: {body: {code: invalid, message: "missing field `title`"}, status_code: 422}
  title_null_byte_is_handled:
    body:
      created_at: is string not empty
      description: ""
      due_date: null
      id: is number
      label_id: null
      priority: 3
      project_id: "${response.path.project_id}"
      start_date: null
      status: open
      title: "${response.request.title}"
      updated_at: is string not empty
    headers: {location: {$regex: "^/projects/[\\w-]+/issues/[\\w-]+$"}}
    status_code: 201
  title_null_returns_422:
    body: {code: invalid, message: "invalid type: null, expected a string"}
    status_code: 422
  title_too_long_returns_422:
    body: {code: invalid, message: title must have 1 to 200 characters}
    status_code: 422
  title_wrong_type_returns_422:
    body: {code: invalid, message: "invalid type: map, expected a string"}
    status_code: 422
  unknown_label_id_returns_422: {body: {code: invalid, message: label_id names no label}, status_code: 422}
  unknown_project_id_returns_404: {body: {code: not_found, message: no such project}, status_code: 404}
  valid_request_returns_201:
    body:
      created_at: is string not empty
      description: ""
      due_date: null
      id: is number
      label_id: null
      priority: 3
      project_id: "${response.path.project_id}"
      start_date: null
      status: open
      title: "${response.request.title}"
      updated_at: is string not empty
    headers: {location: {$regex: "^/projects/[\\w-]+/issues/[\\w-]+$"}}
    status_code: 201
  with_label_id_returns_201:
    body:
      created_at: is string not empty
      description: ""
      due_date: null
      id: is number
      label_id: "${response.request.label_id}"
      priority: 3
      project_id: "${response.path.project_id}"
      start_date: null
      status: open
      title: "${response.request.title}"
      updated_at: is string not empty
    headers: {location: {$regex: "^/projects/[\\w-]+/issues/[\\w-]+$"}}
    status_code: 201
  wrong_media_type_returns_415:
    body: {code: unsupported_media_type, message: the content type must be application/json}
    status_code: 415
