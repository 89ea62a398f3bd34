# Planned by resttsllm. To change it, add a file under custom/.
tsl: 1
origin: planner
source: fd99a82f791ed640bda996305b273868cb8a290320a5f1ec3a14cef4c1fe6383
digest: "4cf2ba871f04e410ffb2e386a15b412bac7a17b52bcb2892f27bf568bcf148e0"
operation: log_out
group: sessions
method: DELETE
endpoint: /sessions/current
valid:
  user: own
test_cases:
  - id: valid_request_returns_204
    kind: valid
    expected_response: {status_code: 204}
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
  - id: ends_only_its_own_credential
    kind: auth
    preconditions:
      - bystander: {operation: get_current_user, user: other}
    expected_response: {status_code: 204}
    then:
      - operation: get_current_user
        user: own
        expected_response: {status_code: 401}
      - operation: get_current_user
        user: other
        expected_response: {status_code: "2XX"}
  - id: undeclared_get_is_handled
    kind: route
    method: GET
    expected_response: {status_code: not 5XX}
