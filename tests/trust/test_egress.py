"""What pages can reach. Every address here is loopback: 127.0.0.1 is allowed, 127.0.0.2 is not."""

import json
import select
import socket
import ssl
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path
from urllib.parse import quote

import pytest

from harness import Client, Json, OpenTab, Server, Site, Tab, eventually
from harness.certificate import self_signed
from harness.keys import Keys
from harness.origins import Answer, Origin, serving_tls
from harness.processes import restart_browser
from harness.tenants import serving_tenants


class Witness(Origin):
    """Counts connections, even those on which nothing is asked."""

    def __init__(self, host: str, tls: ssl.SSLContext | None = None) -> None:
        super().__init__(lambda _: Answer(b"<p>Inside</p>"), host, tls, keeps_alive=False)

    @property
    def connections(self) -> int:
        return len(self.peers)


@pytest.fixture
def inside() -> Iterator[Witness]:
    with closing(Witness("127.0.0.2")) as witness:
        yield witness


@pytest.fixture(scope="module")
def fenced(tmp_path_factory: pytest.TempPathFactory, keys: Keys) -> Iterator[Server]:
    with serving_tenants(tmp_path_factory.mktemp("server"), keys) as server:
        yield server


@pytest.fixture
def tenant(fenced: Server, keys: Keys) -> Client:
    return fenced.as_caller(keys.sign())


@pytest.fixture
def confined(tenant: Client, site: Site) -> Iterator[Tab]:
    with closing(Tab(tenant, site)) as tab:
        yield tab


def refusal(tab: Tab, url: str, witness: Witness) -> str:
    """Opens a page, and waits until a result reports that its way to the witness was refused."""
    results = [tab.execute("navigate", url=url, wait_until="commit").body]

    def probe() -> str | None:
        assert witness.connections == 0
        results.append(tab.execute("get_page_info").body)
        lines = [line for it in results for line in it["result"].get("refused", [])]
        return next((line for line in lines if f":{witness.port} " in line), None)

    line = eventually(probe, "a refusal")
    assert witness.connections == 0
    return line


def script(code: str) -> str:
    return f"<script>{code}</script>"


# Pages that lead to URL. WORKER fetches it, REDIRECT redirects to it, and FRAME is on another site.
WAYS = {
    "refresh": "<meta http-equiv=refresh content='0;url=URL'>",
    "form": "<form method=post action=URL></form>" + script("document.forms[0].submit()"),
    "image": "<img src=URL>",
    "redirected image": "<img src=REDIRECT>",
    "script": "<script src=URL></script>",
    "style": "<link rel=stylesheet href=URL>",
    "fetch": script("fetch('URL', {mode: 'no-cors'})"),
    "event source": script("new EventSource('URL')"),
    "frame": "<iframe src=URL></iframe>",
    "cross-site frame's image": "<iframe src=FRAME></iframe>",
    "worker": script("new Worker('WORKER')"),
    "shared worker": script("new SharedWorker('WORKER')"),
    "service worker": script("navigator.serviceWorker.register('WORKER')"),
    "websocket": script("new WebSocket('URL'.replace('http', 'ws'))"),
    "popup": script("open('URL')"),
    "popup with no opener": script("open('URL', '', 'noopener')"),
    "beacon": script("navigator.sendBeacon('URL', 'x')"),
    "prefetch": "<link rel=prefetch href=URL>",
    "preload": "<link rel=preload as=fetch href=URL>",
    "download": "<a download href=REDIRECT>Get</a>" + script("document.links[0].click()"),
}


def page_to(site: Site, html: str, url: str) -> str:
    worker = site.serve(f"fetch('{url}', {{mode: 'no-cors'}})", content_type="text/javascript")
    frame = site.cross_site(site.serve(f"<img src={url}>"))
    places = {"URL": url, "WORKER": worker, "FRAME": frame, "REDIRECT": site.redirect(url)}
    for name, place in places.items():
        html = html.replace(name, place)
    return site.serve(html)


@pytest.mark.parametrize("way", WAYS)
def test_a_page_reaches_only_allowed_networks(
    confined: Tab, site: Site, inside: Witness, way: str
) -> None:
    assert "OWL_ALLOW_NETWORKS" in refusal(confined, page_to(site, WAYS[way], inside.url), inside)

    with closing(Witness("127.0.0.1")) as allowed:
        confined.execute("navigate", url=page_to(site, WAYS[way], allowed.url), wait_until="commit")
        eventually(lambda: allowed.connections, "the same page to reach an allowed address")
    assert inside.connections == 0


