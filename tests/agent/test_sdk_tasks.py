"""The SDK manual's examples, with the unmodified SDK."""

import asyncio
import re
from collections.abc import AsyncIterator

import pytest
from owl_browser import OwlBrowser, OwlBrowserError, RemoteConfig, Sys1Value

from harness import Gate, Json, Server, Site, Tab
from harness.agent import GOAL, Agent
from harness.model import Model, Prompt, act, after, done


@pytest.fixture
async def browser(server: Server) -> AsyncIterator[OwlBrowser]:
    config = RemoteConfig(url=server.url, token=server.token, api_prefix="")
    async with OwlBrowser(config) as browser:
        yield browser


def shopper(prompt: Prompt) -> Json:
    """Knows of earlier pages only through its memory."""
    seen = re.findall(r"£([\d.]+)", prompt.part("Memory") + prompt.page)
    lowest = f"£{min(seen, key=float)}"
    action = act("click", "next") if '"next"' in prompt.page else done(lowest)
    return {"evaluation": "Read", "memory": lowest, "next_goal": "Read on", "action": action}


async def test_run_task_finds_the_cheapest_book(
    browser: OwlBrowser, site: Site, model: Model
) -> None:
    url = ""
    for prices in [("31.00", "18.20"), ("44.10", "9.75"), ("12.50", "23.99")]:
        books = "".join(f"<li><a href=#>Book {it[:2]}</a> £{it}" for it in prices)
        url = site.serve(f"<ul>{books}</ul>" + (url and f"<a href={url}>next</a>"))
    goal = "Find the cheapest book and report its price"
    model.play(shopper, shopper, shopper, goal=goal)
    context = await browser.create_context(
        render_mode="agent",
        llm_use_builtin=False,
        llm_is_third_party=True,
        llm_endpoint=model.url,
        llm_model="qwen/small",
        llm_api_key="lmstudio",
    )
    await browser.navigate(context_id=context, url=url, wait_until="load")

    assert await browser.run_task(context, goal, poll_interval=0.02) == "£9.75"

    assert [it.body["model"] for it in model.prompts] == ["qwen/small"] * 3
    assert model.keys == {"Bearer lmstudio"}
    status = await browser.get_task_status(context)
    assert (status["phase"], status["step"], status["tokens"]["total"]) == ("done", 3, 330)
    await browser.close_context(context_id=context)


async def test_answers_and_failures_arrive_intact(browser: OwlBrowser, agent: Agent) -> None:
    async def result(action: Json, **params: Json) -> Json:
        agent.model.play(action, goal=GOAL)
        return await browser.run_task(agent.id, GOAL, poll_interval=0.02, **params)

    assert await result(done("19")) == "19"
    assert await result(done({"result": 1}), output_schema={"type": "object"}) == {"result": 1}
    failure = await result(act("give_up", reason="Sold out"))
    assert (failure["success"], failure["stop_reason"]) == (False, "gave_up")
    assert failure["message"] == "Sold out"


@pytest.mark.parametrize("how", ["cancel_job", "nla_cancel"])
async def test_a_job_is_watched_and_cancelled(browser: OwlBrowser, agent: Agent, how: str) -> None:
    agent.open("<button onclick='document.title += 1'>More</button>")
    gate, click = Gate(), act("click", "More")
    agent.model.play(click, after(gate.hold, click), goal=GOAL)
    job = await browser.submit_job("browser_nla", context_id=agent.id, command=GOAL)
    await asyncio.to_thread(gate.wait_until_reached)

    assert (await browser.get_job(job))["state"] == "running"
    assert job in [it["job_id"] for it in await browser.list_jobs()]
    status = await browser.get_task_status(agent.id)
    assert (status["phase"], status["step"], status["plan"]) == ("planning", 2, "Next, click")
    assert "More" in status["last_event"]
    assert status["reflection"]["memory"] == "Note 1"

    if how == "cancel_job":
        await browser.cancel_job(job)
        with pytest.raises(OwlBrowserError, match="cancelled"):
            await browser.wait_for_job(job, poll_interval=0.02)
    else:
        await browser.execute("browser_nla_cancel", context_id=agent.id)
        result = await browser.wait_for_job(job, poll_interval=0.02)
        assert (result["success"], result["stop_reason"]) == (False, "cancelled")
    gate.open()
    assert (await browser.get_task_status(agent.id))["phase"] == "cancelled"
    assert agent.js("document.title") == "1"


async def test_a_system_one_step_fills_a_field(browser: OwlBrowser, tab: Tab) -> None:
    tab.open("<a href=#>Terms</a><label>Name <input></label><label>Email <input id=e></label>")

    def provider(request: Json) -> Json:
        assert "ada@example.test" not in str(request)
        criteria = request["questions"]["action"]["criteria"]
        [choice] = [key for key, it in criteria.items() if '"Email"' in it]
        action = {"type": "choice", "choice": choice, "confidence": 0.93}
        return {"action": action, "goal_visible": {"type": "noul", "noul": 0.05}}

    value = Sys1Value(id="email", text="ada@example.test", description="the user's address")
    step = await browser.sys1.step(tab.id, goal="Fill in the email", values=[value], ask=provider)

    assert step.decision.status == "proposed"
    assert step.execution
    assert "Email" in step.execution.description
    assert tab.js("e.value") == "ada@example.test"
    assert (await browser.sys1.info())["callsProvider"] is False
    again = await browser.sys1.observe(tab.id, goal="Check")
    assert "ada@example.test" not in str(again)
