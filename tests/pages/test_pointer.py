"""Clicks of each kind, hovering, dragging and scrolling."""

import pytest

from harness import Site, Tab

BOARD = """<style>div { position: absolute; width: 100px; height: 100px; top: 0 }</style>
    <div id=card style="left: 0">Card</div><div id=done style="left: 400px">Done</div>"""
NATIVE = """card.draggable = true;
    card.ondragstart = (event) => event.dataTransfer.setData('text/plain', 'card');
    done.ondragover = (event) => event.preventDefault();
    done.ondrop = (event) => document.title = event.dataTransfer.getData('text/plain')"""
SCRIPTED = """let held, moves = 0;
    card.onpointerdown = () => held = 'card';
    onpointermove = (event) => moves += event.buttons;
    done.onpointerup = () => document.title = moves > 1 && held"""


@pytest.mark.parametrize(
    ("tool", "events"),
    [
        ("click", ["click"]),
        ("double_click", ["click", "click", "dblclick"]),
        ("right_click", ["contextmenu"]),
    ],
)
def test_clicks_are_trusted(tab: Tab, tool: str, events: list[str]) -> None:
    tab.open("""<button>Bell</button><script>const heard = [];
        onclick = ondblclick = oncontextmenu = (event) => {
            heard.push(event.isTrusted && event.type); return false }</script>""")
    tab.call(tool, selector="button")
    assert tab.js("heard") == events


def test_an_icon_that_changes_its_picture_when_pressed(tab: Tab, site: Site) -> None:
    svg = "<svg xmlns='http://www.w3.org/2000/svg' width='20' height='20'/>"
    plain, pressed = (site.serve(svg, content_type="image/svg+xml", delay=it) for it in (0, 0.05))
    tab.open(f"""<style>span {{ content: url({plain}) }} .on {{ content: url({pressed}) }}</style>
        <span onpointerdown="className = 'on'" onclick="document.title += 'rung'"></span>""")
    tab.call("click", selector="span")
    assert tab.js("document.title") == "rung"


def test_a_long_press(tab: Tab) -> None:
    tab.open("""<button onpointerdown="timer = setTimeout(() => document.title = 'held', 100)"
        onpointerup="clearTimeout(timer)">Bell</button>""")
    tab.call("click", selector="button", hold_ms=400)
    assert tab.js("document.title") == "held"


def test_hover_opens_a_css_menu(tab: Tab) -> None:
    tab.open("""<style>li:not(:hover) a { display: none }</style>
        <li><button>Account</button><a href=#out>Sign out</a></li>""")
    assert "Sign out" not in tab.view()
    result = tab.call("hover", selector=tab.handle("Account"))
    assert tab.call("click", selector=tab.handle("Sign out"))["url"].endswith("#out")
    assert result["effect"] == "dom-changed"


def test_mouse_move_passes_through_its_stops(tab: Tab) -> None:
    tab.open("<script>const path = []; onmousemove = (it) => path.push([it.x, it.y])</script>")
    tab.call("mouse_move", start_x=10, start_y=10, end_x=300, end_y=20, stop_points=[[90, 200]])
    path = tab.js("path")
    assert (path[0], path[-1]) == ([10, 10], [300, 20])
    assert [90, 200] in path


@pytest.mark.parametrize("script", [NATIVE, SCRIPTED], ids=["native", "scripted"])
@pytest.mark.parametrize("tool", ["drag_drop", "html5_drag_drop"])
def test_dragging_between_elements(tab: Tab, tool: str, script: str) -> None:
    tab.open(f"{BOARD}<script>{script}</script>")
    tab.call(tool, source_selector="#card", target_selector="#done")
    assert tab.js("document.title") == "card"


def test_dragging_between_points_moves_a_slider(tab: Tab) -> None:
    tab.open("<input id=it type=range value=0 style='position: fixed; inset: 0; width: 200px'>")
    tab.call("drag_drop", start_x=9, start_y=10, end_x=260, end_y=10, mid_points=[[100, 12]])
    assert tab.js("it.value") == "100"


def test_a_native_drag_that_nothing_takes_is_not_a_plain_success(tab: Tab) -> None:
    tab.open(f"{BOARD}<script>card.draggable = true</script>")
    reply = tab.execute("drag_drop", source_selector="#card", target_selector="#done").body
    assert not reply["success"] or reply["result"]["effect"] == "no-effect"


def test_scrolling_reports_how_far_it_went(tab: Tab) -> None:
    tab.open("""<style>html { scroll-behavior: smooth }</style>
        <body style="margin: 0; height: 3000px; width: 3000px">Field""")
    result = tab.call("scroll_by", x=40, y=500)
    assert (result["effect"], result["scrolled_x"], result["scrolled_y"]) == ("scrolled", 40, 500)
    tab.call("scroll_to_bottom")
    assert tab.js("scrollY + document.documentElement.clientHeight") == 3000
    result = tab.call("scroll_by", y=100)
    assert (result["effect"], result["scrolled_y"]) == ("no-effect", 0)
    tab.call("scroll_to_top")
    assert tab.js("scrollY") == 0


def test_scrolling_moves_the_main_pane_and_waits_for_what_it_loads(tab: Tab, site: Site) -> None:
    more = site.serve("Older post", delay=0.1)
    tab.open(f"""<body style="margin: 0"><div style="height: 100vh; overflow: auto"
        onscroll="fetch('{more}').then((it) => it.text()).then((text) => end.textContent = text)">
        <p style="height: 2000px">Newer post</p><p id=end>End</p></div>""")
    assert "\nOlder post" in tab.call("scroll_to_bottom", observe=True)["observation"]["render"]


def test_scroll_to_element(tab: Tab) -> None:
    tab.open("<p style='margin: 3000px 0'>Midway</p>")
    assert tab.call("scroll_to_element", selector="p")["effect"] == "scrolled"
    assert 0 <= tab.call("get_bounding_box", selector="p")["y"] < 720


@pytest.mark.parametrize("tool", ["drag_drop", "mouse_move"])
def test_a_point_off_the_screen_is_refused(tab: Tab, tool: str) -> None:
    tab.open(BOARD)
    for x, y in [(1e308, 5), (5, 500_000)]:
        assert "screen" in tab.refuses(tool, start_x=5, start_y=5, end_x=x, end_y=y)
