"""The processes and temporary files of a server that a test has started."""

import os
import signal
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from unittest.mock import patch

import psutil

from harness.client import Client, Json
from harness.direct import Direct
from harness.metrics import metric
from harness.poll import eventually
from harness.server import Server


def is_alive(process: psutil.Process) -> bool:
    """In a container, nothing may reap a process that has ended."""
    try:
        return process.is_running() and process.status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False


def browser_of(server: Server) -> psutil.Process:
    parent = psutil.Process(server.process.pid)
    [browser] = eventually(lambda: list(filter(is_alive, parent.children())), "a browser")
    return browser


def family_of(server: Server) -> list[psutil.Process]:
    """The browser and all that it has started."""
    return list(filter(is_alive, psutil.Process(server.process.pid).children(recursive=True)))


def wait_until_gone(processes: list[psutil.Process]) -> None:
    eventually(lambda: not any(map(is_alive, processes)), "the browser's processes to end")


def restart_browser(operator: Client, **params: Json) -> None:
    Direct(operator).call("server_restart_browser", **params)


def kill_browser(server: Server, how: signal.Signals = signal.SIGKILL) -> None:
    """Returns once the server has another."""
    restarts = metric(server, "browser_restarts_total")
    browser_of(server).send_signal(how)
    eventually(lambda: metric(server, "browser_restarts_total") > restarts, "a new browser")


@contextmanager
def private_tmpdir() -> Iterator[Path]:
    """The `TMPDIR` of servers that start meanwhile.

    Pytest's folders are closed to the browser's user, and too long for its socket's path.
    """
    with tempfile.TemporaryDirectory() as folder, patch.dict(os.environ, TMPDIR=folder):
        os.chmod(folder, 0o755)
        yield Path(folder)
