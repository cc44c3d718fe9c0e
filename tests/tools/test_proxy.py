"""Pages and the server's own requests through real proxies."""

import base64
from collections.abc import Iterator
from contextlib import ExitStack, closing
from pathlib import Path

import pytest

from harness import Json, OpenTab, Server, Site, StartServer, Tab, closed_port
from harness.certificate import self_signed
from harness.direct import Direct
from harness.keys import Keys
from harness.origins import Origin, serving_tls
from harness.processes import restart_browser
from harness.proxies import (
    DIRECT,
    PASSWORD,
    USER,
    VIA,
    Asked,
    MockSocks,
    TlsFront,
    microsocks,
    through,
    tinyproxy,
)
from harness.tenants import serving_tenants

type Proxies = dict[str, dict[str, Json]]

WITH_LOGIN = [
    "http with login",
    "http to 443 only, with login",
    "https with login",
    "socks5h login",
]
AUTHORITY = "proxy-authority.pem"


@pytest.fixture(scope="module")
def certificate(tmp_path_factory: pytest.TempPathFactory) -> tuple[Path, Path]:
    return self_signed(tmp_path_factory.mktemp("tls"))


@pytest.fixture(scope="module")
def tor() -> Iterator[MockSocks]:
    with closing(Origin()) as hidden, closing(MockSocks(hidden.port)) as proxy:
        yield proxy


@pytest.fixture(scope="module")
def server(
    tmp_path_factory: pytest.TempPathFactory,
    keys: Keys,
    tor: MockSocks,
    certificate: tuple[Path, Path],
) -> Iterator[Server]:
    """Its tenants may reach 127.0.0.2, but not 127.0.0.1, where the proxies are."""
    settings = {"tor_proxy": f"127.0.0.1:{tor.port}", "allow_networks": "127.0.0.2/32"}
    with serving_tenants(tmp_path_factory.mktemp("server"), keys, **settings) as server:
        server.request("PUT", f"/files/{AUTHORITY}", certificate[0].read_bytes())
        yield server


@pytest.fixture(scope="module")
def proxies(
    tmp_path_factory: pytest.TempPathFactory, certificate: tuple[Path, Path]
) -> Iterator[Proxies]:
    folder = tmp_path_factory.mktemp("proxies")
    with ExitStack() as stack:
        start = stack.enter_context
        guarded, socks = start(tinyproxy(folder, login=True)), start(microsocks(login=True))
        strict = start(tinyproxy(folder, "ConnectPort 443", login=True))
        front = start(closing(TlsFront(guarded, serving_tls(*certificate))))
        trust = {"proxy_ca_cert_path": AUTHORITY, "ca_cert_path": AUTHORITY}
        yield {
            "http": through("http", start(tinyproxy(folder))),
            "http with login": through("http", guarded, PASSWORD),
            "http to 443 only, with login": through("http", strict, PASSWORD),
            "https with login": through("https", front.port, PASSWORD) | trust,
            "socks5": through("socks5", start(microsocks())),
            "socks5h login": through("socks5h", socks, PASSWORD),
        }


@pytest.fixture
def origin() -> Iterator[Origin]:
    with closing(Origin()) as origin:
        yield origin


def seen_from(tab: Tab, url: str) -> Json:
    tab.goto(url)
    return tab.js("document.body.innerText")


def set_proxy(tab: Tab, proxy: dict[str, Json], **params: Json) -> Json:
    return tab.call(
        "set_proxy", **{k.removeprefix("proxy_"): v for k, v in proxy.items()}, **params
    )


@pytest.mark.parametrize("name", ["http", "socks5", *WITH_LOGIN])
def test_all_traffic_goes_through_the_proxy(
    server: Server, open_tab: OpenTab, proxies: Proxies, origin: Origin, name: str
) -> None:
    proxy = proxies[name]
    tab = open_tab(**proxy | {"proxy_port": str(proxy["proxy_port"])})

    assert seen_from(tab, origin.url) == VIA
    assert tab.js("fetch('/post?a=1', {method: 'POST', body: 'sent'}).then(it => it.text())") == VIA
    assert Direct(server).call("http_request", url=origin.url, **proxy)["body"] == VIA

    assert set(origin.peers) == {VIA}
    assert [(it.query, it.body) for it in origin.requests if it.body] == [("a=1", b"sent")]
    assert not any("Proxy-Authorization" in it.headers for it in origin.requests)
    assert tab.call("get_proxy_status") == {
        "enabled": True,
        "connected": True,
        "type": proxy["proxy_type"],
        "host": "127.0.0.1",
        "port": proxy["proxy_port"],
    }


