"""A server for several tenants."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from harness.keys import AUDIENCE, ISSUER, Keys
from harness.server import Server


@contextmanager
def serving_tenants(folder: Path, keys: Keys, **settings: object) -> Iterator[Server]:
    """Takes JWTs signed with `keys`, and an operator's token. Of loopback, it allows 127.0.0.1."""
    usual = {
        "auth_mode": "jwt",
        "jwt_public_key": keys.public,
        "jwt_issuer": ISSUER,
        "jwt_audience": AUDIENCE,
        "http_token": "the-operator",
        "allow_networks": "127.0.0.1/32",
    }
    server = Server(folder, **(usual | settings))
    try:
        yield server
    finally:
        server.stop()
    assert "panicked" not in server.log.read_text()
