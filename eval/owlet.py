"""Starts an Owlet server and calls its tools."""

import json
import os
import secrets
import select
import subprocess
import tempfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial
from http import HTTPStatus
from http.client import HTTPConnection, HTTPException, HTTPResponse
from pathlib import Path
from typing import IO, Any
from urllib.parse import urlsplit

from eval.errors import SetupError, ToolError

DEFAULT_BINARY = Path(__file__).parent.parent / "target/release/owlet"
START_SECONDS = 60
STOP_SECONDS = 15
CALL_SECONDS = 60

Call = Callable[..., Any]
"""Calls a tool by name, with its parameters as keywords, in one browser context."""


@dataclass(frozen=True)
class Owlet:
    endpoint: str
    token: str

    def call(self, tool: str, /, **parameters: object) -> Any:
        with self._request("POST", f"/execute/{tool}", json.dumps(parameters)) as response:
            reply = json.load(response)
        if response.status == HTTPStatus.ACCEPTED:
            return reply
        if not reply.get("success"):
            raise ToolError(f"{tool}: {reply.get('error')}")
        return reply["result"]

    def events(self, job_id: str) -> Iterator[tuple[str, Any]]:
        """The name and data of each of a job's events, until it ends."""
        with self._request("GET", f"/jobs/{job_id}/events") as response:
            name = ""
            for line in response:
                field, _, value = line.decode().partition(":")
                if field == "event":
                    name = value.strip()
                elif field == "data":
                    yield name, json.loads(value)

    @contextmanager
    def _request(self, method: str, path: str, body: str | None = None) -> Iterator[HTTPResponse]:
        headers = {"Authorization": f"Bearer {self.token}", "Content-Type": "application/json"}
        # Unlike urllib, this never sends a loopback call through a configured proxy.
        connection = HTTPConnection(urlsplit(self.endpoint).netloc, timeout=CALL_SECONDS)
        try:
            connection.request(method, path, body, headers)
            yield connection.getresponse()
        except (OSError, ValueError, HTTPException) as error:
            raise ToolError(f"{path}: {error}") from error
        finally:
            connection.close()

    @contextmanager
    def context(self, **settings: object) -> Iterator[Call]:
        created = self.call("browser_create_context", render_mode="agent", **settings)
        context_id = created["context_id"]
        call = partial(self.call, context_id=context_id)
        try:
            yield call
        finally:
            call("browser_close_context")


@contextmanager
def start_owlet() -> Iterator[Owlet]:
    binary = os.environ.get("OWLET_BIN") or str(DEFAULT_BINARY)
    token = secrets.token_hex(16)
    with (
        tempfile.TemporaryDirectory(prefix="owlet-eval-") as data,
        tempfile.TemporaryFile("w+") as log,
    ):
        env = os.environ | {"OWL_HTTP_TOKEN": token, "OWL_DATA_DIR": data}
        command = [binary, "serve", "--host", "127.0.0.1", "--port", "0"]
        try:
            server = subprocess.Popen(command, env=env, stdout=subprocess.PIPE, stderr=log)
        except OSError as error:
            raise SetupError(f"cannot run {binary} ({error}); build it, or set OWLET_BIN") from None
        try:
            assert server.stdout
            endpoint = _read_endpoint(server.stdout)
            if endpoint is None:
                log.seek(0)
                raise SetupError(f"{binary} did not start:\n{log.read()}")
            yield Owlet(endpoint, token)
        finally:
            server.terminate()
            try:
                server.wait(STOP_SECONDS)
            except subprocess.TimeoutExpired:
                server.kill()
                server.wait()


def _read_endpoint(output: IO[bytes]) -> str | None:
    printed = b""
    while select.select([output], [], [], START_SECONDS)[0]:
        chunk = os.read(output.fileno(), 4096)
        if not chunk:
            break
        printed += chunk
        _, _, rest = printed.partition(b"OWL_API_ENDPOINT=")
        if b"\n" in rest:
            return rest.split()[0].decode().strip("'\"")
    return None
