"""When the whole browser dies, each context comes back under its id."""

import json
import re
import signal
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path

import pytest

from harness import Gate, Json, OpenTab, Server, Site, Tab, eventually
from harness.metrics import metric
from harness.processes import browser_of, family_of, kill_browser, restart_browser, wait_until_gone

type End = Callable[[], None]

STORED = "[{...localStorage}, {...sessionStorage}]"


@pytest.fixture(params=["SIGKILL", "SIGTERM", "restart"])
def end_browser(request: pytest.FixtureRequest, server: Server) -> End:
    if request.param == "restart":
        return partial(restart_browser, server, force=True)
    return partial(kill_browser, server, signal.Signals[request.param])


def cookies_sent(tab: Tab, url: str) -> set[str]:
    tab.goto(url)
    return set(tab.site.requests_to(url)[-1].headers.get("Cookie", "").split("; ")) - {""}


def stored_at(tab: Tab, url: str) -> Json:
    tab.goto(url)
    return tab.js(STORED)


def tabs_of(tab: Tab) -> list[tuple[str, str, bool]]:
    return [(it["tab_id"], it["url"], it["active"]) for it in tab.call("get_tabs")]


def test_calls_in_flight_fail_and_cost_no_tab(
    server: Server, open_tab: OpenTab, site: Site, end_browser: End
) -> None:
    page, gates = site.serve("<p>Hoot"), [Gate(), Gate()]
    tabs = loading, fetching, waiting = [open_tab() for _ in range(3)]
    for tab in tabs:
        tab.goto(page)
    before, family = [tabs_of(tab) for tab in tabs], family_of(server)
    job = waiting.submit("wait", timeout=600_000)
    eventually(lambda: server.job(job)["state"] == "running", "the job to start")
    with ThreadPoolExecutor() as threads:
        url, fetch = site.serve(gate=gates[0]), f"fetch('{site.serve(gate=gates[1])}')"
        calls = [
            threads.submit(loading.execute, "navigate", url=url),
            threads.submit(fetching.execute, "evaluate", expression=fetch),
        ]
        for gate in gates:
            gate.wait_until_reached()

        end_browser()

        replies = [call.result() for call in calls]
    assert server.ended(job)["state"] == "failed"
    assert [tabs_of(tab) for tab in tabs] == before
    assert [tab.call("extract_text") for tab in tabs] == ["Hoot"] * 3
    assert [it.status for it in replies] == [502, 502], [it.body for it in replies]
    assert len(site.requests_to(url)) == 1
    wait_until_gone(family)


def test_tabs_cookies_and_storage_come_back(tab: Tab, site: Site, end_browser: End) -> None:
    page = site.serve("<p>Hoot")
    tab.goto(site.serve(headers={"Set-Cookie": "id=7; HttpOnly"}))
    for number, url in enumerate([f"{page}?q=1#top", site.cross_site(page), f"{page}#/inbox"]):
        tab.call("new_tab", url=url)
        tab.js(f"localStorage.last = sessionStorage.tab = {number}")
    ids = [tab_id for tab_id, _, _ in tabs_of(tab)]
    tab.call("close_tab", tab_id=ids.pop(0))
    tab.call("new_tab")
    tab.call("switch_tab", tab_id=ids[1])
    before = tabs_of(tab)

    end_browser()

    assert tabs_of(tab) == before
    for number, (tab_id, url, _) in enumerate(before[:3]):
        tab.call("switch_tab", tab_id=tab_id)
        assert tab.js("[location.href, document.body.innerText]") == [url, "Hoot"]
        assert tab.js(STORED) == [{"last": "212"[number]}, {"tab": str(number)}]
    assert cookies_sent(tab, page) == {"id=7"}
    assert tab.call("new_tab")["tab_id"] not in [tab_id for tab_id, _, _ in before]


def test_settings_come_back(server: Server, open_tab: OpenTab, site: Site) -> None:
    tab = open_tab(
        screen_size="800x500",
        device_scale_factor=2,
        timezone="Asia/Tokyo",
        locale="de-DE",
        user_agent="Tawny",
        color_scheme="dark",
        allowed_domains=["127.0.0.1"],
    )
    tab.open("<button onclick=window.open(location.href)>Open</button>")
    tab.call("set_dialog_action", dialog_type="confirm", action="accept")
    tab.call("set_popup_policy", policy="block")

    kill_browser(server)

    assert tab.js("""[innerWidth, innerHeight, devicePixelRatio, navigator.language,
        Intl.DateTimeFormat().resolvedOptions().timeZone, navigator.userAgent,
        matchMedia('(prefers-color-scheme: dark)').matches, confirm('Sure?')]""") == [
        *(800, 500, 2, "de-DE", "Asia/Tokyo", "Tawny", True, True)
    ]
    tab.call("click", selector="button")
    assert tab.call("get_tab_count") == 1
    elsewhere = site.cross_site(site.serve())
    assert "allowed_domains" in tab.execute("navigate", url=elsewhere).body["error"]
    assert site.requests_to(elsewhere) == []


