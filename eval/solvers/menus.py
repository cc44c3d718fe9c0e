"""Menus with submenus."""

from eval.page import Page, Solver

# What a person takes each picture to mean.
_ICONS = {
    "disk": "Save",
    "seek start": "Prev",
    "stop": "Stop",
    "play": "Play",
    "seek end": "Next",
    "zoomin": "Zoom In",
    "zoomout": "Zoom Out",
}


def click_menu(page: Page) -> None:
    view = page.observe()
    *parents, leaf = view.read(r"Select (.+)")[0].split(">")
    for name in parents:
        page.hover(view.one("menuitem", name))
        view = page.observe()
    page.click(view.one("menuitem", leaf))


def click_menu_2(page: Page) -> None:
    view = page.observe()
    label, icon = view.read(r'item (?:labeled "(.+?)"|with the\s+img "(.+?)")')
    label = label or _ICONS[icon]
    page.click(view.one("button", "Menu"))
    view = page.observe()
    if not view.all("menuitem", label):
        page.hover(view.one("menuitem", "Playback"))
        view = page.observe()
    page.click(view.one("menuitem", label))


def click_pie(page: Page) -> None:
    view = page.observe()
    (label,) = view.read(r'item labeled "(.+?)"')
    page.click(view.one(name="+"))
    page.click(page.observe().one(name=label))


SOLVERS: dict[str, Solver] = {
    "click-menu": click_menu,
    "click-menu-2": click_menu_2,
    "click-pie": click_pie,
}