@pytest.mark.parametrize("name", ["http with login", "https with login", "socks5"])
def test_tls_goes_through_the_proxy(
    open_tab: OpenTab, proxies: Proxies, certificate: tuple[Path, Path], name: str
) -> None:
    with closing(Origin(tls=serving_tls(*certificate))) as origin:
        assert seen_from(open_tab(ignore_https_errors=True, **proxies[name]), origin.url) == VIA


def test_a_tunnel_that_the_proxy_forbids_is_blamed_on_it(
    open_tab: OpenTab, proxies: Proxies, certificate: tuple[Path, Path]
) -> None:
    tab = open_tab(ignore_https_errors=True, **proxies["http to 443 only, with login"])

    with closing(Origin(tls=serving_tls(*certificate))) as origin:
        message = tab.fails("navigate", url=origin.url)["message"]

    assert origin.peers == []
    assert "proxy" in message


def test_socks4_gets_an_address_and_the_user(open_tab: OpenTab, origin: Origin) -> None:
    with closing(MockSocks(origin.port)) as proxy:
        tab = open_tab(**through("socks4", proxy.port, PASSWORD))

        assert seen_from(tab, f"http://localhost:{origin.port}/") == VIA
    assert set(proxy.asked) == {Asked(4, "127.0.0.1", origin.port, USER)}


def test_a_live_context_changes_leaves_and_rejoins_its_proxy(
    tab: Tab, proxies: Proxies, origin: Origin
) -> None:
    def source() -> Json:
        """The origin keeps connections alive, so an old one would be used again."""
        return tab.js("fetch('/', {method: 'POST'}).then(it => it.text())")

    def state() -> Json:
        status = tab.call("get_proxy_status")
        return status["enabled"], status["connected"], status["port"]

    assert seen_from(tab, origin.url) == DIRECT
    assert state() == (False, False, None)
    assert "browser_set_proxy" in tab.fails("connect_proxy")["message"]

    set_proxy(tab, proxies["https with login"], timezone_override="Asia/Tokyo")
    assert source() == VIA
    assert tab.js("Intl.DateTimeFormat().resolvedOptions().timeZone") == "Asia/Tokyo"

    with closing(MockSocks(origin.port)) as second:
        set_proxy(tab, through("socks5", second.port))
        assert source() == VIA
        assert second.asked

        tab.call("disconnect_proxy")
        assert (source(), state()) == (DIRECT, (False, False, second.port))

        tab.call("connect_proxy")
        assert (source(), state()) == (VIA, (True, True, second.port))


def test_when_the_proxy_stops_nothing_goes_direct(open_tab: OpenTab, origin: Origin) -> None:
    with microsocks() as port:
        tab = open_tab(**through("socks5", port))
        assert seen_from(tab, origin.url) == VIA

    assert tab.js("fetch('/').then(it => it.text(), () => 'failed')") == "failed"
    assert f"proxy 127.0.0.1:{port}" in tab.fails("navigate", url=origin.url)["message"]
    status = tab.call("get_proxy_status")
    assert (status["enabled"], status["connected"]) == (True, False)
    assert set(origin.peers) == {VIA}


@pytest.mark.parametrize("kind", ["http", "https", "socks4", "socks5", "socks5h"])
def test_a_proxy_that_is_down_fails_a_request(server: Server, origin: Origin, kind: str) -> None:
    port = closed_port()

    error = Direct(server).error("http_request", url=origin.url, **through(kind, port))

    assert f"proxy 127.0.0.1:{port}" in error
    assert origin.peers == []


@pytest.mark.parametrize("name", WITH_LOGIN)
def test_a_wrong_password_is_blamed_on_the_proxy(
    server: Server, open_tab: OpenTab, proxies: Proxies, origin: Origin, name: str
) -> None:
    proxy = proxies[name] | {"proxy_password": "not-the-one"}

    errors = [
        open_tab(**proxy).fails("navigate", url=origin.url)["message"],
        Direct(server).error("http_request", url=origin.url, **proxy),
    ]

    for error in errors:
        assert f"proxy 127.0.0.1:{proxy['proxy_port']}" in error
        assert "credentials" in error
        assert "not-the-one" not in error
    assert origin.peers == []


