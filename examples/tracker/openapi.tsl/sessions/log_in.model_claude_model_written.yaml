tsl: 1
origin: "model:claude (model-written)"
source: "5952c5c6fc5595e58dabd0aafb18c78a2803a39513d5ab976ce8bdc7ed1e2203"
asked: "5952c5c6fc5595e58dabd0aafb18c78a2803a39513d5ab976ce8bdc7ed1e2203"
usage:
  calls: 1
  estimated: true
  input_tokens: 1070
  kept: 1
  milliseconds: 57
  offered: 1
  output_tokens: 99
  unpriced: true
operation: log_in
group: sessions
method: POST
endpoint: /sessions
test_cases:
  - id: each_log_in_gets_a_new_token
    kind: rule
    rule: Anyone with an account may trade its email and password for a new bearer token.
    preconditions:
      - earlier: log_in
    expected_response: {status_code: 201, body: {token: {$not: "${earlier.token}"}, user: {id: "${user.id}"}}}
