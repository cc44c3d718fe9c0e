"""Tabs, and the popups that pages open."""

import pytest

from harness import Site, Tab, closed_port, eventually

OPENERS = {
    "link": "<a id=it target=_blank href={}>Open</a>",
    "script": "<button id=it onclick=\"window.open('{}')\">Open</button>",
}


def test_opening_switching_and_closing(tab: Tab, site: Site) -> None:
    tab.open("<title>Inbox</title><button onclick='document.title = `Sent`'>Send</button>")
    send, first = tab.handle("Send"), tab.call("get_active_tab")
    url = site.serve("<title>Drafts</title>Two drafts")
    second = tab.call("new_tab", url=url)
    assert second == {"tab_id": second["tab_id"], "url": url, "title": "Drafts", "active": True}
    assert tab.call("get_tabs") == [first | {"active": False}, second]
    assert "Two drafts" in tab.view()
    assert "tab" in tab.fails("click", selector=send)["message"]

    tab.call("switch_tab", tab_id=first["tab_id"])
    tab.call("click", selector=send)
    assert tab.call("get_active_tab")["title"] == "Sent"
    tab.call("close_tab", tab_id=second["tab_id"])
    assert tab.call("get_tab_count") == 1
    assert tab.fails("switch_tab", tab_id=second["tab_id"])["status"] == "tab_switch_failed"


def test_the_last_tab_gives_way_to_a_blank_one(tab: Tab) -> None:
    tab.open("<p>Inbox</p>")
    tab.call("close_tab", tab_id=tab.call("get_active_tab")["tab_id"])
    assert tab.call("get_active_tab")["url"] == "about:blank"
    assert tab.call("get_tab_count") == 1


def test_a_tab_that_cannot_load_is_not_left_open(tab: Tab) -> None:
    tab.fails("new_tab", url=f"http://127.0.0.1:{closed_port()}/")
    assert tab.call("get_tab_count") == 1


@pytest.mark.parametrize("opener", OPENERS)
@pytest.mark.parametrize(
    ("policy", "active"), [(None, True), ("allow", True), ("new_tab", True), ("background", False)]
)
def test_a_popup_is_reported(
    tab: Tab, site: Site, opener: str, policy: str | None, active: bool
) -> None:
    url = site.cross_site(site.serve("<p>Attachment</p>", delay=0.05))
    tab.open(OPENERS[opener].format(url))
    if policy:
        tab.call("set_popup_policy", policy=policy)
    result = tab.call("click", selector="#it", observe=True)
    assert (result["new_tab"]["url"], result["new_tab"]["active"]) == (url, active)
    assert ("Attachment" in result["observation"]["render"]) is active
    assert tab.call("get_tab_count") == 2


@pytest.mark.parametrize("opener", OPENERS)
def test_a_blocked_popup_never_loads(tab: Tab, site: Site, opener: str) -> None:
    url = site.serve("Advert")
    tab.open(OPENERS[opener].format(url))
    tab.call("set_popup_policy", policy="block")
    assert "new_tab" not in tab.call("click", selector="#it")
    assert tab.call("get_blocked_popups") == [url]
    assert tab.call("get_tab_count") == 1
    assert "Open" in tab.view()
    assert site.requests_to(url) == []


def test_a_popup_that_closes_itself_returns_to_its_opener(tab: Tab, site: Site) -> None:
    popup = "<button onclick=\"opener.postMessage('Signed in', '*'); window.close()\">Allow"
    tab.open(
        OPENERS["script"].format(site.cross_site(site.serve(popup)))
        + "<script>onmessage = (event) => document.body.append(event.data)</script>"
    )
    tab.call("click", selector="#it")
    tab.call("click", selector=tab.handle("Allow"))
    eventually(lambda: tab.call("get_tab_count") == 1, "the popup to close")
    tab.call("wait_for_text", text="Signed in")
    assert '"Open"' in tab.view()