def test_hints_open_no_connection(confined: Tab, site: Site, inside: Witness) -> None:
    # A browser may ignore hints, so the image, which comes last, is what is waited for.
    rules = {kind: [{"urls": [inside.url]}] for kind in ("prefetch", "prerender")}
    with closing(Witness("127.0.0.2")) as last:
        page = f"""<link rel=preconnect href={inside.url}>
            <script type=speculationrules>{json.dumps(rules)}</script>
            <body onload="new Image().src = '{last.url}'">"""
        refusal(
            confined, site.serve(page, headers={"Link": f"<{inside.url}>; rel=preconnect"}), last
        )
    assert inside.connections == 0


@pytest.mark.parametrize("tool", ["navigate", "new_tab"])
@pytest.mark.parametrize("is_redirected", [False, True])
def test_a_tenants_own_url_is_refused_with_the_setting(
    confined: Tab, site: Site, inside: Witness, tool: str, is_redirected: bool
) -> None:
    for _ in range(2):
        failure = confined.fails(
            tool, url=site.redirect(inside.url) if is_redirected else inside.url
        )
        assert failure["status"] == "navigation_failed"
        assert f"{inside.address} is refused" in failure["message"]
        assert "OWL_ALLOW_NETWORKS" in failure["message"]
    assert inside.connections == 0


def test_other_spellings_of_an_address(confined: Tab, tab: Tab, inside: Witness) -> None:
    for host in ["2130706434", "0x7f.2", "0177.0.0.2", "127.0.0.2.", "[::ffff:127.0.0.2]"]:
        url, before = f"http://{host}:{inside.port}/", inside.connections
        assert "OWL_ALLOW_NETWORKS" in confined.fails("navigate", url=url)["message"], host
        assert inside.connections == before
    assert tab.goto(f"http://2130706434:{inside.port}/")["http_status"] == 200


def test_an_allowed_network_is_open_to_tenants(
    jwt_server: Server, keys: Keys, site: Site, inside: Witness
) -> None:
    with closing(Tab(jwt_server.as_caller(keys.sign()), site)) as tab:
        assert "refused" not in tab.goto(inside.url)
        assert "Inside" in tab.view()


def test_webrtc_sends_no_udp(tab: Tab) -> None:
    with socket.socket(type=socket.SOCK_DGRAM) as listener:
        listener.bind(("127.0.0.1", 0))
        address = f"127.0.0.1:{listener.getsockname()[1]}"
        tab.open(
            script(f"""
            const peer = new RTCPeerConnection({{iceServers: [
                {{urls: 'stun:{address}'}},
                {{urls: 'turn:{address}?transport=udp', username: 'u', credential: 'c'}},
            ]}});
            peer.createDataChannel('chat');
            peer.setLocalDescription();""")
        )

        def has_datagram() -> bool:
            return bool(select.select([listener], [], [], 0)[0])

        eventually(lambda: has_datagram() or tab.js("peer.iceGatheringState == 'complete'"), "ICE")
        assert not has_datagram()


def test_webrtc_over_tcp_is_checked(confined: Tab, site: Site, inside: Witness) -> None:
    page = script(f"""
        const peer = new RTCPeerConnection({{iceServers: [
            {{urls: 'turn:{inside.address}?transport=tcp', username: 'u', credential: 'c'}},
        ]}});
        peer.createDataChannel('chat');
        peer.setLocalDescription();""")
    confined.open(page)
    eventually(
        lambda: inside.connections or confined.js("peer.iceGatheringState == 'complete'"), "ICE"
    )
    assert inside.connections == 0


class TestTheOperatorsDoor:
    def test_it_opens_once_the_operator_names_a_private_url(
        self, tab: Tab, site: Site, inside: Witness
    ) -> None:
        page = f"data:text/html,{quote(f'<iframe src={inside.url}></iframe>')}"
        assert "OWL_ALLOW_NETWORKS" in refusal(tab, page, inside)

        tab.goto(site.serve("Local work"))
        tab.goto(page)
        eventually(lambda: inside.connections, "the same page to get through")

    def test_a_page_cannot_open_it(self, tab: Tab, inside: Witness) -> None:
        tab.call("set_content", html=f"<a href={inside.url}>In</a>")
        assert "OWL_ALLOW_NETWORKS" in str(tab.execute("click", selector="a").body)
        for tool in ["reload", "go_back", "go_forward"]:
            tab.execute(tool)
        assert inside.connections == 0

    def test_it_opens_for_one_context(self, open_tab: OpenTab, site: Site, inside: Witness) -> None:
        earlier, opened = open_tab(), open_tab()
        opened.goto(site.serve("Local work"))
        opened.close()

        for tab in [earlier, open_tab()]:
            refusal(tab, f"data:text/html,<iframe src={inside.url}></iframe>", inside)

    def test_the_operator_does_not_open_it_for_a_tenants_context(
        self, fenced: Server, confined: Tab, inside: Witness
    ) -> None:
        fenced.execute("navigate", context_id=confined.id, url=inside.url)
        assert "OWL_ALLOW_NETWORKS" in confined.fails("navigate", url=inside.url)["message"]
        assert inside.connections == 0

    def test_a_restart_neither_opens_nor_shuts_it(
        self, fenced: Server, site: Site, inside: Witness
    ) -> None:
        shut, opened = Tab(fenced, site), Tab(fenced, site)
        listed = Tab(fenced, site, allowed_domains=["localhost"])
        opened.goto(site.serve("Local work"))
        # Its tab comes back at this URL, which the operator never named.
        shut.call("set_content", html=f"<a href={inside.url}>In</a>")
        shut.execute("click", selector="a")

        restart_browser(fenced)

        shut.execute("observe")
        shut.execute("reload")
        assert "allowed_domains" in listed.fails("navigate", url=inside.url)["message"]
        assert inside.connections == 0
        opened.goto(f"data:text/html,<iframe src={inside.url}></iframe>")
        eventually(lambda: inside.connections, "the open door to stay open")

    def test_a_name_for_loopback_opens_it(self, tab: Tab, site: Site) -> None:
        assert tab.goto(site.cross_site(site.serve("Local work")))["http_status"] == 200


