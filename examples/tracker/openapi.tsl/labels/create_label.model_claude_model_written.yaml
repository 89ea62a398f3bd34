tsl: 1
origin: "model:claude (model-written)"
source: "4a9b1a360f2a1afdbe902e1944e575b07424955b9a42b76f5d01a0b65f1cba7d"
asked: "4a9b1a360f2a1afdbe902e1944e575b07424955b9a42b76f5d01a0b65f1cba7d"
usage:
  calls: 1
  estimated: true
  input_tokens: 765
  kept: 0
  milliseconds: 23
  offered: 0
  output_tokens: 53
  unpriced: true
operation: create_label
group: labels
method: POST
endpoint: /labels
