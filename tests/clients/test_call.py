"""`owlet call`."""

import json
import os
import pty
import select
import signal
import subprocess
import termios
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import pytest
from PIL import Image

from harness import Client, Gate, Server, Site, Tab, closed_port, run_owlet
from harness.poll import PATIENCE
from harness.server import BINARY, environment


class Shell:
    def __init__(self, server: Client, folder: Path) -> None:
        self.folder = folder
        self.settings = {"api_endpoint": server.url, "api_token": server.token}

    def run(self, *args: str, **settings: object) -> subprocess.CompletedProcess[str]:
        return run_owlet("call", *args, data_dir=self.folder, **(self.settings | settings))

    def prints(self, *args: str, **settings: object) -> str:
        done = self.run(*args, **settings)
        assert (done.returncode, done.stderr) == (0, "")
        return done.stdout

    @contextmanager
    def showing(self, progress: str, *args: str) -> Iterator[subprocess.Popen[str]]:
        """Runs with standard error on a terminal, and yields once that shows `progress`."""
        screen, terminal = pty.openpty()
        termios.tcsetwinsize(terminal, (24, 120))
        env = environment({"data_dir": self.folder, **self.settings}) | {"TERM": "xterm"}
        command = [str(BINARY), "call", *args]
        with subprocess.Popen(
            command, env=env, stdout=subprocess.PIPE, stderr=terminal, text=True
        ) as process:
            os.close(terminal)
            try:
                shown = b""
                while progress.encode() not in shown:
                    assert select.select([screen], [], [], PATIENCE)[0], shown
                    shown += os.read(screen, 4096)
                yield process
            finally:
                process.kill()
                os.close(screen)


@pytest.fixture
def shell(server: Server, tmp_path: Path) -> Shell:
    return Shell(server, tmp_path)


def test_a_login_reads_well(shell: Shell, site: Site, login: str) -> None:
    [context] = shell.prints("create_context").splitlines()

    view = shell.prints("browser_navigate", f"context_id={context}", f"url={login}", "observe=true")
    shell.prints("type", "selector=Email", "text=a=b@example.com", context_id=context)
    shell.prints("click", "selector=Sign in", "--context", context)

    assert any('button "Sign in" [#' in line for line in view.splitlines())
    assert shell.prints("extract_text", context_id=context) == "Welcome back\n"
    assert site.requests_to("/dashboard")[0].body == b"email=a%3Db%40example.com&password="
    shell.prints("close_context", context_id=context)


@pytest.mark.parametrize("job", ["async=false", "async=true"])
def test_json_is_the_envelope(shell: Shell, tab: Tab, job: str) -> None:
    args = ["evaluate", "expression=(a, b) => `${a * b}`", "args:=[6, 7]", job]

    assert shell.prints(*args, context_id=tab.id) == "42\n"
    printed = shell.prints(*args, "--json", context_id=tab.id)
    assert json.loads(printed) == {"success": True, "result": "42"}


@pytest.mark.parametrize(
    ("args", "code", "cause"),
    [
        ("extract_text selector=#absent", 1, "#absent"),
        ("extract_text selector=#absent async=true", 1, "#absent"),
        ("navigate", 1, "url"),
        ("clik", 1, "browser_click"),
        ("observe --api-token wrong", 1, "token"),
        ("navigate url", 2, "key=value"),
        ("evaluate args:=[", 2, "JSON"),
    ],
)
def test_a_failure_is_named_on_standard_error(
    shell: Shell, tab: Tab, args: str, code: int, cause: str
) -> None:
    done = shell.run(*args.split(), context_id=tab.id)

    assert (done.returncode, done.stdout) == (code, "")
    assert cause in done.stderr


def test_a_failure_is_json_too(shell: Shell, tab: Tab) -> None:
    done = shell.run("extract_text", "selector=#absent", "--json", context_id=tab.id)

    assert done.returncode == 1
    assert json.loads(done.stdout)["result"]["status"] == "element_not_found"


def test_no_server(shell: Shell) -> None:
    url = f"http://127.0.0.1:{closed_port()}"

    done = shell.run("list_contexts", api_endpoint=url)

    assert (done.returncode, done.stdout) == (1, "")
    assert url in done.stderr


def test_the_token_of_a_local_server_is_found(server: Server) -> None:
    done = run_owlet("call", "list_contexts", data_dir=server.data_dir, api_endpoint=server.url)

    assert (done.returncode, done.stderr) == (0, "")


def test_output_goes_to_a_file(shell: Shell, tab: Tab, tmp_path: Path) -> None:
    tab.open("<p>Hoot")
    file = tmp_path / "out"

    assert shell.prints("screenshot", "--output", str(file), context_id=tab.id) == ""
    with Image.open(file) as picture:
        assert picture.size == (1280, 720)
    shell.prints("extract_text", "-o", str(file), context_id=tab.id)
    shell.run("extract_text", "selector=#absent", "-o", str(file), context_id=tab.id)
    assert file.read_text() == "Hoot"


def test_a_job_shows_progress(shell: Shell, tab: Tab, site: Site) -> None:
    gate = Gate()
    url = site.serve("Hoot", gate=gate)
    args = [f"context_id={tab.id}", f"url={url}", "observe=true", "async=true"]

    with shell.showing("browser_navigate: running", "navigate", *args) as process:
        gate.open()

        assert "Hoot" in process.communicate(timeout=PATIENCE)[0]
        assert process.returncode == 0


def test_an_interrupt_cancels_the_job(shell: Shell, tab: Tab) -> None:
    args = [f"context_id={tab.id}", "timeout=600000", "async=true"]

    with shell.showing("running", "wait", *args) as process:
        process.send_signal(signal.SIGINT)

        assert process.wait(PATIENCE) == 1
    assert tab.client.get("/jobs").body["jobs"][0]["state"] == "cancelled"


def test_a_crawl_shows_progress_and_prints_its_pages(shell: Shell, tab: Tab, site: Site) -> None:
    gate = Gate()
    url = site.serve(f"<p>First page <a href={site.serve('<p>Second page', gate=gate)}>More</a>")

    with shell.showing(
        "1/2 pages", "extract_site", f"context_id={tab.id}", f"url={url}"
    ) as process:
        gate.open()
        printed = process.communicate(timeout=PATIENCE)[0]

    assert (process.returncode, "First page" in printed, "Second page" in printed) == (0, 1, 1)
