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


def first_control(tab: Tab, name: str) -> str:
    controls = [it for it in tab.call("observe")["handles"] if it["role"] in ("button", "link")]
    return str(next(it["handle"] for it in controls if it.get("name", "").startswith(name)))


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


@pytest.mark.parametrize(
    ("html", "name", "change"),
    [
        pytest.param(
            "<table><tr><th>Status<th>Who<th><tr><td>Open<td id=t>Alice<td>"
            "<button>Delete</button></table>",
            "Delete",
            "t.innerText = 'Bob'",
            id="second cell",
        ),
        pytest.param(
            '<div class="row odd"><span id=t>Alice</span><button>Delete</button></div>'
            '<div class="row even"><span>Bob</span><button>Delete</button></div>',
            "Delete",
            "t.innerText = 'Bob'",
            id="striped rows",
        ),
        pytest.param(
            "<article class=c><h3 id=t>Alice</h3><div><div><div>"
            "<button>Delete</button></div></div></div></article><article class=c>"
            "<h3 id=u>Bob</h3><div><div><div>"
            "<button>Delete</button></div></div></div></article>",
            "Delete",
            "t.innerText = 'Bob'",
            id="deep in a card",
        ),
        pytest.param(
            "<ul><li><input id=t value=Alice><button>Delete</button><li><input value=Bob>"
            "<button>Delete</button></ul>",
            "Delete",
            "t.value = 'Bob'",
            id="field value",
        ),
        pytest.param(
            "<ul><li><span id=t>Alice</span><x-b id=x></x-b><li>Bob</ul>"
            '<script>x.attachShadow({mode:"open"}).innerHTML="'
            '<button>Delete</button>"</script>',
            "Delete",
            "t.innerText = 'Bob'",
            id="shadow root",
        ),
        pytest.param(
            "<button id=t>Book 30 min</button>",
            "Book",
            "t.innerText = 'Book 60 min'",
            id="duration",
        ),
        pytest.param(
            '<a id=t href="#a"><img width=50 height=50 src="/a.png"></a>',
            "",
            "t.href = '#b'; t.firstChild.src = '/b.png'",
            id="image link",
        ),
    ],
)
def test_a_control_that_now_stands_for_another_thing(
    tab: Tab, html: str, name: str, change: str
) -> None:
    tab.open(html)
    handle = first_control(tab, name)
    tab.js(change)
    assert tab.fails("click", selector=handle)["error_code"] == "STALE_HANDLE"


@pytest.mark.parametrize(
    ("html", "name", "text"),
    [
        pytest.param(
            "<ul><li><time id=t>just now</time> <b>Alice</b> <button>Reply</button><li>x</ul>",
            "Reply",
            "1 minute ago",
            id="age",
        ),
        pytest.param(
            "<button id=t>Pay now 04:59</button>", "Pay now", "Pay now 04:58", id="countdown"
        ),
        pytest.param('<a href="#i">Inbox <span id=t>3</span></a>', "Inbox", "4", id="badge"),
        pytest.param(
            "<ul><li><button>More</button><span id=t>1</span> Apples<li>Pears</ul>",
            "More",
            "2",
            id="quantity",
        ),
    ],
)
def test_a_live_figure_leaves_a_handle_valid(tab: Tab, html: str, name: str, text: str) -> None:
    tab.open(f"<body onclick='document.title = 1'>{html}")
    handle = first_control(tab, name)
    tab.js(f"t.innerText = '{text}'")
    tab.call("click", selector=handle)
    assert tab.js("document.title") == "1"


def test_a_validation_hint_leaves_a_handle_valid(tab: Tab) -> None:
    tab.open("""<div class=field><label>Name <input></label></div>
        <div class=field><span id=hint>Required</span>
        <input id=city aria-label=City oninput="hint.innerText = 'Looks good'"></div>""")
    city = tab.handle("City")
    tab.call("type", selector=city, text="Le")
    tab.call("type", selector=city, text="eds")
    assert tab.js("city.value") == "Leeds"
