# Planned by resttsllm. To change it, add a file under custom/.
tsl: 1
origin: planner
source: "63a172bada5178e890a6e6b575e72e301015685767592bda3aba01ea12e42829"
digest: "6c82c932857b5a48a613cd881c55965e7a591976cbe08fbcb0833b0895bba097"
operation: delete_issue
group: issues
method: DELETE
endpoint: "/projects/{project_id}/issues/{issue_id}"
valid:
  preconditions:
    - issue: create_issue
    - project: create_project
  path_parameters: {issue_id: "${issue.id}", project_id: "${project.id}"}
test_cases:
  - id: valid_request_returns_204
    kind: valid
    expected_response: {status_code: 204}
  - id: project_id_wrong_type_returns_400
    kind: wrong_type
    rule: project_id has the type integer
    set: {/path_parameters/project_id: "${unique(12)}"}
    expected_response: {status_code: [400, 404]}
  - id: issue_id_wrong_type_returns_400
    kind: wrong_type
    rule: issue_id has the type integer
    set: {/path_parameters/issue_id: "${unique(12)}"}
    expected_response: {status_code: [400, 404]}
  - id: unknown_project_id_is_handled
    kind: not_found
    set: {/path_parameters/project_id: 2147480000}
    expected_response: {status_code: not 5XX}
  - id: through_another_project_removes_nothing
    kind: lifecycle
    rule: a child is reachable only through its own parent
    preconditions:
      - other_project: {operation: create_project, fresh: true}
    path_parameters: {project_id: "${other_project.id}"}
    expected_response: {status_code: not 5XX}
    then:
      - operation: get_issue
        expected_response: {status_code: 200}
  - id: unknown_issue_id_is_handled
    kind: not_found
    set: {/path_parameters/issue_id: 2147480000}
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
      - operation: get_issue
        expected_response: {status_code: 200, body: {title: {$like: "${issue.request.title}"}}}
  - id: removes_it_and_nothing_else
    kind: lifecycle
    preconditions:
      - other: {operation: create_issue, fresh: true}
    expected_response: {status_code: 204}
    then:
      - operation: get_issue
        expected_response: {status_code: [404, 200], body: {$not: {title: {$like: "${issue.request.title}"}}}}
      - operation: get_issue
        path_parameters: {issue_id: "${other.id}"}
        expected_response: {status_code: 200, body: {title: {$like: "${other.request.title}"}}}
      - operation: list_issues
        expected_response:
          status_code: 200
          body:
            items:
              $all: [{$contains: {title: {$like: "${other.request.title}"}}}]
              $not: {$contains: {title: {$like: "${issue.request.title}"}}}
