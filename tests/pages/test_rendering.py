"""How controls, tables and panes are written."""

import re

import pytest

from harness import Tab


def body(tab: Tab) -> str:
    """The view without its first line and its handles."""
    view = tab.view().partition("\n")[2]
    return re.sub(r"\[#\w+ ?", "[", view).replace(" []", "").strip()


@pytest.mark.parametrize(
    ("html", "line"),
    [
        ("<label>Town <input value=Leeds></label>", '- textbox "Town" [val="Leeds"]'),
        ("<input aria-label=Town required>", '- textbox "Town" [val="" required]'),
        ("<input aria-label=Town aria-invalid=true>", '- textbox "Town" [val="" invalid]'),
        ("<textarea aria-label=Poem>a\nb</textarea>", r'- textbox "Poem" [val="a\nb" multiline]'),
        ("<label><input type=checkbox checked>Gift</label>", '- checkbox "Gift" [checked]'),
        ("<div role=switch aria-checked=true>Lamp</div>", '- switch "Lamp" [checked]'),
        ("<fieldset disabled><button>Pay</button></fieldset>", '- button "Pay" [disabled]'),
        ("<button aria-expanded=true>More</button>", '- button "More" [expanded]'),
        ("<button aria-expanded=false>More</button>", '- button "More" [collapsed]'),
        ("<button aria-pressed=true>Bold</button>", '- button "Bold" [checked]'),
        ("<b role=tablist><b role=tab aria-selected=true>Map</b></b>", '- tab "Map" [selected]'),
        (
            "<select aria-label=Size><option>S<option selected>M</select>",
            '- combobox "Size" [val="M" options="S","M"]',
        ),
        (
            "<input type=range aria-label=Heat max=9 value=4>",
            '- slider "Heat" [val="4" min="0" max="9"]',
        ),
    ],
)
def test_a_control_shows_its_state(tab: Tab, html: str, line: str) -> None:
    tab.open(html)
    assert line in body(tab).split("\n")


def test_a_mark_stays_with_the_link_before_it(tab: Tab) -> None:
    tab.open("<p>See <a href=/a>tides</a>, or <a href=/b>use</a> .NET or <a href=/c>ask</a>.</p>")
    assert body(tab) == 'See - link "tides", or - link "use" .NET or - link "ask".'


def test_a_table_keeps_rows_columns_and_empty_cells(tab: Tab) -> None:
    tab.open("""<table><thead><tr><th>Ferry<th>Berth<th>Ticket<tbody>
        <tr><td>Early<td><td><a href=/early>Book</a>
        <tr><td><p>Late</p><p>boat</p><td>A|B<td>None</table>""")
    assert body(tab).split("\n") == [
        "| Ferry | Berth | Ticket |",
        '| Early | | - link "Book" |',
        r"| Late boat | A\|B | None |",
    ]


def test_spanning_cells_keep_the_columns_in_line(tab: Tab) -> None:
    tab.open("""<table><tr><th>Day<th>Tide<th>Height
        <tr><td rowspan=2>Monday<td>High<td>5 m<tr><td>Low<td>1 m
        <tr><td colspan=2>Mean<td>3 m</table>""")
    rows = [row.split("|")[1:-1] for row in body(tab).split("\n")]
    assert [row[2:] for row in rows] == [[" Height "], [" 5 m "], [" 1 m "], [" 3 m "]]


def test_a_span_at_the_end_of_a_row_adds_no_columns(tab: Tab) -> None:
    tab.open("<table><tr><th colspan=3>Tides<tr><td>Monday<td>High<td></table>")
    assert body(tab) == "| Tides |\n| Monday | High | |"


def test_an_aria_grid_is_a_table(tab: Tab) -> None:
    tab.open("""<div role=table>
        <div role=row><div role=columnheader>Port</div><div role=columnheader>Fee</div></div>
        <div role=row><div role=cell>Oban</div><div role=cell>12</div></div></div>""")
    assert body(tab) == "| Port | Fee |\n| Oban | 12 |"


def test_a_pane_says_how_much_more_it_holds(tab: Tab) -> None:
    entries = "".join(f"<div style='height: 50px'>Entry {n}.</div>" for n in range(100))
    tab.open(f"<div aria-label=Logbook style='height: 200px; overflow: auto'>{entries}</div>")
    assert '- pane "Logbook" [below="4800px"]' in body(tab)
    tab.call("scroll_by", selector=tab.handle("Logbook", "pane"), y=1000)
    view = body(tab)
    assert '- pane "Logbook" [above="1000px" below="3800px"]' in view
    assert "\nEntry 21.\n" in view
    assert "\nEntry 60.\n" not in view


@pytest.mark.parametrize(
    "html",
    [
        "<div id=it style='cursor: pointer'>Open tide chart</div>",
        "<div id=it>Open tide chart</div>",
        "<button id=it><svg width=9 height=9><title>Open tide chart</title></svg></button>",
        "<button id=it title='Open tide chart' style='padding: 9px'></button>",
    ],
)
def test_what_takes_clicks_has_a_named_handle(tab: Tab, html: str) -> None:
    tab.open(f"{html}<script>it.addEventListener('click', () => document.title = 'hit')</script>")
    tab.call("click", selector=tab.handle("Open tide chart"))
    assert tab.js("document.title") == "hit"


def test_a_modal_hides_the_page_behind_it(tab: Tab) -> None:
    tab.open("""<button onclick=box.showModal()>Leave crew</button><p>Roster</p>
        <dialog id=box>Certain? <button onclick=box.close()>Stay</button></dialog>""")
    assert "Certain?" not in tab.view()
    seen = tab.call("click", selector=tab.handle("Leave crew"), observe=True)["observation"]
    assert "Certain?" in seen["render"]
    assert "Roster" not in seen["render"]
    assert seen["metadata"]["dropped_surfaces"] == ["behind_modal"]
    tab.call("click", selector=tab.handle("Stay"))
    assert "Roster" in tab.view()


def test_a_scripted_modal_hides_the_page_behind_it(tab: Tab) -> None:
    tab.open("""<button>Leave crew</button>
        <div style="position: fixed; inset: 0; background: #0008">
        <div style="margin: 99px; background: white">Certain? <button>Stay</button></div></div>""")
    view = tab.view()
    assert '- button "Stay"' in view
    assert '- button "Leave crew"' not in view


@pytest.mark.parametrize(
    ("html", "view"),
    [
        ("<a href=/a>One</a> | <a href=/b>Two</a>", '- link "One"\n- link "Two"'),
        ("<a href=/a>One</a> | or <a href=/b>Two</a>", '- link "One" | or - link "Two"'),
        ("<li>• <a href=/a>Unread</a>", '• - link "Unread"'),
        ("<p>Town <input aria-label=Town>", '- textbox "Town" [val=""]'),
        ("<p>Town: <input aria-label=Name>", 'Town: - textbox "Name" [val=""]'),
        ("<nav aria-label=Tools><h2>Tools</h2></nav>", "nav\n## Tools"),
        ("<nav aria-label=Site><h2>Tools</h2></nav>", 'nav "Site"\n## Tools'),
    ],
)
def test_nothing_is_said_twice(tab: Tab, html: str, view: str) -> None:
    tab.open(html)

    assert body(tab) == view
