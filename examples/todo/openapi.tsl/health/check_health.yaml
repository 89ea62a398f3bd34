# Planned by resttsllm. To change it, add a file under custom/.
tsl: 1
origin: planner
source: "4f378a604f43f37c9f59b589f2dab5b8ea3229c2c43d03c3d13b5eadf59b3e23"
digest: "4a59430bf8e152a8bb34d59d34ca2bdc6f382468ee46f6d8f3f1722db4afbd22"
operation: check_health
group: health
method: GET
endpoint: /health
valid: {}
test_cases:
  - id: valid_request_returns_200
    kind: valid
    expected_response: {status_code: 200}
  - id: undeclared_patch_is_handled
    kind: route
    method: PATCH
    expected_response: {status_code: not 5XX}
  - id: unknown_route_is_handled
    kind: route
    method: GET
    endpoint: /no/such/route/in/this/api
    expected_response: {status_code: not 5XX}
