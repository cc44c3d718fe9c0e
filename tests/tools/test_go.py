"""One page or one search in a single call, as a tool and as a GET."""

import base64
import io
from collections.abc import Callable, Iterator
from contextlib import closing
from urllib.parse import parse_qs, urlencode

import pytest
from PIL import Image

from harness import Client, Json, Server, Site, closed_port
from harness.keys import Keys
from harness.origins import Origin
from harness.tenants import serving_tenants

type Go = Callable[..., bytes]

PAGE = """<!doctype html><body style="margin: 0; height: 2000px; background: #00f"><h1>Café</h1>
    <p><a href=/next>Next</a></p><script>document.body.append('Ren' + 'dered')</script>"""
TYPES = {"html": "text/html", "text": "text/plain", "markdown": "text/markdown"}
DUCKDUCKGO = """<div class="result result--ad"><h2><a href=/advert>Buy</a></h2></div>
    <div class=result><h2><a href="/l/?uddg=http%3A%2F%2Fowls.test%2F%3Fa%3D1">Owls</a></h2>
    <a class=result__url>owls.test</a><a class=result__snippet>They <b>hoot</b>.</a></div>"""
GOOGLE = """<div id=search><div class=g><a href="/url?q=http://owls.test/?a%3D1"><h3>Owls</h3>
    <cite>owls.test</cite></a><div class=VwiC3b>They <em>hoot</em>.</div></div></div>
    <a id=pnnext href="/google?start=10">Next</a>"""
FOUND = {
    "title": "Owls",
    "url": "http://owls.test/?a=1",
    "snippet": "They hoot.",
    "displayed_url": "owls.test",
}


@pytest.fixture(scope="module")
def provider() -> Iterator[Site]:
    with closing(Site()) as site:
        yield site


@pytest.fixture(scope="module")
def server(
    tmp_path_factory: pytest.TempPathFactory, keys: Keys, provider: Site
) -> Iterator[Server]:
    """Its tenants may reach nothing on loopback."""
    with serving_tenants(
        tmp_path_factory.mktemp("server"),
        keys,
        allow_networks="127.0.0.9/32",
        search_url=f"{provider.origin}/search?q={{query}}&page={{page}}",
        search_url_google=f"{provider.origin}/google?q={{query}}&start={{offset}}",
    ) as server:
        yield server


@pytest.fixture
def tenant(server: Server, keys: Keys) -> Client:
    return server.as_caller(keys.sign())


@pytest.fixture(params=["tool", "GET"])
def go(request: pytest.FixtureRequest, server: Server) -> Go:
    def as_tool(**params: Json) -> bytes:
        page: str = server.call("go", **params)
        is_text = params.get("output", "html") in TYPES
        return page.encode() if is_text else base64.b64decode(page, validate=True)

    def as_get(**params: Json) -> bytes:
        reply = server.get(f"/go?{urlencode(params)}")
        assert reply.status == 200, reply.body
        kind = TYPES.get(params.get("output", "html"), "image/png")
        assert reply.headers.get_content_type() == kind
        assert reply.headers["Content-Security-Policy"] == "sandbox"
        return bytes(reply.body)

    return as_tool if request.param == "tool" else as_get


def test_a_page_comes_as_html_text_or_markdown(go: Go, site: Site) -> None:
    url = site.serve(PAGE)

    html = go(url=url).decode()
    assert "<h1>Café</h1>" in html
    assert "Rendered" in html
    assert go(url=url, output="text").decode().split() == ["Café", "Next", "Rendered"]
    markdown = go(url=url, output="markdown").decode()
    assert "# Café" in markdown
    assert f"[Next]({site.origin}/next)" in markdown


