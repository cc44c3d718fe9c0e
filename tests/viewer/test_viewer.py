"""The viewer, used in a real browser."""

from contextlib import closing

import pytest

from harness import Gate, OpenTab, Server, Site, Tab, eventually
from harness.agent import GOAL, Agent
from harness.model import Model, act, after, done
from harness.poll import PATIENCE

WAIT = {"timeout": PATIENCE * 500}
CENTRE = """(() => { const it = new OffscreenCanvas(1, 1).getContext('2d'),
    image = document.querySelector('%s');
    if (!image?.naturalWidth) return; it.drawImage(image, -600, -400);
    return [...it.getImageData(0, 0, 1, 1).data].slice(0, 3)
    .map((part) => +(part > 127)).join('') })()"""


def reads(person: Tab, text: str, where: str = "body") -> None:
    person.call("wait_for_text", text=text, selector=where, **WAIT)


def sees(person: Tab, image: str, bits: str) -> None:
    """Waits for a colour, given as a bit each for red, green and blue."""
    person.call("wait_for_function", js_function=f"{CENTRE % image} == '{bits}'", **WAIT)


def press(person: Tab, name: str) -> None:
    reads(person, name)
    person.call("click", selector=person.handle(name, "button", detail="full"))


def visit(person: Tab, tab: Tab, control: bool = True) -> None:
    person.goto(tab.call("get_viewer_url", control=control)["url"])
    reads(person, 'page "', "#render")


def on_screen(person: Tab, tab: Tab, selector: str) -> str:
    """The point of the viewer at which an element of the watched page shows."""
    box, screen = (
        tab.call("get_bounding_box", selector=selector),
        person.call("get_bounding_box", selector="#screen"),
    )
    scale = screen["width"] / 1280
    x, y = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
    return f"{screen['x'] + x * scale:.0f}x{screen['y'] + y * scale:.0f}"


def test_signing_in_and_watching(server: Server, open_tab: OpenTab, person: Tab) -> None:
    tab = open_tab(step_mode=True)
    tab.open("""<title>&lt;img src=x onerror=alert(1)&gt;</title><body style="background: red">
        <p>&lt;b id=forged&gt;bold [#b99]</p>
        <button onclick="document.body.style.background = 'blue'">Paint</button>""")
    job = open_tab().submit("wait", timeout=600_000)
    person.call("enable_network_logging", enable=True)
    person.goto(server.url)
    person.call("fill_form", fields=[{"selector": "#token", "value": "wrong"}], submit=True)
    reads(person, "does not accept")
    person.call("fill_form", fields=[{"selector": "#token", "value": server.token}], submit=True)
    reads(person, "No context is chosen")
    person.call("click", selector=f"button[title={job}]")
    assert server.ended(job)["state"] == "cancelled"

    person.call("click", selector=f"a[title={tab.id}]")
    sees(person, "#screen", "100")
    reads(person, "<b id=forged>bold", "#render")
    reads(person, "<img src=x", "#tabs")
    paint = tab.handle("Paint")
    assert person.js(
        "[...document.querySelectorAll('#render *, #tabs img')].map((it) => it.title)"
    ) == [paint]
    point = on_screen(person, tab, paint)
    person.call("hover", selector=point)
    assert person.call("extract_text", selector=".lit") == f"#{paint}"
    person.call("hover", selector=f"#render [title={paint}]")
    spot, (x, y) = person.call("get_bounding_box", selector="#spot"), map(int, point.split("x"))
    assert (spot["x"] + spot["width"] / 2, spot["y"] + spot["height"] / 2) == pytest.approx(
        (x, y), abs=2
    )

    tab.call("click", selector=paint)
    sees(person, "#screen", "001")
    sees(person, "#action figure:nth-child(2) img", "001")
    sees(person, "#action figure:nth-child(1) img", "100")
    tab.close()
    reads(person, "This context has been closed")
    reads(person, "2 actions", "#recorded")
    assert person.call("get_dialogs") == []
    urls = [it["url"].removeprefix("blob:") for it in person.call("get_network_log")["requests"]]
    assert [it for it in urls if not it.startswith(server.url)] == []
    assert len(urls) > 5


