"""The check that every tool has a test, on a suite that tests one tool."""

import os
import subprocess
import sys
from pathlib import Path

from harness.server import BINARY

SUITE = """
from harness import Server

def test_it(tmp_path):
    server = Server(tmp_path)
    server.call({tool!r})
    server.fails("close_context", context_id="ctx_none")
    server.stop()
"""


def test_a_whole_run_fails_and_names_the_tools_that_no_test_used(tmp_path: Path) -> None:
    (tmp_path / "pytest.ini").write_text("[pytest]\ntestpaths = tests")
    (tmp_path / "tests/trust").mkdir(parents=True)
    (tmp_path / "tests/test_one.py").write_text(SUITE.format(tool="list_contexts"))
    (tmp_path / "tests/trust/test_tenants.py").write_text(SUITE.format(tool="get_datetime"))
    env = {k: v for k, v in os.environ.items() if not k.startswith(("PYTEST_", "OWLET_"))}
    env |= {"PYTHONPATH": str(Path(__file__).parents[1]), "OWLET_BIN": str(BINARY.resolve())}
    env["PYTEST_DISABLE_PLUGIN_AUTOLOAD"] = "1"

    def run(*args: str) -> subprocess.CompletedProcess[str]:
        command = [sys.executable, "-m", "pytest", "-p", "harness.untested_tools", *args]
        command += ["--basetemp", str(tmp_path / "temporary")]
        return subprocess.run(command, cwd=tmp_path, env=env, capture_output=True, text=True)

    whole = run()

    assert (whole.returncode, "2 passed" in whole.stdout) == (1, True), whole.stdout
    assert "browser_list_contexts" not in whole.stdout
    assert "browser_get_datetime" in whole.stdout
    assert "browser_close_context" in whole.stdout
    assert run("tests/test_one.py").returncode == 0
    assert run("-k", "test_one").returncode == 0