def test_downloads_still_arrive(server: Server, tab: Tab, site: Site) -> None:
    file = site.attachment("a,b", "kept.csv")
    tab.open(f"<a href={file}>Save</a>")

    kill_browser(server)

    tab.call("click", selector="a")
    [saved] = eventually(lambda: list(server.data_dir.rglob("kept.csv")), "the download")
    eventually(lambda: saved.read_text() == "a,b", "its content")


def test_cookies_keep_their_attributes(server: Server, open_tab: OpenTab, site: Site) -> None:
    tab, neighbour = open_tab(), open_tab()
    # Every name under `localhost` is loopback.
    host, below = (f"http://{name}.localhost:{site.port}" for name in ["shop", "eu.shop"])
    for cookie in [
        "session=1",
        "secret=2; HttpOnly",
        "lasting=3; Max-Age=3600",
        "wide=4; Domain=shop.localhost",
        "deep=5; Path=/deep",
        "__Host-safe=6; Secure; Path=/; SameSite=Strict",
        "parted=7; Secure; Partitioned; SameSite=None",
        "gone=8",
        "gone=; Max-Age=0",
    ]:
        tab.goto(site.serve(headers={"Set-Cookie": cookie}).replace(site.origin, host))
    site.serve(path="/top"), site.serve(path="/deep")
    visible = {"session=1", "lasting=3", "wide=4", "__Host-safe=6", "parted=7"}
    described = "cookieStore.getAll().then(all => all.map(it => JSON.stringify(it)).sort())"
    assert cookies_sent(tab, f"{host}/top") == visible | {"secret=2"}
    before = tab.js(described)

    kill_browser(server)

    assert tab.js(described) == before
    assert set(tab.js("document.cookie").split("; ")) == visible
    assert cookies_sent(tab, f"{host}/top") == visible | {"secret=2"}
    assert cookies_sent(tab, f"{host}/deep") == visible | {"secret=2", "deep=5"}
    assert cookies_sent(tab, f"{below}/top") == {"wide=4"}
    assert cookies_sent(neighbour, f"{host}/top") == set()


def test_storage_comes_back_as_it_was_left(server: Server, open_tab: OpenTab, site: Site) -> None:
    tab, neighbour, page = open_tab(), open_tab(), site.serve()
    odd = {"": "", "__proto__": "1", "ünï\n": '🦉\0"', "long": "x" * 500_000}
    scripts = {
        page: "it.kept = 1; it.changed = 1; it.gone = 1; it.changed = 2; it.removeItem('gone')",
        site.cross_site(page): "it.old = 1; it.clear(); it.fresh = 1",
        page.replace("127.0.0.1", "empty.localhost"): "it.old = 1; it.clear()",
        page.replace("127.0.0.1", "odd.localhost"): (
            f"for (const pair of {json.dumps(list(odd.items()))}) it.setItem(...pair)"
        ),
    }
    for url, script in scripts.items():
        tab.goto(url)
        tab.js(f"[localStorage, sessionStorage].forEach(it => {{ {script} }})")
    tab.goto("about:blank")
    site.requests.clear()

    kill_browser(server)

    assert tab.js("location.href") == "about:blank"
    assert [it.path for it in site.requests if it.path != "/favicon.ico"] == []
    assert tab.call("can_go_back") is False
    read = """[localStorage, sessionStorage].map(it => Array.from({ length: it.length },
        (_, index) => [it.key(index), it.getItem(it.key(index))]))"""
    for url, items in zip(
        scripts, [{"kept": "1", "changed": "2"}, {"fresh": "1"}, {}, odd], strict=True
    ):
        tab.goto(url)
        assert list(map(dict, tab.js(read))) == [items, items], url
    assert stored_at(neighbour, page) == [{}, {}]


@pytest.mark.parametrize("when", ["parsing", "pagehide"])
def test_what_a_page_stores_by_itself_comes_back(
    server: Server, tab: Tab, site: Site, when: str
) -> None:
    store = "localStorage.draft = sessionStorage.draft = 'Dear'"
    tab.open(f"<script>{store if when == 'parsing' else f'onpagehide = () => {store}'}</script>")
    page = site.serve()
    assert stored_at(tab, page) == [{"draft": "Dear"}] * 2

    kill_browser(server)

    assert tab.js(STORED) == [{"draft": "Dear"}] * 2


def test_a_popup_comes_back_with_what_it_inherited(server: Server, tab: Tab, site: Site) -> None:
    tab.open(f"<button onclick=\"sessionStorage.id = 7; window.open('{site.serve('Hi')}')\">Open")
    tab.call("click", selector="button")
    before = tabs_of(tab)
    assert (len(before), tab.js("sessionStorage.id")) == (2, "7")

    kill_browser(server)

    assert (tab.js("sessionStorage.id"), tabs_of(tab)) == ("7", before)


@pytest.mark.parametrize("first", ["observe", "extract_text", "get_tabs", "click"])
def test_the_next_reply_alone_says_recovered(server: Server, tab: Tab, first: str) -> None:
    tab.open("<p>Hoot")
    assert "recovered" not in tab.execute("observe").body

    kill_browser(server)

    body = tab.execute(first, **{"selector": "#missing"} if first == "click" else {}).body
    assert (body["success"], body["recovered"]) == (first != "click", True)
    if first == "observe":
        assert body["result"]["recovered"] is True
    later = tab.execute("observe").body
    assert "recovered" not in {*later, *later["result"]}


