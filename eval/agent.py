"""Runs one episode of a task with `browser_nla`, and scores it."""

import json
from dataclasses import dataclass

from eval.episode import Episode, evaluate, start
from eval.errors import SetupError, ToolError
from eval.owlet import Call, Owlet

# A click on the START cover wipes the page's own record, and may come before the runner looks.
_KEEP_FIRST_REWARD = """{
  const end = core.endEpisode;
  core.endEpisode = (...given) => {
    end(...given);
    if (WOB_DONE_GLOBAL) window.FIRST_REWARD ??= WOB_RAW_REWARD_GLOBAL;
  };
}"""
_REWARD = "window.FIRST_REWARD ?? null"


@dataclass
class AgentEpisode(Episode):
    model_tokens: int = 0
    stop_reason: str | None = None

    @property
    def claimed_falsely(self) -> bool:
        return self.stop_reason == "done" and self.reward != 1

    @property
    def outcome(self) -> str:
        return ", ".join(filter(None, [super().outcome, self.stop_reason]))


@dataclass(frozen=True)
class Agent:
    planner: str
    max_steps: int

    def check(self, owlet: Owlet) -> None:
        if self.planner == "llm" and (reason := owlet.call("browser_llm_status").get("reason")):
            raise SetupError(f"no model can be used: {reason}")

    def run_episode(self, owlet: Owlet, pages: str, task: str, seed: int) -> AgentEpisode:
        episode = AgentEpisode(task, seed)
        try:
            # A planner may make up an address.
            with owlet.context(allowed_domains=["127.0.0.1"]) as call:
                call("browser_navigate", url=f"{pages}/{task}.html")
                evaluate(call, _KEEP_FIRST_REWARD)
                start(call, seed)
                self._play(owlet, call, episode)
        except ToolError as error:
            episode.error = str(error)
        return episode

    def _play(self, owlet: Owlet, call: Call, episode: AgentEpisode) -> None:
        goal = evaluate(call, "core.getUtterance()")
        episode.transcript.append(f"> {goal}")
        task = {"command": goal, "planner": self.planner, "max_steps": self.max_steps}
        job = call("browser_nla", **task, **{"async": True})
        for name, data in owlet.events(job["job_id"]):
            episode.transcript.append(f"{name} {json.dumps(data, ensure_ascii=False)}")
            if name == "step" and episode.reward is None:
                episode.steps += 1
                episode.reward = evaluate(call, _REWARD)
                if episode.reward is not None:
                    call("browser_nla_cancel")
            if name == "result" and data["stop_reason"] in ("error", "model_error"):
                episode.error = data["result"]["message"]
        if episode.reward is None:
            episode.reward = evaluate(call, _REWARD)
        status = call("browser_nla_status")
        episode.model_tokens, episode.stop_reason = status["tokens"]["total"], status["stop_reason"]
        if episode.stop_reason is None:
            raise ToolError("browser_nla: the task did not start")
