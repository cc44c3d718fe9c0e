"""Questions about elements, in the shapes that Owl's clients read."""

import pytest

from harness import Tab

PAGE = """<label>Email <input id=mail type=email value=old data-kind=work></label>
    <input id=fixed readonly aria-label=Member><input id=agreed type=checkbox checked>
    <div id=switch role=switch aria-checked=true>Alerts</div>
    <button id=off disabled>Delete</button><button id=gone hidden>Restore</button>
    <button id=save style="position: absolute; left: 300px; top: 200px; width: 80px; height: 40px"
    >Save</button><p id=far style="margin-top: 3000px">Small print</p>"""


@pytest.mark.parametrize(
    ("tool", "yes", "no"),
    [
        ("is_visible", ["#save", "#far"], ["#gone", "#absent"]),
        ("is_enabled", ["#save", "#fixed"], ["#off", "#absent"]),
        ("is_checked", ["#agreed", "#switch"], ["#mail", "#absent"]),
    ],
)
def test_states_are_bare_booleans(tab: Tab, tool: str, yes: list[str], no: list[str]) -> None:
    tab.open(PAGE)
    for selector in yes + no:
        assert tab.call(tool, selector=selector) is (selector in yes), selector


def test_is_editable(tab: Tab) -> None:
    tab.open(PAGE)
    assert tab.call("is_editable", selector="#mail")["error_code"] == "editable"
    for selector in ("#fixed", "#far", "#absent"):
        assert tab.call("is_editable", selector=selector)["error_code"] == "not_editable"


def test_count_elements(tab: Tab) -> None:
    tab.open(PAGE)
    assert [tab.call("count_elements", selector=it) for it in ("button", "//p", "table")] == [
        3,
        1,
        0,
    ]


def test_a_missing_tag_is_not_counted_as_a_word(tab: Tab) -> None:
    tab.open("<button>Book a table</button><p>Watch the video</p>")
    assert [tab.call("count_elements", selector=tag) for tag in ("table", "video")] == [0, 0]


def test_get_attribute(tab: Tab) -> None:
    tab.open(PAGE)
    tab.call("type", selector="#mail", text="er")
    assert tab.call("get_attribute", selector="#mail", attribute="data-kind") == "work"
    assert tab.call("get_attribute", selector="#mail", attribute="value") == "older"
    assert tab.call("get_attribute", selector="#mail", attribute="title") == ""
    assert tab.call("get_attribute", selector="#absent", attribute="id") == ""


def test_boxes_and_points_follow_scrolling(tab: Tab) -> None:
    tab.open(PAGE)
    tab.call("scroll_by", y=50)
    box = tab.call("get_bounding_box", selector="#save")
    assert box == {"x": 300, "y": 150, "width": 80, "height": 40}
    found = tab.call("get_element_at_position", x=310, y=160)
    assert (found["tag"], found["text"], found["bounds"]) == ("button", "Save", box)
    assert tab.fails("get_bounding_box", selector="#gone")["status"] == "element_not_visible"


def test_get_interactive_elements(tab: Tab) -> None:
    tab.open(PAGE)
    found = {it["text"]: it for it in tab.call("get_interactive_elements")}
    assert "Restore" not in found
    assert found["Delete"]["enabled"] is False
    mail = found["Email"]
    assert [mail[key] for key in ("tag", "type", "role")] == ["input", "email", "textbox"]
    assert mail["visible"] is True
    assert tab.call("get_bounding_box", selector=mail["selector"]) == mail["bounds"]


@pytest.mark.parametrize(
    ("item", "pause"),
    [("<a href=/news>News</a>" * 200, 0), ('<iframe srcdoc="<a href=/ad>Ad</a>"></iframe>', 40)],
    ids=["links", "frame"],
)
def test_controls_are_listed_while_the_page_replaces_some(tab: Tab, item: str, pause: int) -> None:
    tab.open("<button>Pause</button><p id=feed></p>")
    tab.js(f"void setInterval(() => (feed.innerHTML = '{item}'), {pause})")
    for _ in range(5):
        assert tab.call("get_interactive_elements")[0]["text"] == "Pause"


def test_find_element_ranks_its_matches(tab: Tab) -> None:
    tab.open(f"<button>Save a copy</button>{PAGE}")
    best, second = tab.call("find_element", description="Save button", max_results=2)
    assert (best["text"], second["text"]) == ("Save", "Save a copy")
    assert 1 >= best["confidence"] > second["confidence"] > 0
    assert tab.call("get_attribute", selector=best["selector"], attribute="id") == "save"
    assert tab.call("find_element", description="zeppelin") == []


def test_a_highlight_shows_only_in_screenshots(tab: Tab) -> None:
    tab.open(PAGE)
    picture, view = tab.call("screenshot"), tab.view()
    tab.call("highlight", selector="#save", border_color="lime")
    assert tab.call("screenshot") != picture
    assert tab.view() == view
    assert tab.call("get_element_at_position", x=310, y=210)["text"] == "Save"


def test_the_grid_comes_and_goes(tab: Tab) -> None:
    tab.open("<p>Small print</p>")
    picture, view = tab.call("screenshot"), tab.view()
    tab.call("show_grid_overlay")
    assert tab.call("screenshot") != picture
    assert tab.view() == view
    tab.call("show_grid_overlay", horizontal_lines=0, vertical_lines=0)
    assert tab.call("screenshot") == picture