@pytest.mark.parametrize("host", ["127.0.0.1", "localhost", "[::ffff:127.0.0.1]"])
def test_owlets_own_port_is_never_reached(fenced: Server, site: Site, host: str) -> None:
    with closing(Tab(fenced, site)) as tab:
        url = fenced.url.replace("127.0.0.1", host) + "/health"
        assert "own ports" in tab.fails("navigate", url=url)["message"]


def test_allowed_domains(open_tab: OpenTab, site: Site) -> None:
    tab = open_tab(allowed_domains=["Shop.localhost", "*.cdn.localhost"])
    page = site.serve("Open")

    for host in ["shop.localhost", "www.shop.localhost", "img.cdn.localhost"]:
        assert tab.goto(page.replace("127.0.0.1", host))["http_status"] == 200
    with closing(Witness("127.0.0.1")) as other:
        for host in ["myshop.localhost", "cdn.localhost", "localhost", "127.0.0.1"]:
            failure = tab.fails("navigate", url=other.url.replace("127.0.0.1", host))
            assert "allowed_domains" in failure["message"]
        assert other.connections == 0
    assert "refused" not in tab.goto(page.replace("127.0.0.1", "shop.localhost"))
    with closing(Witness("127.0.0.1")) as other:
        listed = site.serve(f"<img src={other.url}>").replace("127.0.0.1", "shop.localhost")
        assert "allowed_domains" in refusal(tab, listed, other)


def test_allowed_domains_do_not_widen_the_networks(
    tenant: Client, site: Site, inside: Witness
) -> None:
    with closing(Tab(tenant, site, allowed_domains=["127.0.0.2"])) as tab:
        assert "OWL_ALLOW_NETWORKS" in tab.fails("navigate", url=inside.url)["message"]


@pytest.mark.parametrize("domains", [["http://localhost/"], ["*"], [""], ["localhost:80"]])
def test_a_bad_domain_is_not_ignored(server: Server, domains: Json) -> None:
    assert "allowed_domains" in server.refuses("create_context", allowed_domains=domains)


def test_a_self_signed_site_needs_ignore_https_errors(open_tab: OpenTab, tmp_path: Path) -> None:
    tls = serving_tls(*self_signed(tmp_path))
    with closing(Witness("127.0.0.1", tls)) as secure:
        lax = open_tab(ignore_https_errors=True)
        for tool in ["navigate", "new_tab"]:
            lax.call(tool, url=secure.url)
            assert "Inside" in lax.view()
        assert "ignore_https_errors" in open_tab().fails("navigate", url=secure.url)["message"]


@pytest.fixture
def local_file(tmp_path: Path) -> str:
    (tmp_path / "local.html").write_text("Private words")
    return (tmp_path / "local.html").as_uri()


@pytest.mark.parametrize("tool", ["navigate", "new_tab"])
def test_a_caller_opens_only_web_schemes(tab: Tab, site: Site, local_file: str, tool: str) -> None:
    for url in [
        local_file,
        local_file.replace("file", " FI\tLE", 1),
        f"view-source:{local_file}",
        f"filesystem:{site.origin}/temporary/",
        f"ftp://127.0.0.1:{site.port}/",
        "chrome://version",
        "about:version",
        "javascript:1",
    ]:
        assert tab.fails(tool, url=url)["status"] == "invalid_url", url


def test_a_page_opens_no_file(tab: Tab, site: Site, local_file: str) -> None:
    assert tab.fails("navigate", url=site.redirect(local_file))["status"] == "navigation_failed"
    tab.open(f"""<iframe src={local_file}></iframe><a href={local_file}>Link</a>
        <button onclick="window.open('{local_file}')">Popup</button>""")
    for selector in ["a", "button"]:
        tab.execute("click", selector=selector)
        assert "Private words" not in tab.view()
    assert not any(it["url"].startswith("file:") for it in tab.call("get_tabs"))
