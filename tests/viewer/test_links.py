"""What a viewer link is refused, whatever the page that uses it does."""

import json
from pathlib import Path
from urllib.parse import urlsplit

import pytest
from websockets.exceptions import InvalidStatus
from websockets.sync.client import ClientConnection, connect

from harness import Client, Json, OpenTab, Server, Site, StartServer, Tab, eventually
from harness.poll import PATIENCE

CLICK = {
    "do": "gesture",
    "kind": "button",
    "x": 20,
    "y": 20,
    "button": "left",
    "count": 1,
    "modifiers": 0,
    "is_down": True,
}


def query(tab: Tab, **params: Json) -> str:
    return "?" + urlsplit(str(tab.call("get_viewer_url", **params)["url"])).query


def socket(server: Client, link: str) -> ClientConnection:
    return connect(
        f"{server.url.replace('http', 'ws')}/viewer/socket{link}", proxy=None, max_queue=None
    )


def next_of(line: ClientConnection, key: str) -> Json:
    while True:
        message = line.recv(PATIENCE)
        if isinstance(message, str) and key in json.loads(message):
            return json.loads(message)[key]


def statuses(server: Server, context: str, link: str) -> set[int]:
    with pytest.raises(InvalidStatus) as refused:
        socket(server, link)
    anyone = server.as_caller(None)
    paths = (f"/history/{context}", f"/history/{context}/1/after", "/viewer/link")
    return {refused.value.response.status_code, *(anyone.get(path + link).status for path in paths)}


def test_a_view_only_link_can_do_nothing(server: Server, tab: Tab) -> None:
    tab.open("<script>onmousedown = () => (document.title = 'pressed')</script>")
    commands = [
        {"do": "take_over"},
        CLICK,
        {"do": "run", "goal": "click", "asks_first": False},
        {"do": "answer", "approve": True, "action_id": ""},
        {"do": "stop"},
        {"do": "open", "url": "about:blank"},
    ]
    with socket(server, link := query(tab)) as line:
        for command in commands:
            line.send(json.dumps(command))
            assert "only for watching" in next_of(line, "error")
    assert statuses(server, tab.id, link.replace("right=view", "right=control")) == {403}
    assert tab.js("document.title") == ""


def test_input_needs_the_one_takeover(server: Server, tab: Tab, tmp_path: Path) -> None:
    with socket(server, link := query(tab, control=True)) as first, socket(server, link) as second:
        first.send(json.dumps({"do": "take_over"}))
        eventually(lambda: next_of(second, "state")["taken_over"], "the takeover")
        for command, says in [
            (CLICK, "take over first"),
            ({"do": "take_over"}, "already"),
            ([], "no command"),
        ]:
            second.send(json.dumps(command))
            assert says in next_of(second, "error")
        first.send(json.dumps({"do": "open", "url": tmp_path.as_uri()}))
        assert "file" in next_of(first, "error")


def test_a_link_ends_when_it_expires_and_so_does_its_takeover(server: Server, tab: Tab) -> None:
    with socket(server, link := query(tab, control=True, expires_in=3)) as line:
        line.send(json.dumps({"do": "take_over"}))
        assert "expired" in next_of(line, "ended")
    tab.view()
    eventually(lambda: server.as_caller(None).get(f"/viewer/link{link}").status == 403, "expiry")
    assert statuses(server, tab.id, link) == {403}
    assert statuses(server, tab.id, link.replace("expires=", "expires=9")) == {403}


def test_a_link_opens_nothing_else(server: Server, open_tab: OpenTab) -> None:
    mine, other = open_tab(record=True), open_tab(record=True)
    link, anyone = query(mine, control=True), server.as_caller(None)
    eventually(lambda: anyone.get(f"/history/{mine.id}{link}").status == 200, "the record")
    assert statuses(server, other.id, link.replace(mine.id, other.id)) == {403}
    assert anyone.get(f"/history/{other.id}{link}").status == 403
    assert {anyone.get(f"/video/{it}{link}").status for it in ("stream", "download")} == {403}
    assert {anyone.get(f"/{it}{link}").status for it in ("history", "jobs", "files")} == {401}
    assert (
        anyone.request("POST", f"/execute/browser_observe{link}", {"context_id": mine.id}).status
        == 401
    )
    assert link.partition("sig=")[2] not in server.log.read_text()


def test_a_call_that_waits_out_a_takeover_says_so(start_server: StartServer, site: Site) -> None:
    server = start_server(http_timeout=3000, public_url="https://owl.example/base/")
    tab = Tab(server, site)
    assert tab.call("get_viewer_url")["url"].startswith("https://owl.example/base/?id=")
    with socket(server, query(tab, control=True)) as line:
        line.send(json.dumps({"do": "take_over"}))
        eventually(lambda: next_of(line, "state")["has_control"], "the takeover")
        assert "a person had control" in tab.fails("click", selector="body")["message"]
