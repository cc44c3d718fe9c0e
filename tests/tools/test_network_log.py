"""The log of a context's requests, its headers, and its export as HAR."""

import base64
import json
from datetime import datetime

from harness import Json, OpenTab, Site, Tab, closed_port, eventually

BINARY = bytes(range(256))


def fetch(tab: Tab, url: str, options: str = "{}") -> None:
    tab.js(f"fetch('{url}', {options}).then(it => it.arrayBuffer()).then(() => 0, () => 0)")


def log(tab: Tab, **params: Json) -> Json:
    """Without the icon, which only some browsers ask for."""
    parts = tab.call("get_network_log", **params).items()
    return {name: [it for it in part if "favicon" not in it["url"]] for name, part in parts}


def ended(tab: Tab, url: str, **params: Json) -> Json:
    """The response for a URL, once all of it has arrived."""

    def probe() -> Json:
        responses = log(tab, url_pattern=url, **params)["responses"]
        return next((it for it in responses if it["duration_ms"] is not None), None)

    return eventually(probe, f"{url} to end")


def urls(tab: Tab, **params: Json) -> list[str]:
    return [it["url"] for it in log(tab, **params)["entries"]]


def test_the_log_is_on_from_the_start_and_has_owls_shape(
    tab: Tab, open_tab: OpenTab, site: Site
) -> None:
    page, api = tab.open("<p>Page")["url"], site.serve("No", status=403)
    fetch(tab, api, "{method: 'POST'}")
    ended(tab, api)

    found = log(tab)

    ids = [it["id"] for it in found["requests"]]
    assert len(set(ids)) == 2
    assert [(it["url"], it["method"]) for it in found["requests"]] == [(page, "GET"), (api, "POST")]
    assert [
        (it["id"], it["url"], it["status"], it["http_status"]) for it in found["responses"]
    ] == [
        (ids[0], page, 200, 200),
        (ids[1], api, 403, 403),
    ]
    assert [(it["url"], it["method"], it["status"]) for it in found["entries"]] == [
        (page, "GET", 200),
        (api, "POST", 403),
    ]
    assert urls(open_tab()) == []


def test_each_step_of_a_redirect_has_the_headers_that_were_on_the_wire(
    tab: Tab, site: Site
) -> None:
    end = site.serve("End", headers={"Set-Cookie": "last=2"})
    start = site.serve(status=302, headers={"Location": end, "Set-Cookie": "first=1"})
    tab.goto(start)

    def steps() -> Json:
        found = log(tab)
        return [
            (
                it["url"],
                it["status"],
                sent["headers"].get("Cookie"),
                it["headers"].get("Set-Cookie"),
            )
            for sent, it in zip(found["requests"], found["responses"], strict=True)
        ]

    eventually(lambda: steps()[-1][2] and steps()[-1][3], "the exact headers")
    assert steps() == [(start, 302, None, "first=1"), (end, 200, "first=1", "last=2")]


def test_bodies_come_only_on_request(tab: Tab, site: Site) -> None:
    tab.open("<p>Page")
    text, image = site.serve("Café"), site.serve(BINARY, content_type="image/png")
    fetch(tab, text, "{method: 'POST', body: 'a=1', headers: {'X-Key': 'k'}}")
    fetch(tab, image)

    sent = log(tab, url_pattern=text)["requests"][0]
    assert (sent["post_data"], sent["headers"]["X-Key"]) == ("a=1", "k")
    assert "body" not in ended(tab, text)
    encoded = ended(tab, image, include_bodies=True)
    assert (encoded["body_encoding"], base64.b64decode(encoded["body"])) == ("base64", BINARY)
    assert ended(tab, text, include_bodies=True).get("body") == "Café"


def test_a_body_that_the_page_read_as_a_blob_is_not_reported_empty(tab: Tab, site: Site) -> None:
    tab.open("<p>Page")
    api = site.serve("Text")

    tab.js(f"fetch('{api}').then(it => it.blob()).then(it => it.size)")

    # Chromium keeps no copy of it, so it may be left out.
    assert ended(tab, api, include_bodies=True).get("body") in ("Text", None)


def test_kept_bodies_outlive_their_page(tab: Tab, site: Site) -> None:
    tab.call("enable_network_logging", bodies=True)
    api = site.serve("Kept")
    tab.open("<p>Page")
    tab.js(f"fetch('{api}').then(it => it.text())")
    ended(tab, api, include_bodies=True)

    tab.goto(site.cross_site(site.serve("Elsewhere")))

    assert ended(tab, api, include_bodies=True).get("body") == "Kept"


