"""A repeated look may reuse the last one, so every kind of change must still show."""

import pytest

from harness import Tab

PAGE = """
<style>.offer { color: black }</style>
<p class=offer>Spring offer</p>
<label>Name <input id=who></label>
<label><input id=gift type=checkbox> Gift</label>
<label>Size <select id=size><option>S<option>L</select></label>
<div id=card>Plain card</div>
<div id=host></div>
<div id=strip style="height: 40px; overflow: hidden"><p style="height: 200px">First<p>Second</div>
<script>const root = host.attachShadow({mode: 'closed'}); root.innerHTML = '<p>Sealed</p>'</script>
"""


@pytest.mark.parametrize(
    ("change", "comes", "goes"),
    [
        ("who.value = 'Ida'", 'val="Ida"', None),
        ("gift.checked = true", "checked", None),
        ("gift.indeterminate = true", "mixed", None),
        ("size.selectedIndex = 1", 'val="L"', 'val="S"'),
        ("card.onclick = () => {}", 'clickable "Plain card"', None),
        ("strip.scrollTop = 500", "Second", "First"),
        ("root.firstChild.firstChild.data = 'Opened'", "Opened", "Sealed"),
        ("document.styleSheets[0].cssRules[0].style.color = 'white'", None, "Spring offer"),
        ("document.styleSheets[0].insertRule('#card { opacity: 0 }')", None, "Plain card"),
        ("card.animate({opacity: [0, 0]}, {duration: 1e6}).id", None, "Plain card"),
        ("history.pushState(0, '', '/moved')", "/moved", None),
    ],
)
def test_a_change_with_no_action_shows_in_the_next_view(
    tab: Tab, change: str, comes: str | None, goes: str | None
) -> None:
    tab.open(PAGE)
    before = [tab.view() for _ in range(3)][-1]

    tab.js(f"void ({change})")

    after = tab.view()
    assert comes is None or (comes in after and comes not in before)
    assert goes is None or (goes in before and goes not in after)


@pytest.mark.parametrize("detail", ["full", "outline"])
def test_a_change_shows_in_the_next_view_of_the_whole_page(tab: Tab, detail: str) -> None:
    tab.open("<style>h2 {}</style><h1>Shop</h1><p style='height: 3000px'><h2>Spring offer</h2>")
    assert all("Spring offer" in tab.view(detail=detail) for _ in range(3))

    tab.js("document.styleSheets[0].cssRules[0].style.display = 'none'")

    assert "Spring offer" not in tab.view(detail=detail)


def test_a_layer_that_only_a_style_sheet_opens_shows(tab: Tab) -> None:
    tab.open(f"""
      <style>#sheet {{ display: none }} :checked ~ footer #sheet {{ display: block }}</style>
      <input id=opener type=checkbox><p style="height: 3000px">{"Words behind it. " * 50}</p>
      <footer>{"Small print. " * 50}
        <div id=sheet style="position: fixed; inset: 0; background: white">Terms</div></footer>""")
    assert "Terms" not in tab.view()

    tab.call("click", selector="#opener")

    assert tab.view().splitlines()[1:] == ["Terms"]


def test_text_shows_on_a_background_that_changed_while_the_page_was_awaited(tab: Tab) -> None:
    tab.open("""<body style="background: white">Loading<script>setTimeout(() => {
      document.body.style = 'background: black; color: white';
      document.body.textContent = 'Night mode' }, 300)</script>""")

    assert "Night mode" in tab.view()
