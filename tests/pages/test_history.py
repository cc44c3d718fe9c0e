"""Reloading, going back and forward, and replacing the document."""

from harness import Site, Tab


def ways(tab: Tab) -> tuple[bool, bool]:
    return tab.call("can_go_back"), tab.call("can_go_forward")


def test_a_new_context_has_no_history(tab: Tab) -> None:
    assert ways(tab) == (False, False)
    assert tab.fails("go_back")["status"] == "navigation_failed"
    assert tab.fails("go_forward")["status"] == "navigation_failed"


def test_back_and_forward(tab: Tab, site: Site) -> None:
    first, second = site.serve("Lobby"), site.cross_site(site.serve("Cellar", status=404))
    tab.goto(first)
    tab.goto(second)
    assert ways(tab) == (True, False)
    result = tab.call("go_back", observe=True)
    assert (result["url"], result["http_status"]) == (first, 200)
    assert "Lobby" in result["observation"]["render"]
    assert tab.call("can_go_forward") is True
    result = tab.call("go_forward")
    assert (result["url"], result["http_status"]) == (second, 404)


def test_back_within_one_document_waits_for_its_route(tab: Tab) -> None:
    page = """<button onclick="history.pushState(0, '', '/attic')">Up</button><script>
        onpopstate = () => setTimeout(() => document.body.append('Downstairs'), 100)</script>"""
    url = tab.open(page)["url"]
    tab.call("click", selector="button")
    assert tab.call("go_back")["url"] == url
    assert "Downstairs" in tab.view()


def test_reload_fetches_the_page_again(tab: Tab, site: Site) -> None:
    url = tab.goto(site.serve("Old sign", path="/sign"))["url"]
    site.serve("New sign", path="/sign")
    result = tab.call("reload", ignore_cache=True)
    assert (result["url"], result["http_status"]) == (url, 200)
    assert "New sign" in tab.view()
    assert site.requests_to(url)[-1].headers["Cache-Control"] == "no-cache"


def test_set_content_gives_a_live_page_at_the_same_url(tab: Tab) -> None:
    url = tab.open("<button>Knock</button>")["url"]
    old = tab.handle("Knock")
    html = "<button onclick='setTimeout(() => this.after(`Come in`), 100)'>Ring</button>"
    assert tab.call("set_content", html=html)["url"] == url
    assert tab.fails("click", selector=old)["error_code"] == "STALE_HANDLE"
    result = tab.call("click", selector=tab.handle("Ring"), observe=True)
    assert result["effect"] == "dom-changed"
    assert "Come in" in result["observation"]["render"]


def test_going_back_from_a_page_that_has_only_just_committed(tab: Tab, site: Site) -> None:
    first, second = site.serve("First"), site.serve("Second")
    for _ in range(15):
        tab.goto(first)
        tab.call("navigate", url=second, wait_until="commit")
        assert tab.call("go_back")["url"] == first
