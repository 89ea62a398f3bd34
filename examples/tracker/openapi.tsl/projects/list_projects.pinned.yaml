tsl: 1
origin: pinned
source: d454721884235fba56a69aea4fa7634060248471a9b76d9d82f13f48773df297
operation: list_projects
group: projects
method: GET
endpoint: /projects
pins:
  comes_oldest_first:
    body:
      $all:
        - $contains:
            created_at: is string not empty
            description: ""
            id: "${first.response.id}"
            key: "${first.request.key}"
            name: "${first.request.name}"
            owner_id: is number
        - $contains:
            created_at: is string not empty
            description: ""
            id: "${second.response.id}"
            key: "${second.request.key}"
            name: "${second.request.name}"
            owner_id: is number
        - $contains:
            created_at: is string not empty
            description: ""
            id: "${third.response.id}"
            key: "${third.request.key}"
            name: "${third.request.name}"
            owner_id: is number
      $length: 3
    status_code: 200
  forged_credential_returns_401:
    body: {code: unauthorized, message: a valid bearer token is required}
    headers: {www-authenticate: Bearer}
    status_code: 401
  from_another_origin_is_handled: {body: [], status_code: 200}
  head_is_handled: {status_code: 405}
  hides_what_another_user_owns:
    body:
      - created_at: is string not empty
        description: ""
        id: "${first.response.id}"
        key: "${first.request.key}"
        name: "${first.request.name}"
        owner_id: is number
    status_code: 200
  no_credential_returns_401:
    body: {code: unauthorized, message: a valid bearer token is required}
    headers: {www-authenticate: Bearer}
    status_code: 401
  preflight_is_handled: {status_code: 405}
  shows_what_was_created:
    body:
      - created_at: is string not empty
        description: "${first.request.description}"
        id: "${first.response.id}"
        key: "${first.request.key}"
        name: "${first.request.name}"
        owner_id: is number
    status_code: 200
  undeclared_patch_is_handled: {status_code: 405}
  unknown_parameter_is_handled:
    body:
      $all:
        - $contains:
            created_at: is string not empty
            description: ""
            id: "${first.response.id}"
            key: "${first.request.key}"
            name: "${first.request.name}"
            owner_id: is number
        - $contains:
            created_at: is string not empty
            description: ""
            id: "${second.response.id}"
            key: "${second.request.key}"
            name: "${second.request.name}"
            owner_id: is number
      $length: 2
    status_code: 200
  valid_request_returns_200: {body: [], status_code: 200}
