tsl: 1
origin: pinned
source: c755a84b15b646718e07d8deabfa047e56abd5d1a9055dfccb40f809e918a667
operation: sign_up
group: users
method: POST
endpoint: /users
pins:
  body_empty_is_handled: {body: {code: invalid, message: "missing field `email`"}, status_code: 422}
  body_missing_returns_400:
    body: {code: unsupported_media_type, message: the content type must be application/json}
    status_code: 415
  body_unknown_field_is_handled:
    body:
      created_at: is string not empty
      email: "${response.request.email}"
      id: is number
      name: "${response.request.name}"
      role: member
    status_code: 201
  body_wrong_type_returns_422: {body: {code: invalid, message: the body must be an object}, status_code: 422}
  duplicate_returns_409:
    body: {code: conflict, message: an account with this email exists}
    status_code: 409
  email_at_max_length_returns_201:
    body:
      created_at: is string not empty
      email: "${response.request.email}"
      id: is number
      name: "${response.request.name}"
      role: member
    status_code: 201
  email_breaks_format_returns_422:
    body: {code: invalid, message: email must be an email address}
    status_code: 422
  email_empty_is_handled:
    body: {code: invalid, message: email must have 3 to 254 characters}
    status_code: 422
  email_in_another_case_is_taken:
    body:
      created_at: is string not empty
      email: "${response.request.email}"
      id: is number
      name: "${response.request.name}"
      role: member
    status_code: 201
  email_missing_returns_422: {body: {code: invalid, message: "missing field `email`"}, status_code: 422}
  email_null_returns_422:
    body: {code: invalid, message: "invalid type: null, expected a string"}
    status_code: 422
  email_too_long_returns_422:
    body: {code: invalid, message: email must have 3 to 254 characters}
    status_code: 422
  email_with_dash_after_label_returns_422:
    body: {code: invalid, message: email must be an email address}
    status_code: 422
  email_with_dash_before_label_returns_422:
    body: {code: invalid, message: email must be an email address}
    status_code: 422
  email_with_empty_label_returns_422:
    body: {code: invalid, message: email must be an email address}
    status_code: 422
  email_with_marks_returns_201:
    body:
      created_at: is string not empty
      email: "${response.request.email}"
      id: is number
      name: "${response.request.name}"
      role: member
    status_code: 201
  email_with_space_returns_422:
    body: {code: invalid, message: email must be an email address}
    status_code: 422
  email_without_domain_returns_422:
    body: {code: invalid, message: email must be an email address}
    status_code: 422
  email_without_local_part_returns_422:
    body: {code: invalid, message: email must be an email address}
    status_code: 422
  email_wrong_type_returns_422:
    body: {code: invalid, message: "invalid type: map, expected a string"}
    status_code: 422
  is_stored_as_sent:
    body:
      created_at: is string not empty
      email: "${response.request.email}"
      id: is number
      name: "${response.request.name}"
      role: member
    status_code: 201
  malformed_json_returns_400:
    body:
      code: bad_request
      message: {$regex: "^Json deserialize error: EOF while parsing a value at line \\d+ column \\d+$"}
    status_code: 400
  name_at_max_length_returns_201:
    body:
      created_at: is string not empty
      email: "${response.request.email}"
      id: is number
      name: "${response.request.name}"
      role: member
    status_code: 201
  name_emoji_and_right_to_left_is_handled:
    body:
      created_at: is string not empty
      email: "${response.request.email}"
      id: is number
      name: "${response.request.name}"
      role: member
    status_code: 201
  name_empty_returns_422:
    body: {code: invalid, message: name must have 1 to 80 characters}
    status_code: 422
  name_markup_and_quotes_is_handled:
    body:
      created_at: is string not empty
      email: "${response.request.email}"
      id: is number
      name: "${response.request.name}"
      role: member
    status_code: 201
  name_missing_returns_422: {body: {code: invalid, message: "missing field `name`"}, status_code: 422}
  name_null_byte_is_handled:
    body:
      created_at: is string not empty
      email: "${response.request.email}"
      id: is number
      name: "${response.request.name}"
      role: member
    status_code: 201
  name_null_returns_422:
    body: {code: invalid, message: "invalid type: null, expected a string"}
    status_code: 422
  name_too_long_returns_422:
    body: {code: invalid, message: name must have 1 to 80 characters}
    status_code: 422
  name_wrong_type_returns_422:
    body: {code: invalid, message: "invalid type: map, expected a string"}
    status_code: 422
  new_account_is_a_member:
    body:
      created_at: is string not empty
      email: "${response.request.email}"
      id: is number
      name: "${response.request.name}"
      role: member
    status_code: 201
  password_at_max_length_returns_201:
    body:
      created_at: is string not empty
      email: "${response.request.email}"
      id: is number
      name: "${response.request.name}"
      role: member
    status_code: 201
  password_empty_is_handled:
    body: {code: invalid, message: password must have 10 to 128 characters}
    status_code: 422
  password_missing_returns_422: {body: {code: invalid, message: "missing field `password`"}, status_code: 422}
  password_null_returns_422:
    body: {code: invalid, message: "invalid type: null, expected a string"}
    status_code: 422
  password_too_long_returns_422:
    body: {code: invalid, message: password must have 10 to 128 characters}
    status_code: 422
  password_too_short_returns_422:
    body: {code: invalid, message: password must have 10 to 128 characters}
    status_code: 422
  password_wrong_type_returns_422:
    body: {code: invalid, message: "invalid type: map, expected a string"}
    status_code: 422
  quoted_local_part_is_refused:
    body: {code: invalid, message: email must be an email address}
    status_code: 422
  read_only_fields_cannot_be_set:
    body:
      created_at: is string not empty
      email: "${response.request.email}"
      id: is number
      name: "${response.request.name}"
      role: member
    status_code: 201
  rejected_write_changes_nothing: {body: {code: invalid, message: is string not empty}, status_code: 422}
  valid_request_returns_201:
    body:
      created_at: is string not empty
      email: "${response.request.email}"
      id: is number
      name: "${response.request.name}"
      role: member
    status_code: 201
  wrong_media_type_returns_415:
    body: {code: unsupported_media_type, message: the content type must be application/json}
    status_code: 415
