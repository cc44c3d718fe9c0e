"""SIGTERM drains the server, and SIGKILL leaves nothing for long."""

import signal
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from harness import Gate, Server, Site, StartServer, Tab, eventually
from harness.metrics import metric
from harness.poll import PATIENCE
from harness.processes import family_of, private_tmpdir, wait_until_gone

LONG = 10 * PATIENCE


@pytest.fixture
def tmp() -> Iterator[Path]:
    with private_tmpdir() as folder:
        yield folder


def begin_drain(server: Server) -> None:
    assert server.get("/ready").status == 200
    server.process.terminate()
    eventually(lambda: server.get("/ready").status == 503, "the server to be not ready")


def start_looping(tab: Tab) -> None:
    gate = Gate()
    script = f"navigator.sendBeacon('{tab.site.serve(gate=gate)}'); for (;;);"
    tab.open("<p>Hoot")
    tab.submit("evaluate", expression=f"(() => {{ {script} }})()")
    gate.wait_until_reached()


@pytest.mark.parametrize("how", [signal.SIGTERM, signal.SIGINT], ids=lambda it: it.name)
def test_an_idle_server_stops_at_once_and_leaves_nothing(
    tmp: Path, start_server: StartServer, site: Site, how: signal.Signals
) -> None:
    server = start_server(drain_secs=LONG)
    Tab(server, site).open("<p>Hoot")
    family = family_of(server)
    assert len(family) > 1
    assert list(tmp.iterdir())

    server.process.send_signal(how)

    assert server.process.wait(PATIENCE) == 0
    wait_until_gone(family)
    assert list(tmp.iterdir()) == []


def test_calls_and_jobs_finish_and_new_work_is_refused(
    start_server: StartServer, site: Site
) -> None:
    server, call_gate, job_gate = start_server(drain_secs=LONG), Gate(), Gate()
    calling, working, idle = (Tab(server, site) for _ in range(3))
    working.submit("navigate", url=site.serve("Hoot", gate=job_gate))
    queued = working.submit("extract_text")
    with ThreadPoolExecutor() as threads:
        call = threads.submit(calling.goto, site.serve(gate=call_gate))
        call_gate.wait_until_reached()

        begin_drain(server)

        assert server.execute("create_context").status == 503
        assert idle.execute("observe").status == 503
        assert idle.execute("observe", **{"async": True}).status == 503
        idle.call("close_context")
        call_gate.open()
        assert call.result()["http_status"] == 200
    job_gate.open()
    # The last work has ended before its result is asked for.
    job = server.ended(queued)
    assert (job["state"], "Hoot" in job["result"]) == ("done", True)
    assert server.process.wait(PATIENCE) == 0


@pytest.mark.parametrize("ended_by", ["the limit", "a second signal"])
def test_the_drain_ends_and_every_call_is_answered(
    tmp: Path, start_server: StartServer, site: Site, ended_by: str
) -> None:
    server, gate = start_server(drain_secs=1 if ended_by == "the limit" else LONG), Gate()
    tab, family = Tab(server, site), family_of(server)
    Tab(server, site).submit("wait", timeout=LONG * 1000)
    with ThreadPoolExecutor() as threads:
        running = threads.submit(tab.execute, "navigate", url=site.serve(gate=gate))
        gate.wait_until_reached()
        queued = threads.submit(tab.execute, "observe")
        eventually(lambda: metric(server, "calls_queued"), "the call to queue")

        if ended_by == "a second signal":
            begin_drain(server)
        server.process.terminate()

        # The SDK sends a call again if its connection drops.
        assert [running.result().status, queued.result().status] == [503, 503]
    assert server.process.wait(PATIENCE) == 0
    wait_until_gone(family)
    assert list(tmp.iterdir()) == []


def test_sigkill_leaves_no_process_and_the_next_start_clears_up(
    tmp: Path, start_server: StartServer, site: Site
) -> None:
    live = Tab(start_server(), site)
    (tmp / "owlet-notes").mkdir()
    kept = set(tmp.iterdir())
    killed = start_server()
    start_looping(Tab(killed, site))
    family, left = family_of(killed), set(tmp.iterdir()) - kept

    killed.process.kill()

    assert len(family) > 1
    wait_until_gone(family)
    assert left
    assert left <= set(tmp.iterdir())
    assert start_server().stop() == 0
    assert set(tmp.iterdir()) == kept
    assert "recovered" not in live.open("<p>Hoot")
