tsl: 1
origin: pinned
source: "5baa9e6ac5b78d24e66b0ecc2090cb323a9f8cb0c25d658fed04b646e23b59d3"
operation: list_attachments
group: attachments
method: GET
endpoint: "/projects/{project_id}/issues/{issue_id}/attachments"
pins:
  comes_oldest_first:
    body:
      $all:
        - $contains:
            caption: ""
            created_at: is string not empty
            filename: sample.txt
            id: "${first.response.id}"
            issue_id: "${response.path.issue_id}"
            size: 19
        - $contains:
            caption: ""
            created_at: is string not empty
            filename: sample.txt
            id: "${second.response.id}"
            issue_id: "${response.path.issue_id}"
            size: 19
        - $contains:
            caption: ""
            created_at: is string not empty
            filename: sample.txt
            id: "${third.response.id}"
            issue_id: "${response.path.issue_id}"
            size: 19
      $length: 3
    status_code: 200
  forged_credential_returns_401:
    body: {code: unauthorized, message: a valid bearer token is required}
    headers: {www-authenticate: Bearer}
    status_code: 401
  from_another_origin_is_handled: {body: [], status_code: 200}
  head_is_handled: {status_code: 405}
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
  preflight_is_handled: {status_code: 405}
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
  shows_what_was_created:
    body:
      - caption: "${first.request.caption}"
        created_at: is string not empty
        filename: sample.txt
        id: "${first.response.id}"
        issue_id: "${response.path.issue_id}"
        size: 19
    status_code: 200
  through_another_project_returns_404: {body: {code: not_found, message: no such issue}, status_code: 404}
  undeclared_patch_is_handled: {status_code: 405}
  unknown_issue_id_returns_404: {body: {code: not_found, message: no such issue}, status_code: 404}
  unknown_parameter_is_handled:
    body:
      $all:
        - $contains:
            caption: ""
            created_at: is string not empty
            filename: sample.txt
            id: "${first.response.id}"
            issue_id: "${response.path.issue_id}"
            size: 19
        - $contains:
            caption: ""
            created_at: is string not empty
            filename: sample.txt
            id: "${second.response.id}"
            issue_id: "${response.path.issue_id}"
            size: 19
      $length: 2
    status_code: 200
  unknown_project_id_returns_404: {body: {code: not_found, message: no such project}, status_code: 404}
  valid_request_returns_200: {body: [], status_code: 200}
