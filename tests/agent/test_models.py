"""Which model is asked, and what happens when it refuses or fails."""

import json
import sys
from contextlib import closing
from pathlib import Path

import psutil
import pytest

from harness import Gate, Json, Server, Site, StartServer, Tab, closed_port
from harness.agent import GOAL, Agent
from harness.keys import Keys
from harness.model import Model, Refusal, act, after, done
from harness.processes import wait_until_gone
from harness.tenants import serving_tenants

# Answers each task with its own process id and arguments.
LLAMA_SERVER = """
import http.server, json, os, sys

class Handler(http.server.BaseHTTPRequestHandler):
    def do_GET(self):
        self.rfile.read(int(self.headers.get("Content-Length", 0)))
        action = {"type": "done", "answer": json.dumps([os.getpid(), sys.argv])}
        self.send_response(200)
        self.end_headers()
        reply = {"choices": [{"message": {"content": json.dumps(action)}}]}
        self.wfile.write(json.dumps(reply).encode())
    do_POST = do_GET

open(sys.argv[0] + ".started", "w")
port = int(sys.argv[sys.argv.index("--port") + 1])
http.server.HTTPServer(("127.0.0.1", port), Handler).serve_forever()
"""


def builtin(folder: Path, script: str = LLAMA_SERVER) -> dict[str, Path]:
    program, weights = folder / "llama-server", folder / "tiny.gguf"
    program.write_text(f"#!{sys.executable}\n{script}")
    program.chmod(0o755)
    weights.touch()
    return {"llm_server": program, "llm_builtin": weights}


@pytest.mark.parametrize(("base", "given"), [("/v1", "/v1"), ("/v1", "/v1/"), ("", "")])
def test_an_endpoint_is_found_with_or_without_v1(
    server: Server, site: Site, base: str, given: str
) -> None:
    with (
        closing(Model(base)) as model,
        closing(Agent(server, site, model, llm_endpoint=model.url + given)) as agent,
    ):
        assert agent.run(done()) == "Finished"
        assert model.prompts[0].body["model"] == "scripted"


def test_a_busy_model_is_asked_again_unless_it_wants_too_long_a_pause(agent: Agent) -> None:
    def busy(seconds: str, status: int = 429) -> Refusal:
        return Refusal(status, "slow down", {"Retry-After": seconds})

    assert agent.run(busy("0"), busy("0", 503), done(), max_steps=1) == "Finished"

    for turns in ([busy("86400")], [busy("0")] * 5):
        result = agent.run(*turns)
        assert (result["success"], result["stop_reason"]) == (False, "model_error")
        assert "429" in result["message"]


def test_what_a_server_refuses_is_left_out_from_then_on(agent: Agent) -> None:
    refused = ["response_format", "max_tokens", "temperature"]
    refusals = [Refusal(400, f"Unsupported parameter: '{it}'") for it in refused]

    assert agent.run(*refusals, act("wait", ms=0), done()) == "Finished"

    first, *_, last = (it.body for it in agent.model.prompts)
    assert set(first) - set(last) == set(refused)
    assert "max_completion_tokens" in last


def test_less_of_the_page_is_shown_after_a_context_length_refusal(agent: Agent) -> None:
    links = "".join(f"<a href=#{n}>w{n * 7919}</a> and {n} " for n in range(900))
    agent.open(f"<body style='font-size: 7px'>{links}")
    too_long = Refusal(400, "This model's maximum context length is 2048 tokens")

    assert agent.run(too_long, too_long, done()) == "Finished"

    first, *_, last = agent.model.prompts
    assert len(last.page) < len(first.page)


def test_a_failing_endpoint_is_explained(agent: Agent, server: Server, site: Site) -> None:
    assert "API key" in agent.run(Refusal(401))["message"]

    with closing(Tab(server, site, llm_endpoint=f"http://127.0.0.1:{closed_port()}")) as tab:
        assert tab.call("llm_status")["status"] == "unavailable"
        assert tab.call("nla", command=GOAL)["stop_reason"] == "model_error"


def test_a_silent_model_times_out(start_server: StartServer, site: Site, model: Model) -> None:
    agent, gate = Agent(start_server(llm_timeout=100), site, model, llm_model="any"), Gate()
    model.play(*[after(gate.hold, done())] * 5)

    result = agent.call("nla", command=GOAL)
    gate.open()

    assert (result["success"], result["stop_reason"]) == (False, "model_error")
    assert "OWL_LLM_TIMEOUT" in result["message"]


def test_whose_endpoint_is_used_and_who_gets_the_operators_key(
    tmp_path: Path, keys: Keys, site: Site, model: Model
) -> None:
    settings = {"llm_api_key": "sk-operator", "llm_model": "big", **builtin(tmp_path)}
    with (
        closing(Model()) as operators,
        serving_tenants(
            tmp_path, keys, allow_networks="::1", llm_endpoint=operators.url, **settings
        ) as server,
    ):
        tenant = server.as_caller(keys.sign())
        refused = Agent(tenant, site, model).run()
        assert (refused["stop_reason"], model.keys) == ("model_error", set())

        assert Agent(server, site, model).run(done("Own")) == "Own"

        onward = Refusal(307, headers={"Location": f"{model.url}/v1/chat/completions"})
        operators.play(done("Shared"), onward, Refusal(400, "Bad sk-operator"), goal=None)
        tab = Tab(tenant, site)
        assert tab.call("nla", command=GOAL) == "Shared"
        assert tab.call("nla", command=GOAL)["stop_reason"] == "model_error"
        said = [tab.call("nla", command=GOAL), tab.call("llm_status")]

        assert "sk-operator" not in str(said) + server.log.read_text()
        assert (said[1]["status"], said[1]["model"]) == ("ready", "big")
        assert (operators.keys, model.keys) == ({"Bearer sk-operator"}, {None})
        assert not (tmp_path / "llama-server.started").exists()


def test_the_builtin_model_is_started_when_needed_and_supervised(
    start_server: StartServer, site: Site, tmp_path: Path
) -> None:
    settings = builtin(tmp_path)
    server = start_server(**settings)
    tab, without = Tab(server, site), Tab(server, site, llm_use_builtin=False)

    def asked() -> psutil.Process:
        pid, arguments = json.loads(tab.call("nla", command=GOAL))
        assert arguments[1:3] == ["-m", str(settings["llm_builtin"])]
        return psutil.Process(pid)

    assert without.call("nla", command=GOAL)["stop_reason"] == "gave_up"
    assert tab.call("nla", command=GOAL, planner="heuristic")["stop_reason"] == "gave_up"
    assert tab.call("llm_status")["type"] == "builtin"
    assert not (tmp_path / "llama-server.started").exists()

    first = asked()
    assert asked() == first
    first.kill()
    wait_until_gone([first])
    second = asked()
    assert second != first

    server.process.kill()
    wait_until_gone([second])


def test_a_builtin_model_that_cannot_start_says_why(
    start_server: StartServer, site: Site, tmp_path: Path
) -> None:
    settings = builtin(tmp_path, "raise SystemExit('bad magic')")
    tab = Tab(start_server(**settings), site)

    def message() -> Json:
        result = tab.call("nla", command=GOAL)
        assert result["stop_reason"] == "model_error"
        return result["message"]

    assert "bad magic" in message()
    settings["llm_server"].unlink()
    assert "OWL_LLM_SERVER" in message()
    settings["llm_builtin"].unlink()
    assert "tiny.gguf" in message()
    assert tab.call("llm_status")["status"] == "unavailable"
