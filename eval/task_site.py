"""Serves the task pages of the installed `miniwob` wheel."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler
from importlib import metadata
from pathlib import Path

from eval.errors import SetupError
from eval.loopback import LoopbackServer, QuietHandler, running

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


class _Files(QuietHandler, SimpleHTTPRequestHandler):
    pass


@contextmanager
def serve_pages() -> Iterator[str]:
    """Yields the address under which each task is `NAME.html`."""
    with running(LoopbackServer(partial(_Files, directory=str(find_pages())))) as server:
        yield f"{server.url}/miniwob"
