"""Native selects, and one drawn by a script."""

from eval.page import Page, Solver
from eval.solvers.common import submit


def choose_list(page: Page) -> None:
    view = page.observe()
    (option,) = view.read(r"Select (.+) from the list")
    page.pick(view.one("combobox"), option)
    submit(page, view)


def click_scroll_list(page: Page) -> None:
    view = page.observe()
    (wanted,) = view.read(r"Select (.+) from the scroll list")
    listbox = view.one("listbox")
    # An option may itself hold a comma, so the instruction cannot be split at them.
    for option in listbox.facts["options"]:
        if f", {option}, " in f", {wanted}, ":
            page.pick(listbox, option)
    submit(page, view)


def form_sequence_3(page: Page) -> None:
    view = page.observe()
    option, button = view.read(r'Choose (.+) from the dropdown, .* labeled "(.+)"')
    page.click(view.one("clickable"))
    page.click(page.observe("full").one(name=option))
    page.click(view.one("button", button))


SOLVERS: dict[str, Solver] = {
    "choose-list": choose_list,
    "click-scroll-list": click_scroll_list,
    "form-sequence-3": form_sequence_3,
}
