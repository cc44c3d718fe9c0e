"""Whatever one node holds, each other node serves. These nodes share no folder."""

import asyncio
import json
from collections.abc import Iterator
from contextlib import closing
from http.client import HTTPConnection
from urllib.parse import urlsplit

import pytest
from websockets.sync.client import connect

from clients.test_mcp import call, over_http
from harness import Client, Server, Site, Tab, eventually
from harness.agent import events
from harness.direct import Direct
from harness.fleet import Fleet, fleet_of
from harness.keys import Keys
from harness.poll import PATIENCE
from harness.tenants import jwt_settings
from viewer.test_links import next_of, socket

ATTACHED = {"Content-Disposition": "attachment; filename=report.csv"}


@pytest.fixture(scope="module")
def fleet(tmp_path_factory: pytest.TempPathFactory, keys: Keys) -> Iterator[Fleet]:
    with fleet_of("abc", tmp_path_factory.mktemp("fleet"), **jwt_settings(keys)) as fleet:
        yield fleet


@pytest.fixture
def other(fleet: Fleet) -> Server:
    return fleet.nodes["b"]


@pytest.fixture
def tab(fleet: Fleet, other: Server, site: Site) -> Iterator[Tab]:
    """It lives on node a, and is called through node b."""
    with closing(Tab(fleet.nodes["a"], site, record=True)) as tab:
        assert tab.id.startswith("ctx_a_")
        tab.client = other
        yield tab


def test_jobs_and_their_events(tab: Tab, fleet: Fleet, other: Server) -> None:
    reply = tab.execute("wait", timeout=600_000, **{"async": True})
    job = reply.body["job_id"]
    assert (reply.status, reply.body["poll"]) == (202, f"{fleet.url}/jobs/{job}")
    assert [it["job_id"] for it in other.get("/jobs").body["jobs"]].count(job) == 1
    stream = events(fleet, job)
    assert next(stream)[0] == "state"
    fleet.nodes["c"].request("DELETE", f"/api/jobs/{job}")
    assert list(stream)[-1] == ("end", {"state": "cancelled"})


def test_ids_that_come_without_their_context(
    tab: Tab, fleet: Fleet, other: Server, site: Site
) -> None:
    tab.open("<button onclick=\"document.title = confirm('Sure?')\">Ask</button>")
    tab.call("set_dialog_action", dialog_type="confirm", action="wait")
    other.call(
        "handle_dialog", dialog_id=tab.call("click", selector="button")["dialog"]["id"], accept=True
    )
    assert tab.js("document.title") == "true"
    other.call(
        "remove_network_rule",
        rule_id=tab.call("add_network_rule", url_pattern="*", action="block")["rule_id"],
    )
    crawl = tab.call("extract_site", url=site.serve("Crawled"))["job_id"]
    eventually(
        lambda: other.call("extract_site_progress", job_id=crawl)["status"] == "completed",
        "the crawl",
    )
    session = Direct(fleet.nodes["a"]).call("http_session_create")["session_id"]
    assert session in str(Direct(other).call("http_session_list"))
    Direct(other).call("http_session_close", session_id=session)

    snapshot = other.request("POST", "/sys1/observe", {"context_id": tab.id}).body["result"][
        "snapshotId"
    ]
    tab.call("set_dialog_action", dialog_type="confirm", action="dismiss")
    choice = {"snapshotId": snapshot, "candidateId": "c0"}
    assert [
        it.request("POST", "/api/sys1/execute", choice).status for it in (other, fleet.nodes["c"])
    ] == [200, 410]


def test_downloads_of_one_name_stay_apart(fleet: Fleet, other: Server, site: Site) -> None:
    files = {}
    for name in "ac":
        with closing(Tab(fleet.nodes[name], site)) as tab:
            download = tab.goto(site.serve(name, headers=ATTACHED))["download"]["id"]
            files[name] = other.call("wait_for_download", download_id=download)["file"]
    for node in fleet.nodes.values():
        assert [node.get(f"/files/{it}").body for it in files.values()] == [b"a", b"c"]
        assert set(files.values()) <= {it["file"] for it in node.get("/files").body["files"]}
    assert other.request("DELETE", f"/files/{files['a']}").status == 200
    assert fleet.get(f"/files/{files['a']}").status == 404


def test_uploads_reach_their_contexts_node(tab: Tab, fleet: Fleet, other: Server) -> None:
    tab.open("<input type=file id=f>")
    other.request("PUT", f"/files/put.txt?context_id={tab.id}", b"put" * 700_000)
    tab.call("upload_file", selector="#f", file_paths=["put.txt"])
    assert tab.js("f.files[0].size") == 2_100_000
    fields = [
        ('name="file"; filename="a.txt"', "sent"),
        ('name="context_id"', tab.id),
        ('name="selector"', "#f"),
    ]
    form = "".join(
        f"--x\r\nContent-Disposition: form-data; {head}\r\n\r\n{it}\r\n" for head, it in fields
    )
    sender = other.sending({"Content-Type": "multipart/form-data; boundary=x"})
    assert sender.request("POST", "/execute/browser_upload_file", f"{form}--x--\r\n".encode()).body[
        "success"
    ]
    assert tab.js("f.files[0].text()") == "sent"
    assert (
        fleet.request("PUT", "/api/files/large", bytes(40 << 20)).body["result"]["size"] == 40 << 20
    )


