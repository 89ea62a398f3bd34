tsl: 1
origin: "model:claude (model-written)"
source: "8171ebcb07973990c822507e01de246dfbc9ce1a40bbddf3d55b15ee59495ef2"
asked: "8171ebcb07973990c822507e01de246dfbc9ce1a40bbddf3d55b15ee59495ef2"
usage:
  calls: 1
  estimated: true
  input_tokens: 637
  kept: 1
  milliseconds: 33
  offered: 1
  output_tokens: 99
  unpriced: true
operation: delete_current_user
group: users
method: DELETE
endpoint: /users/me
test_cases:
  - id: token_goes_with_the_account
    kind: rule
    rule: Their projects and tokens go with it.
    expected_response: {status_code: 204}
    then:
      - operation: get_current_user
        user: own
        expected_response: {status_code: 401}
