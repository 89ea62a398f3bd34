tsl: 1
origin: pinned
source: "9571e9fc9ea320a63f0fd41476bdd604184ab93a263f2bc22cab57d1eb31fa2a"
operation: delete_todo
group: todos
method: DELETE
endpoint: "/todos/{id}"
pins:
  forged_credential_returns_401:
    body: {error: a valid bearer token is required}
    headers: {www-authenticate: Bearer}
    status_code: 401
  id_wrong_type_returns_400:
    body: {error: "Invalid URL: Cannot parse `${response.path.id}` to a `i64`"}
    status_code: 400
  no_credential_returns_401:
    body: {error: a valid bearer token is required}
    headers: {www-authenticate: Bearer}
    status_code: 401
  other_user_is_refused: {body: {error: no such todo}, status_code: 404}
  removes_it_and_nothing_else: {status_code: 204}
  unknown_id_is_handled: {body: {error: no such todo}, status_code: 404}
  valid_request_returns_204: {status_code: 204}
