# Planned by resttsllm. To change it, add a file under custom/.
tsl: 1
origin: planner
source: "77db702b1922359e740a6c677ec796764c1acd546fa8af27fe4579bd5aa4cec0"
digest: f32d47663093f20a2414699c0deabcb78be7385895305af3d4ba18c1e8d1c0d8
operation: list_labels
group: labels
method: GET
endpoint: /labels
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
      - first: {operation: create_label, fresh: true, set: {/request_body/name: "${unique(12)}"}}
    expected_response:
      status_code: 200
      body: {$any: [{$contains: {name: {$like: "${first.request.name}"}}}, {$length: {$min: 10}}]}
  - id: unknown_parameter_is_handled
    kind: optional
    preconditions:
      - first: {operation: create_label, fresh: true}
      - second: {operation: create_label, fresh: true}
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
