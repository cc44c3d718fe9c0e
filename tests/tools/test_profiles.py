"""Saved sessions, and the cookie files of other tools."""

import base64
import json
import stat
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from uuid import uuid4

import pytest

from harness import Client, Json, OpenTab, Server, Site, StartServer, Tab
from harness.processes import restart_browser

OPEN = """const done = (request) => new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result); request.onerror = () => reject(request.error)
  });
  const opening = indexedDB.open('app', 3);
  opening.onupgradeneeded = () => {
    opening.result.createObjectStore('kv');
    opening.result.createObjectStore('users', {keyPath: 'id', autoIncrement: true})
      .createIndex('name', 'name', {unique: true});
  };
  const db = await done(opening);
  const store = (name) => db.transaction(name, 'readwrite').objectStore(name);
  const put = (name, ...record) => new Promise((resolve) => {
    store(name).put(...record).transaction.oncomplete = resolve });"""
# What is stored, and an expression that is true of it as `v`.
RICH = {
    "new Date(5)": "v.getTime() === 5",
    "2n ** 70n": "v === 2n ** 70n",
    "[NaN, -0, undefined, null, -Infinity]": "[NaN, -0, undefined, null, -Infinity]"
    ".every((it, at) => Object.is(it, v[at]))",
    "new Uint16Array([1, 2, 3]).subarray(1)": "v instanceof Uint16Array && `${v}` === '2,3'",
    "new Uint8Array([9]).buffer": "new Uint8Array(v)[0] === 9",
    "new Map([[1, new Set(['a'])]])": "v.get(1).has('a')",
    "/a+/gi": "`${v}` === '/a+/gi'",
    "new File(['hoot'], 'a.txt')": "v.name + await v.text() === 'a.txthoot'",
    "((it) => it.self = it)({})": "v.self === v",
    "{v: 'null', d: 1, ref: 2}": "v.v + v.d + v.ref === 'null12'",
    "['o', 'a', 1]": "v.join() === 'o,a,1'",
    "'é🦉\\0'": "v === 'é🦉\\0'",
    "await crypto.subtle.generateKey({name: 'AES-GCM', length: 128}, true, ['encrypt'])": (
        "v.algorithm.name === 'AES-GCM'"
    ),
}


@pytest.fixture
def name() -> str:
    """A profile's name that no other test uses."""
    return uuid4().hex


def in_database(tab: Tab, body: str) -> Json:
    return tab.js(f"(async () => {{ {OPEN} try {{ {body} }} finally {{ db.close() }} }})()")


def log_in(tab: Tab, user: str) -> None:
    tab.goto(tab.site.serve(headers={"Set-Cookie": f"user={user}"}))
    tab.js(f"localStorage.user = '{user}'")
    in_database(tab, f"await put('kv', '{user}', 'user')")


def login_of(tab: Tab) -> Json:
    """Who the cookie, local storage and IndexedDB each say is logged in."""
    tab.open("")
    stored = "[document.cookie.slice(5), localStorage.user, await done(store('kv').get('user'))]"
    return in_database(tab, f"return {stored}")


def upload(client: Client, file: str, content: bytes) -> str:
    assert client.request("PUT", f"/files/{file}", content).status in (200, 201)
    return file


def test_a_profile_outlasts_the_server_and_is_private(
    start_server: StartServer, site: Site
) -> None:
    first = start_server()
    tab = Tab(first, site, timezone="Asia/Tokyo", screen_size="800x600")
    log_in(tab, "Ann")
    file = Path(tab.call("save_profile", profile_name="work")["path"])
    assert first.stop() == 0

    tab = Tab(start_server(data_dir=first.data_dir), site, profile_path="work", screen_size="90x90")

    assert login_of(tab) == ["Ann"] * 3
    assert tab.js("[new Date().getTimezoneOffset(), innerWidth]") == [-540, 90]
    assert stat.S_IMODE(file.stat().st_mode) == 0o600
    assert json.loads(file.read_text())["owlet_profile"] == 1
    assert list(file.parent.iterdir()) == [file]


