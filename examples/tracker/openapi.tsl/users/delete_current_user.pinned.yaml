tsl: 1
origin: pinned
source: "8171ebcb07973990c822507e01de246dfbc9ce1a40bbddf3d55b15ee59495ef2"
operation: delete_current_user
group: users
method: DELETE
endpoint: /users/me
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
  token_goes_with_the_account: {status_code: 204}
  valid_request_returns_204: {status_code: 204}
