from collections.abc import Iterator

import pytest

from harness import Server
from survival.pages import MAX_PAGE_MEMORY_MB


@pytest.fixture(scope="module")
def server(tmp_path_factory: pytest.TempPathFactory) -> Iterator[Server]:
    """Stands in for the shared server, whose browser must not be killed."""
    server = Server(tmp_path_factory.mktemp("server"), max_page_memory_mb=MAX_PAGE_MEMORY_MB)
    yield server
    assert server.stop() == 0
    assert "panicked" not in server.log.read_text()