def test_many_contexts_open_and_save_one_profile_at_once(
    tab: Tab, open_tab: OpenTab, name: str
) -> None:
    log_in(tab, "Ann")
    tab.call("save_profile", profile_name=name)

    with ThreadPoolExecutor() as pool:
        tabs = list(pool.map(lambda _: open_tab(profile_path=name), range(3)))
        list(pool.map(lambda it: it.call("save_profile", profile_name=name), tabs))
    log_in(tabs[0], "Bob")

    later = open_tab(profile_path=name)
    assert [login_of(it) for it in (tabs[1], tabs[2], later)] == [["Ann"] * 3] * 3


def test_rich_values_keys_and_indexes(tab: Tab, open_tab: OpenTab, name: str) -> None:
    tab.open("")
    puts = "".join(f"await put('kv', {it}, [new Date(1), {n}]);" for n, it in enumerate(RICH))
    in_database(tab, puts + "await put('users', {name: 'Ann'})")
    assert "notes" not in tab.call("save_profile", profile_name=name)

    tab = open_tab(profile_path=name)

    tab.open("")
    for n, (value, check) in enumerate(RICH.items()):
        read = f"const v = await done(store('kv').get([new Date(1), {n}])); return {check}"
        assert in_database(tab, read) is True, value
    added = "await put('users', {name: 'Bob'}); return done(store('users').index('name').getAll())"
    assert in_database(tab, added) == [{"name": "Ann", "id": 1}, {"name": "Bob", "id": 2}]


def test_what_cannot_be_saved_is_noted(tab: Tab, name: str) -> None:
    tab.open("")
    key = "await crypto.subtle.generateKey({name: 'AES-GCM', length: 128}, false, ['encrypt'])"
    in_database(tab, f"await put('kv', {key}, 1)")

    assert "CryptoKey" in tab.call("save_profile", profile_name=name)["notes"][0]


def test_sites_left_earlier_are_saved_without_a_visit(
    tab: Tab, open_tab: OpenTab, site: Site, name: str
) -> None:
    log_in(tab, "Ann")
    tab.goto(site.cross_site(site.serve("<script>localStorage.far = 'é'</script>")))
    other = open_tab()

    tab.call("save_profile", profile_name=name)
    loaded = other.call("load_profile", profile_path=name)

    assert (loaded["cookies"], loaded["origins"]) == (1, 2)
    assert len([it for it in site.requests if it.path != "/favicon.ico"]) == 2
    assert login_of(other) == ["Ann"] * 3
    other.goto(site.cross_site(site.serve()))
    assert other.js("({...localStorage})") == {"far": "é"}


def test_after_a_browser_restart_indexeddb_is_as_last_saved(
    start_server: StartServer, site: Site
) -> None:
    server = start_server()
    tab = Tab(server, site)
    log_in(tab, "Ann")
    tab.call("save_profile", profile_name="work")
    log_in(tab, "Bob")

    restart_browser(server)

    assert login_of(tab) == ["Bob", "Bob", "Ann"]


def test_getting_and_downloading_a_profile(tab: Tab, open_tab: OpenTab, name: str) -> None:
    log_in(tab, "Ann")
    now = tab.call("get_profile")
    assert [it["value"] for it in now["cookies"]] == ["Ann"]
    assert now["fingerprint"]["viewport"] == [1280, 720]
    tab.call("save_profile", profile_name=name)

    packed = tab.call("download_profile", profile_name=name)

    assert json.loads(base64.b64decode(packed, validate=True)) == now | {"name": name}
    copy = upload(tab.client, f"{name}.b64", packed.encode())
    assert login_of(open_tab(profile_path=copy)) == ["Ann"] * 3


