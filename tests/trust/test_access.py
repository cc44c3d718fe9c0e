"""Who may call: addresses, rates, `Host`, `Origin` and TLS.

The `.invalid` names are only ever the text of a header or a setting.
"""

import json
import ssl
import subprocess
from collections.abc import Iterator
from contextlib import closing
from http.client import HTTPException, HTTPSConnection
from pathlib import Path

import pytest
from owl_browser import OwlBrowser, RemoteConfig
from owl_browser.exceptions import IPBlockedError, RateLimitError

from harness import Client, Server, StartServer, run_owlet, serving
from harness.certificate import self_signed
from harness.poll import PATIENCE
from harness.server import BINARY, environment

# No allowance comes back while a test runs.
THREE_REQUESTS = {
    "rate_limit_enabled": "true",
    "rate_limit_requests": 2,
    "rate_limit_burst": 1,
    "rate_limit_window": 86_400,
}


@pytest.fixture(scope="module")
def proxied(tmp_path_factory: pytest.TempPathFactory) -> Iterator[Server]:
    """Tests are its proxy, and 127.0.1.* its clients."""
    with serving(
        tmp_path_factory.mktemp("server"),
        trusted_proxies="127.0.0.1, 127.0.0.9",
        ip_whitelist="127.0.1.0/24",
        public_url="https://owlet.invalid",
        **THREE_REQUESTS,
    ) as server:
        yield server


def coming_from(server: Client, hops: str) -> Client:
    return server.sending({"X-Forwarded-For": hops})


async def list_contexts_with_the_sdk(server: Server) -> None:
    async with OwlBrowser(RemoteConfig(url=server.url, token=server.token)) as browser:
        await browser.execute("browser_list_contexts")


async def test_an_unlisted_address_is_refused_whatever_it_claims(start_server: StartServer) -> None:
    server = start_server(ip_whitelist="127.0.1.0/24")

    for caller in [server, server.as_caller(None), coming_from(server, "127.0.1.1")]:
        reply = caller.execute("list_contexts")
        assert (reply.status, reply.body["client_ip"]) == (403, "127.0.0.1")
        assert "OWL_IP_WHITELIST" in reply.body["error"]
    with pytest.raises(IPBlockedError):
        await list_contexts_with_the_sdk(server)
    assert server.get("/health").status == 200


async def test_the_rate_limit_counts_bad_tokens_and_ignores_claimed_addresses(
    start_server: StartServer,
) -> None:
    server = start_server(ip_whitelist="127.0.0.1", **THREE_REQUESTS)
    callers = [server, server.as_caller("wrong"), server, coming_from(server, "127.0.1.1")]

    replies = [caller.execute("list_contexts") for caller in callers]

    assert [reply.status for reply in replies] == [200, 401, 200, 429]
    refusal = replies[-1].body
    assert (refusal["limit"], refusal["remaining"]) == (2, 0)
    assert refusal["retry_after"] == int(replies[-1].headers["Retry-After"]) > 0
    assert "OWL_RATE_LIMIT_REQUESTS" in refusal["error"]
    with pytest.raises(RateLimitError):
        await list_contexts_with_the_sdk(server)
    assert server.get("/health").status == server.get("/ready").status == 200


@pytest.mark.parametrize(
    ("hops", "status"),
    [
        ("127.0.1.1", 200),
        ("127.0.1.2:4711", 200),
        ("127.0.2.1, 127.0.1.3", 200),
        ("127.0.1.4, 127.0.0.9", 200),
        ("127.0.2.1", 403),
        ("127.0.1.5, 127.0.2.1", 403),
        ("127.0.1.6, nonsense", 403),
        ("", 403),
    ],
)
def test_a_trusted_proxy_names_the_client(proxied: Server, hops: str, status: int) -> None:
    assert coming_from(proxied, hops).get("/jobs").status == status


def test_clients_behind_a_proxy_have_their_own_rates(proxied: Server) -> None:
    clients = ["127.0.1.20"] * 4 + ["127.0.1.21"]

    statuses = [coming_from(proxied, it).get("/jobs").status for it in clients]

    assert statuses == [200, 200, 200, 429, 200]


