tsl: 1
origin: pinned
source: "5952c5c6fc5595e58dabd0aafb18c78a2803a39513d5ab976ce8bdc7ed1e2203"
operation: log_in
group: sessions
method: POST
endpoint: /sessions
pins:
  body_empty_is_handled: {body: {code: invalid, message: "missing field `email`"}, status_code: 422}
  body_missing_returns_400:
    body: {code: unsupported_media_type, message: the content type must be application/json}
    status_code: 415
  body_unknown_field_is_handled:
    body:
      token: is string not empty
      user:
        created_at: is string not empty
        email: "${response.request.email}"
        id: is number
        name: "${user.request.name}"
        role: member
    status_code: 201
  body_wrong_type_returns_422: {body: {code: invalid, message: the body must be an object}, status_code: 422}
  each_log_in_gets_a_new_token:
    body:
      token: is string not empty
      user:
        created_at: is string not empty
        email: "${response.request.email}"
        id: is number
        name: "${user.request.name}"
        role: member
    status_code: 201
  email_breaks_format_returns_422:
    body: {code: invalid, message: email must be an email address}
    status_code: 422
  email_empty_is_handled:
    body: {code: invalid, message: email must have 3 to 254 characters}
    status_code: 422
  email_missing_returns_422: {body: {code: invalid, message: "missing field `email`"}, status_code: 422}
  email_null_returns_422:
    body: {code: invalid, message: "invalid type: null, expected a string"}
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
  malformed_json_returns_400:
    body:
      code: bad_request
      message: {$regex: "^Json deserialize error: EOF while parsing a value at line \\d+ column \\d+$"}
    status_code: 400
  password_missing_returns_422: {body: {code: invalid, message: "missing field `password`"}, status_code: 422}
  password_null_returns_422:
    body: {code: invalid, message: "invalid type: null, expected a string"}
    status_code: 422
  password_wrong_type_returns_422:
    body: {code: invalid, message: "invalid type: map, expected a string"}
    status_code: 422
  undeclared_get_is_handled: {status_code: 405}
  unknown_email_returns_401:
    body: {code: unauthorized, message: wrong email or password}
    headers: {www-authenticate: Bearer}
    status_code: 401
  valid_request_returns_201:
    body:
      token: is string not empty
      user:
        created_at: is string not empty
        email: "${response.request.email}"
        id: is number
        name: "${user.request.name}"
        role: member
    status_code: 201
  wrong_media_type_returns_415:
    body: {code: unsupported_media_type, message: the content type must be application/json}
    status_code: 415
  wrong_password_returns_401:
    body: {code: unauthorized, message: wrong email or password}
    headers: {www-authenticate: Bearer}
    status_code: 401
