# Planned by resttsllm. To change it, add a file under custom/.
tsl: 1
origin: planner
source: e6fceb6f06adacb81f9f7c8e04db99f9bd881f090e828fba1c454be767495a9e
digest: "813e10c701c58b38031e8de0f3467144734612118e9ac9ace409fa02bc17426c"
operation: delete_todo
group: todos
method: DELETE
endpoint: "/todos/{id}"
valid:
  preconditions:
    - todo: create_todo
  path_parameters: {id: "${todo.id}"}
test_cases:
  - id: valid_request_returns_204
    kind: valid
    expected_response: {status_code: 204}
  - id: id_wrong_type_returns_400
    kind: wrong_type
    rule: id has the type integer
    set: {/path_parameters/id: "${unique(12)}"}
    expected_response: {status_code: [400, 404]}
  - id: unknown_id_is_handled
    kind: not_found
    set: {/path_parameters/id: 2147480000}
    expected_response: {status_code: not 5XX}
  - id: no_credential_returns_401
    kind: auth
    rule: it needs a credential
    user: anonymous
    expected_response: {status_code: 401}
  - id: forged_credential_returns_401
    kind: auth
    rule: it needs a credential
    user: forged
    expected_response: {status_code: 401}
  - id: other_user_is_refused
    kind: access
    rule: it is private to its owner
    user: other
    expected_response: {status_code: [404, 401]}
    then:
      - operation: get_todo
        expected_response: {status_code: 200, body: {title: {$like: "${todo.request.title}"}}}
  - id: removes_it_and_nothing_else
    kind: lifecycle
    preconditions:
      - other: {operation: create_todo, fresh: true}
    expected_response: {status_code: 204}
    then:
      - operation: get_todo
        expected_response: {status_code: [404, 200], body: {$not: {title: {$like: "${todo.request.title}"}}}}
      - operation: get_todo
        path_parameters: {id: "${other.id}"}
        expected_response: {status_code: 200, body: {title: {$like: "${other.request.title}"}}}
      - operation: list_todos
        expected_response:
          status_code: 200
          body:
            items:
              $all: [{$any: [{$contains: {title: {$like: "${other.request.title}"}}}, {$length: {$min: 10}}]}]
              $not: {$contains: {title: {$like: "${todo.request.title}"}}}
