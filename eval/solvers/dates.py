"""Date pickers, and native date and time fields."""

from datetime import date, datetime

from eval.page import Page, Solver
from eval.render import Control, View
from eval.solvers.common import submit


def read_date(view: View) -> date:
    month, day, year = view.read(r"(\d+)/(\d+)/(\d{4})")
    return date(int(year), int(month), int(day))


def pick_date(page: Page, field: Control, wanted: date) -> None:
    page.click(field)
    while True:
        view = page.observe()
        title = " ".join(view.read(r"\b([A-Z][a-z]+)\s(\d{4})\b"))
        shown = datetime.strptime(title, "%B %Y").date()
        if shown == wanted.replace(day=1):
            page.click(view.one("link", str(wanted.day)))
            return
        page.click(view.one(name="Prev" if wanted < shown else "Next"))


def choose_date(page: Page) -> None:
    view = page.observe()
    pick_date(page, view.one("textbox"), read_date(view))
    submit(page, view)


def enter_date(page: Page) -> None:
    view = page.observe()
    page.type(view.one("textbox"), read_date(view).isoformat())
    submit(page, view)


def enter_time(page: Page) -> None:
    view = page.observe()
    time = datetime.strptime(" ".join(view.read(r"Enter (\d+:\d+)\s([AP]M)")), "%I:%M %p")
    page.type(view.one("textbox"), f"{time:%H:%M}")
    submit(page, view)


SOLVERS: dict[str, Solver] = {
    "choose-date": choose_date,
    "enter-date": enter_date,
    "enter-time": enter_time,
}
