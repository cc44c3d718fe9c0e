"""The built image, run as the README says. `make test-image` runs these; CI does not."""

import json
import os
import re
import shlex
import subprocess
import sys
from collections.abc import Iterator
from contextlib import ExitStack, closing, suppress
from pathlib import Path

import pytest

from harness import Client, Site, Tab, eventually
from harness.fleet import nginx, reserve_port
from harness.poll import PATIENCE
from harness.server import ROOT

ENGINE = shlex.split(os.environ["OWLET_ENGINE"])
TOKEN = "the-image"
# On this machine's network, so that the pages can be served from loopback.
HERE = ["--network=host", "--ulimit=nofile=4096:4096", "--ulimit=nproc=4096:4096"]
HERE += ["-e", "OWL_ALLOW_NETWORKS=127.0.0.1"]
HARDENED = ["--cap-drop=ALL", "--security-opt=no-new-privileges", "--read-only", "--tmpfs=/tmp"]


def engine(*args: str) -> str:
    env = os.environ | {"OWL_HTTP_TOKEN": TOKEN}
    return subprocess.check_output([*ENGINE, *args], cwd=ROOT, env=env, text=True).strip()


class Container(Client):
    """The operator's client for nginx in front of it."""

    id = ""


@pytest.fixture(scope="module", params=[[], HARDENED], ids=["as in the README", "hardened"])
def container(
    request: pytest.FixtureRequest, tmp_path_factory: pytest.TempPathFactory
) -> Iterator[Container]:
    [line] = re.findall(
        r"(?m)^docker run (.*)", (ROOT / "README.md").read_text().replace("\\\n", "")
    )
    line = re.sub(r"-p \S+", "", line.replace("owlet-data:", ""))
    with ExitStack() as stack:
        front, port = reserve_port(stack), reserve_port(stack)
        container = Container(f"http://127.0.0.1:{front}", TOKEN)
        container.id = engine(
            "run", *HERE, *request.param, "-e", f"OWL_HTTP_PORT={port}", *shlex.split(line)
        )
        stack.callback(engine, "rm", "--force", "--volumes", container.id)

        def is_healthy() -> bool:
            with suppress(OSError):
                return Client(f"http://127.0.0.1:{port}", None).get("/health").status == 200
            return False

        eventually(is_healthy, "the container")
        stack.enter_context(nginx(tmp_path_factory.mktemp("nginx"), front, [f"127.0.0.1:{port}"]))
        yield container
        engine("stop", container.id)
        assert engine("inspect", "--format={{.State.ExitCode}}", container.id) == "0"


def test_the_sdk_works_through_nginx(container: Container, site: Site) -> None:
    page = site.serve(f"<a href={site.serve('Back room')}>On</a>")
    env = os.environ | {"OWL_API_ENDPOINT": container.url, "OWL_API_TOKEN": TOKEN}
    assert b"Back room" in subprocess.check_output(
        [sys.executable, ROOT / "examples/sdk.py", page], env=env
    )


def test_the_sandbox_is_on_and_nothing_runs_as_root(container: Container) -> None:
    script = """for it in /proc/[0-9]*; do grep -qa 'type=rendere[r]' $it/cmdline &&
        grep -E '^(Uid|NSpid|Seccomp_filters)' $it/status && break; done"""
    status = dict(
        it.split(":") for it in engine("exec", container.id, "sh", "-c", script).splitlines()
    )
    assert "0" not in status["Uid"].split()
    assert len(status["NSpid"].split()) > 1, "a renderer has a namespace of its own"
    assert int(status["Seccomp_filters"]) > 1, "and Chromium's filter as well as ours"


def test_it_has_its_fonts_filters_encoder_and_health_check(
    container: Container, site: Site
) -> None:
    with closing(Tab(container, site, step_mode=True)) as tab:
        tab.open("<canvas id=c></canvas>")
        drawn = """[...'梟鳥🦉🐦\U0010fffd'].map((it) => { c.width = 99;
            const pen = c.getContext('2d');
            pen.font = '40px sans-serif'; pen.fillText(it, 9, 50); return c.toDataURL() })"""
        assert len(set(tab.js(drawn))) == 5
        assert tab.call("get_blocker_stats")["enabled"]
        tab.call("start_video_recording")
        assert tab.call("stop_video_recording")["size"]
    [inspected] = json.loads(engine("inspect", container.id))
    engine("exec", container.id, "sh", "-c", inspected["Config"]["Healthcheck"]["Test"][1])


def test_without_namespaces_it_exits_and_names_both_remedies(tmp_path: Path) -> None:
    profile = json.loads((ROOT / "docker/seccomp.json").read_text())
    # As Docker's own profile does, allow clone only without the flags that make namespaces.
    no_namespaces = {"index": 0, "value": 0x7E020000, "op": "SCMP_CMP_MASKED_EQ"}
    profile["syscalls"][0] |= {"names": ["clone"], "args": [no_namespaces]}
    (tmp_path / "seccomp.json").write_text(json.dumps(profile))
    command = [*ENGINE, "run", "--rm", *HERE, f"--security-opt=seccomp={tmp_path}/seccomp.json"]
    result = subprocess.run(
        [*command, "-e", "OWL_HTTP_PORT=0", "owlet"],
        capture_output=True,
        text=True,
        timeout=PATIENCE,
    )
    assert result.returncode == 1
    assert "docker/seccomp.json" in result.stderr
    assert "OWL_BROWSER_SANDBOX=off" in result.stderr
