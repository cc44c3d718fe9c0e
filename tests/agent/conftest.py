from collections.abc import Iterator
from contextlib import closing

import pytest

from harness import Server, Site
from harness.agent import Agent
from harness.model import Model


@pytest.fixture
def agent(server: Server, site: Site, model: Model) -> Iterator[Agent]:
    with closing(Agent(server, site, model)) as agent:
        yield agent
