"""Markup that component libraries and large applications use in place of plain HTML."""

import pytest

from harness import Site, Tab

ERASED = "position: absolute; width: 1px; height: 1px; overflow: hidden; clip-path: inset(50%)"
SPECK = "position: absolute; top: 0; width: 1px; height: 1px; padding: 0; border: 0"
STARTERS = {
    "dedicated": "new Worker('/dedicated.js').onmessage = show",
    "nested": "new Worker('/nested.js').onmessage = show",
    "shared": "new SharedWorker('/shared.js').port.onmessage = show",
    "service": """const workers = navigator.serviceWorker; workers.onmessage = show;
        workers.register('/service.js'); workers.ready.then((it) => it.active.postMessage(0))""",
}


@pytest.mark.parametrize("kind", STARTERS)
def test_workers_run(tab: Tab, site: Site, kind: str) -> None:
    for name, code in {
        "dedicated": "postMessage('Indexed')",
        "nested": "new Worker('/dedicated.js').onmessage = (it) => postMessage(it.data)",
        "shared": "onconnect = (it) => it.ports[0].postMessage('Indexed')",
        "service": "onmessage = (it) => it.source.postMessage('Indexed')",
    }.items():
        site.serve(code, path=f"/{name}.js", content_type="text/javascript")
    tab.open(f"""<p id=out>Search</p>
        <script>const show = (it) => out.textContent = it.data; {STARTERS[kind]}</script>""")
    tab.call("wait_for_text", text="Indexed")
    assert "Indexed" in tab.view()


def test_an_app_in_a_body_of_no_height_is_ready(tab: Tab) -> None:
    tab.open("""<body style="overflow: hidden">
        <div style="position: absolute; inset: 0"><h1>Notebook</h1></div><script></script>""")
    seen = tab.call("observe")
    assert seen["metadata"]["status"] == "ready"
    assert "# Notebook" in seen["render"]


def test_a_submenu_with_no_role_has_a_handle(tab: Tab) -> None:
    tab.open("""<ul role=menu onclick="document.title = event.target.textContent">
        <li tabindex=0 aria-haspopup=true>Recent</li><li role=menuitem>Quit</li></ul>""")
    tab.call("click", selector=tab.handle("Recent"))
    assert tab.js("document.title") == "Recent"


def test_a_checkbox_in_an_erased_wrapper(tab: Tab) -> None:
    tab.open(f"<label><span style='{ERASED}'><input id=it type=checkbox></span>Pinned</label>")
    tab.call("click", selector=tab.handle("Pinned", "checkbox"))
    assert tab.js("it.checked") is True


def test_a_range_in_an_erased_wrapper(tab: Tab) -> None:
    tab.open(f"""<div style="width: 200px; height: 20px; background: tan">
        <div style="{ERASED}"><input id=it type=range aria-label=Zoom value=30></div>30</div>""")
    tab.call("fill_form", fields=[{"selector": tab.handle("Zoom", "slider"), "value": "70"}])
    assert tab.js("it.value") == "70"


def test_a_select_whose_input_is_a_speck(tab: Tab) -> None:
    tab.open(f"""<label><div style="cursor: pointer" onclick="document.title = 'open'">Unit
        <input role=combobox readonly aria-label=Unit value=Metres style="{SPECK}; opacity: 0">
        </div></label>""")
    tab.call("click", selector=tab.handle("Unit", "combobox"))
    assert tab.js("document.title") == "open"


def test_a_code_editor_whose_text_area_is_a_speck(tab: Tab) -> None:
    tab.open(f"""<div style="position: relative; height: 200px; cursor: text">
        <div id=code>let a</div><textarea aria-label=Source style="{SPECK}; z-index: -1"
        oninput="code.textContent += value; value = ''"></textarea></div>""")
    tab.call("type", selector=tab.handle("Source", "textbox"), text="b;")
    assert tab.js("code.textContent") == "let ab;"


def test_an_aria_slider_takes_a_number(tab: Tab) -> None:
    tab.open("""<div id=it role=slider aria-label=Gain tabindex=0 style="height: 20px"
        aria-valuemin=0 aria-valuemax=10 aria-valuenow=3></div><script>
        const steps = { ArrowRight: 1, ArrowUp: 1, ArrowLeft: -1, ArrowDown: -1 };
        it.onkeydown = ({ key }) => it.ariaValueNow =
            Math.max(0, Math.min(10, +it.ariaValueNow + (steps[key] ?? 0)))</script>""")
    gain = tab.handle("Gain")
    tab.call("type", selector=gain, text="8")
    assert tab.js("it.ariaValueNow") == "8"
    tab.call("fill_form", fields=[{"selector": gain, "value": 1}])
    assert tab.js("it.ariaValueNow") == "1"
    tab.fails("type", selector=gain, text="40")


