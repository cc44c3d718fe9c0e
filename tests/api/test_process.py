"""`owlet doctor`, and the browser's life beside the server's."""

import shutil
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import psutil
import pytest

from harness import Gate, Server, Site, StartServer, Tab, eventually, run_owlet


def browser_of(server: Server) -> psutil.Process:
    [browser] = filter(is_alive, psutil.Process(server.process.pid).children())
    return browser


def scratch_folder_of(browser: psutil.Process) -> Path:
    folder = Path(browser.cwd()).parent
    assert folder.name.startswith("owlet-")
    return folder


def is_alive(process: psutil.Process) -> bool:
    """In a container, nothing may reap a process that has ended."""
    try:
        return process.is_running() and process.status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False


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


def test_sigterm_leaves_no_process_and_no_files(start_server: StartServer, site: Site) -> None:
    server = start_server()
    Tab(server, site).open("<p>Hoot")
    browser = browser_of(server)
    family, scratch = [browser, *browser.children(recursive=True)], scratch_folder_of(browser)

    assert server.stop() == 0

    assert len(family) > 1
    eventually(lambda: not any(map(is_alive, family)), "the browser to end")
    assert not scratch.exists()


def test_sigkill_leaves_no_process(start_server: StartServer, site: Site) -> None:
    server = start_server()
    Tab(server, site).open("<p>Hoot")
    browser = browser_of(server)
    family, scratch = [browser, *browser.children(recursive=True)], scratch_folder_of(browser)

    server.process.kill()

    assert len(family) > 1
    eventually(lambda: not any(map(is_alive, family)), "the browser to end")
    shutil.rmtree(scratch, ignore_errors=True)


def test_a_call_in_flight_is_answered_at_sigterm(start_server: StartServer, site: Site) -> None:
    server, gate = start_server(), Gate()
    tab = Tab(server, site)
    with ThreadPoolExecutor() as threads:
        call = threads.submit(tab.execute, "navigate", url=site.serve(gate=gate))
        gate.wait_until_reached()

        assert server.stop() == 0

        # The SDK sends a call again if its connection drops.
        assert call.result().body["success"] is False
