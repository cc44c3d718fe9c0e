"""A mail client: reply, forward, delete and star."""

import re

from eval.page import Page, Solver
from eval.render import first


def email_inbox(page: Page) -> None:
    inbox = page.observe("full")
    sender, request = inbox.read(r"Find the email by (.+?) and (.+)")
    thread = inbox.one("clickable", sender)
    if icon := re.match(r"click the (\w+) icon", request):
        page.click(first((it for it in inbox.after(thread) if it.name == icon[1]), icon[1]))
        return
    page.click(thread)
    if request.startswith("reply"):
        action, (text,) = "Reply", inbox.read(r'with the text "(.+)"')
    else:
        action, (text,) = "Forward", inbox.read(r"forward that email to (.+)\.")
    page.click(page.observe().one(name=action))
    draft = page.observe()
    page.type(draft.one("textbox"), text)
    page.click(draft.like(r"\bsend\b", "clickable"))


SOLVERS: dict[str, Solver] = {
    "email-inbox": email_inbox,
    "email-inbox-forward": email_inbox,
    "email-inbox-star-reply": email_inbox,
}
