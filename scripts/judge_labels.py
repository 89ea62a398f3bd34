#!/usr/bin/env python3
"""Checks the planner's labels against openapi-core, which shares no code with it.

    pip install openapi-core regress
    scripts/judge_labels.py target/debug/cargo-resttsllm SPEC...

Each spec (OpenAPI 3.0 or 3.1, in one file) is copied and run against a server on
loopback. That server answers every request with a 2xx, so that no case is blocked,
and the exact status tells what openapi-core thinks of the request.
"""

import json
import os
import re
import shutil
import subprocess
import sys
import tempfile
import threading
import warnings
from collections import Counter, defaultdict
from collections.abc import Iterator
from logging import ERROR, getLogger
from pathlib import Path
from typing import Any

from jsonschema_path import SchemaPath
from openapi_core.contrib.werkzeug import WerkzeugOpenAPIRequest
from openapi_core.templating.paths.exceptions import PathError
from openapi_core.validation.request import validators
from werkzeug import Request, Response
from werkzeug.serving import make_server

VALID, INVALID, UNDECIDED = 297, 298, 299
# Stands for every value that a case captures. It is the server's, so it is not judged.
CAPTURED = 424242
CONFIG = """\
disposable = true
users.default = { token = "default-token" }
users.other = { token = "other-token" }
"""
RULE_KINDS = {"enum", "boundary", "missing", "null", "empty", "wrong_type", "pattern"}
RULE_KINDS |= {"format", "malformed", "media_type"}


def label(outcome: dict[str, Any]) -> int | None:
    """What a case claims of its request, going by its kind and name."""
    name = outcome["name"].rsplit("::", 1)[1]
    if re.search(r"is_handled|read_only_fields", name):
        return None
    is_refused = re.search(r"(returns_4\d\d|is_refused)(_\d+)?$", name)
    if (is_refused and outcome["kind"] in RULE_KINDS) or "rejected_write" in name:
        return INVALID
    return VALID


def reasons(error: BaseException) -> Iterator[tuple[int, str]]:
    """Each broken rule behind an error, leaving out those of captured values."""
    while error.__cause__ and not hasattr(error, "schema_errors"):
        error = error.__cause__
    for broken in getattr(error, "schema_errors", None) or [error]:
        value = getattr(broken, "instance", getattr(broken, "value", None))
        rule = getattr(broken, "validator", type(broken).__name__)
        text = f"{rule}: {getattr(broken, 'message', broken)}"
        if str(value).strip("[]'") == str(CAPTURED):
            continue
        is_union = rule in ("oneOf", "anyOf") and str(CAPTURED) in str(value)
        yield (UNDECIDED if is_union or isinstance(error, PathError) else INVALID), text


class Judge:
    """The server. It keeps the verdict and the reason for each request."""

    def __init__(self, spec: Path, cache: Path) -> None:
        document = SchemaPath.from_file_path(str(spec)).read_value()
        if re.search(r'"\$ref": "[^#]', json.dumps(document)):
            sys.exit(f"{spec.name} refers to another file, which is not followed here")
        document["servers"] = [{"url": "/base"}]
        for item in document["paths"].values():
            for holder in [item, *item.values()]:
                if isinstance(holder, dict):
                    holder.pop("servers", None)
        version = "V30" if document["openapi"].startswith("3.0") else "V31"
        self.validators = [
            getattr(validators, f"{version}Request{part}Validator")(
                SchemaPath.from_dict(document)
            )
            for part in ("Parameters", "Body")
        ]
        self.reply = json.dumps(capturable(cache))
        self.log: list[tuple[int, str]] = []

    def answer(self, request: Request) -> Response:
        found: list[tuple[int, str]] = []
        # Reading the body first keeps a form from being parsed away.
        request.get_data()
        for validator in self.validators:
            try:
                for error in validator.iter_errors(WerkzeugOpenAPIRequest(request)):
                    if type(error).__name__ != "MissingRequestBody":
                        found += reasons(error)
            except Exception as error:  # noqa: BLE001 - the judge's own crash is counted
                found.append((UNDECIDED, f"judge crashed: {error!r}"))
        status, reason = min(found, default=(VALID, ""))
        sent = f"{request.method} {request.full_path} {request.get_data()[:300]!r}"
        self.log.append((status, f"{reason[:200]}\n      {sent[:400]}"))
        return Response(self.reply, status, content_type="application/json")


