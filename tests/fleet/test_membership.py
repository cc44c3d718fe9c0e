"""Nodes that die, fill up, drain, or are set up wrongly."""

import json
import socket
import ssl
import subprocess
import threading
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import ExitStack, closing
from http.client import HTTPSConnection, IncompleteRead
from pathlib import Path

import pytest
from websockets.sync.client import connect

from clients.test_mcp import call, fails, over_http
from harness import Client, Gate, Reply, Site, StartServer, Tab, eventually, run_owlet
from harness.certificate import self_signed
from harness.fleet import TOKEN, fleet_of, nginx, reserve_port, stalled
from harness.keys import Keys
from harness.poll import PATIENCE
from harness.tenants import jwt_settings


def test_killing_a_node_under_load_costs_only_its_contexts(tmp_path: Path, site: Site) -> None:
    with fleet_of("abc", tmp_path) as fleet:
        tabs = [Tab(node, site) for node in fleet.nodes.values() for _ in range(2)]
        answered, stop = dict.fromkeys(tabs, 0), threading.Event()
        for tab in tabs:
            tab.open("<button onclick='textContent++'>0</button>")
            tab.client = fleet

        def use(tab: Tab) -> int:
            """Returns how many calls were cut off on their way through the dying node."""
            cut_off = 0
            while not stop.is_set():
                reply = tab.execute("click", selector="button")
                assert reply.status in (200, 502), reply.body
                if reply.status == 200:
                    assert reply.body["success"], reply.body
                    answered[tab] += 1
                cut_off += reply.status == 502
                if reply.status == 502 and "_b_" in tab.id:
                    break
            return cut_off

        def await_clicks(of: list[Tab]) -> None:
            goal = {it: answered[it] + 6 for it in of}
            eventually(lambda: all(answered[it] >= goal[it] for it in of), "clicks")

        survivors = [it for it in tabs if "_b_" not in it.id]
        with ThreadPoolExecutor(len(tabs)) as pool, ExitStack() as stack:
            stack.callback(stop.set)
            runs = {it: pool.submit(use, it) for it in tabs}
            await_clicks(tabs)
            fleet.nodes["b"].process.kill()
            await_clicks(survivors)

        for tab in survivors:
            assert runs[tab].result() <= 1
            assert 0 <= int(tab.call("text")) - answered[tab] <= runs[tab].result(), "one ran twice"
        lost = tabs[2].execute("observe")
        assert (lost.status, lost.body["result"]["status"]) == (502, "node_unreachable")
        assert "node b" in lost.body["error"]
        assert {it["context_id"] for it in fleet.call("list_contexts")} == {
            it.id for it in survivors
        }
        assert all(Tab(fleet, site).view() for _ in fleet.nodes)

        with stalled(fleet.nodes["c"]):
            assert fleet.nodes["a"].execute("observe", context_id=tabs[-1].id).status == 502


def test_a_full_or_draining_node_passes_new_contexts_on(tmp_path: Path, site: Site) -> None:
    with fleet_of("ab", tmp_path, max_contexts=2, drain_secs=600, http_timeout=8000) as fleet:
        a = fleet.nodes["a"]
        tabs = [Tab(a, site) for _ in range(4)]
        assert [it.id.split("_")[1] for it in tabs] == list("aabb")
        assert a.execute("create_context").status == 429
        tabs[2].close()
        assert b"Whole" in a.get(f"/go?async=true&output=text&url={site.serve('Whole')}").body
        tabs[1].close()

        gate = Gate()
        job = tabs[0].submit("navigate", url=site.serve(gate=gate))
        gate.wait_until_reached()
        a.process.terminate()
        eventually(lambda: a.get("/ready").status == 503, "draining")
        assert Tab(a, site).id.startswith("ctx_b_")
        for node in fleet.nodes.values():
            assert tabs[0].id in str(node.call("list_contexts"))
        gate.open()
        assert fleet.nodes["b"].ended(job)["state"] == "done"
        assert a.process.wait(PATIENCE) == 0


@pytest.mark.parametrize("as_job", [False, True], ids=["call", "job"])
def test_a_burst_of_new_contexts_fills_every_node(tmp_path: Path, site: Site, as_job: bool) -> None:
    with fleet_of("abc", tmp_path, max_contexts=1) as fleet, ThreadPoolExecutor(2) as pool:
        a = fleet.nodes["a"]
        Tab(a, site)
        for _ in range(6):
            ids = list(pool.map(lambda _: a.context_by_job() if as_job else Tab(a, site).id, "12"))
            assert sorted(it.split("_")[1] for it in ids) == ["b", "c"]
            list(pool.map(lambda it: a.call("close_context", context_id=it), ids))


async def test_an_mcp_client_is_told_of_a_new_context_after_its_node_stalled(
    tmp_path: Path, site: Site
) -> None:
    with fleet_of("ab", tmp_path, max_contexts=1) as fleet:
        a, b = fleet.nodes.values()
        filler = Tab(a, site)
        async with over_http(a) as mcp:
            await call(mcp, "navigate", url=site.serve("Before"))
            filler.close()
            with stalled(b):
                assert "node b does not answer" in await fails(mcp, "observe")
            view = await call(mcp, "observe")
            assert "new and empty" in view
            assert "Before" not in view
            assert "new and empty" not in await call(mcp, "observe")
        eventually(lambda: not a.call("list_contexts"), "both contexts to close")


