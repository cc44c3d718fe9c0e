"""A loopback web site that serves what a test gives it."""

import itertools
import socket
import threading
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass
from email.message import Message
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import urlsplit

from harness.poll import PATIENCE


@dataclass(frozen=True)
class Request:
    method: str
    path: str
    query: str
    headers: Message
    body: bytes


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
    body: bytes
    status: int
    headers: Mapping[str, str]
    delay: float
    gate: Gate | None


NOT_FOUND = Route(b"Not found", 404, {"Content-Type": "text/plain"}, 0, None)


class Site:
    """`origin` and `other_origin` reach the same routes, but are different sites to a browser."""

    def __init__(self) -> None:
        self.requests: list[Request] = []
        self._routes: dict[str, Route] = {}
        self._gates: list[Gate] = []
        self._numbers = itertools.count(1)
        self._closed = threading.Event()
        self._server = _Listener(self)
        self.port = self._server.server_port
        self.origin = f"http://127.0.0.1:{self.port}"
        self.other_origin = f"http://localhost:{self.port}"
        threading.Thread(target=self._server.serve_forever, args=[0.01], daemon=True).start()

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
        usual = {"Content-Type": content_type, "Cache-Control": "no-store"}
        self._routes[path] = Route(content, status, {**usual, **(headers or {})}, delay, gate)
        if gate:
            self._gates.append(gate)
        return self.origin + path

    def hang(self, path: str | None = None) -> str:
        """A URL that does not answer while the test runs."""
        return self.serve(path=path, gate=Gate())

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
        self._server.shutdown()
        self._server.server_close()

    def _route_for(self, request: Request) -> Route:
        self.requests.append(request)
        route = self._routes.get(request.path, NOT_FOUND)
        if route.gate:
            route.gate.hold()
        self._closed.wait(route.delay)
        return route


class _Listener(ThreadingHTTPServer):
    request_queue_size = 128

    def __init__(self, site: Site) -> None:
        super().__init__(("127.0.0.1", 0), _Handler)
        self.site = site


class _Handler(BaseHTTPRequestHandler):
    server: _Listener
    disable_nagle_algorithm = True

    def handle(self) -> None:
        # A browser drops the requests that it no longer wants.
        with suppress(ConnectionError):
            super().handle()

    def answer(self) -> None:
        url = urlsplit(self.path)
        body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        request = Request(self.command, url.path, url.query, self.headers, body)
        route = self.server.site._route_for(request)
        self.send_response(route.status)
        for name, value in {"Content-Length": str(len(route.body)), **route.headers}.items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(route.body)

    do_GET = do_POST = do_PUT = do_DELETE = do_OPTIONS = answer

    def log_message(self, format: str, *args: object) -> None:
        pass


def closed_port() -> int:
    """A loopback port on which nothing listens."""
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return int(listener.getsockname()[1])
