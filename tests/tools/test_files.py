"""Getting files in and out: `/files`, and forms that carry them."""

import socket
from collections.abc import Iterator
from contextlib import closing
from http.client import HTTPConnection
from pathlib import Path
from urllib.parse import quote, urlsplit

import pytest

from harness import Client, Json, Reply, Server, Site, Tab, eventually
from harness.keys import Keys
from harness.tenants import serving_tenants

CONTENT = bytes(range(256))
LIMIT = 1 << 20
CHOSEN = """Promise.all([...document.querySelector('input').files].map(
    async it => [it.name, await it.text()]))"""


@pytest.fixture(scope="module")
def shared(tmp_path_factory: pytest.TempPathFactory) -> Path:
    return tmp_path_factory.mktemp("shared")


@pytest.fixture(scope="module")
def server(tmp_path_factory: pytest.TempPathFactory, keys: Keys, shared: Path) -> Iterator[Server]:
    folder = tmp_path_factory.mktemp("server")
    with serving_tenants(folder, keys, max_file_mb=1, file_roots=shared) as server:
        yield server


@pytest.fixture
def client(server: Server, keys: Keys, request: pytest.FixtureRequest) -> Client:
    """A tenant with no files yet."""
    return server.as_caller(keys.sign(sub=f"user-{id(request.node):x}"))


@pytest.fixture
def tab(client: Client, site: Site) -> Iterator[Tab]:
    with closing(Tab(client, site)) as tab:
        tab.open("<input type=file multiple>")
        yield tab


def put(client: Client, name: str, content: bytes = CONTENT) -> Json:
    reply = client.request("PUT", f"/files/{quote(name)}", content)
    assert reply.status == 200, reply.body
    return reply.body["result"]


def names(client: Client) -> list[str]:
    return [it["file"] for it in client.get("/files").body["files"]]


def post_form(client: Client, tool: str, files: dict[str, bytes], **fields: str) -> Reply:
    parts = [(f'name="{name}"', value.encode()) for name, value in fields.items()]
    parts += [(f'name="files"; filename="{name}"', content) for name, content in files.items()]
    body = b"".join(
        f"--edge\r\nContent-Disposition: form-data; {head}\r\n\r\n".encode() + content + b"\r\n"
        for head, content in parts
    )
    form = client.sending({"Content-Type": "multipart/form-data; boundary=edge"})
    return form.request("POST", f"/execute/browser_{tool}", body + b"--edge--\r\n")


@pytest.mark.parametrize("name", ["a.bin", "deep/er/Café 100%.bin", 'say "hi";.bin'])
def test_a_file_is_stored_replaced_fetched_and_deleted(client: Client, name: str) -> None:
    path = f"/files/{quote(name)}"
    put(client, name, b"Earlier, and longer" * 100)

    kept = put(client, name)

    assert (kept["file"], kept["size"]) == (name, len(CONTENT))
    assert Path(kept["path"]).stat().st_mode & 0o007 == 0
    assert client.get("/files").body == {"files": [{"file": name, "size": len(CONTENT)}]}
    assert client.get(path).body == CONTENT
    part = client.sending({"Range": "bytes=10-19"}).get(path)
    assert (part.status, part.body) == (206, CONTENT[10:20])
    assert client.request("DELETE", path).status == 200
    assert [client.request(it, path).status for it in ("GET", "DELETE")] == [404, 404]
    assert names(client) == []


def test_a_file_is_served_as_an_inert_attachment(client: Client) -> None:
    put(client, "pages/café.html", b"<script>alert(1)</script>")

    headers = client.get("/files/pages/caf%C3%A9.html").headers

    assert headers.get_content_disposition() == "attachment"
    assert "filename*=UTF-8''caf%C3%A9" in headers["Content-Disposition"]
    assert headers["Content-Security-Policy"] == "sandbox"
    assert headers["X-Content-Type-Options"] == "nosniff"


def test_files_need_a_token(server: Server) -> None:
    put(server, "guarded.bin")

    for method in ["GET", "PUT", "DELETE"]:
        assert server.as_caller(None).request(method, "/files/guarded.bin").status == 401
    assert server.as_caller(None).get("/files").status == 401
    assert server.get("/files/guarded.bin").body == CONTENT


def test_no_name_or_link_leads_out_of_the_folder(client: Client, shared: Path) -> None:
    folder = Path(put(client, "own.bin")["path"]).parent
    outside = [folder.parent / "outside.txt", shared / "outside.txt"]
    for path in outside:
        path.write_text("Untouched")
    (folder / "up").symlink_to(folder.parent)
    (folder / "root").symlink_to(shared)
    (folder / "link.txt").symlink_to(outside[0])
    ways = ["../outside.txt", "%2e%2e%2foutside.txt", "a/../../outside.txt", "link.txt"]
    ways += ["up/outside.txt", "root/outside.txt", *(quote(str(it), safe="") for it in outside)]

    assert names(client) == ["own.bin"]
    for way in ways:
        for method in ("GET", "DELETE"):
            assert client.request(method, f"/files/{way}").status == 404, (method, way)
        reply = client.request("PUT", f"/files/{way}", b"Changed")
        if reply.status == 200:
            assert Path(reply.body["result"]["path"]).resolve().is_relative_to(folder), way
        else:
            assert 400 <= reply.status < 500, way
    assert [it.read_text() for it in outside] == ["Untouched"] * 2


