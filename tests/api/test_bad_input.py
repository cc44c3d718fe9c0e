"""Bad input gets a specific error, and the server goes on."""

import socket
from collections.abc import Iterator
from pathlib import Path

import pytest

from harness import Json, Server, Tab, closed_port, run_owlet


@pytest.fixture(autouse=True)
def the_server_goes_on(tab: Tab) -> Iterator[None]:
    yield
    tab.open("<p>Still here")
    assert tab.call("extract_text") == "Still here"


@pytest.mark.parametrize(
    ("body", "message"),
    [
        (b'{"context_id": ', "not valid JSON"),
        (b"{'a': 1}", "line 1 column 2"),
        (b'{"a": "\xff"}', "UTF-8"),
        (b"[" * 10_000, "not valid JSON"),
        (b"[]", "not an object"),
        (b"null", "not an object"),
    ],
    ids=["cut short", "single quotes", "not UTF-8", "too deep", "array", "null"],
)
def test_malformed_json(server: Server, body: bytes, message: str) -> None:
    reply = server.request("POST", "/execute/browser_observe", body)

    assert (reply.status, reply.body["success"]) == (400, False)
    assert message in reply.body["error"]


def test_a_body_that_is_too_large(server: Server) -> None:
    reply = server.request("POST", "/execute/browser_observe", b" " * (32 * 2**20 + 1))

    assert reply.status == 413
    assert "32 MiB" in reply.body["error"]


@pytest.mark.parametrize(
    ("name", "nearest"),
    [
        ("browser_navigat", "browser_navigate"),
        ("browser_obsrve", "browser_observe"),
        ("click", "browser_click"),
        ("browser_createContext", "browser_create_context"),
    ],
)
def test_an_unknown_tool(server: Server, name: str, nearest: str) -> None:
    reply = server.request("POST", f"/execute/{name}", {})

    assert (reply.status, reply.body["success"]) == (404, False)
    assert f"did you mean {nearest}?" in reply.body["error"]


def test_missing_parameters(server: Server) -> None:
    reply = server.execute("navigate", uri="about:blank", wait="load")

    assert (reply.status, reply.body["success"]) == (422, False)
    assert "context_id, url" in reply.body["error"]
    assert reply.body["missing_fields"] == "context_id,url"
    assert reply.body["unknown_fields"] == "uri,wait"


@pytest.mark.parametrize(
    ("tool", "params", "name", "wanted"),
    [
        ("navigate", {"url": ["about:blank"]}, "url", "a string"),
        ("navigate", {"url": "about:blank", "wait_until": "soon"}, "wait_until", "networkidle"),
        ("navigate", {"url": "about:blank", "observe": "maybe"}, "observe", "true or false"),
        ("wait", {"timeout": "soon"}, "timeout", "an integer"),
        ("wait", {"timeout": -1}, "timeout", "at least 0"),
        ("wait", {"timeout": 1e300}, "timeout", "OWL_JOB_TIMEOUT"),
        ("screenshot", {"scale": 1000}, "scale", "at most 400"),
        ("evaluate", {"expression": "1", "args": {}}, "args", "an array"),
    ],
)
def test_a_mistyped_parameter(
    tab: Tab, tool: str, params: dict[str, Json], name: str, wanted: str
) -> None:
    error = tab.refuses(tool, **params)

    assert f"parameter {name} " in error
    assert wanted in error


def test_an_unknown_context(server: Server) -> None:
    failure = server.fails("observe", context_id="ctx_none")

    assert failure["status"] == "context_not_found"
    assert "ctx_none" in failure["message"]
    assert "browser_create_context" in failure["message"]


@pytest.mark.parametrize("wait_until", [None, "load"])
def test_an_unreachable_url(tab: Tab, wait_until: str | None) -> None:
    url = f"http://127.0.0.1:{closed_port()}/"

    failure = tab.fails("navigate", url=url, wait_until=wait_until)

    assert failure["status"] == "navigation_failed"
    assert url in failure["message"]
    assert "nothing is listening" in failure["message"]


@pytest.mark.parametrize("url", ["", "not a url", "http://"])
def test_a_malformed_url(tab: Tab, url: str) -> None:
    failure = tab.fails("navigate", url=url)

    assert failure["status"] == "invalid_url"
    assert "is not a URL" in failure["message"]


def test_a_missing_browser(tmp_path: Path) -> None:
    absent = tmp_path / "chromium"

    run = run_owlet("serve", "--port", "0", data_dir=tmp_path, browser_path=absent)

    assert (run.returncode, run.stdout) == (1, "")
    assert f"OWL_BROWSER_PATH is {absent}" in run.stderr


def test_a_port_in_use(tmp_path: Path) -> None:
    with socket.create_server(("127.0.0.1", 0)) as holder:
        port = holder.getsockname()[1]
        run = run_owlet("serve", data_dir=tmp_path, http_port=port)

    assert (run.returncode, run.stdout) == (1, "")
    assert f"port {port} is already in use" in run.stderr
    assert "OWL_HTTP_PORT" in run.stderr
