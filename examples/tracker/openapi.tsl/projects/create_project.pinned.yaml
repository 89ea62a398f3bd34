tsl: 1
origin: pinned
source: "90a9f3bec51fdb58e777ff1fdfd4a6356c6d7fc7b21cd7b6d9e1c9790d7f4567"
operation: create_project
group: projects
method: POST
endpoint: /projects
pins:
  all_optional_inputs_returns_201:
    body:
      created_at: is string not empty
      description: "${response.request.description}"
      id: is number
      key: "${response.request.key}"
      name: "${response.request.name}"
      owner_id: is number
    headers: {location: {$regex: "^/projects/[\\w-]+$"}}
    status_code: 201
  another_owner_may_use_the_same_key:
    body:
      created_at: is string not empty
      description: ""
      id: is number
      key: "${response.request.key}"
      name: "${response.request.name}"
      owner_id: is number
    headers: {location: {$regex: "^/projects/[\\w-]+$"}}
    status_code: 201
  body_empty_is_handled: {body: {code: invalid, message: "missing field `key`"}, status_code: 422}
  body_missing_returns_400:
    body: {code: unsupported_media_type, message: the content type must be application/json}
    status_code: 415
  body_unknown_field_is_handled:
    body:
      created_at: is string not empty
      description: ""
      id: is number
      key: "${response.request.key}"
      name: "${response.request.name}"
      owner_id: is number
    headers: {location: {$regex: "^/projects/[\\w-]+$"}}
    status_code: 201
  body_wrong_type_returns_422: {body: {code: invalid, message: the body must be an object}, status_code: 422}
  creator_becomes_the_owner:
    body:
      created_at: is string not empty
      description: ""
      id: is number
      key: "${response.request.key}"
      name: "${response.request.name}"
      owner_id: is number
    headers: {location: {$regex: "^/projects/[\\w-]+$"}}
    status_code: 201
  defaults_apply:
    body:
      created_at: is string not empty
      description: ""
      id: is number
      key: "${response.request.key}"
      name: "${response.request.name}"
      owner_id: is number
    headers: {location: {$regex: "^/projects/[\\w-]+$"}}
    status_code: 201
  description_at_max_length_in_accents_returns_201:
    body:
      created_at: is string not empty
      description: "${response.request.description}"
      id: is number
      key: "${response.request.key}"
      name: "${response.request.name}"
      owner_id: is number
    headers: {location: {$regex: "^/projects/[\\w-]+$"}}
    status_code: 201
  description_at_max_length_returns_201:
    body:
      created_at: is string not empty
      description: "${response.request.description}"
      id: is number
      key: "${response.request.key}"
      name: "${response.request.name}"
      owner_id: is number
    headers: {location: {$regex: "^/projects/[\\w-]+$"}}
    status_code: 201
  description_emoji_and_right_to_left_is_handled:
    body:
      created_at: is string not empty
      description: "${response.request.description}"
      id: is number
      key: "${response.request.key}"
      name: "${response.request.name}"
      owner_id: is number
    headers: {location: {$regex: "^/projects/[\\w-]+$"}}
    status_code: 201
  description_markup_and_quotes_is_handled:
    body:
      created_at: is string not empty
      description: "${response.request.description}"
      id: is number
      key: "${response.request.key}"
      name: "${response.request.name}"
      owner_id: is number
    headers: {location: {$regex: "^/projects/[\\w-]+$"}}
    status_code: 201
  description_null_byte_is_handled:
    body:
      created_at: is string not empty
      description: "${response.request.description}"
      id: is number
      key: "${response.request.key}"
      name: "${response.request.name}"
      owner_id: is number
    headers: {location: {$regex: "^/projects/[\\w-]+$"}}
    status_code: 201
  description_null_is_handled:
    body: {code: invalid, message: "invalid type: null, expected a string"}
    status_code: 422
  description_too_long_returns_422:
    body: {code: invalid, message: description must have 0 to 1000 characters}
    status_code: 422
  description_wrong_type_returns_422:
    body: {code: invalid, message: "invalid type: map, expected a string"}
    status_code: 422
  duplicate_returns_409: {body: {code: conflict, message: you have a project with this key}, status_code: 409}
  forged_credential_returns_401:
    body: {code: unauthorized, message: a valid bearer token is required}
    headers: {www-authenticate: Bearer}
    status_code: 401
  is_stored_as_sent:
    body:
      created_at: is string not empty
      description: "${response.request.description}"
      id: is number
      key: "${response.request.key}"
      name: "${response.request.name}"
      owner_id: is number
    headers: {location: {$regex: "^/projects/[\\w-]+$"}}
    status_code: 201
  key_at_max_length_returns_201:
    body:
      created_at: is string not empty
      description: ""
      id: is number
      key: "${response.request.key}"
      name: "${response.request.name}"
      owner_id: is number
    headers: {location: {$regex: "^/projects/[\\w-]+$"}}
    status_code: 201
  key_breaks_pattern_returns_422:
    body: {code: invalid, message: key must start with a letter and use only A-Z and 0-9}
    status_code: 422
  key_emoji_and_right_to_left_is_handled:
    body: {code: invalid, message: key must have 2 to 10 characters}
    status_code: 422
  key_empty_is_handled: {body: {code: invalid, message: key must have 2 to 10 characters}, status_code: 422}
  key_ends_against_pattern_returns_422:
    body: {code: invalid, message: key must start with a letter and use only A-Z and 0-9}
    status_code: 422
  key_markup_and_quotes_is_handled:
    body: {code: invalid, message: key must have 2 to 10 characters}
    status_code: 422
  key_missing_returns_422: {body: {code: invalid, message: "missing field `key`"}, status_code: 422}
  key_null_byte_is_handled:
    body: {code: invalid, message: key must start with a letter and use only A-Z and 0-9}
    status_code: 422
  key_null_returns_422:
    body: {code: invalid, message: "invalid type: null, expected a string"}
    status_code: 422
  key_starts_against_pattern_returns_422:
    body: {code: invalid, message: key must start with a letter and use only A-Z and 0-9}
    status_code: 422
  key_starts_with_digit_returns_422:
    body: {code: invalid, message: key must start with a letter and use only A-Z and 0-9}
    status_code: 422
  key_too_long_returns_422:
    body: {code: invalid, message: key must have 2 to 10 characters}
    status_code: 422
  key_too_short_returns_422:
    body: {code: invalid, message: key must have 2 to 10 characters}
    status_code: 422
  key_wrong_type_returns_422:
    body: {code: invalid, message: "invalid type: map, expected a string"}
    status_code: 422
  location_resolves:
    body:
      created_at: is string not empty
      description: ""
      id: is number
      key: "${response.request.key}"
      name: "${response.request.name}"
      owner_id: is number
    headers: {location: {$regex: "^/projects/[\\w-]+$"}}
    status_code: 201
  malformed_json_returns_400:
    body:
      code: bad_request
      message: {$regex: "^Json deserialize error: EOF while parsing a value at line \\d+ column \\d+$"}
    status_code: 400
  name_at_max_length_returns_201:
    body:
      created_at: is string not empty
      description: ""
      id: is number
      key: "${response.request.key}"
      name: "${response.request.name}"
      owner_id: is number
    headers: {location: {$regex: "^/projects/[\\w-]+$"}}
    status_code: 201
  name_emoji_and_right_to_left_is_handled:
    body:
      created_at: is string not empty
      description: ""
      id: is number
      key: "${response.request.key}"
      name: "${response.request.name}"
      owner_id: is number
    headers: {location: {$regex: "^/projects/[\\w-]+$"}}
    status_code: 201
  name_empty_returns_422:
    body: {code: invalid, message: name must have 1 to 100 characters}
    status_code: 422
  name_markup_and_quotes_is_handled:
    body:
      created_at: is string not empty
      description: ""
      id: is number
      key: "${response.request.key}"
      name: "${response.request.name}"
      owner_id: is number
    headers: {location: {$regex: "^/projects/[\\w-]+$"}}
    status_code: 201
  name_missing_returns_422: {body: {code: invalid, message: "missing field `name`"}, status_code: 422}
  name_null_byte_is_handled:
    body:
      created_at: is string not empty
      description: ""
      id: is number
      key: "${response.request.key}"
      name: "${response.request.name}"
      owner_id: is number
    headers: {location: {$regex: "^/projects/[\\w-]+$"}}
    status_code: 201
  name_null_returns_422:
    body: {code: invalid, message: "invalid type: null, expected a string"}
    status_code: 422
  name_too_long_returns_422:
    body: {code: invalid, message: name must have 1 to 100 characters}
    status_code: 422
  name_wrong_type_returns_422:
    body: {code: invalid, message: "invalid type: map, expected a string"}
    status_code: 422
  no_credential_returns_401:
    body: {code: unauthorized, message: a valid bearer token is required}
    headers: {www-authenticate: Bearer}
    status_code: 401
  read_only_fields_cannot_be_set:
    body:
      created_at: is string not empty
      description: ""
      id: is number
      key: "${response.request.key}"
      name: "${response.request.name}"
      owner_id: is number
    headers: {location: {$regex: "^/projects/[\\w-]+$"}}
    status_code: 201
  rejected_write_changes_nothing:
    body: {code: invalid, message: name must have 1 to 100 characters}
    status_code: 422
  valid_request_returns_201:
    body:
      created_at: is string not empty
      description: ""
      id: is number
      key: "${response.request.key}"
      name: "${response.request.name}"
      owner_id: is number
    headers: {location: {$regex: "^/projects/[\\w-]+$"}}
    status_code: 201
  wrong_media_type_returns_415:
    body: {code: unsupported_media_type, message: the content type must be application/json}
    status_code: 415
