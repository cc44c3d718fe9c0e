"""Dragging one thing onto another."""

from eval.page import Page, Solver
from eval.solvers.common import ORDINAL, nth, submit

# The instructions speak of a grid of top, center and bottom by left, center and right.
_COLUMNS = 3
_STEPS = {"up": -_COLUMNS, "down": _COLUMNS, "left": -1, "right": 1}


def drag_box(page: Page) -> None:
    view = page.observe()
    page.drag(view.one(name="s"), view.one(name="L"))
    submit(page, view)


def drag_items(page: Page) -> None:
    view = page.observe()
    name, where = view.read(r"Drag (.+?) (?:to the )?(top|bottom|up|down|\d)")
    items = view.all("clickable")
    item = view.one("clickable", name)
    now = items.index(item)
    places = {"top": 0, "bottom": -1, "up": now - 1, "down": now + 1}
    page.drag(item, items[places[where]] if where in places else nth(items, *view.read(ORDINAL)))


def drag_items_grid(page: Page) -> None:
    view = page.observe()
    name, step, row, column = view.read(r"Drag (.+?) (?:(\w+) by one|to the (\w+) ?(\w*))\.")
    items = view.all("clickable")
    item = view.one("clickable", name)
    if step:
        place = items.index(item) + _STEPS[step]
    else:
        place = ["top", "center", "bottom"].index(row) * _COLUMNS
        place += ["left", "center", "right"].index(column or "center")
    page.drag(item, items[place])


def drag_sort_numbers(page: Page) -> None:
    view = page.observe()
    for place in range(len(view.all("clickable"))):
        unsorted = view.all("clickable")[place:]
        least = min(unsorted, key=lambda it: int(it.name))
        if least != unsorted[0]:
            page.drag(least, unsorted[0])
            view = page.observe()
    submit(page, view)


SOLVERS: dict[str, Solver] = {
    "drag-box": drag_box,
    "drag-items": drag_items,
    "drag-items-grid": drag_items_grid,
    "drag-sort-numbers": drag_sort_numbers,
}
