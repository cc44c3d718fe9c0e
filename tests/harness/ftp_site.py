"""A real FTP server on loopback."""

import threading
from pathlib import Path
from typing import Any

from pyftpdlib import authorizers, handlers, ioloop, servers  # type: ignore[import-untyped]

from harness.client import Json

CONTENT = bytes(range(256)) * 2000 + b"\r\n\n"
LOGIN: dict[str, Json] = {"username": "ada", "password": "p@ss word"}


class FtpSite:
    """Anyone may read `pub`, and `LOGIN` may write anywhere. Keywords configure the handler."""

    def __init__(self, folder: Path, host: str = "127.0.0.1", **settings: object) -> None:
        self.root = folder / "ftp"
        (self.root / "pub").mkdir(parents=True)
        (self.root / "pub/café menu.bin").write_bytes(CONTENT)
        self.peers: list[str] = []
        users = authorizers.DummyAuthorizer()
        users.add_user(*LOGIN.values(), str(self.root), perm="elrdw")
        users.add_anonymous(str(self.root / "pub"))
        usual = {
            "authorizer": users,
            "auth_failed_timeout": 0,
            "on_connect": lambda it: self.peers.append(it.remote_ip),
        }
        base = handlers.TLS_FTPHandler if "certfile" in settings else handlers.FTPHandler
        handler = type("Handler", (base,), usual | settings)
        self._server: Any = servers.FTPServer((host, 0), handler, ioloop.IOLoop())
        self.url = f"ftp://{host}:{self._server.address[1]}"
        self.file = f"{self.url}/pub/café menu.bin"
        self._closed = threading.Event()
        self._thread = threading.Thread(target=self._serve)
        self._thread.start()

    def _serve(self) -> None:
        while not self._closed.is_set():
            self._server.ioloop.loop(0.01, blocking=False)
        self._server.close_all()

    def close(self) -> None:
        self._closed.set()
        self._thread.join()
