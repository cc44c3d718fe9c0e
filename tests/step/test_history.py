"""history.db and its pictures."""

import json
import re
import resource
import sqlite3
import time
from contextlib import closing
from pathlib import Path

import pytest

from harness import Json, OpenTab, Server, Site, StartServer, Tab, eventually
from harness.keys import Keys
from harness.pictures import GREEN, WHITE, read, shows

PAINT = """<button onclick="document.body.style.background = '#0f0';
    location.hash = 'done'">Paint</button>"""
NOISE = """<canvas id=c width=400 height=400></canvas>
    <button onclick="const it = c.getContext('2d'),
    image = it.createImageData(400, 400); image.data.set(image.data.map(() => Math.random() * 256));
    it.putImageData(image, 0, 0)">Noise</button>"""


def paths(server: Server) -> Json:
    """Answered once all that is queued has been written."""
    return server.get("/api/v1/browser/session-data").body["data"]


def query(server: Server, sql: str, *params: object) -> list[Json]:
    with closing(sqlite3.connect(server.data_dir / "history/history.db")) as database:
        return database.execute(sql, params).fetchall()


def await_pictures(server: Server, tab: Tab, count: int) -> None:
    paths(server)
    sql = "SELECT count(screenshot_after_path) FROM actions WHERE session_id = ?"
    eventually(lambda: query(server, sql, tab.id) == [(count,)], "the pictures")


@pytest.mark.parametrize("options", [{"step_mode": True}, {"record": True}], ids=str)
def test_the_three_queries_of_abps_guide(server: Server, open_tab: OpenTab, options: Json) -> None:
    tab = open_tab(**options)
    url = tab.open(PAINT)["url"]
    await_pictures(server, tab, 1)
    tab.view()
    tab.call("click", selector="button")
    failure = tab.fails("click", selector="#absent")
    await_pictures(server, tab, 3)
    assert Path(paths(server)["database_path"]) == server.data_dir / "history/history.db"

    recent = query(
        server, "SELECT id, type, status, url, error FROM actions ORDER BY id DESC LIMIT 10;"
    )
    assert [it[1:] for it in recent[:3]] == [
        ("click", "element_not_found", f"{url}#done", failure["message"]),
        ("click", "ok", f"{url}#done", None),
        ("navigate", "ok", url, None),
    ]
    click = recent[1][0]
    [event] = query(server, f"SELECT * FROM events WHERE action_id = {click};")
    assert (event[3], json.loads(event[5])["url"]) == ("navigation", f"{url}#done")
    [files] = query(
        server,
        f"SELECT screenshot_before_path, screenshot_after_path FROM actions WHERE id = {click};",
    )
    before, after = (read(Path(it).read_bytes(), "webp") for it in files)
    assert shows(before, WHITE)
    assert shows(after, GREEN)
    assert Path(files[0]).parent == Path(paths(server)["screenshots_dir"])
    assert query(server, "SELECT * FROM pragma_journal_mode, pragma_user_version") == [("wal", 1)]
    assert all(it.stat().st_mode & 0o77 == 0 for it in (server.data_dir / "history").rglob("*"))


@pytest.mark.parametrize("options", [{}, {"step_mode": True, "record": False}], ids=str)
def test_other_contexts_leave_no_record(server: Server, open_tab: OpenTab, options: Json) -> None:
    tab = open_tab(**options)
    tab.open(PAINT)
    paths(server)
    assert server.get(f"/history/{tab.id}").status == 404
    assert query(server, "SELECT * FROM actions WHERE session_id = ?", tab.id) == []


def test_no_password_or_secret_is_stored(server: Server, stepped: Tab, site: Site) -> None:
    form = f"""<form action={site.serve("In")}><input name=user aria-label=User>
        <input name=pw type=password aria-label=Password><button>Go</button></form>"""
    stepped.open(form)
    stepped.call(
        "fill_form",
        fields=[
            {"selector": "[name=user]", "value": "plain-ada"},
            {"selector": "[name=pw]", "value": "hush fill&1"},
        ],
        submit=True,
    )
    stepped.goto(site.serve(form).replace("//", "//ada:hush-url@"))
    stepped.call("type", selector="[name=pw]", text="hush-typed")
    stepped.call(
        "action",
        actions=[
            {"type": "keyboard_type", "text": "hush-action"},
            {"type": "keyboard_press", "key": "§"},
        ],
    )
    stepped.fails("type", selector="#absent", text="hush-failed")
    stepped.js("document.forms[0].pw.value = 'hush-script'")
    stepped.call(
        "nla", command="type {{value:pin}} into User", values=[{"id": "pin", "text": "hush-value"}]
    )
    stepped.call("nla", command="type hush-in-goal into Password")
    stepped.call("nla", command="sing with the password hush-never-typed")
    paths(server)

    kept = [query(server, f"SELECT * FROM {it}") for it in ("actions", "events", "runs", "steps")]
    assert "plain-ada" in str(kept[0])
    assert len(kept[2]) >= 2
    assert [row for table in kept for row in table if re.search("hush|§", str(row))] == []
    last = "SELECT screenshot_after_path FROM actions WHERE session_id = ? ORDER BY id DESC LIMIT 1"
    assert query(server, last, stepped.id) == [(None,)], "the secret shows in a plain field"


