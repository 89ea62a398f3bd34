tsl: 1
origin: pinned
source: "4e8eae4f44c76b330c172beb0c30a017f561f0dd999791f3a1de7f49d89355de"
operation: delete_label
group: labels
method: DELETE
endpoint: "/labels/{label_id}"
pins:
  forged_credential_returns_401:
    body: {code: unauthorized, message: a valid bearer token is required}
    headers: {www-authenticate: Bearer}
    status_code: 401
  label_id_wrong_type_returns_400:
    body:
      code: bad_request
      message: "Path deserialize error: can not parse \"${response.path.label_id}\" to a i64"
    status_code: 400
  label_in_use_stays_until_its_issue_is_gone:
    body: {code: conflict, message: an issue still carries this label}
    status_code: 409
  lower_role_is_refused: {body: {code: forbidden, message: only admins may do this}, status_code: 403}
  no_credential_returns_401:
    body: {code: unauthorized, message: a valid bearer token is required}
    headers: {www-authenticate: Bearer}
    status_code: 401
  removes_it_and_nothing_else: {status_code: 204}
  undeclared_get_is_handled: {status_code: 405}
  unknown_label_id_is_handled: {body: {code: not_found, message: no such label}, status_code: 404}
  valid_request_returns_204: {status_code: 204}
