"""Filter lists. A mock proxy leads every name to the site, so none is looked up."""

from collections.abc import Iterator
from contextlib import closing
from pathlib import Path

import pytest

from harness import Json, OpenTab, Server, Site, StartServer, Tab, serving
from harness.proxies import MockSocks, through
from harness.server import run_owlet

LISTS = {
    "adverts.txt": "[Adblock Plus 2.0]\n! Adverts\n||ads.test^\n@@||ads.test/ok.js\n/banner.js\n",
    # As Notepad saves it.
    "trackers.txt": "\ufeff||tracker.test^$third-party\r\n||pictures.test^$image\r\n",
}


@pytest.fixture(scope="module")
def server(tmp_path_factory: pytest.TempPathFactory) -> Iterator[Server]:
    folder = tmp_path_factory.mktemp("server")
    for name, text in LISTS.items():
        (folder / name).write_text(text)
    with serving(folder, filter_lists=",".join(str(folder / name) for name in LISTS)) as server:
        yield server


@pytest.fixture
def proxy(site: Site) -> Iterator[MockSocks]:
    with closing(MockSocks(site.port)) as proxy:
        yield proxy


@pytest.fixture
def proxied(proxy: MockSocks) -> dict[str, Json]:
    return through("socks5h", proxy.port)


def loaded(tab: Tab, origin: str, *scripts: str) -> Json:
    """Which of these scripts a page of that origin gets to run."""
    for name in ["/a.js", "/ok.js", "/banner.js"]:
        tab.site.serve("ran.push(document.currentScript.src)", path=name)
    tags = "".join(f"<script src={it}></script>" for it in scripts)
    tab.site.serve(f"<link rel=icon href=data:,><script>ran = []</script>{tags}", path="/page")
    tab.goto(f"{origin}/page", wait_until="load")
    return tab.js("ran")


def test_listed_requests_are_blocked_and_counted(
    open_tab: OpenTab, proxied: Json, proxy: MockSocks
) -> None:
    tab = open_tab(**proxied)
    listed = ["http://cdn.ads.test/a.js", "http://news.test/banner.js"]
    others = ["http://news.test/a.js", "http://ads.test/ok.js", "http://pictures.test/a.js"]

    assert loaded(tab, "http://news.test", *listed, *others) == others
    assert "cdn.ads.test" not in {it.host for it in proxy.asked}
    stats = tab.call("get_blocker_stats")
    assert stats == {"list_loaded": True, "enabled": True, "total_blocked": 2, "total_allowed": 3}


def test_a_third_party_filter_spares_the_sites_own_pages(open_tab: OpenTab, proxied: Json) -> None:
    tab, script = open_tab(**proxied), "http://tracker.test/a.js"

    # A page's first request races the news that it has replaced the last one.
    for _ in range(10):
        assert loaded(tab, "http://news.test", script) == []
        assert loaded(tab, "http://www.tracker.test", script) == [script]


@pytest.mark.parametrize("worker", ["new Worker(url)", "new SharedWorker(url).port"])
def test_a_third_party_filter_spares_the_sites_own_workers(
    open_tab: OpenTab, proxied: Json, site: Site, worker: str
) -> None:
    tab = open_tab(**proxied)
    site.serve(
        """const got = fetch('http://tracker.test/a.js', {mode: 'no-cors'})
            .then(() => true, () => false);
        onconnect = async ({ports}) => ports[0].postMessage(await got);
        if (self.postMessage) got.then(postMessage);""",
        path="/worker.js",
        content_type="text/javascript",
    )
    ask = f"new Promise(r => {{ url = '/worker.js'; {worker}.onmessage = e => r(e.data) }})"

    for origin, is_spared in [("http://news.test", False), ("http://www.tracker.test", True)]:
        loaded(tab, origin)
        assert tab.js(ask) is is_spared


def test_a_listed_site_opens_as_a_page_but_not_in_a_frame(
    open_tab: OpenTab, proxied: Json, site: Site
) -> None:
    tab, frame = open_tab(**proxied), site.serve("Advert", path="/frame")
    site.serve("<iframe src=http://cdn.ads.test/frame></iframe>", path="/page")

    assert tab.goto("http://ads.test/page", wait_until="load")["http_status"] == 200
    assert site.requests_to(frame) == []


def test_an_allow_rule_exempts_from_the_lists(open_tab: OpenTab, proxied: Json) -> None:
    tab, script = open_tab(**proxied), "http://ads.test/a.js"
    tab.call("add_network_rule", url_pattern=script, action="allow")

    assert loaded(tab, "http://news.test", script, "http://ads.test/banner.js") == [script]


def test_a_context_can_do_without_blocking(open_tab: OpenTab, proxied: Json) -> None:
    tab, script = open_tab(resource_blocking=False, **proxied), "http://ads.test/a.js"

    assert loaded(tab, "http://news.test", script) == [script]
    stats = tab.call("get_blocker_stats")
    assert (stats["list_loaded"], stats["enabled"], stats["total_blocked"]) == (True, False, 0)


def test_loopback_is_spared(tab: Tab, site: Site) -> None:
    scripts = [f"{it}/banner.js" for it in (site.origin, site.other_origin)]

    assert loaded(tab, site.origin, *scripts) == scripts


def test_without_a_list_the_stats_say_so(start_server: StartServer, site: Site) -> None:
    stats = Tab(start_server(), site, resource_blocking=True).call("get_blocker_stats")

    assert (stats["list_loaded"], stats["enabled"]) == (False, False)


def test_a_missing_list_stops_the_server_from_starting(tmp_path: Path) -> None:
    run = run_owlet("serve", "--port", "0", data_dir=tmp_path, filter_lists=tmp_path / "gone.txt")

    assert run.returncode != 0
    assert "gone.txt" in run.stderr


def test_filter_lists_as_people_save_them(
    start_server: StartServer, site: Site, tmp_path: Path
) -> None:
    forms = {"notepad": ("\r\n", "utf-8-sig"), "shell": ("\r\n", "utf-16"), "mac": ("\r", "utf-8")}
    for form, (end, encoding) in forms.items():
        (tmp_path / form).write_bytes(f"||{form}.test^{end}! Für Tests{end}".encode(encoding))
    server = start_server(filter_lists=",".join(str(tmp_path / form) for form in forms))
    tab, blocked = Tab(server, site, allowed_domains=["127.0.0.1"]), []

    for form in [*forms, "unlisted"]:
        tab.open(f"<img src=http://{form}.test/a>", wait_until="load")
        blocked.append(tab.call("get_blocker_stats")["total_blocked"])

    assert blocked == [1, 2, 3, 3]
