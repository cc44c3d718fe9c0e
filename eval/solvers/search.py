"""Results that come a page at a time."""

from eval.page import Page, Solver
from eval.render import first
from eval.solvers.common import ORDINAL


def search_engine(page: Page) -> None:
    view = page.observe()
    words, position = view.read(rf'enter "(.+?)" .* the {ORDINAL} search result')
    page.type(view.one("textbox"), words)
    page.click(view.one("button", "Search"))
    to_skip = int(position) - 1
    while True:
        view = page.observe()
        results = [it for it in view.all("link") if it.name[:1].isalpha()]
        if to_skip < len(results):
            page.click(results[to_skip])
            return
        to_skip -= len(results)
        page.click(view.one("link", ">"))


def phone_book(page: Page) -> None:
    view = page.observe()
    person, detail = view.read(r"Find (.+) in the contact book and click on their (\w+)")
    while view.read(r"^#+ (.+)") != (person,):
        page.click(view.one("link", ">"))
        view = page.observe()
    label = f"{detail.title()}:"
    page.click(first((it for it in view.controls if it.text_before.endswith(label)), label))


SOLVERS: dict[str, Solver] = {"phone-book": phone_book, "search-engine": search_engine}