def test_a_job_says_recovered(server: Server, tab: Tab) -> None:
    tab.open("<p>Hoot")

    kill_browser(server)

    assert server.ended(tab.submit("extract_text"))["recovered"] is True


def test_old_handles_are_stale(server: Server, tab: Tab) -> None:
    tab.open("<button onclick='document.title = `Paid`'>Pay</button>")
    old = tab.handle("Pay")

    kill_browser(server)

    assert tab.fails("click", selector=old)["error_code"] == "STALE_HANDLE"
    new = tab.handle("Pay")
    assert tab.fails("click", selector=old)["error_code"] == "STALE_HANDLE"
    assert tab.js("document.title") == ""
    tab.call("click", selector=new)
    assert tab.js("document.title") == "Paid"


def test_no_form_is_posted_again(server: Server, open_tab: OpenTab, site: Site) -> None:
    done, paying, gate = open_tab(), open_tab(), Gate()
    receipt, slow = site.serve("Thanks"), site.serve("Thanks", gate=gate)
    done.open(f"<form method=post action={receipt}><button>Pay")
    done.call("click", selector="button")
    paying.open(f"<form method=post action={slow}><button>Pay")
    job = paying.submit("click", selector="button")
    gate.wait_until_reached()

    kill_browser(server)

    gate.open()
    assert server.ended(job)["state"] == "failed"
    assert (done.call("extract_text"), paying.call("extract_text")) == ("Thanks", "Pay")
    assert [it.method for it in site.requests_to(receipt)] == ["POST", "GET"]
    assert [it.method for it in site.requests_to(slow)] == ["POST"]


def test_a_held_dialog_does_not_outlive_the_browser(server: Server, tab: Tab) -> None:
    tab.open("<button onclick=confirm()>Ask</button>")
    tab.call("set_dialog_action", dialog_type="confirm", action="wait")
    assert "dialog" in tab.call("click", selector="button")

    kill_browser(server)

    assert tab.call("get_pending_dialog") is None
    assert tab.call("extract_text") == "Ask"


@pytest.mark.parametrize("moment", ["before", "restoring", "unloaded", "reloading", "after"])
def test_a_second_kill_loses_nothing(server: Server, tab: Tab, site: Site, moment: str) -> None:
    page, gate = site.serve("<p>Hoot", path="/inbox"), Gate()
    urls = [page, site.cross_site(page)]
    for url in urls:
        tab.call("new_tab", url=f"{url}#top")
        tab.js("localStorage.id = sessionStorage.id = 7; document.cookie = 'id=7'")
    before = tabs_of(tab)
    kill_browser(server)

    if moment == "unloaded":
        tab.call("get_tabs")
    elif moment == "after":
        tab.call("observe")
    elif moment != "before":
        site.serve(path="/inbox", gate=gate)
        job = tab.submit("observe")
        eventually(lambda: server.job(job)["state"] == "running", "the job to start")
        if moment == "reloading":
            gate.wait_until_reached()
    kill_browser(server)
    site.serve("<p>Hoot", path="/inbox")

    assert tab.call("extract_text") == "Hoot"
    assert tabs_of(tab) == before
    for tab_id, _, _ in before[1:]:
        tab.call("switch_tab", tab_id=tab_id)
        assert tab.js(f"[...{STORED}, document.cookie]") == [{"id": "7"}, {"id": "7"}, "id=7"]


def test_a_tab_keeps_its_url_while_its_site_is_too_slow(
    server: Server, tab: Tab, site: Site
) -> None:
    url = tab.goto(site.serve("<p>Hoot", path="/inbox"))["url"]
    site.hang("/inbox")

    kill_browser(server)

    # Until the server gives up waiting for the page.
    tab.call("wait", timeout=1)
    assert tab.call("get_active_tab")["url"] == url
    kill_browser(server)
    site.serve("<p>Hoot", path="/inbox")
    assert tab.call("extract_text") == "Hoot"


def test_a_lost_context_is_listed_and_can_be_closed(server: Server, tab: Tab, site: Site) -> None:
    url = tab.open("<p>Hoot")["url"]

    kill_browser(server)

    assert [(it["context_id"], it["url"]) for it in server.call("list_contexts")] == [(tab.id, url)]
    tab.call("close_context")
    assert (server.call("list_contexts"), metric(server, "contexts")) == ([], 0)
    assert tab.execute("observe").body["success"] is False
    assert len(site.requests_to(url)) == 1


def test_a_new_context_opens_in_the_new_browser(server: Server, open_tab: OpenTab) -> None:
    old = browser_of(server)
    [profile] = re.findall(r"--user-data-dir=(\S+)", " ".join(old.cmdline()))

    kill_browser(server)

    reply = open_tab().execute("observe").body
    assert (reply["success"], "recovered" in reply) == (True, False)
    assert browser_of(server) != old
    eventually(lambda: not Path(profile).parent.exists(), "the old browser's files to go")
