tsl: 1
origin: pinned
source: "493fb90c8d8486a39ea45f03120fa15715ef0d601892bb67fd6494bad6156e8f"
operation: delete_issue
group: issues
method: DELETE
endpoint: "/projects/{project_id}/issues/{issue_id}"
pins:
  comments_go_with_the_issue: {status_code: 204}
  forged_credential_returns_401:
    body: {code: unauthorized, message: a valid bearer token is required}
    headers: {www-authenticate: Bearer}
    status_code: 401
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
  removes_it_and_nothing_else: {status_code: 204}
  through_another_project_removes_nothing: {body: {code: not_found, message: no such issue}, status_code: 404}
  unknown_issue_id_is_handled: {body: {code: not_found, message: no such issue}, status_code: 404}
  unknown_project_id_is_handled: {body: {code: not_found, message: no such project}, status_code: 404}
  valid_request_returns_204: {status_code: 204}
