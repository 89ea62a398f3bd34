tsl: 1
origin: "model:claude (model-written)"
source: "197afcaf2a9434578f2831fab302f5900d4bc1322ad410e8087f028990e62db9"
asked: "197afcaf2a9434578f2831fab302f5900d4bc1322ad410e8087f028990e62db9"
usage:
  calls: 0
  estimated: true
  input_tokens: 637
  kept: 0
  milliseconds: 33
  offered: 0
  output_tokens: 99
  unpriced: true
operation: get_current_user
group: users
method: GET
endpoint: /users/me
