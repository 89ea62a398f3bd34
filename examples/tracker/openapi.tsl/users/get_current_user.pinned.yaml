tsl: 1
origin: pinned
source: "197afcaf2a9434578f2831fab302f5900d4bc1322ad410e8087f028990e62db9"
operation: get_current_user
group: users
method: GET
endpoint: /users/me
pins:
  forged_credential_returns_401:
    body: {code: unauthorized, message: a valid bearer token is required}
    headers: {www-authenticate: Bearer}
    status_code: 401
  no_credential_returns_401:
    body: {code: unauthorized, message: a valid bearer token is required}
    headers: {www-authenticate: Bearer}
    status_code: 401
  undeclared_patch_is_handled: {status_code: 405}
  valid_request_returns_200:
    body:
      created_at: is string not empty
      email: is string not empty
      id: is number
      name: is string not empty
      role: member
    status_code: 200