def capturable(cache: Path) -> dict[str, Any]:
    """A reply that has every field which some case captures."""
    text = "".join(path.read_text() for path in sorted(cache.rglob("*.yaml")))
    reply: dict[str, Any] = {}
    for fields in re.findall(r"\$\{(?!request\.)\w+\.([^}(]+)\}", text):
        *outer, last = fields.split("|")[0].removeprefix("response.").split(".")
        if outer[:1] in (["request"], ["path"], ["query"], ["headers"]):
            continue
        holder: Any = reply
        for key in outer:
            holder = holder.setdefault(key, {}) if isinstance(holder, dict) else None
        if isinstance(holder, dict):
            holder.setdefault(last, CAPTURED)
    return reply


def judge_spec(program: Path, original: Path, folder: Path) -> Counter[str]:
    spec = Path(shutil.copy(original, folder))
    (folder / "resttsllm.toml").write_text(CONFIG)
    environment = os.environ | {
        "RESTTSLLM_RESULTS": str(folder),
        "CARGO_TARGET_DIR": str(folder),
    }
    subprocess.run(
        [program, "generate", spec],
        env=environment,
        check=True,
        stdout=subprocess.DEVNULL,
    )
    judge = Judge(spec, spec.with_suffix(".tsl"))
    server = make_server("127.0.0.1", 0, Request.application(judge.answer))
    threading.Thread(target=server.serve_forever, daemon=True).start()
    run = [
        str(program),
        "run",
        str(spec),
        "--url",
        f"http://127.0.0.1:{server.port}/base",
    ]
    subprocess.run(run, env=environment, check=False, stdout=subprocess.DEVNULL)
    server.shutdown()

    counts: Counter[str] = Counter()
    disputes = defaultdict(list)
    start = 0
    for line in next(folder.glob("*.jsonl")).read_text().split("\n")[:-1]:
        outcome = json.loads(line)["outcome"]
        claimed, verdict = label(outcome), outcome["status"]
        sent, start = (
            judge.log[start : start + outcome["requests"]],
            start + outcome["requests"],
        )
        if claimed is None or verdict is None:
            counts["unlabelled" if claimed is None else "not sent"] += 1
        elif claimed == verdict:
            counts["agreed valid" if claimed == VALID else "agreed invalid"] += 1
        else:
            how = {
                VALID: "judge accepts",
                INVALID: "judge refuses",
                UNDECIDED: "undecided",
            }[verdict]
            reason = [text for status, text in sent if status == verdict][
                -1 if verdict != VALID else 0
            ]
            kind = outcome["kind"] if verdict == VALID else reason.split(":")[0]
            counts[how] += 1
            disputes[how, kind].append(f"{outcome['name']}: {reason}")
    print(f"{original.name}: {dict(counts)}")
    for (how, kind), cases in sorted(disputes.items()):
        print(f"  {how}, {kind}: {len(cases)}")
        for case in cases[:: max(1, len(cases) // 2)][:3]:
            print(f"    {case}")
    return counts


def main() -> None:
    if len(sys.argv) < 3:
        sys.exit(__doc__)
    warnings.simplefilter("ignore")
    for library in ("werkzeug", "openapi_core"):
        getLogger(library).setLevel(ERROR)
    total: Counter[str] = Counter()
    for spec in sys.argv[2:]:
        with tempfile.TemporaryDirectory() as folder:
            total += judge_spec(Path(sys.argv[1]).resolve(), Path(spec), Path(folder))
    print(f"total: {dict(total)}")


if __name__ == "__main__":
    main()
