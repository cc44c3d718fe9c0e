"""What waits for approval, and what never runs."""

from pathlib import Path

import pytest

from harness import Json, Site, Tab
from harness.agent import Agent, events
from harness.model import act, done

HIT = "onclick='hit()'"
COUNTING = "<script>hits = 0; hit = () => { hits++; return false }</script>"
FORM = "<form method=post onsubmit='return hit()'><input id=f aria-label=To>%s</form>"
PLAIN = FORM % "<button id=t>Next</button>"
CLICK = act("click", selector="#t")
RISKY: dict[str, tuple[str, Json]] = {
    **{
        word: (f"<button id=t {HIT}>{word} now</button>", CLICK | {"label": "Read more"})
        for word in ("Delete", "Submit", "Pay", "Confirm", "Transfer")
    },
    "a form's button": (PLAIN, CLICK),
    "enter": (PLAIN, act("press", selector="#f", key="Enter")),
    "enter with no button": (FORM % "", act("press", selector="#f", key="Enter")),
    "enter by another name": (PLAIN, act("press", selector="#f", key="Return")),
    "newline": (PLAIN, act("type", selector="#f", text="Ada\n")),
    "space": (PLAIN, act("press", selector="#t", key="Space")),
    "label": (FORM % "<button id=b>Next</button><label id=t for=b>Onward</label>", CLICK),
    "part of a button": (f"<button {HIT}><b id=t>All</b> delete</button>", CLICK),
    "icon": (f"<button id=t {HIT}><i class='fa fa-trash'></i>&nbsp;</button>", CLICK),
    "select": (
        "<select id=t onchange='hit()'><option>Keep<option value=2>Delete all</select>",
        act("select", selector="#t", value="2"),
    ),
}


def test_a_risky_action_runs_only_once_approved(agent: Agent, subtests: pytest.Subtests) -> None:
    for name, (html, action) in RISKY.items():
        with subtests.test(name):
            agent.open(COUNTING + html)
            agent.start(action, done(), mode="human-approved")
            pending = agent.pending()
            unapproved = agent.js("hits")

            agent.call("nla_approve", approve=True, action_id=pending["id"])

            assert (agent.result(), unapproved, agent.js("hits")) == ("Finished", 0, 1)


@pytest.mark.parametrize(
    "html",
    [
        "<select id=t onchange='hit()'><option>Keep</option> <option>Delete</option></select>",
        """<label><input id=t type=radio name=r checked> Keep</label>
        <label><input type=radio name=r onchange='hit()'> Delete</label>""",
    ],
    ids=["select", "radio"],
)
def test_an_arrow_key_does_not_choose_a_risky_option_unapproved(agent: Agent, html: str) -> None:
    agent.open(COUNTING + html)
    agent.start(act("press", selector="#t", key="ArrowDown"), done(), mode="human-approved")

    next(name for name, _ in events(agent.client, agent.job) if name in ("needs_approval", "end"))

    assert agent.js("hits") == 0


def test_safe_actions_and_autonomous_tasks_do_not_ask(agent: Agent) -> None:
    agent.open(f"{COUNTING}{PLAIN}<button {HIT}>Details</button>")
    safe = [act("type", "To", text="delete"), act("click", "Details", label="Delete")]

    assert agent.run(*safe, done(), mode="human-approved") == "Finished"
    assert agent.run(CLICK, done()) == "Finished"
    assert agent.js("hits") == 2


def test_a_denial_ends_the_task(agent: Agent) -> None:
    agent.open(COUNTING + PLAIN)
    agent.fails("nla_approve", approve=True)
    agent.start(CLICK, mode="human-approved")
    assert "Next" in agent.pending()["target"]
    agent.fails("nla_approve", approve=True, action_id="action_other")

    agent.call("nla_approve", approve=False)

    assert (agent.result()["stop_reason"], agent.js("hits")) == ("denied", 0)


def test_approval_is_asked_again_if_anything_has_changed(agent: Agent) -> None:
    agent.open(COUNTING + PLAIN)
    agent.start(CLICK, done(), mode="human-approved")

    for change in ["t.textContent = 'Pay all'", "f.value = 'Eve'", "f.form.action = '/other'"]:
        agent.pending()
        agent.js(change)
        agent.call("nla_approve", approve=True)

    assert "Pay all" in agent.pending()["target"]
    assert agent.js("hits") == 0
    agent.call("nla_approve", approve=True)
    assert (agent.result(), agent.js("hits")) == ("Finished", 1)


def test_approval_does_not_pass_to_a_replacement(agent: Agent) -> None:
    agent.open(COUNTING + PLAIN)
    agent.start(act("click", "Next"), done(), mode="human-approved")
    agent.pending()
    agent.js("t.replaceWith(t.cloneNode(true))")

    agent.call("nla_approve", approve=True)

    agent.result()
    assert agent.js("hits") == 0
    assert agent.model.prompts[-1].error


def test_accepting_a_dialog_needs_approval(agent: Agent) -> None:
    agent.open(f"{COUNTING}<button id=t onclick=\"confirm('Erase it?') && hit()\">Go</button>")
    agent.start(CLICK, act("dialog", accept=True), mode="human-approved")

    assert "Erase it?" in agent.pending()["target"]
    agent.call("nla_approve", approve=False)

    assert (agent.result()["stop_reason"], agent.js("hits")) == ("denied", 0)


def test_a_blocked_url_never_runs_and_ends_the_task(agent: Agent, tmp_path: Path) -> None:
    (file := tmp_path / "note.html").write_text("Private")
    agent.open(f"{COUNTING}<a href={file.as_uri()}>Note</a>")
    urls = ["javascript:hit()", " JaVa\tScript:hit()", file.as_uri(), "http://[", "not a url"]

    for action in [*(act("navigate", url=it) for it in urls), act("click", "Note")]:
        result = agent.run(action, done())

        assert (result["success"], result["stop_reason"]) == (False, "blocked"), action
        assert agent.js("hits") == 0


def test_the_goal_opens_private_addresses_and_the_model_does_not(agent: Agent, site: Site) -> None:
    url = site.serve("Intranet")

    agent.run(act("navigate", url=url), done())
    assert agent.model.prompts[-1].error
    assert site.requests == []

    agent.run(act("navigate", url=url), done(), goal=f"Read {url}")
    assert "Intranet" in agent.model.prompts[-1].page


def test_risk_is_assessed_without_acting(tab: Tab) -> None:
    tab.open(f"{COUNTING}{PLAIN}<form><input id=q type=search></form>")
    actions = [CLICK, act("press", selector="#q", key="Enter"), act("navigate", url="javascript:1")]

    risks = [tab.call("assess_risk", action=it)["risk"] for it in actions]

    assert (risks, tab.js("hits")) == (["review", "safe", "blocked"], 0)
    assert "action" in tab.refuses("assess_risk", action={"type": "fly"})
