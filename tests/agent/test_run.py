"""`owlet run`, with no server."""

import subprocess
from pathlib import Path

import pytest

from harness import Site
from harness.agent import GOAL
from harness.model import Model, act, done
from harness.poll import PATIENCE
from harness.server import BINARY, environment


@pytest.mark.parametrize(
    ("flags", "typed", "is_sent"),
    [([], "y\n", True), ([], "n\n", False), ([], "", False), (["--yes"], "", True)],
    ids=["yes", "no", "no input", "unasked"],
)
def test_it_shows_its_thoughts_and_asks_before_a_risky_step(
    tmp_path: Path, site: Site, model: Model, flags: list[str], typed: str, is_sent: bool
) -> None:
    target = site.serve("Paid")
    fields = "<input name=pin aria-label=PIN><button>Pay</button>"
    url = site.serve(f"<form method=post action={target}>{fields}</form>")
    model.play(act("type", "PIN", value_id="pin"), act("click", "Pay"), done("Paid"), goal=GOAL)

    run = subprocess.run(
        [str(BINARY), "run", GOAL, "--url", url, "--secret", "pin=PIN", *flags],
        env=environment({"data_dir": tmp_path, "llm_endpoint": model.url}) | {"PIN": "Zq7xk"},
        input=typed,
        capture_output=True,
        text=True,
        timeout=PATIENCE,
    )

    assert (run.returncode, run.stdout) == ((0, "Paid\n") if is_sent else (1, "")), run.stderr
    assert [it.body for it in site.requests_to(target)] == [b"pin=Zq7xk"] * is_sent
    assert "Next, type" in run.stderr
    assert ("[y/N]" in run.stderr) == (not flags)
    assert "Zq7xk" not in run.stderr + model.heard
