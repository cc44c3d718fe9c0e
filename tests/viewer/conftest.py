from collections.abc import Iterator
from contextlib import closing

import pytest

from harness import Server, Site, Tab, serving


@pytest.fixture(scope="module")
def desk(tmp_path_factory: pytest.TempPathFactory) -> Iterator[Server]:
    """A second server, since no server's pages may reach its own port."""
    with serving(tmp_path_factory.mktemp("desk")) as server:
        yield server


@pytest.fixture
def person(desk: Server, site: Site) -> Iterator[Tab]:
    """The browser in which the viewer is used."""
    with closing(Tab(desk, site, screen_size="1440x900")) as tab:
        yield tab
