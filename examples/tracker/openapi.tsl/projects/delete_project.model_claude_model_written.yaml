tsl: 1
origin: "model:claude (model-written)"
source: a4e8f631ad4a1030e519b9c19e01e764bfff8e6bcccc4a0bc6a0728a46ad1d84
asked: a4e8f631ad4a1030e519b9c19e01e764bfff8e6bcccc4a0bc6a0728a46ad1d84
usage:
  calls: 0
  estimated: true
  input_tokens: 724
  kept: 1
  milliseconds: 20
  offered: 1
  output_tokens: 87
  unpriced: true
operation: delete_project
group: projects
method: DELETE
endpoint: "/projects/{project_id}"
test_cases:
  - id: issues_go_with_the_project
    kind: rule
    rule: Its issues go with it.
    preconditions:
      - issue: create_issue
    expected_response: {status_code: 204}
    then:
      - operation: get_issue
        expected_response: {status_code: 404}
