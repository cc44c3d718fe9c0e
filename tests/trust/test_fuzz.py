"""Runs `fuzz.py` with loopback as its only network."""

import os
import socket
import subprocess
import sys
from pathlib import Path

import pytest

from harness.server import BINARY
from trust import fuzz

TESTS = Path(__file__).parents[1]


@pytest.mark.skipif(sys.platform != "linux", reason="network namespaces are Linux's")
def test_no_request_causes_a_server_error_or_a_hang(tmp_path: Path) -> None:
    command = [str(TESTS.parent / "bench/isolate.sh"), sys.executable, "-m", "trust.fuzz"]
    env = os.environ | {"PYTHONPATH": str(TESTS), "PYTHONHASHSEED": "0"}
    env["OWLET_BIN"] = str(BINARY.resolve())

    run = subprocess.run(command, cwd=tmp_path, env=env, capture_output=True, text=True)

    print(run.stdout)
    assert run.returncode == 0, run.stderr


def test_the_fuzzer_refuses_any_other_network(monkeypatch: pytest.MonkeyPatch) -> None:
    monkeypatch.setattr(socket, "if_nameindex", lambda: [(1, "lo"), (2, "eth0")])
    monkeypatch.delattr(fuzz, "Server")

    with pytest.raises(SystemExit, match="eth0"):
        fuzz.main()
