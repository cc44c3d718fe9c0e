"""A feed of posts, each with icons and a menu."""

from eval.page import Page, Solver
from eval.render import Control, View, first
from eval.solvers.common import submit


def _icons(view: View, user: str, name: str) -> list[Control]:
    """The icon of this name under each of the user's posts."""
    starts = (it for it in view.all(name="reply") if user in it.text_before.split())
    return [
        first((it for it in [start, *view.after(start)] if it.name == name), name)
        for start in starts
    ]


def social_media(page: Page) -> None:
    view = page.observe("full")
    user, action = view.read(r'For the user (\S+), click on the "(.+)" button')
    has_icon = bool(view.all(name=action.lower()))
    page.click(first(_icons(view, user, action.lower() if has_icon else "more"), f"post by {user}"))
    if not has_icon:
        page.click(page.observe("full").like(f"^{action}"))


def mark_posts(page: Page) -> None:
    view = page.observe("full")
    action, count, user = view.read(r'Click the "(\w+)" button on (\w+) posts? by (\S+)')
    for icon in _icons(view, user, action.lower())[: None if count == "all" else int(count)]:
        page.click(icon)
    submit(page, view)


SOLVERS: dict[str, Solver] = {
    "social-media": social_media,
    "social-media-all": mark_posts,
    "social-media-some": mark_posts,
}
