"""Opens, uses and closes contexts among bad pages: `PYTHONPATH=tests python -m survival.soak`."""

import argparse
import os
import sys
import tempfile
import threading
import time
from collections import deque
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress
from dataclasses import dataclass, field
from http.client import HTTPException
from pathlib import Path

import psutil

from harness import Server, Site, Tab, eventually, serving
from harness.metrics import metric
from harness.poll import PATIENCE
from harness.processes import family_of, private_tmpdir
from survival.pages import EAT_MEMORY, LOOP, MAX_PAGE_MEMORY_MB, Shop

type Levels = dict[str, int]

BAD_EVERY = 10
MOST_GROWTH = 1.1
# Levels that have not moved for this long are at rest. The server refills its pool within a second.
STILL_SECS = 2


@dataclass
class Report:
    healthy: list[int] = field(default_factory=list)
    bad: list[int] = field(default_factory=list)
    errors: list[str] = field(default_factory=list)
    warm: Levels = field(default_factory=dict)
    end: Levels = field(default_factory=dict)
    secs: float = 0

    def grown(self) -> list[str]:
        return [name for name, level in self.end.items() if level > self.warm[name] * MOST_GROWTH]

    def faults(self) -> list[str]:
        grown = (f"{it} grew from {self.warm[it]} to {self.end[it]}" for it in self.grown())
        return [*self.errors, *grown]

    def __str__(self) -> str:
        lines = [
            f"{len(self.healthy)} healthy and {len(self.bad)} bad contexts in {self.secs:.0f} s, "
            f"warm-up included; {len(self.errors)} errors",
            f"{'':20}{'warm':>8}{'end':>8}",
            *(f"{name:20}{warm:8}{self.end[name]:8}" for name, warm in self.warm.items()),
        ]
        return "\n".join(lines)


class Soak:
    def __init__(self, server: Server, site: Site, tmp: Path, width: int, most_secs: int) -> None:
        self.server, self.site, self.tmp, self.width = server, site, tmp, width
        self.shop, self.report = Shop(site), Report()
        self.deadline = time.monotonic() + most_secs
        popups = f"for (let i = 0; i < 5; i++) window.open('{site.serve('Advert')}')"
        self.bad_pages = [
            *(site.serve(f"Hi<script>{it}</script>") for it in (LOOP, EAT_MEMORY, popups)),
            site.serve(f"Hi<img src={site.hang()}><script src={site.hang()}></script>"),
        ]

    def shop_in(self, tab: Tab, user: str) -> None:
        tab.goto(self.shop.login_page(user))
        tab.call("click", selector=tab.handle("Log in"))
        tab.call("click", selector=tab.handle("Order"))
        assert f"Ordered for {user}" in (view := tab.view()), view
        assert (found := self.shop.users_in(tab)) == [user] * 3, found

    def suffer_in(self, tab: Tab, url: str) -> None:
        """Any answer will do."""
        tab.execute("navigate", url=url, wait_until="load", timeout=3000)
        tab.execute("wait_for_selector", selector="#never", timeout=2000)
        tab.execute("observe")

    def use_context(self, number: int, bad: int | None, all_open: threading.Barrier | None) -> None:
        if time.monotonic() > self.deadline:
            return
        try:
            with closing(Tab(self.server, self.site)) as tab:
                if all_open:
                    all_open.wait(PATIENCE)
                if bad is None:
                    self.shop_in(tab, f"user{number}")
                else:
                    self.suffer_in(tab, self.bad_pages[bad % len(self.bad_pages)])
                tab.call("close_context")
        except (AssertionError, OSError, HTTPException, threading.BrokenBarrierError) as error:
            kind = "healthy" if bad is None else "bad"
            self.report.errors.append(f"{kind} context {number}: {error!r}")
        (self.report.healthy if bad is None else self.report.bad).append(number)

    def levels(self) -> Levels:
        process = psutil.Process(self.server.process.pid)
        return {
            "memory (KiB)": process.memory_info().rss >> 10,
            "descriptors": process.num_fds(),
            "temporary files": sum(1 + len(files) for _, _, files in os.walk(self.tmp)),
            "browser processes": len(family_of(self.server)),
            "tasks": int(metric(self.server, "tasks")),
        }

    def levels_at_rest(self) -> Levels:
        seen: deque[Levels] = deque(maxlen=10)

        def is_still() -> bool:
            time.sleep(STILL_SECS / 10)
            seen.append(self.levels())
            spreads = ([it[name] for it in seen] for name in seen[0])
            return len(seen) == 10 and all(max(it) <= min(it) * 1.01 for it in spreads)

        eventually(is_still, "the server to come to rest")
        return seen[-1]

    def has_shrunk(self) -> bool:
        self.report.end = self.levels_at_rest()
        return not self.report.grown()

    def run(self, contexts: int) -> Report:
        report, began, width = self.report, time.monotonic(), self.width
        with ThreadPoolExecutor(width) as threads:
            # The first round has every context open at once, and each kind of bad page.
            all_open, kinds = threading.Barrier(width), len(self.bad_pages)
            first = (
                threads.submit(self.use_context, -1 - it, it if it < kinds else None, all_open)
                for it in range(width)
            )
            for use in list(first):
                use.result()
            report.warm = self.levels_at_rest()
            rest = (
                threads.submit(
                    self.use_context, it, None if it % BAD_EVERY else it // BAD_EVERY, None
                )
                for it in range(contexts)
            )
            for use in list(rest):
                use.result()
        report.secs = time.monotonic() - began
        if skipped := width + contexts - len(report.healthy) - len(report.bad):
            report.errors.append(f"time ran out with {skipped} contexts to go")
        if restarts := metric(self.server, "browser_restarts_total"):
            report.errors.append(f"the browser restarted {restarts:.0f} times")
        report.end = self.levels()
        # Freed memory goes back to the system after a delay. What stays is among the faults.
        with suppress(AssertionError):
            eventually(self.has_shrunk, "the levels to fall")
        return report


def soak(folder: Path, contexts: int, width: int, most_secs: int) -> Report:
    with (
        private_tmpdir() as tmp,
        closing(Site()) as site,
        serving(folder, max_page_memory_mb=MAX_PAGE_MEMORY_MB) as server,
    ):
        return Soak(server, site, tmp, width, most_secs).run(contexts)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--contexts", type=int, default=2000, help="after the first round")
    parser.add_argument("--width", type=int, default=50, help="how many are open at a time")
    parser.add_argument("--most-secs", type=int, default=1800, help="then no more are opened")
    args = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        report = soak(Path(folder), args.contexts, args.width, args.most_secs)
    print(report, *report.faults(), sep="\n")
    return 1 if report.faults() else 0


if __name__ == "__main__":
    sys.exit(main())
