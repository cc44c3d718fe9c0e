"""All that a solver may see and do."""

from collections.abc import Callable, Sequence
from typing import Any, Literal

from eval.errors import RuleError
from eval.render import Control, View

Target = Control | str
"""A control of a view, or a handle that a view printed."""


class Page:
    """Gives renders, and takes only the handles printed in them: no selector, point or script."""

    def __init__(self, call: Callable[[str, dict[str, object]], Any]) -> None:
        self.__call = call
        self.__printed: set[str] = set()

    def observe(
        self,
        detail: Literal["min", "normal", "full", "outline"] = "normal",
        find: str | None = None,
    ) -> View:
        parameters: dict[str, object] = {"detail": detail} | ({"find": find} if find else {})
        return self.__view(self.__call("browser_observe", parameters))

    def expand(self, target: Target) -> View:
        return self.__view(self.__on("browser_expand", target))

    def read_value(self, field: Target) -> str:
        """The whole of a value that the render cut short."""
        return str(self.__on("browser_read_node", field)["value"])

    def click(self, target: Target) -> None:
        self.__on("browser_click", target)

    def hover(self, target: Target) -> None:
        self.__on("browser_hover", target)

    def focus(self, target: Target) -> None:
        self.__on("browser_focus", target)

    def drag(self, source: Target, target: Target) -> None:
        ends = {"source_selector": self.__handle(source), "target_selector": self.__handle(target)}
        self.__call("browser_drag_drop", {**ends})

    def type(self, field: Target, text: str) -> None:
        self.__on("browser_type", field, text=text)

    def clear(self, field: Target) -> None:
        self.__on("browser_clear_input", field)

    def select_all(self, target: Target) -> None:
        self.__on("browser_select_all", target)

    def pick(self, field: Target, option: str) -> None:
        self.__on("browser_pick", field, value=option)

    def fill(self, values: Sequence[tuple[Target, str | bool]]) -> None:
        fields = [{"selector": self.__handle(field), "value": value} for field, value in values]
        self.__call("browser_fill_form", {"fields": fields})

    def press(self, key: str) -> None:
        """Presses a key, or a chord such as Ctrl+A, in the focused element."""
        self.__call("browser_press_key", {"key": key})

    def scroll_to_end(self, pane: Target, end: Literal["top", "bottom"]) -> None:
        self.__on("browser_scroll_to_top" if end == "top" else "browser_scroll_to_bottom", pane)

    def __on(self, tool: str, target: Target, **parameters: object) -> Any:
        return self.__call(tool, {"selector": self.__handle(target), **parameters})

    def __handle(self, target: Target) -> str:
        handle = target if isinstance(target, str) else target.handle
        if handle not in self.__printed:
            raise RuleError(f"{handle!r} is not a handle that a view printed")
        return handle

    def __view(self, observation: Any) -> View:
        view = View(observation["render"])
        self.__printed.update(view.handles)
        return view


Solver = Callable[[Page], None]
"""Carries out the instruction that the page shows."""
