from collections.abc import AsyncIterator

import pytest
from owl_browser import OwlBrowser, RemoteConfig, TransportMode

from harness import Server, Site


@pytest.fixture(params=[TransportMode.HTTP, TransportMode.WEBSOCKET], ids=lambda it: it.value)
async def sdk(request: pytest.FixtureRequest, server: Server) -> AsyncIterator[OwlBrowser]:
    config = RemoteConfig(url=server.url, token=server.token, transport=request.param)
    async with OwlBrowser(config) as sdk:
        yield sdk


@pytest.fixture
def login(site: Site) -> str:
    """A form that posts to /dashboard."""
    site.serve("<title>Dashboard</title><h1>Welcome back</h1>", path="/dashboard")
    return site.serve(
        """<!doctype html><title>Log in</title><form method=post action=/dashboard>
        <label>Email <input type=email name=email></label>
        <label>Password <input type=password name=password></label>
        <button>Sign in</button></form>"""
    )
