"""Times a step of `browser_nla` with an instant model, and the same step made by direct calls."""

import argparse
import json
import signal
import sys
from itertools import pairwise
from statistics import median
from time import perf_counter

from eval.errors import SetupError, ToolError
from eval.loopback import LoopbackServer, QuietHandler, running
from eval.owlet import Owlet, start_owlet
from eval.render import View

MOST_STEPS = 400
# The count changes the page, or the task would end for lack of progress.
PAGE = """<!doctype html><title>Counter</title>
<button type="button" onclick="count.textContent++">Add</button><p id="count">0</p>"""


class _Server(LoopbackServer):
    """Serves the page, and a model that clicks its button `steps` times."""

    def __init__(self, steps: int) -> None:
        super().__init__(_Handler)
        self.steps = steps
        self.asked_at: list[float] = []


class _Handler(QuietHandler):
    server: _Server
    protocol_version = "HTTP/1.1"
    # Or each reply's body would wait 40 ms for a delayed acknowledgement of its headers.
    disable_nagle_algorithm = True

    def do_GET(self) -> None:
        self._send("text/html", PAGE)

    def do_POST(self) -> None:
        self.server.asked_at.append(perf_counter())
        request = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        action = {"type": "done", "answer": "counted"}
        if len(self.server.asked_at) <= self.server.steps:
            button = View(request["messages"][-1]["content"]).one("button", "Add")
            action = {"type": "click", "selector": button.handle}
        reply = {"choices": [{"message": {"content": json.dumps({"action": action})}}]}
        self._send("application/json", json.dumps(reply))

    def _send(self, content_type: str, text: str) -> None:
        body = text.encode()
        self.send_response(200)
        self.send_header("Content-Type", content_type)
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.wfile.write(body)


def time_loop(owlet: Owlet, server: _Server) -> list[float]:
    """A step lasts from one question to the model until the next."""
    with owlet.context(llm_endpoint=server.url, llm_model="instant") as call:
        call("browser_navigate", url=server.url)
        task = {"command": "Keep adding", "planner": "llm", "max_steps": server.steps + 1}
        job = call("browser_nla", **task, **{"async": True})
        *_, last = owlet.events(job["job_id"])
        if (count := call("browser_evaluate", expression="+count.textContent")) != server.steps:
            raise ToolError(f"browser_nla made {count} of {server.steps} clicks: {last}")
    return [end - start for start, end in pairwise(server.asked_at)]


def time_direct(owlet: Owlet, server: _Server) -> list[float]:
    times = []
    with owlet.context() as call:
        call("browser_navigate", url=server.url)
        for _ in range(server.steps):
            start = perf_counter()
            button = View(call("browser_observe")["render"]).one("button", "Add")
            call("browser_click", selector=button.handle)
            times.append(perf_counter() - start)
    return times


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m eval.overhead", description=__doc__)
    parser.add_argument("--steps", type=int, default=100, metavar="N", help="default: 100")
    steps = parser.parse_args().steps
    if not 1 <= steps <= MOST_STEPS:
        parser.error(f"--steps must be from 1 to {MOST_STEPS}")
    signal.signal(signal.SIGTERM, lambda number, _: sys.exit(128 + number))
    try:
        with running(_Server(steps)) as server, start_owlet() as owlet:
            direct = median(time_direct(owlet, server)) * 1000
            loop = median(time_loop(owlet, server)) * 1000
    except (SetupError, ToolError) as error:
        print(error, file=sys.stderr)
        return 2
    print(f"| Median of {steps} steps | ms |\n|---|--:|")
    print(f"| A whole step of `browser_nla` | {loop:.1f} |")
    print(f"| Its observe and click, called directly | {direct:.1f} |")
    print(f"| Difference | {loop - direct:.1f} |")
    return 0


if __name__ == "__main__":
    sys.exit(main())
