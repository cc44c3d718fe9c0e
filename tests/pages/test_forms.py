"""Picking, filling, submitting and uploading."""

from pathlib import Path
from urllib.parse import parse_qs

import pytest

from harness import Site, StartServer, Tab

ENTRY = """<form action=/entered>
    <label>Runner <input name=runner value=Nobody></label>
    <label>Born <input name=born type=date></label>
    <label>Race <select name=race><option>Sprint<option value=far>Marathon</select></label>
    <label>Extras <select name=extra multiple>
        <option selected>Bus<option>Medal<option>Photo</select></label>
    <label><input name=news type=checkbox checked>News</label>
    <label><input name=fit type=checkbox style="display: none">Fit to run</label>
    <label><input name=shirt type=radio value=s checked>Small</label>
    <label><input name=shirt type=radio value=l>Large</label>
    <button>Enter</button></form>"""


@pytest.mark.parametrize("value", ["Marathon", "far"])
def test_pick_by_text_or_value(tab: Tab, value: str) -> None:
    tab.open(f"<body onchange='document.title = event.target.value'>{ENTRY}")
    assert tab.call("pick", selector=tab.handle("Race"), value=value)["effect"] == "dom-changed"
    assert tab.js("document.title") == "far"


def test_pick_from_a_scripted_dropdown(tab: Tab) -> None:
    tab.open("""<div id=box role=combobox aria-label=Wave tabindex=0>Choose</div><script>
        box.onclick = () => setTimeout(() => {
            document.querySelector('ul')?.remove();
            const list = document.body.appendChild(document.createElement('ul'));
            list.role = 'listbox';
            list.innerHTML = '<li role=option>Dawn patrol<li role=option>Dawn';
            list.onclick = (event) => { box.textContent = event.target.textContent; list.remove() };
        }, 50)</script>""")
    wave = tab.handle("Wave")
    assert "Dawn patrol" in tab.fails("pick", selector=wave, value="Dusk")["message"]
    tab.call("pick", selector=wave, value="Dawn")
    assert tab.js("box.textContent") == "Dawn"


def test_a_click_after_opening_a_native_select_lands(tab: Tab) -> None:
    tab.open("""<select id=it><option>One<option>Two<option>Three</select><br>
        <button onclick="document.title = 'hit'">Next</button>""")
    tab.call("click", selector="#it")
    tab.call("click", selector="button")
    assert tab.js("[it.value, document.title]") == ["One", "hit"]


@pytest.mark.parametrize("submit", [True, "Enter button"])
def test_fill_form_sets_every_kind_of_field(tab: Tab, site: Site, submit: bool | str) -> None:
    url = site.serve("Entered", path="/entered")
    tab.open(ENTRY)
    values = {
        "Runner": "Number 7",
        "Born": "1990-02-28",
        "Race": "Marathon",
        "Extras": ["Medal", "Photo"],
        "News": False,
        "Fit to run": True,
        "Large": True,
    }
    fields = [{"selector": tab.handle(name), "value": value} for name, value in values.items()]
    result = tab.call("fill_form", fields=fields, submit=submit)
    assert result["fields"] == [{"selector": it["selector"], "success": True} for it in fields]
    assert (result["submitted"], result["effect"]) == (True, "navigated")
    [request] = site.requests_to(url)
    assert parse_qs(request.query) == {
        "runner": ["Number 7"],
        "born": ["1990-02-28"],
        "race": ["far"],
        "extra": ["Medal", "Photo"],
        "fit": ["on"],
        "shirt": ["l"],
    }


def test_fill_form_reports_each_field_and_holds_back_a_bad_form(tab: Tab, site: Site) -> None:
    tab.open(ENTRY)
    fields = [{"selector": "Race", "value": "Relay"}, {"selector": "News", "value": True}]
    failure = tab.fails("fill_form", fields=fields, submit=True)
    assert [it["success"] for it in failure["fields"]] == [False, True]
    assert "Marathon" in failure["fields"][0]["error"]
    assert failure["submitted"] is False
    assert tab.call("is_checked", selector="News") is True
    assert site.requests_to("/entered") == []


def test_fill_form_fails_on_a_checkbox_that_will_not_change(tab: Tab) -> None:
    tab.open("<input id=it type=checkbox onclick='return false'>")
    failure = tab.fails("fill_form", fields=[{"selector": "#it", "value": True}])
    assert failure["fields"][0]["success"] is False


@pytest.mark.parametrize("selector", [None, "form"])
def test_submit_form_runs_the_pages_handler(tab: Tab, selector: str | None) -> None:
    tab.open("<form onsubmit='document.title = q.value; return false'><input name=q><input></form>")
    tab.call("type", selector="[name=q]", text="laces")
    tab.call("submit_form", selector=selector)
    assert tab.js("document.title") == "laces"


def test_dispatch_event(tab: Tab) -> None:
    tab.open("<div onchange='document.title += event.type'><input hidden></div>")
    tab.call("dispatch_event", selector="input", event_type="change", bubbles=False)
    tab.call("dispatch_event", selector="input", event_type="change")
    assert tab.js("document.title") == "change"


def test_uploads_come_only_from_allowed_folders(
    start_server: StartServer, site: Site, tmp_path: Path
) -> None:
    root, outside = tmp_path / "root", tmp_path / "outside.txt"
    root.mkdir()
    outside.write_text("private")
    (root / "link.txt").symlink_to(outside)
    route, splits = root / "route.txt", root / "splits.txt"
    route.write_text("north")
    splits.write_text("4:10")
    tab = Tab(start_server(file_roots=root), site)
    tab.open("""<input id=many type=file multiple><input id=one type=file hidden>
        <button onclick=one.click()>Attach</button>""")
    read = "Promise.all([...{}.files].map(async (it) => it.name + ' ' + await it.text()))".format

    for path in (outside, root / "link.txt", root / "../outside.txt", root / "absent.txt"):
        reply = tab.execute("upload_file", selector="#many", file_paths=[str(path)])
        assert reply.body["success"] is False, path
    assert tab.js(read("many")) == []

    both = [str(route), str(splits)]
    tab.call("upload_file", selector="#many", file_paths=both)
    assert tab.js(read("many")) == ["route.txt north", "splits.txt 4:10"]
    assert tab.execute("upload_file", selector="#one", file_paths=both).body["success"] is False
    tab.call("upload_file", selector=tab.handle("Attach"), file_paths=[str(route)])
    assert tab.js(read("one")) == ["route.txt north"]


def test_uploads_from_the_working_directory_leave_out_private_files(
    start_server: StartServer, site: Site, tmp_path: Path, monkeypatch: pytest.MonkeyPatch
) -> None:
    monkeypatch.chdir(tmp_path)
    tab = Tab(start_server(data_dir=tmp_path / "data"), site)
    private = [".env", ".config/key.txt", "data/files/tenant-a/ledger.txt"]
    for name in [*private, "route.txt"]:
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(name)
    tab.open("<input id=it type=file>")
    for path in [*private, *(str(tmp_path / name) for name in private)]:
        assert (
            tab.execute("upload_file", selector="#it", file_paths=[path]).body["success"] is False
        ), path
    assert tab.js("it.files.length") == 0
    tab.call("upload_file", selector="#it", file_paths=["route.txt"])
    assert tab.js("it.files[0].text()") == "route.txt"
