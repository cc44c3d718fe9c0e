"""The server's own HTTP requests, downloads and sessions."""

import base64
import gzip
import hashlib
import json
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing
from pathlib import Path
from urllib.request import parse_http_list, parse_keqv_list

import pytest

from harness import Json, Request, Server, Site, Tab, closed_port
from harness.certificate import self_signed
from harness.direct import Direct
from harness.keys import Keys
from harness.origins import Answer, Origin, serving_tls
from harness.proxies import VIA, microsocks, through
from harness.tenants import serving_tenants

type Serve = Callable[[Callable[[Request], Answer]], Origin]

CONTENT = bytes(range(256)) * 40
TOO_MUCH = bytes(2 << 20)


@pytest.fixture
def http(server: Server) -> Direct:
    return Direct(server)


@pytest.fixture
def serve() -> Iterator[Serve]:
    with ExitStack() as stack:
        yield lambda answer: stack.enter_context(closing(Origin(answer)))


@pytest.fixture(scope="module")
def tenant(tmp_path_factory: pytest.TempPathFactory, keys: Keys) -> Iterator[Direct]:
    """May reach 127.0.0.1 alone, and has small limits."""
    folder = tmp_path_factory.mktemp("server")
    with serving_tenants(folder, keys, max_file_mb=1, max_result_mb=1) as server:
        yield Direct(server.as_caller(keys.sign()))


def stored(http: Direct, result: Json) -> Json:
    return http.get(f"/files/{result['file']}").body


def test_any_status_is_a_result(http: Direct, serve: Serve) -> None:
    origin = serve(lambda _: Answer(b"Gone", 410, {"X-Twice": "a\nb"}))

    result = http.call("http_request", url=origin.url)

    assert (result["status_code"], result["body"], result["size"]) == (410, "Gone", 4)
    assert (result["url"], result["content_type"]) == (origin.url, "text/html")
    assert result["headers"]["x-twice"] == "a\nb"


def test_methods_headers_cookies_and_bodies_are_sent(http: Direct, serve: Serve) -> None:
    origin = serve(lambda _: Answer(b"Done"))

    def sent(**params: Json) -> Request:
        http.call("http_request", url=origin.url, **params)
        return origin.requests[-1]

    for method in ["GET", "POST", "PUT", "DELETE", "PATCH", "HEAD", "OPTIONS"]:
        assert sent(method=method).method == method
    for headers in [{"X-Key": "k"}, '{"X-Key": "k"}']:
        assert sent(headers=headers).headers["X-Key"] == "k"
    assert sent(user_agent="Tester").headers.get_all("User-Agent") == ["Tester"]
    assert set(sent(cookies="a=1; b=x=y").headers["Cookie"].split("; ")) == {"a=1", "b=x=y"}
    assert "Cookie" not in sent().headers
    posted = sent(method="POST", body={"é": [1]})
    assert json.loads(posted.body) == {"é": [1]}
    assert posted.headers["Content-Type"] == "application/json"
    typed = sent(method="PUT", body="<a/>", headers={"content-type": "text/xml"})
    assert (typed.body, typed.headers.get_all("Content-Type")) == (b"<a/>", ["text/xml"])


def test_a_line_break_cannot_add_a_header(http: Direct, site: Site) -> None:
    line = "a=1\r\nX-Added: 1"

    for name, value in {"headers": {"X": line}, "user_agent": line, "cookies": line}.items():
        assert name in http.refuses("http_request", url=site.origin, **{name: value})
    http.error("http_request", url=site.origin, auth_token=line)
    assert site.requests == []


@pytest.mark.parametrize(
    ("body", "headers", "output", "expected"),
    [
        ("Café".encode(), {}, "text", "Café"),
        (b"Caf\xe9", {"Content-Type": 'text/plain; charset="ISO-8859-1"'}, "text", "Café"),
        ("日本".encode("sjis"), {"Content-Type": "text/html;charset=Shift_JIS"}, "text", "日本"),
        ("Café".encode("utf-16"), {}, "text", "Café"),
        (gzip.compress(b"Packed", mtime=0), {"Content-Encoding": "gzip"}, "text", "Packed"),
        (b'\xef\xbb\xbf{"a": [1]}', {}, "json", {"a": [1]}),
        (b"Not JSON", {}, "json", "Not JSON"),
        (b"\xff\0", {}, "base64", "/wA="),
    ],
    ids=["utf-8", "latin-1", "sjis", "bom", "gzip", "json", "not json", "base64"],
)
def test_the_body_is_decoded(
    http: Direct, serve: Serve, body: bytes, headers: dict[str, str], output: str, expected: Json
) -> None:
    origin = serve(lambda _: Answer(body, headers=headers))

    assert http.call("http_request", url=origin.url, output=output)["body"] == expected


