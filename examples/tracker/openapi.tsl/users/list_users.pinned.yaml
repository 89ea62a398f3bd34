tsl: 1
origin: pinned
source: eeb546dead1180d1a0ebe3e92f04efdd049992e2257330bc4fa5215a6899b472
operation: list_users
group: users
method: GET
endpoint: /users
pins:
  all_optional_inputs_on_a_filled_list_is_handled: {status_code: 200}
  all_optional_inputs_returns_200: {status_code: 200}
  comes_newest_first: {status_code: 200}
  first_page_starts_the_list: {status_code: 200}
  forged_credential_returns_401:
    body: {code: unauthorized, message: a valid bearer token is required}
    headers: {www-authenticate: Bearer}
    status_code: 401
  from_another_origin_is_handled: {status_code: 200}
  head_is_handled: {status_code: 405}
  lower_role_is_refused: {body: {code: forbidden, message: only admins may do this}, status_code: 403}
  next_page_goes_on: {status_code: 200}
  no_credential_returns_401:
    body: {code: unauthorized, message: a valid bearer token is required}
    headers: {www-authenticate: Bearer}
    status_code: 401
  page_at_minimum_returns_200: {status_code: 200}
  page_huge_is_handled: {status_code: 200}
  page_past_its_format_is_handled:
    body: {code: bad_request, message: "Query deserialize error: number too large to fit in target type"}
    status_code: 400
  page_too_small_returns_400:
    body: {code: bad_request, message: {$regex: "^page must be between 1 and [\\w-]+$"}}
    status_code: 400
  page_wrong_type_returns_400:
    body: {code: bad_request, message: "Query deserialize error: invalid digit found in string"}
    status_code: 400
  per_page_at_maximum_returns_200: {status_code: 200}
  per_page_at_minimum_returns_200: {status_code: 200}
  per_page_cuts_the_list: {status_code: 200}
  per_page_has_its_default: {status_code: 200}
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
  shows_what_was_created: {status_code: 200}
  total_counts_every_page: {status_code: 200}
  undeclared_patch_is_handled: {status_code: 405}
  unknown_parameter_is_handled: {status_code: 200}
  valid_request_returns_200: {status_code: 200}
