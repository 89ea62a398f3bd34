# Planned by resttsllm. To change it, add a file under custom/.
tsl: 1
origin: planner
source: "99318793b262c31daef86f0e2d18b5e28dd1c3c86761679c6783d09972c24616"
digest: "495cf5206c82ac8c48020a1e4f8ab61a914b5ab8ce9f84f0c929c972e441e932"
operation: list_comments
group: comments
method: GET
endpoint: "/projects/{project_id}/issues/{issue_id}/comments"
valid:
  preconditions:
    - issue: create_issue
    - project: create_project
  path_parameters: {issue_id: "${issue.id}", project_id: "${project.id}"}
test_cases:
  - id: valid_request_returns_200
    kind: valid
    expected_response: {status_code: 200}
  - id: all_optional_inputs_returns_200
    kind: optional
    set: {/query_parameters/limit: 20}
    expected_response: {status_code: 200}
  - id: with_cursor_is_handled
    kind: optional
    set: {/query_parameters/cursor: "${matching(\"^[0-9a-fA-F]{16}$\", 0, 256)}"}
    expected_response: {status_code: not 5XX}
  - id: project_id_past_its_format_is_handled
    kind: edge
    set: {/path_parameters/project_id: 9223372036854775808}
    expected_response: {status_code: not 5XX}
  - id: issue_id_past_its_format_is_handled
    kind: edge
    set: {/path_parameters/issue_id: 9223372036854775808}
    expected_response: {status_code: not 5XX}
  - id: limit_too_small_returns_400
    kind: boundary
    rule: "limit: minimum is 1"
    set: {/query_parameters/limit: 0}
    expected_response: {status_code: 400}
  - id: limit_at_minimum_returns_200
    kind: boundary
    rule: "limit: minimum is 1"
    set: {/query_parameters/limit: 1}
    expected_response: {status_code: 200}
  - id: limit_too_large_returns_400
    kind: boundary
    rule: "limit: maximum is 100"
    set: {/query_parameters/limit: 101}
    expected_response: {status_code: 400}
  - id: limit_at_maximum_returns_200
    kind: boundary
    rule: "limit: maximum is 100"
    set: {/query_parameters/limit: 100}
    expected_response: {status_code: 200}
  - id: cursor_empty_is_handled
    kind: empty
    set: {/query_parameters/cursor: ""}
    expected_response: {status_code: not 5XX}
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
  - id: cursor_breaks_pattern_returns_400
    kind: pattern
    rule: "cursor matches ^[0-9a-fA-F]{16}$"
    set: {/query_parameters/cursor: "${unique(11)}!"}
    expected_response: {status_code: 400}
  - id: cursor_starts_against_pattern_returns_400
    kind: pattern
    rule: "cursor matches ^[0-9a-fA-F]{16}$"
    set: {/query_parameters/cursor: "!${unique(11)}"}
    expected_response: {status_code: 400}
  - id: cursor_ends_against_pattern_returns_400
    kind: pattern
    rule: "cursor matches ^[0-9a-fA-F]{16}$"
    set: {/query_parameters/cursor: "fbafdcddaedecee!"}
    expected_response: {status_code: 400}
  - id: cursor_cut_short_returns_400
    kind: pattern
    rule: "cursor matches ^[0-9a-fA-F]{16}$"
    set: {/query_parameters/cursor: fbafdcddaedecee}
    expected_response: {status_code: 400}
  - id: limit_wrong_type_returns_400
    kind: wrong_type
    rule: limit has the type integer
    set: {/query_parameters/limit: "${unique(12)}"}
    expected_response: {status_code: 400}
  - id: unknown_project_id_returns_404
    kind: not_found
    set: {/path_parameters/project_id: 2147480000}
    expected_response: {status_code: 404}
  - id: through_another_project_returns_404
    kind: lifecycle
    rule: a child is reachable only through its own parent
    preconditions:
      - other_project: {operation: create_project, fresh: true}
    path_parameters: {project_id: "${other_project.id}"}
    expected_response: {status_code: [404, 400]}
  - id: unknown_issue_id_returns_404
    kind: not_found
    set: {/path_parameters/issue_id: 2147480000}
    expected_response: {status_code: 404}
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
  - id: shows_what_was_created
    kind: collection
    preconditions:
      - first:
          operation: create_comment
          fresh: true
          set: {/request_body/text: "Zoë 東京 ${unique(12)}"}
    expected_response:
      status_code: 200
      body: {items: {$contains: {text: {$like: "${first.request.text}"}}}}
  - id: hides_what_another_parent_holds
    kind: collection
    preconditions:
      - first: {operation: create_comment, fresh: true}
      - other_issue: {operation: create_issue, fresh: true}
      - second:
          operation: create_comment
          fresh: true
          set: {/path_parameters/issue_id: "${other_issue.id}"}
    expected_response:
      status_code: 200
      body:
        items:
          $all:
            - $contains: {text: {$like: "${first.request.text}"}}
            - $not: {$contains: {text: {$like: "${second.request.text}"}}}
  - id: limit_cuts_the_list
    kind: collection
    preconditions:
      - first: {operation: create_comment, fresh: true}
      - second: {operation: create_comment, fresh: true}
      - third: {operation: create_comment, fresh: true}
    set: {/query_parameters/limit: 2}
    expected_response: {status_code: 200, body: {items: {$length: 2}}}
  - id: limit_has_its_default
    kind: collection
    preconditions:
      - first: {operation: create_comment, fresh: true}
      - second: {operation: create_comment, fresh: true}
      - third: {operation: create_comment, fresh: true}
    expected_response: {status_code: 200, body: {items: {$length: {$min: 3}}}}
  - id: cursor_goes_on
    kind: collection
    preconditions:
      - first: {operation: create_comment, fresh: true}
      - second: {operation: create_comment, fresh: true}
      - third: {operation: create_comment, fresh: true}
      - whole: {operation: list_comments, fresh: true, set: {/query_parameters/limit: 3}}
    set: {/query_parameters/limit: 2}
    expected_response:
      status_code: 200
      body: {items: [{text: {$like: "${whole.items.0.text}"}}, {text: {$like: "${whole.items.1.text}"}}]}
    then:
      - operation: list_comments
        set: {/query_parameters/cursor: "${response.next_cursor}", /query_parameters/limit: 2}
        expected_response: {status_code: 200, body: {items: {"0": {text: {$like: "${whole.items.2.text}"}}}}}
  - id: last_page_has_no_cursor
    kind: collection
    preconditions:
      - first: {operation: create_comment, fresh: true}
      - second: {operation: create_comment, fresh: true}
      - third: {operation: create_comment, fresh: true}
    set: {/query_parameters/limit: 3}
    expected_response: {status_code: 200, body: {items: {$length: 3}, next_cursor: {$like: null}}}
  - id: comes_oldest_first
    kind: collection
    preconditions:
      - first: {operation: create_comment, fresh: true}
      - second: {operation: create_comment, fresh: true}
      - third: {operation: create_comment, fresh: true}
    expected_response: {status_code: 200, body: {items: {$sorted: {by: created_at, order: asc}}}}
  - id: all_optional_inputs_on_a_filled_list_is_handled
    kind: optional
    preconditions:
      - first: {operation: create_comment, fresh: true}
      - second: {operation: create_comment, fresh: true}
    set: {/query_parameters/limit: 20}
    expected_response: {status_code: not 5XX}
  - id: unknown_parameter_is_handled
    kind: optional
    preconditions:
      - first: {operation: create_comment, fresh: true}
      - second: {operation: create_comment, fresh: true}
    set: {/query_parameters/unknown_parameter: x}
    expected_response: {status_code: not 5XX}
  - id: cursor_markup_and_quotes_is_handled
    kind: hostile
    set: {/query_parameters/cursor: "${unique(8)} <b>'\"\\</b>{{x}}%s%' AND '1'='2"}
    expected_response: {status_code: not 5XX}
  - id: cursor_emoji_and_right_to_left_is_handled
    kind: hostile
    set: {/query_parameters/cursor: "${unique(8)} 🙂\u202eمرحبا́"}
    expected_response: {status_code: not 5XX}
  - id: cursor_null_byte_is_handled
    kind: hostile
    set: {/query_parameters/cursor: "${unique(8)} \u0000"}
    expected_response: {status_code: not 5XX}
  - id: undeclared_patch_is_handled
    kind: route
    method: PATCH
    expected_response: {status_code: not 5XX}
  - id: head_is_handled
    kind: route
    method: HEAD
    expected_response: {status_code: not 5XX}
  - id: from_another_origin_is_handled
    kind: route
    headers: {Origin: "https://example.com"}
    expected_response: {status_code: not 5XX}
  - id: preflight_is_handled
    kind: route
    method: OPTIONS
    user: anonymous
    headers:
      Access-Control-Request-Headers: authorization
      Access-Control-Request-Method: GET
      Origin: "https://example.com"
    expected_response: {status_code: not 5XX}
