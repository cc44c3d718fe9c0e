"""Buttons, links and other things to click."""

from eval.page import Page, Solver
from eval.render import first
from eval.solvers.common import ORDINAL, nth, submit


def click_button(page: Page) -> None:
    view = page.observe()
    (name,) = view.read(r'Click on the "(.+)" button')
    page.click(view.one("button", name))


def click_button_sequence(page: Page) -> None:
    view = page.observe()
    for name in view.read(r"Click button (\w+), then click button (\w+)"):
        page.click(view.one("button", name))


def click_link(page: Page) -> None:
    view = page.observe()
    (name,) = view.read(r'Click on the link "(.+?)"')
    page.click(view.one(name=name))


def click_widget(page: Page) -> None:
    view = page.observe()
    (kind,) = view.read(r'Click on a "(\w+)" widget')
    if kind in ("text", "textarea"):
        is_area = kind == "textarea"
        fields = (it for it in view.all("textbox") if ("multiline" in it.flags) == is_area)
        page.click(first(fields, kind))
    else:
        page.click(view.one(kind))


def find_greatest(page: Page) -> None:
    view = page.observe()
    cards = view.all("clickable")
    numbers = []
    for place, card in enumerate(cards):
        page.click(card)
        numbers.append(int(page.observe().all("clickable")[place].name))
    page.click(page.observe().all("clickable")[numbers.index(max(numbers))])
    submit(page, view)


def odd_or_even(page: Page) -> None:
    view = page.observe()
    for odd, even in zip(view.all("button", "Odd"), view.all("button", "Even"), strict=True):
        page.click(odd if int(even.text_before) % 2 else even)
    submit(page, view)


def focus_text_2(page: Page) -> None:
    view = page.observe()
    page.click(nth(view.all("textbox"), *view.read(rf"Focus into the {ORDINAL}")))


SOLVERS: dict[str, Solver] = {
    "click-button": click_button,
    "click-button-sequence": click_button_sequence,
    "click-link": click_link,
    "click-widget": click_widget,
    "find-greatest": find_greatest,
    "focus-text-2": focus_text_2,
    "odd-or-even": odd_or_even,
}
