tsl: 1
origin: pinned
source: "725cc117e035433621d78f332106fc172c4c35dce5f9378519148db546517607"
operation: get_current_user
group: users
method: GET
endpoint: /users/me
pins:
  forged_credential_returns_401:
    body: {error: a valid bearer token is required}
    headers: {www-authenticate: Bearer}
    status_code: 401
  no_credential_returns_401:
    body: {error: a valid bearer token is required}
    headers: {www-authenticate: Bearer}
    status_code: 401
  undeclared_patch_is_handled: {status_code: 405}
  valid_request_returns_200:
    body: {created_at: is string not empty, id: is number, username: is string not empty}
    status_code: 200
