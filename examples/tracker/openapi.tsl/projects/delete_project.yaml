# Planned by resttsllm. To change it, add a file under custom/.
tsl: 1
origin: planner
source: ee4f3182a26377a929b5679950c68d22c9c01e06b75869916bb2de8f4998e191
digest: b3da1c9316545605ed4e47f32a049188a2944a7cccc2b7f3e03032e6273531e9
operation: delete_project
group: projects
method: DELETE
endpoint: "/projects/{project_id}"
valid:
  preconditions:
    - project: create_project
  path_parameters: {project_id: "${project.id}"}
test_cases:
  - id: valid_request_returns_204
    kind: valid
    expected_response: {status_code: 204}
  - id: project_id_wrong_type_returns_400
    kind: wrong_type
    rule: project_id has the type integer
    set: {/path_parameters/project_id: "${unique(12)}"}
    expected_response: {status_code: [400, 404]}
  - id: unknown_project_id_is_handled
    kind: not_found
    set: {/path_parameters/project_id: 2147480000}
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
      - operation: get_project
        expected_response:
          status_code: 200
          body: {key: {$like: "${project.request.key}"}, name: {$like: "${project.request.name}"}}
  - id: removes_it_and_nothing_else
    kind: lifecycle
    preconditions:
      - other: {operation: create_project, fresh: true}
    expected_response: {status_code: 204}
    then:
      - operation: get_project
        expected_response: {status_code: [404, 200], body: {$not: {key: {$like: "${project.request.key}"}}}}
      - operation: get_project
        path_parameters: {project_id: "${other.id}"}
        expected_response: {status_code: 200, body: {key: {$like: "${other.request.key}"}}}
      - operation: list_projects
        expected_response:
          status_code: 200
          body:
            $all: [{$any: [{$contains: {key: {$like: "${other.request.key}"}}}, {$length: {$min: 10}}]}]
            $not: {$contains: {key: {$like: "${project.request.key}"}}}
