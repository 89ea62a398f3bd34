# Planned by resttsllm. To change it, add a file under custom/.
tsl: 1
origin: planner
source: "434add08a61ba9b21380dbdb9c79caac41b99fa08ac192c76fe57eccf76b126e"
digest: e4c1e3eb7a3e2ad3572db55c129a6e2ff8abfb70ddd782f7401d087f412aa71b
operation: delete_comment
group: comments
method: DELETE
endpoint: "/projects/{project_id}/issues/{issue_id}/comments/{comment_id}"
valid:
  preconditions:
    - comment: create_comment
    - issue: create_issue
    - project: create_project
  path_parameters: {comment_id: "${comment.id}", issue_id: "${issue.id}", project_id: "${project.id}"}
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
  - id: comment_id_wrong_type_returns_400
    kind: wrong_type
    rule: comment_id has the type integer
    set: {/path_parameters/comment_id: "${unique(12)}"}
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
      - operation: list_comments
        expected_response:
          status_code: 200
          body: {items: {$contains: {text: {$like: "${comment.request.text}"}}}}
  - id: unknown_issue_id_is_handled
    kind: not_found
    set: {/path_parameters/issue_id: 2147480000}
    expected_response: {status_code: not 5XX}
  - id: through_another_issue_removes_nothing
    kind: lifecycle
    rule: a child is reachable only through its own parent
    preconditions:
      - other_issue: {operation: create_issue, fresh: true}
    path_parameters: {issue_id: "${other_issue.id}"}
    expected_response: {status_code: not 5XX}
    then:
      - operation: list_comments
        expected_response:
          status_code: 200
          body: {items: {$contains: {text: {$like: "${comment.request.text}"}}}}
  - id: unknown_comment_id_is_handled
    kind: not_found
    set: {/path_parameters/comment_id: 2147480000}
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
  - id: removes_it_and_nothing_else
    kind: lifecycle
    preconditions:
      - other: {operation: create_comment, fresh: true}
    expected_response: {status_code: 204}
    then:
      - operation: list_comments
        expected_response:
          status_code: 200
          body:
            items:
              $all: [{$contains: {text: {$like: "${other.request.text}"}}}]
              $not: {$contains: {text: {$like: "${comment.request.text}"}}}
  - id: undeclared_get_is_handled
    kind: route
    method: GET
    expected_response: {status_code: not 5XX}
