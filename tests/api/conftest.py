from collections.abc import Iterator

import pytest

from harness import Server
from harness.keys import AUDIENCE, ISSUER, Keys


@pytest.fixture(scope="session")
def keys(tmp_path_factory: pytest.TempPathFactory) -> Keys:
    return Keys(tmp_path_factory.mktemp("keys"))


@pytest.fixture(scope="module")
def jwt_server(tmp_path_factory: pytest.TempPathFactory, keys: Keys) -> Iterator[Server]:
    """Takes JWTs signed with `keys`, and an operator's token."""
    server = Server(
        tmp_path_factory.mktemp("server"),
        auth_mode="jwt",
        jwt_public_key=keys.public,
        jwt_issuer=ISSUER,
        jwt_audience=AUDIENCE,
        http_token="the-operator",
        allow_networks="127.0.0.0/8,::1",
    )
    yield server
    server.stop()
