tsl: 1
origin: pinned
source: "8d6fd51d75dfbb3f5f5b08e62451ecc23520bae6331795551f294e55eb67d95a"
operation: get_project
group: projects
method: GET
endpoint: "/projects/{project_id}"
pins:
  admin_cannot_read_a_project: {body: {code: not_found, message: no such project}, status_code: 404}
  forged_credential_returns_401:
    body: {code: unauthorized, message: a valid bearer token is required}
    headers: {www-authenticate: Bearer}
    status_code: 401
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
  undeclared_patch_is_handled: {status_code: 405}
  unknown_project_id_returns_404: {body: {code: not_found, message: no such project}, status_code: 404}
  valid_request_returns_200:
    body:
      created_at: is string not empty
      description: ""
      id: "${project.response.id}"
      key: "${project.request.key}"
      name: "${project.request.name}"
      owner_id: is number
    status_code: 200
