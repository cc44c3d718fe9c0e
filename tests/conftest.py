from collections.abc import Iterator
from contextlib import ExitStack, closing

import pytest

from harness import Json, OpenTab, Server, Site, StartServer, Tab, serving
from harness.agent import Agent
from harness.fleet import Fleet, fleet_of
from harness.keys import Keys
from harness.model import Model
from harness.tenants import jwt_settings, serving_tenants

pytest_plugins = ["harness.untested_tools"]


def pytest_addoption(parser: pytest.Parser) -> None:
    parser.addoption("--fleet", action="store_true", help="test through nginx and three nodes")


@pytest.fixture(scope="session")
def behind_nginx(tmp_path_factory: pytest.TempPathFactory, keys: Keys) -> Iterator[Fleet]:
    """The nodes share their files."""
    folder = tmp_path_factory.mktemp("fleet")
    with fleet_of("abc", folder, data_dir=folder / "data", **jwt_settings(keys)) as fleet:
        yield fleet
    assert all('tool="browser_navigate"' in it.log.read_text() for it in fleet.nodes.values())


@pytest.fixture(scope="session")
def server(
    tmp_path_factory: pytest.TempPathFactory, request: pytest.FixtureRequest
) -> Iterator[Server]:
    """The server that tests share, with default settings."""
    if request.config.option.fleet:
        yield request.getfixturevalue("behind_nginx")
        return
    with serving(tmp_path_factory.mktemp("server")) as server:
        yield server


@pytest.fixture
def start_server(tmp_path_factory: pytest.TempPathFactory) -> Iterator[StartServer]:
    """Starts servers of the test's own, as in `start_server(max_jobs=2)`. It may kill them."""
    started: list[Server] = []
    with ExitStack() as stack:

        def start(**settings: object) -> Server:
            server = Server(tmp_path_factory.mktemp("server"), **settings)
            stack.callback(server.stop)
            started.append(server)
            return server

        yield start
    assert not any("panicked" in it.log.read_text() for it in started)


@pytest.fixture(scope="session")
def keys(tmp_path_factory: pytest.TempPathFactory) -> Keys:
    return Keys(tmp_path_factory.mktemp("keys"))


@pytest.fixture(scope="module")
def jwt_server(
    tmp_path_factory: pytest.TempPathFactory, keys: Keys, request: pytest.FixtureRequest
) -> Iterator[Server]:
    """Takes JWTs signed with `keys`, and an operator's token."""
    if request.config.option.fleet:
        yield request.getfixturevalue("behind_nginx")
        return
    folder = tmp_path_factory.mktemp("server")
    with serving_tenants(folder, keys, allow_networks="127.0.0.0/8,::1") as server:
        yield server


@pytest.fixture
def site() -> Iterator[Site]:
    with closing(Site()) as site:
        yield site


@pytest.fixture
def open_tab(server: Server, site: Site) -> Iterator[OpenTab]:
    """Opens further contexts, as in `open_tab(locale="de-DE")`."""
    with ExitStack() as stack:

        def open_one(**options: Json) -> Tab:
            return stack.enter_context(closing(Tab(server, site, **options)))

        yield open_one


@pytest.fixture
def tab(open_tab: OpenTab) -> Tab:
    return open_tab()


@pytest.fixture
def stepped(open_tab: OpenTab) -> Tab:
    return open_tab(step_mode=True)


@pytest.fixture
def model() -> Iterator[Model]:
    with closing(Model()) as model:
        yield model


@pytest.fixture
def agent(server: Server, site: Site, model: Model) -> Iterator[Agent]:
    with closing(Agent(server, site, model)) as agent:
        yield agent
