tsl: 1
origin: "model:claude (model-written)"
source: "90a9f3bec51fdb58e777ff1fdfd4a6356c6d7fc7b21cd7b6d9e1c9790d7f4567"
asked: "90a9f3bec51fdb58e777ff1fdfd4a6356c6d7fc7b21cd7b6d9e1c9790d7f4567"
usage:
  calls: 1
  estimated: true
  input_tokens: 724
  kept: 2
  milliseconds: 20
  offered: 2
  output_tokens: 87
  unpriced: true
operation: create_project
group: projects
method: POST
endpoint: /projects
test_cases:
  - id: another_owner_may_use_the_same_key
    kind: rule
    rule: "A short code, unique among the owner's projects."
    user: other
    preconditions:
      - first: create_project
    set: {/request_body/key: "${first.request.key}"}
    expected_response: {status_code: 201, body: {key: "${first.request.key}"}}
  - id: creator_becomes_the_owner
    kind: rule
    rule: "Any logged-in user may create a project, and becomes its owner."
    preconditions:
      - me: get_current_user
    expected_response: {status_code: 201, body: {owner_id: "${me.id}"}}
