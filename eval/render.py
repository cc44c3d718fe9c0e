"""Parses an OwlMark render into its lines, text and controls."""

import re
from collections.abc import Iterable
from dataclasses import dataclass

from eval.errors import NotShownError

_QUOTED = r'"(?:[^"\\]|\\.)*"'
_ATTRIBUTE = re.compile(rf"([a-z]+)(?:=((?:{_QUOTED},?)+))?")
_CONTROL = re.compile(rf'- ([a-z]+) ({_QUOTED}) \[#([a-z]\d+)((?:{_QUOTED}|[^"\]])*)\]')
_HANDLE = re.compile(r"\[#([A-Za-z]\d+)")


@dataclass(frozen=True)
class Control:
    role: str
    name: str
    handle: str
    flags: frozenset[str]
    facts: dict[str, list[str]]
    text_before: str
    """The page's text between the previous control and this one."""

    @property
    def value(self) -> str:
        return self.facts.get("val", [""])[0]


class View:
    def __init__(self, render: str) -> None:
        self.render = render
        body = render.partition("\n")[2] if render.startswith('page "') else render
        self.lines = body.splitlines()
        self.handles: list[str] = _HANDLE.findall(body)
        self.controls: list[Control] = []
        end = 0
        for match in _CONTROL.finditer(body):
            self.controls.append(_control(match, body[end : match.start()].strip()))
            end = match.end()

    def all(self, role: str | None = None, name: str | None = None) -> list[Control]:
        return [it for it in self.controls if role in (None, it.role) and name in (None, it.name)]

    def one(self, role: str | None = None, name: str | None = None) -> Control:
        return first(self.all(role, name), f"{role or 'control'} {name or ''}")

    def like(self, pattern: str, role: str | None = None) -> Control:
        """The first control whose name holds the pattern, in any case."""
        found = (it for it in self.all(role) if re.search(pattern, it.name, re.IGNORECASE))
        return first(found, f"{role or 'control'} like {pattern}")

    def after(self, control: Control) -> list[Control]:
        return self.controls[self.controls.index(control) + 1 :]

    def text_after(self, control: Control) -> str:
        return first(self.after(control), f"control after {control.name}").text_before

    def read(self, pattern: str) -> tuple[str, ...]:
        """The groups of the pattern's first match in the page."""
        match = re.search(pattern, "\n".join(self.lines), re.MULTILINE)
        if not match:
            raise NotShownError(f"no text like {pattern}")
        return match.groups("")

    def rows(self) -> list[list[str]]:
        rows = (line.strip("|") for line in self.lines if line.startswith("|"))
        return [[cell.strip() for cell in re.split(r"(?<!\\)\|", row)] for row in rows]


def first[T](found: Iterable[T], wanted: str) -> T:
    for item in found:
        return item
    raise NotShownError(f"no {wanted.strip()}")


def _control(match: re.Match[str], text_before: str) -> Control:
    role, name, handle, rest = match.groups()
    attributes = _ATTRIBUTE.findall(rest)
    flags = frozenset(key for key, values in attributes if not values)
    facts = {
        key: [_unquote(value) for value in re.findall(_QUOTED, values)]
        for key, values in attributes
        if values
    }
    return Control(role, _unquote(name), handle, flags, facts, text_before)


def _unquote(quoted: str) -> str:
    return re.sub(r"\\(.)", lambda it: "\n" if it[1] == "n" else it[1], quoted[1:-1])
