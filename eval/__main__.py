"""Runs scripted solvers or the agent on MiniWoB++ through Owlet, and prints how they did."""

import argparse
import signal
import sys
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import partial

from eval import report
from eval.agent import Agent
from eval.episode import Episode, run_episode
from eval.errors import SetupError
from eval.owlet import Owlet, start_owlet
from eval.solvers import SOLVERS
from eval.task_site import serve_pages

AT_ONCE = 2
MAX_STEPS = 30
MIN_SUCCESS = 0.98


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(
        prog="python -m eval",
        description=__doc__,
        epilog="OWLET_BIN names the server's binary (default: target/release/owlet).",
    )
    add = parser.add_argument
    add("--seeds", type=int, default=10, metavar="N", help="run seeds 1 to N (default: 10)")
    add("--tasks", default=",".join(SOLVERS), metavar="A,B", help="only these tasks")
    add("--verbose", action="store_true", help="print the calls and views of failed episodes")
    add(
        "--min-success",
        type=float,
        metavar="RATE",
        help=f"default: {MIN_SUCCESS}; 0 with --planner",
    )
    add("--planner", choices=["heuristic", "llm"], help="run browser_nla instead of the solvers")
    add("--max-steps", type=int, metavar="N", help=f"for --planner (default: {MAX_STEPS})")
    arguments = parser.parse_args()
    if arguments.min_success is None:
        arguments.min_success = 0 if arguments.planner else MIN_SUCCESS
    if arguments.max_steps is not None and not (
        arguments.planner and 1 <= arguments.max_steps <= 500
    ):
        parser.error("--max-steps needs --planner, and must be from 1 to 500")
    arguments.tasks = sorted(set(arguments.tasks.split(",")))
    if unknown := [task for task in arguments.tasks if task not in SOLVERS]:
        parser.error(f"no solver for {unknown}; the tasks are {', '.join(sorted(SOLVERS))}")
    if arguments.seeds < 1:
        parser.error("--seeds must be 1 or more")
    if not 0 <= arguments.min_success <= 1:
        parser.error("--min-success must be from 0 to 1")
    return arguments


def run[E: Episode](play: Callable[[str, int], E], arguments: argparse.Namespace) -> list[E]:
    episodes = []
    # Two tasks would take turns to evict each other's prompt from a local model's cache.
    pool = ThreadPoolExecutor(1 if arguments.planner == "llm" else AT_ONCE)
    try:
        seeds = range(1, arguments.seeds + 1)
        queued = [pool.submit(play, task, seed) for task in arguments.tasks for seed in seeds]
        for future in queued:
            episodes.append(episode := future.result())
            if not episode.succeeded:
                headline = f"FAILED {episode.task}, seed {episode.seed}: {episode.outcome}"
                details = episode.transcript if arguments.verbose else []
                print(headline, *details, sep="\n", file=sys.stderr)
    finally:
        # An episode under way may take minutes; it ends when the server stops.
        pool.shutdown(wait=False, cancel_futures=True)
    return episodes


def score(owlet: Owlet, pages: str, arguments: argparse.Namespace) -> tuple[Sequence[Episode], str]:
    if arguments.planner:
        agent = Agent(arguments.planner, arguments.max_steps or MAX_STEPS)
        agent.check(owlet)
        played = run(partial(agent.run_episode, owlet, pages), arguments)
        return played, report.table(played, report.AGENT_COLUMNS)
    solved = run(lambda task, seed: run_episode(owlet, pages, task, seed, SOLVERS[task]), arguments)
    return solved, report.table(solved, report.SOLVER_COLUMNS)


def main() -> int:
    arguments = parse_arguments()
    # Unwinding stops the server, which would otherwise outlive a cancelled run.
    signal.signal(signal.SIGTERM, lambda number, _: sys.exit(128 + number))
    try:
        with serve_pages() as pages, start_owlet() as owlet:
            episodes, table = score(owlet, pages, arguments)
    except SetupError as error:
        print(error, file=sys.stderr)
        return 2
    print(table)
    return 0 if report.success_rate(episodes) >= arguments.min_success else 1


if __name__ == "__main__":
    sys.exit(main())
