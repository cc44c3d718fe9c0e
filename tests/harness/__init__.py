"""A real server, a local site and a tab, for tests that use the public API alone."""

from harness.client import Client, Json, Reply, ToolFailed
from harness.origins import Request
from harness.poll import eventually
from harness.server import Server, StartServer, run_owlet, serving
from harness.site import Gate, Site, closed_port
from harness.tab import OpenTab, Tab

__all__ = [
    "Client",
    "Gate",
    "Json",
    "OpenTab",
    "Reply",
    "Request",
    "Server",
    "Site",
    "StartServer",
    "Tab",
    "ToolFailed",
    "closed_port",
    "eventually",
    "run_owlet",
    "serving",
]
