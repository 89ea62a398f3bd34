tsl: 1
origin: pinned
source: "2c430c2d65a00be1fd88f037b89f381beef0b704d3f8ad6361393e70ef1950b9"
operation: log_in
group: sessions
method: POST
endpoint: /sessions
pins:
  body_empty_is_handled: {body: {error: "missing field `username`"}, status_code: 422}
  body_missing_returns_400:
    body: {error: "Expected request with `Content-Type: application/json`"}
    status_code: 415
  body_unknown_field_is_handled: {body: {token: is string not empty}, status_code: 201}
  body_wrong_type_returns_422:
    body:
      error:
        $regex: "^Failed to deserialize the JSON body into the target type: invalid type: string \".+\", expected a map at line \\d+ column \\d+$"
    status_code: 422
  malformed_json_returns_400:
    body:
      error:
        $regex: "^Failed to parse the request body as JSON: unfinished: EOF while parsing a value at line \\d+ column \\d+$"
    status_code: 400
  password_missing_returns_422: {body: {error: "missing field `password`"}, status_code: 422}
  password_null_returns_422: {body: {error: "invalid type: null, expected a string"}, status_code: 422}
  password_wrong_type_returns_422: {body: {error: "invalid type: map, expected a string"}, status_code: 422}
  undeclared_get_is_handled: {status_code: 405}
  unknown_username_returns_401:
    body: {error: wrong username or password}
    headers: {www-authenticate: Bearer}
    status_code: 401
  username_missing_returns_422: {body: {error: "missing field `username`"}, status_code: 422}
  username_null_returns_422: {body: {error: "invalid type: null, expected a string"}, status_code: 422}
  username_wrong_type_returns_422: {body: {error: "invalid type: map, expected a string"}, status_code: 422}
  valid_request_returns_201: {body: {token: is string not empty}, status_code: 201}
  wrong_media_type_returns_415:
    body: {error: "Expected request with `Content-Type: application/json`"}
    status_code: 415
  wrong_password_returns_401:
    body: {error: wrong username or password}
    headers: {www-authenticate: Bearer}
    status_code: 401
