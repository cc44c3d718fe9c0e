"""Owl's Python SDK, unmodified."""

import dataclasses
from collections.abc import AsyncIterator
from pathlib import Path

import pytest
from owl_browser import (
    AuthenticationError,
    AuthMode,
    JWTConfig,
    OwlBrowser,
    OwlBrowserError,
    RemoteConfig,
    ToolExecutionError,
)
from owl_browser.exceptions import ElementNotFoundError, NavigationError, raise_for_action_result

from harness import Json, Server, Site, Tab, closed_port
from harness.keys import AUDIENCE, ISSUER, Keys

PREFIXES = pytest.mark.parametrize("prefix", ["", "/api"])


@pytest.fixture
async def browser(server: Server) -> AsyncIterator[OwlBrowser]:
    async with OwlBrowser(RemoteConfig(url=server.url, token=server.token)) as browser:
        yield browser


def signing_with(keys: Keys, server: Server, prefix: str = "/api", **changes: Json) -> RemoteConfig:
    usual = JWTConfig(str(keys.private), issuer=ISSUER, audience=AUDIENCE, subject="tenant")
    jwt = dataclasses.replace(usual, **changes)
    return RemoteConfig(url=server.url, api_prefix=prefix, auth_mode=AuthMode.JWT, jwt=jwt)


async def quick_start(config: RemoteConfig, url: str) -> Json:
    async with OwlBrowser(config) as browser:
        context = await browser.create_context()
        await browser.navigate(context_id=context, url=url, wait_until="load")
        text = await browser.extract_text(context_id=context)
        await browser.close_context(context_id=context)
        return text


@PREFIXES
async def test_the_quick_start_with_a_token(server: Server, site: Site, prefix: str) -> None:
    config = RemoteConfig(url=server.url, token=server.token, api_prefix=prefix)

    assert await quick_start(config, site.serve("<h1>Hoot</h1>")) == "Hoot"


@PREFIXES
async def test_the_quick_start_with_a_jwt(
    jwt_server: Server, keys: Keys, site: Site, prefix: str
) -> None:
    config = signing_with(keys, jwt_server, prefix)

    assert await quick_start(config, site.serve("<h1>Hoot</h1>")) == "Hoot"


async def test_the_health_check(browser: OwlBrowser) -> None:
    assert (await browser.health_check())["status"] == "healthy"


async def test_a_wrong_token_is_an_authentication_error(server: Server) -> None:
    async with OwlBrowser(RemoteConfig(url=server.url, token="wrong")) as browser:
        with pytest.raises(AuthenticationError):
            await browser.create_context()


@pytest.mark.parametrize(
    "change",
    [
        {"issuer": "another"},
        {"issuer": None},
        {"audience": "another"},
        {"audience": None},
        {"expires_in": -3600},
    ],
    ids=str,
)
async def test_a_bad_claim_is_an_authentication_error(
    jwt_server: Server, keys: Keys, change: dict[str, Json]
) -> None:
    async with OwlBrowser(signing_with(keys, jwt_server, **change)) as browser:
        with pytest.raises(AuthenticationError):
            await browser.create_context()


async def test_another_key_is_an_authentication_error(jwt_server: Server, tmp_path: Path) -> None:
    async with OwlBrowser(signing_with(Keys(tmp_path), jwt_server)) as browser:
        with pytest.raises(AuthenticationError):
            await browser.create_context()


async def test_a_failed_tool_is_a_tool_execution_error(browser: OwlBrowser, tab: Tab) -> None:
    with pytest.raises(ToolExecutionError, match="#missing") as raised:
        await browser.extract_text(context_id=tab.id, selector="#missing")

    assert raised.value.tool_name == "browser_extract_text"
    assert raised.value.result["result"]["status"] == "element_not_found"


def test_an_action_result_makes_an_element_not_found_error(tab: Tab) -> None:
    with pytest.raises(ElementNotFoundError) as raised:
        raise_for_action_result(tab.fails("extract_text", selector="#missing"))

    assert raised.value.selector == "#missing"


def test_an_action_result_makes_a_navigation_error(tab: Tab) -> None:
    url = f"http://127.0.0.1:{closed_port()}/"

    with pytest.raises(NavigationError) as raised:
        raise_for_action_result(tab.fails("navigate", url=url))

    assert raised.value.url == url


async def test_a_refused_call_is_a_tool_execution_error(browser: OwlBrowser, tab: Tab) -> None:
    with pytest.raises(ToolExecutionError, match="missing required parameter: url"):
        await browser.navigate(context_id=tab.id)
    with pytest.raises(ToolExecutionError, match="did you mean browser_click"):
        await browser.execute("browser_clik", context_id=tab.id)


@PREFIXES
async def test_a_job_is_submitted_listed_and_awaited(server: Server, tab: Tab, prefix: str) -> None:
    url = tab.site.serve("<h1>Hoot</h1>")
    config = RemoteConfig(url=server.url, token=server.token, api_prefix=prefix)
    async with OwlBrowser(config) as browser:
        job = await browser.submit_job("browser_navigate", context_id=tab.id, url=url)
        result = await browser.wait_for_job(job, poll_interval=0.01)
        newest = (await browser.list_jobs())[0]

    assert (result["url"], result["http_status"]) == (url, 200)
    assert (newest["job_id"], newest["tool"], newest["state"]) == (job, "browser_navigate", "done")


@pytest.mark.parametrize(
    "value",
    [
        "42",
        "true",
        "null",
        "",
        "plain words",
        '"quoted"',
        '{"a":1}',
        42,
        False,
        None,
        ["1", 2],
        {"result": 1, "x": 2},
        {"result": None},
        {"result": {"result": "1"}},
        {"success": False, "stop_reason": "gave_up", "result": "x"},
        {"result": 1, "a": 2, "b": 3, "c": 4},
    ],
    ids=repr,
)
async def test_a_job_value_comes_back_intact(browser: OwlBrowser, tab: Tab, value: Json) -> None:
    job = await browser.submit_job(
        "browser_evaluate", context_id=tab.id, expression="([value]) => value", args=[[value]]
    )

    assert repr(await browser.wait_for_job(job, poll_interval=0.01)) == repr(value)


async def test_waiting_for_a_failed_job_raises(browser: OwlBrowser, tab: Tab) -> None:
    job = await browser.submit_job("browser_extract_text", context_id=tab.id, selector="#missing")

    with pytest.raises(OwlBrowserError, match="failed: #missing"):
        await browser.wait_for_job(job, poll_interval=0.01)


async def test_a_job_is_cancelled(browser: OwlBrowser, tab: Tab) -> None:
    job = await browser.submit_job("browser_wait", context_id=tab.id, timeout=600_000)

    assert (await browser.cancel_job(job))["job_id"] == job

    with pytest.raises(OwlBrowserError, match="cancelled"):
        await browser.wait_for_job(job, poll_interval=0.01)


async def test_an_unknown_job_raises(browser: OwlBrowser) -> None:
    with pytest.raises(OwlBrowserError, match="job_none"):
        await browser.get_job("job_none")
