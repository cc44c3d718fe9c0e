"""Tokens, cookies and passwords stay out of logs, errors, job listings and metrics."""

import base64
import json
import secrets
from collections.abc import Iterator
from contextlib import closing

import pytest

from harness import Json, Server, Site, Tab, closed_port, eventually
from harness.keys import Keys
from harness.processes import restart_browser
from harness.tenants import serving_tenants

FORM = """<form><input id=plain type=password name=password>
    <input id=short type=password maxlength=20>
    <input id=locked type=password readonly>
    <input id=changing type=password oninput="value = value.slice(0, -1)">
    <input id=stubborn type=password oninput="value = ''">
    <input id=logging type=password oninput="console.error(value); throw new Error(value)">
    </form>"""


@pytest.fixture(scope="module")
def server(tmp_path_factory: pytest.TempPathFactory, keys: Keys) -> Iterator[Server]:
    folder, token = tmp_path_factory.mktemp("server"), secrets.token_hex()
    with serving_tenants(folder, keys, log="trace", http_token=token) as server:
        yield server


@pytest.fixture
def secret() -> str:
    return "hush" + secrets.token_hex(10)


def assert_unrecorded(server: Server, secret: str, errors: Json = None) -> None:
    # The log is written in order, so it is complete once it has this request.
    last = secrets.token_hex()
    server.sending({"X-Request-Id": last}).call("list_contexts")
    eventually(lambda: last in server.log.read_text(), "the log to catch up")
    places = {
        "errors": json.dumps(errors),
        "log": server.log.read_text(),
        "jobs": str(server.get("/jobs").body),
        "metrics": server.get("/metrics").body.decode(),
    }
    for source in ["server", "browser"]:
        reply = server.request(
            "POST", "/execute/server_read_logs", {"source": source, "lines": 5000}
        )
        places[f"{source} lines"] = "\n".join(reply.body["result"]["lines"])
    # A part is a leak too.
    part = secret[:16]
    found = {name: [it for it in text.splitlines() if part in it] for name, text in places.items()}
    assert {name: lines for name, lines in found.items() if lines} == {}


def errors_of(tab: Tab, tool: str, params: dict[str, Json]) -> list[Json]:
    """Makes the call directly and as a job, and returns the replies that are failures."""
    direct, job = tab.execute(tool, **params), tab.execute(tool, **params, **{"async": True})
    ended = tab.client.ended(job.body["job_id"]) if job.status == 202 else job.body
    return [body for body in (direct.body, ended) if "error" in body]


def test_tokens(server: Server, keys: Keys, secret: str) -> None:
    jwts = [keys.sign(), keys.sign(expires_in=-3600), keys.sign(aud="another")]
    tokens = [str(server.token), secret, *jwts]
    replies = [server.as_caller(token).execute("list_contexts") for token in tokens]

    assert [reply.status for reply in replies] == [200, 401, 200, 401, 401]
    for token in tokens:
        assert_unrecorded(server, token.split(".")[-1], [reply.body for reply in replies])


def test_cookies(server: Server, tab: Tab, site: Site, secret: str) -> None:
    url = site.serve("In", headers={"Set-Cookie": f"session={secret}"})
    tab.goto(url)
    job = tab.submit("evaluate", expression=f"document.cookie = 'other={secret}'")
    assert secret in server.ended(job)["result"]
    restart_browser(server)
    tab.goto(url)

    assert secret in site.requests_to(url)[-1].headers["Cookie"]
    assert_unrecorded(server, secret)


@pytest.mark.parametrize("field", ["plain", "short", "locked", "changing", "stubborn", "logging"])
def test_typed_passwords(server: Server, tab: Tab, secret: str, field: str) -> None:
    tab.open(FORM)
    fields = [{"selector": f"#{field}", "value": secret}]

    errors = errors_of(tab, "type", {"selector": f"#{field}", "text": secret})
    errors += errors_of(tab, "fill_form", {"fields": fields})

    assert errors or field not in ("locked", "stubborn")
    assert_unrecorded(server, secret, errors)


@pytest.mark.parametrize(
    ("tool", "params"),
    [
        ("type", '{"selector": "#plain", "text": ["SECRET"]}'),
        ("type", '{"selector": "#plain", "txet": "SECRET"}'),
        ("type", '{"selector": "b999", "text": "SECRET"}'),
        ("pick", '{"selector": "#plain", "value": "SECRET"}'),
        ("fill_form", '{"fields": "#plain=SECRET"}'),
        ("fill_form", '{"fields": ["SECRET"]}'),
        ("fill_form", '{"fields": [{"value": "SECRET"}]}'),
        ("fill_form", '{"fields": [{"selector": "#plain", "value": {"text": "SECRET"}}]}'),
    ],
)
def test_passwords_in_mistaken_calls(
    server: Server, tab: Tab, secret: str, tool: str, params: str
) -> None:
    tab.open(FORM)
    errors = errors_of(tab, tool, json.loads(params.replace("SECRET", secret)))
    assert len(errors) == 2
    assert_unrecorded(server, secret, errors)


def test_a_password_in_a_broken_body(server: Server, secret: str) -> None:
    reply = server.request("POST", "/execute/browser_type", f'{{"text": "{secret}'.encode())

    assert reply.status == 400
    assert_unrecorded(server, secret, reply.body)


@pytest.mark.parametrize(
    "case", ["loads", "download", "closed", "refused", "hangs", "scheme", "malformed"]
)
def test_passwords_in_urls(server: Server, keys: Keys, site: Site, secret: str, case: str) -> None:
    url = {
        "loads": site.serve("In"),
        "download": site.serve("In", headers={"Content-Disposition": "attachment"}),
        "closed": f"http://127.0.0.1:{closed_port()}/",
        "refused": server.url,
        "hangs": site.hang(),
        "scheme": site.origin.replace("http", "ftp"),
        "malformed": "http://127.0.0.1:port/",
    }[case].replace("//", f"//user:{secret}@")
    waits = {"timeout": 100, "wait_until": "load"} if case == "hangs" else {}

    with closing(Tab(server.as_caller(keys.sign()), site)) as tab:
        errors = errors_of(tab, "navigate", {"url": url, **waits})
        assert bool(errors) == (case not in ("loads", "download"))
        errors += errors_of(tab, "wait_for_url", {"url_pattern": "elsewhere", "timeout": 10})
        errors += [server.call("list_contexts"), tab.call("get_tabs"), tab.call("get_downloads")]

    assert_unrecorded(server, secret, errors)
    assert_unrecorded(server, base64.b64encode(f"user:{secret}".encode()).decode(), errors)
