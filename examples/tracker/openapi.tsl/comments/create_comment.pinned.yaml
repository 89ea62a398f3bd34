tsl: 1
origin: pinned
source: b5ae545bff853fd8621aab553f2f28cd050475ce3aa323313e2aa0a846145ba1
operation: create_comment
group: comments
method: POST
endpoint: "/projects/{project_id}/issues/{issue_id}/comments"
pins:
  body_missing_returns_400:
    body: {code: unsupported_media_type, message: the content type must be application/json}
    status_code: 415
  body_wrong_type_returns_422: {body: {code: invalid, message: the body must be an object}, status_code: 422}
  close_command_closes_the_issue:
    body:
      created_at: is string not empty
      id: is number
      issue_id: "${response.path.issue_id}"
      text: /close
    status_code: 201
  closed_issue_takes_no_comment:
    body: {code: conflict, message: a closed issue takes no comments}
    status_code: 409
  forged_credential_returns_401:
    body: {code: unauthorized, message: a valid bearer token is required}
    headers: {www-authenticate: Bearer}
    status_code: 401
  issue_id_wrong_type_returns_400:
    body:
      code: bad_request
      message: "Path deserialize error: can not parse \"${response.path.issue_id}\" to a i64"
    status_code: 400
  issue_in_progress_takes_a_comment:
    body:
      created_at: is string not empty
      id: is number
      issue_id: "${response.path.issue_id}"
      text: "${response.request.text}"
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
  project_id_wrong_type_returns_400:
    body:
      code: bad_request
      message: "Path deserialize error: can not parse \"${response.path.project_id}\" to a i64"
    status_code: 400
  text_empty_returns_422:
    body: {code: invalid, message: text must have 1 to 2000 characters}
    status_code: 422
  text_missing_returns_422: {body: {code: invalid, message: "missing field `text`"}, status_code: 422}
  text_null_returns_422:
    body: {code: invalid, message: "invalid type: null, expected a string"}
    status_code: 422
  text_too_long_returns_422:
    body: {code: invalid, message: text must have 1 to 2000 characters}
    status_code: 422
  text_wrong_type_returns_422:
    body: {code: invalid, message: "invalid type: map, expected a string"}
    status_code: 422
  through_another_project_returns_404: {body: {code: not_found, message: no such issue}, status_code: 404}
  unknown_issue_id_returns_404: {body: {code: not_found, message: no such issue}, status_code: 404}
  wrong_media_type_returns_415:
    body: {code: unsupported_media_type, message: the content type must be application/json}
    status_code: 415
