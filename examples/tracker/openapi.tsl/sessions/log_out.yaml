# Planned by resttsllm. To change it, add a file under custom/.
tsl: 1
origin: planner
source: b0505484893b74468be743abc4fb75f6c55ea3ba4ac294c8fa30b682d7b0356a
digest: "4399fc00a304da4285b08ec2c8fad3f16b30f9126c2d7a6f801afab05b393d58"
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