@pytest.mark.parametrize(
    ("button", "ending", "left"),
    [("Approve", "Done: Gone", 0), ("Deny", "not approved", 1), ("Stop", "cancelled", 1)],
)
def test_a_goal_waits_for_its_verdict(
    agent: Agent, model: Model, person: Tab, button: str, ending: str, left: int
) -> None:
    agent.open("<button onclick='this.remove()'>Delete account</button>")
    thought = {
        "evaluation": "The page is open.",
        "next_goal": "Remove it.",
        "action": act("click", "Delete account"),
    }
    model.play(thought, *([] if left else [done("Gone")]), goal=GOAL)
    visit(person, agent)
    person.call("type", selector="#goal", text=f"{GOAL}\n")
    reads(person, "1. The page is open. Remove it.", "#thoughts")
    reads(person, 'About to click button "Delete account"')
    assert agent.call("count_elements", selector="button") == 1
    press(person, button)
    reads(person, ending, "#thoughts")
    assert agent.call("count_elements", selector="button") == left


@pytest.mark.parametrize("step_mode", [False, True])
def test_a_person_logs_in_and_the_agent_goes_on(
    server: Server, site: Site, model: Model, person: Tab, step_mode: bool
) -> None:
    report = site.serve("Sales are up")
    home = site.serve(f"<a href={report}>Report</a>", headers={"Set-Cookie": "session=1"})
    with closing(Agent(server, site, model, step_mode=step_mode, record=True)) as agent:
        agent.open(f"""<form action={home} onsubmit="return confirm('Sure?')">
            <input name=user>
            <input name=pw type=password><select name=realm><option>Home<option>Work</select>
            <button>Log in</button></form><a href={site.serve(path="/help")}>Help</a>""")
        visit(person, agent)
        user, realm, button = (
            on_screen(person, agent, it) for it in ("[name=user]", "select", "button")
        )

        thinking = Gate()
        agent.start(after(thinking.hold, act("click", "Help")), act("click", "Report"), done("Up"))
        thinking.wait_until_reached()
        press(person, "Take over")
        reads(person, "You have control")
        thinking.open()
        reads(person, "1. ", "#thoughts")
        waiting = agent.submit("get_page_info")
        person.call("click", selector=user)
        for key in [*"Åsa", "Tab", *"hush Hoot+1!x", "Backspace"]:
            person.call("press_key", key=key)
        person.call("click", selector=realm)
        reads(person, "Work", "#prompt")
        press(person, "Work")
        person.call("wait_for_selector", selector="#prompt", state="hidden", **WAIT)
        person.call("click", selector=button)
        reads(person, "Sure?", "#prompt")
        assert "a person" in agent.fails("dialog", action="dismiss")["message"]
        person.call("press_key", key="Enter")
        reads(person, "Report", "#render")
        assert site.requests_to(home)[0].query == "user=%C3%85sa&pw=hush+Hoot%2B1%21&realm=Work"
        assert server.job(waiting)["state"] == "queued"

        person.call("focus", selector="#keys")
        person.call("keyboard_combo", combo="Shift+Escape")
        person.call("press_key", key="Enter")
        assert agent.result() == "Up"
        assert site.requests_to(report)[0].headers["Cookie"] == "session=1"
        assert site.requests_to("/help") == []
        reads(person, "takeover", "#actions")
        assert "hush" not in str(server.get(f"/history/{agent.id}").body)


def test_leaving_the_viewer_hands_back(tab: Tab, person: Tab, site: Site) -> None:
    visit(person, tab)
    press(person, "Take over")
    reads(person, "You have control")
    person.call("fill_form", fields=[{"selector": "#url", "value": site.serve("Typed in") + "\n"}])
    reads(person, "Typed in", "#render")
    assert tab.call("get_context_info")["taken_over"]
    person.goto("about:blank")
    assert "Typed in" in tab.view()


def test_a_link_shows_only_what_it_allows(tab: Tab, person: Tab) -> None:
    visit(person, tab, control=False)
    reads(person, "view only")
    reads(person, "not recorded")
    assert not {"Take over", "Run", "Sign in", "New context"} & {
        it.get("name") for it in person.call("observe")["handles"]
    }
    person.goto(tab.call("get_viewer_url", expires_in=1)["url"])
    reads(person, "link has expired")
    person.call("reload")
    reads(person, "This link does not work")
    eventually(lambda: not person.call("is_visible", selector="#screen"), "the screen to go")
