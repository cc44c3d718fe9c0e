"""Commands whose reader has gone, as after `| head`."""

import os
import subprocess
from pathlib import Path

import pytest

from harness.poll import PATIENCE
from harness.server import BINARY, environment


@pytest.mark.parametrize(
    ("args", "code"),
    [("doctor", 0), ("describe tools", 0), ("dataset export", 1)],
)
def test_a_command_ends_as_it_would_have(tmp_path: Path, args: str, code: int) -> None:
    reader, writer = os.pipe()
    os.close(reader)
    with open(writer, "wb") as closed:
        done = subprocess.run(
            [str(BINARY), *args.split()],
            env=environment({"data_dir": tmp_path}),
            stdout=closed,
            stderr=closed,
            timeout=PATIENCE,
        )
    assert done.returncode == code