def test_a_dialog_raised_as_a_flex_item_is_whole(tab: Tab) -> None:
    tab.open("""<p>Files</p><div style="position: fixed; inset: 0; display: flex">
        <div style="position: fixed; inset: 0; background: #0005"></div>
        <div role=dialog style="z-index: 2; margin: auto; background: white">Discard it?
        <button>Keep</button><button style="position: relative">Discard</button></div></div>""")
    view = tab.view()
    assert "Discard it?" in view
    assert '- button "Keep"' in view


def test_an_icon_ligature_names_only_a_nameless_control(tab: Tab) -> None:
    tab.open("""<style>i { font-family: 'Material Icons' }</style>
        <button><i aria-hidden=true class=q-icon>search</i></button>
        <button><i aria-hidden=true>expand_more</i> Filters</button><p><i>cloud_done</i> Synced""")
    seen = tab.call("observe")
    assert [it["name"] for it in seen["handles"]] == ["search", "Filters"]
    assert "_" not in seen["render"]


def test_a_shape_is_named_by_the_text_on_it(tab: Tab) -> None:
    tab.open("""<svg><g><rect width=120 height=30 fill=tan onmousedown="document.title = 'hit'"/>
        <text x=20 y=20 style="pointer-events: none">Filter</text></g></svg>""")
    tab.call("click", selector=tab.handle("Filter"))
    assert tab.js("document.title") == "hit"


def test_a_pane_of_many_short_clickables_is_folded(tab: Tab) -> None:
    items = "".join(f"<div style='cursor: pointer; height: 30px'>n{n}</div>" for n in range(60))
    tab.open(f"<div style='height: 100px; overflow: auto'>{items}</div>")
    view = tab.view()
    assert '"n1"' in view
    assert '"n40"' not in view


@pytest.mark.parametrize(
    ("html", "text"),
    [
        ("<a href=# class='btn disabled'>Publish</a>", " disabled]"),
        ("<p>Fare <del>£9</del> £6</p>", "Fare ~~£9~~ £6"),
        (
            """<div role=grid><table role=none><tr role=row><th role=columnheader>Stop
            <th role=columnheader>Wait</table>
            <div role=row><span role=gridcell>Quay</span><span role=gridcell>4</span></div>""",
            "| Stop | Wait |\n| Quay | 4 |",
        ),
    ],
    ids=["disabled by class", "struck out", "grid header"],
)
def test_what_styling_says_is_written_down(tab: Tab, html: str, text: str) -> None:
    tab.open(html)
    assert text in tab.view()


def test_a_grid_cell_that_holds_a_button_is_still_a_target(tab: Tab) -> None:
    tab.open("""<div role=grid><div role=row><div id=it role=gridcell tabindex=-1>Quay
        <button>Options</button></div><div role=gridcell tabindex=-1>4</div></div></div>""")
    [cell] = [it for it in tab.call("observe")["handles"] if "Quay" in it["name"]]
    assert tab.call("get_attribute", selector=cell["handle"], attribute="id") == "it"


def test_a_viewers_text_layer_is_read(tab: Tab) -> None:
    tab.open("""
        <div style="position: relative"><canvas width=400 height=200></canvas>
        <div><span style="position: absolute; left: 9px; top: 9px; color: transparent">Due 111 EUR
        </span></div></div><p style="color: transparent">unseen</p>""")

    view = tab.view()

    assert "Due 111 EUR" in view
    assert "unseen" not in view


def test_a_theme_switch_shows_only_its_drawn_half(tab: Tab) -> None:
    tab.open("""
        <style>input { position: absolute; width: 0; height: 0; opacity: 0 }</style>
        <form><input type=radio name=theme id=light aria-label="To dark" checked>
        <label for=dark title="To dark"><svg width=20 height=20></svg></label>
        <input type=radio name=theme id=dark aria-label="To light">
        <label for=light title="To light" hidden><svg width=20 height=20></svg></label></form>""")

    tab.call("click", selector=tab.handle("To dark"))

    assert tab.js("dark.checked") is True
    assert "To light" not in tab.view()


def test_a_shell_that_a_worker_fills_late_is_waited_for(tab: Tab) -> None:
    tab.open("""
        <header>Reports</header><main></main><script>
        const source = 'onmessage = () => setTimeout(() => postMessage("Sales are up"), 900)';
        const worker = new Worker(URL.createObjectURL(new Blob([source])));
        worker.onmessage = (event) => document.querySelector('main').append(event.data);
        worker.postMessage('load');
        </script>""")

    assert "Sales are up" in tab.view()


def test_a_field_is_not_named_after_the_button_beside_it(tab: Tab) -> None:
    tab.open('<div><input name="query"><span><button>Delete all</button></span></div>')
    assert 'textbox "query"' in tab.view()