def test_failed_and_unanswered_requests_have_no_status(tab: Tab, site: Site) -> None:
    tab.open("<p>Page")
    pending, closed = site.hang(), f"http://127.0.0.1:{closed_port()}/"
    tab.js(f"void fetch('{pending}')")
    fetch(tab, closed)

    error = eventually(lambda: log(tab)["entries"][-1].get("error"), "the error")

    assert "ERR_CONNECTION_REFUSED" in error
    found = log(tab)
    assert [(it["url"], it["status"]) for it in found["entries"][1:]] == [(pending, 0), (closed, 0)]
    assert len(found["responses"]) == 1


def test_frames_workers_and_other_tabs_are_logged(tab: Tab, site: Site) -> None:
    framed, worked, other = (site.serve("Text") for _ in range(3))
    frame = site.cross_site(site.serve(f"<img src={framed}>"))
    worker = site.serve(
        f"fetch('{worked}').then(it => it.text()).then(postMessage)", content_type="text/javascript"
    )
    tab.open(f"<iframe src={frame}></iframe>", wait_until="load")
    tab.js(f"new Promise(done => new Worker('{worker}').onmessage = () => done())")
    tab.call("new_tab", url=other)

    logged = urls(tab)
    assert {frame, framed, worker, other} <= set(logged)
    assert worked in logged


def test_the_log_can_be_narrowed_stopped_and_cleared(tab: Tab, site: Site) -> None:
    first, unlogged, last = (site.serve("Text", path=f"/{it}.html") for it in "abc")
    tab.goto(first)
    tab.call("disable_network_logging")
    tab.goto(unlogged)
    tab.call("enable_network_logging")
    tab.call("enable_network_logging", enable=False)
    tab.goto(unlogged)
    tab.call("enable_network_logging", enable=True)
    tab.goto(last)

    assert urls(tab) == [first, last]
    assert urls(tab, url_pattern="/a.") == [first]
    assert urls(tab, url_pattern="*.html", limit=1) == [last]

    tab.call("clear_network_log")
    assert log(tab) == {"entries": [], "requests": [], "responses": []}
    tab.goto(first)
    assert urls(tab) == [first]


def test_get_headers_gives_the_pages_or_a_resources(tab: Tab, site: Site) -> None:
    frame = site.serve("Frame", path="/frame", headers={"X-From": "frame"})
    page = site.serve(f"<iframe src={frame}></iframe>", headers={"X-From": "page"})
    tab.goto(site.redirect(f"{page}#part"), wait_until="load")

    assert tab.call("get_headers")["x-from"] == "page"
    assert tab.call("get_headers", url="/frame")["x-from"] == "frame"
    tab.js("history.pushState(0, '', '/moved')")
    assert tab.call("get_headers")["x-from"] == "page"
    assert "network log" in tab.fails("get_headers", url="/never")["message"]


def test_a_har_file_holds_the_log(tab: Tab, site: Site) -> None:
    page, api = site.serve("Page"), site.serve("Done", status=201)
    tab.goto(site.serve(status=302, headers={"Location": page, "Set-Cookie": "who=ada; Path=/"}))
    tab.js(f"fetch('{api}?q=a%20b', {{method: 'POST', body: 'sent'}}).then(it => it.text())")
    ended(tab, api)

    def exported(**params: Json) -> Json:
        body = tab.client.get(f"/files/{tab.call('export_har', **params)['file']}").body
        return (json.loads(body) if isinstance(body, bytes) else body)["log"]

    har = exported(include_bodies=True)

    moved, *_, posted = (it for it in har["entries"] if "favicon" not in it["request"]["url"])
    who, request = [{"name": "who", "value": "ada"}], posted["request"]
    assert har["version"] == "1.2"
    assert datetime.fromisoformat(posted["startedDateTime"]).tzinfo
    assert (moved["response"]["redirectURL"], moved["response"]["cookies"]) == (page, who)
    assert (request["method"], request["postData"]["text"]) == ("POST", "sent")
    assert (request["queryString"], request["cookies"]) == ([{"name": "q", "value": "a b"}], who)
    assert (posted["response"]["status"], posted["response"]["content"]["text"]) == (201, "Done")
    (only,) = exported(path="logs/api.har", url_pattern=api)["entries"]
    assert "text" not in only["response"]["content"]
    assert tab.client.get("/files/logs/api.har").status == 200
