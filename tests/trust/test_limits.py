"""Each limit is refused clearly, and what a caller leaves behind is cleared away."""

import json
import socket
from collections.abc import Iterator
from contextlib import closing
from http.client import HTTPConnection
from pathlib import Path
from urllib.parse import urlsplit

import pytest

from harness import Client, Json, Server, Site, StartServer, Tab, eventually
from harness.keys import Keys
from harness.metrics import metric
from harness.tenants import serving_tenants

MB = 1 << 20
FOR_EVER = 3_000_000


@pytest.fixture(scope="module")
def small(tmp_path_factory: pytest.TempPathFactory, keys: Keys) -> Iterator[Server]:
    limits = {"max_result_mb": 1, "max_file_mb": 1, "max_jobs": 2}
    with serving_tenants(tmp_path_factory.mktemp("server"), keys, **limits) as server:
        yield server


@pytest.fixture
def small_tab(small: Server, site: Site) -> Iterator[Tab]:
    with closing(Tab(small, site)) as tab:
        yield tab


def wait_for(server: Server, name: str, value: int) -> None:
    eventually(lambda: metric(server, name) == value, f"{name} to be {value}")


def unanswered(client: Client, tool: str, **params: Json) -> HTTPConnection:
    return client.send("POST", f"/execute/browser_{tool}", params)


def test_contexts_are_limited_for_each_tenant_and_in_all(tmp_path: Path, keys: Keys) -> None:
    def assert_full(caller: Client, limit: int, setting: str) -> None:
        reply = caller.execute("create_context")
        assert (reply.status, reply.body["limit"]) == (429, limit)
        assert reply.body["retry_after"] > 0
        assert reply.body["error"].endswith(setting)

    limits = {"max_contexts": 3, "max_contexts_per_tenant": 1, "http_timeout": 1000}
    with serving_tenants(tmp_path, keys, **limits) as server:
        alice, bob = (server.as_caller(keys.sign(sub=name)) for name in ("alice", "bob"))
        alice.ended(alice.submit("create_context", timezone="No/Where"))
        first = alice.context_by_job()
        assert_full(alice, 1, "OWL_MAX_CONTEXTS_PER_TENANT")
        server.context_by_job()
        server.context_by_job()
        assert_full(bob, 3, "OWL_MAX_CONTEXTS")

        alice.ended(alice.submit("close_context", context_id=first))
        bob.context_by_job()


def test_tenants_take_turns_for_a_context(tmp_path: Path, keys: Keys) -> None:
    with serving_tenants(tmp_path, keys, max_contexts=1) as server:
        alice, bob = (server.as_caller(keys.sign(sub=name)) for name in ("alice", "bob"))
        held = server.context_by_job()
        # One who gives up leaves the queue, and takes no seat.
        with closing(unanswered(bob, "create_context")):
            wait_for(server, "context_queue", 1)
        wait_for(server, "context_queue", 0)
        jobs = []
        for caller in [alice, alice, bob]:
            jobs.append(caller.submit("create_context"))
            wait_for(server, "context_queue", len(jobs))

        for job in [jobs[0], jobs[2], jobs[1]]:
            server.call("close_context", context_id=held)
            held = server.context_by_job(job)


def test_tabs(tab: Tab) -> None:
    tab.call("set_popup_policy", policy="background")
    tab.open("<p>Opener</p>")
    for _ in range(5):
        tab.js("for (let i = 0; i < 11; i++) open()")

    eventually(lambda: len(tab.call("get_blocked_popups")) == 6, "the last popups to be blocked")
    assert len(tab.call("get_tabs")) == 50
    assert "50 tabs" in tab.refuses("new_tab")


def test_the_size_of_a_result(small_tab: Tab) -> None:
    assert len(small_tab.js(f"'x'.repeat({MB - 100})")) == MB - 100
    for expression in [f"'x'.repeat({MB + 1})", "Array(2000).fill({text: 'x'.repeat(1000)})"]:
        failure = small_tab.fails("evaluate", expression=expression)
        assert failure["status"] == "result_too_large"
        assert "OWL_MAX_RESULT_MB" in failure["message"]
    job = small_tab.submit("evaluate", expression=f"'x'.repeat({MB + 1})")
    assert "OWL_MAX_RESULT_MB" in small_tab.client.ended(job)["error"]


