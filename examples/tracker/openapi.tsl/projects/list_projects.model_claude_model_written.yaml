tsl: 1
origin: "model:claude (model-written)"
source: d454721884235fba56a69aea4fa7634060248471a9b76d9d82f13f48773df297
asked: d454721884235fba56a69aea4fa7634060248471a9b76d9d82f13f48773df297
usage:
  calls: 0
  estimated: true
  input_tokens: 723
  kept: 0
  milliseconds: 19
  offered: 0
  output_tokens: 87
  unpriced: true
operation: list_projects
group: projects
method: GET
endpoint: /projects
