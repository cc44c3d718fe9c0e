"""extract_site: what a crawl loads, what it leaves out, and what it leaves alone."""

import json
from contextlib import closing
from urllib.parse import urlsplit

import pytest

from harness import Gate, Json, Server, Site, Tab, closed_port, eventually


def page(site: Site, path: str, *links: str, gate: Gate | None = None) -> str:
    anchors = "".join(f"<a href='{link}'>more</a> " for link in links)
    return site.serve(f"<title>{path}</title><p>Text of {path}.</p>{anchors}", path=path, gate=gate)


def start(tab: Tab, url: str, **params: Json) -> str:
    return str(tab.call("extract_site", url=url, **{"timeout_per_page": 60_000} | params)["job_id"])


def progress(tab: Tab, job: str) -> Json:
    return tab.client.call("extract_site_progress", job_id=job)


def result(tab: Tab, job: str) -> Json:
    eventually(lambda: progress(tab, job)["status"] != "running", "the crawl to end")
    return tab.client.call("extract_site_result", job_id=job)


def crawl(tab: Tab, url: str, **params: Json) -> Json:
    return result(tab, start(tab, url, **params))


def paths(entries: Json) -> list[str]:
    return [urlsplit(it["url"]).path for it in entries]


def requested(site: Site) -> list[str]:
    return sorted(it.path for it in site.requests if it.path not in ("/favicon.ico", "/robots.txt"))


def test_each_page_is_read_once_breadth_first_to_the_depth(tab: Tab, site: Site) -> None:
    page(site, "/a", "/", "/deep")
    page(site, "/b", "/a#notes")
    page(site, "/deep", "/deeper")
    home = page(site, "/", "/a", "/b", "/photo.png", "mailto:a@a.test", site.other_origin + "/far")

    job = start(tab, home)
    found = result(tab, job)

    assert paths(found["pages"]) == requested(site) == ["/", "/a", "/b", "/deep"]
    assert (found["total_pages"], found["successful_pages"]) == (4, 4)
    assert (found["output_format"], type(found["duration_ms"])) == ("markdown", int)
    assert f"Text of /deep.\n\n[more]({site.origin}/deeper)" in found["content"]
    counts = ["pages_completed", "pages_total", "pages_extracted", "total_pages"]
    ended = {"status": "completed", "current_url": f"{site.origin}/deep", "percentage": 100}
    assert progress(tab, job) == ended | dict.fromkeys(counts, 4)


@pytest.mark.parametrize(
    ("limit", "loaded"), [({"depth": 0}, ["/"]), ({"max_pages": 3}, ["/", "/0", "/1"])], ids=str
)
def test_limits(tab: Tab, site: Site, limit: Json, loaded: list[str]) -> None:
    home = page(site, "/", *(page(site, f"/{n}") for n in range(8)))

    assert paths(crawl(tab, home, **limit)["pages"]) == requested(site) == loaded


def test_other_sites_on_request(tab: Tab, site: Site) -> None:
    far = site.cross_site(page(site, "/far"))

    assert crawl(tab, page(site, "/", far), follow_external=True)["pages"][1]["url"] == far


def test_formats_hold_what_scripts_drew(tab: Tab, site: Site) -> None:
    url = site.serve("""<title>T</title><meta name=description content=D><h1 id=h></h1>
      <img src=/o.png><script>fetch('/data').then((it) => it.text()).then((it) => h.append(it))
      </script>""")
    site.serve("Drawn", path="/data")

    as_json = crawl(tab, url, output_format="json", include_images=False)["content"]
    as_text = crawl(tab, url, output_format="text", include_metadata=False)["content"]

    assert json.loads(as_json) == [
        {"url": url, "title": "T", "description": "D", "content": "# Drawn"}
    ]
    assert as_text == "Drawn"


def test_a_crawl_has_the_login_and_does_not_log_out(tab: Tab, site: Site) -> None:
    tab.goto(site.serve(path="/login", headers={"Set-Cookie": "sid=7; HttpOnly"}))
    tab.js("localStorage.user = 'Ann'; sessionStorage.role = 'admin'")
    home = site.serve("""<script>document.write(localStorage.user, ' is ', sessionStorage.role)
      </script><a href=/logout>Bye</a><a href=/exit>Sign out</a><a href=/post/1/delete>X</a>
      <a href=/private/a>A</a><a href=/drafts>B</a>""")

    found = crawl(tab, home, exclude_patterns=["*/private/*", "draft"])

    assert "Ann is admin" in found["content"]
    assert site.requests_to(home)[0].headers["Cookie"] == "sid=7"
    left_out = ["/logout", "/exit", "/post/1/delete", "/private/a", "/drafts"]
    assert paths(found["excluded"]) == left_out
    assert not set(left_out) & set(requested(site))


def test_pages_load_side_by_side_while_the_tab_stays_the_users(tab: Tab, site: Site) -> None:
    own = tab.open("<input id=note>")["url"]
    gates = [Gate(), Gate(), Gate()]
    job = start(tab, page(site, "/", *(page(site, f"/{n}", gate=g) for n, g in enumerate(gates))))
    for gate in gates:
        gate.wait_until_reached()

    now = progress(tab, job)
    assert (now["status"], now["pages_completed"], now["pages_total"]) == ("running", 1, 4)
    assert now["percentage"] == 25
    assert "running" in tab.client.fails("extract_site_result", job_id=job)["message"]
    tab.call("type", selector="#note", text="mine")
    assert [it["url"] for it in tab.call("get_tabs")] == [own]

    for gate in gates:
        gate.open()
    assert result(tab, job)["successful_pages"] == 4
    assert tab.js("[location.href, note.value]") == [own, "mine"]


