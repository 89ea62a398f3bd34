tsl: 1
origin: pinned
source: "28b570185251d9efebf85ac350fabb0df1a74921d63351e67868622bee79d430"
operation: log_out
group: sessions
method: DELETE
endpoint: /sessions/current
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
  undeclared_get_is_handled: {status_code: 405}
  valid_request_returns_204: {status_code: 204}
