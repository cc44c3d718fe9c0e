"""The rules of `/ws`."""

import json
import socket
from urllib.parse import urlsplit

import pytest
from owl_browser import (
    AuthenticationError,
    OwlBrowser,
    RemoteConfig,
    ToolExecutionError,
    TransportMode,
)
from websockets.exceptions import ConnectionClosedOK, InvalidStatus
from websockets.sync.client import ClientConnection, connect

from harness import Client, Gate, Json, OpenTab, Server, Site, StartServer, Tab
from harness.keys import Keys
from harness.poll import PATIENCE


def dial(caller: Client, path: str = "/ws") -> ClientConnection:
    headers = {"Authorization": f"Bearer {caller.token}"} if caller.token else {}
    return connect(caller.url.replace("http", "ws") + path, additional_headers=headers, proxy=None)


def sdk_for(caller: Client) -> OwlBrowser:
    transport = TransportMode.WEBSOCKET
    return OwlBrowser(RemoteConfig(url=caller.url, token=caller.token, transport=transport))


def send(line: ClientConnection, id: int, tool: str, **params: Json) -> None:
    line.send(json.dumps({"id": id, "method": f"browser_{tool}", "params": params}))


def receive(line: ClientConnection) -> Json:
    text = line.recv(PATIENCE)
    assert isinstance(text, str)
    return json.loads(text)


@pytest.mark.parametrize("token", [None, "wrong"])
def test_a_bad_token_is_refused_with_401(server: Server, token: str | None) -> None:
    with pytest.raises(InvalidStatus, match="401"):
        dial(server.as_caller(token))


async def test_the_sdk_reports_a_bad_token(server: Server) -> None:
    browser = sdk_for(server.as_caller("wrong"))
    with pytest.raises(AuthenticationError):
        await browser.connect()
    await browser.close()


@pytest.mark.parametrize("path", ["/ws", "/api/ws"])
def test_the_accept_header_has_its_usual_case(server: Server, path: str) -> None:
    address = urlsplit(server.url)
    request = (
        f"GET {path} HTTP/1.1\r\nHost: {address.netloc}\r\nAuthorization: Bearer {server.token}\r\n"
        "Upgrade: websocket\r\nConnection: Upgrade\r\nSec-WebSocket-Version: 13\r\n"
        "Sec-WebSocket-Key: dGhlIHNhbXBsZSBub25jZQ==\r\n\r\n"
    )
    with socket.create_connection((address.hostname, address.port), PATIENCE) as line:
        line.sendall(request.encode())
        head = list(iter(line.makefile().readline, "\n"))

    assert "Sec-WebSocket-Accept: s3pPLMBiTxaQ9kYGzzhZRbK+xOo=\n" in head


def test_contexts_overlap_and_each_keeps_its_order(
    server: Server, open_tab: OpenTab, site: Site
) -> None:
    slow, quick, gate = open_tab(), open_tab(), Gate()
    with dial(server) as line:
        url = site.serve("<script>seen = []</script>", gate=gate)
        send(line, 100, "navigate", context_id=slow.id, url=url, wait_until="load")
        for n in range(40):
            send(line, n, "evaluate", context_id=slow.id, expression=f"seen.push({n})")
        send(line, 200, "evaluate", context_id=quick.id, expression="6 * 7")

        assert receive(line) == {"id": 200, "success": True, "result": 42}
        gate.open()
        assert {receive(line)["id"] for _ in range(41)} == {100, *range(40)}

    assert slow.js("seen") == list(range(40))


async def test_a_result_over_4_mib_is_an_error_and_the_connection_lives(tab: Tab) -> None:
    async with sdk_for(tab.client) as browser:
        # Two bytes each.
        with pytest.raises(ToolExecutionError, match="4 MiB"):
            await browser.evaluate(context_id=tab.id, expression="'é'.repeat(2 ** 21)")

        large = await browser.evaluate(context_id=tab.id, expression="'a'.repeat(2 ** 22 - 99)")
        assert len(large) == 2**22 - 99


def test_a_job_is_refused_and_not_started(server: Server, tab: Tab) -> None:
    with dial(server) as line:
        send(line, 1, "evaluate", context_id=tab.id, expression="ran = 1", **{"async": True})
        reply = receive(line)

    assert (reply["id"], reply["success"], "HTTP" in reply["error"]) == (1, False, True)
    assert tab.js("typeof ran") == "undefined"


def test_junk_gets_an_error_in_an_object_and_the_connection_lives(server: Server) -> None:
    junk: list[tuple[str | bytes, int | None]] = [
        *((it, None) for it in ("", "{", "[1]", "null", '"text"', b"\xff\x00")),
        ('{"id": 1}', 1),
        ('{"id": 2, "method": 5}', 2),
        ('{"id": 3, "method": "browser_list_contexts", "params": []}', 3),
        ('{"id": 4, "method": "browser_clik"}', 4),
        ('{"id": 5, "method": "browser_navigate", "params": {}}', 5),
        ('{"id": 6, "method": "browser_observe", "params": {"context_id": "ctx_none"}}', 6),
    ]
    with dial(server) as line:
        for frame, id in junk:
            line.send(frame)
            reply = receive(line)
            assert (reply["id"], reply["success"], bool(reply["error"])) == (id, False, True)

        line.send('{"id": 7, "method": "browser_list_contexts"}')
        assert receive(line)["success"] is True


def test_each_message_counts_towards_the_rate_limit(start_server: StartServer) -> None:
    server = start_server(
        rate_limit_enabled="true", rate_limit_requests=2, rate_limit_burst=1, rate_limit_window=9999
    )
    with dial(server) as line:
        replies = []
        for id in range(3):
            send(line, id, "list_contexts")
            replies.append(receive(line))

    # The upgrade was the first of the three.
    assert [(it["id"], it["success"]) for it in replies] == [(0, True), (1, True), (2, False)]
    assert "OWL_RATE_LIMIT_REQUESTS" in replies[-1]["error"]


def test_a_connection_is_its_tenants(jwt_server: Server, keys: Keys, site: Site) -> None:
    tab = Tab(jwt_server.as_caller(keys.sign(sub="alice")), site)

    for tenant in ("alice", "bob"):
        with dial(jwt_server.as_caller(keys.sign(sub=tenant))) as line:
            send(line, 1, "get_page_info", context_id=tab.id)
            assert receive(line)["success"] is (tenant == "alice")


def test_pending_calls_are_answered_before_a_stop(start_server: StartServer, site: Site) -> None:
    server, gate = start_server(), Gate()
    tab = Tab(server, site)
    with dial(server) as line:
        send(line, 1, "navigate", context_id=tab.id, url=site.serve(gate=gate), wait_until="load")
        send(line, 2, "observe", context_id=tab.id)
        send(line, 3, "list_contexts")
        assert receive(line)["id"] == 3
        gate.wait_until_reached()

        assert server.stop() == 0

        replies = [receive(line), receive(line)]
        assert {(it["id"], bool(it["error"])) for it in replies} == {(1, True), (2, True)}
        with pytest.raises(ConnectionClosedOK):
            receive(line)