def test_a_slow_page_does_not_hold_up_the_rest(tab: Tab, site: Site) -> None:
    links = [site.hang(), *(page(site, f"/{n}") for n in range(5))]

    job = start(tab, page(site, "/", *links), max_pages=10, timeout_per_page=600_000)

    eventually(lambda: site.requests_to("/4"), "the last page to be asked for")
    tab.client.call("extract_site_cancel", job_id=job)


def test_cancelling_keeps_what_was_read(tab: Tab, site: Site) -> None:
    gate = Gate()
    job = start(tab, page(site, "/", page(site, "/held", gate=gate)))
    gate.wait_until_reached()

    tab.client.call("extract_site_cancel", job_id=job)

    assert progress(tab, job)["status"] == "cancelled"
    assert paths(result(tab, job)["pages"]) == ["/"]
    assert "Text of /." in result(tab, job)["content"]


def test_closing_the_context_ends_its_crawl(tab: Tab, site: Site) -> None:
    job = start(tab, site.hang())

    tab.close()

    found = result(tab, job)
    assert (found["status"], found["error"]) == ("error", "its context was closed")


def test_an_unknown_crawl(server: Server) -> None:
    for tool in ("extract_site_progress", "extract_site_result", "extract_site_cancel"):
        assert "crawl_none" in server.execute(tool, job_id="crawl_none").body["error"]


def test_failed_pages_are_listed(tab: Tab, site: Site) -> None:
    found = crawl(tab, page(site, "/", "/missing", page(site, "/fine")))

    assert (found["status"], found["total_pages"], found["successful_pages"]) == ("completed", 3, 2)
    assert "404" in found["pages"][1]["error"]


def test_a_first_page_that_fails_is_an_error(tab: Tab, site: Site) -> None:
    refused = crawl(tab, f"http://127.0.0.1:{closed_port()}/")
    late = crawl(tab, site.hang(), timeout_per_page=100)

    assert (refused["status"], late["status"]) == ("error", "error")
    assert "refused" in refused["error"].lower()
    assert "100 ms" in late["error"]


def test_robots_txt(tab: Tab, site: Site) -> None:
    site.serve("User-agent: *\nDisallow: /no\nAllow: /no-but\n", path="/robots.txt")
    home = page(site, "/", page(site, "/no"), page(site, "/no-but"))

    assert crawl(tab, home)["excluded"] == [{"url": f"{site.origin}/no", "reason": "robots.txt"}]
    assert requested(site) == ["/", "/no-but"]
    assert crawl(tab, home, respect_robots=False)["successful_pages"] == 3


@pytest.mark.parametrize("status", [200, 503])
def test_robots_txt_may_forbid_the_start(tab: Tab, site: Site, status: int) -> None:
    site.serve("User-agent: owlet\nDisallow: /", path="/robots.txt", status=status)

    found = crawl(tab, page(site, "/"))

    assert (found["status"], requested(site)) == ("error", [])
    assert "respect_robots" in found["error"]


def test_redirects_bring_no_duplicates_and_no_other_sites(tab: Tab, site: Site) -> None:
    page(site, "/a")
    page(site, "/new")
    away = site.redirect(page(site, "/far"))
    links = ["/a", site.redirect("/a"), site.redirect("/new"), away]
    home = page(site, "/", *(urlsplit(it).path for it in links))

    found = crawl(tab, site.redirect(site.cross_site(home)), max_pages=10)

    assert paths(found["pages"]) == ["/", "/a", "/new", "/far"]
    outward = page(site, "/out", site.redirect(site.other_origin + "/far"))
    assert paths(crawl(tab, outward)["pages"]) == ["/out"]


def test_pages_load_while_another_sites_robots_txt_is_awaited(tab: Tab, site: Site) -> None:
    with closing(Site()) as other:
        slow = Gate()
        other.serve(path="/robots.txt", gate=slow)
        near = page(site, "/near")
        job = start(tab, page(site, "/", near, page(other, "/far")), follow_external=True)

        eventually(lambda: site.requests_to(near), "the first site's next page")
        slow.open()

        assert paths(result(tab, job)["pages"]) == ["/", "/near", "/far"]


def test_a_redirect_does_not_get_round_robots_txt(tab: Tab, site: Site) -> None:
    site.serve("User-agent: *\nDisallow: /no", path="/robots.txt")

    found = crawl(tab, page(site, "/", site.redirect(page(site, "/no"))))

    assert (paths(found["pages"]), paths(found["excluded"])) == (["/"], ["/no"])


def test_dialogs_downloads_and_popups_do_not_reach_the_user(tab: Tab, site: Site) -> None:
    own = tab.open("<link rel=icon href=data:,>")["url"]
    tab.call("set_dialog_action", dialog_type="confirm", action="accept")
    noisy = site.serve(f"""<script>alert('Hi'); console.log('noise'); open('{site.serve()}');
      document.write('Confirmed: ', confirm('Erase all?'))</script>""")
    file = site.attachment("a,b", "crawled.csv")

    found = crawl(tab, page(site, "/", noisy, file))

    assert "Confirmed: false" in found["content"]
    assert [it["url"] for it in tab.call("get_tabs")] == [own]
    for tool in ("get_dialogs", "get_downloads", "get_console_log"):
        assert tab.call(tool) == []
    assert "crawled.csv" not in str(tab.client.get("/files").body)
    assert found["pages"][2]["url"] == file
    assert "it is a file" in found["pages"][2]["error"]