def test_basic_and_bearer_credentials_are_sent(http: Direct, site: Site) -> None:
    def authorization(url: str = site.origin, **params: Json) -> Json:
        assert "pw" not in http.call("http_request", url=url, **params)["url"]
        return site.requests[-1].headers["Authorization"]

    login = {"auth_username": "ada", "auth_password": "pw"}
    basic = f"Basic {base64.b64encode(b'ada:pw').decode()}"
    assert authorization(auth_type="basic", **login) == basic
    assert authorization(site.origin.replace("//", "//ada:pw@")) == basic
    assert authorization(auth_type="bearer", auth_token="key") == "Bearer key"
    assert authorization(auth_type="none", **login) is None
    assert "auth_token" in http.refuses("http_request", url=site.origin, auth_type="bearer")


def test_a_digest_challenge_is_answered(http: Direct, serve: Serve) -> None:
    def md5(*parts: str) -> str:
        return hashlib.md5(":".join(parts).encode()).hexdigest()

    def guard(request: Request) -> Answer:
        if given := request.headers["Authorization"]:
            it = parse_keqv_list(parse_http_list(given.removeprefix("Digest ")))
            user, asked = md5("ada", "home", "pw"), md5("POST", "/in?a=1")
            if it["response"] == md5(user, "once", it["nc"], it["cnonce"], "auth", asked):
                return Answer(request.body)
        return Answer(
            b"", 401, {"WWW-Authenticate": 'Digest realm="home", nonce="once", qop="auth"'}
        )

    asked = {"url": f"{serve(guard).url}in?a=1", "method": "POST", "body": "sent"}
    asked |= {"auth_type": "digest", "auth_username": "ada"}

    assert http.call("http_request", **asked, auth_password="pw")["body"] == "sent"
    assert http.call("http_request", **asked, auth_password="no")["status_code"] == 401


def test_redirects_are_followed_up_to_a_limit(http: Direct, site: Site) -> None:
    end = site.serve("End")
    start = site.redirect(middle := site.redirect(end, status=303), status=307)

    result = http.call("http_request", url=start, method="POST", body="a=1", max_redirects=2)

    assert (result["url"], result["redirects"], result["body"]) == (end, [middle, end], "End")
    assert [(it.method, it.body) for it in site.requests[1:]] == [("POST", b"a=1"), ("GET", b"")]
    assert "max_redirects" in http.error("http_request", url=start, max_redirects=1)
    stopped = http.call("http_request", url=start, follow_redirects=False)
    assert (stopped["status_code"], stopped["headers"]["location"]) == (307, middle)


@pytest.mark.parametrize(
    "secret",
    [
        {"auth_type": "basic", "auth_username": "ada", "auth_password": "pw"},
        {"auth_type": "bearer", "auth_token": "key"},
        {"headers": {"Authorization": "key"}},
        {"headers": {"Cookie": "a=1"}},
        {"cookies": "a=1"},
    ],
    ids=["basic", "bearer", "authorization header", "cookie header", "cookies"],
)
def test_credentials_do_not_follow_a_redirect_to_another_origin(
    http: Direct, site: Site, secret: dict[str, Json]
) -> None:
    # Two steps on each origin.
    other = site.cross_site(site.redirect(site.cross_site(site.serve("End"))))

    http.call("http_request", url=site.redirect(site.redirect(other)), **secret)

    carried = ["Authorization" in it.headers or "Cookie" in it.headers for it in site.requests]
    assert carried == [True, True, False, False]


def test_another_origins_digest_challenge_is_not_answered(
    http: Direct, site: Site, serve: Serve
) -> None:
    other = serve(lambda _: Answer(b"", 401, {"WWW-Authenticate": 'Digest realm="a", nonce="b"'}))

    http.call("http_request", url=site.redirect(other.url), auth_type="digest", auth_username="ada")

    assert [it.headers["Authorization"] for it in other.requests] == [None]


