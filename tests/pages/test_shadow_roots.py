"""Shadow roots, open or closed, are part of the page."""

import pytest

from harness import Tab

INSIDE = """<label>Nickname <input></label>
    <select aria-label=Team><option>Red<option>Blue</select>
    <button onclick="this.nextSibling.textContent = 'Joined ' +
        [...this.parentNode.querySelectorAll('input, select')].map(it => it.value)"
    >Join</button><p></p>"""


def scripted(tag: str, mode: str) -> str:
    return f"""<{tag} id=host></{tag}><template id=t>{INSIDE}</template>
        <script>host.attachShadow({{ mode: '{mode}' }}).append(t.content)</script>"""


def declared(tag: str, html: str) -> str:
    return f"<{tag}><template shadowrootmode=closed>{html}</template></{tag}>"


HOSTS = {
    "open": scripted("x-card", "open"),
    "closed": scripted("x-card", "closed"),
    "closed on a div": scripted("div", "closed"),
    "declarative": declared("div", INSIDE),
    "nested declarative": declared("x-outer", "<h2>League</h2>" + declared("x-inner", INSIDE)),
}


@pytest.mark.parametrize("kind", HOSTS)
def test_handles_work_inside(tab: Tab, kind: str) -> None:
    tab.open(f"<h1>Sign-up</h1>{HOSTS[kind]}")
    tab.call("type", selector=tab.handle("Nickname"), text="Wre")
    tab.call("type", text="n")
    tab.call("pick", selector=tab.handle("Team"), value="Blue")
    assert tab.call("click", selector=tab.handle("Join"))["effect"] == "dom-changed"
    assert "Joined Wren,Blue" in tab.view()


@pytest.mark.parametrize("kind", ["open", "closed", "declarative"])
def test_words_reach_inside_with_no_look_first(tab: Tab, kind: str) -> None:
    tab.open(f"<h1>Sign-up</h1>{HOSTS[kind]}")
    tab.call("click", selector="Join button")
    assert "Joined ,Red" in tab.view()


@pytest.mark.parametrize("mode", ["open", "closed"])
def test_slots_are_read_in_drawn_order(tab: Tab, mode: str) -> None:
    tab.open(f"""<x-card><template shadowrootmode={mode}>
        <slot name=top></slot><p>Second</p><slot></slot><slot name=end><p>Fourth</p></slot>
        </template><p>Third</p><p slot=top>First</p><p slot=nowhere>Unslotted</p></x-card>""")
    assert tab.view().split("\n")[1:] == ["First", "Second", "Third", "Fourth"]


def test_a_button_is_named_and_clicked_through_its_slot(tab: Tab) -> None:
    tab.open("""<x-button><template shadowrootmode=closed>
        <button onclick="document.title = 'hit'"><slot></slot></button>
        </template><span>Kick off</span></x-button>""")
    tab.call("click", selector=tab.handle("Kick off", "button"))
    assert tab.js("document.title") == "hit"


def test_a_closed_root_stays_closed_to_the_page(tab: Tab) -> None:
    tab.open(HOSTS["closed"])
    assert '"Join"' in tab.view()
    assert tab.js("host.shadowRoot === null") is True
