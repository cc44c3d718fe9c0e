"""Tabs, and collapsible sections, which share their roles."""

from eval.page import Page, Solver
from eval.solvers.common import submit


def click_tab(page: Page) -> None:
    view = page.observe()
    (name,) = view.read(r"Click on (Tab #\d+)")
    page.click(view.one("tab", name))


def click_collapsible(page: Page) -> None:
    page.click(page.observe().like("^Section", "tab"))
    submit(page, page.observe())


def find_link(page: Page) -> None:
    view = page.observe()
    (name,) = view.read(r'click on the link "(.+?)"')
    for tab in [it for it in view.all("tab") if "selected" not in it.flags]:
        if view.all("clickable", name):
            break
        page.click(tab)
        view = page.observe()
    page.click(view.one("clickable", name))


SOLVERS: dict[str, Solver] = {
    "click-collapsible": click_collapsible,
    "click-collapsible-2": find_link,
    "click-tab": click_tab,
    "click-tab-2": find_link,
    "click-tab-2-hard": find_link,
}
