"""extract_text."""

import pytest

from harness import Json, Tab

PRICES = "<h1>Menu</h1><ul><li>Vole: $12</li><li>Mouse: $7, or 2 for $10</li></ul>"


def test_the_page_gives_its_visible_text_on_and_off_screen(tab: Tab) -> None:
    tab.open(
        """<style>p { margin: 0 }</style><script>'code'</script>
        <p>Top &amp; <b>bold</b></p><p hidden>Hidden</p><p style="margin-top: 3000px">Bottom</p>"""
    )

    assert tab.call("extract_text").split() == ["Top", "&", "bold", "Bottom"]


def test_a_blank_page_gives_empty_text(tab: Tab) -> None:
    assert tab.call("extract_text") == ""


@pytest.mark.parametrize(
    ("params", "text"),
    [
        ({"selector": "h1"}, "Menu"),
        ({"selector": "li"}, ["Vole: $12", "Mouse: $7, or 2 for $10"]),
        ({"selector": "li >> nth=0"}, "Vole: $12"),
        ({"selector": "//li[1]"}, "Vole: $12"),
        ({"regex": r"(?<=\$)\d+"}, "12\n7\n10"),
        ({"regex": r"(\w+): \$(\d+)", "regex_group": 1}, "Vole\nMouse"),
        ({"regex": r"(?<=\$)\d+", "selector": "li"}, ["12", "7\n10"]),
        ({"regex": "Shrew"}, ""),
    ],
    ids=str,
)
def test_selectors_and_patterns(tab: Tab, params: dict[str, Json], text: Json) -> None:
    tab.open(PRICES)

    assert tab.call("extract_text", **params) == text


def test_a_handle_selects(tab: Tab) -> None:
    tab.open("<p>See <a href='/menu'>the menu</a>.")

    assert tab.call("extract_text", selector=tab.handle("the menu")) == "the menu"


def test_a_bad_selector_or_pattern_is_explained(tab: Tab) -> None:
    tab.open(PRICES)

    assert tab.fails("extract_text", selector="#missing")["status"] == "element_not_found"
    assert tab.fails("extract_text", selector="//li[")["status"] == "invalid_selector"
    assert "parameter regex " in tab.refuses("extract_text", regex="(")
    assert "parameter regex_group " in tab.refuses("extract_text", regex="(a)", regex_group=2)
