"""Runs the real binary. Settings are keywords: `max_jobs=2` sets `OWL_MAX_JOBS`."""

import json
import os
import select
import shlex
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Protocol

from harness.client import Client
from harness.poll import PATIENCE

ROOT = Path(__file__).parents[2]
BINARY = Path(os.environ.get("OWLET_BIN") or ROOT / "target/debug/owlet")
# These describe the machine. Any other setting in the developer's shell would skew the tests.
INHERITED = ("OWL_BROWSER_PATH", "OWL_BROWSER_SANDBOX", "OWL_LOG")
# Names a file that gains a line for each server: the test that started it, and its log.
LEDGER = "OWLET_TEST_LEDGER"


def environment(settings: dict[str, object]) -> dict[str, str]:
    kept = {k: v for k, v in os.environ.items() if not k.startswith("OWL_") or k in INHERITED}
    return kept | {f"OWL_{name.upper()}": str(value) for name, value in settings.items()}


def run_owlet(*args: str, data_dir: Path, **settings: object) -> subprocess.CompletedProcess[str]:
    """Runs a command that is expected to exit by itself."""
    env = environment({"data_dir": data_dir, **settings})
    command = [str(BINARY), *args]
    return subprocess.run(command, env=env, capture_output=True, text=True, timeout=PATIENCE)


class Server(Client):
    """`owlet serve` on a free port, and the operator's client for it."""

    def __init__(self, folder: Path, **settings: object) -> None:
        usual = {"data_dir": folder / "data", "http_port": 0, "show_token": 1, "drain_secs": 0}
        env = environment(usual | settings)
        self.data_dir = Path(env["OWL_DATA_DIR"])
        self.log = folder / "server.log"
        if LEDGER in os.environ:
            with open(os.environ[LEDGER], "a") as ledger:
                test = os.getenv("PYTEST_CURRENT_TEST", "")
                print(json.dumps([test, str(self.log)]), file=ledger)
        with self.log.open("wb") as log:
            # Unbuffered, so that `select` sees every line that is still unread.
            self.process = subprocess.Popen(
                [BINARY, "serve"],
                env=env,
                stdout=subprocess.PIPE,
                stderr=log,
                bufsize=0,
            )
        try:
            url, token = self._exported("OWL_API_ENDPOINT"), env.get("OWL_HTTP_TOKEN")
            if not token and env.get("OWL_AUTH_MODE") != "jwt":
                token = self._exported("OWL_API_TOKEN")
        except BaseException:
            self.stop()
            raise
        super().__init__(url, token)

    def _exported(self, name: str) -> str:
        stdout = self.process.stdout
        assert stdout
        is_readable = select.select([stdout], [], [], PATIENCE)[0]
        line = stdout.readline().decode() if is_readable else ""
        assert line.startswith(f"export {name}="), f"no {name} in {line!r}\n{self.log.read_text()}"
        return shlex.split(line)[1].partition("=")[2]

    def as_caller(self, token: str | None) -> Client:
        return Client(self.url, token)

    def stop(self) -> int:
        """Sends SIGTERM, and returns the exit code."""
        with self.process:
            self.process.terminate()
            try:
                return self.process.wait(PATIENCE)
            finally:
                self.process.kill()


@contextmanager
def serving(folder: Path, **settings: object) -> Iterator[Server]:
    """Fails at its end if the server has panicked, or does not stop cleanly."""
    server = Server(folder, **settings)
    try:
        yield server
    finally:
        code = server.stop()
    assert "panicked" not in server.log.read_text()
    assert code == 0


class StartServer(Protocol):
    def __call__(self, **settings: object) -> Server: ...
