"""A page whose process crashes, hangs or eats memory costs only its own tab."""

from contextlib import suppress

import psutil
import pytest

from harness import Gate, OpenTab, Server, Site, Tab
from harness.processes import browser_of, family_of
from survival.pages import EAT_MEMORY, LOOP, Shop


def kill_renderer(server: Server) -> None:
    """Kills the one that holds the most memory."""
    sizes = {}
    for process in family_of(server):
        with suppress(psutil.NoSuchProcess):
            if "--type=renderer" in " ".join(process.cmdline()):
                sizes[process] = process.memory_info().rss
    max(sizes, key=sizes.__getitem__).kill()


def crash(server: Server, tab: Tab, how: str = "killed") -> None:
    """Returns once a job that was running in the page has failed."""
    gate, running = Gate(), Gate()
    script = {"killed": "", "hung": LOOP, "greedy": EAT_MEMORY}[how]
    tab.js("void (window.ballast = new Uint8Array(150 << 20).fill(1))")
    tab.js(f"void fetch('{tab.site.serve(gate=gate)}').then(() => {{ {script} }})")
    job = tab.submit("evaluate", expression=f"fetch('{tab.site.serve(gate=running)}')")
    running.wait_until_reached()
    gate.open()
    if how == "killed":
        kill_renderer(server)
    ended = server.ended(job)
    assert ended["state"] == "failed"
    assert "crashed" in ended["error"]


@pytest.mark.parametrize("how", ["killed", "hung", "greedy"])
def test_only_its_own_tab_is_lost_and_reloads(
    server: Server, open_tab: OpenTab, site: Site, how: str
) -> None:
    shop, browser = Shop(site), browser_of(server)
    tab, neighbour = open_tab(), open_tab()
    for each in (tab, neighbour):
        each.goto(shop.login_page("ada"))
        each.call("click", selector="button")
        each.js("window.mark = 1")
    old, before = tab.handle("Order"), tab.call("get_tabs")

    crash(server, tab, how)

    untouched = neighbour.execute("evaluate", expression="window.mark").body
    assert untouched == {"success": True, "result": 1}
    reply = tab.execute("observe").body
    assert (reply["recovered"], reply["result"]["recovered"]) == (True, True)
    assert "Home" in reply["result"]["render"]
    assert "recovered" not in tab.execute("observe").body
    assert tab.fails("click", selector=old)["error_code"] == "STALE_HANDLE"
    assert shop.users_in(tab) == ["ada"] * 3
    assert (tab.call("get_tabs"), browser_of(server)) == (before, browser)


@pytest.mark.parametrize("fragment", ["", "#paid"])
def test_the_reload_posts_nothing(server: Server, tab: Tab, site: Site, fragment: str) -> None:
    receipt = site.serve("Thanks") + fragment
    tab.open(f"<form method=post action={receipt}><button>Pay")
    tab.call("click", selector="button")

    crash(server, tab)

    assert tab.js("[location.href, document.body.innerText]") == [receipt, "Thanks"]
    assert [it.method for it in site.requests_to(receipt)] == ["POST", "GET"]


def test_a_route_in_the_fragment_is_kept_through_two_crashes(server: Server, tab: Tab) -> None:
    url = tab.open("<p>Hoot")["url"]
    tab.js("location.hash = '/inbox'")

    for _ in range(2):
        crash(server, tab)

        assert tab.js("[location.href, document.body.innerText]") == [f"{url}#/inbox", "Hoot"]


@pytest.mark.parametrize("way", ["navigate", "go_back", "new_tab", "close_tab"])
def test_a_crashed_page_can_be_left_unloaded(
    server: Server, tab: Tab, site: Site, way: str
) -> None:
    safe = tab.open("<p>Safe")["url"]
    bad, tab_id = tab.open("<p>Bad")["url"], tab.call("get_active_tab")["tab_id"]
    crash(server, tab)

    tab.call(way, **{"go_back": {}, "close_tab": {"tab_id": tab_id}}.get(way, {"url": safe}))

    assert tab.js("location.href") == ("about:blank" if way == "close_tab" else safe)
    assert len(site.requests_to(bad)) == 1


def test_a_page_that_dies_whenever_it_loads_can_be_left(tab: Tab, site: Site) -> None:
    tab.execute("navigate", url=site.serve(f"<script>{EAT_MEMORY}</script>"))
    for _ in range(2):
        failure = tab.fails("wait_for_selector", selector="#never", timeout=30_000)
        assert "OWL_MAX_PAGE_MEMORY_MB" in failure["message"]

    tab.open("<p>Safe")

    assert tab.call("extract_text") == "Safe"
