"""navigate, get_page_info and wait."""

from pathlib import Path

import pytest

from harness import Gate, Site, Tab


def test_the_result_is_an_action_result_with_the_response(tab: Tab, site: Site) -> None:
    url = site.serve("<p>Hoot")

    assert tab.goto(url) == {
        "success": True,
        "status": "ok",
        "message": "Loaded the page",
        "url": url,
        "http_status": 200,
        "status_text": "OK",
        "settled": True,
    }


def test_by_default_the_page_can_be_read_straight_after(tab: Tab, site: Site) -> None:
    script = site.serve("document.write('Hoot')", content_type="text/javascript", delay=0.2)

    tab.open(f"<body><script src='{script}'></script>")

    assert tab.call("extract_text") == "Hoot"


def test_by_default_slowness_is_no_failure(tab: Tab, site: Site) -> None:
    arrival = tab.goto(site.hang(), timeout=200)

    assert (arrival["success"], arrival["settled"]) == (True, False)


def test_an_unanswered_navigation_does_not_report_the_last_pages_status(
    tab: Tab, site: Site
) -> None:
    tab.goto(site.serve("<p>Hoot", status=201))

    assert "http_status" not in tab.goto(site.hang(), timeout=200)


def test_commit_does_not_wait_for_parsing(tab: Tab, site: Site) -> None:
    tab.open(f"<script src='{site.hang()}'></script>", wait_until="commit")

    assert tab.js("[location.origin, document.readyState]") == [site.origin, "loading"]


def test_domcontentloaded_waits_for_parsing_and_not_for_images(tab: Tab, site: Site) -> None:
    script = site.serve(content_type="text/javascript", delay=0.2)

    tab.open(
        f"<img src='{site.hang()}'><script src='{script}'></script>", wait_until="domcontentloaded"
    )

    assert tab.js("document.readyState") == "interactive"


def test_load_waits_for_images_and_not_for_fetches(tab: Tab, site: Site) -> None:
    image = site.serve(delay=0.2)

    tab.open(f"<img src='{image}'><script>fetch('{site.hang()}')</script>", wait_until="load")

    assert tab.js("document.readyState") == "complete"


def test_networkidle_waits_for_a_chain_of_fetches(tab: Tab, site: Site) -> None:
    first = site.serve(site.serve("Hoot", delay=0.2), delay=0.2)

    tab.open(
        f"""<script>
        const read = url => fetch(url).then(reply => reply.text());
        read('{first}').then(read).then(text => window.fetched = text);
        </script>""",
        wait_until="networkidle",
    )

    assert tab.js("window.fetched") == "Hoot"


def test_fullscroll_loads_lazy_content_and_returns_to_the_top(tab: Tab) -> None:
    tab.open(
        """<div style="height: 3000px"></div><p id="end">Waiting</p>
        <script>
        new IntersectionObserver(entries => {
          if (entries.some(it => it.isIntersecting)) end.textContent = 'Loaded';
        }).observe(end);
        </script>""",
        wait_until="fullscroll",
    )

    assert tab.js("[end.textContent, scrollY]") == ["Loaded", 0]


@pytest.mark.parametrize(
    ("wait_until", "html"),
    [
        ("domcontentloaded", "<script src='/never'></script>"),
        ("load", "<img src='/never'>"),
        ("networkidle", "<script>fetch('/never')</script>"),
    ],
)
def test_a_state_that_is_never_reached_times_out(
    tab: Tab, site: Site, wait_until: str, html: str
) -> None:
    site.hang("/never")

    failure = tab.fails("navigate", url=site.serve(html), wait_until=wait_until, timeout=700)

    assert failure["status"] == "navigation_timeout"
    assert "700 ms" in failure["message"]


def test_a_server_that_never_answers_leaves_the_page_usable(tab: Tab, site: Site) -> None:
    tab.open("<p>Before")

    failure = tab.fails("navigate", url=site.hang(), wait_until="load", timeout=200)

    assert failure["status"] == "navigation_timeout"
    assert tab.call("extract_text") == "Before"


@pytest.mark.parametrize("status", [404, 500])
@pytest.mark.parametrize("body", ["Sorry", ""])
def test_an_error_status_is_reported_and_is_no_failure(
    tab: Tab, site: Site, status: int, body: str
) -> None:
    url = site.serve(body, status=status)

    arrival = tab.goto(url)

    assert (arrival["url"], arrival["http_status"]) == (url, status)


def test_the_status_is_the_pages_and_not_a_frames(tab: Tab) -> None:
    assert tab.open("<iframe src='/absent'></iframe>", wait_until="load")["http_status"] == 200


