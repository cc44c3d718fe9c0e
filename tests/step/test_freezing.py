"""Step mode: what stands still between calls, and what a turn shows."""

import io
import time
import wave

import pytest

from harness import Json, OpenTab, Site, StartServer, Tab
from harness.pictures import BLUE, GREEN, picture_in, shows
from harness.processes import kill_browser

MOVING = """<style>@keyframes slide { to { translate: 100000px } }</style>
<div id=box style="width: 20px; height: 20px; background: red; animation: slide 1000s linear"></div>
<p>Moving
<script>
  let ticks = 0, frames_ = 0, stamp = 0;
  setInterval(() => ticks++, 10);
  (function draw(time) { frames_++; stamp = time; requestAnimationFrame(draw) })();
  const state = () => ({
    ticks, frames: frames_, date: +new Date(), now: performance.now(),
    stamp, slid: box.getAnimations()[0].currentTime });
</script>"""
PAUSE_SECS = 2


def states(tab: Tab) -> list[Json]:
    """Of each frame of each tab."""
    found = []
    for listed in tab.call("get_tabs"):
        found.append(tab.call("javascript", expression="state()", tab_id=listed["tab_id"]))
    tab.call("switch_to_frame", frame_selector="0")
    found.append(tab.call("javascript", expression="state()"))
    tab.call("switch_to_main_frame")
    return found


def test_nothing_moves_between_calls_and_all_goes_on_from_there(stepped: Tab, site: Site) -> None:
    stepped.open(MOVING)
    frame = site.cross_site(site.serve(MOVING))
    stepped.call("new_tab", url=site.serve(f"{MOVING}<iframe src={frame}></iframe>"))
    stepped.call("wait_for_function", js_function="ticks > 5")
    before, picture = states(stepped), stepped.call("get_live_frame")

    time.sleep(PAUSE_SECS)
    stepped.view(), stepped.call("text"), stepped.call("tabs")
    assert states(stepped) == before
    assert stepped.call("get_live_frame") == picture

    began = time.monotonic()
    stepped.call("hover", selector="600x400", duration=300)
    turn_ms = (time.monotonic() - began) * 1000
    for index, (old, new) in enumerate(zip(before, states(stepped), strict=True)):
        gained = {name: new[name] - old[name] for name in old}
        # A tab in the background need not be drawn.
        assert all(gained[it] > 0 for it in (gained if index else ["ticks", "date"])), gained
        assert (
            max(gained["date"], gained["now"], gained["slid"], gained["ticks"] * 10) < turn_ms + 100
        )


def test_other_contexts_run_on(stepped: Tab, tab: Tab) -> None:
    stepped.open(MOVING)
    tab.open(MOVING)
    tab.call("wait_for_function", js_function="ticks > 30")


@pytest.mark.parametrize("by", ["handle", "point"])
def test_a_fetch_begun_by_a_click_is_in_its_screenshot(stepped: Tab, site: Site, by: str) -> None:
    colour = site.serve("#0f0", delay=0.6)
    stepped.open(f"""<button style="width: 200px; height: 99px" onclick="fetch('{colour}')
        .then(it => it.text()).then(it => document.body.style.background = it)">Paint</button>""")
    if by == "handle":
        result = stepped.call("click", selector=stepped.handle("Paint"))
    else:
        result = stepped.call("action", actions=[{"type": "mouse_click", "x": 50, "y": 50}])
    assert shows(picture_in(result), GREEN)
    assert result["screenshot"]["format"] == "jpeg"


def test_a_wait_skips_page_time_and_runs_what_falls_due(stepped: Tab, site: Site) -> None:
    stepped.open(f"""{MOVING}<script>
        const log = [], born = Date.now(), note = (what) => log.push([what, Date.now() - born]);
        setTimeout(() => note('too late'), 700_000);
        clearTimeout(setTimeout(() => note('cancelled'), 20_000));
        setTimeout(async () => {{
          note('first');
          const colour = await (await fetch('{site.serve("#00f")}')).text();
          setTimeout(() => (document.body.style.background = colour), 100_000);
        }}, 100_000);</script>""")
    before = stepped.js("state()")
    result = stepped.call("wait", timeout=600_000)
    after = stepped.js("state()")

    assert shows(picture_in(result), BLUE)
    [[what, when]] = stepped.js("log")
    assert (what, when) == ("first", pytest.approx(100_000, abs=1000))
    for name in ("date", "now", "slid"):
        assert 600_000 <= after[name] - before[name] < 660_000, name


def test_repeated_screenshots_reach_late_content(stepped: Tab) -> None:
    stepped.open(
        """<p>Wait<button
        onclick="setTimeout(() => document.body.style.background = '#0f0', 2900)">Go"""
    )
    stepped.call("click", selector="button")
    assert any(shows(picture_in(stepped.call("screenshot")), GREEN) for _ in range(6))


def test_scripts_read_a_frozen_page_and_only_evaluate_may_await(stepped: Tab) -> None:
    stepped.open(
        "<title>Cold</title><p id=p><script>debugger; setInterval(() => { debugger }, 1)</script>"
    )
    for _ in range(2):
        script = "const it = new Map([['p', [p, new Date(0)]]]); it"
        assert stepped.call("javascript", expression=script)["p"][1] == "1970-01-01T00:00:00.000Z"
    assert stepped.call("javascript", expression="return document.title") == "Cold"
    assert stepped.call("javascript", expression="nothing.here") == {
        "error": "ReferenceError: nothing is not defined"
    }
    for script in ["new Promise(it => setTimeout(it, 20, 7))", "await 7", "async () => 7"]:
        assert "frozen" in stepped.refuses("javascript", expression=script)
        assert stepped.js(script) == 7


