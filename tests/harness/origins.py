"""The loopback web server beneath `Site`, for TLS and for answers that depend on the request."""

import ssl
import threading
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from email.message import Message
from http.server import BaseHTTPRequestHandler
from pathlib import Path
from socketserver import BaseRequestHandler, ThreadingTCPServer
from urllib.parse import urlsplit


@dataclass(frozen=True)
class Request:
    method: str
    path: str
    query: str
    headers: Message
    body: bytes


@dataclass(frozen=True)
class Answer:
    body: bytes = b""
    status: int = 200
    headers: Mapping[str, str] = field(default_factory=dict)


def serving_tls(certificate: Path, key: Path) -> ssl.SSLContext:
    tls = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    tls.load_cert_chain(certificate, key)
    return tls


class Listener(ThreadingTCPServer):
    """Serves until it is closed, and notes the address that each connection comes from."""

    daemon_threads = True
    request_queue_size = 128

    def __init__(
        self,
        handler: type[BaseRequestHandler],
        host: str = "127.0.0.1",
        tls: ssl.SSLContext | None = None,
    ) -> None:
        super().__init__((host, 0), handler)
        if tls:
            self.socket = tls.wrap_socket(self.socket, True, do_handshake_on_connect=False)
        self.port: int = self.server_address[1]
        self.peers: list[str] = []
        threading.Thread(target=self.serve_forever, args=[0.01], daemon=True).start()

    def verify_request(self, request: object, client_address: object) -> bool:
        assert isinstance(client_address, tuple)
        self.peers.append(client_address[0])
        return True

    def handle_error(self, request: object, client_address: object) -> None:
        """Clients hang up, as on a certificate that they refuse."""

    def close(self) -> None:
        self.shutdown()
        self.server_close()


class Origin(Listener):
    """By default it answers with the address that a request came from."""

    def __init__(
        self,
        answer: Callable[[Request], Answer] | None = None,
        host: str = "127.0.0.1",
        tls: ssl.SSLContext | None = None,
        keeps_alive: bool = True,
    ) -> None:
        self.answer = answer
        self.keeps_alive = keeps_alive
        self.requests: list[Request] = []
        super().__init__(_Handler, host, tls)
        self.address = f"{host}:{self.port}"
        self.url = f"{'https' if tls else 'http'}://{self.address}/"


class _Handler(BaseHTTPRequestHandler):
    server: Origin
    disable_nagle_algorithm = True

    def setup(self) -> None:
        super().setup()
        self.protocol_version = "HTTP/1.1" if self.server.keeps_alive else "HTTP/1.0"

    def respond(self) -> None:
        url = urlsplit(self.path)
        body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        request = Request(self.command, url.path, url.query, self.headers, body)
        self.server.requests.append(request)
        decide = self.server.answer
        answer = decide(request) if decide else Answer(self.client_address[0].encode())
        usual = {"Content-Type": "text/html", "Cache-Control": "no-store"}
        if answer.headers.get("Connection") != "close":
            usual["Content-Length"] = str(len(answer.body))
        self.send_response(answer.status)
        for name, values in {**usual, **answer.headers}.items():
            for value in values.split("\n"):
                self.send_header(name, value)
        self.end_headers()
        if self.command != "HEAD":
            self.wfile.write(answer.body)

    do_GET = do_POST = do_PUT = do_PATCH = do_DELETE = do_HEAD = do_OPTIONS = respond

    def log_message(self, format: str, *args: object) -> None:
        pass