def test_a_page_comes_as_a_picture(go: Go, site: Site) -> None:
    def size(**params: Json) -> tuple[int, int]:
        image = Image.open(io.BytesIO(go(url=site.serve(PAGE), **params)), formats=["PNG"])
        assert image.convert("RGB").getpixel((image.width // 2, image.height - 5)) == (0, 0, 255)
        return image.size

    assert size(output="pngView") == (1280, 720)
    assert size(output="pngFull")[1] >= 2000
    assert size(output="pngView", max_size=640) == (640, 360)


def test_each_call_has_a_fresh_context_that_ends_with_it(server: Server, site: Site) -> None:
    url = site.serve("In", headers={"Set-Cookie": "who=ada"})

    for _ in range(2):
        server.call("go", url=url)

    assert [it.headers["Cookie"] for it in site.requests_to(url)] == [None, None]
    assert server.call("list_contexts") == []


def test_go_can_wait_for_the_network(server: Server, site: Site) -> None:
    late = site.serve("Late", delay=0.3)
    script = f"fetch('{late}').then(it => it.text()).then(it => document.body.append(it))"
    url = site.serve(f"<body><script>{script}</script>")

    assert server.call("go", url=url, output="text", wait_until="networkidle") == "Late"


def test_a_failure_is_never_a_page(server: Server, site: Site) -> None:
    file = site.serve("Text", headers={"Content-Disposition": "attachment"})
    causes = {f"http://127.0.0.1:{closed_port()}/": "nothing is listening", file: "http_download"}

    for url, cause in causes.items():
        assert cause in server.fails("go", url=url)["message"]
        reply = server.get(f"/go?{urlencode({'url': url})}")
        assert reply.status == 424
        assert cause in reply.body["error"]
    assert "time" in server.fails("go", url=site.hang(), timeout=100)["message"]
    assert server.get("/go").status == server.get(f"/go?url={file}&output=gif").status == 422
    assert server.as_caller(None).get(f"/go?url={file}").status == 401
    assert server.get("/files").body == {"files": []}


def test_a_tenant_searches_a_private_provider_but_cannot_go_there(
    tenant: Client, provider: Site
) -> None:
    url = provider.serve(DUCKDUCKGO, path="/search")

    data = tenant.call("search", query="owls & é #1", page=2)["data"]

    assert data == {"query": "owls & é #1", "results": [FOUND], "next_page": None}
    assert parse_qs(provider.requests_to(url)[-1].query) == {"q": ["owls & é #1"], "page": ["2"]}
    assert "private network" in tenant.fails("go", url=url)["message"]


def test_a_provider_cannot_lead_to_other_private_addresses(tenant: Client, provider: Site) -> None:
    with closing(Origin()) as private:
        provider.redirect(private.url, path="/search")

        assert "private network" in tenant.fails("search", query="owls")["message"]
    assert private.peers == []


def test_googles_results_have_owls_shape(server: Server, provider: Site) -> None:
    url = provider.serve(GOOGLE, path="/google")

    result = server.call("search", query="owls", provider="google", page=3)

    assert (result["template"], bool(result["version"])) == ("google_search", True)
    assert result["data"] == {"query": "owls", "results": [FOUND], "next_page": f"{url}?start=10"}
    assert provider.requests_to(url)[-1].query == "q=owls&start=20"


def test_a_search_can_be_a_get(server: Server, provider: Site) -> None:
    provider.serve(DUCKDUCKGO, path="/search")
    provider.serve(GOOGLE, path="/google")

    for query, template in {"q=a+b": "duckduckgo", "query=a+b&provider=google": "google"}.items():
        result = server.get(f"/search?{query}").body["result"]
        assert result["template"] == f"{template}_search"
        assert (result["data"]["query"], result["data"]["results"]) == ("a b", [FOUND])
    assert server.get("/search").status == 422
    assert server.as_caller(None).get("/search?q=a").status == 401


def test_another_providers_list_of_links_is_understood(server: Server, provider: Site) -> None:
    item = "<article class=hit><h3><a href=/{0}>Owl {0}</a></h3><p>All about owl {0}.</p></article>"
    provider.serve(f"<main>{''.join(map(item.format, range(4)))}</main>", path="/search")

    results = server.call("search", query="owls")["data"]["results"]

    expected = [(f"Owl {it}", f"{provider.origin}/{it}") for it in range(4)]
    assert [(it["title"], it["url"]) for it in results] == expected


def test_a_refusal_is_not_taken_for_no_results(server: Server, provider: Site) -> None:
    provider.serve("<p>Nothing found", path="/search")
    assert server.call("search", query="owls")["data"]["results"] == []

    provider.serve("<p>Slow down", path="/search", status=429)
    assert "refused" in server.fails("search", query="owls")["message"]
