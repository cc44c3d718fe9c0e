"""The tools that put one question to a model."""

import re

from harness import Tab
from harness.agent import Agent
from harness.model import Named

CONTROLS = "<a href=#a>Basic</a> <a href=#b>Gold</a><input aria-label=City><input id=z title=Zip>"


def test_a_fact_near_the_end_of_a_long_page_reaches_the_model(agent: Agent) -> None:
    filler = [f"<p>Paragraph {n} tells of owls, mice and the weather at dusk." for n in range(2000)]
    filler.insert(1987, "<p>The warranty lasts 7 years.")
    agent.open("".join(filler))

    for tool, name in [("query_page", "query"), ("ai_query", "query"), ("ai_extract", "what")]:
        agent.model.play(lambda it: re.findall(r"lasts (\d+ years)", it.user)[0])

        assert agent.call(tool, **{name: "How long is the warranty?"}) == "7 years"
        assert "How long is the warranty?" in agent.model.prompts[-1].user
        assert len(agent.model.prompts[-1].user) < 40_000


def test_a_summary_is_kept_until_the_page_changes(agent: Agent) -> None:
    agent.open("<title>Owls</title><p id=p>They hoot")
    agent.model.play("Hm", *({"topic": it, "summary": "", "key_points": []} for it in "ABC"))

    topics = [agent.call("summarize_page")["topic"] for _ in range(2)]
    topics.append(agent.call("summarize_page", force_refresh=True)["topic"])
    agent.js("p.textContent = 'They hunt'")
    topics.append(agent.call("summarize_page")["topic"])

    assert topics == ["A", "A", "B", "C"]
    assert "They hunt" in agent.model.prompts[-1].user


def test_a_page_is_analysed(agent: Agent) -> None:
    agent.open(f"<title>Plans</title>{CONTROLS}")
    report = {"page_type": "pricing", "purpose": "To sell", "actions": ["Choose"]}
    agent.model.play(report)

    assert agent.call("ai_analyze").items() >= (report | {"title": "Plans"}).items()
    assert "Gold" in agent.model.heard


def test_the_model_points_at_what_is_described(agent: Agent) -> None:
    agent.open(CONTROLS)
    agent.model.play(*({"handle": it} for it in (Named("Gold"), Named("Zip"), None, "body")))

    agent.call("ai_click", description="the dearest plan")
    agent.call("ai_type", description="the postal code", text="N1-9GU")
    for _ in range(2):
        agent.fails("ai_click", description="a unicorn")

    assert agent.js("[location.hash, z.value]") == ["#b", "N1-9GU"]
    assert "the dearest plan" in agent.model.prompts[0].user
    assert "N1-9GU" not in agent.model.prompts[1].user
    status = agent.call("llm_status")
    assert (status["status"], status["model"]) == ("ready", "scripted")


def test_with_no_model_words_point_and_questions_fail(tab: Tab) -> None:
    tab.open(CONTROLS)

    tab.call("ai_click", description="Gold")
    tab.call("ai_type", description="Zip", text="N1")

    assert tab.js("[location.hash, z.value]") == ["#b", "N1"]
    assert "OWL_LLM_ENDPOINT" in tab.fails("query_page", query="Why?")["message"]
    assert tab.client.call("llm_status")["status"] == "unavailable"
