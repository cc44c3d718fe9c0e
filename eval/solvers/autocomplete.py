"""Fields that suggest values."""

from collections.abc import Callable

from eval.page import Page, Solver
from eval.render import Control, first
from eval.solvers.common import submit


def complete(page: Page, field: Control, typed: str, fits: Callable[[str], bool]) -> None:
    before = page.observe("full").handles
    page.type(field, typed)
    suggestions = (it for it in page.observe("full").controls if it.handle not in before)
    page.click(first((it for it in suggestions if fits(it.name)), f"suggestion for {typed}"))


def use_autocomplete(page: Page) -> None:
    view = page.observe()
    start, end = view.read(r'starts with "(.*?)"(?: and ends with "(.*?)")?')
    field = view.like("Tags")
    complete(page, field, start, lambda name: name.startswith(start) and name.endswith(end))
    submit(page, view)


SOLVERS: dict[str, Solver] = {"use-autocomplete": use_autocomplete}
