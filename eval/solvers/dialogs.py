"""Dialogs, asked for or not."""

from eval.page import Page, Solver
from eval.solvers.common import field


def click_dialog(page: Page) -> None:
    view = page.observe()
    (label,) = view.read(r'(?:clicking the|labeled) "(.+?)"')
    page.click(view.one("button", "Close" if label == "x" else label))


def login_user_popup(page: Page) -> None:
    view = page.observe()
    values = view.read(r'username "(.+?)" and the password "(.+?)"')
    for label, value in zip(("username", "password"), values, strict=True):
        # The popup opens when a field takes the focus.
        page.click(field(view, label))
        for cancel in page.observe().all("button", "Cancel"):
            page.click(cancel)
        page.type(field(view, label), value)
    page.click(view.one("button", "OK"))


SOLVERS: dict[str, Solver] = {
    "click-dialog": click_dialog,
    "click-dialog-2": click_dialog,
    "login-user-popup": login_user_popup,
}
