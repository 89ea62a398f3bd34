tsl: 1
origin: "model:claude (model-written)"
source: da1af083a2e7c2fa4aa1474aa398a84c0549575f210991b74d5818678426eed5
asked: da1af083a2e7c2fa4aa1474aa398a84c0549575f210991b74d5818678426eed5
usage:
  calls: 0
  estimated: true
  input_tokens: 764
  kept: 0
  milliseconds: 23
  offered: 0
  output_tokens: 52
  unpriced: true
operation: list_labels
group: labels
method: GET
endpoint: /labels
