"""What is asked of every node, when one of them refuses or fails."""

import json
from collections.abc import Iterator
from contextlib import closing

import pytest

from harness import Server, Site, StartServer, Tab
from harness.fleet import TOKEN
from harness.origins import Answer, Origin

DISK_FAILURE = Answer(
    json.dumps({"success": False, "error": "the disk failed"}).encode(),
    507,
    {"Content-Type": "application/json", "X-Owlet-Hop": "answered"},
)


@pytest.fixture
def peer() -> Iterator[Origin]:
    """Stands in for node b."""
    with closing(Origin(lambda _: DISK_FAILURE)) as peer:
        yield peer


@pytest.fixture
def node(start_server: StartServer, peer: Origin) -> Server:
    return start_server(node="a", http_token=TOKEN, peers=f"b={peer.url}")


def test_a_refusal_says_where_contexts_were_closed(start_server: StartServer, site: Site) -> None:
    b = start_server(node="b", http_token="another")
    c = start_server(node="c", http_token=TOKEN, peers=f"b={b.url}")
    a = start_server(node="a", http_token=TOKEN, peers=f"b={b.url},c={c.url}")
    tabs = [Tab(it, site) for it in (a, b, c)]

    assert a.execute("list_contexts").body["error"].startswith("node b refused")
    error = a.execute("close_all_contexts").body["error"]

    assert error.startswith("done only on a, c; node b refused")
    assert [it.execute("observe").body["success"] for it in tabs] == [False, True, False]


def test_a_failing_node_is_not_taken_for_an_absent_one(node: Server) -> None:
    assert node.request("PUT", "/files/both?context_id=ctx_a_0", b"x").status == 200

    replies = [node.request("DELETE", "/files/both") for _ in range(2)]

    assert [(it.status, it.body["error"]) for it in replies] == [
        (507, "done only on a; node b refused: the disk failed"),
        (507, "node b refused: the disk failed"),
    ]
    for method, path in [("GET", "/files"), ("GET", "/files/both"), ("PUT", "/files/both")]:
        reply = node.request(method, path)
        assert (reply.status, reply.body["error"][:14]) == (507, "node b refused")


@pytest.mark.parametrize("status", [403, 503])
def test_a_proxy_that_answers_for_a_dead_node_is_passed_over(
    node: Server, peer: Origin, status: int
) -> None:
    peer.answer = lambda _: Answer(b"{}", status)

    assert node.request("PUT", "/files/new", b"x").body["success"]
    assert node.call("list_contexts") == []
    assert [node.request("DELETE", "/files/new").status for _ in range(2)] == [200, 404]


def test_a_pattern_does_not_count_on_through_a_proxys_answers(
    start_server: StartServer, peer: Origin
) -> None:
    peer.answer = lambda _: Answer(b"{}", 404 if len(peer.requests) < 20 else 502)
    node = start_server(node="n-0", http_token=TOKEN, peers=peer.url + "{node}")

    assert node.get("/files/absent").status == 404
    assert sorted(it.path.split("/")[1] for it in peer.requests) == ["n-1", "n-2", "n-3"]


def test_only_a_contexts_id_spares_a_put_the_search(node: Server, peer: Origin) -> None:
    peer.answer = lambda _: Answer(status=404, headers=DISK_FAILURE.headers)
    queries = {
        "plain": "context_id=ctx_a_0",
        "escaped": "context%5Fid=ctx_a_0",
        "blank": "context_id=",
        "another": "old_context_id=ctx_a_0",
    }
    for name, query in queries.items():
        assert node.request("PUT", f"/files/{name}?{query}", b"x").status == 200

    assert [it.path for it in peer.requests] == ["/files/blank", "/files/another"]
