tsl: 1
origin: pinned
source: f909f519206fcee25ba8ecddd7f0da175376fd2d8aa64c7ba73b38e2f1822dd0
operation: log_out
group: sessions
method: DELETE
endpoint: /sessions/current
pins:
  ends_only_its_own_credential: {status_code: 204}
  forged_credential_returns_401:
    body: {code: unauthorized, message: a valid bearer token is required}
    headers: {www-authenticate: Bearer}
    status_code: 401
  no_credential_returns_401:
    body: {code: unauthorized, message: a valid bearer token is required}
    headers: {www-authenticate: Bearer}
    status_code: 401
  revoked_token_is_refused: {status_code: 204}
  undeclared_get_is_handled: {status_code: 405}
  valid_request_returns_204: {status_code: 204}
