"""Fails a run of the whole suite if a listed tool never succeeded in any server's log.

Workers of pytest-xdist inherit the ledger's name, and the controller reads it at the end.
"""

import json
import os
import re
import tempfile
from pathlib import Path

import pytest

from harness.server import LEDGER, serving

# These call every tool without checking its effect, so the servers that they start do not count.
GENERIC_LOOPS = ("trust/test_tenants.py", "trust/test_fuzz.py", "clients/test_sdk_schema.py")
SUCCESS = re.compile(r'\btool"?[=:]"(\w+)"[ ,]"?status"?[=:]"ok"')
NARROWING_OPTIONS = (
    *("keyword", "markexpr", "deselect", "ignore", "ignore_glob", "lf", "stepwise"),
    *("collectonly", "setuponly", "showfixtures", "show_fixtures_per_test"),
)
FOLDER = pytest.StashKey[Path]()


def is_whole_suite(config: pytest.Config) -> bool:
    given = [(config.invocation_params.dir / it).resolve() for it in config.args]
    suite = [config.rootpath / it for it in config.getini("testpaths")]
    is_narrowed = any(config.getoption(it, None) for it in NARROWING_OPTIONS)
    return not is_narrowed and all(any(map(it.is_relative_to, given)) for it in suite)


def succeeded(ledger: Path) -> set[str]:
    tools = set()
    for test, log in map(json.loads, ledger.read_text().splitlines()):
        if not test.partition("::")[0].endswith(GENERIC_LOOPS) and Path(log).exists():
            tools.update(SUCCESS.findall(Path(log).read_text(errors="replace")))
    return tools


def listed(folder: Path) -> set[str]:
    with serving(folder) as server:
        return {tool["name"] for tool in server.get("/tools").body["tools"]}


def pytest_configure(config: pytest.Config) -> None:
    if not hasattr(config, "workerinput") and is_whole_suite(config):
        folder = tempfile.TemporaryDirectory()
        config.add_cleanup(folder.cleanup)
        config.stash[FOLDER] = Path(folder.name)
        os.environ[LEDGER] = os.path.join(folder.name, "ledger")


def pytest_sessionfinish(session: pytest.Session, exitstatus: int) -> None:
    folder = session.config.stash.get(FOLDER, None)
    has_run = exitstatus in (pytest.ExitCode.OK, pytest.ExitCode.TESTS_FAILED)
    if not folder or not has_run or session.shouldfail:
        return
    if untested := listed(folder) - succeeded(folder / "ledger"):
        session.exitstatus = pytest.ExitCode.TESTS_FAILED
        names = ", ".join(sorted(untested))
        session.config.get_terminal_writer().line(f"\nFAILED: no test used {names}", red=True)
