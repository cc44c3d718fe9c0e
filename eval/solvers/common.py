"""Steps that several families share."""

from eval.page import Page
from eval.render import Control, View, first

ORDINAL = r"(\d+)(?:st|nd|rd|th)"


def submit(page: Page, view: View) -> None:
    page.click(view.one("button", "Submit"))


def nth(controls: list[Control], position: str) -> Control:
    """Counts from 1, as instructions do."""
    return first(controls[int(position) - 1 :], f"control number {position}")


def field(view: View, *words: str) -> Control:
    """The text field whose name holds one of the words."""
    return view.like("|".join(words), "textbox")
