"""A context's settings as its pages see them, and the tools that Owlet leaves out."""

import time
from datetime import datetime, timedelta

import pytest

from harness import OpenTab, Server, Site, StartServer, Tab
from harness.pictures import shoot

SETTINGS = {
    "timezone": "Asia/Tokyo",
    "locale": "de-DE",
    "user_agent": "Barn/1.0",
    "color_scheme": "dark",
    "latitude": 59.5,
    "longitude": 10.25,
}
ZONE = "Intl.DateTimeFormat().resolvedOptions().timeZone"
# Read while the page is parsed, so that a setting that arrives late is noticed.
WITNESS = f"""<script>var seen = [{ZONE}, navigator.language, (1234.5).toLocaleString(),
  navigator.userAgent, matchMedia('(prefers-color-scheme: dark)').matches]</script>"""
SEEN = ["Asia/Tokyo", "de-DE", "1.234,5", "Barn/1.0", True]
PLACE = """new Promise((resolve) => navigator.geolocation.getCurrentPosition(
  ({coords}) => resolve([coords.latitude, coords.longitude]), (error) => resolve(error.message)))"""
SIZE = "[innerWidth, innerHeight]"
TARGET = """<body style="margin: 0; background: #fff"><button id="go" onclick="window.hit = true"
  style="position: fixed; left: 200px; top: 100px; width: 20px; height: 20px; border: 0;
  background: #f00"></button>"""


def test_context_info_has_the_settings_and_tabs(open_tab: OpenTab) -> None:
    tab = open_tab(screen_size="800x600", **SETTINGS)
    url = tab.open("<title>Barn</title>")["url"]
    tab.call("zoom_in")

    info = tab.call("get_context_info")

    expected = SETTINGS | {"context_id": tab.id, "url": url, "zoom_percent": 110}
    assert {key: info[key] for key in expected} == expected
    assert info["viewport"] == {"width": 800, "height": 600}
    assert [it["title"] for it in info["tabs"]] == ["Barn"]


def test_close_all_contexts(start_server: StartServer, site: Site) -> None:
    server = start_server(max_contexts=2)
    tabs = [Tab(server, site), Tab(server, site)]

    assert server.call("close_all_contexts")["closed"] == 2

    assert server.call("list_contexts") == []
    assert not any(tab.execute("get_page_info").body["success"] for tab in tabs)
    assert Tab(server, site).js("1 + 1") == 2


@pytest.mark.parametrize("where", ["page", "new tab", "popup", "cross-site frame"])
def test_settings_hold_from_the_first_script(open_tab: OpenTab, site: Site, where: str) -> None:
    tab, url = open_tab(**SETTINGS), site.cross_site(site.serve(WITNESS))
    if where == "page":
        tab.goto(url)
    elif where == "new tab":
        tab.call("new_tab", url=url)
    elif where == "popup":
        tab.open(f"<a href={url} target=_blank>Open</a>")
        tab.call("click", selector="a")
        tab.call("switch_tab", tab_id=tab.call("get_tabs")[1]["tab_id"])
        tab.call("wait_for_function", js_function="window.seen")
    else:
        tab.open(f"<iframe name=inner allow=geolocation src={url}></iframe>")
        tab.call("switch_to_frame", frame_selector="inner")

    assert tab.js("seen") == SEEN
    assert tab.js(PLACE) == [59.5, 10.25]
    headers = site.requests_to(url)[0].headers
    assert (headers["User-Agent"], headers["Accept-Language"][:5]) == ("Barn/1.0", "de-DE")


def test_settings_stay_in_their_context(open_tab: OpenTab) -> None:
    foreign, plain = open_tab(**SETTINGS), open_tab()
    foreign.open(WITNESS)
    plain.open(WITNESS)

    assert all(a != b for a, b in zip(plain.js("seen"), SEEN, strict=True))


def test_a_locale_alone_keeps_the_user_agent(open_tab: OpenTab) -> None:
    french, plain = open_tab(locale="fr-FR"), open_tab()
    french.open("")
    plain.open("")

    agent = "[navigator.userAgent, navigator.userAgentData.brands]"
    assert french.js(agent) == plain.js(agent)


def test_live_changes_reach_frames_other_tabs_and_later_ones(open_tab: OpenTab, site: Site) -> None:
    tab = open_tab(**SETTINGS)
    tab.open("")
    first = tab.call("get_active_tab")["tab_id"]
    inner = site.cross_site(site.serve())
    tab.call("new_tab", url=site.serve(f"<iframe name=inner allow=geolocation src={inner}>"))

    tab.call("set_timezone", timezone="America/Lima")
    tab.call("set_location", latitude="-12", longitude=-77)

    state = f"Promise.all([{ZONE}, new Date(1e12).getTimezoneOffset(), {PLACE}])"
    seen = {"page": tab.js(state)}
    tab.call("switch_to_frame", frame_selector="inner")
    seen["frame"] = tab.js(state)
    tab.call("switch_tab", tab_id=first)
    seen["other tab"] = tab.js(state)
    tab.call("new_tab", url=site.serve())
    seen["later tab"] = tab.js(state)
    assert list(seen.values()) == [["America/Lima", 300, [-12, -77]]] * 4, seen


