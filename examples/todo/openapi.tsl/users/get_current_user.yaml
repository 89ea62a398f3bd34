# Planned by resttsllm. To change it, add a file under custom/.
tsl: 1
origin: planner
source: "08bb5dfc9d3dce37b34be5184992c87103fa3efcd2d0b7839b389afe945ebca9"
digest: "9b7e67421a3a9fdb3863acf04edef1f34a4830bd2a56b843236016e95c80d556"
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
