tsl: 1
origin: pinned
source: "1675c1c78ad211151eca7ef42a271c6530f9d098004ea5f1eda36c21b977b9ed"
operation: list_issues
group: issues
method: GET
endpoint: "/projects/{project_id}/issues"
pins:
  all_optional_inputs_on_a_filled_list_is_handled:
    body: {items: [], page: 1, per_page: 20, total: 0}
    status_code: 200
  all_optional_inputs_returns_200: {body: {items: [], page: 1, per_page: 20, total: 0}, status_code: 200}
  filters_by_label_id:
    body:
      items:
        - created_at: is string not empty
          description: ""
          due_date: null
          id: "${first.response.id}"
          label_id: "${response.query.label_id}"
          priority: 3
          project_id: "${response.path.project_id}"
          start_date: null
          status: open
          title: "${first.request.title}"
          updated_at: is string not empty
      page: 1
      per_page: 20
      total: 1
    status_code: 200
  filters_by_priority:
    body:
      items:
        - created_at: is string not empty
          description: ""
          due_date: null
          id: "${first.response.id}"
          label_id: null
          priority: "${response.query.priority}"
          project_id: "${response.path.project_id}"
          start_date: null
          status: open
          title: "${first.request.title}"
          updated_at: is string not empty
      page: 1
      per_page: 20
      total: 1
    status_code: 200
  filters_by_status:
    body:
      items:
        - created_at: is string not empty
          description: ""
          due_date: null
          id: "${first.response.id}"
          label_id: null
          priority: 3
          project_id: "${response.path.project_id}"
          start_date: null
          status: "${response.query.status}"
          title: "${first.request.title}"
          updated_at: is string not empty
      page: 1
      per_page: 20
      total: 1
    status_code: 200
  filters_by_status_closed: {body: {items: [], page: 1, per_page: 20, total: 0}, status_code: 200}
  filters_by_status_in_progress: {body: {items: [], page: 1, per_page: 20, total: 0}, status_code: 200}
  filters_by_status_open:
    body:
      items:
        - created_at: is string not empty
          description: ""
          due_date: null
          id: "${first.response.id}"
          label_id: null
          priority: 3
          project_id: "${response.path.project_id}"
          start_date: null
          status: open
          title: "${first.request.title}"
          updated_at: is string not empty
      page: 1
      per_page: 20
      total: 1
    status_code: 200
  first_page_starts_the_list:
    body:
      items:
        $all:
          - $contains:
              created_at: is string not empty
              description: ""
              due_date: null
              id: "${first.response.id}"
              label_id: null
              priority: 3
              project_id: "${response.path.project_id}"
              start_date: null
              status: open
              title: "${first.request.title}"
              updated_at: is string not empty
          - $contains:
              created_at: is string not empty
              description: ""
              due_date: null
              id: "${second.response.id}"
              label_id: null
              priority: 3
              project_id: "${response.path.project_id}"
              start_date: null
              status: open
              title: "${second.request.title}"
              updated_at: is string not empty
        $length: 2
      page: 1
      per_page: 2
      total: 3
    status_code: 200
  forged_credential_returns_401:
    body: {code: unauthorized, message: a valid bearer token is required}
    headers: {www-authenticate: Bearer}
    status_code: 401
  from_another_origin_is_handled: {body: {items: [], page: 1, per_page: 20, total: 0}, status_code: 200}
  head_is_handled: {status_code: 405}
  hides_what_another_parent_holds:
    body:
      items:
        - created_at: is string not empty
          description: ""
          due_date: null
          id: "${first.response.id}"
          label_id: null
          priority: 3
          project_id: "${response.path.project_id}"
          start_date: null
          status: open
          title: "${first.request.title}"
          updated_at: is string not empty
      page: 1
      per_page: 20
      total: 1
    status_code: 200
  issue_must_match_every_filter:
    body:
      items:
        - created_at: is string not empty
          description: ""
          due_date: null
          id: "${urgent.response.id}"
          label_id: null
          priority: 1
          project_id: "${response.path.project_id}"
          start_date: null
          status: open
          title: "${urgent.request.title}"
          updated_at: is string not empty
      page: 1
      per_page: 20
      total: 1
    status_code: 200
  label_filter_shows_only_its_issues:
    body:
      items:
        - created_at: is string not empty
          description: ""
          due_date: null
          id: "${labelled.response.id}"
          label_id: "${response.query.label_id}"
          priority: 3
          project_id: "${response.path.project_id}"
          start_date: null
          status: open
          title: "${labelled.request.title}"
          updated_at: is string not empty
      page: 1
      per_page: 20
      total: 1
    status_code: 200
  label_id_past_its_format_is_handled:
    body: {code: bad_request, message: "Query deserialize error: number too large to fit in target type"}
    status_code: 400
  label_id_wrong_type_returns_400:
    body: {code: bad_request, message: "Query deserialize error: invalid digit found in string"}
    status_code: 400
  next_page_goes_on:
    body:
      items:
        - created_at: is string not empty
          description: ""
          due_date: null
          id: "${third.response.id}"
          label_id: null
          priority: 3
          project_id: "${response.path.project_id}"
          start_date: null
          status: open
          title: "${third.request.title}"
          updated_at: is string not empty
      page: 2
      per_page: 2
      total: 3
    status_code: 200
  no_credential_returns_401:
    body: {code: unauthorized, message: a valid bearer token is required}
    headers: {www-authenticate: Bearer}
    status_code: 401
  order_asc_returns_200: {body: {items: [], page: 1, per_page: 20, total: 0}, status_code: 200}
  order_desc_returns_200: {body: {items: [], page: 1, per_page: 20, total: 0}, status_code: 200}
  order_empty_is_handled:
    body:
      code: bad_request
      message: "Query deserialize error: unknown variant ``, expected `asc` or `desc`"
    status_code: 400
  order_unlisted_returns_400:
    body:
      code: bad_request
      message: "Query deserialize error: unknown variant `unlisted`, expected `asc` or `desc`"
    status_code: 400
  other_user_is_refused: {body: {code: not_found, message: no such project}, status_code: 404}
  page_at_minimum_returns_200: {body: {items: [], page: 1, per_page: 20, total: 0}, status_code: 200}
  page_huge_is_handled:
    body: {items: [], page: 9223372036854775807, per_page: 20, total: 0}
    status_code: 200
  page_past_its_format_is_handled:
    body: {code: bad_request, message: "Query deserialize error: number too large to fit in target type"}
    status_code: 400
  page_past_the_end_is_empty: {body: {items: [], page: 2, per_page: 20, total: 1}, status_code: 200}
  page_too_small_returns_400:
    body: {code: bad_request, message: {$regex: "^page must be between 1 and [\\w-]+$"}}
    status_code: 400
  page_wrong_type_returns_400:
    body: {code: bad_request, message: "Query deserialize error: invalid digit found in string"}
    status_code: 400
  per_page_at_maximum_returns_200: {body: {items: [], page: 1, per_page: 100, total: 0}, status_code: 200}
  per_page_at_minimum_returns_200: {body: {items: [], page: 1, per_page: 1, total: 0}, status_code: 200}
  per_page_cuts_the_list:
    body:
      items:
        $all:
          - $contains:
              created_at: is string not empty
              description: ""
              due_date: null
              id: "${first.response.id}"
              label_id: null
              priority: 3
              project_id: "${response.path.project_id}"
              start_date: null
              status: open
              title: "${first.request.title}"
              updated_at: is string not empty
          - $contains:
              created_at: is string not empty
              description: ""
              due_date: null
              id: "${second.response.id}"
              label_id: null
              priority: 3
              project_id: "${response.path.project_id}"
              start_date: null
              status: open
              title: "${second.request.title}"
              updated_at: is string not empty
        $length: 2
      page: 1
      per_page: 2
      total: 3
    status_code: 200
  per_page_has_its_default:
    body:
      items:
        $all:
          - $contains:
              created_at: is string not empty
              description: ""
              due_date: null
              id: "${first.response.id}"
              label_id: null
              priority: 3
              project_id: "${response.path.project_id}"
              start_date: null
              status: open
              title: "${first.request.title}"
              updated_at: is string not empty
          - $contains:
              created_at: is string not empty
              description: ""
              due_date: null
              id: "${second.response.id}"
              label_id: null
              priority: 3
              project_id: "${response.path.project_id}"
              start_date: null
              status: open
              title: "${second.request.title}"
              updated_at: is string not empty
          - $contains:
              created_at: is string not empty
              description: ""
              due_date: null
              id: "${third.response.id}"
              label_id: null
              priority: 3
              project_id: "${response.path.project_id}"
              start_date: null
              status: open
              title: "${third.request.title}"
              updated_at: is string not empty
        $length: 3
      page: 1
      per_page: 20
      total: 3
    status_code: 200
  per_page_too_large_returns_400:
    body: {code: bad_request, message: per_page must be between 1 and 100}
    status_code: 400
  per_page_too_small_returns_400:
    body: {code: bad_request, message: per_page must be between 1 and 100}
    status_code: 400
  per_page_wrong_type_returns_400:
    body: {code: bad_request, message: "Query deserialize error: invalid digit found in string"}
    status_code: 400
  preflight_is_handled: {status_code: 405}
  priority_at_maximum_returns_200: {body: {items: [], page: 1, per_page: 20, total: 0}, status_code: 200}
  priority_at_minimum_returns_200: {body: {items: [], page: 1, per_page: 20, total: 0}, status_code: 200}
  priority_too_large_returns_400:
    body: {code: bad_request, message: priority must be between 1 and 5}
    status_code: 400
  priority_too_small_returns_400:
    body: {code: bad_request, message: priority must be between 1 and 5}
    status_code: 400
  priority_wrong_type_returns_400:
    body: {code: bad_request, message: "Query deserialize error: invalid digit found in string"}
    status_code: 400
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
          description: "${first.request.description}"
          due_date: "${first.request.due_date}"
          id: "${first.response.id}"
          label_id: null
          priority: 2
          project_id: "${response.path.project_id}"
          start_date: "${first.request.start_date}"
          status: open
          title: "${first.request.title}"
          updated_at: is string not empty
      page: 1
      per_page: 20
      total: 1
    status_code: 200
  sort_created_at_returns_200: {body: {items: [], page: 1, per_page: 20, total: 0}, status_code: 200}
  sort_empty_is_handled:
    body:
      code: bad_request
      message:
        $regex: "^Query deserialize error: unknown variant ``, expected one of (?:(?:`created_at`|`priority`|`title`),? ?){3}$"
    status_code: 400
  sort_priority_returns_200: {body: {items: [], page: 1, per_page: 20, total: 0}, status_code: 200}
  sort_title_returns_200: {body: {items: [], page: 1, per_page: 20, total: 0}, status_code: 200}
  sort_unlisted_returns_400:
    body:
      code: bad_request
      message:
        $regex: "^Query deserialize error: unknown variant `unlisted`, expected one of (?:(?:`created_at`|`priority`|`title`),? ?){3}$"
    status_code: 400
  sorts_by_created_at_ascending:
    body:
      items:
        $all:
          - $contains:
              created_at: is string not empty
              description: ""
              due_date: null
              id: "${first.response.id}"
              label_id: null
              priority: 3
              project_id: "${response.path.project_id}"
              start_date: null
              status: open
              title: "${first.request.title}"
              updated_at: is string not empty
          - $contains:
              created_at: is string not empty
              description: ""
              due_date: null
              id: "${second.response.id}"
              label_id: null
              priority: 3
              project_id: "${response.path.project_id}"
              start_date: null
              status: open
              title: "${second.request.title}"
              updated_at: is string not empty
          - $contains:
              created_at: is string not empty
              description: ""
              due_date: null
              id: "${third.response.id}"
              label_id: null
              priority: 3
              project_id: "${response.path.project_id}"
              start_date: null
              status: open
              title: "${third.request.title}"
              updated_at: is string not empty
        $length: 3
      page: 1
      per_page: 20
      total: 3
    status_code: 200
  sorts_by_created_at_descending:
    body:
      items:
        $all:
          - $contains:
              created_at: is string not empty
              description: ""
              due_date: null
              id: "${first.response.id}"
              label_id: null
              priority: 3
              project_id: "${response.path.project_id}"
              start_date: null
              status: open
              title: "${first.request.title}"
              updated_at: is string not empty
          - $contains:
              created_at: is string not empty
              description: ""
              due_date: null
              id: "${second.response.id}"
              label_id: null
              priority: 3
              project_id: "${response.path.project_id}"
              start_date: null
              status: open
              title: "${second.request.title}"
              updated_at: is string not empty
          - $contains:
              created_at: is string not empty
              description: ""
              due_date: null
              id: "${third.response.id}"
              label_id: null
              priority: 3
              project_id: "${response.path.project_id}"
              start_date: null
              status: open
              title: "${third.request.title}"
              updated_at: is string not empty
        $length: 3
      page: 1
      per_page: 20
      total: 3
    status_code: 200
  sorts_by_priority_ascending:
    body:
      items:
        $all:
          - $contains:
              created_at: is string not empty
              description: ""
              due_date: null
              id: "${high.response.id}"
              label_id: null
              priority: 4
              project_id: "${response.path.project_id}"
              start_date: null
              status: open
              title: "${high.request.title}"
              updated_at: is string not empty
          - $contains:
              created_at: is string not empty
              description: ""
              due_date: null
              id: "${low.response.id}"
              label_id: null
              priority: 2
              project_id: "${response.path.project_id}"
              start_date: null
              status: open
              title: "${low.request.title}"
              updated_at: is string not empty
          - $contains:
              created_at: is string not empty
              description: ""
              due_date: null
              id: "${middle.response.id}"
              label_id: null
              priority: 3
              project_id: "${response.path.project_id}"
              start_date: null
              status: open
              title: "${middle.request.title}"
              updated_at: is string not empty
        $length: 3
      page: 1
      per_page: 20
      total: 3
    status_code: 200
  sorts_by_priority_descending:
    body:
      items:
        $all:
          - $contains:
              created_at: is string not empty
              description: ""
              due_date: null
              id: "${high.response.id}"
              label_id: null
              priority: 4
              project_id: "${response.path.project_id}"
              start_date: null
              status: open
              title: "${high.request.title}"
              updated_at: is string not empty
          - $contains:
              created_at: is string not empty
              description: ""
              due_date: null
              id: "${low.response.id}"
              label_id: null
              priority: 2
              project_id: "${response.path.project_id}"
              start_date: null
              status: open
              title: "${low.request.title}"
              updated_at: is string not empty
          - $contains:
              created_at: is string not empty
              description: ""
              due_date: null
              id: "${middle.response.id}"
              label_id: null
              priority: 3
              project_id: "${response.path.project_id}"
              start_date: null
              status: open
              title: "${middle.request.title}"
              updated_at: is string not empty
        $length: 3
      page: 1
      per_page: 20
      total: 3
    status_code: 200
  sorts_by_title_ascending:
    body:
      items:
        $all:
          - $contains:
              created_at: is string not empty
              description: ""
              due_date: null
              id: "${high.response.id}"
              label_id: null
              priority: 3
              project_id: "${response.path.project_id}"
              start_date: null
              status: open
              title: "${high.request.title}"
              updated_at: is string not empty
          - $contains:
              created_at: is string not empty
              description: ""
              due_date: null
              id: "${low.response.id}"
              label_id: null
              priority: 3
              project_id: "${response.path.project_id}"
              start_date: null
              status: open
              title: "${low.request.title}"
              updated_at: is string not empty
          - $contains:
              created_at: is string not empty
              description: ""
              due_date: null
              id: "${middle.response.id}"
              label_id: null
              priority: 3
              project_id: "${response.path.project_id}"
              start_date: null
              status: open
              title: "${middle.request.title}"
              updated_at: is string not empty
        $length: 3
      page: 1
      per_page: 20
      total: 3
    status_code: 200
  sorts_by_title_descending:
    body:
      items:
        $all:
          - $contains:
              created_at: is string not empty
              description: ""
              due_date: null
              id: "${high.response.id}"
              label_id: null
              priority: 3
              project_id: "${response.path.project_id}"
              start_date: null
              status: open
              title: "${high.request.title}"
              updated_at: is string not empty
          - $contains:
              created_at: is string not empty
              description: ""
              due_date: null
              id: "${low.response.id}"
              label_id: null
              priority: 3
              project_id: "${response.path.project_id}"
              start_date: null
              status: open
              title: "${low.request.title}"
              updated_at: is string not empty
          - $contains:
              created_at: is string not empty
              description: ""
              due_date: null
              id: "${middle.response.id}"
              label_id: null
              priority: 3
              project_id: "${response.path.project_id}"
              start_date: null
              status: open
              title: "${middle.request.title}"
              updated_at: is string not empty
        $length: 3
      page: 1
      per_page: 20
      total: 3
    status_code: 200
  status_closed_returns_200: {body: {items: [], page: 1, per_page: 20, total: 0}, status_code: 200}
  status_empty_is_handled:
    body:
      code: bad_request
      message:
        $regex: "^Query deserialize error: unknown variant ``, expected one of (?:(?:`closed`|`in_progress`|`open`),? ?){3}$"
    status_code: 400
  status_in_progress_returns_200: {body: {items: [], page: 1, per_page: 20, total: 0}, status_code: 200}
  status_open_returns_200: {body: {items: [], page: 1, per_page: 20, total: 0}, status_code: 200}
  status_unlisted_returns_400:
    body:
      code: bad_request
      message:
        $regex: "^Query deserialize error: unknown variant `unlisted`, expected one of (?:(?:`closed`|`in_progress`|`open`),? ?){3}$"
    status_code: 400
  tie_goes_to_the_older_issue:
    body:
      items:
        $all:
          - $contains:
              created_at: is string not empty
              description: ""
              due_date: null
              id: "${newer.response.id}"
              label_id: null
              priority: 3
              project_id: "${response.path.project_id}"
              start_date: null
              status: open
              title: "${newer.request.title}"
              updated_at: is string not empty
          - $contains:
              created_at: is string not empty
              description: ""
              due_date: null
              id: "${older.response.id}"
              label_id: null
              priority: 3
              project_id: "${response.path.project_id}"
              start_date: null
              status: open
              title: "${older.request.title}"
              updated_at: is string not empty
        $length: 2
      page: 1
      per_page: 20
      total: 2
    status_code: 200
  total_counts_every_page:
    body:
      items:
        $all:
          - $contains:
              created_at: is string not empty
              description: ""
              due_date: null
              id: "${first.response.id}"
              label_id: null
              priority: 3
              project_id: "${response.path.project_id}"
              start_date: null
              status: open
              title: "${first.request.title}"
              updated_at: is string not empty
          - $contains:
              created_at: is string not empty
              description: ""
              due_date: null
              id: "${second.response.id}"
              label_id: null
              priority: 3
              project_id: "${response.path.project_id}"
              start_date: null
              status: open
              title: "${second.request.title}"
              updated_at: is string not empty
        $length: 2
      page: 1
      per_page: 2
      total: 3
    status_code: 200
  undeclared_patch_is_handled: {status_code: 405}
  unknown_parameter_is_handled:
    body:
      items:
        $all:
          - $contains:
              created_at: is string not empty
              description: ""
              due_date: null
              id: "${first.response.id}"
              label_id: null
              priority: 3
              project_id: "${response.path.project_id}"
              start_date: null
              status: open
              title: "${first.request.title}"
              updated_at: is string not empty
          - $contains:
              created_at: is string not empty
              description: ""
              due_date: null
              id: "${second.response.id}"
              label_id: null
              priority: 3
              project_id: "${response.path.project_id}"
              start_date: null
              status: open
              title: "${second.request.title}"
              updated_at: is string not empty
        $length: 2
      page: 1
      per_page: 20
      total: 2
    status_code: 200
  unknown_project_id_returns_404: {body: {code: not_found, message: no such project}, status_code: 404}
  valid_request_returns_200: {body: {items: [], page: 1, per_page: 20, total: 0}, status_code: 200}
  with_label_id_returns_200: {body: {items: [], page: 1, per_page: 20, total: 0}, status_code: 200}
