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
    """The text field that is named by one of the words, or else captioned by one."""
    fields = view.all("textbox")
    labels = [(it, it.name) for it in fields]
    labels += [(it, it.text_before.rpartition("\n")[2]) for it in fields]
    found = (it for it, label in labels if any(word.lower() in label.lower() for word in words))
    return first(found, f"field for {words[0]}")