def test_the_size_of_a_download(small: Server, small_tab: Tab, site: Site) -> None:
    def download(name: str, body: bytes, **headers: str) -> Json:
        headers["Content-Disposition"] = f"attachment; filename={name}"
        url = site.serve(body, content_type="application/zip", headers=headers)
        started = small_tab.goto(url)["download"]
        return small.execute("wait_for_download", download_id=started["id"]).body

    unannounced = b"%x\r\n%b\r\n0\r\n\r\n" % (2 * MB, bytes(2 * MB))
    fitting = Path(download("fits.zip", bytes(MB))["result"]["path"])

    assert "OWL_MAX_FILE_MB" in download("big.zip", bytes(MB + 1))["error"]
    chunked = {"Content-Length": "", "Transfer-Encoding": "chunked"}
    assert "OWL_MAX_FILE_MB" in download("unannounced.zip", unannounced, **chunked)["error"]
    assert list(fitting.parent.iterdir()) == [fitting]


def test_each_caller_has_its_own_room_for_jobs(small: Server, keys: Keys, site: Site) -> None:
    alice, bob = (small.as_caller(keys.sign(sub=name)) for name in ("alice", "bob"))
    kept = bob.ended(bob.submit("list_contexts"))

    with closing(Tab(alice, site)) as tab:
        for _ in range(2):
            tab.submit("wait", timeout=FOR_EVER)
        reply = alice.execute("list_contexts", **{"async": True})

        assert (reply.status, reply.body["limit"]) == (429, 2)
        assert "OWL_MAX_JOBS" in reply.body["error"]
        assert bob.ended(bob.submit("list_contexts"))["state"] == "done"
        assert bob.job(kept["job_id"]) == kept


def test_an_idle_context_closes_unless_a_job_is_running(
    start_server: StartServer, site: Site
) -> None:
    server = start_server(context_idle_secs=2)
    busy = Tab(server, site)
    job = busy.submit("wait", timeout=FOR_EVER)
    idle = Tab(server, site)

    eventually(lambda: idle.id not in str(server.call("list_contexts")), "the idle one to close")
    assert "OWL_CONTEXT_IDLE_SECS" in idle.fails("observe")["message"]
    assert [it["context_id"] for it in server.call("list_contexts")] == [busy.id]

    server.request("DELETE", f"/jobs/{job}")
    wait_for(server, "contexts", 0)


@pytest.mark.parametrize("tool", ["wait", "navigate", "wait_for_function"])
def test_a_client_that_disconnects_leaves_nothing_stuck(
    small: Server, small_tab: Tab, site: Site, tool: str
) -> None:
    small_tab.open("<p>Before</p>")
    params = {"context_id": small_tab.id, "timeout": FOR_EVER, "wait_until": "load"}
    params |= {"url": site.hang(), "js_function": "() => false"}
    wait_for(small, "calls_running", 0)

    with closing(unanswered(small, tool, **params)):
        wait_for(small, "calls_running", 1)
        with closing(unanswered(small, "clipboard_write", context_id=small_tab.id, text="Late")):
            wait_for(small, "calls_queued", 1)
        wait_for(small, "calls_queued", 0)
    wait_for(small, "calls_running", 0)

    assert "Before" in small_tab.view()
    assert "Late" not in str(small_tab.call("clipboard_read"))


def test_half_a_request_holds_up_nobody(small: Server, small_tab: Tab) -> None:
    head = f"POST /execute/browser_close_context HTTP/1.1\r\nAuthorization: Bearer {small.token}"
    body = json.dumps({"context_id": small_tab.id})
    with socket.create_connection(("127.0.0.1", urlsplit(small.url).port)) as connection:
        connection.sendall(
            f"{head}\r\nHost: localhost\r\nContent-Length: 999\r\n\r\n{body}".encode()
        )
        assert small_tab.js("1") == 1
    assert small_tab.js("2") == 2
