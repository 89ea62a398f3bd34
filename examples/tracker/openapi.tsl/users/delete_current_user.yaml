# Planned by resttsllm. To change it, add a file under custom/.
tsl: 1
origin: planner
source: "33acb70eff989350d1452050d4dce7b45db824aced078232be1920ce7297ea2d"
digest: "9fa788bedfcc7b3a7bdc7d09794e439d1f6a73db187634297a52984908f73240"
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