def test_viewer_links_streams_and_history(tab: Tab, fleet: Fleet, other: Server) -> None:
    tab.open("<button>Hoot</button>")
    base, _, link = tab.call("get_viewer_url", control=True)["url"].partition("/?")
    assert base == fleet.url
    for way_in in (other, fleet):
        with socket(way_in, f"?{link}") as line:
            assert "Hoot" in next_of(line, "view")["render"]
            line.send(json.dumps({"do": "back"}))
            assert "take over first" in next_of(line, "error")
    anyone = other.as_caller(None)
    eventually(lambda: anyone.get(f"/history/{tab.id}?{link}").body.get("actions"), "the record")
    assert anyone.get(f"/viewer/link?{link.replace('control', 'view')}").status == 403
    assert tab.id in str(other.get("/history").body)
    stream = tab.call("start_live_stream")["url"].removeprefix(fleet.url)
    for way_in in (other, fleet):
        with closing(HTTPConnection(urlsplit(way_in.url).netloc, timeout=PATIENCE)) as connection:
            connection.request("GET", stream)
            assert connection.getresponse().read(7) == b"--frame"


def test_websocket_calls_keep_their_order(tab: Tab, other: Server) -> None:
    headers = {"Authorization": f"Bearer {other.token}"}
    with connect(
        other.url.replace("http", "ws") + "/ws", additional_headers=headers, proxy=None
    ) as line:
        for number in range(40):
            params = {"context_id": tab.id, "expression": f"(window.log ??= []).push({number})"}
            line.send(json.dumps({"id": number, "method": "browser_evaluate", "params": params}))
        assert all(json.loads(line.recv(PATIENCE))["success"] for _ in range(40))
    assert tab.js("log") == list(range(40))


async def test_an_mcp_session_needs_no_stickiness(tab: Tab, fleet: Fleet, site: Site) -> None:
    await asyncio.to_thread(tab.open, "Elsewhere")
    for _ in range(2):
        async with over_http(fleet) as mcp:
            await call(mcp, "navigate", url=site.serve("Mine"))
            for _ in fleet.nodes:
                assert "Mine" in await call(mcp, "observe")
                assert "Elsewhere" in await call(mcp, "observe", context_id=tab.id)


def test_listings_merge_and_tenants_stay_apart(
    fleet: Fleet, other: Server, keys: Keys, site: Site
) -> None:
    def ids(caller: Client) -> list[str]:
        return [it["context_id"] for it in caller.call("list_contexts")]

    ann, bob = (keys.sign(sub=it) for it in ("ann", "bob"))
    anns = [Tab(fleet.nodes[it].as_caller(ann), site).id for it in "cab"]
    bobs = [Tab(fleet.nodes[it].as_caller(bob), site).id for it in "ac"]
    assert (ids(fleet.as_caller(ann)), ids(other.as_caller(bob))) == (anns, bobs)
    assert (
        other.as_caller(bob).fails("observe", context_id=anns[0])["status"] == "context_not_found"
    )
    assert other.as_caller(ann).call("close_all_contexts")["closed"] == 3
    assert ids(other) == bobs
    other.as_caller(bob).call("shutdown")
    assert ids(other) == []


def test_a_call_makes_one_hop_and_only_to_a_peer(tab: Tab, fleet: Fleet, other: Server) -> None:
    hopped = other.sending({"X-Owlet-Hop": "c"})
    assert hopped.fails("observe", context_id=tab.id)["status"] == "context_not_found"
    assert (
        other.fails("observe", context_id=tab.id.replace("_a_", "_localhost_"))["status"]
        == "context_not_found"
    )
    assert other.as_caller(None).sending({"X-Owlet-Pass": "a.b.c"}).get("/jobs").status == 401
    assert other.as_caller("wrong").get("/jobs/job_a_0").status == 401
    other.sending({"X-Request-Id": "followed"}).call("observe", context_id=tab.id)
    eventually(lambda: "followed" in fleet.nodes["a"].log.read_text(), "the owner's log")


def test_a_file_that_is_put_again_has_one_content(fleet: Fleet) -> None:
    for name, node in fleet.nodes.items():
        node.request("PUT", "/files/again.txt", name.encode())
    assert {it.get("/files/again.txt").body for it in fleet.nodes.values()} == {b"c"}


def test_a_call_for_every_node_is_never_one_nodes_job(other: Server) -> None:
    reply = other.execute("close_all_contexts", **{"async": True})
    assert (reply.status, "without async" in reply.body["error"]) == (422, True)
