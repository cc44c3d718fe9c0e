"""Rules that block, mock and redirect a context's requests."""

import pytest

from harness import Json, OpenTab, Site, StartServer, Tab
from harness.processes import restart_browser

SCRIPT = "text/javascript"


def fetched(tab: Tab, url: str, options: str = "{}") -> str:
    return str(tab.js(f"fetch('{url}', {options}).then(it => it.text(), () => 'failed')"))


def add(tab: Tab, pattern: str, action: str, **params: Json) -> str:
    return str(
        tab.call("add_network_rule", url_pattern=pattern, action=action, **params)["rule_id"]
    )


def mock(tab: Tab, pattern: str = "/data", body: str = "mocked") -> str:
    return add(tab, pattern, "mock", mock_body=body)


@pytest.fixture
def data(tab: Tab, site: Site) -> str:
    """A URL for the open page to fetch."""
    tab.open("<p>Page")
    return site.serve("real", path="/data")


def test_a_blocked_request_is_not_sent_until_the_rule_is_removed(
    tab: Tab, site: Site, data: str
) -> None:
    rule = add(tab, "/data", "block")

    assert fetched(tab, data) == "failed"
    assert "block" in tab.fails("navigate", url=data)["message"].lower()
    assert site.requests_to(data) == []
    assert tab.call("get_network_rules") == [
        {"id": rule, "url_pattern": "/data", "action": "block", "is_regex": False}
    ]

    tab.client.call("remove_network_rule", rule_id=rule)

    assert tab.call("get_network_rules") == []
    assert tab.goto(data)["http_status"] == 200
    assert not tab.execute("remove_network_rule", rule_id=rule).body["success"]


def test_a_mock_has_its_status_type_and_body(tab: Tab, site: Site, data: str) -> None:
    body, kind = '{"é": 1}', "application/json"
    add(tab, "/data", "mock", mock_body=body, mock_status="418", mock_content_type=kind)

    read = "async it => [it.status, it.headers.get('content-type'), await it.text()]"
    assert tab.js(f"fetch('{data}').then({read})") == [418, kind, body]
    assert site.requests_to(data) == []


def test_a_mock_can_be_a_page(tab: Tab, data: str) -> None:
    add(tab, "/data", "mock", mock_body="<title>Café</title>", mock_content_type="text/html")

    assert tab.goto(data)["http_status"] == 200
    assert tab.js("document.title") == "Café"


def test_a_mock_answers_another_origin_and_its_preflight(tab: Tab, site: Site, data: str) -> None:
    mock(tab)
    options = "{method: 'PUT', headers: {'X-Key': '1'}, credentials: 'include'}"

    assert fetched(tab, site.cross_site(data), options) == "mocked"
    assert site.requests_to(data) == []


def test_a_redirect_leads_requests_and_pages_elsewhere(tab: Tab, site: Site, data: str) -> None:
    # The pattern matches the target too.
    target = site.serve("other", path="/data-v2")
    add(tab, "/data", "redirect", redirect_url=target)

    assert fetched(tab, data, "{method: 'POST', body: 'sent'}") == "other"
    assert site.requests_to(target)[0].body == b"sent"
    assert tab.goto(data)["url"] == target
    assert site.requests_to(data) == []


def test_a_rule_catches_the_target_of_a_sites_redirect(tab: Tab, site: Site, data: str) -> None:
    mock(tab)

    assert fetched(tab, site.redirect(data)) == "mocked"


def test_the_newest_matching_rule_wins(tab: Tab, data: str) -> None:
    add(tab, "/data", "block")
    mock(tab)
    mock(tab, "/unrelated", "wrong")
    assert fetched(tab, data) == "mocked"

    allow = add(tab, "*/data", "allow")
    assert fetched(tab, data) == "real"

    tab.call("remove_network_rule", rule_id=allow)
    assert fetched(tab, data) == "mocked"
    assert [it["action"] for it in tab.call("get_network_rules")] == ["block", "mock", "mock"]


def test_patterns_are_parts_globs_or_regular_expressions(tab: Tab, data: str) -> None:
    def matches(pattern: str, is_regex: bool = False) -> bool:
        rule = add(tab, pattern, "block", is_regex=is_regex)
        result = fetched(tab, f"{data}?id=12")
        tab.call("remove_network_rule", rule_id=rule)
        return result == "failed"

    assert all(matches(it) for it in ["data?id=1", "**/data*", "**/*", "*/{data,info}?id=*"])
    assert not any(matches(it) for it in ["d.ta", "*/data", "/data*"])
    assert matches(r"/d.ta\?id=\d+$", is_regex=True)
    assert not matches(r"id=\d$", is_regex=True)


def test_rules_can_be_turned_off_and_on(tab: Tab, data: str) -> None:
    mock(tab)
    steps: list[tuple[str, dict[str, bool], str]] = [
        ("disable_network_interception", {}, "real"),
        ("enable_network_interception", {}, "mocked"),
        ("enable_network_interception", {"enable": False}, "real"),
        ("enable_network_interception", {"enable": True}, "mocked"),
    ]

    for tool, params, expected in steps:
        tab.call(tool, **params)
        assert fetched(tab, data) == expected, (tool, params)


