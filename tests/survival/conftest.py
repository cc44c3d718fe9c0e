from collections.abc import Iterator

import pytest

from harness import Server, serving
from survival.pages import MAX_PAGE_MEMORY_MB


@pytest.fixture(scope="module")
def server(tmp_path_factory: pytest.TempPathFactory) -> Iterator[Server]:
    """Stands in for the shared server, whose browser must not be killed."""
    with serving(
        tmp_path_factory.mktemp("server"), max_page_memory_mb=MAX_PAGE_MEMORY_MB
    ) as server:
        yield server