def test_an_unfit_name_is_the_callers_fault(client: Client) -> None:
    put(client, "folder/file")

    for name in ["folder", "folder/", "folder/file/below", "x" * 300, "a%00b", "%ff", "..", "."]:
        for method in ("PUT", "GET", "DELETE"):
            status = client.request(method, f"/files/{name}", b"").status
            assert 400 <= status < 500, (method, name)
    assert names(client) == ["folder/file"]


def test_a_put_that_is_too_large_or_breaks_off_leaves_the_old_file(client: Client) -> None:
    put(client, "full.bin", bytes(LIMIT))
    put(client, "old.bin", b"Old")

    def status(header: str, value: object, body: bytes) -> int:
        sender = client.sending({header: str(value)})
        with closing(sender.send("PUT", "/files/old.bin", body)) as connection:
            if body == b"Half":
                connection.sock.shutdown(socket.SHUT_WR)
            return connection.getresponse().status

    assert status("Content-Length", LIMIT + 1, b"") == 413
    assert status("Transfer-Encoding", "chunked", b"%x\r\n" % (LIMIT + 1) + bytes(LIMIT + 1)) == 413
    assert status("Content-Length", 8, b"Half") == 400
    assert client.get("/files/old.bin").body == b"Old"
    assert names(client) == ["full.bin", "old.bin"]


def test_a_file_may_be_larger_than_a_calls_body(jwt_server: Server) -> None:
    content = CONTENT * (160 << 10)
    put(jwt_server, "large.bin", content)

    is_same = jwt_server.get("/files/large.bin").body == content
    assert is_same


def test_a_stored_file_can_be_given_to_a_page(client: Client, tab: Tab) -> None:
    put(client, "in/cv.txt", b"My life")

    tab.call("upload_file", selector="input", file_paths=["in/cv.txt"])

    assert tab.js(CHOSEN) == [["cv.txt", "My life"]]


def test_a_pages_download_can_be_fetched(client: Client, tab: Tab, site: Site) -> None:
    url = site.attachment(CONTENT, "report.bin")

    done = client.call("wait_for_download", download_id=tab.goto(url)["download"]["id"])

    assert client.get(f"/files/downloads/{done['filename']}").body == CONTENT


def test_a_form_carries_files_to_a_page(client: Client, tab: Tab) -> None:
    files = {"one.txt": b"First", "café.txt": b"Second"}

    reply = post_form(client, "upload_file", files, context_id=tab.id, selector="input")

    assert reply.body["success"], reply.body
    # The page reads them only now, after the call.
    assert tab.js(CHOSEN) == [["one.txt", "First"], ["café.txt", "Second"]]
    assert names(client) == []


def test_a_forms_file_name_cannot_lead_elsewhere(client: Client, tab: Tab) -> None:
    folder = Path(put(client, "own.txt", b"Own")["path"]).parent
    files = {"../own.txt": b"Changed", "../../escaped.txt": b"Out"}

    reply = post_form(client, "upload_file", files, context_id=tab.id, selector="input")

    assert reply.status < 500
    assert client.get("/files/own.txt").body == b"Own"
    assert not (folder.parent / "escaped.txt").exists()


def test_a_form_is_refused_if_its_files_cannot_be_used(client: Client, tab: Tab) -> None:
    fields, small = {"context_id": tab.id, "selector": "input"}, {"a.txt": b"A"}

    assert post_form(client, "upload_file", {"a": bytes(LIMIT + 1)}, **fields).status == 413
    assert post_form(client, "click", small, **fields).status == 400
    as_job = post_form(client, "upload_file", small, **fields, **{"async": "true"})
    assert "PUT /files" in as_job.body["error"]
    assert (tab.js(CHOSEN), names(client)) == ([], [])


def test_a_file_is_listed_only_once_it_is_whole(client: Client) -> None:
    folder = Path(put(client, "first.bin")["path"]).parent
    connection = HTTPConnection(urlsplit(client.url).netloc)
    with closing(connection):
        headers = {"Authorization": f"Bearer {client.token}", "Content-Length": "8"}
        connection.request("PUT", "/files/second.bin", b"half", headers)
        eventually(lambda: len(list(folder.iterdir())) == 2, "the upload to begin")

        assert names(client) == ["first.bin"]

        connection.send(b"rest")
        assert connection.getresponse().status == 200
    assert names(client) == ["first.bin", "second.bin"]
