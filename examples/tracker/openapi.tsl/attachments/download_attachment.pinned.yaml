tsl: 1
origin: pinned
source: "6f807d135d95b523e5af583e3a6599821845b053115c8471c3eee05edf0955a6"
operation: download_attachment
group: attachments
method: GET
endpoint: "/projects/{project_id}/issues/{issue_id}/attachments/{attachment_id}"
pins:
  admin_cannot_download: {body: {code: not_found, message: no such project}, status_code: 404}
  attachment_id_past_its_format_is_handled:
    body:
      code: bad_request
      message: {$regex: "^Path deserialize error: can not parse \"[\\w-]+\" to a i64$"}
    status_code: 400
  attachment_id_wrong_type_returns_400:
    body:
      code: bad_request
      message: "Path deserialize error: can not parse \"${response.path.attachment_id}\" to a i64"
    status_code: 400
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
  through_another_issue_returns_404: {body: {code: not_found, message: no such attachment}, status_code: 404}
  through_another_project_returns_404: {body: {code: not_found, message: no such issue}, status_code: 404}
  undeclared_patch_is_handled: {status_code: 405}
  unknown_attachment_id_returns_404: {body: {code: not_found, message: no such attachment}, status_code: 404}
  unknown_issue_id_returns_404: {body: {code: not_found, message: no such issue}, status_code: 404}
  unknown_project_id_returns_404: {body: {code: not_found, message: no such project}, status_code: 404}
  unknown_route_is_handled: {body: {code: not_found, message: no such route}, status_code: 404}
  valid_request_returns_200:
    headers: {content-disposition: "attachment; filename*=UTF-8''sample.txt"}
    status_code: 200
