"""Each wait times out while its condition is false, and ends once it holds."""

import pytest

from harness import Gate, Json, Site, StartServer, Tab


@pytest.mark.parametrize(
    ("tool", "params", "change"),
    [
        ("wait_for_selector", {"selector": "#ticket"}, "ticket.hidden = false"),
        ("wait_for_selector", {"selector": "#queue", "state": "hidden"}, "queue.hidden = true"),
        ("wait_for_selector", {"selector": "#queue", "state": "detached"}, "queue.remove()"),
        ("wait_for_selector", {"selector": "b", "state": "attached"}, "ticket.innerHTML = '<b>'"),
        ("wait_for_text", {"text": "Seat 12"}, "ticket.hidden = false"),
        ("wait_for_text", {"text": "Seat 12"}, "location = '/seat'"),
        ("wait_for_text", {"text": "Gig", "selector": "#queue"}, "queue.append(' Gig')"),
        ("wait_for_function", {"js_function": "window.paid"}, "paid = true"),
        ("wait_for_function", {"js_function": "return window.paid"}, "paid = true"),
        ("wait_for_function", {"js_function": "async () => window.paid"}, "paid = true"),
        ("wait_for_url", {"url_pattern": "/seat"}, "location = '/seat'"),
        ("wait_for_url", {"url_pattern": "**/seat**"}, "history.pushState(0, '', '/seat?n=12')"),
    ],
)
def test_waiting_for_a_change(tab: Tab, site: Site, tool: str, params: Json, change: str) -> None:
    gate = Gate()
    site.serve("Seat 12", path="/seat")
    tab.open("<h1>Gig</h1><p id=queue>Queueing</p><p id=ticket hidden>Seat 12</p>")
    tab.js(f"fetch('{site.serve(gate=gate)}').then(() => {{ {change} }}); 0")
    assert tab.fails(tool, **params, timeout=80)["status"] == "wait_timeout"
    job = tab.submit(tool, **params)
    gate.open()
    assert tab.client.ended(job)["state"] == "done"


def test_text_in_a_frame_counts(tab: Tab, site: Site) -> None:
    tab.open(f"<iframe src={site.cross_site(site.serve('Seat <b>12</b>'))}></iframe>")
    assert tab.call("wait_for_text", text="Seat 12")["success"] is True


def test_network_idle_waits_for_an_open_request(tab: Tab, site: Site) -> None:
    gate = Gate()
    tab.open("<h1>Gig</h1>")
    tab.js(f"fetch('{site.serve(gate=gate)}').then(() => document.title = 'answered'); 0")
    gate.wait_until_reached()
    assert (
        tab.fails("wait_for_network_idle", idle_time=100, timeout=300)["status"] == "wait_timeout"
    )
    gate.open()
    tab.call("wait_for_network_idle", idle_time=100)
    tab.call("wait_for_function", js_function="document.title == 'answered'")


def test_waits_return_what_they_found(tab: Tab) -> None:
    url = tab.open("<h1>Gig</h1>")["url"]
    assert tab.call("wait_for_url", url_pattern="page")["url"] == url
    assert tab.call("wait_for_function", js_function="[1, 2]")["value"] == [1, 2]
    assert tab.call("wait", timeout=1)["success"] is True


def test_a_default_timeout_stays_within_the_call_timeout(start_server: StartServer) -> None:
    server = start_server(http_timeout=3000)
    context_id = server.context_by_job()
    failure = server.fails("wait_for_url", context_id=context_id, url_pattern="/never")
    assert failure["status"] == "wait_timeout"
