"""Times resttsllm through each interface, on made-up specs of several sizes.

usage: benchmark.py CARGO_RESTTSLLM SCRATCH_FOLDER [generate] [build] [macro-only] [tests]

CARGO_RESTTSLLM is a release build of the command. CPU seconds and memory include child processes.
"""

import json
import os
import shutil
import subprocess
import sys
import time
from dataclasses import dataclass
from pathlib import Path

CHECKOUT = Path(__file__).resolve().parent.parent
APP = """
pub fn app() -> axum::Router {
    axum::Router::new().fallback(|uri: axum::http::Uri| async move {
        let is_valid = uri.query().unwrap_or_default().split('&').all(|pair| match pair.split_once('=') {
            Some(("limit", limit)) => limit.parse().is_ok_and(|limit: i64| (1..=100).contains(&limit)),
            Some(("state", state)) => ["open", "closed", "draft"].contains(&state),
            _ => true,
        });
        let status = if is_valid { axum::http::StatusCode::OK } else { axum::http::StatusCode::BAD_REQUEST };
        (status, [("content-type", "application/json")], r#"{"id": 1, "name": "one", "tags": ["a"]}"#)
    })
}
"""
SUITE = '#[resttsllm::suite("openapi.json")]\nmod api {\n    fn app() -> axum::Router { subject::app() }\n}\n'


@dataclass
class Cost:
    wall: float
    cpu: float
    megabytes: float
    output: str

    def __str__(self) -> str:
        return f"{self.wall:.2f} s wall, {self.cpu:.2f} s CPU, {self.megabytes:.0f} MB"


def measure(folder: Path, *command: str) -> Cost:
    environment = {name: value for name, value in os.environ.items() if name not in ("CI", "CARGO_TARGET_DIR")}
    with (folder / "log").open("w+") as log:
        started = time.monotonic()
        child = subprocess.Popen(command, cwd=folder, env=environment, stdout=log, stderr=log)
        _, status, usage = os.wait4(child.pid, 0)
        wall = time.monotonic() - started
        log.seek(0)
        output = log.read()
    if status != 0:
        sys.exit(f"{' '.join(command)} failed:\n{output[-3000:]}")
    return Cost(wall, usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024, output)


def write_spec(folder: Path, operations: int, first_summary: str = "List") -> None:
    def operation(number: int) -> dict[str, object]:
        content = {"application/json": {"schema": {"$ref": f"#/components/schemas/Thing{number}"}}}
        return {
            "operationId": f"list{number}",
            "summary": first_summary if number == 0 else "List",
            "tags": [f"group{number // 10}"],
            "parameters": [
                {"name": "limit", "in": "query", "schema": {"type": "integer", "minimum": 1, "maximum": 100}},
                {"name": "state", "in": "query", "schema": {"type": "string", "enum": ["open", "closed", "draft"]}},
            ],
            "responses": {"200": {"description": "A thing", "content": content}, "400": {"description": "Refused"}},
        }

    tags = {"type": "array", "items": {"type": "string"}}
    properties = {"id": {"type": "integer"}, "name": {"type": "string"}, "tags": tags}
    thing = {"type": "object", "required": ["id", "name"], "properties": properties}
    spec = {
        "openapi": "3.0.3",
        "info": {"title": "Things", "version": "1"},
        "paths": {f"/things{number}": {"get": operation(number)} for number in range(operations)},
        "components": {"schemas": {f"Thing{number}": thing for number in range(operations)}},
    }
    folder.mkdir(parents=True, exist_ok=True)
    (folder / "openapi.json").write_text(json.dumps(spec))


def write_crate(folder: Path, with_suite: bool, with_script: bool) -> None:
    manifest = '[package]\nname = "subject"\nversion = "0.1.0"\nedition = "2024"\n[lib]\ndoctest = false\n[workspace]\n'
    manifest += '[dependencies]\naxum = { version = "0.8", default-features = false, features = ["tokio", "http1"] }\n'
    files = {"src/lib.rs": APP}
    if with_suite:
        manifest += f'[dev-dependencies]\nresttsllm.path = "{CHECKOUT}/runtime"\n'
        files["tests/api.rs"] = SUITE
    if with_script:
        manifest += f'[build-dependencies]\nresttsllm-build.path = "{CHECKOUT}/resttsllm-build"\n'
        files["build.rs"] = 'fn main() { resttsllm_build::generate("openapi.json"); }\n'
    shutil.rmtree(folder, ignore_errors=True)
    for name, text in (files | {"Cargo.toml": manifest}).items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text)
    shutil.copy(CHECKOUT / "Cargo.lock", folder)
    write_spec(folder, 40)


def generate(tool: str, scratch: Path) -> None:
    for operations in (40, 400, 4000):
        folder = scratch / f"spec{operations}"
        shutil.rmtree(folder, ignore_errors=True)
        write_spec(folder, operations)
        print(f"generate, {operations} operations:", measure(folder, tool, "generate"))


def cold_build(tool: str, folder: Path, with_suite: bool, with_script: bool) -> None:
    write_crate(folder, with_suite, with_script)
    measure(folder, tool, "generate")
    print(f"cold build of {folder.name}:", measure(folder, "cargo", "test", "--no-run"))


def build(tool: str, scratch: Path) -> None:
    cold_build(tool, scratch / "without-resttsllm", with_suite=False, with_script=False)
    cold_build(tool, scratch / "with-build-script", with_suite=True, with_script=True)


def macro_only(tool: str, scratch: Path) -> None:
    cold_build(tool, scratch / "macro-only", with_suite=True, with_script=False)


def tests(tool: str, scratch: Path) -> None:
    """Needs the crate that `build` leaves."""
    folder, compile_tests = scratch / "with-build-script", ("cargo", "test", "--test", "api", "--no-run")
    write_spec(folder, 40)
    measure(folder, *compile_tests)
    print("warm build:", measure(folder, *compile_tests))
    write_spec(folder, 40, first_summary=f"Edited at {time.time()}")
    print("build after editing one of 40 operations:", measure(folder, *compile_tests))
    for runner in (("cargo", "test", "--test", "api", "group"), ("cargo", "nextest", "run", "--test", "api", "group")):
        cost = measure(folder, *runner)
        count = cost.output.count(" ... ok") + cost.output.count(" PASS ")
        print(f"{runner[1]}, {count} tests: {cost.cpu / count * 1000:.1f} ms CPU each, the app included")
    write_spec(folder, 850)
    cases = json.loads(subprocess.check_output([tool, "generate", "--json"], cwd=folder))["cases"]
    print(f"build of {cases} cases:", measure(folder, *compile_tests))


def main() -> None:
    parts = {"generate": generate, "build": build, "macro-only": macro_only, "tests": tests}
    if len(sys.argv) < 3:
        sys.exit(__doc__)
    for name in sys.argv[3:] or parts:
        parts[name](str(Path(sys.argv[1]).resolve()), Path(sys.argv[2]).resolve())


if __name__ == "__main__":
    main()
