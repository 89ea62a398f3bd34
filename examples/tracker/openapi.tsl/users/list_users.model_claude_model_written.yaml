tsl: 1
origin: "model:claude (model-written)"
source: eeb546dead1180d1a0ebe3e92f04efdd049992e2257330bc4fa5215a6899b472
asked: eeb546dead1180d1a0ebe3e92f04efdd049992e2257330bc4fa5215a6899b472
usage:
  calls: 0
  estimated: true
  input_tokens: 637
  kept: 0
  milliseconds: 33
  offered: 0
  output_tokens: 99
  unpriced: true
operation: list_users
group: users
method: GET
endpoint: /users
