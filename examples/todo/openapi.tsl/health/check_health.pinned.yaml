tsl: 1
origin: pinned
source: "63672c85894a39a2e3449fac1ccc1baf6cf10706b85f3abbe4165adf565eb255"
operation: check_health
group: health
method: GET
endpoint: /health
pins:
  undeclared_patch_is_handled: {status_code: 405}
  unknown_route_is_handled: {body: {error: no such route}, status_code: 404}
  valid_request_returns_200: {body: {status: ok}, status_code: 200}
