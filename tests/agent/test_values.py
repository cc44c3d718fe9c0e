"""Supplied values: no model sees them, and they are typed only where they belong."""

from contextlib import closing

import pytest

from harness import Json, Site
from harness.agent import GOAL, Agent, events
from harness.model import act, done

# Every encoding leaves its first and last words as they are.
SECRET = 'Zq7xk p@ss/&é+"<Wv9jm'
VALUES: Json = [{"id": "pw", "text": SECRET, "description": "the password"}]
FIELD = "<input id=f name=f aria-label=Code>"
TYPE = act("type", "Code", value_id="pw")


def told(agent: Agent) -> str:
    """All that the model and those who watch the task have been sent."""
    watched = [agent.call("nla_status"), list(events(agent.client, agent.job))]
    return f"{agent.model.heard} {watched}".lower()


def assert_hidden(text: str) -> None:
    for word in ("zq7xk", "wv9jm"):
        assert word not in text.lower()


def test_a_secret_stays_hidden_however_the_page_shows_it(agent: Agent, site: Site) -> None:
    echo = site.serve("""<body><script>
        const v = document.title = new URLSearchParams(location.search).get('f');
        const add = (tag, text) => document.body.appendChild(
            Object.assign(document.createElement(tag), {textContent: text}));
        for (const it of [v, v.toUpperCase(), encodeURIComponent(v), JSON.stringify(v)])
            add('p', 'Echo ' + it);
        add('button', v).disabled = true;
        add('button', 'Warn').onclick = () => alert(v);
        add('button', 'Delete ' + v).id = 'risky';
        </script>""")
    agent.open(f"<form action={echo}>{FIELD}<button>Go</button></form>")

    result = agent.run(
        TYPE,
        act("click", "Go"),
        act("extract", selector="body"),
        act("click", "Warn"),
        act("select", selector="#risky", value="any"),
        done(),
        values=VALUES,
    )

    assert result == "Finished"
    assert agent.js("new URLSearchParams(location.search).get('f')") == SECRET
    assert "Echo {{value:pw}}" in agent.model.prompts[2].page
    assert "pw: the password" in agent.model.prompts[0].user
    assert agent.model.prompts[-1].error
    assert_hidden(told(agent))

    agent.start(act("click", selector="#risky"), mode="human-approved")
    assert_hidden(str(agent.pending()))
    agent.call("nla_approve", approve=False)
    assert_hidden(told(agent))

    agent.model.play("An answer", {"handle": None})
    agent.call("query_page", query="What is echoed?")
    agent.fails("ai_click", description="the echo")
    assert_hidden(agent.model.heard)
    observed = agent.client.request("POST", "/sys1/observe", {"context_id": agent.id})
    assert "Echo" in str(observed.body)
    assert_hidden(str(observed.body))


@pytest.mark.parametrize("joint", [" ", "-", ".", "/"])
def test_a_reformatted_number_stays_hidden(agent: Agent, joint: str) -> None:
    agent.open(f"""{FIELD}<p id=out></p><script>f.oninput = () => out.textContent = f.value =
        f.value.replace(/\\D/g, '').replace(/(....)(?=.)/g, '$1{joint}')</script>""")

    agent.run(TYPE, done(), values=[{"id": "pw", "text": "492173058846"}])

    assert agent.js("f.value") == joint.join(["4921", "7305", "8846"])
    assert f"4921{joint}7305" not in told(agent)


def test_a_secret_in_the_goal_is_hidden(agent: Agent) -> None:
    agent.model.play(done(), goal="Use {{value:pw}} here")

    agent.job = agent.submit("nla", command=f"Use {SECRET} here", values=VALUES)

    assert agent.result() == "Finished"
    assert_hidden(told(agent))


@pytest.mark.parametrize(
    ("where", "named_by", "is_typed"),
    [
        ("same site", None, True),
        ("other host", None, False),
        ("other port", None, False),
        ("other host", "goal", True),
        ("other host", "domains", True),
        ("same frame", None, True),
        ("other frame", None, False),
    ],
)
def test_a_secret_is_typed_only_on_its_own_sites(
    agent: Agent, site: Site, where: str, named_by: str | None, is_typed: bool
) -> None:
    with closing(Site()) as second:
        page = f"{FIELD}<script>f.oninput = () => f.after('Received')</script>"
        url = (second if where == "other port" else site).serve(page)
        url = site.cross_site(url) if where in ("other host", "other frame") else url
        agent.open(f"<iframe src={url}></iframe>" if "frame" in where else "", wait_until="load")
        moves = [] if "frame" in where else [act("navigate", url=url)]
        value = VALUES[0] | ({"domains": ["localhost"]} if named_by == "domains" else {})
        goal = f"Sign in at {url}" if named_by == "goal" else GOAL

        agent.run(*moves, TYPE, done(), goal=goal, values=[value])

        assert ("Received" in agent.view()) == is_typed
        assert ("may not be typed" in agent.model.prompts[-1].error) != is_typed


def test_a_secret_in_the_goal_is_not_repeated_in_the_heuristics_answer(agent: Agent) -> None:
    agent.open(FIELD)
    values = [{"id": "pw", "text": "Zq7xk"}]

    agent.run(goal="type Zq7xk into Code", planner="heuristic", values=values)

    assert agent.js("f.value") == "Zq7xk"
    assert_hidden(told(agent))


def test_a_secret_is_not_pasted_on_another_site(agent: Agent, site: Site) -> None:
    agent.open(FIELD)
    copy = [act("press", key="Control+a"), act("press", key="Control+c")]
    leave = act("navigate", url=site.cross_site(site.serve(FIELD)))

    agent.run(TYPE, *copy, leave, act("press", "Code", key="Control+v"), done(), values=VALUES)

    assert agent.js("[location.hostname, f.value]") == ["localhost", ""]
