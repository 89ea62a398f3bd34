tsl: 1
origin: "improved:claude (model-written)"
source: b5ae545bff853fd8621aab553f2f28cd050475ce3aa323313e2aa0a846145ba1
asked: b5ae545bff853fd8621aab553f2f28cd050475ce3aa323313e2aa0a846145ba1
usage:
  calls: 1
  estimated: true
  input_tokens: 4830
  kept: 1
  milliseconds: 10
  offered: 1
  output_tokens: 103
  unpriced: true
operation: create_comment
group: comments
method: POST
endpoint: "/projects/{project_id}/issues/{issue_id}/comments"
test_cases:
  - id: close_command_closes_the_issue
    kind: rule
    description: "Observed behaviour: reaches src/handlers/comments.rs:39, src/handlers/comments.rs:40"
    rule: "src/handlers/comments.rs:39"
    set: {/request_body/text: /close}
    expected_response: {status_code: 201}
    then:
      - operation: get_issue
        expected_response: {status_code: 200, body: {status: closed}}
