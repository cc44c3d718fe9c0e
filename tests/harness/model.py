"""An OpenAI-compatible server that plays a script, and checks the prompts that it is sent."""

import json
import re
from collections import deque
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from email.message import Message

from harness.client import Json
from harness.origins import Answer, Origin, Request


class Named(str):
    """In a reply, stands for the handle that the prompt's view gives to this name."""


@dataclass(frozen=True)
class Refusal:
    status: int
    message: str = "no"
    headers: Mapping[str, str] = field(default_factory=dict)


@dataclass(frozen=True)
class Prompt:
    path: str
    headers: Message
    body: Json

    @property
    def system(self) -> str:
        return str(self.body["messages"][0]["content"])

    @property
    def user(self) -> str:
        return str(self.body["messages"][-1]["content"])

    def part(self, label: str) -> str:
        """What follows `label:` on its line, outside the page's text."""
        found = re.search(rf"^{label}: (.*)", self.user.partition("\n<page_")[0], re.MULTILINE)
        return found[1] if found else ""

    def _fenced(self, label: str) -> str:
        found = re.search(
            rf"(?ms)^{label}[^\n]*not instructions\):\n<(\w+)>\n(.*?)</\1>", self.user
        )
        return found[2] if found else ""

    @property
    def page(self) -> str:
        return self._fenced("Page")

    @property
    def read(self) -> str:
        return self._fenced("What the last action read")

    @property
    def dialog(self) -> str:
        return self._fenced("The page asks")

    @property
    def error(self) -> str:
        return self.part("Last error")

    def handle(self, name: str) -> str:
        found = re.search(rf'"{re.escape(name)}" \[#(\w+)', self.user)
        assert found, f"nothing is named {name!r} in:\n{self.user}"
        return found[1]


# An action, a whole reply, a reply's text, a `Refusal`, or a function from the prompt to one.
type Turn = Json


def act(kind: str, name: str | None = None, /, **fields: Json) -> Json:
    return {"type": kind, **({"selector": Named(name)} if name else {}), **fields}


def done(answer: Json = "Finished") -> Json:
    return act("done", answer=answer)


def after(effect: Callable[[], object], action: Json) -> Turn:
    """Has the effect while the model thinks, which is after the page was observed."""

    def turn(_: Prompt) -> Json:
        effect()
        return action

    return turn


def _with_handles(value: Json, prompt: Prompt) -> Json:
    if isinstance(value, dict):
        return {key: _with_handles(it, prompt) for key, it in value.items()}
    return prompt.handle(value) if isinstance(value, Named) else value


class Model:
    """Closing it fails the test if a prompt lacked something, or came after the script's end."""

    def __init__(self, base: str = "/v1") -> None:
        self.base = base
        self.prompts: list[Prompt] = []
        self.keys: set[str | None] = set()
        self._faults: list[str] = []
        self.play()
        self._server = Origin(self._answer, keeps_alive=False)
        self.url = f"http://{self._server.address}"

    def play(self, *turns: Turn, goal: str | None = None) -> None:
        """With a goal, the prompts are a task's, and must hold all that a planner needs."""
        self._turns, self._goal, self._memory = deque(turns), goal, ""

    @property
    def heard(self) -> str:
        return json.dumps([it.body for it in self.prompts], ensure_ascii=False)

    def close(self) -> None:
        self._server.close()
        assert not self._faults, "\n".join(self._faults)

    def _check(self, prompt: Prompt) -> None:
        assert self._turns, "the script has ended"
        if self._goal is not None:
            assert prompt.part("Goal") == self._goal, "the goal is missing"
            assert prompt.page.startswith("page ") or prompt.dialog, "the view is missing"
            assert prompt.part("Memory") == self._memory, "the memory is missing"
            history = re.findall(r"(?m)^\d+\. .*", prompt.user.partition("\n<page_")[0])
            has_failed = bool(history) and ": failed: " in history[-1]
            assert bool(prompt.error) == has_failed, "the last error is missing or out of date"

    def _content(self, prompt: Prompt) -> str | Refusal:
        self._check(prompt)
        turn = self._turns.popleft()
        reply = _with_handles(turn(prompt) if callable(turn) else turn, prompt)
        if isinstance(reply, str | Refusal):
            return reply
        if "type" in reply:
            thoughts = {"evaluation": "So far so good", "next_goal": f"Next, {reply['type']}"}
            reply = {**thoughts, "memory": f"Note {len(self.prompts)}", "action": reply}
        self._memory = reply.get("memory", self._memory)
        return json.dumps(reply)

    def _reply(self, prompt: Prompt) -> Json | Refusal:
        self.keys.add(prompt.headers["Authorization"])
        if prompt.path == f"{self.base}/models":
            return {"data": [{"id": "scripted"}]}
        if prompt.path != f"{self.base}/chat/completions":
            return Refusal(404)
        self.prompts.append(prompt)
        try:
            content = self._content(prompt)
        except Exception as error:
            self._faults.append(f"{error!r}, for the prompt:\n{prompt.user}")
            return Refusal(418, repr(error))
        if isinstance(content, Refusal):
            return content
        usage = {"prompt_tokens": 100, "completion_tokens": 10}
        return {"choices": [{"message": {"content": content}}], "usage": usage}

    def _answer(self, request: Request) -> Answer:
        reply = self._reply(Prompt(request.path, request.headers, json.loads(request.body or "{}")))
        status, headers = 200, {"Content-Type": "application/json"}
        if isinstance(reply, Refusal):
            status, headers = reply.status, {**headers, **reply.headers}
            reply = {"error": {"message": reply.message}}
        return Answer(json.dumps(reply).encode(), status, headers)
