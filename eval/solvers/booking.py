"""Flights, tickets and orders."""

import re

from eval.page import Page, Solver
from eval.render import Control, View, first
from eval.solvers.autocomplete import complete
from eval.solvers.common import field
from eval.solvers.dates import pick_date, read_date


def _price(offer: Control) -> int:
    return int(offer.name.rpartition("$")[2])


def _minutes(offer: Control) -> int:
    hours, minutes = first(re.findall(r"(\d+)h (\d+)m", offer.text_before), "duration")
    return int(hours) * 60 + int(minutes)


def _book(page: Page, view: View, quality: str) -> None:
    offers = [it for it in view.all("button") if it.name.startswith("Book")]
    measure = _minutes if quality in ("shortest", "longest") else _price
    ranked = sorted(offers, key=measure, reverse=quality in ("longest", "most expensive"))
    page.click(first(ranked, "offer"))


def book_flight(page: Page) -> None:
    view = page.observe()
    quality, origin, destination = view.read(r"Book the (\w+) .* from: (.+) to: (.+) on ")
    complete(page, view.like("^From"), origin, lambda name: origin in name)
    complete(page, view.like("^To"), destination, lambda name: destination in name)
    pick_date(page, field(view, "date"), read_date(view))
    page.click(view.one("button", "Search"))
    _book(page, page.observe("full"), quality)


def buy_ticket(page: Page) -> None:
    view = page.observe()
    (quality,) = view.read(r"ticket with the (.+) (?:cost|duration)")
    _book(page, view, quality)


def order_food(page: Page) -> None:
    view = page.observe("full")
    dishes = [
        (less.text_before, more)
        for less, more in zip(view.all(name="-"), view.all(name="+"), strict=True)
    ]
    names, count, kind = view.read(r"Order (?:one of each item: (.+)|(\d+) items that are (.+))")
    for wanted in names.split(", ") if names else [f'img "{kind}"'] * int(count):
        page.click(first((more for text, more in dishes if wanted.strip() in text), wanted))
    page.click(view.one("button", "Order!"))


SOLVERS: dict[str, Solver] = {
    "book-flight": book_flight,
    "buy-ticket": buy_ticket,
    "order-food": order_food,
}