def test_a_failed_or_abandoned_turn_leaves_the_page_frozen(stepped: Tab) -> None:
    stepped.open(MOVING)
    stepped.fails("click", selector="#absent")
    job = stepped.submit("wait_for_function", js_function="false", timeout=50_000)
    stepped.client.request("DELETE", f"/jobs/{job}")
    stepped.client.ended(job)
    before = stepped.js("state()")
    time.sleep(0.2)
    assert stepped.js("state()") == before


def test_a_turn_reports_its_events_and_the_scroll_position(stepped: Tab, site: Site) -> None:
    file = site.attachment("x", "a.txt")
    url = site.serve(f"""<!doctype html><body style="margin: 0; height: 2720px">
        <a id=file href={file}>File</a>
        <a id=popup href={site.serve("Popup")} target=_blank>Popup</a>""")

    def kinds(result: Json) -> list[str]:
        return [it["type"] for it in result["events"]]

    [event] = stepped.goto(url)["events"]
    assert (event["type"], event["data"]["url"]) == ("navigation", url)
    assert kinds(stepped.call("click", selector="#file"))[0] == "download_started"
    scroll = stepped.call("scroll_by", y=500)["scroll"]
    assert (scroll["vertical_px"], scroll["vertical_percent"], scroll["page_height"]) == (
        500,
        25,
        2720,
    )
    assert {"popup", "navigation"} <= set(kinds(stepped.call("click", selector="#popup")))
    assert kinds(stepped.call("tabs", action="close")) == ["tab_closed"]


def test_outside_step_mode_results_have_no_picture(open_tab: OpenTab) -> None:
    tab = open_tab(record=True)
    assert not {"screenshot", "events"} & set(tab.open("<button>Go</button>"))
    assert tab.call("screenshot").startswith("iVBOR")


def test_a_context_is_still_frozen_after_its_browser_dies(
    start_server: StartServer, site: Site
) -> None:
    server = start_server()
    tab = Tab(server, site, step_mode=True)
    tab.open(MOVING)
    kill_browser(server)
    assert picture_in(tab.call("screenshot")).size == (1280, 720)
    before = tab.js("state()")
    time.sleep(0.2)
    assert tab.js("state()") == before


def test_every_kind_of_clock_stops_even_behind_a_dialog(stepped: Tab, site: Site) -> None:
    sound = io.BytesIO()
    with wave.open(sound, "wb") as file:
        file.setparams((1, 1, 8000, 0, "NONE", ""))
        file.writeframes(b"\x80" * 800_000)
    stepped.open(f"""<audio id=a src={site.serve(sound.getvalue(), content_type="audio/wav")}>
        </audio><button onclick="confirm('Sure?')">Ask</button><script>
        const signal = AbortSignal.timeout(50_000); let ran = false;
        scheduler.postTask(() => (ran = true), {{ delay: 50_000 }});
        const clocks = () => [performance.now(), Temporal.Now.instant().epochMilliseconds,
          a.currentTime * 1000]</script>""")
    stepped.js("a.play()")
    before, began = stepped.js("clocks()"), time.monotonic()
    stepped.call("click", selector="button")
    time.sleep(PAUSE_SECS)
    stepped.call("dialog", action="accept")
    running_ms = (time.monotonic() - began - PAUSE_SECS) * 1000
    after = stepped.js("clocks()")
    assert all(new - old < running_ms + 500 for old, new in zip(before, after, strict=True)), after

    assert stepped.js("[signal.aborted, ran]") == [False, False]
    stepped.call("wait", timeout=60_000)
    assert stepped.js("[signal.aborted, ran]") == [True, True]
    date = stepped.js("Date.now()")
    stepped.call("reload")
    assert stepped.js("Date.now()") >= date


def test_each_tab_can_be_pictured_in_turn(stepped: Tab, site: Site) -> None:
    stepped.open(f"<body style='background: #0f0'>{MOVING}")
    first = stepped.call("get_active_tab")["tab_id"]
    second = stepped.call("new_tab", url=site.serve(f"<body style='background: #00f'>{MOVING}"))
    for tab_id, colour in [(first, GREEN), (second["tab_id"], BLUE)] * 2:
        assert shows(picture_in(stepped.call("switch_tab", tab_id=tab_id)), colour)
        assert shows(picture_in(stepped.call("hover", selector="9x9")), colour)


def test_an_animation_that_begins_as_the_page_freezes_keeps_its_time(stepped: Tab) -> None:
    stepped.open("""<p>Moving<script>(function begin() {
        const box = document.body.appendChild(document.createElement('div'));
        box.style = 'position: fixed; width: 9px; height: 9px; background: red';
        box.animate({ rotate: '1turn' }, 1e6); requestAnimationFrame(begin) })()
        </script>""")
    for _ in range(5):
        stepped.call("hover", selector="600x400")
    assert stepped.js("Math.min(...document.getAnimations().map((it) => it.currentTime))") > -1000


@pytest.mark.parametrize("detail", ["normal", "full"])
def test_a_style_change_in_a_frozen_page_shows(stepped: Tab, detail: str) -> None:
    stepped.open("<style></style><p>Kept<p id=offer>Spring offer")
    assert all("Spring offer" in stepped.view(detail=detail) for _ in range(2))

    stepped.js("document.styleSheets[0].insertRule('#offer { display: none }')")

    assert "Spring offer" not in stepped.view(detail=detail)
