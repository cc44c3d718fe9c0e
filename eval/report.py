"""The results as a Markdown table."""

from collections.abc import Callable, Mapping, Sequence
from itertools import groupby
from statistics import fmean

from eval.agent import AgentEpisode
from eval.episode import Episode

type Columns[E] = Mapping[str, Callable[[Sequence[E]], object]]


def success_rate(episodes: Sequence[Episode]) -> float:
    return fmean(episode.succeeded for episode in episodes)


def table[E: Episode](episodes: Sequence[E], columns: Columns[E]) -> str:
    """Takes the episodes ordered by task."""
    groups = {task: list(its) for task, its in groupby(episodes, lambda it: it.task)}
    groups[f"**Total, {len(groups)} tasks**"] = list(episodes)
    rows = [
        " | ".join([f"| {label}", *(str(cell(its)) for cell in columns.values())]) + " |"
        for label, its in groups.items()
    ]
    return "\n".join([f"| Task | {' | '.join(columns)} |", "|---|" + "--:|" * len(columns), *rows])


def _success(episodes: Sequence[Episode]) -> str:
    passed = sum(episode.succeeded for episode in episodes)
    return f"{passed}/{len(episodes)} ({success_rate(episodes):.1%})"


def _steps(episodes: Sequence[Episode]) -> str:
    return f"{fmean(episode.steps for episode in episodes):.1f}"


def _view_tokens(episodes: Sequence[Episode]) -> str:
    views = [tokens for episode in episodes for tokens in episode.view_tokens]
    return f"{fmean(views):.0f}" if views else "-"


SOLVER_COLUMNS: Columns[Episode] = {
    "Success": _success,
    "Mean steps": _steps,
    "Mean tokens a view": _view_tokens,
}
AGENT_COLUMNS: Columns[AgentEpisode] = {
    "Success": _success,
    "Mean steps": _steps,
    "Mean model tokens": lambda its: f"{fmean(it.model_tokens for it in its):.0f}",
    "False claims": lambda its: sum(it.claimed_falsely for it in its),
    "Errors": lambda its: sum(it.error is not None for it in its),
}
