tsl: 1
origin: pinned
source: a4e8f631ad4a1030e519b9c19e01e764bfff8e6bcccc4a0bc6a0728a46ad1d84
operation: delete_project
group: projects
method: DELETE
endpoint: "/projects/{project_id}"
pins:
  forged_credential_returns_401:
    body: {code: unauthorized, message: a valid bearer token is required}
    headers: {www-authenticate: Bearer}
    status_code: 401
  issues_go_with_the_project: {status_code: 204}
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
  removes_it_and_nothing_else: {status_code: 204}
  unknown_project_id_is_handled: {body: {code: not_found, message: no such project}, status_code: 404}
  valid_request_returns_204: {status_code: 204}
