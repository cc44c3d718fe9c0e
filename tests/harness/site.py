"""A loopback web site that serves what a test gives it."""

import atexit
import itertools
import socket
import threading
from collections.abc import Mapping
from dataclasses import dataclass
from urllib.parse import urlsplit

from harness.origins import Answer, Origin, Request
from harness.poll import PATIENCE


class Gate:
    """Holds a route's answers until it is opened, so that a test need not race a timer."""

    def __init__(self) -> None:
        self._reached = threading.Event()
        self._opened = threading.Event()

    def wait_until_reached(self) -> None:
        assert self._reached.wait(PATIENCE), "no request reached the gate"

    def open(self) -> None:
        self._opened.set()

    def hold(self) -> None:
        self._reached.set()
        self._opened.wait()


@dataclass(frozen=True)
class Route:
    answer: Answer
    delay: float = 0
    gate: Gate | None = None


NOT_FOUND = Route(Answer(b"Not found", 404, {"Content-Type": "text/plain"}))


class Site:
    """`origin` and `other_origin` reach the same routes, but are different sites to a browser."""

    def __init__(self) -> None:
        self._routes: dict[str, Route] = {}
        self._gates: list[Gate] = []
        self._numbers = itertools.count(1)
        self._closed = threading.Event()
        self._server = Origin(self._answer, keeps_alive=False)
        self.requests = self._server.requests
        self.port = self._server.port
        self.origin = f"http://127.0.0.1:{self.port}"
        self.other_origin = f"http://localhost:{self.port}"

    def serve(
        self,
        body: str | bytes = "",
        *,
        path: str | None = None,
        status: int = 200,
        headers: Mapping[str, str] | None = None,
        content_type: str = "text/html; charset=utf-8",
        delay: float = 0,
        gate: Gate | None = None,
    ) -> str:
        """Answers any method and query at `path`, after `delay` seconds. Returns the URL."""
        path = path or f"/page{next(self._numbers)}"
        content = body.encode() if isinstance(body, str) else body
        answer = Answer(content, status, {"Content-Type": content_type, **(headers or {})})
        self._routes[path] = Route(answer, delay, gate)
        if gate:
            self._gates.append(gate)
        return self.origin + path

    def hang(self, path: str | None = None) -> str:
        """A URL that does not answer while the test runs."""
        return self.serve(path=path, gate=Gate())

    def attachment(self, body: str | bytes, name: str) -> str:
        """A URL that a browser saves under this name."""
        headers = {"Content-Disposition": f'attachment; filename="{name}"'}
        return self.serve(body, headers=headers)

    def redirect(self, to: str, *, path: str | None = None, status: int = 302) -> str:
        return self.serve(path=path, status=status, headers={"Location": to})

    def cross_site(self, url: str) -> str:
        return url.replace(self.origin, self.other_origin, 1)

    def requests_to(self, url: str) -> list[Request]:
        return [request for request in self.requests if request.path == urlsplit(url).path]

    def close(self) -> None:
        self._closed.set()
        for gate in self._gates:
            gate.open()
        self._server.close()

    def _answer(self, request: Request) -> Answer:
        route = self._routes.get(request.path, NOT_FOUND)
        if route.gate:
            route.gate.hold()
        self._closed.wait(route.delay)
        return route.answer


def closed_port() -> int:
    """A loopback port on which nothing listens, until a server asks for it by number."""
    holder = socket.socket()
    holder.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
    holder.bind(("127.0.0.1", 0))
    # Once released, it might go to a server of a test that runs beside this one.
    atexit.register(holder.close)
    return int(holder.getsockname()[1])