def test_a_killed_server_leaves_every_action_of_a_second_before(
    start_server: StartServer, site: Site
) -> None:
    server = start_server()
    tab = Tab(server, site, step_mode=True)
    tab.open(NOISE)
    answered: list[float] = []
    while len(answered) < 5 or answered[-1] - answered[4] < 1:
        tab.call("click", selector="button")
        answered.append(time.monotonic())
    tab.submit("click", selector="button")
    server.process.kill()
    server.process.wait()

    assert query(server, "PRAGMA integrity_check") == [("ok",)]
    kept = query(server, "SELECT screenshot_after_path FROM actions WHERE type = 'click'")
    assert len(kept) >= sum(it < answered[-1] - 1 for it in answered)
    assert all(read(Path(path).read_bytes(), "webp") for (path,) in kept if path)
    again = start_server(data_dir=server.data_dir)
    assert len(again.get(f"/history/{tab.id}").body["actions"]) == len(kept) + 1


def test_size_and_age_are_capped(start_server: StartServer, site: Site) -> None:
    server = start_server(history_mb=1)
    tab = Tab(server, site, step_mode=True)
    tab.open(NOISE)
    for _ in range(14):
        tab.call("click", selector="button")
    pictures = Path(paths(server)["screenshots_dir"])
    eventually(lambda: (pictures / "15_after.webp").exists(), "the last picture")
    server.stop()
    ids = [it for (it,) in query(server, "SELECT id FROM actions")]
    assert ids == list(range(ids[0], 16))
    assert 1 < ids[0] < 15
    assert sum(it.stat().st_size for it in pictures.iterdir()) < 1 << 20

    with closing(sqlite3.connect(server.data_dir / "history/history.db")) as database, database:
        database.execute("UPDATE actions SET timestamp = timestamp - 3 * 86400000 WHERE id < 15")
    paths(start_server(data_dir=server.data_dir, history_days=2))
    assert query(server, "SELECT id FROM actions") == [(15,)]
    assert {it.name for it in pictures.iterdir()} == {"15_before.webp", "15_after.webp"}


def test_a_disk_that_takes_no_more_fails_only_the_recording(
    start_server: StartServer, site: Site
) -> None:
    server = start_server()
    tab = Tab(server, site, step_mode=True)
    tab.open(PAINT)
    await_pictures(server, tab, 1)
    usual = resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE)
    resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (20_000, usual[1]))
    tab.call("click", selector="button")
    eventually(lambda: "could not write the history" in server.log.read_text(), "the warning")
    resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, usual)
    tab.call("hover", selector="button")
    paths(server)
    assert query(server, "SELECT type FROM actions") == [("navigate",), ("hover",)]


@pytest.mark.parametrize("damage", ["newer", "garbage"])
def test_a_database_that_cannot_be_used_is_left_as_it_is(
    start_server: StartServer, site: Site, tmp_path: Path, damage: str
) -> None:
    file = tmp_path / "history/history.db"
    file.parent.mkdir()
    with closing(sqlite3.connect(file)) as database:
        database.execute("PRAGMA user_version = 99")
    if damage == "garbage":
        file.write_text("not a database" * 99)
    before = file.read_bytes()
    server = start_server(data_dir=tmp_path)
    Tab(server, site, step_mode=True).open(PAINT)
    paths(server)
    assert file.read_bytes() == before
    assert ("newer Owlet" if damage == "newer" else "not a database") in server.get(
        "/history"
    ).body["error"]


def test_a_tenant_reads_only_its_own_records(jwt_server: Server, keys: Keys, site: Site) -> None:
    ann, bob = (jwt_server.as_caller(keys.sign(sub=it)) for it in ("ann", "bob"))
    tab, bobs = Tab(ann, site, step_mode=True), Tab(bob, site, record=True)
    tab.open(PAINT)
    await_pictures(jwt_server, tab, 1)
    tab.close()
    [action] = ann.get(f"/history/{tab.id}").body["actions"]
    picture = f"/history/{tab.id}/{action['id']}/after"
    assert ann.get(picture).headers["Content-Type"] == "image/webp"
    assert [it["context_id"] for it in bob.get("/history").body["sessions"]] == [bobs.id]
    for path in (f"/history/{tab.id}", picture, picture.replace(tab.id, bobs.id)):
        assert bob.get(path).status == 404
    assert jwt_server.as_caller(None).get(picture).status == 401
    assert ann.get("/api/v1/browser/session-data").status == 401


def test_no_picture_is_kept_of_an_unmasked_password(server: Server, stepped: Tab) -> None:
    stepped.open("<input id=pw type=password><button onclick=\"pw.type = 'text'\">Show</button>")
    stepped.call("type", selector="#pw", text="hoot hoot")
    stepped.call("click", selector="button")
    stepped.open("Elsewhere")
    await_pictures(server, stepped, 3)
    actions = server.get(f"/history/{stepped.id}").body["actions"]
    kept = [(it["type"], it["has_before"], it["has_after"]) for it in actions[:2]]
    assert kept == [("navigate", False, True), ("click", True, False)]
