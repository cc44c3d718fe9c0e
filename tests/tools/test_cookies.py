"""Reading, setting and deleting a context's cookies."""

import time

import pytest

from harness import Json, OpenTab, Site, Tab


def names(tab: Tab, **params: Json) -> list[str]:
    return sorted(it["name"] for it in tab.call("get_cookies", **params))


def test_the_shape_of_a_servers_cookie(tab: Tab, site: Site) -> None:
    tab.goto(site.serve(headers={"Set-Cookie": "sid=a=b; HttpOnly; SameSite=Strict"}))

    assert tab.call("get_cookies") == [
        {"name": "sid", "value": "a=b", "domain": "127.0.0.1", "path": "/"}
        | {"secure": False, "httpOnly": True, "sameSite": "strict", "expires": -1}
    ]


@pytest.mark.parametrize("flag", ["httpOnly", "http_only"])
def test_a_set_cookie_is_sent_by_its_context_alone(
    open_tab: OpenTab, site: Site, flag: str
) -> None:
    tab, other, url = open_tab(), open_tab(), site.serve()

    tab.call("set_cookie", url=url, name="sid", value="7", **{flag: True})

    tab.goto(url)
    other.goto(url)
    assert [it.headers["Cookie"] for it in site.requests_to(url)] == ["sid=7", None]
    assert tab.js("document.cookie") == ""


def test_every_attribute_is_kept(tab: Tab) -> None:
    cookie = {"name": "a", "value": "", "domain": ".shop.test", "path": "/cart", "secure": True}
    cookie |= {"httpOnly": True, "sameSite": "none", "expires": int(time.time()) + 3600}

    tab.call("set_cookie", url="", **cookie)

    assert tab.call("get_cookies") == [cookie]


def test_the_current_page_is_the_default_site(tab: Tab) -> None:
    assert "url" in tab.refuses("set_cookie", name="a", value="1")
    tab.open("")

    tab.call("set_cookie", name="a", value="1")
    assert tab.js("document.cookie") == "a=1"

    tab.call("set_cookie", name="a", value="1", expires=1)
    assert tab.js("document.cookie") == ""


@pytest.mark.parametrize(
    "change", [{"value": "a;b"}, {"name": "__Host-a"}, {"sameSite": "none"}], ids=str
)
def test_a_cookie_that_the_browser_drops_is_a_failure(tab: Tab, change: Json) -> None:
    cookie = {"url": "http://shop.test", "name": "a", "value": "1"} | change

    assert "would not take" in tab.fails("set_cookie", **cookie)["message"]
    assert names(tab) == []


def test_choosing_cookies_by_url_and_name(tab: Tab) -> None:
    scopes: dict[str, Json] = {
        "host": {"domain": "shop.test"},
        "wide": {"domain": ".shop.test"},
        "cart": {"domain": "shop.test", "path": "/cart"},
        "safe": {"domain": "shop.test", "secure": True},
        "else": {"domain": "myshop.test"},
        "more": {"domain": "myshop.test"},
    }
    for name, scope in scopes.items():
        tab.call("set_cookie", name=name, value="1", **scope)

    assert names(tab, url="https://shop.test/cart/1") == ["cart", "host", "safe", "wide"]
    assert names(tab, url="http://shop.test/cartoon") == ["host", "wide"]
    assert names(tab, url="https://www.shop.test") == ["wide"]

    assert tab.call("delete_cookies", name="host")["deleted"] == 1
    assert tab.call("delete_cookies", url="http://shop.test", cookie_name="else")["deleted"] == 0
    assert names(tab) == ["cart", "else", "more", "safe", "wide"]
    tab.call("delete_cookies", url="http://shop.test")
    assert names(tab) == ["else", "more"]
    tab.call("delete_cookies")
    assert names(tab) == []


def test_a_partitioned_cookie_is_deleted_too(tab: Tab, site: Site) -> None:
    tab.goto(site.serve(headers={"Set-Cookie": "a=1; Secure; SameSite=None; Partitioned"}))
    assert names(tab) == ["a"]

    tab.call("delete_cookies")

    assert names(tab) == []


def test_deleting_by_domain_spares_other_sites(tab: Tab) -> None:
    for domain in ("a.test", "www.a.test", "ba.test"):
        tab.call("set_cookie", name="id", value="1", domain=domain)

    tab.call("delete_cookies", domain="A.test")

    assert [it["domain"] for it in tab.call("get_cookies")] == ["ba.test"]
