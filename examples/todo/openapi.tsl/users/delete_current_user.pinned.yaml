tsl: 1
origin: pinned
source: "46b1f0dcf05cecf094a0c80b863882ae5ea7a02b48063012c4af56890cb576db"
operation: delete_current_user
group: users
method: DELETE
endpoint: /users/me
pins:
  ends_only_its_own_credential: {status_code: 204}
  forged_credential_returns_401:
    body: {error: a valid bearer token is required}
    headers: {www-authenticate: Bearer}
    status_code: 401
  no_credential_returns_401:
    body: {error: a valid bearer token is required}
    headers: {www-authenticate: Bearer}
    status_code: 401
  valid_request_returns_204: {status_code: 204}
