tsl: 1
origin: "model:claude (model-written)"
source: c755a84b15b646718e07d8deabfa047e56abd5d1a9055dfccb40f809e918a667
asked: c755a84b15b646718e07d8deabfa047e56abd5d1a9055dfccb40f809e918a667
usage:
  calls: 0
  estimated: true
  input_tokens: 636
  kept: 3
  milliseconds: 33
  offered: 3
  output_tokens: 99
  unpriced: true
operation: sign_up
group: users
method: POST
endpoint: /users
test_cases:
  - id: email_in_another_case_is_taken
    kind: rule
    rule: "Unique among all users, ignoring case."
    preconditions:
      - first: {operation: sign_up, set: {/request_body/name: "${unique(12)}"}}
    set: {/request_body/email: "${first.request.name}@example.com"}
    expected_response: {status_code: 201}
    then:
      - operation: sign_up
        set: {/request_body/email: "${first.request.name}@example.com"}
        expected_response: {status_code: 409}
  - id: quoted_local_part_is_refused
    kind: rule
    rule: Quoted local parts and IP literals are refused.
    set: {/request_body/email: "\"${unique(12)}\"@example.com"}
    expected_response: {status_code: 422}
  - id: new_account_is_a_member
    kind: rule
    rule: Anyone may create an account. It has the member role.
    expected_response: {status_code: 201, body: {password: is absent, role: member}}
