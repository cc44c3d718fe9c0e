"""Sends what schemathesis makes of `/openapi.json`, and fails on a 5xx, a panic or a hang.

`test_fuzz.py` runs this. OWLET_FUZZ_REQUESTS makes the run longer, and OWLET_FUZZ_SEED another one.
"""

import json
import os
import random
import re
import socket
import sys
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from dataclasses import dataclass
from http.client import HTTPException
from pathlib import Path
from urllib.parse import quote

import hypothesis
import schemathesis
from schemathesis import GenerationMode

from harness import Json, Reply, Server, Site, closed_port, eventually

# Shared among the operations, so that more tools do not make the run longer.
REQUESTS = int(os.environ.get("OWLET_FUZZ_REQUESTS") or 1200)
SEED = int(os.environ.get("OWLET_FUZZ_SEED") or 1)
TIMEOUT_MS = 1000
# Most of a call's time is spent waiting.
WORKERS = 4
PAGE = """<!doctype html><title>Form</title><form onsubmit="return false"><input id=name>
    <select><option>a<option>b</select><input type=file><button>Go</button></form>
    <iframe srcdoc=Inner></iframe><p style="height: 2000px">Text</p>"""
# These end the contexts or calls of other operations, so they run alone.
DISRUPTIVE = re.compile("/server_|close_all_contexts")
SELECTORS = ["#name", "select", "[type=file]", "button", "iframe", "p"]


@dataclass(frozen=True)
class Call:
    method: str
    path: str
    body: Json


def generate(operation: Json, count: int) -> list[Call]:
    """Two thirds fit the schema, and the rest break it."""
    calls = []

    def keep(case: Json) -> None:
        ids = {name: quote(str(it), safe="") for name, it in (case.path_parameters or {}).items()}
        is_json = isinstance(case.body, dict | list | str | int | float | bytes)
        calls.append(
            Call(operation.method.upper(), case.path.format(**ids), case.body if is_json else None)
        )

    modes = {GenerationMode.POSITIVE: count - count // 3}
    if operation.body:
        modes[GenerationMode.NEGATIVE] = count // 3
    for mode, examples in modes.items():
        settings = hypothesis.settings(
            max_examples=examples,
            database=None,
            deadline=None,
            phases=[hypothesis.Phase.generate],
            suppress_health_check=list(hypothesis.HealthCheck),
        )
        given: Json = hypothesis.given(operation.as_strategy(generation_mode=mode))
        seeded: Json = hypothesis.seed(f"{SEED} {operation.label}")
        seeded(settings(given(keep)))()
    return calls


class Fuzzer:
    def __init__(self, server: Server, page: str) -> None:
        self.server = server
        self.page = page
        self.faults: list[str] = []
        self.outcomes: list[str] = []

    def open_context(self) -> str:
        # The short timeout holds for these too, and a busy machine may miss it.
        def result(tool: str, **params: Json) -> Json:
            body = self.server.execute(tool, **params).body
            return body["success"] and body["result"]

        context = eventually(lambda: result("create_context"), "a context")["context_id"]
        eventually(lambda: result("navigate", context_id=context, url=self.page), "the page")
        return str(context)

    def run(self, calls: list[Call]) -> None:
        """Sends one operation's calls, in a context that no other operation uses."""
        chance, context = random.Random(f"{SEED} {calls[0].path}"), None
        for call in calls:
            body = call.body
            if isinstance(body, dict):
                body = dict(body)
                for name in [name for name, it in body.items() if isinstance(it, str)]:
                    if name == "context_id" and chance.random() < 0.9:
                        body[name] = context = context or self.open_context()
                    elif name.endswith("selector") and chance.random() < 0.7:
                        body[name] = chance.choice(SELECTORS)
                    elif name == "url" and chance.random() < 0.7:
                        body[name] = self.page
            self.check(Call(call.method, call.path, body))
            if call.path.endswith("close_context"):
                self.close(context)
                context = None
        self.close(context)

    def close(self, context: str | None) -> None:
        if context:
            self.server.execute("close_context", context_id=context)

    def check(self, call: Call) -> None:
        try:
            reply = self.server.request(call.method, call.path, call.body)
            if reply.status == 202:
                reply = Reply(200, self.server.ended(reply.body["job_id"]), reply.headers)
        except (AssertionError, HTTPException, OSError) as error:
            self.faults.append(f"{call} was not answered: {error!r}")
            return
        if reply.status >= 500 or "a bug of its own" in str(reply.body):
            self.faults.append(f"{call} was answered {reply.status}: {reply.body}")
        has_failed = not isinstance(reply.body, dict) or "error" in reply.body
        self.outcomes.append(f"{reply.status} failed" if has_failed else "succeeded")


def main() -> None:
    interfaces = [name for _, name in socket.if_nameindex()]
    if interfaces != ["lo"]:
        sys.exit(f"not fuzzing: loopback must be the only interface, and there are {interfaces}")

    with closing(Site()) as site:
        page = site.serve(PAGE)
        timeouts = {"http_timeout": TIMEOUT_MS, "job_timeout": TIMEOUT_MS}
        services = {"search_url": page, "search_url_google": page}
        server = Server(Path.cwd(), tor_proxy=f"127.0.0.1:{closed_port()}", **services, **timeouts)
        fuzzer = Fuzzer(server, page)
        try:
            schema = schemathesis.openapi.from_dict(server.get("/openapi.json").body)
            operations: list[Json] = [it.ok() for it in schema.get_all_operations()]  # type: ignore[union-attr]
            count = max(6, REQUESTS // len(operations))
            # Any valid call of it would end the run.
            operations = [it for it in operations if "browser_shutdown" not in it.path]
            alone = [it for it in operations if DISRUPTIVE.search(it.path)]
            with ThreadPoolExecutor(WORKERS) as pool:
                together = (it for it in operations if not DISRUPTIVE.search(it.path))
                runs = [pool.submit(fuzzer.run, generate(it, count)) for it in together]
            for run in runs:
                run.result()
            for it in server.call("list_contexts"):
                fuzzer.close(it["context_id"])
            for operation in alone:
                fuzzer.run(generate(operation, count))
            fuzzer.open_context()
        finally:
            server.stop()
            print(*fuzzer.faults, sep="\n", file=sys.stderr)

    outcomes = Counter(fuzzer.outcomes)
    print(f"seed {SEED}, {len(operations)} operations: {json.dumps(outcomes)}")
    assert not fuzzer.faults, f"{len(fuzzer.faults)} faults"
    assert "panicked" not in server.log.read_text()
    assert outcomes["succeeded"] > outcomes.total() / 5, "too few tools really ran"


if __name__ == "__main__":
    main()
