tsl: 1
origin: pinned
source: b184bd4bf224b3646ea13f4af25e0adf66b7d6ff6af831863c3f1703f0ac47d2
operation: list_comments
group: comments
method: GET
endpoint: "/projects/{project_id}/issues/{issue_id}/comments"
pins:
  all_optional_inputs_on_a_filled_list_is_handled:
    body:
      items:
        $all:
          - $contains:
              created_at: is string not empty
              id: "${first.response.id}"
              issue_id: "${response.path.issue_id}"
              text: "${first.request.text}"
          - $contains:
              created_at: is string not empty
              id: "${second.response.id}"
              issue_id: "${response.path.issue_id}"
              text: "${second.request.text}"
        $length: 2
      next_cursor: null
    status_code: 200
  all_optional_inputs_returns_200: {body: {items: [], next_cursor: null}, status_code: 200}
  comes_oldest_first:
    body:
      items:
        $all:
          - $contains:
              created_at: is string not empty
              id: "${first.response.id}"
              issue_id: "${response.path.issue_id}"
              text: "${first.request.text}"
          - $contains:
              created_at: is string not empty
              id: "${second.response.id}"
              issue_id: "${response.path.issue_id}"
              text: "${second.request.text}"
          - $contains:
              created_at: is string not empty
              id: "${third.response.id}"
              issue_id: "${response.path.issue_id}"
              text: "${third.request.text}"
        $length: 3
      next_cursor: null
    status_code: 200
  cursor_breaks_pattern_returns_400:
    body: {code: bad_request, message: "Query deserialize error: cursor is malformed"}
    status_code: 400
  cursor_cut_short_returns_400:
    body: {code: bad_request, message: "Query deserialize error: cursor is malformed"}
    status_code: 400
  cursor_emoji_and_right_to_left_is_handled:
    body: {code: bad_request, message: "Query deserialize error: cursor is malformed"}
    status_code: 400
  cursor_empty_is_handled:
    body: {code: bad_request, message: "Query deserialize error: cursor is malformed"}
    status_code: 400
  cursor_ends_against_pattern_returns_400:
    body: {code: bad_request, message: "Query deserialize error: cursor is malformed"}
    status_code: 400
  cursor_goes_on:
    body:
      items:
        $all:
          - $contains:
              created_at: is string not empty
              id: "${first.response.id}"
              issue_id: "${response.path.issue_id}"
              text: "${first.request.text}"
          - $contains:
              created_at: is string not empty
              id: "${second.response.id}"
              issue_id: "${response.path.issue_id}"
              text: "${second.request.text}"
        $length: 2
      next_cursor: is string not empty
    status_code: 200
  cursor_markup_and_quotes_is_handled:
    body: {code: bad_request, message: "Query deserialize error: cursor is malformed"}
    status_code: 400
  cursor_null_byte_is_handled:
    body: {code: bad_request, message: "Query deserialize error: cursor is malformed"}
    status_code: 400
  cursor_starts_against_pattern_returns_400:
    body: {code: bad_request, message: "Query deserialize error: cursor is malformed"}
    status_code: 400
  forged_credential_returns_401:
    body: {code: unauthorized, message: a valid bearer token is required}
    headers: {www-authenticate: Bearer}
    status_code: 401
  from_another_origin_is_handled: {body: {items: [], next_cursor: null}, status_code: 200}
  head_is_handled: {status_code: 405}
  hides_what_another_parent_holds:
    body:
      items:
        - created_at: is string not empty
          id: "${first.response.id}"
          issue_id: "${response.path.issue_id}"
          text: "${first.request.text}"
      next_cursor: null
    status_code: 200
  issue_id_past_its_format_is_handled:
    body:
      code: bad_request
      message: {$regex: "^Path deserialize error: can not parse \"[\\w-]+\" to a i64$"}
    status_code: 400
  issue_id_wrong_type_returns_400:
    body:
      code: bad_request
      message: "Path deserialize error: can not parse \"${response.path.issue_id}\" to a i64"
    status_code: 400
  last_page_has_no_cursor:
    body:
      items:
        $all:
          - $contains:
              created_at: is string not empty
              id: "${first.response.id}"
              issue_id: "${response.path.issue_id}"
              text: "${first.request.text}"
          - $contains:
              created_at: is string not empty
              id: "${second.response.id}"
              issue_id: "${response.path.issue_id}"
              text: "${second.request.text}"
          - $contains:
              created_at: is string not empty
              id: "${third.response.id}"
              issue_id: "${response.path.issue_id}"
              text: "${third.request.text}"
        $length: 3
      next_cursor: null
    status_code: 200
  limit_at_maximum_returns_200: {body: {items: [], next_cursor: null}, status_code: 200}
  limit_at_minimum_returns_200: {body: {items: [], next_cursor: null}, status_code: 200}
  limit_cuts_the_list:
    body:
      items:
        $all:
          - $contains:
              created_at: is string not empty
              id: "${first.response.id}"
              issue_id: "${response.path.issue_id}"
              text: "${first.request.text}"
          - $contains:
              created_at: is string not empty
              id: "${second.response.id}"
              issue_id: "${response.path.issue_id}"
              text: "${second.request.text}"
        $length: 2
      next_cursor: is string not empty
    status_code: 200
  limit_has_its_default:
    body:
      items:
        $all:
          - $contains:
              created_at: is string not empty
              id: "${first.response.id}"
              issue_id: "${response.path.issue_id}"
              text: "${first.request.text}"
          - $contains:
              created_at: is string not empty
              id: "${second.response.id}"
              issue_id: "${response.path.issue_id}"
              text: "${second.request.text}"
          - $contains:
              created_at: is string not empty
              id: "${third.response.id}"
              issue_id: "${response.path.issue_id}"
              text: "${third.request.text}"
        $length: 3
      next_cursor: null
    status_code: 200
  limit_too_large_returns_400:
    body: {code: bad_request, message: limit must be between 1 and 100}
    status_code: 400
  limit_too_small_returns_400:
    body: {code: bad_request, message: limit must be between 1 and 100}
    status_code: 400
  limit_wrong_type_returns_400:
    body: {code: bad_request, message: "Query deserialize error: invalid digit found in string"}
    status_code: 400
  no_credential_returns_401:
    body: {code: unauthorized, message: a valid bearer token is required}
    headers: {www-authenticate: Bearer}
    status_code: 401
  other_user_is_refused: {body: {code: not_found, message: no such project}, status_code: 404}
  preflight_is_handled: {status_code: 405}
  project_id_past_its_format_is_handled:
    body:
      code: bad_request
      message: {$regex: "^Path deserialize error: can not parse \"[\\w-]+\" to a i64$"}
    status_code: 400
  project_id_wrong_type_returns_400:
    body:
      code: bad_request
      message: "Path deserialize error: can not parse \"${response.path.project_id}\" to a i64"
    status_code: 400
  shows_what_was_created:
    body:
      items:
        - created_at: is string not empty
          id: "${first.response.id}"
          issue_id: "${response.path.issue_id}"
          text: "${first.request.text}"
      next_cursor: null
    status_code: 200
  through_another_project_returns_404: {body: {code: not_found, message: no such issue}, status_code: 404}
  undeclared_patch_is_handled: {status_code: 405}
  unknown_issue_id_returns_404: {body: {code: not_found, message: no such issue}, status_code: 404}
  unknown_parameter_is_handled:
    body:
      items:
        $all:
          - $contains:
              created_at: is string not empty
              id: "${first.response.id}"
              issue_id: "${response.path.issue_id}"
              text: "${first.request.text}"
          - $contains:
              created_at: is string not empty
              id: "${second.response.id}"
              issue_id: "${response.path.issue_id}"
              text: "${second.request.text}"
        $length: 2
      next_cursor: null
    status_code: 200
  unknown_project_id_returns_404: {body: {code: not_found, message: no such project}, status_code: 404}
  valid_request_returns_200: {body: {items: [], next_cursor: null}, status_code: 200}
  with_cursor_is_handled: {body: {items: [], next_cursor: null}, status_code: 200}
