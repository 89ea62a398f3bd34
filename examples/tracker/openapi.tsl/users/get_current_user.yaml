# Planned by resttsllm. To change it, add a file under custom/.
tsl: 1
origin: planner
source: e48c745df1ea4ca86204e08001b27fea4e9ee65b1f10346ed57e2cce8f1b8d12
digest: "1e8fa2ec739d672c8abf5f8314dbfe6fd9a16221a5413de4b0357be31f7d80d2"
operation: get_current_user
group: users
method: GET
endpoint: /users/me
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
  - id: undeclared_patch_is_handled
    kind: route
    method: PATCH
    expected_response: {status_code: not 5XX}
