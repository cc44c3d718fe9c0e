"""Tasks with no model."""

import pytest

from harness import Site, Tab

FORM = """<form action=%s><label>Full name <input name=name></label>
    <input name=pw type=password placeholder=Password>
    <label>Country <select name=country><option>Peru<option>Norway</select></label>
    <label><input type=checkbox name=news> Newsletter</label><button>Sign up</button></form>"""
PEOPLE = ["John Roe", "Jane Doe", "Janet Poe"]
ROWS = "".join(f"<tr><td>{it}<td><a href='#{it}'>Open profile</a>" for it in PEOPLE)
CARDS = "".join(
    f"<div><h3>{it}</h3><p>Sales</p><button onclick=\"location.hash='{it}'\">View profile</button>"
    "</div>"
    for it in PEOPLE
)
DIRECTORIES = {
    "a table behind a form": f"""<nav><a href=#me>My profile</a></nav>
        <form onsubmit="t.hidden = false; return false"><input type=search name=q>
        <button>Search</button></form><table id=t hidden>{ROWS}</table>""",
    "cards that stay": f"<input placeholder='Filter contacts'>{CARDS}",
    "a list that is filled while typing": f"""<input aria-label=Contact oninput="found.innerHTML =
        {PEOPLE}.filter(it => it.includes(value))
        .map(it => `<li><a href='#${{it}}'>${{it}}</a>`).join('')"><ul id=found></ul>""",
}


def test_chained_steps_are_followed(tab: Tab, site: Site) -> None:
    target = site.serve("Welcome")
    goal = (
        f"Go to {site.serve(FORM % target)}, type Ada and Bo into the full name field, "
        "enter the password in Password, select Norway from Country, tick Newsletter, "
        "then click the Sign up button."
    )

    result = tab.call("nla", command=goal, values=[{"id": "password", "text": "hunter22"}])

    assert isinstance(result, str), result
    [sent] = site.requests_to(target)
    assert sent.query == "name=Ada+and+Bo&pw=hunter22&country=Norway&news=on"
    assert tab.call("nla_status")["planner"] == "heuristic"


@pytest.mark.parametrize("page", DIRECTORIES)
def test_a_loose_goal_is_followed(tab: Tab, page: str) -> None:
    tab.open(DIRECTORIES[page])

    result = tab.call("nla", command="Search contact Jane Doe and open profile")

    assert tab.js("decodeURI(location.hash)") == "#Jane Doe", result
    assert isinstance(result, str), result


@pytest.mark.parametrize("page", DIRECTORIES)
def test_a_search_that_finds_no_one_is_no_success(tab: Tab, page: str) -> None:
    tab.open(DIRECTORIES[page].replace(ROWS, "<tr><td>No results"))

    result = tab.call("nla", command="Search contact Max Moe and open profile")

    assert tab.js("location.hash") == "", result
    assert result["stop_reason"] == "gave_up"


def test_a_control_far_down_the_page_is_found(tab: Tab) -> None:
    tab.open("<p style='height: 9000px'>Top</p><footer><a href=#jobs>Careers</a></footer>")

    tab.call("nla", command="click on Careers")

    assert tab.js("location.hash") == "#jobs"


def test_it_gives_up_and_says_how_to_set_a_model(tab: Tab) -> None:
    tab.open("<a href=#1>Edit</a> <a href=#2>Edit</a> <a href=#3>Books</a>")
    goals = ["Find the cheapest book", "Open Books and report the price", "click Edit", "click Up"]

    for goal in goals:
        result = tab.call("nla", command=goal)
        assert (result["success"], result["stop_reason"]) == (False, "gave_up")
        assert "OWL_LLM_ENDPOINT" in result["message"]

    assert tab.js("location.hash") == ""
    assert "llm_endpoint" in tab.fails("nla", command="click Books", planner="llm")["message"]


def test_a_form_that_was_not_sent_is_no_success(tab: Tab) -> None:
    tab.open("<form><input required aria-label=Name><button>Save</button></form>")

    assert tab.call("nla", command="click Save")["success"] is False
