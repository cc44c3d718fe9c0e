"""Serves the task pages of the installed `miniwob` wheel."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from importlib import metadata
from pathlib import Path

from eval.errors import SetupError

VERSION = "1.1.0"
INSTALL = "pip install --no-deps -r eval/requirements.txt"


def find_pages() -> Path:
    # Importing the package would need Gymnasium and Selenium.
    try:
        wheel = metadata.distribution("miniwob")
    except metadata.PackageNotFoundError:
        raise SetupError(f"miniwob is not installed; run: {INSTALL}") from None
    if wheel.version != VERSION:
        raise SetupError(f"miniwob is {wheel.version}, not {VERSION}; run: {INSTALL}")
    return Path(str(wheel.locate_file("miniwob/html")))


class _QuietHandler(SimpleHTTPRequestHandler):
    def log_message(self, format: str, *args: object) -> None:
        pass


class _PageServer(ThreadingHTTPServer):
    # With the default of 5, a page's burst of requests waits a second for a retransmit.
    request_queue_size = 64


@contextmanager
def serve_pages() -> Iterator[str]:
    """Yields the address under which each task is `NAME.html`."""
    handler = partial(_QuietHandler, directory=str(find_pages()))
    with _PageServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}/miniwob"
        finally:
            server.shutdown()