def test_an_https_proxy_must_have_a_trusted_certificate(
    open_tab: OpenTab, proxies: Proxies, origin: Origin
) -> None:
    tab = open_tab(**through("https", proxies["https with login"]["proxy_port"], PASSWORD))

    assert "certificate" in tab.fails("navigate", url=origin.url)["message"]
    assert origin.peers == []


def test_the_proxy_outlives_the_browser_and_its_password_shows_nowhere(
    start_server: StartServer, site: Site, proxies: Proxies, origin: Origin
) -> None:
    server, proxy = start_server(log="trace"), proxies["http with login"]
    tab, direct = Tab(server, site, **proxies["socks5h login"]), Direct(server)
    shown = [tab.goto(origin.url), set_proxy(tab, proxy)]
    restart_browser(server, force=True)

    assert seen_from(tab, origin.url) == VIA
    assert set(origin.peers) == {VIA}

    asked = ["get_proxy_status", "get_context_info", "get_network_log", "get_profile"]
    shown += [tab.call(tool) for tool in asked]
    shown += [
        direct.ended(direct.submit("http_request", url=origin.url, **proxy)),
        direct.call("http_session_create", **proxy),
        direct.execute("http_request", url=origin.url, **proxy | {"proxy_port": "none"}).body,
        [direct.call(it) for it in ("http_session_list", "server_read_logs")],
        [server.call("list_contexts"), server.get("/jobs").body, server.log.read_text()],
    ]
    assert PASSWORD not in str(shown)
    assert base64.b64encode(f"{USER}:{PASSWORD}".encode()).decode() not in str(shown)


def test_a_tenant_cannot_name_a_private_proxy(server: Server, keys: Keys, site: Site) -> None:
    tenant = Direct(server.as_caller(keys.sign()))
    with (
        closing(Origin(host="127.0.0.2")) as origin,
        closing(MockSocks(site.port)) as proxy,
        closing(Tab(server.as_caller(tenant.token), site)) as tab,
    ):
        named = through("socks5", proxy.port)
        created = tenant.execute("browser_create_context", **named).body
        errors = [
            tenant.error("http_request", url=origin.url, **named),
            tab.execute("set_proxy", type="socks5", host="localhost", port=proxy.port).body[
                "error"
            ],
            created.get("error")
            or tenant.error("browser_navigate", url=origin.url, **created["result"]),
        ]

        assert [it for it in errors if "OWL_ALLOW_NETWORKS" not in it] == []
        assert proxy.peers == origin.peers == []
        assert not tab.call("get_proxy_status")["enabled"]


def test_tor_is_the_settings_proxy_with_a_circuit_for_each_use(
    server: Server, keys: Keys, site: Site, tor: MockSocks
) -> None:
    tenant, url = server.as_caller(keys.sign()), "http://hidden.test/"

    with closing(Tab(tenant, site, use_tor=True)) as tab:
        assert seen_from(tab, url) == VIA
        tab.call("set_proxy", type="socks5h", is_tor=True)
        assert seen_from(tab, url) == VIA
    assert tenant.call("go", url=url, output="text", use_tor=True) == VIA
    assert Direct(tenant).call("http_request", url=url, use_tor=True)["body"] == VIA
    # That the proxy may be reached opens nothing else on its machine.
    assert "private" in Direct(tenant).error("http_request", url=site.origin, use_tor=True)

    assert {(it.host, it.port) for it in tor.asked} == {("hidden.test", 80)}
    assert len({it.user for it in tor.asked}) == 4


@pytest.mark.parametrize("kind", ["gae", "owl_tunnel"])
def test_owls_own_proxies_are_unsupported(server: Server, tab: Tab, kind: str) -> None:
    assert server.fails("create_context", proxy_type=kind)["status"] == "unsupported"
    assert tab.fails("set_proxy", type=kind)["status"] == "unsupported"


def test_half_a_proxy_is_refused(server: Server, origin: Origin) -> None:
    halves: list[Json] = [{"proxy_host": "127.0.0.1"}, {"proxy_port": 1}, {"proxy_type": "http"}]
    for half in halves:
        assert "host" in server.refuses("create_context", **half)
        assert "host" in Direct(server).refuses("http_request", url=origin.url, **half)
    assert origin.peers == []
