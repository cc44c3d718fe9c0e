"""create_context, close_context and list_contexts."""

import time
from concurrent.futures import ThreadPoolExecutor

import pytest

from harness import Json, OpenTab, Server, Site, Tab

SIZES = "[innerWidth, innerHeight, screen.width, screen.height, devicePixelRatio]"
IS_DARK = "matchMedia('(prefers-color-scheme: dark)').matches"
TIMEZONE = "Intl.DateTimeFormat().resolvedOptions().timeZone"


def test_the_result_is_an_id(server: Server) -> None:
    created = server.call("create_context")
    server.call("close_context", **created)

    assert list(created) == ["context_id"]
    assert created["context_id"].startswith("ctx_")


def test_a_new_context_is_blank_and_1280_by_720(tab: Tab) -> None:
    assert tab.js("location.href") == "about:blank"
    assert tab.js(SIZES) == [1280, 720, 1280, 720, 1]


@pytest.mark.parametrize(("width", "height"), [(1920, 1080), (375, 667)])
def test_screen_size(open_tab: OpenTab, width: int, height: int) -> None:
    tab = open_tab(screen_size=f"{width}x{height}")
    tab.open("<p>Hoot")

    assert tab.js(SIZES) == [width, height, width, height, 1]


def test_timezone(open_tab: OpenTab) -> None:
    tab = open_tab(timezone="Asia/Tokyo")
    tab.open("<p>Hoot")

    assert tab.js(f"[{TIMEZONE}, new Date(0).getHours()]") == ["Asia/Tokyo", 9]


def test_locale(open_tab: OpenTab, site: Site) -> None:
    tab = open_tab(locale="de-DE")
    tab.open("<p>Hoot")

    assert tab.js("[navigator.language, (1234.5).toLocaleString()]") == ["de-DE", "1.234,5"]
    assert site.requests[0].headers["Accept-Language"].startswith("de-DE")
    assert "Chrome/" in site.requests[0].headers["User-Agent"]


def test_user_agent(open_tab: OpenTab, site: Site) -> None:
    tab = open_tab(user_agent="Hoot/1.0")
    tab.open("<p>Hoot")

    assert tab.js("navigator.userAgent") == "Hoot/1.0"
    assert site.requests[0].headers["User-Agent"] == "Hoot/1.0"


@pytest.mark.parametrize("scheme", ["dark", "light", "no-preference"])
def test_color_scheme(open_tab: OpenTab, scheme: str) -> None:
    tab = open_tab(color_scheme=scheme)
    tab.open("<p>Hoot")

    assert tab.js(IS_DARK) is (scheme == "dark")


def test_location(open_tab: OpenTab) -> None:
    tab = open_tab(latitude="59.9", longitude=-10.75)
    tab.open("<p>Hoot")

    position = tab.js("new Promise((...ends) => navigator.geolocation.getCurrentPosition(...ends))")

    assert (position["coords"]["latitude"], position["coords"]["longitude"]) == (59.9, -10.75)


def test_settings_hold_across_sites_and_stay_in_their_context(
    open_tab: OpenTab, site: Site
) -> None:
    seen = f"[{TIMEZONE}, navigator.language, innerWidth, {IS_DARK}]"
    usual = open_tab().js(seen)
    tab = open_tab(timezone="Asia/Tokyo", locale="ja", screen_size="800x600", color_scheme="dark")
    url = site.serve("<p>Hoot")

    tab.goto(url)
    tab.goto(site.cross_site(url))

    assert tab.js(seen) == ["Asia/Tokyo", "ja", 800, True]
    assert open_tab().js(seen) == usual


@pytest.mark.parametrize("mode", ["agent", "pixel", "both"])
def test_every_render_mode_allows_views_and_screenshots(open_tab: OpenTab, mode: str) -> None:
    tab = open_tab(render_mode=mode)
    tab.open("<p>Hoot")

    assert "Hoot" in tab.view()
    assert tab.call("screenshot").startswith("iVBORw0KGgo")


@pytest.mark.parametrize(
    "setting",
    [
        {"screen_size": "large"},
        {"screen_size": "0x0"},
        {"timezone": "Mars/Olympus"},
        {"locale": "no way!"},
        {"color_scheme": "sepia"},
        {"user_agent": "two\r\nlines"},
        {"latitude": 10},
        {"latitude": 91, "longitude": 0},
    ],
    ids=str,
)
def test_a_bad_setting_is_named_and_opens_nothing(server: Server, setting: dict[str, Json]) -> None:
    before = server.call("list_contexts")

    assert next(iter(setting)) in server.refuses("create_context", **setting)
    assert server.call("list_contexts") == before


def test_cookies_and_storage_are_not_shared_or_handed_on(open_tab: OpenTab, site: Site) -> None:
    stored = "[document.cookie, localStorage.length]"
    page = site.serve("<p>Hoot")
    first, beside = open_tab(), open_tab()
    first.goto(site.serve("<script>localStorage.a = 1</script>", headers={"Set-Cookie": "id=1"}))

    first.goto(page)
    assert first.js(stored) == ["id=1", 1]
    beside.goto(page)
    assert beside.js(stored) == ["", 0]
    first.close()
    after = open_tab()
    after.goto(page)
    assert after.js(stored) == ["", 0]
    assert [request.headers["Cookie"] for request in site.requests_to(page)] == ["id=1", None, None]


def test_contexts_opened_at_once_are_distinct(open_tab: OpenTab) -> None:
    with ThreadPoolExecutor(6) as threads:
        tabs = list(threads.map(lambda _: open_tab(), range(6)))
    for number, tab in enumerate(tabs):
        tab.js(f"window.number = {number}")

    assert [tab.js("number") for tab in tabs] == list(range(6))


def test_contexts_are_listed_oldest_first(server: Server, open_tab: OpenTab) -> None:
    first = open_tab()
    url = first.open("<p>Hoot")["url"]
    second = open_tab()

    listed = server.call("list_contexts")[-2:]

    assert [(it["context_id"], it["url"]) for it in listed] == [
        (first.id, url),
        (second.id, "about:blank"),
    ]


def test_a_closed_context_is_gone(server: Server, tab: Tab) -> None:
    closed = tab.call("close_context")

    assert (closed["success"], closed["status"]) == (True, "ok")
    assert tab.id not in [it["context_id"] for it in server.call("list_contexts")]
    assert tab.fails("observe")["status"] == "context_not_found"
    assert tab.fails("close_context")["status"] == "context_not_found"


def test_a_context_that_has_waited_in_the_pool_is_blank(open_tab: OpenTab) -> None:
    for _ in range(3):
        time.sleep(0.3)
        tab = open_tab()
        assert tab.js("document.documentElement.innerHTML") == "<head></head><body></body>"
        assert tab.view().strip().count("\n") == 0
