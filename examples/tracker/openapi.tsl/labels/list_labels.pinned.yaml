tsl: 1
origin: pinned
source: da1af083a2e7c2fa4aa1474aa398a84c0549575f210991b74d5818678426eed5
operation: list_labels
group: labels
method: GET
endpoint: /labels
pins:
  forged_credential_returns_401:
    body: {code: unauthorized, message: a valid bearer token is required}
    headers: {www-authenticate: Bearer}
    status_code: 401
  from_another_origin_is_handled: {status_code: 200}
  head_is_handled: {status_code: 405}
  no_credential_returns_401:
    body: {code: unauthorized, message: a valid bearer token is required}
    headers: {www-authenticate: Bearer}
    status_code: 401
  preflight_is_handled: {status_code: 405}
  shows_what_was_created: {status_code: 200}
  undeclared_patch_is_handled: {status_code: 405}
  unknown_parameter_is_handled: {status_code: 200}
  valid_request_returns_200: {status_code: 200}
