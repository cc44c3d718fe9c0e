"""Tools that change or describe a live context."""

import time
from datetime import datetime

import pytest

from harness import Json, OpenTab, Server, Site, Tab
from harness.keys import Keys

SIZE = "[innerWidth, innerHeight]"
ZONE = "Intl.DateTimeFormat().resolvedOptions().timeZone"
PLACE = """new Promise((found, refused) => navigator.geolocation.getCurrentPosition(
    ({coords}) => found([coords.latitude, coords.longitude]), refused))"""


def test_the_viewport_holds_for_every_tab_until_it_is_reset(open_tab: OpenTab) -> None:
    tab = open_tab(screen_size="800x600")
    first = tab.call("get_active_tab")["tab_id"]
    tab.call("new_tab")

    tab.call("set_viewport", width=400, height=300)

    assert tab.js(SIZE) == [400, 300]
    tab.call("switch_tab", tab_id=first)
    assert tab.js(SIZE) == [400, 300]
    tab.call("reset_viewport")
    assert tab.js(SIZE) == [800, 600]


def test_zoom_lasts_across_pages_and_clicks_still_land(tab: Tab) -> None:
    page = "<button style='margin:300px 600px' onclick='window.hit = true'>Hit</button>"
    widths = []
    for tool in ("zoom_in", "zoom_reset", "zoom_out"):
        tab.call(tool)
        tab.open(page)
        tab.call("click", selector="button")
        assert tab.js("window.hit") is True
        widths.append(tab.js("innerWidth"))

    assert widths == pytest.approx([1280 / 1.1, 1280, 1280 / 0.9], abs=1)


def test_the_time_zone_and_the_place_change_on_a_live_page(tab: Tab, site: Site) -> None:
    tab.open("<p>Hoot")

    tab.call("set_timezone", timezone="Asia/Tokyo")
    tab.call("set_location", latitude="35.7", longitude=139.7)

    assert (tab.js(ZONE), tab.js(PLACE)) == ("Asia/Tokyo", [35.7, 139.7])
    tab.call("new_tab", url=site.cross_site(site.serve("<p>Hoot")))
    assert (tab.js(ZONE), tab.js(PLACE)) == ("Asia/Tokyo", [35.7, 139.7])


@pytest.mark.parametrize(
    ("tool", "params"),
    [
        ("set_timezone", {"timezone": "Mars/Olympus"}),
        ("set_location", {"latitude": 91, "longitude": 0}),
        ("set_viewport", {"width": 0, "height": 300}),
    ],
)
def test_a_bad_setting_is_named_and_changes_nothing(tab: Tab, tool: str, params: Json) -> None:
    before = tab.call("get_context_info")

    assert next(iter(params)) in tab.execute(tool, **params).body["error"]

    assert tab.call("get_context_info") == before
    assert tab.open("<p>Hoot")["http_status"] == 200


def test_the_context_info_follows_changes(open_tab: OpenTab) -> None:
    tab = open_tab(locale="de-DE")
    url = tab.open("<p>Hoot")["url"]
    tab.call("set_viewport", width=400, height=300)
    tab.call("zoom_in")

    info = tab.call("get_context_info")

    assert (info["context_id"], info["url"], info["locale"]) == (tab.id, url, "de-DE")
    assert (info["viewport"], info["zoom_percent"]) == ({"width": 400, "height": 300}, 110)


def test_closing_all_contexts_spares_other_tenants(
    jwt_server: Server, keys: Keys, site: Site
) -> None:
    alice, bob = (jwt_server.as_caller(keys.sign(sub=it)) for it in ("alice", "bob"))
    tabs = [Tab(it, site) for it in (alice, alice, bob)]

    alice.call("close_all_contexts")

    assert [it.execute("get_page_info").body["success"] for it in tabs] == [False, False, True]
    jwt_server.call("close_all_contexts")
    assert bob.call("list_contexts") == []


def test_the_date_and_time(server: Server) -> None:
    before, now, after = time.time(), server.call("get_datetime"), time.time()

    moment = datetime.fromisoformat(now["datetime"])
    assert int(before) <= now["unix_timestamp"] == int(moment.timestamp()) <= after
    assert f"{now['day_of_week']} {now['date']} {now['time']}" == f"{moment:%A %F %T}"