def test_a_certificate_is_checked_unless_that_is_turned_off(http: Direct, tmp_path: Path) -> None:
    certificate, key = self_signed(tmp_path)
    http.request("PUT", "/files/tls/good.pem", certificate.read_bytes())
    http.request("PUT", "/files/tls/bad.pem", b"Not a certificate")

    with closing(Origin(tls=serving_tls(certificate, key))) as origin:
        url, trusting = origin.url, {"ca_cert_path": "tls/good.pem"}
        misnamed = url.replace("127.0.0.1", "localhost")
        assert "ca_cert_path" in http.error("http_request", url=url)
        assert "ca_cert_path" in http.error("http_request", url=url, ca_cert_path="tls/bad.pem")
        assert "certificate" in http.error("http_request", url=misnamed, **trusting)
        assert origin.requests == []
        assert http.call("http_request", url=url, **trusting)["status_code"] == 200
        assert http.call("http_request", url=url, ssl_verify=False)["status_code"] == 200


def test_failures_name_their_cause(http: Direct, site: Site) -> None:
    closed = f"http://127.0.0.1:{closed_port()}/"

    assert "nothing is listening" in http.error("http_request", url=closed)
    assert "nothing is listening" in http.error("http_request", url=site.redirect(closed))
    assert http.fails("http_request", url=site.hang(), timeout=50)["status"] == "timeout"
    for url in ["file:///nothing", "data:,text", "about:blank"]:
        assert "http" in http.error("http_request", url=url)


@pytest.mark.parametrize("tool", ["http_request", "http_download", "http_session_request"])
def test_the_address_policy_holds_on_redirects_too(tenant: Direct, site: Site, tool: str) -> None:
    session = {"session_id": tenant.call("http_session_create")["session_id"]}

    with closing(Origin(host="127.0.0.2")) as private:
        for url, cause in {private.url: "private network", tenant.url: "own ports"}.items():
            assert cause in tenant.error(tool, url=url, **session)
            assert cause in tenant.error(tool, url=site.redirect(url), **session)

    assert private.peers == []


@pytest.mark.parametrize("headers", [{}, {"Connection": "close"}], ids=["sized", "unsized"])
def test_too_much_is_refused_and_not_kept(
    tenant: Direct, serve: Serve, headers: dict[str, str]
) -> None:
    url = serve(lambda _: Answer(TOO_MUCH, headers=headers)).url

    assert "OWL_MAX_RESULT_MB" in tenant.error("http_request", url=url)
    assert "OWL_MAX_FILE_MB" in tenant.error("http_download", url=url)
    assert tenant.get("/files").body == {"files": []}


def test_the_limit_counts_unpacked_bytes(tenant: Direct, site: Site) -> None:
    url = site.serve(gzip.compress(TOO_MUCH), headers={"Content-Encoding": "gzip"})

    assert "OWL_MAX_RESULT_MB" in tenant.error("http_request", url=url)


def test_a_download_is_named_by_the_caller_the_site_or_its_url(http: Direct, site: Site) -> None:
    def name(url: str, **params: Json) -> Json:
        result = http.call("http_download", url=url, **params)
        assert (Path(result["path"]).read_bytes(), result["size"]) == (CONTENT, len(CONTENT))
        return result["file"]

    def attached(disposition: str) -> str:
        return site.serve(CONTENT, headers={"Content-Disposition": f"attachment; {disposition}"})

    url = site.serve(CONTENT, path="/by%20url.bin")
    assert name(url, output_path="mine/chosen.bin", cookies="a=1") == "mine/chosen.bin"
    assert site.requests[0].headers["Cookie"] == "a=1"
    assert name(site.redirect(url)) == "downloads/by url.bin"
    assert name(url) != "downloads/by url.bin"
    assert name(attached("filename*=UTF-8''caf%C3%A9.bin")) == "downloads/café.bin"
    assert Path(name(attached('filename="../../up.bin"'))).parent == Path("downloads")
    http.error("http_download", url=url, output_path="../outside.bin")


def test_a_failed_download_leaves_the_old_file(http: Direct, serve: Serve) -> None:
    http.request("PUT", "/files/old.bin", b"Old")
    broken = Answer(b"Half", headers={"Content-Length": "8", "Connection": "close"})

    for answer in [Answer(b"Not found", 404), broken]:
        url = serve(lambda _, it=answer: it).url  # type: ignore[misc]
        http.error("http_download", url=url, output_path="old.bin")
        assert http.get("/files/old.bin").body == b"Old"


