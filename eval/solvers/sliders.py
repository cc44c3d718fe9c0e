"""Sliders and a spinner, set with the arrow keys."""

import re

from eval.page import Page, Solver
from eval.render import View, first
from eval.solvers.common import ORDINAL, nth, submit


def _step(page: Page, now: int, wanted: int) -> None:
    for _ in range(abs(wanted - now)):
        page.press("ArrowUp" if wanted > now else "ArrowDown")


def _set_slider(page: Page, view: View, position: str, wanted: str) -> None:
    thumb = nth([it for it in view.controls if "slider" in f"{it.role} {it.name}"], position)
    page.focus(thumb)
    readout = view.text_after(thumb)
    _step(page, int(first(re.findall(r"-?\d+", readout), "slider value")), int(wanted))


def use_slider(page: Page) -> None:
    view = page.observe()
    _set_slider(page, view, "1", *view.read(r"Select (-?\d+) with the slider"))
    submit(page, view)


def use_slider_2(page: Page) -> None:
    view = page.observe()
    for position, wanted in enumerate(view.read(r"combination \[(.+?)\]")[0].split(","), 1):
        _set_slider(page, view, str(position), wanted)
    submit(page, view)


def form_sequence(page: Page) -> None:
    view = page.observe()
    wanted, box = view.read(rf"Select (-?\d+) with the slider, click the {ORDINAL} checkbox")
    _set_slider(page, view, "1", wanted)
    page.click(nth(view.all("checkbox"), box))
    submit(page, view)


def use_spinner(page: Page) -> None:
    view = page.observe()
    (wanted,) = view.read(r"Select (-?\d+) with the spinner")
    spinner = view.one("spinbutton")
    page.focus(spinner)
    _step(page, int(spinner.value), int(wanted))
    submit(page, view)


SOLVERS: dict[str, Solver] = {
    "form-sequence": form_sequence,
    "use-slider": use_slider,
    "use-slider-2": use_slider_2,
    "use-spinner": use_spinner,
}
