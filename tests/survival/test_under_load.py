"""The kill loop without its timing, and a short soak."""

from pathlib import Path

from harness import StartServer
from survival.kills import kill_under_load
from survival.soak import soak


def test_kills_under_load_lose_no_login(start_server: StartServer) -> None:
    report = kill_under_load(start_server(), kills=50, contexts=4)

    assert report.faults() == [], report
    assert len(report.logins) > 4
    assert any(call.error for call in report.calls)


def test_a_short_soak_harms_no_context_and_leaks_nothing(tmp_path: Path) -> None:
    report = soak(tmp_path, contexts=40, width=8, most_secs=300)

    assert report.faults() == [], report
