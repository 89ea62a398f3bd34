tsl: 1
origin: "model:claude (model-written)"
source: "4e8eae4f44c76b330c172beb0c30a017f561f0dd999791f3a1de7f49d89355de"
asked: "4e8eae4f44c76b330c172beb0c30a017f561f0dd999791f3a1de7f49d89355de"
usage:
  calls: 0
  estimated: true
  input_tokens: 765
  kept: 1
  milliseconds: 23
  offered: 1
  output_tokens: 52
  unpriced: true
operation: delete_label
group: labels
method: DELETE
endpoint: "/labels/{label_id}"
test_cases:
  - id: label_in_use_stays_until_its_issue_is_gone
    kind: rule
    rule: A label cannot be deleted while any issue carries it.
    preconditions:
      - issue: {operation: create_issue, set: {/request_body/label_id: "${label.id}"}}
    expected_response: {status_code: 409}
    then:
      - operation: delete_issue
        expected_response: {status_code: 204}
      - operation: delete_label
        expected_response: {status_code: 204}
