"""Downloads are reported and kept, and never pass for a navigation."""

import socket
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from harness import Json, OpenTab, Server, Site, Tab, eventually
from harness.poll import PATIENCE


def finished(tab: Tab, action: Json) -> Json:
    return tab.client.call("wait_for_download", download_id=action["download"]["id"])


@pytest.fixture
def stalled(tab: Tab) -> Iterator[tuple[str, socket.socket]]:
    """The id of a download whose server has sent only a part, and that server's connection."""
    with socket.create_server(("127.0.0.1", 0)) as listener, ThreadPoolExecutor() as pool:
        listener.settimeout(PATIENCE)
        navigation = pool.submit(tab.goto, f"http://127.0.0.1:{listener.getsockname()[1]}/big.bin")
        with listener.accept()[0] as connection:
            connection.recv(65536)
            head = (
                b"HTTP/1.1 200 OK\r\nContent-Type: application/zip\r\nContent-Length: 9000\r\n\r\n"
            )
            connection.sendall(head + bytes(4000))
            listener.close()
            yield navigation.result()["download"]["id"], connection


@pytest.mark.parametrize("target", ["_self", "_blank"])
def test_a_link_that_is_a_download(tab: Tab, site: Site, target: str) -> None:
    url = site.attachment("rent,900", "ledger.csv")
    page = tab.open(f"<a href={url} target={target}>Export</a>")["url"]
    result = tab.call("click", selector="a")
    assert result["url"] == page
    assert result["effect"] != "navigated"
    download = finished(tab, result)
    assert (download["url"], download["status"]) == (url, "completed")
    assert (download["bytes_received"], download["total_bytes"]) == (8, 8)
    assert Path(download["path"]).read_text() == "rent,900"
    assert tab.call("get_downloads") == [download]
    assert tab.call("get_active_downloads") == []
    assert "Export" in tab.view()


def test_a_file_that_a_script_makes(tab: Tab) -> None:
    tab.open("""<button id=save>Save</button><script>save.onclick = () => {
        const href = URL.createObjectURL(new Blob(['Pay the rent']));
        Object.assign(document.createElement('a'), { href, download: 'memo.txt' }).click();
    }</script>""")
    download = finished(tab, tab.call("click", selector="button"))
    assert download["filename"] == "memo.txt"
    assert Path(download["path"]).read_text() == "Pay the rent"


def test_files_stay_in_the_chosen_folder_and_do_not_overwrite(tab: Tab, site: Site) -> None:
    folder = Path(tab.call("set_download_path", path="accounts")["path"])
    paths = [
        Path(finished(tab, tab.goto(site.attachment(body, "../year.csv")))["path"])
        for body in ("first", "second")
    ]
    assert [(it.parent, it.read_text()) for it in paths] == [(folder, "first"), (folder, "second")]


def test_the_folder_is_never_outside_the_callers_own(
    server: Server, tab: Tab, tmp_path: Path
) -> None:
    folder = Path(tab.call("set_download_path", path=str(tmp_path))["path"])
    assert folder.is_relative_to(server.data_dir.resolve())
    assert tab.execute("set_download_path", path="../elsewhere").body["success"] is False


def test_downloads_belong_to_their_context(tab: Tab, open_tab: OpenTab, site: Site) -> None:
    other = open_tab()
    finished(tab, tab.goto(site.attachment("rent,900", "ledger.csv")))
    assert other.call("get_downloads") == []


def test_cancelling(tab: Tab, stalled: tuple[str, socket.socket]) -> None:
    download_id, _ = stalled
    [active] = tab.call("get_active_downloads")
    assert (active["id"], active["status"]) == (download_id, "in_progress")
    failure = tab.client.fails("wait_for_download", download_id=download_id, timeout=20)
    assert failure["status"] == "wait_timeout"
    tab.client.call("cancel_download", download_id=download_id)
    assert "cancelled" in tab.client.fails("wait_for_download", download_id=download_id)["message"]
    assert [it["status"] for it in tab.call("get_downloads")] == ["cancelled"]


def test_a_download_that_breaks_off_fails(tab: Tab, stalled: tuple[str, socket.socket]) -> None:
    download_id, connection = stalled
    connection.close()
    tab.client.fails("wait_for_download", download_id=download_id)
    assert [it["status"] for it in tab.call("get_downloads")] == ["failed"]


def test_a_download_in_a_new_tab_leaves_no_blank_tab(tab: Tab, site: Site) -> None:
    url = site.attachment("rent,900", "ledger.csv")
    page = tab.open(f"<a href={url} target=_blank>Export</a>")["url"]
    finished(tab, tab.call("click", selector="a"))
    eventually(
        lambda: [it["url"] for it in tab.call("get_tabs")] == [page],
        "the blank tab to close",
    )