def test_host_and_origin_must_be_the_servers_own(server: Server) -> None:
    for headers, status in [
        ({"Host": "localhost:8080"}, 200),
        ({"Origin": server.url}, 200),
        ({"Host": "owlet.invalid"}, 421),
        ({"Host": "owlet.invalid", "Origin": "http://owlet.invalid"}, 421),
        ({"Origin": "https://owlet.invalid"}, 400),
        ({"Origin": "http://127.0.0.1:1"}, 400),
        ({"Origin": "null"}, 400),
    ]:
        reply = server.sending(headers).execute("list_contexts")
        assert reply.status == status, headers
        assert status == 200 or "OWL_PUBLIC_URL" in reply.body["error"]


def test_the_public_url_adds_one_host_and_origin(proxied: Server) -> None:
    cases = [
        ({"Host": "owlet.invalid", "Origin": "https://owlet.invalid"}, 200),
        ({"Origin": "https://owlet.invalid"}, 200),
        ({"Host": "other.invalid"}, 421),
        ({"Host": "owlet.agents.svc.cluster.local:8080"}, 200),
        ({"Host": "owlet.invalid", "Origin": "https://other.invalid"}, 400),
        ({"Origin": "http://owlet.invalid"}, 400),
    ]
    for number, (headers, status) in enumerate(cases, 100):
        caller = coming_from(proxied, f"127.0.1.{number}").sending(headers)
        assert caller.get("/jobs").status == status, headers


def test_tls(start_server: StartServer, tmp_path: Path) -> None:
    certificate, key = self_signed(tmp_path)
    server = start_server(ssl_cert=certificate, ssl_key=key)
    scheme, _, address = server.url.partition("://")
    trusting = ssl.create_default_context(cafile=certificate)

    assert scheme == "https"
    with pytest.raises((HTTPException, ConnectionError)):
        server.get("/health")
    with closing(HTTPSConnection(address, context=trusting, timeout=PATIENCE)) as connection:
        connection.request("GET", "/jobs", headers={"Authorization": f"Bearer {server.token}"})
        assert json.load(connection.getresponse()) == {"jobs": []}


def test_a_bad_setting_stops_the_start_and_is_named(tmp_path: Path) -> None:
    certificate, key = self_signed(tmp_path)
    other_key = self_signed(tmp_path / "other")[1]
    cases: list[tuple[dict[str, object], str]] = [
        ({"ssl_enabled": "true"}, "OWL_SSL_CERT"),
        ({"ssl_cert": certificate}, "OWL_SSL_KEY"),
        ({"ssl_key": key}, "OWL_SSL_CERT"),
        ({"ssl_cert": tmp_path / "absent.pem", "ssl_key": key}, "OWL_SSL_CERT"),
        ({"ssl_cert": key, "ssl_key": certificate}, "OWL_SSL_CERT"),
        ({"ssl_cert": certificate, "ssl_key": other_key}, "OWL_SSL_KEY"),
        ({"ip_whitelist_enabled": "true"}, "OWL_IP_WHITELIST"),
        ({"ip_whitelist": "127.0.0.1/99"}, "--ip-whitelist"),
        ({"allow_networks": "everything"}, "--allow-networks"),
    ]
    for settings, name in cases:
        run = run_owlet("serve", "--port", "0", data_dir=tmp_path, **settings)
        assert run.returncode in (1, 2), settings
        assert name in run.stderr, settings
        assert key.read_text().splitlines()[1] not in run.stderr


def test_a_blank_variable_counts_as_unset(start_server: StartServer, tmp_path: Path) -> None:
    usage = run_owlet("serve", "--help", data_dir=tmp_path).stdout
    names = {part.split("]")[0].split("=")[0].lower() for part in usage.split("[env: OWL_")[1:]}
    assert names >= {"http_token", "ssl_cert", "ip_whitelist", "max_contexts", "log"}
    needed = {"data_dir", "show_token", "browser_path", "browser_sandbox"}

    server = start_server(**dict.fromkeys(names - needed, ""))

    assert server.call("list_contexts") == []
    assert server.as_caller("").get("/jobs").status == 401


@pytest.mark.parametrize("settings", [{}, {"http_token": "chosen-token"}], ids=["made", "given"])
def test_the_token_is_not_printed_unasked(tmp_path: Path, settings: dict[str, object]) -> None:
    env = environment({"data_dir": tmp_path, "log": "trace", **settings})
    command = [str(BINARY), "serve", "--port", "0"]
    with subprocess.Popen(
        command, env=env, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True
    ) as process:
        assert process.stdout
        printed = ""
        for line in process.stdout:
            printed += line
            if "OWL_API_ENDPOINT" in line:
                process.terminate()

    assert process.returncode == 0
    assert (env.get("OWL_HTTP_TOKEN") or (tmp_path / "token").read_text().strip()) not in printed
