# Planned by resttsllm. To change it, add a file under custom/.
tsl: 1
origin: planner
source: "8751e2811ceea2168bd50d651a2097d3353efee258c9d952df8e326632f4a875"
digest: "418e98e6cfba915591ce000216df2f3aaf89da390bde3b92e5ae93f96ccda3b1"
operation: list_users
group: users
method: GET
endpoint: /users
valid:
  user: admin
test_cases:
  - id: valid_request_returns_200
    kind: valid
    expected_response: {status_code: 200}
  - id: all_optional_inputs_returns_200
    kind: optional
    set: {/query_parameters/page: 1, /query_parameters/per_page: 20}
    expected_response: {status_code: 200}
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
    expected_response: {status_code: [403, 401]}
  - id: shows_what_was_created
    kind: collection
    preconditions:
      - first:
          operation: sign_up
          fresh: true
          set: {/request_body/email: "${unique(12)}@example.com", /request_body/name: "${unique(12)}"}
    expected_response:
      status_code: 200
      body:
        items:
          $any:
            - $contains: {email: {$like: "${first.request.email}"}, name: {$like: "${first.request.name}"}}
            - $length: {$min: 10}
  - id: per_page_cuts_the_list
    kind: collection
    preconditions:
      - first: {operation: sign_up, fresh: true}
      - second: {operation: sign_up, fresh: true}
      - third: {operation: sign_up, fresh: true}
    set: {/query_parameters/page: 1, /query_parameters/per_page: 2}
    expected_response: {status_code: 200, body: {items: {$length: 2}}}
  - id: per_page_has_its_default
    kind: collection
    preconditions:
      - first: {operation: sign_up, fresh: true}
      - second: {operation: sign_up, fresh: true}
      - third: {operation: sign_up, fresh: true}
    expected_response: {status_code: 200, body: {items: {$length: {$min: 3}}}}
  - id: total_counts_every_page
    kind: collection
    preconditions:
      - first: {operation: sign_up, fresh: true}
      - second: {operation: sign_up, fresh: true}
      - third: {operation: sign_up, fresh: true}
    set: {/query_parameters/page: 1, /query_parameters/per_page: 2}
    expected_response: {status_code: 200, body: {items: {$length: 2}, total: {$min: 3}}}
  - id: first_page_starts_the_list
    kind: collection
    alone: true
    preconditions:
      - first: {operation: sign_up, fresh: true}
      - second: {operation: sign_up, fresh: true}
      - third: {operation: sign_up, fresh: true}
      - whole:
          operation: list_users
          fresh: true
          set: {/query_parameters/page: 1, /query_parameters/per_page: 3}
    set: {/query_parameters/page: 1, /query_parameters/per_page: 2}
    expected_response:
      status_code: 200
      body: {items: [{email: {$like: "${whole.items.0.email}"}}, {email: {$like: "${whole.items.1.email}"}}]}
  - id: next_page_goes_on
    kind: collection
    alone: true
    preconditions:
      - first: {operation: sign_up, fresh: true}
      - second: {operation: sign_up, fresh: true}
      - third: {operation: sign_up, fresh: true}
      - whole:
          operation: list_users
          fresh: true
          set: {/query_parameters/page: 1, /query_parameters/per_page: 3}
    set: {/query_parameters/page: 2, /query_parameters/per_page: 2}
    expected_response: {status_code: 200, body: {items: {"0": {email: {$like: "${whole.items.2.email}"}}}}}
  - id: comes_newest_first
    kind: collection
    preconditions:
      - first: {operation: sign_up, fresh: true}
      - second: {operation: sign_up, fresh: true}
      - third: {operation: sign_up, fresh: true}
    expected_response: {status_code: 200, body: {items: {$sorted: {by: created_at, order: desc}}}}
  - id: all_optional_inputs_on_a_filled_list_is_handled
    kind: optional
    preconditions:
      - first: {operation: sign_up, fresh: true}
      - second: {operation: sign_up, fresh: true}
    set: {/query_parameters/page: 1, /query_parameters/per_page: 20}
    expected_response: {status_code: not 5XX}
  - id: unknown_parameter_is_handled
    kind: optional
    preconditions:
      - first: {operation: sign_up, fresh: true}
      - second: {operation: sign_up, fresh: true}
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
