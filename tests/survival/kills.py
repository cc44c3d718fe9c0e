"""Kills the browser again and again under load: `PYTHONPATH=tests python -m survival.kills`."""

import argparse
import itertools
import random
import statistics
import sys
import tempfile
import threading
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress
from dataclasses import dataclass, field
from functools import partial
from http.client import HTTPException
from pathlib import Path

from harness import Json, Reply, Server, Site, Tab, ToolFailed, eventually, serving
from harness.processes import browser_of
from survival.pages import Shop

LONGEST_MEDIAN_MS = 1000


@dataclass(frozen=True)
class Call:
    began: float
    ended: float
    # None if there was no answer.
    status: int | None
    error: str | None


@dataclass
class Report:
    outages_ms: list[float] = field(default_factory=list)
    calls: list[Call] = field(default_factory=list)
    logins: list[str] = field(default_factory=list)
    lost: list[str] = field(default_factory=list)
    posted_again: list[str] = field(default_factory=list)

    def faults(self) -> list[str]:
        """A call may fail only by saying that the browser has stopped."""
        odd = [it for it in self.calls if it.error and it.status != 502]
        return [
            *(f"{it.status or 'no answer'}: {it.error}" for it in odd),
            *(f"lost a login: {it}" for it in self.lost),
            *(f"posted again: {it}" for it in self.posted_again),
        ]

    def __str__(self) -> str:
        return (
            f"{len(self.outages_ms)} kills; back after {statistics.median(self.outages_ms):.0f} ms "
            f"(median), {max(self.outages_ms):.0f} ms (worst)\n"
            f"{len(self.calls)} calls, {sum(bool(it.error) for it in self.calls)} failed, "
            f"{sum(it.status is None for it in self.calls)} unanswered\n"
            f"{len(self.logins)} logins, {len(self.lost)} lost, "
            f"{len(self.posted_again)} posted again"
        )


class User(Tab):
    """Logs in under one new name after another, and checks in between who it is."""

    def __init__(self, server: Server, shop: Shop, name: str, report: Report) -> None:
        super().__init__(server, shop.site)
        self.shop, self.report = shop, report
        self.names = (f"{name}-{number}" for number in itertools.count())
        # Its last answered login, and any since that failed, and so may or may not have happened.
        self.may_be: list[str] = []
        self.log_in()

    def call(self, tool: str, /, **params: Json) -> Json:
        began = time.monotonic()
        reply: Reply | None = None
        try:
            reply = self.execute(tool, **params)
            error = None if reply.body["success"] else f"{tool}: {reply.body['error']}"
        except (OSError, HTTPException) as failure:
            error = f"{tool}: {failure!r}"
            raise
        finally:
            status = reply.status if reply else None
            self.report.calls.append(Call(began, time.monotonic(), status, error))
        if error:
            raise ToolFailed(tool, reply)
        return reply.body["result"]

    def log_in(self) -> None:
        name = next(self.names)
        self.goto(self.shop.login_page(name))
        self.may_be.append(name)
        self.call("click", selector="button")
        self.may_be = [name]
        self.report.logins.append(name)

    def check(self) -> None:
        found = self.shop.users_in(self)
        if not all(name in self.may_be for name in found):
            self.report.lost.append(f"{found} is not among {self.may_be}")

    def work(self, stop: threading.Event) -> None:
        while not stop.is_set():
            with suppress(ToolFailed, OSError, HTTPException):
                self.check()
                self.view()
                self.check()
                self.log_in()


def kill_under_load(server: Server, kills: int = 50, contexts: int = 4) -> Report:
    report, stop, dice = Report(), threading.Event(), random.Random(0)

    def successes(since: float, wanted: int) -> list[float]:
        ends = [it.ended for it in report.calls if it.began > since and not it.error]
        return ends if len(ends) >= wanted else []

    with closing(Site()) as site, ThreadPoolExecutor(contexts) as threads:
        shop = Shop(site)
        users = [User(server, shop, f"user{number}", report) for number in range(contexts)]
        working = [threads.submit(user.work, stop) for user in users]
        try:
            for _ in range(kills):
                browser_of(server).kill()
                killed = time.monotonic()
                # Some kills land while other contexts are still coming back, and some in full flow.
                served = partial(successes, killed, dice.randint(1, 5 * contexts))
                report.outages_ms.append((min(eventually(served, "service")) - killed) * 1000)
        finally:
            stop.set()
        for user, work in zip(users, working, strict=True):
            work.result()
            user.check()
        posts = Counter(it.path for it in site.requests if it.path.startswith("/login/"))
        report.posted_again = [path for path, count in posts.items() if count > 1]
    return report


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=50)
    parser.add_argument("--contexts", type=int, default=4)
    args = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder, serving(Path(folder)) as server:
        report = kill_under_load(server, args.kills, args.contexts)
    faults = report.faults()
    if statistics.median(report.outages_ms) > LONGEST_MEDIAN_MS:
        faults.append(f"the median is over {LONGEST_MEDIAN_MS} ms")
    print(report, *faults, sep="\n")
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