def test_a_broken_download_is_resumed(http: Direct, serve: Serve) -> None:
    size = len(CONTENT)

    def answer(request: Request) -> Answer:
        start = int(request.headers.get("Range", "bytes=0-")[6:-1])
        if start == 0:
            return Answer(CONTENT[:999], 200, {"Content-Length": str(size), "Connection": "close"})
        if start == size:
            return Answer(b"", 416, {"Content-Range": f"bytes */{size}"})
        return Answer(CONTENT[start:], 206, {"Content-Range": f"bytes {start}-{size - 1}/{size}"})

    asked = {"url": serve(answer).url, "output_path": "resumed.bin", "resume": True}
    http.error("http_download", **asked)

    for had in (999, size):
        result = http.call("http_download", **asked)
        assert (result["resumed_from"], result["size"]) == (had, size)
        assert stored(http, result) == CONTENT


def test_resuming_begins_again_if_the_site_has_no_ranges(http: Direct, site: Site) -> None:
    http.request("PUT", "/files/again.bin", CONTENT * 2)

    result = http.call(
        "http_download", url=site.serve(CONTENT), output_path="again.bin", resume=True
    )

    assert (result["resumed_from"], stored(http, result)) == (0, CONTENT)


def test_resuming_does_not_write_through_a_link(http: Direct, site: Site, tmp_path: Path) -> None:
    (outside := tmp_path / "outside").write_text("Untouched")
    link = Path(http.request("PUT", "/files/linked.bin", b"").body["result"]["path"])
    link.unlink()
    link.symlink_to(outside)

    http.execute("http_download", url=site.serve("New"), output_path="linked.bin", resume=True)

    assert outside.read_text() == "Untouched"


def test_a_session_keeps_cookies_and_settings_until_it_is_closed(http: Direct, site: Site) -> None:
    home = site.serve("Home")
    login = site.serve(status=302, headers={"Location": home, "Set-Cookie": "who=ada; HttpOnly"})
    session = http.call("http_session_create", headers={"X-Key": "k"}, user_agent="Usual")
    session = {"session_id": session["session_id"]}

    def sent(url: str, **params: Json) -> list[Json]:
        http.call("http_session_request", url=url, **session | params)
        return [site.requests[-1].headers[it] for it in ("Cookie", "X-Key", "User-Agent")]

    def listed() -> dict[str, Json]:
        return {it["session_id"]: it["request_count"] for it in http.call("http_session_list")}

    assert sent(login) == ["who=ada", "k", "Usual"]
    assert sent(home, user_agent="Once") == ["who=ada", "k", "Once"]
    assert sent(site.cross_site(home)) == [None, "k", "Usual"]
    assert sent(home, session_id=http.call("http_session_create")["session_id"])[0] is None
    (cookie,) = http.call("http_session_get_cookies", **session)
    assert [cookie[it] for it in ("name", "value", "httpOnly", "expires")] == [
        "who",
        "ada",
        True,
        -1,
    ]
    assert http.call("http_session_get_cookies", url=site.other_origin, **session) == []
    assert listed()[session["session_id"]] == 3

    http.call("http_session_close", **session)

    assert session["session_id"] not in listed()
    assert session["session_id"] in http.error("http_session_request", url=home, **session)


def test_a_session_takes_a_contexts_cookies_or_a_cookies_file(
    http: Direct, tab: Tab, site: Site
) -> None:
    tab.goto(site.serve("In", headers={"Set-Cookie": "who=ada"}))
    listed = tab.call("get_cookies")
    file = "# Netscape HTTP Cookie File\r\n127.0.0.1\tFALSE\t/\tFALSE\t0\twho\tada\r\n"

    for cookies in [listed, json.dumps(listed), file]:
        session = http.call("http_session_create")["session_id"]
        assert http.call("http_session_set_cookies", session_id=session, cookies=cookies)["added"]
        url = site.serve("Home")
        http.call("http_session_request", session_id=session, url=url)
        assert site.requests_to(url)[0].headers["Cookie"] == "who=ada"
        assert "cookies" in http.refuses(
            "http_session_set_cookies", session_id=session, cookies="?"
        )


def test_sessions_and_downloads_go_through_a_proxy(http: Direct) -> None:
    with microsocks() as port, closing(Origin()) as origin:
        proxy = through("socks5", port)
        session = http.call("http_session_create", **proxy)["session_id"]

        assert http.call("http_session_request", session_id=session, url=origin.url)["body"] == VIA
        assert stored(http, http.call("http_download", url=origin.url, **proxy)) == VIA.encode()
