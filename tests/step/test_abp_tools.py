"""ABP's tools."""

import base64

import pytest

from harness import Json, OpenTab, Server, Site, StartServer, Tab
from harness.keys import Keys
from harness.pictures import picture_in
from harness.poll import PATIENCE

FILLS = "<style>.big { position: fixed; left: 0; top: 0; width: 200px; height: 99px }</style>"
CLICK = {"type": "mouse_click", "x": 50, "y": 50}


@pytest.fixture(params=[True, False], ids=["step mode", "plain"])
def either(request: pytest.FixtureRequest, open_tab: OpenTab) -> Tab:
    return open_tab(step_mode=request.param)


def key(name: str, *modifiers: str, **more: str) -> Json:
    return {"type": "keyboard_press", "key": name, "modifiers": modifiers, **more}


def event(result: Json, kind: str) -> Json:
    [found] = [it["data"] for it in result["events"] if it["type"] == kind]
    return found


def test_click_type_and_submit_are_one_call(either: Tab, site: Site) -> None:
    either.open(f"{FILLS}<form action={site.serve('Found')}><input name=q class=big></form>")
    either.call(
        "action", actions=[CLICK, {"type": "keyboard_type", "text": "ugle 🦉"}, key("ENTER")]
    )
    assert (
        either.call("javascript", expression="new URL(location).searchParams.get('q')") == "ugle 🦉"
    )
    assert either.call("text") == "Found"


def test_keys_go_by_their_capitals_and_abbreviations(stepped: Tab) -> None:
    stepped.open(f"""{FILLS}<input id=field class=big value=old><script>const log = [];
        onkeydown = onmousedown = (it) =>
        log.push(`${{it.key ?? it.button}}${{it.shiftKey ? '^' : ''}}`)</script>""")
    stepped.call("action", actions=[CLICK, key("A", "CTRL"), key("DEL")])
    stepped.call("action", actions=[key("A"), key("B", "SHIFT"), key("C")])
    stepped.call("action", actions=[key("BS"), key("LEFT"), key("ESC")])
    assert stepped.js("field.value") == "aB"
    stepped.js("log.length = 0")
    stepped.call("action", actions=[key("SHIFT", action="down"), CLICK, key("SHIFT", action="up")])
    stepped.call("action", actions=[CLICK | {"button": "right", "modifiers": ["SHIFT"]}, CLICK])
    assert stepped.js("log") == ["Shift^", "0^", "Shift^", "2^", "0"]


def test_hover_double_click_and_drag(stepped: Tab) -> None:
    stepped.open("""<script>const log = []; for (const type of ['dblclick', 'mouseup'])
        addEventListener(type, (it) => log.push(`${type} ${it.x}`));
        let at; onmousemove = (it) => (at = it.x)</script>""")
    drag = {"type": "mouse_drag", "start_x": 10, "start_y": 10, "end_x": 300, "end_y": 10}
    stepped.call(
        "action",
        actions=[CLICK | {"click_count": 2}, drag, {"type": "mouse_hover", "x": 77, "y": 5}],
    )
    assert stepped.js("[log, at]") == [
        ["mouseup 50", "mouseup 50", "dblclick 50", "mouseup 300"],
        77,
    ]


@pytest.mark.parametrize(
    ("rest", "says"),
    [
        ([CLICK] * 3, "1 to 3"),
        ([{"type": "mouse_hover", "x": 1}], "y"),
        ([key("NOPE")], "not a key"),
    ],
)
def test_a_bad_batch_does_nothing(stepped: Tab, rest: Json, says: str) -> None:
    stepped.open(f"{FILLS}<input type=checkbox id=box class=big>")
    assert says in stepped.refuses("action", actions=[CLICK, *rest])
    assert stepped.js("box.checked") is False


def test_a_batch_that_fails_says_how_far_it_came(stepped: Tab) -> None:
    assert stepped.fails("action", actions=[CLICK, CLICK | {"x": 5000}])["actions_done"] == 1


def test_the_wheel_scrolls_what_is_under_it(either: Tab) -> None:
    either.open(f"""{FILLS}<body style="height: 3000px"><div id=pane class=big
        style="overflow: auto">
        <div style="width: 900px; height: 900px">""")
    either.call("scroll", x=50, y=50, scrolls=[{"delta_px": 70, "direction": it} for it in "xyy"])
    assert either.call("scroll", x=500, y=500, delta_y=300)["effect"] == "scrolled"
    assert either.js("[pane.scrollLeft, pane.scrollTop, scrollY]") == [70, 140, 300]
    assert "delta_y" in either.refuses("scroll", x=1, y=1)


def test_a_slider_is_dragged_to_its_value(stepped: Tab) -> None:
    stepped.open("""<body style="margin: 0">
        <input id=s type=range value=0
        style="margin: 0; width: 416px; height: 20px; display: block">""")
    track = {"orientation": "horizontal", "y": 10, "x_start": 8, "x_end": 408, "current_x": 8}
    stepped.call("slider", **track, min=0, max=100, target_value=75)
    assert stepped.js("s.value") == "75"
    assert "between" in stepped.refuses("slider", **track, min=0, max=100, target_value=101)


def test_navigate_takes_an_action(either: Tab) -> None:
    first, second = either.open("One")["url"], either.open("Two")["url"]
    assert [either.call("navigate", action=it)["url"] for it in ("back", "forward", "reload")] == [
        first,
        second,
        second,
    ]
    assert len(either.site.requests_to(second)) == 3
    assert "not both" in either.refuses("navigate", url=first, action="back")


