tsl: 1
origin: "model:claude (model-written)"
source: f909f519206fcee25ba8ecddd7f0da175376fd2d8aa64c7ba73b38e2f1822dd0
asked: f909f519206fcee25ba8ecddd7f0da175376fd2d8aa64c7ba73b38e2f1822dd0
usage:
  calls: 0
  estimated: true
  input_tokens: 1070
  kept: 1
  milliseconds: 57
  offered: 1
  output_tokens: 98
  unpriced: true
operation: log_out
group: sessions
method: DELETE
endpoint: /sessions/current
test_cases:
  - id: revoked_token_is_refused
    kind: rule
    rule: Any logged-in user may revoke the token they call with.
    expected_response: {status_code: 204}
    then:
      - operation: get_current_user
        user: own
        expected_response: {status_code: 401}