def test_create_profile_gives_an_empty_one_that_loads(open_tab: OpenTab, name: str) -> None:
    tab = open_tab(locale="de-DE")
    log_in(tab, "Ann")

    profile = tab.call("create_profile", name="Fresh")

    assert (profile["name"], profile["cookies"], profile["origins"]) == ("Fresh", [], [])
    file = upload(tab.client, name, json.dumps(profile).encode())
    assert open_tab(profile_path=file).js("navigator.language") == "de-DE"


def test_updating_cookies_leaves_the_rest(tab: Tab, open_tab: OpenTab, name: str) -> None:
    assert "save_profile" in tab.fails("update_profile_cookies")["message"]
    log_in(tab, "Ann")
    tab.call("save_profile", profile_name=name)
    log_in(tab, "Bob")

    tab.call("update_profile_cookies")

    assert login_of(open_tab(profile_path=name)) == ["Bob", "Ann", "Ann"]


def test_an_unknown_name_makes_a_profile_only_with_a_new_context(tab: Tab, name: str) -> None:
    assert name in tab.execute("load_profile", profile_path=name).body["error"]
    missing = tab.client.execute("create_context", profile_path=f"{name}.txt")
    assert "no file" in missing.body["error"]

    created = tab.client.call("create_context", profile_path=name)

    tab.client.call("close_context", context_id=created["context_id"])
    assert created["profile"]["created"] is True
    assert tab.call("load_profile", profile_path=name)["cookies"] == 0


DATE, BYTES = {"d": "1970-01-02T00:00:00.000Z"}, {"ta": {"b": "AQI=", "k": "ui8"}}
PLAYWRIGHT_VALUES = {
    "tagged objects": {
        "o": [{"k": "when", "v": DATE}, {"k": "list", "v": {"a": [BYTES, {"v": "null"}], "id": 2}}],
        "id": 1,
    },
    "tagged arrays": ["o", "when", DATE, "list", ["a", BYTES, {"v": "null"}]],
}


@pytest.mark.parametrize("form", PLAYWRIGHT_VALUES)
def test_playwrights_storage_state(tab: Tab, site: Site, name: str, form: str) -> None:
    rich = {"keyEncoded": DATE, "valueEncoded": PLAYWRIGHT_VALUES[form]}
    records = [{"key": "user", "value": "Ann"}, rich]
    index = {"name": "name", "multiEntry": False, "unique": True, "keyPath": "name"}
    users = {"name": "users", "autoIncrement": True, "keyPath": "id", "indexes": [index]}
    stores = [
        {"name": "kv", "autoIncrement": False, "records": records, "indexes": []},
        users | {"records": [{"value": {"id": 1, "name": "Ann"}}]},
    ]
    cookie = {"name": "user", "value": "Ann", "domain": "127.0.0.1", "path": "/", "expires": -1}
    origin = {
        "origin": site.origin,
        "localStorage": [{"name": "user", "value": "Ann"}],
        "indexedDB": [{"name": "app", "version": 3, "stores": stores}],
    }
    state = {"cookies": [cookie | {"secure": False, "sameSite": "Lax"}], "origins": [origin]}

    tab.call("load_profile", profile_path=upload(tab.client, name, json.dumps(state).encode()))

    assert login_of(tab) == ["Ann"] * 3
    read = """const {when, list} = await done(store('kv').get(new Date(864e5)));
      return [+when, [...list[0]], list[1], await done(store('users').index('name').get('Ann'))]"""
    assert in_database(tab, read) == [86_400_000, [1, 2], None, {"id": 1, "name": "Ann"}]


