tsl: 1
origin: pinned
source: fc1084d5f60b0107b25d5a3955295f9c5dc67dc655dff6e0f21f74f1aa4891ea
operation: update_issue
group: issues
method: PATCH
endpoint: "/projects/{project_id}/issues/{issue_id}"
pins:
  all_optional_inputs_returns_200:
    body:
      created_at: is string not empty
      description: "${response.request.description}"
      due_date: "${response.request.due_date}"
      id: "${issue.response.id}"
      label_id: null
      priority: 1
      project_id: "${response.path.project_id}"
      start_date: "${response.request.start_date}"
      status: open
      title: "${response.request.title}"
      updated_at: is string not empty
    status_code: 200
  body_empty_is_handled:
    body:
      created_at: is string not empty
      description: ""
      due_date: null
      id: "${issue.response.id}"
      label_id: null
      priority: 3
      project_id: "${response.path.project_id}"
      start_date: null
      status: open
      title: "${issue.request.title}"
      updated_at: is string not empty
    status_code: 200
  body_missing_returns_400:
    body: {code: unsupported_media_type, message: the content type must be application/json}
    status_code: 415
  body_unknown_field_is_handled:
    body:
      created_at: is string not empty
      description: "${response.request.description}"
      due_date: null
      id: "${issue.response.id}"
      label_id: null
      priority: 3
      project_id: "${response.path.project_id}"
      start_date: null
      status: open
      title: "${issue.request.title}"
      updated_at: is string not empty
    status_code: 200
  body_wrong_type_returns_422: {body: {code: invalid, message: the body must be an object}, status_code: 422}
  closed_issue_cannot_go_straight_to_in_progress:
    body: {code: conflict, message: a closed issue must be reopened first}
    status_code: 409
  description_at_max_length_in_accents_returns_200:
    body:
      created_at: is string not empty
      description: "${response.request.description}"
      due_date: null
      id: "${issue.response.id}"
      label_id: null
      priority: 3
      project_id: "${response.path.project_id}"
      start_date: null
      status: open
      title: "${issue.request.title}"
      updated_at: is string not empty
    status_code: 200
  description_at_max_length_returns_200:
    body:
      created_at: is string not empty
      description: "${response.request.description}"
      due_date: null
      id: "${issue.response.id}"
      label_id: null
      priority: 3
      project_id: "${response.path.project_id}"
      start_date: null
      status: open
      title: "${issue.request.title}"
      updated_at: is string not empty
    status_code: 200
  description_emoji_and_right_to_left_is_handled:
    body:
      created_at: is string not empty
      description: "${response.request.description}"
      due_date: null
      id: "${issue.response.id}"
      label_id: null
      priority: 3
      project_id: "${response.path.project_id}"
      start_date: null
      status: open
      title: "${issue.request.title}"
      updated_at: is string not empty
    status_code: 200
  description_empty_is_handled:
    body:
      created_at: is string not empty
      description: ""
      due_date: null
      id: "${issue.response.id}"
      label_id: null
      priority: 3
      project_id: "${response.path.project_id}"
      start_date: null
      status: open
      title: "${issue.request.title}"
      updated_at: is string not empty
    status_code: 200
  description_is_saved:
    body:
      created_at: is string not empty
      description: "${response.request.description}"
      due_date: "${issue.request.due_date}"
      id: "${issue.response.id}"
      label_id: null
      priority: 2
      project_id: "${response.path.project_id}"
      start_date: "${issue.request.start_date}"
      status: open
      title: "${issue.request.title}"
      updated_at: is string not empty
    status_code: 200
  description_markup_and_quotes_is_handled:
    body:
      created_at: is string not empty
      description: "${response.request.description}"
      due_date: null
      id: "${issue.response.id}"
      label_id: null
      priority: 3
      project_id: "${response.path.project_id}"
      start_date: null
      status: open
      title: "${issue.request.title}"
      updated_at: is string not empty
    status_code: 200
  description_null_byte_is_handled:
    body:
      created_at: is string not empty
      description: "${response.request.description}"
      due_date: null
      id: "${issue.response.id}"
      label_id: null
      priority: 3
      project_id: "${response.path.project_id}"
      start_date: null
      status: open
      title: "${issue.request.title}"
      updated_at: is string not empty
    status_code: 200
  description_null_is_handled:
    body: {code: invalid, message: "invalid type: null, expected a string"}
    status_code: 422
  description_too_long_returns_422:
    body: {code: invalid, message: description must have 0 to 5000 characters}
    status_code: 422
  description_wrong_type_returns_422:
    body: {code: invalid, message: "invalid type: map, expected a string"}
    status_code: 422
  due_before_the_stored_start_is_refused:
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
  due_date_is_saved:
    body:
      created_at: is string not empty
      description: "${response.request.description}"
      due_date: "${response.request.due_date}"
      id: "${issue.response.id}"
      label_id: null
      priority: 2
      project_id: "${response.path.project_id}"
      start_date: "${issue.request.start_date}"
      status: open
      title: "${issue.request.title}"
      updated_at: is string not empty
    status_code: 200
  due_date_null_returns_200:
    body:
      created_at: is string not empty
      description: "${response.request.description}"
      due_date: null
      id: "${issue.response.id}"
      label_id: null
      priority: 3
      project_id: "${response.path.project_id}"
      start_date: null
      status: open
      title: "${issue.request.title}"
      updated_at: is string not empty
    status_code: 200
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
  forged_credential_returns_401:
    body: {code: unauthorized, message: a valid bearer token is required}
    headers: {www-authenticate: Bearer}
    status_code: 401
  issue_id_wrong_type_returns_400:
    body:
      code: bad_request
      message: "Path deserialize error: can not parse \"${response.path.issue_id}\" to a i64"
    status_code: 400
  issue_in_progress_can_be_closed:
    body:
      created_at: is string not empty
      description: "${response.request.description}"
      due_date: null
      id: "${starting.response.id}"
      label_id: null
      priority: 3
      project_id: "${response.path.project_id}"
      start_date: null
      status: closed
      title: "${issue.request.title}"
      updated_at: is string not empty
    status_code: 200
  label_id_is_saved:
    body:
      created_at: is string not empty
      description: "${response.request.description}"
      due_date: "${issue.request.due_date}"
      id: "${issue.response.id}"
      label_id: "${response.request.label_id}"
      priority: 2
      project_id: "${response.path.project_id}"
      start_date: "${issue.request.start_date}"
      status: open
      title: "${issue.request.title}"
      updated_at: is string not empty
    status_code: 200
  label_id_null_is_handled:
    body:
      created_at: is string not empty
      description: "${response.request.description}"
      due_date: null
      id: "${issue.response.id}"
      label_id: null
      priority: 3
      project_id: "${response.path.project_id}"
      start_date: null
      status: open
      title: "${issue.request.title}"
      updated_at: is string not empty
    status_code: 200
  label_id_wrong_type_returns_422:
    body: {code: invalid, message: "invalid type: string \"${response.request.label_id}\", expected i64"}
    status_code: 422
  leaves_others_alone:
    body:
      created_at: is string not empty
      description: "${response.request.description}"
      due_date: null
      id: "${issue.response.id}"
      label_id: null
      priority: 3
      project_id: "${response.path.project_id}"
      start_date: null
      status: open
      title: "${issue.request.title}"
      updated_at: is string not empty
    status_code: 200
  malformed_json_returns_400:
    body:
      code: bad_request
      message: {$regex: "^Json deserialize error: EOF while parsing a value at line \\d+ column \\d+$"}
    status_code: 400
  no_credential_returns_401:
    body: {code: unauthorized, message: a valid bearer token is required}
    headers: {www-authenticate: Bearer}
    status_code: 401
  null_clears_due_date:
    body:
      created_at: is string not empty
      description: "${response.request.description}"
      due_date: null
      id: "${issue.response.id}"
      label_id: null
      priority: 2
      project_id: "${response.path.project_id}"
      start_date: "${issue.request.start_date}"
      status: open
      title: "${issue.request.title}"
      updated_at: is string not empty
    status_code: 200
  null_clears_start_date:
    body:
      created_at: is string not empty
      description: "${response.request.description}"
      due_date: "${issue.request.due_date}"
      id: "${issue.response.id}"
      label_id: null
      priority: 2
      project_id: "${response.path.project_id}"
      start_date: null
      status: open
      title: "${issue.request.title}"
      updated_at: is string not empty
    status_code: 200
  null_clears_the_dates:
    body:
      created_at: is string not empty
      description: "${response.request.description}"
      due_date: null
      id: "${issue.response.id}"
      label_id: null
      priority: 3
      project_id: "${response.path.project_id}"
      start_date: null
      status: open
      title: "${issue.request.title}"
      updated_at: is string not empty
    status_code: 200
  other_user_is_refused: {body: {code: not_found, message: no such project}, status_code: 404}
  priority_at_maximum_returns_200:
    body:
      created_at: is string not empty
      description: "${response.request.description}"
      due_date: null
      id: "${issue.response.id}"
      label_id: null
      priority: 5
      project_id: "${response.path.project_id}"
      start_date: null
      status: open
      title: "${issue.request.title}"
      updated_at: is string not empty
    status_code: 200
  priority_at_minimum_returns_200:
    body:
      created_at: is string not empty
      description: "${response.request.description}"
      due_date: null
      id: "${issue.response.id}"
      label_id: null
      priority: 1
      project_id: "${response.path.project_id}"
      start_date: null
      status: open
      title: "${issue.request.title}"
      updated_at: is string not empty
    status_code: 200
  priority_is_saved:
    body:
      created_at: is string not empty
      description: "${response.request.description}"
      due_date: "${issue.request.due_date}"
      id: "${issue.response.id}"
      label_id: null
      priority: 1
      project_id: "${response.path.project_id}"
      start_date: "${issue.request.start_date}"
      status: open
      title: "${issue.request.title}"
      updated_at: is string not empty
    status_code: 200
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
  rejected_write_changes_nothing:
    body: {code: invalid, message: priority must be between 1 and 5}
    status_code: 422
  reopened_issue_can_go_to_in_progress:
    body:
      created_at: is string not empty
      description: "${response.request.description}"
      due_date: null
      id: "${closing.response.id}"
      label_id: null
      priority: 3
      project_id: "${response.path.project_id}"
      start_date: null
      status: open
      title: "${issue.request.title}"
      updated_at: is string not empty
    status_code: 200
  start_after_the_stored_due_is_refused:
    body: {code: invalid, message: due_date cannot precede start_date}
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
      description: "${response.request.description}"
      due_date: "${response.request.due_date}"
      id: "${issue.response.id}"
      label_id: null
      priority: 3
      project_id: "${response.path.project_id}"
      start_date: "${response.request.start_date}"
      status: open
      title: "${issue.request.title}"
      updated_at: is string not empty
    status_code: 200
  start_date_impossible_day_returns_422:
    body: {code: invalid, message: start_date must be a date in the form YYYY-MM-DD}
    status_code: 422
  start_date_impossible_month_returns_422:
    body: {code: invalid, message: start_date must be a date in the form YYYY-MM-DD}
    status_code: 422
  start_date_is_saved:
    body:
      created_at: is string not empty
      description: "${response.request.description}"
      due_date: "${issue.request.due_date}"
      id: "${issue.response.id}"
      label_id: null
      priority: 2
      project_id: "${response.path.project_id}"
      start_date: "${response.request.start_date}"
      status: open
      title: "${issue.request.title}"
      updated_at: is string not empty
    status_code: 200
  start_date_null_returns_200:
    body:
      created_at: is string not empty
      description: "${response.request.description}"
      due_date: null
      id: "${issue.response.id}"
      label_id: null
      priority: 3
      project_id: "${response.path.project_id}"
      start_date: null
      status: open
      title: "${issue.request.title}"
      updated_at: is string not empty
    status_code: 200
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
  status_is_saved:
    body:
      created_at: is string not empty
      description: "${response.request.description}"
      due_date: "${issue.request.due_date}"
      id: "${issue.response.id}"
      label_id: null
      priority: 2
      project_id: "${response.path.project_id}"
      start_date: "${issue.request.start_date}"
      status: in_progress
      title: "${issue.request.title}"
      updated_at: is string not empty
    status_code: 200
  status_null_is_handled:
    body: {code: invalid, message: "invalid type: null, expected string or map"}
    status_code: 422
  status_unlisted_returns_422:
    body:
      code: invalid
      message:
        $regex: "^unknown variant `unlisted`, expected one of (?:(?:`closed`|`in_progress`|`open`),? ?){3}$"
    status_code: 422
  through_another_project_returns_404: {body: {code: not_found, message: no such issue}, status_code: 404}
  title_at_max_length_in_accents_returns_200:
    body:
      created_at: is string not empty
      description: "${response.request.description}"
      due_date: null
      id: "${issue.response.id}"
      label_id: null
      priority: 3
      project_id: "${response.path.project_id}"
      start_date: null
      status: open
      title: "${response.request.title}"
      updated_at: is string not empty
    status_code: 200
  title_at_max_length_returns_200:
    body:
      created_at: is string not empty
      description: "${response.request.description}"
      due_date: null
      id: "${issue.response.id}"
      label_id: null
      priority: 3
      project_id: "${response.path.project_id}"
      start_date: null
      status: open
      title: "${response.request.title}"
      updated_at: is string not empty
    status_code: 200
  title_emoji_and_right_to_left_is_handled:
    body:
      created_at: is string not empty
      description: "${response.request.description}"
      due_date: null
      id: "${issue.response.id}"
      label_id: null
      priority: 3
      project_id: "${response.path.project_id}"
      start_date: null
      status: open
      title: "${response.request.title}"
      updated_at: is string not empty
    status_code: 200
  title_empty_returns_422:
    body: {code: invalid, message: title must have 1 to 200 characters}
    status_code: 422
  title_is_saved:
    body:
      created_at: is string not empty
      description: "${response.request.description}"
      due_date: "${issue.request.due_date}"
      id: "${issue.response.id}"
      label_id: null
      priority: 2
      project_id: "${response.path.project_id}"
      start_date: "${issue.request.start_date}"
      status: open
      title: "${response.request.title}"
      updated_at: is string not empty
    status_code: 200
  title_markup_and_quotes_is_handled:
    body:
      created_at: is string not empty
      description: "${response.request.description}"
      due_date: null
      id: "${issue.response.id}"
      label_id: null
      priority: 3
      project_id: "${response.path.project_id}"
      start_date: null
      status: open
      title: "${response.request.title}"
      updated_at: is string not empty
    status_code: 200
  title_null_byte_is_handled:
    body:
      created_at: is string not empty
      description: "${response.request.description}"
      due_date: null
      id: "${issue.response.id}"
      label_id: null
      priority: 3
      project_id: "${response.path.project_id}"
      start_date: null
      status: open
      title: "${response.request.title}"
      updated_at: is string not empty
    status_code: 200
  title_null_is_handled:
    body: {code: invalid, message: "invalid type: null, expected a string"}
    status_code: 422
  title_too_long_returns_422:
    body: {code: invalid, message: title must have 1 to 200 characters}
    status_code: 422
  title_wrong_type_returns_422:
    body: {code: invalid, message: "invalid type: map, expected a string"}
    status_code: 422
  unknown_issue_id_returns_404: {body: {code: not_found, message: no such issue}, status_code: 404}
  unknown_label_id_returns_422: {body: {code: invalid, message: label_id names no label}, status_code: 422}
  unknown_project_id_returns_404: {body: {code: not_found, message: no such project}, status_code: 404}
  valid_request_returns_200:
    body:
      created_at: is string not empty
      description: "${response.request.description}"
      due_date: null
      id: "${issue.response.id}"
      label_id: null
      priority: 3
      project_id: "${response.path.project_id}"
      start_date: null
      status: open
      title: "${issue.request.title}"
      updated_at: is string not empty
    status_code: 200
  with_label_id_returns_200:
    body:
      created_at: is string not empty
      description: "${response.request.description}"
      due_date: null
      id: "${issue.response.id}"
      label_id: "${response.request.label_id}"
      priority: 3
      project_id: "${response.path.project_id}"
      start_date: null
      status: open
      title: "${issue.request.title}"
      updated_at: is string not empty
    status_code: 200
  wrong_media_type_is_handled:
    body: {code: unsupported_media_type, message: the content type must be application/json}
    status_code: 415
