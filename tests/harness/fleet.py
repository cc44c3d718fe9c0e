"""Real nginx with the shipped configuration, and several nodes behind it."""

import shutil
import socket
import subprocess
from collections.abc import Iterator, Mapping
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

import psutil

from harness.client import Client
from harness.poll import eventually
from harness.server import ROOT, Server

TOKEN = "the-fleet"


def reserve_port(stack: ExitStack) -> int:
    """Bound but not listening, so that only a server that asks for this very port gets it."""
    holder = stack.enter_context(socket.socket())
    holder.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
    holder.bind(("", 0))
    return int(holder.getsockname()[1])


@contextmanager
def nginx(
    folder: Path, port: int, upstreams: list[str], changes: Mapping[str, str] = {}
) -> Iterator[None]:
    text = (ROOT / "deploy/nginx.conf").read_text()
    usual = {
        "server owlet:8080;": " ".join(f"server {it};" for it in upstreams),
        "listen 8080;": f"listen 127.0.0.1:{port};",
        "/tmp/nginx": f"{folder}/nginx",
    }
    for old, new in (usual | dict(changes)).items():
        assert old in text
        text = text.replace(old, new)
    (folder / "nginx.conf").write_text(text)

    def listens() -> bool:
        assert process.poll() is None, (folder / "nginx.log").read_text()
        with suppress(OSError), socket.create_connection(("127.0.0.1", port)):
            return True
        return False

    # As one process, so that it keeps the user who can write in the folder.
    command = [
        shutil.which("nginx") or "/usr/sbin/nginx",
        "-e",
        "stderr",
        "-c",
        str(folder / "nginx.conf"),
    ]
    command += ["-g", "daemon off; master_process off;"]
    with (
        (folder / "nginx.log").open("ab") as log,
        subprocess.Popen(command, stdout=log, stderr=log) as process,
    ):
        try:
            eventually(listens, "nginx")
            yield
        finally:
            process.kill()


@contextmanager
def stalled(node: Server) -> Iterator[None]:
    """Meanwhile it takes connections, and says nothing."""
    process = psutil.Process(node.process.pid)
    process.suspend()
    try:
        eventually(lambda: process.status() == psutil.STATUS_STOPPED, "the node to stall")
        yield
    finally:
        with suppress(psutil.NoSuchProcess):
            process.resume()


class Fleet(Client):
    """The operator's client for nginx, which takes the nodes in turn."""

    def __init__(self, url: str, nodes: dict[str, Server]) -> None:
        super().__init__(url, nodes["a"].token)
        self.nodes = nodes
        self.data_dir = nodes["a"].data_dir

    def as_caller(self, token: str | None) -> Client:
        return Client(self.url, token)


@contextmanager
def fleet_of(names: str, folder: Path, **settings: object) -> Iterator[Fleet]:
    """A node for each letter."""
    with ExitStack() as stack:
        front, addresses = (
            reserve_port(stack),
            {it: f"127.0.0.1:{reserve_port(stack)}" for it in names},
        )
        usual = {
            "peers": ",".join(f"{name}=http://{it}" for name, it in addresses.items()),
            "http_token": TOKEN,
            "public_url": f"http://127.0.0.1:{front}",
            "trusted_proxies": "127.0.0.1",
        }
        nodes = {}
        for name, address in addresses.items():
            (folder / name).mkdir()
            own = {"node": name, "http_port": address.partition(":")[2]}
            nodes[name] = Server(folder / name, **(usual | own | settings))
            stack.callback(nodes[name].stop)
        stack.enter_context(nginx(folder, front, list(addresses.values())))
        yield Fleet(f"http://127.0.0.1:{front}", nodes)
    assert not any("panicked" in it.log.read_text() for it in nodes.values())
