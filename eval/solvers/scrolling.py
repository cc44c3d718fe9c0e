"""Text areas that hold more than they show."""

from eval.page import Page, Solver
from eval.solvers.common import field, submit


def scroll_text(page: Page) -> None:
    view = page.observe()
    area, answer = view.all("textbox")
    page.type(answer, page.read_value(area).split()[-1].strip(".,"))
    submit(page, view)


def scroll_text_2(page: Page) -> None:
    view = page.observe()
    (end,) = view.read(r"textarea to the (top|bottom)")
    page.scroll_to_end(view.one("textbox"), "top" if end == "top" else "bottom")
    submit(page, view)


def sign_agreement(page: Page) -> None:
    view = page.observe()
    name, button = view.read(r'Click the cancel button|the name "(.+)" then press "(.+)"')
    if name:
        page.scroll_to_end(view.one("textbox"), "bottom")
        page.type(field(view, "name"), name)
    page.click(view.one("button", button or "Cancel"))


SOLVERS: dict[str, Solver] = {
    "scroll-text": scroll_text,
    "scroll-text-2": scroll_text_2,
    "sign-agreement": sign_agreement,
}
