"""Metrics, readiness, request ids and logs."""

import json
from collections.abc import Iterator

import pytest

from harness import Json, Server, Site, Tab, eventually, serving
from harness.metrics import metric
from harness.processes import restart_browser


@pytest.fixture(scope="module")
def server(tmp_path_factory: pytest.TempPathFactory) -> Iterator[Server]:
    with serving(
        tmp_path_factory.mktemp("server"), log="info", log_format="json", max_contexts=7
    ) as server:
        yield server


def read_logs(server: Server, **params: Json) -> Json:
    reply = server.request("POST", "/execute/server_read_logs", {"source": "server", **params})
    return reply.body["result"]


def test_metrics_count_calls_errors_and_time_by_tool(server: Server, tab: Tab) -> None:
    tool = "browser_switch_tab"
    tab.call("switch_tab", tab_id=tab.call("get_active_tab")["tab_id"])
    tab.fails("switch_tab", tab_id="none")
    server.ended(tab.submit("switch_tab", tab_id="none"))
    tab.refuses("switch_tab")
    server.execute("made_up_tool")

    assert metric(server, "calls_total", tool=tool) == 4
    assert metric(server, "errors_total", tool=tool, status="tab_switch_failed") == 2
    assert metric(server, "errors_total", tool=tool) == 3
    assert metric(server, "call_duration_seconds_bucket", tool=tool, le="+Inf") == 4
    assert metric(server, "call_duration_seconds_sum", tool=tool) > 0
    reply = server.get("/api/metrics")
    assert reply.headers.get_content_type() == "application/openmetrics-text"
    assert b"made_up" not in reply.body


def test_metrics_follow_contexts_restarts_and_memory(server: Server, site: Site) -> None:
    tab = Tab(server, site)
    assert (metric(server, "contexts"), metric(server, "contexts_limit")) == (1, 7)
    tab.close()
    assert metric(server, "contexts") == metric(server, "browser_restarts_total") == 0

    restart_browser(server)
    assert metric(server, "browser_restarts_total") == 1
    for name in ["server_memory_bytes", "browser_memory_bytes"]:
        assert metric(server, name) > 1 << 20


@pytest.mark.parametrize("prefix", ["", "/api"])
def test_ready_needs_no_token(server: Server, prefix: str) -> None:
    reply = server.as_caller(None).get(f"{prefix}/ready")
    assert (reply.status, reply.body) == (200, {"ready": True, "draining": False})


def test_every_reply_has_a_request_id_of_its_own(server: Server) -> None:
    replies = [server.get(path) for path in ["/jobs", "/jobs", "/health", "/nowhere"]]
    replies.append(server.as_caller(None).get("/jobs"))

    assert len({reply.headers["X-Request-Id"] for reply in replies} - {None}) == len(replies)


@pytest.mark.parametrize("given", ['a "quoted" id', "x" * 65, ""])
def test_an_odd_request_id_is_replaced(server: Server, given: str) -> None:
    reply = server.sending({"X-Request-Id": given}).get("/jobs")
    assert reply.headers["X-Request-Id"].startswith("req_")


@pytest.mark.parametrize("as_job", [False, True])
def test_a_call_is_logged_as_json_under_its_request_id(server: Server, as_job: bool) -> None:
    given = f"trace-{as_job}"
    caller = server.sending({"X-Request-Id": given})
    reply = caller.execute("observe", context_id="none", **{"async": as_job})

    def entries() -> list[Json]:
        whole_lines = server.log.read_text().split("\n")[:-1]
        return [it for it in map(json.loads, whole_lines) if given in str(it)]

    [entry] = eventually(entries, "the call's line")
    assert reply.headers["X-Request-Id"] == entry["span"]["request_id"] == given
    assert (entry["tool"], entry["status"]) == ("browser_observe", "context_not_found")
    assert {"timestamp", "level", "ms"} <= set(entry)


def test_reading_the_log(server: Server) -> None:
    for number in range(1, 6):
        server.sending({"X-Request-Id": f"Numbered-{number}"}).call("list_contexts")

    def numbers(**params: Json) -> str:
        found = read_logs(server, filter="numbered-", **params)
        return "".join(line.partition("Numbered-")[2][0] for line in found["lines"])

    assert numbers() == numbers(level="INFO") == "12345"
    assert numbers(lines=2) == "45"
    assert numbers(mode="head", lines=2) == "12"
    assert numbers(mode="range", start_line=2, end_line=4) == "234"
    assert numbers(mode="range", start_line=4, end_line=2) == ""
    assert numbers(level="WARN") == numbers(source="browser") == ""
    assert read_logs(server, filter="numbered-", lines=1)["total_lines"] == 5
