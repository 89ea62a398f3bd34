# Planned by resttsllm. To change it, add a file under custom/.
tsl: 1
origin: planner
source: "17dde0f092388807a164ca08a76037e10a1ed0174b5ab232b4410178bc378f6e"
digest: aecfcdaadcc13d204bbcfb9270df9742030d77479323512f69ba65e1d9fe7a51
operation: delete_attachment
group: attachments
method: DELETE
endpoint: "/projects/{project_id}/issues/{issue_id}/attachments/{attachment_id}"
valid:
  preconditions:
    - attachment: upload_attachment
    - issue: create_issue
    - project: create_project
  path_parameters: {attachment_id: "${attachment.id}", issue_id: "${issue.id}", project_id: "${project.id}"}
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
  - id: attachment_id_wrong_type_returns_400
    kind: wrong_type
    rule: attachment_id has the type integer
    set: {/path_parameters/attachment_id: "${unique(12)}"}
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
      - operation: download_attachment
        expected_response: {status_code: 200}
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
      - operation: download_attachment
        expected_response: {status_code: 200}
  - id: unknown_attachment_id_is_handled
    kind: not_found
    set: {/path_parameters/attachment_id: 2147480000}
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
      - operation: download_attachment
        expected_response: {status_code: 200}
  - id: removes_it_and_nothing_else
    kind: lifecycle
    alone: true
    preconditions:
      - other: {operation: upload_attachment, fresh: true}
    expected_response: {status_code: 204}
    then:
      - operation: download_attachment
        expected_response: {status_code: 404}
      - operation: download_attachment
        path_parameters: {attachment_id: "${other.id}"}
        expected_response: {status_code: 200}
      - operation: list_attachments
        expected_response:
          status_code: 200
          body:
            $all: [{$contains: {id: {$like: "${other.id}"}}}]
            $not: {$contains: {id: {$like: "${attachment.id}"}}}
