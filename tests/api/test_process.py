"""`owlet doctor`, and a server whose browser does not start."""

from pathlib import Path

import pytest

from harness import run_owlet


def test_the_doctor_passes_a_working_browser(tmp_path: Path) -> None:
    run = run_owlet("doctor", data_dir=tmp_path)

    assert run.returncode == 0, run.stderr
    assert "sandbox: " in run.stdout
    assert run.stdout.splitlines()[-1].startswith("ok    loaded a page")


def test_the_doctor_explains_a_missing_browser(tmp_path: Path) -> None:
    run = run_owlet("doctor", data_dir=tmp_path, browser_path=tmp_path / "chromium")

    assert run.returncode == 1
    assert "point it at Chromium, or unset it" in run.stderr


@pytest.mark.parametrize("command", [["doctor"], ["serve", "--port", "0"]], ids=" ".join)
def test_a_program_that_is_no_browser_is_named(tmp_path: Path, command: list[str]) -> None:
    run = run_owlet(*command, data_dir=tmp_path, browser_path="true")

    assert run.returncode == 1
    assert "true did not start" in run.stderr
    assert "OWL_BROWSER_PATH" in run.stderr


def test_the_doctor_explains_an_unusable_data_folder(tmp_path: Path) -> None:
    file = tmp_path / "file"
    file.touch()

    run = run_owlet("doctor", data_dir=file)

    assert run.returncode == 1
    assert str(file) in run.stderr
    assert "OWL_DATA_DIR" in run.stderr
