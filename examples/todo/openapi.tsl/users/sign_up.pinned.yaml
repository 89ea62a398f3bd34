tsl: 1
origin: pinned
source: e84baf177d2363bef733053d0c965dd43c2152cbeac2fc7ae751d0e32e8b113a
operation: sign_up
group: users
method: POST
endpoint: /users
pins:
  body_empty_is_handled: {body: {error: "missing field `username`"}, status_code: 422}
  body_missing_returns_400:
    body: {error: "Expected request with `Content-Type: application/json`"}
    status_code: 415
  body_unknown_field_is_handled:
    body: {created_at: is string not empty, id: is number, username: "${response.request.username}"}
    status_code: 201
  body_wrong_type_returns_422:
    body:
      error:
        $regex: "^Failed to deserialize the JSON body into the target type: invalid type: string \".+\", expected a map at line \\d+ column \\d+$"
    status_code: 422
  duplicate_returns_409: {body: {error: the username is taken}, status_code: 409}
  is_stored_as_sent:
    body: {created_at: is string not empty, id: is number, username: "${response.request.username}"}
    status_code: 201
  malformed_json_returns_400:
    body:
      error:
        $regex: "^Failed to parse the request body as JSON: unfinished: EOF while parsing a value at line \\d+ column \\d+$"
    status_code: 400
  password_at_max_length_returns_201:
    body: {created_at: is string not empty, id: is number, username: "${response.request.username}"}
    status_code: 201
  password_empty_is_handled: {body: {error: password must have 8 to 128 characters}, status_code: 422}
  password_missing_returns_422: {body: {error: "missing field `password`"}, status_code: 422}
  password_null_returns_422: {body: {error: "invalid type: null, expected a string"}, status_code: 422}
  password_too_long_returns_422: {body: {error: password must have 8 to 128 characters}, status_code: 422}
  password_too_short_returns_422: {body: {error: password must have 8 to 128 characters}, status_code: 422}
  password_wrong_type_returns_422: {body: {error: "invalid type: map, expected a string"}, status_code: 422}
  undeclared_get_is_handled: {status_code: 405}
  username_at_max_length_returns_201:
    body: {created_at: is string not empty, id: is number, username: "${response.request.username}"}
    status_code: 201
  username_breaks_pattern_returns_422:
    body: {error: "username must start with a letter and use only a-z, 0-9 and _"}
    status_code: 422
  username_emoji_and_right_to_left_is_handled:
    body: {error: "username must start with a letter and use only a-z, 0-9 and _"}
    status_code: 422
  username_empty_is_handled: {body: {error: username must have 3 to 32 characters}, status_code: 422}
  username_ends_against_pattern_returns_422:
    body: {error: "username must start with a letter and use only a-z, 0-9 and _"}
    status_code: 422
  username_markup_and_quotes_is_handled:
    body: {error: username must have 3 to 32 characters}
    status_code: 422
  username_missing_returns_422: {body: {error: "missing field `username`"}, status_code: 422}
  username_null_byte_is_handled:
    body: {error: "username must start with a letter and use only a-z, 0-9 and _"}
    status_code: 422
  username_null_returns_422: {body: {error: "invalid type: null, expected a string"}, status_code: 422}
  username_starts_against_pattern_returns_422:
    body: {error: "username must start with a letter and use only a-z, 0-9 and _"}
    status_code: 422
  username_starts_with_digit_returns_422:
    body: {error: "username must start with a letter and use only a-z, 0-9 and _"}
    status_code: 422
  username_too_long_returns_422: {body: {error: username must have 3 to 32 characters}, status_code: 422}
  username_too_short_returns_422: {body: {error: username must have 3 to 32 characters}, status_code: 422}
  username_with_digits_and_marks_returns_201:
    body: {created_at: is string not empty, id: is number, username: "${response.request.username}"}
    status_code: 201
  username_wrong_type_returns_422: {body: {error: "invalid type: map, expected a string"}, status_code: 422}
  valid_request_returns_201:
    body: {created_at: is string not empty, id: is number, username: "${response.request.username}"}
    status_code: 201
  wrong_media_type_returns_415:
    body: {error: "Expected request with `Content-Type: application/json`"}
    status_code: 415
