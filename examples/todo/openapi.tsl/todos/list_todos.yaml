# Planned by resttsllm. To change it, add a file under custom/.
tsl: 1
origin: planner
source: "4def3939984a559d40855bc188ba0ffa63f75c347d0ffa34571eb36615f8bd04"
digest: "2110b197148ab3f09cf3f84440366bc04e8250f420cf6dc1b07e4c33672f36ad"
operation: list_todos
group: todos
method: GET
endpoint: /todos
valid: {}
test_cases:
  - id: valid_request_returns_200
    kind: valid
    expected_response: {status_code: 200}
  - id: all_optional_inputs_returns_200
    kind: optional
    set:
      /query_parameters/completed: false
      /query_parameters/limit: 20
      /query_parameters/offset: 0
      /query_parameters/priority: low
      /query_parameters/sort: created_at
    expected_response: {status_code: 200}
  - id: with_q_is_handled
    kind: optional
    set: {/query_parameters/q: "${unique(12)}"}
    expected_response: {status_code: not 5XX}
  - id: priority_unlisted_returns_400
    kind: enum
    rule: "priority is one of its enum's values"
    set: {/query_parameters/priority: unlisted}
    expected_response: {status_code: 400}
  - id: sort_unlisted_returns_400
    kind: enum
    rule: "sort is one of its enum's values"
    set: {/query_parameters/sort: unlisted}
    expected_response: {status_code: 400}
  - id: completed_true_returns_200
    kind: enum
    set: {/query_parameters/completed: true}
    expected_response: {status_code: 200}
  - id: priority_low_returns_200
    kind: enum
    set: {/query_parameters/priority: low}
    expected_response: {status_code: 200}
  - id: sort_created_at_returns_200
    kind: enum
    set: {/query_parameters/sort: created_at}
    expected_response: {status_code: 200}
  - id: priority_medium_returns_200
    kind: enum
    set: {/query_parameters/priority: medium}
    expected_response: {status_code: 200}
  - id: sort_minus_created_at_returns_200
    kind: enum
    set: {/query_parameters/sort: "-created_at"}
    expected_response: {status_code: 200}
  - id: priority_high_returns_200
    kind: enum
    set: {/query_parameters/priority: high}
    expected_response: {status_code: 200}
  - id: sort_title_returns_200
    kind: enum
    set: {/query_parameters/sort: title}
    expected_response: {status_code: 200}
  - id: sort_minus_title_returns_200
    kind: enum
    set: {/query_parameters/sort: "-title"}
    expected_response: {status_code: 200}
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
  - id: offset_too_small_returns_400
    kind: boundary
    rule: "offset: minimum is 0"
    set: {/query_parameters/offset: -1}
    expected_response: {status_code: 400}
  - id: offset_at_minimum_returns_200
    kind: boundary
    rule: "offset: minimum is 0"
    set: {/query_parameters/offset: 0}
    expected_response: {status_code: 200}
  - id: offset_past_its_format_is_handled
    kind: edge
    set: {/query_parameters/offset: 9223372036854775808}
    expected_response: {status_code: not 5XX}
  - id: q_too_long_returns_400
    kind: boundary
    rule: "q: maxLength is 120"
    set: {/query_parameters/q: "${text(121)}"}
    expected_response: {status_code: 400}
  - id: q_at_max_length_is_handled
    kind: boundary
    rule: "q: maxLength is 120"
    set: {/query_parameters/q: "${text(120)}"}
    expected_response: {status_code: not 5XX}
  - id: q_empty_returns_400
    kind: empty
    rule: "q: minLength is 1"
    set: {/query_parameters/q: ""}
    expected_response: {status_code: 400}
  - id: q_at_min_length_is_handled
    kind: boundary
    rule: "q: minLength is 1"
    set: {/query_parameters/q: "${text(1)}"}
    expected_response: {status_code: not 5XX}
  - id: priority_empty_is_handled
    kind: empty
    set: {/query_parameters/priority: ""}
    expected_response: {status_code: not 5XX}
  - id: sort_empty_is_handled
    kind: empty
    set: {/query_parameters/sort: ""}
    expected_response: {status_code: not 5XX}
  - id: completed_wrong_type_returns_400
    kind: wrong_type
    rule: completed has the type boolean
    set: {/query_parameters/completed: "${unique(12)}"}
    expected_response: {status_code: 400}
  - id: limit_wrong_type_returns_400
    kind: wrong_type
    rule: limit has the type integer
    set: {/query_parameters/limit: "${unique(12)}"}
    expected_response: {status_code: 400}
  - id: offset_wrong_type_returns_400
    kind: wrong_type
    rule: offset has the type integer
    set: {/query_parameters/offset: "${unique(12)}"}
    expected_response: {status_code: 400}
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
  - id: shows_what_was_created
    kind: collection
    preconditions:
      - first:
          operation: create_todo
          fresh: true
          set:
            /request_body/due_date: "${today(+2d)}"
            /request_body/estimate_minutes: 2
            /request_body/notes: "Zoë 東京 ${unique(12)}"
            /request_body/priority: low
            /request_body/title: "Zoë 東京 ${unique(12)}"
    expected_response:
      status_code: 200
      body:
        items:
          $any:
            - $contains:
                due_date: {$like: "${first.request.due_date}"}
                estimate_minutes: {$like: "${first.request.estimate_minutes}"}
                notes: {$like: "${first.request.notes}"}
                priority: {$like: "${first.request.priority}"}
                title: {$like: "${first.request.title}"}
            - $length: {$min: 10}
  - id: hides_what_another_user_owns
    kind: access
    preconditions:
      - first: {operation: create_todo, fresh: true}
      - second: {operation: create_todo, fresh: true, user: other}
    expected_response:
      status_code: 200
      body:
        items:
          $all:
            - $any: [{$contains: {title: {$like: "${first.request.title}"}}}, {$length: {$min: 10}}]
            - $not: {$contains: {title: {$like: "${second.request.title}"}}}
  - id: filters_by_completed
    kind: collection
    preconditions:
      - first: {operation: create_todo, fresh: true, set: {/request_body/completed: true}}
      - second: {operation: create_todo, fresh: true, set: {/request_body/completed: false}}
    set: {/query_parameters/completed: "${first.completed}"}
    expected_response:
      status_code: 200
      body:
        items:
          $all:
            - $any: [{$contains: {title: {$like: "${first.request.title}"}}}, {$length: {$min: 10}}]
            - $not: {$contains: {title: {$like: "${second.request.title}"}}}
            - $each: {completed: {$like: "${first.completed}"}}
  - id: filters_by_priority
    kind: collection
    preconditions:
      - first: {operation: create_todo, fresh: true, set: {/request_body/priority: low}}
      - second: {operation: create_todo, fresh: true, set: {/request_body/priority: medium}}
    set: {/query_parameters/priority: "${first.priority}"}
    expected_response:
      status_code: 200
      body:
        items:
          $all:
            - $any: [{$contains: {title: {$like: "${first.request.title}"}}}, {$length: {$min: 10}}]
            - $not: {$contains: {title: {$like: "${second.request.title}"}}}
            - $each: {priority: {$like: "${first.priority}"}}
  - id: filters_by_priority_low
    kind: collection
    preconditions:
      - first: {operation: create_todo, fresh: true}
    set: {/query_parameters/priority: low}
    expected_response: {status_code: 200, body: {items: {$each: {priority: {$like: low}}}}}
  - id: filters_by_priority_medium
    kind: collection
    preconditions:
      - first: {operation: create_todo, fresh: true}
    set: {/query_parameters/priority: medium}
    expected_response: {status_code: 200, body: {items: {$each: {priority: {$like: medium}}}}}
  - id: filters_by_priority_high
    kind: collection
    preconditions:
      - first: {operation: create_todo, fresh: true}
    set: {/query_parameters/priority: high}
    expected_response: {status_code: 200, body: {items: {$each: {priority: {$like: high}}}}}
  - id: searches_title
    kind: collection
    preconditions:
      - first: {operation: create_todo, fresh: true, set: {/request_body/title: "${unique(12)}"}}
      - second: {operation: create_todo, fresh: true}
    set: {/query_parameters/q: "${first.request.title}"}
    expected_response:
      status_code: 200
      body:
        items:
          $all:
            - $contains: {title: {$like: "${first.request.title}"}}
            - $not: {$contains: {title: {$like: "${second.request.title}"}}}
  - id: searches_notes
    kind: collection
    preconditions:
      - first: {operation: create_todo, fresh: true, set: {/request_body/notes: "${unique(12)}"}}
      - second: {operation: create_todo, fresh: true}
    set: {/query_parameters/q: "${first.request.notes}"}
    expected_response:
      status_code: 200
      body:
        items:
          $all:
            - $contains: {title: {$like: "${first.request.title}"}}
            - $not: {$contains: {title: {$like: "${second.request.title}"}}}
  - id: limit_cuts_the_list
    kind: collection
    preconditions:
      - first: {operation: create_todo, fresh: true}
      - second: {operation: create_todo, fresh: true}
      - third: {operation: create_todo, fresh: true}
    set: {/query_parameters/limit: 2}
    expected_response: {status_code: 200, body: {items: {$length: 2}}}
  - id: limit_has_its_default
    kind: collection
    preconditions:
      - first: {operation: create_todo, fresh: true}
      - second: {operation: create_todo, fresh: true}
      - third: {operation: create_todo, fresh: true}
    expected_response: {status_code: 200, body: {items: {$length: {$min: 3}}}}
  - id: total_counts_every_page
    kind: collection
    preconditions:
      - first: {operation: create_todo, fresh: true}
      - second: {operation: create_todo, fresh: true}
      - third: {operation: create_todo, fresh: true}
    set: {/query_parameters/limit: 2}
    expected_response: {status_code: 200, body: {items: {$length: 2}, total: {$min: 3}}}
  - id: offset_skips_items
    kind: collection
    alone: true
    preconditions:
      - first: {operation: create_todo, fresh: true}
      - second: {operation: create_todo, fresh: true}
      - third: {operation: create_todo, fresh: true}
      - whole: {operation: list_todos, fresh: true, set: {/query_parameters/limit: 3}}
    set: {/query_parameters/limit: 2, /query_parameters/offset: 1}
    expected_response:
      status_code: 200
      body: {items: [{title: {$like: "${whole.items.1.title}"}}, {title: {$like: "${whole.items.2.title}"}}]}
  - id: sorts_by_created_at_ascending
    kind: collection
    preconditions:
      - first: {operation: create_todo, fresh: true}
      - second: {operation: create_todo, fresh: true}
      - third: {operation: create_todo, fresh: true}
    set: {/query_parameters/sort: created_at}
    expected_response: {status_code: 200, body: {items: {$sorted: {by: created_at, order: asc}}}}
  - id: sorts_by_created_at_descending
    kind: collection
    preconditions:
      - first: {operation: create_todo, fresh: true}
      - second: {operation: create_todo, fresh: true}
      - third: {operation: create_todo, fresh: true}
    set: {/query_parameters/sort: "-created_at"}
    expected_response: {status_code: 200, body: {items: {$sorted: {by: created_at, order: desc}}}}
  - id: sorts_by_title_ascending
    kind: collection
    preconditions:
      - middle: {operation: create_todo, fresh: true, set: {/request_body/title: "m${unique(11)}"}}
      - high: {operation: create_todo, fresh: true, set: {/request_body/title: "z${unique(11)}"}}
      - low: {operation: create_todo, fresh: true, set: {/request_body/title: "a${unique(11)}"}}
    set: {/query_parameters/sort: title}
    expected_response:
      status_code: 200
      body:
        items:
          $all:
            - $in_order:
                - title: {$like: "${low.request.title}"}
                - title: {$like: "${middle.request.title}"}
                - title: {$like: "${high.request.title}"}
            - $any: [{$contains: {title: {$like: "${low.request.title}"}}}, {$length: {$min: 10}}]
  - id: sorts_by_title_descending
    kind: collection
    preconditions:
      - middle: {operation: create_todo, fresh: true, set: {/request_body/title: "m${unique(11)}"}}
      - high: {operation: create_todo, fresh: true, set: {/request_body/title: "z${unique(11)}"}}
      - low: {operation: create_todo, fresh: true, set: {/request_body/title: "a${unique(11)}"}}
    set: {/query_parameters/sort: "-title"}
    expected_response:
      status_code: 200
      body:
        items:
          $all:
            - $in_order:
                - title: {$like: "${high.request.title}"}
                - title: {$like: "${middle.request.title}"}
                - title: {$like: "${low.request.title}"}
            - $any: [{$contains: {title: {$like: "${high.request.title}"}}}, {$length: {$min: 10}}]
  - id: all_optional_inputs_on_a_filled_list_is_handled
    kind: optional
    preconditions:
      - first: {operation: create_todo, fresh: true}
      - second: {operation: create_todo, fresh: true}
    set:
      /query_parameters/completed: false
      /query_parameters/limit: 20
      /query_parameters/offset: 0
      /query_parameters/priority: low
      /query_parameters/sort: created_at
    expected_response: {status_code: not 5XX}
  - id: unknown_parameter_is_handled
    kind: optional
    preconditions:
      - first: {operation: create_todo, fresh: true}
      - second: {operation: create_todo, fresh: true}
    set: {/query_parameters/unknown_parameter: x}
    expected_response: {status_code: not 5XX}
  - id: offset_huge_is_handled
    kind: edge
    set: {/query_parameters/offset: 9223372036854775807}
    expected_response: {status_code: not 5XX}
  - id: q_markup_and_quotes_is_handled
    kind: hostile
    set: {/query_parameters/q: "${unique(8)} <b>'\"\\</b>{{x}}%s%' AND '1'='2"}
    expected_response: {status_code: not 5XX}
  - id: q_emoji_and_right_to_left_is_handled
    kind: hostile
    set: {/query_parameters/q: "${unique(8)} 🙂\u202eمرحبا́"}
    expected_response: {status_code: not 5XX}
  - id: q_null_byte_is_handled
    kind: hostile
    set: {/query_parameters/q: "${unique(8)} \u0000"}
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
