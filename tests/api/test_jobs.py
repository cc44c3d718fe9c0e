"""Background jobs, and the deadlines of jobs and of plain calls."""

import json
from concurrent.futures import ThreadPoolExecutor

from harness import Gate, Json, OpenTab, Server, Site, StartServer, Tab, eventually

NEVER = "new Promise(() => {})"


def start_held_job(tab: Tab) -> tuple[str, Gate]:
    """A running job, which returns "released" once the gate is opened."""
    gate = Gate()
    tab.open("<p>Hoot")
    url = tab.site.serve("released", gate=gate)
    job = tab.submit("evaluate", expression=f"fetch('{url}').then(reply => reply.text())")
    gate.wait_until_reached()
    return job, gate


def cancel(server: Server, job: str) -> Json:
    return server.request("DELETE", f"/jobs/{job}").body


def listed(server: Server) -> list[str]:
    return [job["job_id"] for job in server.get("/jobs").body["jobs"]]


def test_jobs_go_from_queued_through_running_to_done(server: Server, tab: Tab) -> None:
    first, gate = start_held_job(tab)
    second = tab.submit("evaluate", expression="6 * 7")
    assert [server.job(job)["state"] for job in (first, second)] == ["running", "queued"]
    assert "result" not in server.job(first)

    gate.open()

    job = server.ended(second)
    assert set(job) == {"job_id", "state", "tool", "created_ms", "updated_ms", "result"}
    assert (job["state"], job["tool"]) == ("done", "browser_evaluate")
    assert job["created_ms"] <= job["updated_ms"]
    assert json.loads(job["result"]) == {"success": True, "result": 42}
    assert server.ended(first)["state"] == "done"


def test_a_tool_failure_is_a_failed_job(server: Server, tab: Tab) -> None:
    job = server.ended(tab.submit("extract_text", selector="#missing"))

    assert job["state"] == "failed"
    assert "#missing" in job["error"]
    assert "result" not in job


def test_bad_parameters_start_no_job(server: Server, tab: Tab) -> None:
    before = listed(server)

    assert "url" in tab.refuses("navigate", **{"async": True})
    assert listed(server) == before


def test_a_running_job_goes_through_cancelling_and_frees_its_context(
    server: Server, tab: Tab
) -> None:
    job, _ = start_held_job(tab)

    assert cancel(server, job)["state"] == "cancelling"

    assert server.ended(job)["state"] == "cancelled"
    assert tab.js("6 * 7") == 42


def test_a_cancelled_navigation_frees_its_context(server: Server, tab: Tab, site: Site) -> None:
    gate = Gate()
    tab.open("<p>Before")
    job = tab.submit("navigate", url=site.serve("<p>After", gate=gate))
    gate.wait_until_reached()

    cancel(server, job)

    assert server.ended(job)["state"] == "cancelled"
    assert tab.call("extract_text") == "Before"


def test_a_queued_job_is_cancelled_at_once_and_never_runs(server: Server, tab: Tab) -> None:
    _, gate = start_held_job(tab)
    job = tab.submit("evaluate", expression="window.ran = true")

    assert cancel(server, job)["state"] == "cancelled"

    gate.open()
    assert tab.js("window.ran") is None
    assert server.job(job)["state"] == "cancelled"


def test_cancelling_an_ended_job_changes_nothing(server: Server) -> None:
    job = server.ended(server.submit("list_contexts"))

    assert cancel(server, job["job_id"]) == job


def test_an_unknown_job_is_not_found(server: Server) -> None:
    for method in ["GET", "DELETE"]:
        reply = server.request(method, "/jobs/job_none")
        assert reply.status == 404
        assert "job_none" in reply.body["error"]


def test_jobs_on_one_context_run_in_order(tab: Tab) -> None:
    _, gate = start_held_job(tab)
    for number in range(20):
        tab.submit("evaluate", expression=f"(window.order ??= []).push({number})")

    gate.open()

    assert tab.js("order") == list(range(20))


def test_a_job_does_not_hold_up_other_contexts(server: Server, open_tab: OpenTab) -> None:
    held, _ = start_held_job(open_tab())

    assert open_tab().js("6 * 7") == 42
    assert server.job(held)["state"] == "running"


def test_the_list_is_newest_first_and_has_no_results(server: Server) -> None:
    older, newer = (server.ended(server.submit("list_contexts")) for _ in range(2))
    del older["result"], newer["result"]

    assert server.get("/jobs").body["jobs"][:2] == [newer, older]


def test_the_oldest_ended_job_makes_room(start_server: StartServer, site: Site) -> None:
    server = start_server(max_jobs=3)
    running, _ = start_held_job(Tab(server, site))

    ended = [server.ended(server.submit("list_contexts"))["job_id"] for _ in range(3)]

    assert listed(server) == [ended[2], ended[1], running]


def test_unfinished_jobs_are_bounded(start_server: StartServer, site: Site) -> None:
    server = start_server(max_jobs=1)
    running, gate = start_held_job(Tab(server, site))

    refusal = server.execute("list_contexts", **{"async": True})

    assert refusal.status == 429
    assert "OWL_MAX_JOBS" in refusal.body["error"]
    assert [refusal.body[key] for key in ("limit", "remaining", "retry_after")] == [1, 0, 1]
    gate.open()
    server.ended(running)
    assert server.ended(server.submit("list_contexts"))["state"] == "done"


def test_only_ended_jobs_expire(start_server: StartServer, site: Site) -> None:
    server = start_server(job_retention=50)
    running, _ = start_held_job(Tab(server, site))
    brief = server.submit("list_contexts")

    eventually(lambda: server.get(f"/jobs/{brief}").status == 404, "the job to expire")

    assert listed(server) == [running]


def test_a_job_has_a_deadline(start_server: StartServer, site: Site) -> None:
    server = start_server(job_timeout=200)
    tab = Tab(server, site)

    job = server.ended(tab.submit("evaluate", expression=NEVER))

    assert job["state"] == "failed"
    assert "browser_evaluate timed out" in job["error"]
    assert tab.js("6 * 7") == 42


def test_a_call_has_a_deadline_that_jobs_and_longer_waits_outlast(
    start_server: StartServer,
) -> None:
    server = start_server(http_timeout=500)
    context = server.context_by_job()

    failure = server.fails("evaluate", context_id=context, expression=NEVER)
    assert failure["status"] == "timeout"
    assert '"async":true' in failure["message"]

    job = server.submit("evaluate", context_id=context, expression=NEVER)
    failure = server.fails("get_page_info", context_id=context)
    assert failure["status"] == "timeout"
    assert "earlier calls" in failure["message"]
    assert server.job(job)["state"] == "running"

    cancel(server, job)
    server.ended(job)
    assert server.call("wait", context_id=context, timeout=600)["status"] == "ok"


def test_closing_a_context_ends_its_running_call(tab: Tab, site: Site) -> None:
    gate = Gate()
    with ThreadPoolExecutor() as threads:
        call = threads.submit(tab.fails, "navigate", url=site.serve(gate=gate), wait_until="load")
        gate.wait_until_reached()

        tab.call("close_context")

        assert call.result()["status"] == "context_not_found"


def test_closing_a_context_fails_its_jobs(server: Server, tab: Tab) -> None:
    jobs = [start_held_job(tab)[0], tab.submit("wait", timeout=600_000)]

    tab.call("close_context")

    for job in map(server.ended, jobs):
        assert job["state"] == "failed"
        assert "closed" in job["error"]
