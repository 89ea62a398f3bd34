tsl: 1
origin: pinned
source: "48e4c88b8d92caf273ee532ae1c044ec81b62b954fdd231a2fd341aa1e00c006"
operation: get_todo
group: todos
method: GET
endpoint: "/todos/{id}"
pins:
  forged_credential_returns_401:
    body: {error: a valid bearer token is required}
    headers: {www-authenticate: Bearer}
    status_code: 401
  id_past_its_format_is_handled:
    body: {error: {$regex: "^Invalid URL: Cannot parse `[\\w-]+` to a `i64`$"}}
    status_code: 400
  id_wrong_type_returns_400:
    body: {error: "Invalid URL: Cannot parse `${response.path.id}` to a `i64`"}
    status_code: 400
  no_credential_returns_401:
    body: {error: a valid bearer token is required}
    headers: {www-authenticate: Bearer}
    status_code: 401
  other_user_is_refused: {body: {error: no such todo}, status_code: 404}
  unknown_id_returns_404: {body: {error: no such todo}, status_code: 404}
  valid_request_returns_200:
    body:
      completed: false
      created_at: is string not empty
      due_date: null
      estimate_minutes: null
      id: "${response.path.id}"
      notes: ""
      priority: medium
      title: "${todo.request.title}"
      updated_at: is string not empty
    status_code: 200
