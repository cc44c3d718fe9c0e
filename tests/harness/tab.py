"""One context, driven as an agent would drive it."""

from typing import Protocol

from harness.client import Client, Json, Reply
from harness.site import Site


class Tab:
    """Its calls are those of `Client`, with the `context_id` filled in."""

    def __init__(self, client: Client, site: Site, **options: Json) -> None:
        self.client = client
        self.site = site
        self.id: str = client.call("create_context", **options)["context_id"]

    def execute(self, tool: str, /, **params: Json) -> Reply:
        return self.client.execute(tool, context_id=self.id, **params)

    def call(self, tool: str, /, **params: Json) -> Json:
        return self.client.call(tool, context_id=self.id, **params)

    def fails(self, tool: str, /, **params: Json) -> Json:
        return self.client.fails(tool, context_id=self.id, **params)

    def refuses(self, tool: str, /, **params: Json) -> str:
        return self.client.refuses(tool, context_id=self.id, **params)

    def submit(self, tool: str, /, **params: Json) -> str:
        return self.client.submit(tool, context_id=self.id, **params)

    def open(self, html: str, **params: Json) -> Json:
        """Serves the HTML in standards mode, and navigates to it."""
        return self.goto(self.site.serve(f"<!doctype html>{html}"), **params)

    def goto(self, url: str, **params: Json) -> Json:
        return self.call("navigate", url=url, **params)

    def view(self, **params: Json) -> str:
        return str(self.call("observe", **params)["render"])

    def handle(self, name: str, role: str | None = None, **params: Json) -> str:
        """Observes the page, and returns the handle of the one thing with exactly this name."""
        seen = self.call("observe", **params)
        found = {
            entry["handle"]
            for entry in seen["handles"]
            if entry.get("name") == name and role in (None, entry["role"])
        }
        assert len(found) == 1, f"{len(found)} handles are named {name!r} in:\n{seen['render']}"
        return str(found.pop())

    def js(self, expression: str) -> Json:
        """The script's value. What it throws fails the test."""
        value = self.call("evaluate", expression=expression)
        assert not (isinstance(value, dict) and list(value) == ["error"]), value
        return value

    def close(self) -> None:
        """Does nothing if the test has closed the context itself."""
        self.execute("close_context")


class OpenTab(Protocol):
    def __call__(self, **options: Json) -> Tab: ...