def test_tabs(either: Tab, site: Site) -> None:
    either.open("<title>One</title>One")
    [first] = either.call("tabs")
    second = either.call("tabs", action="new", url=site.serve("<title>Two</title>Two"))
    assert either.call("text", tab_id=first["tab_id"]) == "One"
    assert either.call("tabs", action="info")["title"] == "Two"
    assert either.call("tabs", action="activate", tab_id=first["tab_id"])["title"] == "One"
    either.call("tabs", action="close", tab_id=second["tab_id"])
    assert either.call("tabs") == [first]
    either.open(f"<img src={site.hang()}>", wait_until="domcontentloaded")
    either.call("tabs", action="stop")
    either.call("wait_for_function", js_function="document.readyState == 'complete'")


def test_a_dialog_waits_for_its_answer(stepped: Tab) -> None:
    stepped.open(
        f"{FILLS}<button class=big onclick=\"textContent = prompt('Name?', 'Bo')\">Ask</button>"
    )
    assert stepped.call("dialog") == {"present": False}
    result = stepped.call("action", actions=[CLICK, CLICK])
    assert "1 of 2" in result["message"]
    assert (event(result, "dialog")["message"], stepped.call("dialog")["default_prompt"]) == (
        "Name?",
        "Bo",
    )
    result = stepped.call("dialog", action="accept", prompt_text="Ada")
    assert event(result, "dialog_closed")["accepted"]
    assert picture_in(result)
    assert stepped.call("text", selector="button") == "Ada"
    stepped.call("action", actions=[CLICK])
    stepped.call("dialog", action="dismiss")
    assert stepped.call("text", selector="button") == ""
    assert "no dialog" in stepped.fails("dialog", action="accept")["message"]


def test_downloads_are_listed_read_and_cancelled(stepped: Tab, site: Site) -> None:
    attached = {"Content-Disposition": "attachment; filename=a.bin"}
    started = event(stepped.goto(site.serve(b"\0\xff" * 9, headers=attached)), "download_started")
    one = {"download_id": started["download_id"]}
    assert (
        base64.b64decode(stepped.call("downloads", action="content", **one)["data"])
        == b"\0\xff" * 9
    )
    assert "max_size" in stepped.fails("downloads", action="content", max_size=5, **one)["message"]
    endless = site.serve("x" * 5000, headers=attached | {"Content-Length": "99999"})
    stepped.goto(endless)
    assert [it["url"] for it in stepped.call("downloads", limit=1)] == [endless]
    assert stepped.call("downloads", state="completed") == [
        stepped.call("downloads", action="status", **one)
    ]
    assert "already ended" in stepped.refuses("downloads", action="cancel", **one)


def test_a_file_chooser_takes_files_or_is_cancelled(stepped: Tab) -> None:
    stepped.client.request("PUT", "/files/kept.txt", b"kept")
    stepped.open(
        f"{FILLS}<input id=f type=file multiple class=big oncancel=\"document.title = 'no'\">"
    )

    def chooser() -> str:
        return str(event(stepped.call("action", actions=[CLICK | {"y": 10}]), "file_chooser")["id"])

    stepped.call("files", chooser_id=(used := chooser()), cancel=True)
    assert stepped.js("document.title") == "no"
    assert "file chooser" in stepped.fails("files", chooser_id=used, files=["kept.txt"])["message"]
    given = [{"filename": "../new.txt", "data": base64.b64encode(b"new").decode()}]
    stepped.call("files", chooser_id=chooser(), files=["kept.txt"], content_files=given)
    read = "Promise.all([...f.files].map(async (it) => [it.name, await it.text()]))"
    assert stepped.js(read) == [["kept.txt", "kept"], ["new.txt", "new"]]


def test_an_open_select_is_answered_by_index_and_never_clicked_through(stepped: Tab) -> None:
    stepped.open(f"""{FILLS}<select id=s class=big onchange="document.title = value">
        <option>Owl<option disabled>Bat<option>Moth</select>
        <input id=under type=checkbox
        style="position: fixed; left: 0; top: 99px; width: 99px; height: 99px">""")
    opened = event(stepped.call("action", actions=[CLICK]), "select_open")
    assert [(it["label"], it["enabled"]) for it in opened["items"]] == [
        ("Owl", True),
        ("Bat", False),
        ("Moth", True),
    ]
    assert opened["id"] in stepped.fails("action", actions=[CLICK | {"y": 150}])["message"]
    assert (
        stepped.fails("select_picker", popup_id=opened["id"], indices=[1])["status"]
        == "option_not_found"
    )
    assert stepped.call("select_picker", popup_id=opened["id"], indices=[2])["events"] == []
    assert stepped.js("[document.title, under.checked]") == ["Moth", False]
    stepped.call("action", actions=[CLICK])
    assert stepped.call("select_picker", popup_id=opened["id"], cancel=True)["events"] == []
    assert stepped.js("s.value") == "Moth"


def test_shutdown_closes_a_tenants_contexts_only(
    jwt_server: Server, keys: Keys, site: Site
) -> None:
    ann, bob = (jwt_server.as_caller(keys.sign(sub=it)) for it in ("ann", "bob"))
    Tab(ann, site), Tab(bob, site)
    ann.call("shutdown")
    assert [
        (it["ready"], it["contexts"]) for it in (ann.call("get_status"), bob.call("get_status"))
    ] == [(True, 0), (True, 1)]


def test_the_operators_shutdown_stops_the_server(start_server: StartServer) -> None:
    server = start_server()
    server.call("shutdown", timeout_ms=0)
    assert server.process.wait(PATIENCE) == 0
