# Planned by resttsllm. To change it, add a file under custom/.
tsl: 1
origin: planner
source: "77db702b1922359e740a6c677ec796764c1acd546fa8af27fe4579bd5aa4cec0"
digest: aad07bcefd6d03c6d7ead5a48c347ac039ccaf6374d402404a437011597565c6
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
  - id: undeclared_patch_is_handled
    kind: route
    method: PATCH
    expected_response: {status_code: not 5XX}
