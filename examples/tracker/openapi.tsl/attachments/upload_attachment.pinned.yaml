tsl: 1
origin: pinned
source: fe5f906102ac9c0898329a7b0dd693689bf5a502864f86f6af77abbf904a7d4c
operation: upload_attachment
group: attachments
method: POST
endpoint: "/projects/{project_id}/issues/{issue_id}/attachments"
pins:
  all_optional_inputs_returns_201:
    body:
      caption: "${response.request.caption}"
      created_at: is string not empty
      filename: sample.txt
      id: is number
      issue_id: "${response.path.issue_id}"
      size: 19
    status_code: 201
  body_missing_returns_400:
    body: {code: unsupported_media_type, message: the content type must be multipart/form-data}
    status_code: 415
  body_unknown_field_is_handled:
    body:
      caption: ""
      created_at: is string not empty
      filename: sample.txt
      id: is number
      issue_id: "${response.path.issue_id}"
      size: 19
    status_code: 201
  body_wrong_type_returns_422: {body: {code: invalid, message: file is required}, status_code: 422}
  caption_at_max_length_in_accents_returns_201:
    body:
      caption: "${response.request.caption}"
      created_at: is string not empty
      filename: sample.txt
      id: is number
      issue_id: "${response.path.issue_id}"
      size: 19
    status_code: 201
  caption_at_max_length_returns_201:
    body:
      caption: "${response.request.caption}"
      created_at: is string not empty
      filename: sample.txt
      id: is number
      issue_id: "${response.path.issue_id}"
      size: 19
    status_code: 201
  caption_emoji_and_right_to_left_is_handled:
    body:
      caption: "${response.request.caption}"
      created_at: is string not empty
      filename: sample.txt
      id: is number
      issue_id: "${response.path.issue_id}"
      size: 19
    status_code: 201
  caption_markup_and_quotes_is_handled:
    body:
      caption: "${response.request.caption}"
      created_at: is string not empty
      filename: sample.txt
      id: is number
      issue_id: "${response.path.issue_id}"
      size: 19
    status_code: 201
  caption_null_byte_is_handled:
    body:
      caption: "${response.request.caption}"
      created_at: is string not empty
      filename: sample.txt
      id: is number
      issue_id: "${response.path.issue_id}"
      size: 19
    status_code: 201
  caption_null_is_handled:
    body:
      caption: ""
      created_at: is string not empty
      filename: sample.txt
      id: is number
      issue_id: "${response.path.issue_id}"
      size: 19
    status_code: 201
  caption_too_long_returns_422:
    body: {code: invalid, message: caption must have 0 to 200 characters}
    status_code: 422
  defaults_apply:
    body:
      caption: ""
      created_at: is string not empty
      filename: sample.txt
      id: is number
      issue_id: "${response.path.issue_id}"
      size: 19
    status_code: 201
  file_empty_is_handled:
    body:
      caption: ""
      created_at: is string not empty
      filename: sample.txt
      id: is number
      issue_id: "${response.path.issue_id}"
      size: 0
    status_code: 201
  file_missing_returns_422: {body: {code: invalid, message: file is required}, status_code: 422}
  file_null_returns_422: {body: {code: invalid, message: file is required}, status_code: 422}
  file_of_100_kb_is_handled:
    body:
      caption: ""
      created_at: is string not empty
      filename: sample.txt
      id: is number
      issue_id: "${response.path.issue_id}"
      size: 100000
    status_code: 201
  forged_credential_returns_401:
    body: {code: unauthorized, message: a valid bearer token is required}
    headers: {www-authenticate: Bearer}
    status_code: 401
  is_stored_as_sent:
    body:
      caption: "${response.request.caption}"
      created_at: is string not empty
      filename: sample.txt
      id: is number
      issue_id: "${response.path.issue_id}"
      size: 19
    status_code: 201
  issue_id_wrong_type_returns_400:
    body:
      code: bad_request
      message: "Path deserialize error: can not parse \"${response.path.issue_id}\" to a i64"
    status_code: 400
  no_credential_returns_401:
    body: {code: unauthorized, message: a valid bearer token is required}
    headers: {www-authenticate: Bearer}
    status_code: 401
  other_user_is_refused: {body: {code: not_found, message: no such project}, status_code: 404}
  project_id_wrong_type_returns_400:
    body:
      code: bad_request
      message: "Path deserialize error: can not parse \"${response.path.project_id}\" to a i64"
    status_code: 400
  size_is_the_length_in_bytes:
    body:
      caption: ""
      created_at: is string not empty
      filename: sample.txt
      id: is number
      issue_id: "${response.path.issue_id}"
      size: 9
    status_code: 201
  through_another_project_returns_404: {body: {code: not_found, message: no such issue}, status_code: 404}
  unknown_issue_id_returns_404: {body: {code: not_found, message: no such issue}, status_code: 404}
  unknown_project_id_returns_404: {body: {code: not_found, message: no such project}, status_code: 404}
  upload_is_downloaded:
    body:
      caption: ""
      created_at: is string not empty
      filename: sample.txt
      id: is number
      issue_id: "${response.path.issue_id}"
      size: 19
    status_code: 201
  valid_request_returns_201:
    body:
      caption: ""
      created_at: is string not empty
      filename: sample.txt
      id: is number
      issue_id: "${response.path.issue_id}"
      size: 19
    status_code: 201
  wrong_media_type_returns_415:
    body: {code: unsupported_media_type, message: the content type must be multipart/form-data}
    status_code: 415
