# Planned by resttsllm. To change it, add a file under custom/.
tsl: 1
origin: planner
source: "1f4a8c26fe5523cda5f86cd0f037570c9bb1b5acb4474b3141cca0588e959ce1"
digest: "59190f90f416cc75da49728d9282ef2b8a1ad89ad0717465ed84e33eff163eff"
operation: delete_current_user
group: users
method: DELETE
endpoint: /users/me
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
