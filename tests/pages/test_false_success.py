"""An action that cannot take effect, or did not, fails and says why."""

import pytest

from harness import Tab


@pytest.mark.parametrize(
    ("html", "why"),
    [
        ("<button id=it disabled>Send</button>", "disabled"),
        ("<button id=it aria-disabled=true>Send</button>", "disabled"),
        ("<fieldset disabled><button id=it>Send</button></fieldset>", "disabled"),
        ("<button id=it hidden>Send</button>", "hidden"),
        ("<div inert><button id=it>Send</button></div>", "disabled"),
        ("<button id=it>Send</button><div style='position: fixed; inset: 0'>Raffle", "Raffle"),
    ],
)
def test_a_click_that_cannot_land(tab: Tab, html: str, why: str) -> None:
    tab.open(f"<body onclick='document.title = 1'>{html}")
    assert why in tab.fails("click", selector="#it")["message"]
    assert tab.js("document.title") == ""


def test_a_cover_that_appears_under_the_pointer_is_not_clicked(tab: Tab) -> None:
    tab.open("""<button id=it onpointerenter="trap.hidden = false">Send</button>
        <div id=trap hidden style="position: fixed; inset: 0" onclick="document.title = 1">Ad""")
    assert tab.fails("click", selector="#it")["status"] == "click_intercepted"
    assert tab.js("document.title") == ""


def test_a_control_under_a_sticky_bar_is_brought_clear(tab: Tab) -> None:
    tab.open("""<div style="position: fixed; inset: 0 0 auto; height: 120px; background: tan"></div>
        <button style="margin: 300px 0 2000px" onclick="document.title = 'hit'">Send</button>""")
    tab.call("scroll_by", y=280)
    tab.call("click", selector="button")
    assert tab.js("document.title") == "hit"


def test_a_partly_covered_control_is_clicked_where_it_shows(tab: Tab) -> None:
    tab.open("""<button style="width: 300px" onclick="document.title = 'hit'">Send</button>
        <div style="position: fixed; inset: 0; width: 220px; background: tan"></div>""")
    tab.call("click", selector="button")
    assert tab.js("document.title") == "hit"


@pytest.mark.parametrize(
    ("html", "why"),
    [
        ("<input id=it disabled>", "disabled"),
        ("<input id=it readonly>", "read-only"),
        ("<input id=it maxlength=3>", '"par"'),
        ("<input id=it type=number>", "#it"),
        ("<input id=it type=date>", "written like"),
        ("<input id=it onbeforeinput='return false'>", "#it"),
        ("<input id=it oninput='this.value = null'>", "#it"),
        ("<p id=it>Plain words</p>", "#it"),
    ],
)
def test_text_that_is_not_taken(tab: Tab, html: str, why: str) -> None:
    tab.open(html)
    assert why in tab.fails("type", selector="#it", text="parcel")["message"]


def test_typing_with_nothing_focused(tab: Tab) -> None:
    tab.open("<input>")
    assert "focus" in tab.fails("type", text="parcel")["message"]


def test_clearing_a_read_only_field(tab: Tab) -> None:
    tab.open("<input readonly value=kept>")
    assert "read-only" in tab.fails("clear_input", selector="input")["message"]


def test_an_option_that_is_missing_or_disabled(tab: Tab) -> None:
    tab.open("<select id=it><option>Post<option>Courier<option disabled>Drone</select>")
    failure = tab.fails("pick", selector="#it", value="Pigeon")
    assert failure["status"] == "option_not_found"
    assert '"Post", "Courier"' in failure["message"]
    assert "disabled" in tab.fails("pick", selector="#it", value="Drone")["message"]
    assert tab.js("it.value") == "Post"


def test_an_invalid_form_names_its_fields(tab: Tab) -> None:
    tab.open("<form><label>Postcode <input required></label><button>Send</button></form>")
    assert "Postcode" in tab.fails("submit_form", selector="form")["message"]
    assert "Postcode" in tab.call("click", selector="button")["messages"][0]


def test_focusing_what_takes_no_focus(tab: Tab) -> None:
    tab.open("<p>Plain words</p>")
    assert tab.fails("focus", selector="p")["status"] == "element_not_interactable"


def test_a_custom_list_that_ignores_the_pick(tab: Tab) -> None:
    tab.open("""<div role=combobox aria-label=Size tabindex=0 onclick="list.hidden = false">
        Small</div><ul id=list role=listbox hidden><li role=option>Small<li role=option>Large""")
    assert "did nothing" in tab.fails("pick", selector=tab.handle("Size"), value="Large")["message"]


def test_a_click_whose_target_moves_at_the_press_lands_once(tab: Tab) -> None:
    tab.open("""<input onblur="hint.hidden = false"><p id=hint hidden style="height: 60px">Bad</p>
        <br><button onclick="document.title += 'hit'">Next</button>""")
    tab.call("type", selector="input", text="x")
    tab.call("click", selector="button")
    assert tab.js("document.title") == "hit"
