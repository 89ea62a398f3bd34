tsl: 1
origin: "model:claude (model-written)"
source: "8d6fd51d75dfbb3f5f5b08e62451ecc23520bae6331795551f294e55eb67d95a"
asked: "8d6fd51d75dfbb3f5f5b08e62451ecc23520bae6331795551f294e55eb67d95a"
usage:
  calls: 0
  estimated: true
  input_tokens: 724
  kept: 1
  milliseconds: 19
  offered: 1
  output_tokens: 87
  unpriced: true
operation: get_project
group: projects
method: GET
endpoint: "/projects/{project_id}"
test_cases:
  - id: admin_cannot_read_a_project
    kind: rule
    rule: "Everyone else, admins included, gets 404."
    user: admin
    expected_response: {status_code: 404}
