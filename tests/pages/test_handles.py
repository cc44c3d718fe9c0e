"""A handle keeps its meaning, or is stale."""

import pytest

from harness import Json, Tab

HIRES = """<ul id=list></ul><script>
    const draw = (names) => names.forEach((name, n) => {
        list.children[n].firstChild.textContent = name;
    });
    list.innerHTML = '<li><span></span> <button>Cancel</button>'.repeat(2);
    list.onclick = (event) => document.title = event.target.parentNode.firstChild.textContent;
    draw(['Kayak', 'Canoe'])</script>"""


def buttons(tab: Tab) -> list[str]:
    return [it["handle"] for it in tab.call("observe")["handles"] if it["role"] == "button"]


@pytest.mark.parametrize(
    ("tool", "params"),
    [("click", {}), ("type", {"text": "a"}), ("read_node", {}), ("expand", {}), ("hover", {})],
)
def test_a_handle_does_not_reach_the_next_page(tab: Tab, tool: str, params: Json) -> None:
    tab.open("<input aria-label=Name>")
    old = tab.handle("Name")
    tab.call("reload")
    assert tab.handle("Name") != old
    failure = tab.fails(tool, selector=old, **params)
    assert failure["error_code"] == "STALE_HANDLE"
    assert "STALE_HANDLE" in failure["message"]


@pytest.mark.parametrize(
    "change",
    ["list.firstChild.remove()", "draw(['Canoe', 'Punt'])", "list.innerHTML += ''"],
    ids=["removed", "recycled", "rebuilt"],
)
def test_a_row_that_is_gone_or_means_something_else(tab: Tab, change: str) -> None:
    tab.open(HIRES)
    kayak = buttons(tab)[0]
    tab.js(change)
    assert tab.fails("click", selector=kayak)["error_code"] == "STALE_HANDLE"
    assert tab.js("document.title") == ""


def test_a_new_look_does_not_revive_a_recycled_handle(tab: Tab) -> None:
    tab.open(HIRES)
    kayak = buttons(tab)[0]
    tab.js("draw(['Canoe', 'Punt'])")
    canoe = buttons(tab)[0]
    assert tab.fails("click", selector=kayak)["error_code"] == "STALE_HANDLE"
    tab.call("click", selector=canoe)
    assert tab.js("document.title") == "Canoe"


def test_handles_survive_moves_and_client_side_routes(tab: Tab) -> None:
    tab.open(HIRES)
    kayak, canoe = buttons(tab)
    tab.js("list.append(list.firstChild); list.before('News'); history.pushState(0, '', '/hire')")
    assert buttons(tab) == [canoe, kayak]
    tab.call("click", selector=kayak)
    assert tab.js("document.title") == "Kayak"


def test_a_counter_keeps_its_handle(tab: Tab) -> None:
    tab.open("<button onclick='this.lastChild.textContent++'>Oars <b>0</b></button>")
    [oars] = buttons(tab)
    for _ in range(3):
        tab.call("click", selector=oars)
    assert tab.handle("Oars 3") == oars


def test_a_handle_that_was_never_given_fails(tab: Tab) -> None:
    tab.open(HIRES)
    assert "b999" in tab.fails("click", selector="b999")["message"]