def test_redirects_are_followed_across_sites(tab: Tab, site: Site) -> None:
    last = site.cross_site(site.serve("<p>Hoot"))

    arrival = tab.goto(site.redirect(site.redirect(last, status=301)))

    assert (arrival["url"], arrival["http_status"]) == (last, 200)
    assert tab.call("extract_text") == "Hoot"


@pytest.mark.parametrize("wait_until", [None, "load"])
def test_a_redirect_by_script_is_followed(tab: Tab, site: Site, wait_until: str | None) -> None:
    last = site.serve("<p>Hoot", delay=0.1)

    arrival = tab.open(f"<script>location.replace('{last}')</script>", wait_until=wait_until)

    assert arrival["url"] == last


def test_a_redirect_loop_fails(tab: Tab, site: Site) -> None:
    failure = tab.fails("navigate", url=site.redirect("/loop", path="/loop"))

    assert failure["status"] == "navigation_failed"
    assert "TOO_MANY_REDIRECTS" in failure["message"]


def test_a_fragment_keeps_the_document(tab: Tab, site: Site) -> None:
    url = tab.open("<p id='part'>Hoot")["url"]

    assert tab.goto(f"{url}#part", wait_until="load")["url"] == f"{url}#part"
    assert len(site.requests_to(url)) == 1


def test_a_bare_host_a_data_url_and_the_blank_page_are_opened(tab: Tab, site: Site) -> None:
    url = site.serve("<p>Served")

    assert tab.goto(url.removeprefix("http://"))["url"] == url
    tab.goto("data:text/html,<p>Inline")
    assert tab.call("extract_text") == "Inline"
    assert tab.goto("about:blank")["url"] == "about:blank"


@pytest.mark.parametrize(
    "url",
    ["file://{file}", " FILE://{file}", "javascript:1", "chrome://version", "view-source:{page}"],
)
def test_other_schemes_are_refused(tab: Tab, tmp_path: Path, url: str) -> None:
    file = tmp_path / "private.txt"
    file.write_text("Private")
    page = tab.open("<p>Hoot")["url"]

    failure = tab.fails("navigate", url=url.format(file=file, page=page))

    assert failure["status"] == "invalid_url"
    assert "not allowed" in failure["message"]
    assert tab.call("get_page_info")["url"] == page


def test_a_redirect_to_a_file_is_refused(tab: Tab, site: Site, tmp_path: Path) -> None:
    failure = tab.fails("navigate", url=site.redirect(tmp_path.as_uri()))

    assert "UNSAFE_REDIRECT" in failure["message"]


def test_page_info_follows_the_history(tab: Tab) -> None:
    def info(url: str, title: str, back: bool, forward: bool) -> dict[str, object]:
        return {"url": url, "title": title, "canGoBack": back, "canGoForward": forward}

    assert tab.call("get_page_info") == info("about:blank", "", False, False)
    first = tab.open("<title>First</title>")["url"]
    assert tab.call("get_page_info") == info(first, "First", False, False)
    second = tab.open("<title>Second</title>")["url"]
    assert tab.call("get_page_info") == info(second, "Second", True, False)
    tab.call("go_back")
    assert tab.call("get_page_info") == info(first, "First", False, True)


def test_page_info_follows_scripts(tab: Tab, site: Site) -> None:
    tab.open("<title>Old</title>")

    tab.js("document.title = 'New'; history.pushState(null, '', '/routed')")

    info = tab.call("get_page_info")
    assert (info["url"], info["title"]) == (f"{site.origin}/routed", "New")


def test_page_info_answers_while_a_navigation_hangs(tab: Tab, site: Site) -> None:
    url = tab.open("<title>Before</title>")["url"]
    gate = Gate()
    tab.js(f"location.href = '{site.serve(gate=gate)}'")
    gate.wait_until_reached()

    assert tab.call("get_page_info")["url"] == url


def test_wait_lets_at_least_that_long_pass(tab: Tab) -> None:
    before = tab.js("performance.now()")

    result = tab.call("wait", timeout=200)

    assert (result["success"], result["status"]) == (True, "ok")
    # Only a lower bound, which no load on the machine can break.
    assert tab.js("performance.now()") - before >= 199


def test_a_password_in_the_url_is_not_printed(tab: Tab, site: Site) -> None:
    url = site.serve("<p>Hoot").replace("//", "//owl:hunter2@")
    result = tab.goto(url, observe=True)
    assert "Hoot" in result["observation"]["render"]
    for printed in (result, tab.call("get_page_info"), tab.call("get_tabs")):
        assert "hunter2" not in str(printed)


def test_set_content_while_a_navigation_waits_for_its_server(tab: Tab, site: Site) -> None:
    tab.open("<p>Before")
    gate = Gate()
    tab.execute("navigate", url=site.serve(gate=gate), wait_until="load", timeout=200)
    gate.wait_until_reached()
    tab.call("set_content", html="<p>Hoot")
    assert "Hoot" in tab.view()
