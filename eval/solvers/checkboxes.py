"""Checkboxes and radio buttons."""

from eval.page import Page, Solver
from eval.solvers.common import submit


def tick_named(page: Page) -> None:
    view = page.observe()
    (names,) = view.read(r"Select (.+) and click Submit")
    for name in [] if names == "nothing" else names.split(", "):
        page.click(view.one(name=name))
    submit(page, view)


SOLVERS: dict[str, Solver] = {
    "click-checkboxes": tick_named,
    "click-checkboxes-large": tick_named,
    "click-option": tick_named,
}