def test_the_time_zone_changes_in_a_popup_that_shares_its_process(
    open_tab: OpenTab, site: Site
) -> None:
    tab = open_tab(timezone="Asia/Tokyo")
    tab.open(f"<button onclick=\"window.open('{site.serve()}')\">Open</button>")
    tab.call("click", selector="button")
    opener, popup = (it["tab_id"] for it in tab.call("get_tabs"))
    tab.call("switch_tab", tab_id=popup)

    tab.call("set_timezone", timezone="America/Lima")
    assert tab.js(ZONE) == "America/Lima"

    tab.call("close_tab", tab_id=opener)
    assert tab.js(ZONE) == "America/Lima"


@pytest.mark.parametrize("before", [None, "Asia/Tokyo"])
def test_a_bad_time_zone_changes_nothing(open_tab: OpenTab, before: str | None) -> None:
    tab = open_tab(timezone=before)
    tab.open("")
    zone = tab.js(ZONE)

    assert "timezone" in tab.refuses("set_timezone", timezone="Mars/Olympus")

    assert (tab.js(ZONE), tab.call("get_context_info")["timezone"]) == (zone, before)


def test_the_viewport_is_set_for_every_tab_and_reset(open_tab: OpenTab, site: Site) -> None:
    tab = open_tab(screen_size="800x600")
    tab.open("")

    tab.call("set_viewport", width=375, height=667)
    assert (tab.js(SIZE), shoot(tab).size) == ([375, 667], (375, 667))
    tab.call("new_tab", url=site.serve())
    assert tab.js(SIZE) == [375, 667]

    tab.call("reset_viewport")
    assert tab.js(SIZE) == [800, 600]
    tab.call("switch_tab", tab_id=tab.call("get_tabs")[0]["tab_id"])
    assert tab.js(SIZE) == [800, 600]


def test_the_window_is_as_large_as_the_viewport(tab: Tab, site: Site) -> None:
    says = "<body onload=\"document.write('Window ' + [outerWidth, outerHeight])\">"
    tab.call("set_viewport", width=1400, height=900)
    tab.open(f"<iframe src={site.cross_site(site.serve(says))}></iframe>")

    assert tab.js("[outerWidth, outerHeight]") == [1400, 900]
    assert "Window 1400,900" in tab.view()


@pytest.mark.parametrize(("tool", "steps", "factor"), [("zoom_in", 10, 2), ("zoom_out", 5, 0.5)])
def test_clicks_and_pictures_while_zoomed(tab: Tab, tool: str, steps: int, factor: float) -> None:
    assert [tab.call(tool)["zoom_percent"] for _ in range(steps)][-1] == factor * 100
    tab.open(TARGET)
    assert tab.js(SIZE) == [1280 / factor, 720 / factor]

    picture = shoot(tab)
    assert picture.size == (1280, 720)
    assert picture.getpixel((int(210 * factor), int(110 * factor))) == (255, 0, 0)
    assert shoot(tab, selector="#go").getcolors() == [((20 * factor) ** 2, (255, 0, 0))]
    box = tab.call("get_bounding_box", selector="#go")
    for selector in ("#go", f"{box['x'] + 5:.0f}x{box['y'] + 5:.0f}"):
        tab.js("window.hit = false")
        tab.call("click", selector=selector)
        assert tab.js("hit") is True

    assert tab.call("zoom_reset")["zoom_percent"] == 100
    assert tab.js(SIZE) == [1280, 720]


def test_zooming_out_stops_at_a_tenth(tab: Tab) -> None:
    assert [tab.call("zoom_out")["zoom_percent"] for _ in range(11)][-4:] == [20, 10, 10, 10]


def test_get_datetime_is_in_the_servers_zone(
    start_server: StartServer, monkeypatch: pytest.MonkeyPatch
) -> None:
    monkeypatch.setenv("TZ", "Asia/Tokyo")
    server, before = start_server(), int(time.time())

    now = server.call("get_datetime")

    moment = datetime.fromisoformat(now["datetime"])
    assert before <= now["unix_timestamp"] == moment.timestamp() <= time.time()
    assert (now["timezone"], moment.utcoffset()) == ("Asia/Tokyo", timedelta(hours=9))
    assert f"{now['day_of_week']} {now['date']} {now['time']}" == f"{moment:%A %F %T}"


def test_parameters_without_effect_are_listed(server: Server) -> None:
    spoofing = {"os": "android", "gpu": "nvidia", "chrome_version_min": 120}

    created = server.call("create_context", locale="de-DE", **spoofing)

    assert sorted(created["ignored"]) == sorted(spoofing)
    context = created["context_id"]
    assert server.call("zoom_in", context_id=context, by=3)["ignored"] == ["by"]
    assert "ignored" not in server.call("close_context", context_id=context)


LEFT_OUT = {
    "detect_captcha": "browser_solve_captcha browser_solve_text_captcha "
    "browser_solve_image_captcha",
    "licence": "browser_get_license_status browser_get_license_info browser_add_license "
    "browser_remove_license browser_get_hardware_fingerprint",
    "owlet doctor": "ipc_tests_run ipc_tests_status ipc_tests_abort ipc_tests_list_reports "
    "ipc_tests_get_report ipc_tests_delete_report ipc_tests_clean_all",
    "http_request": "browser_get_demographics browser_get_location browser_get_weather",
}


@pytest.mark.parametrize("advice", LEFT_OUT)
def test_a_tool_that_is_left_out_says_what_to_use(server: Server, advice: str) -> None:
    listing = server.get("/tools")
    assert "browser_navigate" in str(listing.body)
    for tool in LEFT_OUT[advice].split():
        body = server.request("POST", f"/execute/{tool}", {}).body

        assert (body["success"], body["result"]["status"]) == (False, "unsupported")
        assert advice in body["error"]
        assert tool not in str(listing.body)
