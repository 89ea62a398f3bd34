tsl: 1
origin: pinned
source: "4a9b1a360f2a1afdbe902e1944e575b07424955b9a42b76f5d01a0b65f1cba7d"
operation: create_label
group: labels
method: POST
endpoint: /labels
pins:
  all_optional_inputs_returns_201:
    body: {color: "#808080", id: is number, name: "${response.request.name}"}
    status_code: 201
  body_missing_returns_400:
    body: {code: unsupported_media_type, message: the content type must be application/json}
    status_code: 415
  body_unknown_field_is_handled:
    body: {color: "#808080", id: is number, name: "${response.request.name}"}
    status_code: 201
  body_wrong_type_returns_422: {body: {code: invalid, message: the body must be an object}, status_code: 422}
  color_breaks_pattern_returns_422:
    body: {code: invalid, message: "color must have the form #rrggbb"}
    status_code: 422
  color_cut_short_returns_422:
    body: {code: invalid, message: "color must have the form #rrggbb"}
    status_code: 422
  color_ends_against_pattern_returns_422:
    body: {code: invalid, message: "color must have the form #rrggbb"}
    status_code: 422
  color_null_is_handled:
    body: {code: invalid, message: "invalid type: null, expected a string"}
    status_code: 422
  color_starts_against_pattern_returns_422:
    body: {code: invalid, message: "color must have the form #rrggbb"}
    status_code: 422
  color_starts_with_digit_returns_422:
    body: {code: invalid, message: "color must have the form #rrggbb"}
    status_code: 422
  color_wrong_type_returns_422:
    body: {code: invalid, message: "invalid type: map, expected a string"}
    status_code: 422
  defaults_apply:
    body: {color: "#808080", id: is number, name: "${response.request.name}"}
    status_code: 201
  duplicate_returns_409: {body: {code: conflict, message: a label with this name exists}, status_code: 409}
  forged_credential_returns_401:
    body: {code: unauthorized, message: a valid bearer token is required}
    headers: {www-authenticate: Bearer}
    status_code: 401
  is_stored_as_sent:
    body: {color: "#808080", id: is number, name: "${response.request.name}"}
    status_code: 201
  lower_role_is_refused: {body: {code: forbidden, message: only admins may do this}, status_code: 403}
  malformed_json_returns_400:
    body:
      code: bad_request
      message: {$regex: "^Json deserialize error: EOF while parsing a value at line \\d+ column \\d+$"}
    status_code: 400
  name_at_max_length_returns_201:
    body: {color: "#808080", id: is number, name: "${response.request.name}"}
    status_code: 201
  name_emoji_and_right_to_left_is_handled:
    body: {color: "#808080", id: is number, name: "${response.request.name}"}
    status_code: 201
  name_empty_returns_422:
    body: {code: invalid, message: name must have 1 to 40 characters}
    status_code: 422
  name_markup_and_quotes_is_handled:
    body: {color: "#808080", id: is number, name: "${response.request.name}"}
    status_code: 201
  name_missing_returns_422: {body: {code: invalid, message: "missing field `name`"}, status_code: 422}
  name_null_byte_is_handled:
    body: {color: "#808080", id: is number, name: "${response.request.name}"}
    status_code: 201
  name_null_returns_422:
    body: {code: invalid, message: "invalid type: null, expected a string"}
    status_code: 422
  name_too_long_returns_422:
    body: {code: invalid, message: name must have 1 to 40 characters}
    status_code: 422
  name_wrong_type_returns_422:
    body: {code: invalid, message: "invalid type: map, expected a string"}
    status_code: 422
  no_credential_returns_401:
    body: {code: unauthorized, message: a valid bearer token is required}
    headers: {www-authenticate: Bearer}
    status_code: 401
  valid_request_returns_201:
    body: {color: "#808080", id: is number, name: "${response.request.name}"}
    status_code: 201
  wrong_media_type_returns_415:
    body: {code: unsupported_media_type, message: the content type must be application/json}
    status_code: 415