CURL = """# Netscape HTTP Cookie File
# https://curl.se/docs/http-cookies.html
# This file was generated by libcurl! Edit at your own risk.

#HttpOnly_.shop.test\tTRUE\t/\tTRUE\t4000000000\tsid\ta b=c
shop.test\tFALSE\t/cart\tFALSE\t0\tempty\t
shop.test\tFALSE\t/\tFALSE\t1000\told\t1
"""
EXPORTED = [
    {"name": "sid", "value": "a b=c", "domain": ".shop.test", "hostOnly": False, "secure": True}
    | {"httpOnly": True, "expirationDate": 4000000000.5, "sameSite": "no_restriction"},
    {"name": "empty", "value": "", "domain": "shop.test", "path": "/cart", "sameSite": None},
    {"name": "old", "value": "1", "domain": "shop.test", "expirationDate": 1000},
]
EXPORT = json.dumps(EXPORTED, indent=2)
COOKIE_FILES = {
    "curl": CURL.encode(),
    "Notepad": CURL.replace("\n", "\r\n").encode("utf-8-sig"),
    "PowerShell": CURL.replace("\n", "\r\n").encode("utf-16"),
    "pasted": CURL.replace("\t", "    ").rstrip().encode(),
    "extension": EXPORT.encode(),
    "extension through PowerShell": EXPORT.encode("utf-16"),
    "storage state through Notepad": json.dumps({"cookies": EXPORTED}).encode("utf-8-sig"),
}


@pytest.mark.parametrize("kind", COOKIE_FILES)
def test_cookie_files_as_people_save_them(tab: Tab, name: str, kind: str) -> None:
    file = upload(tab.client, f"{name}.txt", COOKIE_FILES[kind])

    loaded = tab.call("load_profile", profile_path=file)

    assert (loaded["cookies"], loaded["expired_cookies"]) == (2, 1)
    fields = ["name", "value", "domain", "path", "secure", "httpOnly"]
    cookies = [[*map(it.get, fields), it["expires"] > 0] for it in tab.call("get_cookies")]
    assert sorted(cookies) == [
        ["empty", "", "shop.test", "/cart", False, False, False],
        ["sid", "a b=c", ".shop.test", "/", True, True, True],
    ]
    tab.fails("update_profile_cookies")
    assert tab.client.get(f"/files/{file}").body == COOKIE_FILES[kind]


def test_a_cookie_that_the_browser_refuses_is_named(tab: Tab, name: str) -> None:
    cookies = [{"name": it, "value": "1", "domain": "shop.test"} for it in ("fine", "__Host-a")]
    file = upload(tab.client, name, json.dumps(cookies).encode())

    loaded = tab.call("load_profile", profile_path=file)

    assert (loaded["cookies"], loaded["refused_cookies"]) == (1, ["__Host-a"])


DAMAGED = {
    "not valid JSON": b'{"owlet_profile": 1, "cookies": [{"name": "sid", "value": "s3cret',
    "newer Owlet": b'{"owlet_profile": 2, "cookies": []}',
    "empty": b"",
    "no list of cookies": b'{"sid": "s3cret"}',
    "cookie 1 has no domain": b'[{"name": "sid", "value": "s3cret"}]',
    "line 2": b"# Netscape HTTP Cookie File\nsid=s3cret",
    "UTF-8": "a.test\tFALSE\t/\tFALSE\t0\tsid\ts3creté".encode("cp1252"),
}


@pytest.mark.parametrize("cause", DAMAGED)
def test_a_damaged_profile_is_explained_and_never_overwritten(
    server: Server, tab: Tab, name: str, cause: str
) -> None:
    tab.call("save_profile", profile_name=name)
    path = server.data_dir / f"files/operator/profiles/{name}.json"
    path.write_bytes(DAMAGED[cause])

    replies = [
        server.execute("create_context", profile_path=name),
        tab.execute("load_profile", profile_path=name),
        tab.execute("save_profile", profile_name=name),
        tab.execute("update_profile_cookies"),
    ]

    assert [cause in it.body["error"] for it in replies] == [True] * 4
    assert "s3cret" not in str([it.body for it in replies])
    assert path.read_bytes() == DAMAGED[cause]
