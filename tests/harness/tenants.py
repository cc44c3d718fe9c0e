"""A server for several tenants."""

from contextlib import AbstractContextManager
from pathlib import Path

from harness.keys import AUDIENCE, ISSUER, Keys
from harness.server import Server, serving


def jwt_settings(keys: Keys) -> dict[str, object]:
    """Takes JWTs signed with `keys`, and an operator's token. Of loopback, it allows 127.0.0.1."""
    return {
        "auth_mode": "jwt",
        "jwt_public_key": keys.public,
        "jwt_issuer": ISSUER,
        "jwt_audience": AUDIENCE,
        "http_token": "the-operator",
        "allow_networks": "127.0.0.1/32",
    }


def serving_tenants(folder: Path, keys: Keys, **settings: object) -> AbstractContextManager[Server]:
    return serving(folder, **(jwt_settings(keys) | settings))
