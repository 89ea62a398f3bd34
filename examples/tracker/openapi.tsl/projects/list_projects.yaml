# Planned by resttsllm. To change it, add a file under custom/.
tsl: 1
origin: planner
source: cae498762779d4a06c39f14f8fcdff04e289b5a4adfa8cd69b5cf633215c04c3
digest: c372531be88479c60b9acb58c0517298202d6c0de4d0a829d8f19b4f8146de75
operation: list_projects
group: projects
method: GET
endpoint: /projects
valid: {}
test_cases:
  - id: valid_request_returns_200
    kind: valid
    expected_response: {status_code: 200}
  - id: no_credential_returns_401
    kind: auth
    rule: it needs a credential
    user: anonymous
    expected_response: {status_code: 401}
  - id: forged_credential_returns_401
    kind: auth
    rule: it needs a credential
    user: forged
    expected_response: {status_code: 401}
  - id: shows_what_was_created
    kind: collection
    preconditions:
      - first:
          operation: create_project
          fresh: true
          set:
            /request_body/description: "Zoë 東京 ${unique(12)}"
            /request_body/key: "${matching(\"^[A-Z][A-Z0-9]*$\", 2, 10)}"
            /request_body/name: "${unique(12)}"
    expected_response:
      status_code: 200
      body:
        $any:
          - $contains:
              description: {$like: "${first.request.description}"}
              key: {$like: "${first.request.key}"}
              name: {$like: "${first.request.name}"}
          - $length: {$min: 10}
  - id: hides_what_another_user_owns
    kind: access
    preconditions:
      - first: {operation: create_project, fresh: true}
      - second: {operation: create_project, fresh: true, user: other}
    expected_response:
      status_code: 200
      body:
        $all:
          - $any: [{$contains: {key: {$like: "${first.request.key}"}}}, {$length: {$min: 10}}]
          - $not: {$contains: {key: {$like: "${second.request.key}"}}}
  - id: comes_oldest_first
    kind: collection
    preconditions:
      - first: {operation: create_project, fresh: true}
      - second: {operation: create_project, fresh: true}
      - third: {operation: create_project, fresh: true}
    expected_response: {status_code: 200, body: {$sorted: {by: created_at, order: asc}}}
  - id: unknown_parameter_is_handled
    kind: optional
    preconditions:
      - first: {operation: create_project, fresh: true}
      - second: {operation: create_project, fresh: true}
    set: {/query_parameters/unknown_parameter: x}
    expected_response: {status_code: not 5XX}
  - id: undeclared_patch_is_handled
    kind: route
    method: PATCH
    expected_response: {status_code: not 5XX}
  - id: head_is_handled
    kind: route
    method: HEAD
    expected_response: {status_code: not 5XX}
  - id: from_another_origin_is_handled
    kind: route
    headers: {Origin: "https://example.com"}
    expected_response: {status_code: not 5XX}
  - id: preflight_is_handled
    kind: route
    method: OPTIONS
    user: anonymous
    headers:
      Access-Control-Request-Headers: authorization
      Access-Control-Request-Method: GET
      Origin: "https://example.com"
    expected_response: {status_code: not 5XX}
