tsl: 1
origin: pinned
source: cc3575877f088fc96a58bbc3f93c4a8996608f3e35ba40115e01d78925a29a44
operation: get_issue
group: issues
method: GET
endpoint: "/projects/{project_id}/issues/{issue_id}"
pins:
  admin_cannot_read_an_issue: {body: {code: not_found, message: no such project}, status_code: 404}
  forged_credential_returns_401:
    body: {code: unauthorized, message: a valid bearer token is required}
    headers: {www-authenticate: Bearer}
    status_code: 401
  issue_id_past_its_format_is_handled:
    body:
      code: bad_request
      message: {$regex: "^Path deserialize error: can not parse \"[\\w-]+\" to a i64$"}
    status_code: 400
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
  project_id_past_its_format_is_handled:
    body:
      code: bad_request
      message: {$regex: "^Path deserialize error: can not parse \"[\\w-]+\" to a i64$"}
    status_code: 400
  project_id_wrong_type_returns_400:
    body:
      code: bad_request
      message: "Path deserialize error: can not parse \"${response.path.project_id}\" to a i64"
    status_code: 400
  through_another_project_returns_404: {body: {code: not_found, message: no such issue}, status_code: 404}
  undeclared_put_is_handled: {status_code: 405}
  unknown_issue_id_returns_404: {body: {code: not_found, message: no such issue}, status_code: 404}
  unknown_project_id_returns_404: {body: {code: not_found, message: no such project}, status_code: 404}
  valid_request_returns_200:
    body:
      created_at: is string not empty
      description: ""
      due_date: null
      id: "${issue.response.id}"
      label_id: null
      priority: 3
      project_id: "${response.path.project_id}"
      start_date: null
      status: is string not empty
      title: "${issue.request.title}"
      updated_at: is string not empty
    status_code: 200