def test_a_relayed_mcp_call_outlasts_a_stop_but_not_its_owners_silence(
    tmp_path: Path, site: Site
) -> None:
    with fleet_of("abc", tmp_path, drain_secs=600) as fleet, ThreadPoolExecutor() as pool:
        a, b, c = fleet.nodes.values()
        accept = {"Accept": "application/json, text/event-stream"}
        accept["Content-Type"] = "application/json"

        def post(to: Client, method: str, **params: object) -> Reply:
            message = {"jsonrpc": "2.0", "id": 1, "method": method, "params": params}
            return to.sending(accept).request("POST", "/mcp", message)

        def held_call(through: Client, gate: Gate) -> Future[Reply]:
            arguments = {"url": site.serve("Arrived", gate=gate)}
            reply = pool.submit(
                post, through, "tools/call", name="browser_navigate", arguments=arguments
            )
            gate.wait_until_reached()
            return reply

        who = {"name": "test", "version": "1"}
        begun = post(a, "initialize", protocolVersion="2025-11-25", capabilities={}, clientInfo=who)
        accept["Mcp-Session-Id"] = begun.headers["Mcp-Session-Id"]

        reply = held_call(b, gate := Gate())
        b.process.terminate()
        with pytest.raises(subprocess.TimeoutExpired):
            b.process.wait(3)
        gate.open()
        assert b"Arrived" in reply.result().body

        reply = held_call(c, Gate())
        with stalled(a):
            assert isinstance(reply.exception(PATIENCE), IncompleteRead)
            a.process.kill()


def test_a_pattern_finds_the_nodes_and_jwts_alone_suffice(
    start_server: StartServer, keys: Keys, site: Site, tmp_path: Path
) -> None:
    with ExitStack() as stack:
        # nginx stands in for the names that a cluster would resolve.
        front, ports = (
            reserve_port(stack),
            {it: reserve_port(stack) for it in ("n-0", "n-3", "n-5")},
        )
        direct = "proxy_set_header Host $http_host;"
        routes = "".join(
            f"location /{name}/ {{ {direct} proxy_pass http://127.0.0.1:{it}/; }}"
            for name, it in ports.items()
        )
        changes = {"location / {": f"{routes} location /n- {{ return 502; }} location / {{"}
        stack.enter_context(nginx(tmp_path, front, [f"127.0.0.1:{ports['n-0']}"], changes))
        settings = jwt_settings(keys) | {
            "http_token": "",
            "peers": f"http://127.0.0.1:{front}/{{node}}",
        }
        nodes = [
            start_server(node=name, http_port=it, **settings).as_caller(keys.sign(sub="ann"))
            for name, it in ports.items()
        ]
        made = [Tab(it, site).id for it in nodes]
        assert [it["context_id"] for it in nodes[0].call("list_contexts")] == made
        lost = nodes[0].execute("observe", context_id=made[1].replace("_n-3_", "_n-2_"))
        assert (lost.status, lost.body["result"]["status"]) == (502, "node_unreachable")
        headers = {"Authorization": f"Bearer {nodes[0].token}"}
        with connect(
            f"ws://127.0.0.1:{front}/api/ws", additional_headers=headers, proxy=None
        ) as line:
            line.send(json.dumps({"method": "browser_observe", "params": {"context_id": made[2]}}))
            assert json.loads(line.recv(PATIENCE))["success"]


@pytest.mark.parametrize(
    ("settings", "says"),
    [
        ({"node": "a", "peers": "b=http://127.0.0.1:1"}, "shared credentials"),
        ({"peers": "b=http://127.0.0.1:1", "http_token": TOKEN}, "OWL_NODE"),
        ({"node": "a", "peers": "b:8080", "http_token": TOKEN}, "a=http://host:8080"),
        ({"node": "a_1"}, "cannot name a node"),
    ],
)
def test_a_wrong_set_up_is_refused(tmp_path: Path, settings: dict[str, str], says: str) -> None:
    result = run_owlet("serve", "--port", "0", data_dir=tmp_path, **settings)
    assert (result.returncode, says in result.stderr) == (1, True), result.stderr


def test_nginx_never_sends_a_post_twice(tmp_path: Path, site: Site) -> None:
    with ExitStack() as stack, socket.create_server(("127.0.0.1", 0)) as dying:
        front = reserve_port(stack)
        stack.enter_context(
            nginx(
                tmp_path, front, [f"127.0.0.1:{dying.getsockname()[1]}", f"127.0.0.1:{site.port}"]
            )
        )
        reply = stack.enter_context(ThreadPoolExecutor()).submit(
            Client(f"http://127.0.0.1:{front}", None).execute, "click"
        )
        with dying.accept()[0] as connection:
            assert connection.recv(4) == b"POST"
        assert (reply.result().status, site.requests) == (502, [])


def test_nginx_takes_tls_and_passes_the_clients_address_on(
    start_server: StartServer, tmp_path: Path
) -> None:
    server = start_server(trusted_proxies="127.0.0.1", ip_whitelist="127.0.0.2")
    certificate, key = self_signed(tmp_path)
    with ExitStack() as stack:
        plain, secure = reserve_port(stack), reserve_port(stack)
        changes = {
            "# listen 8443": f"listen 127.0.0.1:{secure}",
            "# ssl_": "ssl_",
            "/etc/nginx/tls/fullchain.pem": str(certificate),
            "/etc/nginx/tls/privkey.pem": str(key),
        }
        stack.enter_context(nginx(tmp_path, plain, [server.url.removeprefix("http://")], changes))
        trust = ssl.create_default_context(cafile=certificate)
        for client, status in [("127.0.0.2", 200), ("127.0.0.3", 403)]:
            headers = {"Authorization": f"Bearer {server.token}", "X-Forwarded-For": "127.0.0.2"}
            with closing(
                HTTPSConnection("127.0.0.1", secure, source_address=(client, 0), context=trust)
            ) as connection:
                connection.request("GET", "/api/jobs", headers=headers)
                assert connection.getresponse().status == status
