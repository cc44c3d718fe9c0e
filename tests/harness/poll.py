"""Waiting on a condition that nothing announces."""

import time
from collections.abc import Callable

# Seconds after which a wait counts as a hang. Generous, so that a busy machine fails nothing.
PATIENCE = 60


def eventually[T](probe: Callable[[], T | None], what: str) -> T:
    """Returns the first true value that `probe` gives."""
    deadline = time.monotonic() + PATIENCE
    while not (value := probe()):
        if time.monotonic() > deadline:
            raise AssertionError(f"gave up waiting for {what}")
        time.sleep(0.01)
    return value
