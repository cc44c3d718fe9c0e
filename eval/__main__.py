"""Runs scripted solvers on MiniWoB++ through Owlet, and prints how they did."""

import argparse
import signal
import sys
from concurrent.futures import ThreadPoolExecutor

from eval import report
from eval.episode import Episode, run_episode
from eval.errors import SetupError
from eval.owlet import start_owlet
from eval.page import Solver
from eval.pages import serve_pages
from eval.solvers import SOLVERS

AT_ONCE = 2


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
    add("--min-success", type=float, default=0.98, metavar="RATE", help="default: 0.98")
    arguments = parser.parse_args()
    arguments.tasks = sorted(set(arguments.tasks.split(",")))
    if unknown := [task for task in arguments.tasks if task not in SOLVERS]:
        parser.error(f"no solver for {unknown}; the tasks are {', '.join(sorted(SOLVERS))}")
    if arguments.seeds < 1:
        parser.error("--seeds must be 1 or more")
    if not 0 <= arguments.min_success <= 1:
        parser.error("--min-success must be from 0 to 1")
    return arguments


def run(solvers: dict[str, Solver], seeds: int, verbose: bool) -> list[Episode]:
    episodes = []
    with serve_pages() as pages, start_owlet() as owlet:
        pool = ThreadPoolExecutor(AT_ONCE)
        try:
            queued = [
                pool.submit(run_episode, owlet, pages, task, seed, solver)
                for task, solver in solvers.items()
                for seed in range(1, seeds + 1)
            ]
            for future in queued:
                episodes.append(episode := future.result())
                if not episode.succeeded:
                    headline = f"FAILED {episode.task}, seed {episode.seed}: {episode.outcome}"
                    details = episode.transcript if verbose else []
                    print(headline, *details, sep="\n", file=sys.stderr)
        finally:
            pool.shutdown(cancel_futures=True)
    return episodes


def main() -> int:
    arguments = parse_arguments()
    # Unwinding stops the server, which would otherwise outlive a cancelled run.
    signal.signal(signal.SIGTERM, lambda number, _: sys.exit(128 + number))
    solvers = {task: SOLVERS[task] for task in arguments.tasks}
    try:
        episodes = run(solvers, arguments.seeds, arguments.verbose)
    except SetupError as error:
        print(error, file=sys.stderr)
        return 2
    print(report.table(episodes))
    return 0 if report.success_rate(episodes) >= arguments.min_success else 1


if __name__ == "__main__":
    sys.exit(main())
