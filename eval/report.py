"""The results as a Markdown table."""

from collections.abc import Sequence
from itertools import groupby
from statistics import fmean

from eval.episode import Episode


def success_rate(episodes: Sequence[Episode]) -> float:
    return fmean(episode.succeeded for episode in episodes)


def table(episodes: Sequence[Episode]) -> str:
    """Takes the episodes ordered by task. A step is an action; looking is not one."""
    rows = [_row(task, list(its)) for task, its in groupby(episodes, lambda it: it.task)]
    total = _row(f"**Total, {len(rows)} tasks**", episodes)
    head = ["| Task | Success | Mean steps | Mean tokens a view |", "|---|--:|--:|--:|"]
    return "\n".join([*head, *rows, total])


def _row(label: str, episodes: Sequence[Episode]) -> str:
    passed = sum(episode.succeeded for episode in episodes)
    success = f"{passed}/{len(episodes)} ({success_rate(episodes):.1%})"
    steps = fmean(episode.steps for episode in episodes)
    views = [tokens for episode in episodes for tokens in episode.view_tokens]
    tokens = f"{fmean(views):.0f}" if views else "-"
    return f"| {label} | {success} | {steps:.1f} | {tokens} |"
