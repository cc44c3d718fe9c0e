"""Proxies on loopback. Each connects from `VIA`, so a server can tell that it was used."""

import select
import socket
import ssl
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from socketserver import BaseRequestHandler

from harness.client import Json
from harness.origins import Listener
from harness.poll import eventually
from harness.site import closed_port

DIRECT = "127.0.0.1"
VIA = "127.0.0.3"
USER = "ada"
PASSWORD = "open-sesame"


def through(kind: str, port: int, password: str | None = None) -> dict[str, Json]:
    """The parameters that name a proxy."""
    login = {"proxy_username": USER, "proxy_password": password} if password else {}
    return {"proxy_type": kind, "proxy_host": "127.0.0.1", "proxy_port": port, **login}


@contextmanager
def _running(command: list[str], port: int) -> Iterator[int]:
    with subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as process:

        def listens() -> bool:
            assert process.poll() is None, f"{command} ended"
            with socket.socket() as probe:
                return probe.connect_ex(("127.0.0.1", port)) == 0

        try:
            eventually(listens, f"{command[0]} to listen")
            yield port
        finally:
            process.kill()


@contextmanager
def tinyproxy(folder: Path, *settings: str, login: bool = False) -> Iterator[int]:
    port = closed_port()
    lines = [f"Port {port}", "Listen 127.0.0.1", f"Bind {VIA}", "Timeout 60", *settings]
    config = folder / f"tinyproxy-{port}.conf"
    config.write_text("\n".join([*lines, f"BasicAuth {USER} {PASSWORD}" if login else "", ""]))
    with _running(["tinyproxy", "-d", "-c", str(config)], port):
        yield port


@contextmanager
def microsocks(*, login: bool = False) -> Iterator[int]:
    port = closed_port()
    command = ["microsocks", "-i", "127.0.0.1", "-p", str(port), "-b", VIA]
    with _running(command + (["-u", USER, "-P", PASSWORD] if login else []), port):
        yield port


def _relay(near: socket.socket, port: int) -> None:
    with socket.create_connection(("127.0.0.1", port), None, (VIA, 0)) as far, suppress(OSError):
        while True:
            source = select.select([near, far], [], [])[0][0]
            # Larger than a TLS record, so that nothing stays behind unseen by `select`.
            if not (data := source.recv(1 << 16)):
                return
            (far if source is near else near).sendall(data)


class TlsFront(Listener):
    """Makes an HTTPS proxy of an HTTP one."""

    def __init__(self, port: int, tls: ssl.SSLContext) -> None:
        class Handler(BaseRequestHandler):
            def handle(self) -> None:
                self.request.do_handshake()
                _relay(self.request, port)

        super().__init__(Handler, tls=tls)


@dataclass(frozen=True)
class Asked:
    version: int
    host: str
    port: int
    user: str


class MockSocks(Listener):
    """Speaks SOCKS 4 and 5. Whatever it is asked for, it connects to one port of loopback."""

    def __init__(self, leads_to: int) -> None:
        self.leads_to = leads_to
        self.asked: list[Asked] = []
        super().__init__(_SocksHandler)


class _SocksHandler(BaseRequestHandler):
    server: MockSocks

    def handle(self) -> None:
        is_old = self.read(1) == b"\4"
        self.server.asked.append(self.version_4() if is_old else self.version_5())
        self.request.sendall(b"\0\x5a" + bytes(6) if is_old else b"\5\0\0\1" + bytes(6))
        _relay(self.request, self.server.leads_to)

    def read(self, count: int) -> bytes:
        data: bytes = self.request.recv(count, socket.MSG_WAITALL)
        if len(data) < count:
            raise ConnectionError
        return data

    def counted(self) -> bytes:
        return self.read(self.read(1)[0])

    def version_4(self) -> Asked:
        head, user = self.read(7), b"".join(iter(lambda: self.read(1), b"\0"))
        return Asked(4, socket.inet_ntoa(head[3:]), int.from_bytes(head[1:3]), user.decode())

    def version_5(self) -> Asked:
        user, has_login = "", 2 in self.counted()
        self.request.sendall(b"\5\2" if has_login else b"\5\0")
        if has_login:
            _, user, _ = self.read(1), self.counted().decode(), self.counted()
            self.request.sendall(b"\1\0")
        is_name = self.read(4)[3] == 3
        host = self.counted().decode() if is_name else socket.inet_ntoa(self.read(4))
        return Asked(5, host, int.from_bytes(self.read(2)), user)
