"""Every kind of selector reaches the element that it names, and no other."""

import pytest

from harness import Tab

PAGE = """<body onclick="document.title = event.target.id"><h1 id=heading>Library</h1>
    <ul><li id=atlas>Atlas, due<li id=novel>Novel, due<li id=poems>Poems</ul>
    <label>Email <input id=mail type=email></label> <input id=user name=username>
    <button id=later>Save for later</button> <a id=link href=#saved>Save</a>
    <button id=save>Save</button> <button id=enter>Sign In</button>
    <button id=spot style="position: fixed; left: 600px; top: 400px">Renew</button>"""


@pytest.mark.parametrize(
    ("selector", "target"),
    [
        ("610x408", "spot"),
        ("#novel", "novel"),
        ("h1", "heading"),
        ("#absent, #poems", "poems"),
        ("li >> nth=1", "novel"),
        ("li >> nth=-1", "poems"),
        ("li >> nth=first", "atlas"),
        ("li >> nth=last", "poems"),
        ('li:has-text("novel")', "novel"),
        ('li:not(:has-text("due"))', "poems"),
        ('li:has-text("due") >> nth=1', "novel"),
        ("//li[2]", "novel"),
        ("(//button)[last()]", "spot"),
        ("xpath=//a[@id]", "link"),
        ("css=ul > :last-child", "poems"),
        ("id=enter", "enter"),
        ("text=Renew", "spot"),
        ('text="Poems"', "poems"),
        ("label=Email", "mail"),
        ("email input", "mail"),
        ("username", "user"),
        ("Sign In", "enter"),
        ("Save button", "save"),
        ("Save link", "link"),
    ],
)
def test_a_selector_reaches_its_element(tab: Tab, selector: str, target: str) -> None:
    tab.open(PAGE)
    tab.call("click", selector=selector)
    assert tab.js("document.title") == target


@pytest.mark.parametrize("selector", ["#Renew", "li >> nth=3", "//table", "Borrow button"])
def test_what_is_not_there_is_not_guessed(tab: Tab, selector: str) -> None:
    tab.open(PAGE)
    assert tab.fails("click", selector=selector)["status"] == "element_not_found"
    assert tab.js("document.title") == ""


@pytest.mark.parametrize("selector", ["css=li[", "xpath=//li["])
def test_a_malformed_selector_is_called_so(tab: Tab, selector: str) -> None:
    tab.open(PAGE)
    assert tab.fails("click", selector=selector)["status"] == "invalid_selector"


def test_a_visible_match_comes_before_a_hidden_one(tab: Tab) -> None:
    tab.open("<button hidden>Borrow</button><button onclick='document.title = 2'>Borrow</button>")
    tab.call("click", selector="Borrow")
    assert tab.js("document.title") == "2"


@pytest.mark.parametrize("selector", ["text=Return", "Return"])
def test_a_disabled_exact_match_does_not_yield_to_a_loose_one(tab: Tab, selector: str) -> None:
    tab.open("<a href=#policy>Returns policy</a><button disabled>Return</button>")
    assert "disabled" in tab.fails("click", selector=selector)["message"]
