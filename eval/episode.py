"""Runs one episode of a task with any solver, and scores it."""

import json
from dataclasses import dataclass, field
from typing import Any

from eval.errors import RuleError, ToolError
from eval.owlet import Call, Owlet
from eval.page import Page, Solver

MOST_CALLS = 200
# The tasks' own limits of 7 to 30 seconds would score the machine's speed.
TIME_LIMIT_MS = 1_000_000

_VIEWS = {"browser_observe", "browser_expand"}
_READS = _VIEWS | {"browser_read_node"}
_REWARD = "WOB_DONE_GLOBAL ? WOB_RAW_REWARD_GLOBAL : null"


@dataclass
class Episode:
    task: str
    seed: int
    reward: float | None = None
    error: str | None = None
    steps: int = 0
    view_tokens: list[int] = field(default_factory=list)
    transcript: list[str] = field(default_factory=list)

    @property
    def succeeded(self) -> bool:
        return self.reward == 1 and self.error is None

    @property
    def outcome(self) -> str:
        score = "unfinished" if self.reward is None else f"reward {self.reward:g}"
        return f"{score}, {self.error}" if self.error else score


class _EndedError(Exception):
    """Stops a solver: one more click, on the START cover, would wipe the reward."""


def run_episode(owlet: Owlet, pages: str, task: str, seed: int, solver: Solver) -> Episode:
    episode = Episode(task, seed)
    try:
        with owlet.context() as call:
            call("browser_navigate", url=f"{pages}/{task}.html")
            start(call, seed)
            solver(Page(_Referee(call, episode).call))
    except _EndedError:
        pass
    except Exception as error:
        # A solver's own bug also costs it only this episode.
        episode.error = f"{type(error).__name__}: {error}"
    return episode


def start(call: Call, seed: int) -> None:
    limit = f"core.EPISODE_MAX_TIME = {TIME_LIMIT_MS}"
    evaluate(call, f"{limit}; Math.seedrandom({seed}); core.startEpisodeReal()")


def evaluate(call: Call, expression: str) -> Any:
    result = call("browser_evaluate", expression=expression)
    if isinstance(result, dict) and "error" in result:
        raise ToolError(f"browser_evaluate: {result['error']}")
    return result


class _Referee:
    """Passes a solver's calls on, counts them, and reads the reward after each action."""

    def __init__(self, call: Call, episode: Episode) -> None:
        self._call = call
        self._episode = episode
        self._calls = 0

    def call(self, tool: str, parameters: dict[str, object]) -> Any:
        episode = self._episode
        self._calls += 1
        if self._calls > MOST_CALLS:
            raise RuleError(f"more than {MOST_CALLS} calls")
        episode.transcript.append(f"> {tool} {json.dumps(parameters, ensure_ascii=False)}")
        result = self._call(tool, **parameters)
        if tool in _VIEWS:
            episode.view_tokens.append(result["token_estimate"])
            episode.transcript.append(result["render"])
        else:
            episode.transcript.append(json.dumps(result, ensure_ascii=False))
        if tool not in _READS:
            episode.steps += 1
            episode.reward = evaluate(self._call, _REWARD)
            if episode.reward is not None:
                raise _EndedError
        return result
