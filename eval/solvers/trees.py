"""A file tree whose folders start closed."""

from eval.page import Page, Solver
from eval.render import first


def navigate_tree(page: Page) -> None:
    view = page.observe()
    (name,) = view.read(r'file named "(.+?)"')
    while not view.all(name=name):
        closed = (it for it in view.controls if "collapsed" in it.flags)
        page.click(first(closed, "closed folder"))
        view = page.observe()
    page.click(view.one(name=name))


SOLVERS: dict[str, Solver] = {"navigate-tree": navigate_tree}
