# Planned by resttsllm. To change it, add a file under custom/.
tsl: 1
origin: planner
source: "5bf79d1fe6953123f58bd95e7c73fe54fd8c8c4b718cd523d85a5b49b88bc327"
digest: "997a963dcdcfea0ec1b570ecad5e6df6ebb64a7ccfded7f5dd1732188a92e670"
operation: delete_label
group: labels
method: DELETE
endpoint: "/labels/{label_id}"
valid:
  user: admin
  preconditions:
    - label: create_label
  path_parameters: {label_id: "${label.id}"}
not_covered: {"409": the spec does not say what conflicts}
test_cases:
  - id: valid_request_returns_204
    kind: valid
    expected_response: {status_code: 204}
  - id: label_id_wrong_type_returns_400
    kind: wrong_type
    rule: label_id has the type integer
    set: {/path_parameters/label_id: "${unique(12)}"}
    expected_response: {status_code: [400, 404, 403]}
  - id: unknown_label_id_is_handled
    kind: not_found
    set: {/path_parameters/label_id: 2147480000}
    expected_response: {status_code: not 5XX}
  - id: no_credential_returns_401
    kind: auth
    rule: it needs a credential
    user: anonymous
    expected_response: {status_code: [401, 403]}
  - id: forged_credential_returns_401
    kind: auth
    rule: it needs a credential
    user: forged
    expected_response: {status_code: [401, 403]}
  - id: lower_role_is_refused
    kind: access
    rule: it needs the role admin
    user: other
    expected_response: {status_code: [403, 404, 401]}
  - id: removes_it_and_nothing_else
    kind: lifecycle
    preconditions:
      - other: {operation: create_label, fresh: true}
    expected_response: {status_code: 204}
    then:
      - operation: list_labels
        expected_response:
          status_code: 200
          body:
            $all: [{$any: [{$contains: {name: {$like: "${other.request.name}"}}}, {$length: {$min: 10}}]}]
            $not: {$contains: {name: {$like: "${label.request.name}"}}}
  - id: undeclared_get_is_handled
    kind: route
    method: GET
    expected_response: {status_code: not 5XX}
