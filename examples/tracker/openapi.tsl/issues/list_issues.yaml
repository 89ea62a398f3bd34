# Planned by resttsllm. To change it, add a file under custom/.
tsl: 1
origin: planner
source: fd3c382b272014e91adec5ca18c7a2e3031fc73a6b64e005726aeae2f2c84183
digest: "4b23fcb6729c77857f25473d00f94ea1151428f8b332c25ba6b762f091828311"
operation: list_issues
group: issues
method: GET
endpoint: "/projects/{project_id}/issues"
valid:
  preconditions:
    - project: create_project
  path_parameters: {project_id: "${project.id}"}
test_cases:
  - id: valid_request_returns_200
    kind: valid
    expected_response: {status_code: 200}
  - id: all_optional_inputs_returns_200
    kind: optional
    set:
      /query_parameters/order: asc
      /query_parameters/page: 1
      /query_parameters/per_page: 20
      /query_parameters/priority: 1
      /query_parameters/sort: created_at
      /query_parameters/status: open
    expected_response: {status_code: 200}
  - id: with_label_id_returns_200
    kind: optional
    preconditions:
      - label: create_label
    set: {/query_parameters/label_id: "${label.id}"}
    expected_response: {status_code: 200}
  - id: order_unlisted_returns_400
    kind: enum
    rule: "order is one of its enum's values"
    set: {/query_parameters/order: unlisted}
    expected_response: {status_code: 400}
  - id: sort_unlisted_returns_400
    kind: enum
    rule: "sort is one of its enum's values"
    set: {/query_parameters/sort: unlisted}
    expected_response: {status_code: 400}
  - id: status_unlisted_returns_400
    kind: enum
    rule: "status is one of its enum's values"
    set: {/query_parameters/status: unlisted}
    expected_response: {status_code: 400}
  - id: order_asc_returns_200
    kind: enum
    set: {/query_parameters/order: asc}
    expected_response: {status_code: 200}
  - id: sort_created_at_returns_200
    kind: enum
    set: {/query_parameters/sort: created_at}
    expected_response: {status_code: 200}
  - id: status_open_returns_200
    kind: enum
    set: {/query_parameters/status: open}
    expected_response: {status_code: 200}
  - id: order_desc_returns_200
    kind: enum
    set: {/query_parameters/order: desc}
    expected_response: {status_code: 200}
  - id: sort_priority_returns_200
    kind: enum
    set: {/query_parameters/sort: priority}
    expected_response: {status_code: 200}
  - id: status_in_progress_returns_200
    kind: enum
    set: {/query_parameters/status: in_progress}
    expected_response: {status_code: 200}
  - id: sort_title_returns_200
    kind: enum
    set: {/query_parameters/sort: title}
    expected_response: {status_code: 200}
  - id: status_closed_returns_200
    kind: enum
    set: {/query_parameters/status: closed}
    expected_response: {status_code: 200}
  - id: project_id_past_its_format_is_handled
    kind: edge
    set: {/path_parameters/project_id: 9223372036854775808}
    expected_response: {status_code: not 5XX}
  - id: label_id_past_its_format_is_handled
    kind: edge
    set: {/query_parameters/label_id: 9223372036854775808}
    expected_response: {status_code: not 5XX}
  - id: page_too_small_returns_400
    kind: boundary
    rule: "page: minimum is 1"
    set: {/query_parameters/page: 0}
    expected_response: {status_code: 400}
  - id: page_at_minimum_returns_200
    kind: boundary
    rule: "page: minimum is 1"
    set: {/query_parameters/page: 1}
    expected_response: {status_code: 200}
  - id: page_past_its_format_is_handled
    kind: edge
    set: {/query_parameters/page: 9223372036854775808}
    expected_response: {status_code: not 5XX}
  - id: per_page_too_small_returns_400
    kind: boundary
    rule: "per_page: minimum is 1"
    set: {/query_parameters/per_page: 0}
    expected_response: {status_code: 400}
  - id: per_page_at_minimum_returns_200
    kind: boundary
    rule: "per_page: minimum is 1"
    set: {/query_parameters/per_page: 1}
    expected_response: {status_code: 200}
  - id: per_page_too_large_returns_400
    kind: boundary
    rule: "per_page: maximum is 100"
    set: {/query_parameters/per_page: 101}
    expected_response: {status_code: 400}
  - id: per_page_at_maximum_returns_200
    kind: boundary
    rule: "per_page: maximum is 100"
    set: {/query_parameters/per_page: 100}
    expected_response: {status_code: 200}
  - id: priority_too_small_returns_400
    kind: boundary
    rule: "priority: minimum is 1"
    set: {/query_parameters/priority: 0}
    expected_response: {status_code: 400}
  - id: priority_at_minimum_returns_200
    kind: boundary
    rule: "priority: minimum is 1"
    set: {/query_parameters/priority: 1}
    expected_response: {status_code: 200}
  - id: priority_too_large_returns_400
    kind: boundary
    rule: "priority: maximum is 5"
    set: {/query_parameters/priority: 6}
    expected_response: {status_code: 400}
  - id: priority_at_maximum_returns_200
    kind: boundary
    rule: "priority: maximum is 5"
    set: {/query_parameters/priority: 5}
    expected_response: {status_code: 200}
  - id: order_empty_is_handled
    kind: empty
    set: {/query_parameters/order: ""}
    expected_response: {status_code: not 5XX}
  - id: sort_empty_is_handled
    kind: empty
    set: {/query_parameters/sort: ""}
    expected_response: {status_code: not 5XX}
  - id: status_empty_is_handled
    kind: empty
    set: {/query_parameters/status: ""}
    expected_response: {status_code: not 5XX}
  - id: project_id_wrong_type_returns_400
    kind: wrong_type
    rule: project_id has the type integer
    set: {/path_parameters/project_id: "${unique(12)}"}
    expected_response: {status_code: [400, 404]}
  - id: label_id_wrong_type_returns_400
    kind: wrong_type
    rule: label_id has the type integer
    set: {/query_parameters/label_id: "${unique(12)}"}
    expected_response: {status_code: [400, 404]}
  - id: page_wrong_type_returns_400
    kind: wrong_type
    rule: page has the type integer
    set: {/query_parameters/page: "${unique(12)}"}
    expected_response: {status_code: 400}
  - id: per_page_wrong_type_returns_400
    kind: wrong_type
    rule: per_page has the type integer
    set: {/query_parameters/per_page: "${unique(12)}"}
    expected_response: {status_code: 400}
  - id: priority_wrong_type_returns_400
    kind: wrong_type
    rule: priority has the type integer
    set: {/query_parameters/priority: "${unique(12)}"}
    expected_response: {status_code: 400}
  - id: unknown_project_id_returns_404
    kind: not_found
    set: {/path_parameters/project_id: 2147480000}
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
          operation: create_issue
          fresh: true
          set:
            /request_body/description: "Zoë 東京 ${unique(12)}"
            /request_body/due_date: "${today(+2d)}"
            /request_body/priority: 2
            /request_body/start_date: "${today(+1d)}"
            /request_body/title: "Zoë 東京 ${unique(12)}"
    expected_response:
      status_code: 200
      body:
        items:
          $contains:
            description: {$like: "${first.request.description}"}
            due_date: {$like: "${first.request.due_date}"}
            priority: {$like: "${first.request.priority}"}
            start_date: {$like: "${first.request.start_date}"}
            title: {$like: "${first.request.title}"}
  - id: hides_what_another_parent_holds
    kind: collection
    preconditions:
      - first: {operation: create_issue, fresh: true}
      - other_project: {operation: create_project, fresh: true}
      - second:
          operation: create_issue
          fresh: true
          set: {/path_parameters/project_id: "${other_project.id}"}
    expected_response:
      status_code: 200
      body:
        items:
          $all:
            - $contains: {title: {$like: "${first.request.title}"}}
            - $not: {$contains: {title: {$like: "${second.request.title}"}}}
  - id: filters_by_label_id
    kind: collection
    preconditions:
      - label: create_label
      - first: {operation: create_issue, fresh: true, set: {/request_body/label_id: "${label.id}"}}
      - second: {operation: create_issue, fresh: true}
    set: {/query_parameters/label_id: "${first.label_id}"}
    expected_response:
      status_code: 200
      body:
        items:
          $all:
            - $contains: {title: {$like: "${first.request.title}"}}
            - $not: {$contains: {title: {$like: "${second.request.title}"}}}
            - $each: {label_id: {$like: "${first.label_id}"}}
  - id: filters_by_priority
    kind: collection
    preconditions:
      - first: {operation: create_issue, fresh: true, set: {/request_body/priority: 2}}
      - second: {operation: create_issue, fresh: true, set: {/request_body/priority: 3}}
    set: {/query_parameters/priority: "${first.priority}"}
    expected_response:
      status_code: 200
      body:
        items:
          $all:
            - $contains: {title: {$like: "${first.request.title}"}}
            - $not: {$contains: {title: {$like: "${second.request.title}"}}}
            - $each: {priority: {$like: "${first.priority}"}}
  - id: filters_by_status
    kind: collection
    preconditions:
      - first: {operation: create_issue, fresh: true}
    set: {/query_parameters/status: "${first.status}"}
    expected_response:
      status_code: 200
      body:
        items:
          $all:
            - $contains: {title: {$like: "${first.request.title}"}}
            - $each: {status: {$like: "${first.status}"}}
  - id: filters_by_status_open
    kind: collection
    preconditions:
      - first: {operation: create_issue, fresh: true}
    set: {/query_parameters/status: open}
    expected_response: {status_code: 200, body: {items: {$each: {status: {$like: open}}}}}
  - id: filters_by_status_in_progress
    kind: collection
    preconditions:
      - first: {operation: create_issue, fresh: true}
    set: {/query_parameters/status: in_progress}
    expected_response: {status_code: 200, body: {items: {$each: {status: {$like: in_progress}}}}}
  - id: filters_by_status_closed
    kind: collection
    preconditions:
      - first: {operation: create_issue, fresh: true}
    set: {/query_parameters/status: closed}
    expected_response: {status_code: 200, body: {items: {$each: {status: {$like: closed}}}}}
  - id: per_page_cuts_the_list
    kind: collection
    preconditions:
      - first: {operation: create_issue, fresh: true}
      - second: {operation: create_issue, fresh: true}
      - third: {operation: create_issue, fresh: true}
    set: {/query_parameters/page: 1, /query_parameters/per_page: 2}
    expected_response: {status_code: 200, body: {items: {$length: 2}}}
  - id: per_page_has_its_default
    kind: collection
    preconditions:
      - first: {operation: create_issue, fresh: true}
      - second: {operation: create_issue, fresh: true}
      - third: {operation: create_issue, fresh: true}
    expected_response: {status_code: 200, body: {items: {$length: {$min: 3}}}}
  - id: total_counts_every_page
    kind: collection
    preconditions:
      - first: {operation: create_issue, fresh: true}
      - second: {operation: create_issue, fresh: true}
      - third: {operation: create_issue, fresh: true}
    set: {/query_parameters/page: 1, /query_parameters/per_page: 2}
    expected_response: {status_code: 200, body: {items: {$length: 2}, total: {$min: 3}}}
    then:
      - operation: list_issues
        expected_response: {status_code: 200, body: {items: {$length: "${response.total}"}}}
  - id: first_page_starts_the_list
    kind: collection
    preconditions:
      - first: {operation: create_issue, fresh: true}
      - second: {operation: create_issue, fresh: true}
      - third: {operation: create_issue, fresh: true}
      - whole:
          operation: list_issues
          fresh: true
          set: {/query_parameters/page: 1, /query_parameters/per_page: 3}
    set: {/query_parameters/page: 1, /query_parameters/per_page: 2}
    expected_response:
      status_code: 200
      body: {items: [{title: {$like: "${whole.items.0.title}"}}, {title: {$like: "${whole.items.1.title}"}}]}
  - id: next_page_goes_on
    kind: collection
    preconditions:
      - first: {operation: create_issue, fresh: true}
      - second: {operation: create_issue, fresh: true}
      - third: {operation: create_issue, fresh: true}
      - whole:
          operation: list_issues
          fresh: true
          set: {/query_parameters/page: 1, /query_parameters/per_page: 3}
    set: {/query_parameters/page: 2, /query_parameters/per_page: 2}
    expected_response: {status_code: 200, body: {items: {"0": {title: {$like: "${whole.items.2.title}"}}}}}
  - id: sorts_by_created_at_ascending
    kind: collection
    preconditions:
      - first: {operation: create_issue, fresh: true}
      - second: {operation: create_issue, fresh: true}
      - third: {operation: create_issue, fresh: true}
    set: {/query_parameters/order: asc, /query_parameters/sort: created_at}
    expected_response: {status_code: 200, body: {items: {$sorted: {by: created_at, order: asc}}}}
  - id: sorts_by_created_at_descending
    kind: collection
    preconditions:
      - first: {operation: create_issue, fresh: true}
      - second: {operation: create_issue, fresh: true}
      - third: {operation: create_issue, fresh: true}
    set: {/query_parameters/order: desc, /query_parameters/sort: created_at}
    expected_response: {status_code: 200, body: {items: {$sorted: {by: created_at, order: desc}}}}
  - id: sorts_by_priority_ascending
    kind: collection
    preconditions:
      - middle: {operation: create_issue, fresh: true, set: {/request_body/priority: 3}}
      - high: {operation: create_issue, fresh: true, set: {/request_body/priority: 4}}
      - low: {operation: create_issue, fresh: true, set: {/request_body/priority: 2}}
    set: {/query_parameters/order: asc, /query_parameters/sort: priority}
    expected_response:
      status_code: 200
      body:
        items:
          $all:
            - $in_order:
                - title: {$like: "${low.request.title}"}
                - title: {$like: "${middle.request.title}"}
                - title: {$like: "${high.request.title}"}
            - $contains: {title: {$like: "${low.request.title}"}}
  - id: sorts_by_priority_descending
    kind: collection
    preconditions:
      - middle: {operation: create_issue, fresh: true, set: {/request_body/priority: 3}}
      - high: {operation: create_issue, fresh: true, set: {/request_body/priority: 4}}
      - low: {operation: create_issue, fresh: true, set: {/request_body/priority: 2}}
    set: {/query_parameters/order: desc, /query_parameters/sort: priority}
    expected_response:
      status_code: 200
      body:
        items:
          $all:
            - $in_order:
                - title: {$like: "${high.request.title}"}
                - title: {$like: "${middle.request.title}"}
                - title: {$like: "${low.request.title}"}
            - $contains: {title: {$like: "${high.request.title}"}}
  - id: sorts_by_title_ascending
    kind: collection
    preconditions:
      - middle: {operation: create_issue, fresh: true, set: {/request_body/title: "m${unique(11)}"}}
      - high: {operation: create_issue, fresh: true, set: {/request_body/title: "z${unique(11)}"}}
      - low: {operation: create_issue, fresh: true, set: {/request_body/title: "a${unique(11)}"}}
    set: {/query_parameters/order: asc, /query_parameters/sort: title}
    expected_response:
      status_code: 200
      body:
        items:
          $all:
            - $in_order:
                - title: {$like: "${low.request.title}"}
                - title: {$like: "${middle.request.title}"}
                - title: {$like: "${high.request.title}"}
            - $contains: {title: {$like: "${low.request.title}"}}
  - id: sorts_by_title_descending
    kind: collection
    preconditions:
      - middle: {operation: create_issue, fresh: true, set: {/request_body/title: "m${unique(11)}"}}
      - high: {operation: create_issue, fresh: true, set: {/request_body/title: "z${unique(11)}"}}
      - low: {operation: create_issue, fresh: true, set: {/request_body/title: "a${unique(11)}"}}
    set: {/query_parameters/order: desc, /query_parameters/sort: title}
    expected_response:
      status_code: 200
      body:
        items:
          $all:
            - $in_order:
                - title: {$like: "${high.request.title}"}
                - title: {$like: "${middle.request.title}"}
                - title: {$like: "${low.request.title}"}
            - $contains: {title: {$like: "${high.request.title}"}}
  - id: all_optional_inputs_on_a_filled_list_is_handled
    kind: optional
    preconditions:
      - first: {operation: create_issue, fresh: true}
      - second: {operation: create_issue, fresh: true}
    set:
      /query_parameters/order: asc
      /query_parameters/page: 1
      /query_parameters/per_page: 20
      /query_parameters/priority: 1
      /query_parameters/sort: created_at
      /query_parameters/status: open
    expected_response: {status_code: not 5XX}
  - id: unknown_parameter_is_handled
    kind: optional
    preconditions:
      - first: {operation: create_issue, fresh: true}
      - second: {operation: create_issue, fresh: true}
    set: {/query_parameters/unknown_parameter: x}
    expected_response: {status_code: not 5XX}
  - id: page_huge_is_handled
    kind: edge
    set: {/query_parameters/page: 9223372036854775807}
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
