tsl: 1
origin: pinned
source: "67217de08a7aa939b4ff34f46aa8047668f22e42a4cb2f63645097751860b06e"
operation: list_todos
group: todos
method: GET
endpoint: /todos
pins:
  all_optional_inputs_on_a_filled_list_is_handled:
    body: {items: [], limit: 20, offset: 0, total: 0}
    status_code: 200
  all_optional_inputs_returns_200: {body: {items: [], limit: 20, offset: 0, total: 0}, status_code: 200}
  completed_true_returns_200: {body: {items: [], limit: 20, offset: 0, total: 0}, status_code: 200}
  completed_wrong_type_returns_400:
    body: {error: "Failed to deserialize query string: completed: provided string was not `true` or `false`"}
    status_code: 400
  filters_by_completed:
    body:
      items:
        - completed: true
          created_at: is string not empty
          due_date: null
          estimate_minutes: null
          id: "${first.response.id}"
          notes: ""
          priority: medium
          title: "${first.request.title}"
          updated_at: is string not empty
      limit: 20
      offset: 0
      total: 1
    status_code: 200
  filters_by_priority:
    body:
      items:
        - completed: false
          created_at: is string not empty
          due_date: null
          estimate_minutes: null
          id: "${first.response.id}"
          notes: ""
          priority: "${response.query.priority}"
          title: "${first.request.title}"
          updated_at: is string not empty
      limit: 20
      offset: 0
      total: 1
    status_code: 200
  filters_by_priority_high: {body: {items: [], limit: 20, offset: 0, total: 0}, status_code: 200}
  filters_by_priority_low: {body: {items: [], limit: 20, offset: 0, total: 0}, status_code: 200}
  filters_by_priority_medium:
    body:
      items:
        - completed: false
          created_at: is string not empty
          due_date: null
          estimate_minutes: null
          id: "${first.response.id}"
          notes: ""
          priority: medium
          title: "${first.request.title}"
          updated_at: is string not empty
      limit: 20
      offset: 0
      total: 1
    status_code: 200
  forged_credential_returns_401:
    body: {error: a valid bearer token is required}
    headers: {www-authenticate: Bearer}
    status_code: 401
  from_another_origin_is_handled: {body: {items: [], limit: 20, offset: 0, total: 0}, status_code: 200}
  hides_what_another_user_owns:
    body:
      items:
        - completed: false
          created_at: is string not empty
          due_date: null
          estimate_minutes: null
          id: "${first.response.id}"
          notes: ""
          priority: medium
          title: "${first.request.title}"
          updated_at: is string not empty
      limit: 20
      offset: 0
      total: 1
    status_code: 200
  limit_at_maximum_returns_200: {body: {items: [], limit: 100, offset: 0, total: 0}, status_code: 200}
  limit_at_minimum_returns_200: {body: {items: [], limit: 1, offset: 0, total: 0}, status_code: 200}
  limit_cuts_the_list:
    body:
      items:
        $all:
          - $contains:
              completed: false
              created_at: is string not empty
              due_date: null
              estimate_minutes: null
              id: "${first.response.id}"
              notes: ""
              priority: medium
              title: "${first.request.title}"
              updated_at: is string not empty
          - $contains:
              completed: false
              created_at: is string not empty
              due_date: null
              estimate_minutes: null
              id: "${second.response.id}"
              notes: ""
              priority: medium
              title: "${second.request.title}"
              updated_at: is string not empty
        $length: 2
      limit: 2
      offset: 0
      total: 3
    status_code: 200
  limit_has_its_default:
    body:
      items:
        $all:
          - $contains:
              completed: false
              created_at: is string not empty
              due_date: null
              estimate_minutes: null
              id: "${first.response.id}"
              notes: ""
              priority: medium
              title: "${first.request.title}"
              updated_at: is string not empty
          - $contains:
              completed: false
              created_at: is string not empty
              due_date: null
              estimate_minutes: null
              id: "${second.response.id}"
              notes: ""
              priority: medium
              title: "${second.request.title}"
              updated_at: is string not empty
          - $contains:
              completed: false
              created_at: is string not empty
              due_date: null
              estimate_minutes: null
              id: "${third.response.id}"
              notes: ""
              priority: medium
              title: "${third.request.title}"
              updated_at: is string not empty
        $length: 3
      limit: 20
      offset: 0
      total: 3
    status_code: 200
  limit_too_large_returns_400: {body: {error: limit must be between 1 and 100}, status_code: 400}
  limit_too_small_returns_400: {body: {error: limit must be between 1 and 100}, status_code: 400}
  limit_wrong_type_returns_400:
    body: {error: "Failed to deserialize query string: limit: invalid digit found in string"}
    status_code: 400
  no_credential_returns_401:
    body: {error: a valid bearer token is required}
    headers: {www-authenticate: Bearer}
    status_code: 401
  offset_at_minimum_returns_200: {body: {items: [], limit: 20, offset: 0, total: 0}, status_code: 200}
  offset_huge_is_handled:
    body: {items: [], limit: 20, offset: 9223372036854775807, total: 0}
    status_code: 200
  offset_past_its_format_is_handled:
    body: {error: "Failed to deserialize query string: offset: number too large to fit in target type"}
    status_code: 400
  offset_skips_items:
    body:
      items:
        $all:
          - $contains:
              completed: false
              created_at: is string not empty
              due_date: null
              estimate_minutes: null
              id: "${second.response.id}"
              notes: ""
              priority: medium
              title: "${second.request.title}"
              updated_at: is string not empty
          - $contains:
              completed: false
              created_at: is string not empty
              due_date: null
              estimate_minutes: null
              id: "${third.response.id}"
              notes: ""
              priority: medium
              title: "${third.request.title}"
              updated_at: is string not empty
        $length: 2
      limit: 2
      offset: 1
      total: 3
    status_code: 200
  offset_too_small_returns_400:
    body: {error: {$regex: "^offset must be between 0 and [\\w-]+$"}}
    status_code: 400
  offset_wrong_type_returns_400:
    body: {error: "Failed to deserialize query string: offset: invalid digit found in string"}
    status_code: 400
  preflight_is_handled: {status_code: 405}
  priority_empty_is_handled:
    body:
      error:
        $regex: "^Failed to deserialize query string: priority: unknown variant ``, expected one of (?:(?:`high`|`low`|`medium`),? ?){3}$"
    status_code: 400
  priority_high_returns_200: {body: {items: [], limit: 20, offset: 0, total: 0}, status_code: 200}
  priority_low_returns_200: {body: {items: [], limit: 20, offset: 0, total: 0}, status_code: 200}
  priority_medium_returns_200: {body: {items: [], limit: 20, offset: 0, total: 0}, status_code: 200}
  priority_unlisted_returns_400:
    body:
      error:
        $regex: "^Failed to deserialize query string: priority: unknown variant `unlisted`, expected one of (?:(?:`high`|`low`|`medium`),? ?){3}$"
    status_code: 400
  q_at_max_length_is_handled: {body: {items: [], limit: 20, offset: 0, total: 0}, status_code: 200}
  q_at_min_length_is_handled: {body: {items: [], limit: 20, offset: 0, total: 0}, status_code: 200}
  q_emoji_and_right_to_left_is_handled: {body: {items: [], limit: 20, offset: 0, total: 0}, status_code: 200}
  q_empty_returns_400: {body: {error: q must have 1 to 120 characters}, status_code: 400}
  q_markup_and_quotes_is_handled: {body: {items: [], limit: 20, offset: 0, total: 0}, status_code: 200}
  q_null_byte_is_handled: {body: {items: [], limit: 20, offset: 0, total: 0}, status_code: 200}
  q_too_long_returns_400: {body: {error: q must have 1 to 120 characters}, status_code: 400}
  searches_notes:
    body:
      items:
        - completed: false
          created_at: is string not empty
          due_date: null
          estimate_minutes: null
          id: "${first.response.id}"
          notes: "${first.request.notes}"
          priority: medium
          title: "${first.request.title}"
          updated_at: is string not empty
      limit: 20
      offset: 0
      total: 1
    status_code: 200
  searches_title:
    body:
      items:
        - completed: false
          created_at: is string not empty
          due_date: null
          estimate_minutes: null
          id: "${first.response.id}"
          notes: ""
          priority: medium
          title: "${first.request.title}"
          updated_at: is string not empty
      limit: 20
      offset: 0
      total: 1
    status_code: 200
  shows_what_was_created:
    body:
      items:
        - completed: false
          created_at: is string not empty
          due_date: "${first.request.due_date}"
          estimate_minutes: 2
          id: "${first.response.id}"
          notes: "${first.request.notes}"
          priority: low
          title: "${first.request.title}"
          updated_at: is string not empty
      limit: 20
      offset: 0
      total: 1
    status_code: 200
  sort_created_at_returns_200: {body: {items: [], limit: 20, offset: 0, total: 0}, status_code: 200}
  sort_empty_is_handled:
    body:
      error:
        $regex: "^Failed to deserialize query string: sort: unknown variant ``, expected one of (?:(?:`-created_at`|`-title`|`created_at`|`title`),? ?){4}$"
    status_code: 400
  sort_minus_created_at_returns_200: {body: {items: [], limit: 20, offset: 0, total: 0}, status_code: 200}
  sort_minus_title_returns_200: {body: {items: [], limit: 20, offset: 0, total: 0}, status_code: 200}
  sort_title_returns_200: {body: {items: [], limit: 20, offset: 0, total: 0}, status_code: 200}
  sort_unlisted_returns_400:
    body:
      error:
        $regex: "^Failed to deserialize query string: sort: unknown variant `unlisted`, expected one of (?:(?:`-created_at`|`-title`|`created_at`|`title`),? ?){4}$"
    status_code: 400
  sorts_by_created_at_ascending:
    body:
      items:
        $all:
          - $contains:
              completed: false
              created_at: is string not empty
              due_date: null
              estimate_minutes: null
              id: "${first.response.id}"
              notes: ""
              priority: medium
              title: "${first.request.title}"
              updated_at: is string not empty
          - $contains:
              completed: false
              created_at: is string not empty
              due_date: null
              estimate_minutes: null
              id: "${second.response.id}"
              notes: ""
              priority: medium
              title: "${second.request.title}"
              updated_at: is string not empty
          - $contains:
              completed: false
              created_at: is string not empty
              due_date: null
              estimate_minutes: null
              id: "${third.response.id}"
              notes: ""
              priority: medium
              title: "${third.request.title}"
              updated_at: is string not empty
        $length: 3
      limit: 20
      offset: 0
      total: 3
    status_code: 200
  sorts_by_created_at_descending:
    body:
      items:
        $all:
          - $contains:
              completed: false
              created_at: is string not empty
              due_date: null
              estimate_minutes: null
              id: "${first.response.id}"
              notes: ""
              priority: medium
              title: "${first.request.title}"
              updated_at: is string not empty
          - $contains:
              completed: false
              created_at: is string not empty
              due_date: null
              estimate_minutes: null
              id: "${second.response.id}"
              notes: ""
              priority: medium
              title: "${second.request.title}"
              updated_at: is string not empty
          - $contains:
              completed: false
              created_at: is string not empty
              due_date: null
              estimate_minutes: null
              id: "${third.response.id}"
              notes: ""
              priority: medium
              title: "${third.request.title}"
              updated_at: is string not empty
        $length: 3
      limit: 20
      offset: 0
      total: 3
    status_code: 200
  sorts_by_title_ascending:
    body:
      items:
        $all:
          - $contains:
              completed: false
              created_at: is string not empty
              due_date: null
              estimate_minutes: null
              id: "${high.response.id}"
              notes: ""
              priority: medium
              title: "${high.request.title}"
              updated_at: is string not empty
          - $contains:
              completed: false
              created_at: is string not empty
              due_date: null
              estimate_minutes: null
              id: "${low.response.id}"
              notes: ""
              priority: medium
              title: "${low.request.title}"
              updated_at: is string not empty
          - $contains:
              completed: false
              created_at: is string not empty
              due_date: null
              estimate_minutes: null
              id: "${middle.response.id}"
              notes: ""
              priority: medium
              title: "${middle.request.title}"
              updated_at: is string not empty
        $length: 3
      limit: 20
      offset: 0
      total: 3
    status_code: 200
  sorts_by_title_descending:
    body:
      items:
        $all:
          - $contains:
              completed: false
              created_at: is string not empty
              due_date: null
              estimate_minutes: null
              id: "${high.response.id}"
              notes: ""
              priority: medium
              title: "${high.request.title}"
              updated_at: is string not empty
          - $contains:
              completed: false
              created_at: is string not empty
              due_date: null
              estimate_minutes: null
              id: "${low.response.id}"
              notes: ""
              priority: medium
              title: "${low.request.title}"
              updated_at: is string not empty
          - $contains:
              completed: false
              created_at: is string not empty
              due_date: null
              estimate_minutes: null
              id: "${middle.response.id}"
              notes: ""
              priority: medium
              title: "${middle.request.title}"
              updated_at: is string not empty
        $length: 3
      limit: 20
      offset: 0
      total: 3
    status_code: 200
  total_counts_every_page:
    body:
      items:
        $all:
          - $contains:
              completed: false
              created_at: is string not empty
              due_date: null
              estimate_minutes: null
              id: "${first.response.id}"
              notes: ""
              priority: medium
              title: "${first.request.title}"
              updated_at: is string not empty
          - $contains:
              completed: false
              created_at: is string not empty
              due_date: null
              estimate_minutes: null
              id: "${second.response.id}"
              notes: ""
              priority: medium
              title: "${second.request.title}"
              updated_at: is string not empty
        $length: 2
      limit: 2
      offset: 0
      total: 3
    status_code: 200
  undeclared_patch_is_handled: {status_code: 405}
  unknown_parameter_is_handled:
    body:
      items:
        $all:
          - $contains:
              completed: false
              created_at: is string not empty
              due_date: null
              estimate_minutes: null
              id: "${first.response.id}"
              notes: ""
              priority: medium
              title: "${first.request.title}"
              updated_at: is string not empty
          - $contains:
              completed: false
              created_at: is string not empty
              due_date: null
              estimate_minutes: null
              id: "${second.response.id}"
              notes: ""
              priority: medium
              title: "${second.request.title}"
              updated_at: is string not empty
        $length: 2
      limit: 20
      offset: 0
      total: 2
    status_code: 200
  valid_request_returns_200: {body: {items: [], limit: 20, offset: 0, total: 0}, status_code: 200}
  with_q_is_handled: {body: {items: [], limit: 20, offset: 0, total: 0}, status_code: 200}
