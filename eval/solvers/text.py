"""Reading, copying and typing text."""

import re

from eval.page import Page, Solver
from eval.render import first
from eval.solvers.common import ORDINAL, nth, submit


def copy_paste(page: Page) -> None:
    view = page.observe()
    (position,) = view.read(rf"Copy the text (?:in the|from the {ORDINAL})")
    sources = [it for it in view.all("textbox") if it.value]
    answer = first((it for it in view.all("textbox") if not it.value), "empty field")
    page.click(nth(sources, position or "1"))
    page.press("Ctrl+A")
    page.press("Ctrl+C")
    page.click(answer)
    page.press("Ctrl+V")
    submit(page, view)


def find_word(page: Page) -> None:
    view = page.observe()
    position, paragraph = view.read(rf"Find the (?:last|{ORDINAL}) word .*\n(.+)")
    word = paragraph.split()[int(position) - 1 if position else -1]
    page.type(view.one("textbox"), word.strip(".,"))
    submit(page, view)


def _run(page: Page, command: str) -> None:
    for key in [*command, "Enter"]:
        page.press("Space" if key == " " else key)


def terminal(page: Page) -> None:
    view = page.observe()
    (extension,) = view.read(r"no file extension|with the extension \.(\S+)")
    page.click(view.like("terminal"))
    _run(page, "ls")
    files = page.observe().read(r"user\$ ls\s(.+?)\suser\$")[0].split()
    _run(page, f"rm {first((it for it in files if it.partition('.')[2] == extension), 'file')}")


def highlight_text(page: Page) -> None:
    view = page.observe()
    (position,) = view.read(rf"Highlight the text in the (?:{ORDINAL} )?paragraph")
    paragraphs = [line for line in view.lines[1:] if not line.startswith("- ")]
    # Running text has no handle until it is searched for.
    paragraph = paragraphs[int(position or 1) - 1]
    found = page.observe(find=paragraph)
    page.select_all(*found.read(rf"{re.escape(paragraph)}.*?\[#([MR]\d+)"))
    submit(page, view)


SOLVERS: dict[str, Solver] = {
    "copy-paste": copy_paste,
    "copy-paste-2": copy_paste,
    "find-word": find_word,
    "highlight-text": highlight_text,
    "highlight-text-2": highlight_text,
    "terminal": terminal,
}