def test_rules_hold_in_later_tabs_but_not_in_other_contexts(
    tab: Tab, open_tab: OpenTab, data: str
) -> None:
    mock(tab)
    other = open_tab()

    tab.call("new_tab", url=data)
    other.goto(data)

    assert [it.js("document.body.innerText") for it in (tab, other)] == ["mocked", "real"]


def test_rules_hold_for_the_first_request_of_a_popup(tab: Tab, site: Site, data: str) -> None:
    add(
        tab,
        "/data",
        "mock",
        mock_body="<script>opener.report('mocked')</script>",
        mock_content_type="text/html",
    )
    site.serve("<script>opener.report('real')</script>", path="/data")

    assert tab.js(f"new Promise(it => {{ report = it; open('{data}') }})") == "mocked"


@pytest.mark.parametrize("is_rule_first", [True, False], ids=["rule first", "page first"])
@pytest.mark.parametrize(
    "place",
    ["frame", "cross-site frame", "worker", "shared worker", "service worker", "controlled page"],
)
def test_rules_hold_wherever_a_page_asks(
    tab: Tab, site: Site, place: str, is_rule_first: bool
) -> None:
    data, text = site.serve("real", path="/data"), "fetch('/data').then(it => it.text())"
    frame = site.serve(
        f"<script>onmessage = async () => parent.postMessage(await {text}, '*')</script>"
    )
    answer = f"port.onmessage = async () => port.postMessage(await {text})"
    worker = site.serve(
        f"port = self; {answer}; onconnect = it => {{ port = it.ports[0]; {answer} }};"
        "onfetch = it => it.respondWith(fetch(it.request)); onactivate = () => clients.claim()",
        content_type=SCRIPT,
    )
    relay = site.serve(
        f"onmessage = async it => it.source.postMessage(await {text})", content_type=SCRIPT
    )

    def asking(port: str, listener: str = "port", target: str = "") -> str:
        ask = f"new Promise(done => {{ {listener}.onmessage = it => done(it.data);"
        return f"<script>port = {port}; ask = () => {ask} port.postMessage(0{target}) }})</script>"

    framed = asking("frames[0]", "window", ", '*'")
    pages = {
        "frame": f"<iframe src={frame}></iframe>{framed}",
        "cross-site frame": f"<iframe src={site.cross_site(frame)}></iframe>{framed}",
        "worker": asking(f"new Worker('{worker}')"),
        "shared worker": asking(f"new SharedWorker('{worker}').port"),
        "service worker": f"""<script>navigator.serviceWorker.register('{relay}');
            ask = () => navigator.serviceWorker.ready.then(it => new Promise(done => {{
                navigator.serviceWorker.onmessage = it => done(it.data); it.active.postMessage(0)
            }}))</script>""",
        "controlled page": f"""<script>navigator.serviceWorker.register('{worker}');
            held = new Promise(it => navigator.serviceWorker.oncontrollerchange = it);
            ask = () => held.then(() => {text})</script>""",
    }
    if is_rule_first:
        mock(tab)
    tab.open(pages[place], wait_until="load")
    if not is_rule_first:
        assert tab.js("ask()") == "real"
        mock(tab)

    assert tab.js("ask()") == "mocked"
    assert len(site.requests_to(data)) == (not is_rule_first)


def test_a_rule_holds_for_a_cached_resource_and_leaves_no_mock_behind(tab: Tab, site: Site) -> None:
    cached = {"Cache-Control": "max-age=3600"}
    script = site.serve("from = 'real'", path="/data", content_type=SCRIPT, headers=cached)

    def source() -> Json:
        tab.open(f"<script src={script}></script>")
        return tab.js("from")

    assert [source(), source(), len(site.requests_to(script))] == ["real", "real", 1]
    rule = add(tab, "/data", "mock", mock_body="from = 'mocked'", mock_content_type=SCRIPT)
    assert source() == "mocked"
    tab.call("remove_network_rule", rule_id=rule)
    assert source() == "real"


def test_rules_outlive_the_browser(start_server: StartServer, site: Site) -> None:
    tab, data = Tab(start_server(), site), site.serve("real", path="/data")
    tab.open("<p>Page")
    rule = mock(tab)

    restart_browser(tab.client, force=True)

    tab.open("<p>Page")
    assert fetched(tab, data) == "mocked"
    assert [it["id"] for it in tab.call("get_network_rules")] == [rule]


def test_a_bad_rule_is_refused(tab: Tab) -> None:
    bad: list[tuple[str, dict[str, Json]]] = [
        ("url_pattern", {"action": "block", "is_regex": True}),
        ("redirect_url", {"action": "redirect"}),
        ("mock_status", {"action": "mock", "mock_status": 42}),
        ("mock_content_type", {"action": "mock", "mock_content_type": "a/b\r\nSet-Cookie: a=1"}),
        ("action", {"action": "ignore"}),
    ]
    for name, params in bad:
        assert name in tab.refuses("add_network_rule", url_pattern="(", **params)
    local = {"url_pattern": "a", "action": "redirect", "redirect_url": "file:///nothing"}
    assert not tab.execute("add_network_rule", **local).body["success"]
    assert tab.call("get_network_rules") == []
