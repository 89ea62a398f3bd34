#!/usr/bin/env bash
# Has a real local model write cases for the tracker example, runs them, and prints what came of it.
#
#   hf download HuggingFaceTB/SmolLM2-1.7B-Instruct --include '*.json' --include '*.txt' \
#       --include model.safetensors --local-dir smollm2
#   scripts/ollama.sh smollm2
#
# It needs ollama and jq, works in a temporary folder, and changes nothing in the repository.
set -euo pipefail

weights=$(realpath "${1:?usage: scripts/ollama.sh FOLDER_OF_WEIGHTS}")
root=$(realpath "$(dirname "$0")/..")
if [ -z "${RESTTSLLM:-}" ] || [ -z "${TRACKER:-}" ]; then
    cargo build --manifest-path "$root/Cargo.toml" -p cargo-resttsllm -p tracker
fi
resttsllm=${RESTTSLLM:-$root/target/debug/cargo-resttsllm}
tracker=${TRACKER:-$root/target/debug/tracker}
operations=${OPERATIONS:-'{ operation = "create_issue" }, { operation = "create_comment" }'}

work=$(mktemp -d)
started=()
trap 'kill "${started[@]}" 2>/dev/null; wait; rm -rf "$work"' EXIT
cd "$work"

export OLLAMA_HOST=127.0.0.1:${OLLAMA_PORT:-11511} OLLAMA_MODELS=$work/models OLLAMA_NO_CLOUD=1
export OLLAMA_CONTEXT_LENGTH=4096 CARGO_TARGET_DIR=$work/target
export PORT=${PORT:-18511} ADMIN_TOKEN=token-of-this-run-$$
ollama serve >ollama.log 2>&1 &
started+=($!)
"$tracker" >tracker.log 2>&1 &
started+=($!)
for _ in $(seq 60); do
    ollama list >/dev/null 2>&1 && break
    sleep 1
done
# A server that could not have its port has ended by now, and whatever holds that port is not ours to use.
for process in "${started[@]}"; do
    kill -0 "$process" || { cat ollama.log tracker.log; exit 1; }
done
# Its threads spin while they wait for each other, so on a busy machine THREADS=1 is faster.
printf 'FROM %s\nPARAMETER num_thread %s\n' "$weights" "${THREADS:-0}" >Modelfile
ollama create local -q q8_0 -f Modelfile 2>create.log || { tail -n 3 create.log; exit 1; }

cp "$root/examples/tracker/openapi.yaml" .
cat >resttsllm.toml <<TOML
include = [$operations]
disposable = true

[users.admin]
token = "\${env.ADMIN_TOKEN}"

[asking]
concurrency = 1
max_tokens = ${MAX_TOKENS:-20000}

[[models]]
provider = "openai"
model = "local"
name = "$(basename "$weights")"
base_url = "http://$OLLAMA_HOST/v1"
context_tokens = $OLLAMA_CONTEXT_LENGTH
max_output_tokens = ${MAX_OUTPUT_TOKENS:-400}
timeout_seconds = ${TIMEOUT_SECONDS:-900}
temperature = 0.0
seed = 1
input_price = 0.0
output_price = 0.0
TOML

# Status 1 is a result too: the cap was reached, or an answer was useless.
"$resttsllm" generate --models --json >asked.json || [ $? = 1 ]
find target -path '*/models/*.json' -exec jq -r '"--- \(.prompt.subject)\n\(.answer.text)"' {} +
jq -r '.rejected[] | "left out \(.id): \(.reason)"' asked.json
passing=0
for name in $("$resttsllm" list --json | jq -r '.[] | select(.origin != "planner" and .runnable) | .name'); do
    if "$resttsllm" run --url "http://127.0.0.1:$PORT" --filter "$name"; then
        passing=$((passing + 1))
    fi
done
jq -r --arg passing "$passing" '.models[] | "\(.offered) offered, \(.kept) kept, \($passing) passing"' asked.json
