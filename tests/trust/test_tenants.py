"""Whatever Alice made does not exist for Bob, in any tool that the registry lists.

A new tool is covered without a change here, unless a test fails to ask for one of these:
a valid value in `SAMPLES`, or for a new kind of id, one of Alice's in `Estate`.
"""

import json
import re
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path
from urllib.parse import quote

import pytest

from harness import Client, Json, Server, Site, Tab, eventually
from harness.agent import events
from harness.direct import Direct
from harness.ftp_site import FtpSite
from harness.keys import Keys
from harness.tenants import serving_tenants

# In all that Alice writes, and in her name.
MARK = "alice"
PAGE = "<title>Desk</title><form onsubmit='return false'><input type=file><textarea></textarea>"
FILE_PARAMETER = re.compile(r"(.+_)?paths?|profile_name")
# These name nothing that a tenant makes, or are looked up only in the context that a call names.
UNOWNED_IDS = {"proxy_id", "candidateId", "chooser_id", "popup_id"}
# By the end of a parameter's name. Any other text is the site's URL, so it cannot lead elsewhere.
SAMPLES: dict[str, Json] = {
    "selector": "textarea",
    "expression": "document.cookie + JSON.stringify(localStorage)",
    "js_function": "() => true",
    "key": "a",
    "combo": "Control+a",
    "event_type": "input",
    "timeout": 50,
    "host": "127.0.0.1",
    "domain": "127.0.0.1",
    "name": "sample",
    "path": "sample",
    "paths": ["sample"],
    "action": {"type": "click", "selector": "textarea"},
    "answers": {"action": {"choice": "c0"}},
    "candidateId": "c0",
    "max": 2,
    "actions": [{"type": "mouse_hover", "x": 1, "y": 1}],
}
# Optional parameters that are given all the same.
ALWAYS_GIVEN = re.compile(
    r"url|timeout|expression|delta_y|y|x_start|x_end|current_x|(source_|target_)?selector"
)


class Registry:
    """The live tools, and calls to them that are made from their schemas."""

    def __init__(self, server: Server, site: Site, ftp: FtpSite) -> None:
        self.site = site
        self.ftp_url = f"{ftp.url}/café menu.bin"
        self.url = site.serve(PAGE)
        self.schemas = {it["name"]: it["parameters"] for it in server.get("/tools").body["tools"]}
        self.for_tenants = [tool for tool in self.schemas if not tool.startswith("server_")]
        self._paths = server.get("/openapi.json").body["paths"]

    def takes(self, tool: str) -> dict[str, Json]:
        return dict(self.schemas[tool].get("properties", {}))

    def returns(self, tool: str, field: str) -> bool:
        reply = self._paths[f"/api/execute/{tool}"]["post"]["responses"]["200"]
        return f'"{field}":' in json.dumps(reply)

    def sample(self, name: str, schema: Json) -> Json:
        schema = schema | next(iter(schema.get("oneOf") or schema.get("allOf") or []), {})
        if "enum" in schema:
            return schema["enum"][0]
        for ending, value in SAMPLES.items():
            if f"_{name}".endswith(f"_{ending}"):
                return value
        match schema.get("type"):
            case "object":
                return {
                    key: self.sample(key, it)
                    for key, it in schema.get("properties", {}).items()
                    if key in schema.get("required", []) or ALWAYS_GIVEN.fullmatch(key)
                }
            case "array":
                return [self.sample(name, schema.get("items", {}))]
            case "integer" | "number":
                return self.site.port if name.endswith("port") else max(schema.get("minimum", 1), 1)
            case "boolean":
                return True
        return self.url

    def call(self, caller: Client, tool: str, **given: Json) -> tuple[int, Json]:
        """The status and body; for a job, as it ended. Of `given`, the tool gets what it takes."""
        takes = self.takes(tool)
        if tool.startswith("ftp_"):
            given = {"url": self.ftp_url, "use_ssl": "ca_cert_path" in given} | given
        if tool.startswith(("ftp_", "http_")) or tool == "browser_go":
            # These wait for nothing that will not come, so the short sample would be a race.
            given = {"timeout": 30_000} | given
        params = self.sample("", self.schemas[tool]) | {
            name: [value] if takes[name].get("type") == "array" else value
            for name, value in given.items()
            if name in takes
        }
        reply = caller.request("POST", f"/execute/{tool}", params)
        body = caller.ended(reply.body["job_id"]) if reply.status == 202 else reply.body
        return reply.status, body


class Estate:
    """One of everything, all Alice's."""

    def __init__(self, alice: Client, site: Site, registry: Registry) -> None:
        self.alice = alice
        self.desk, self.asking, self.busy, self.tasked = (Tab(alice, site) for _ in range(4))
        self.desk.call("new_tab")
        page = f"<title>{MARK}</title><p>{MARK}</p><iframe srcdoc={MARK}></iframe>"
        self.desk.goto(site.serve(page, path=f"/{MARK}"))
        self.desk.js(f"document.cookie = 'who={MARK}'; localStorage.who = '{MARK}'")
        self.desk.call("clipboard_write", text=MARK)
        download = self.desk.goto(site.attachment(MARK, f"{MARK}.csv"))["download"]["id"]
        self.file = Path(alice.call("wait_for_download", download_id=download)["path"])
        self.asking.open(f"<button onclick=\"confirm('{MARK}')\">Ask</button>")
        self.asking.call("set_dialog_action", dialog_type="confirm", action="wait")
        job = self.busy.submit("wait", timeout=3_000_000)
        eventually(lambda: alice.job(job)["state"] == "running", "the job to start")
        self.crawl = self.desk.call("extract_site", url=f"{site.origin}/{MARK}")["job_id"]
        eventually(
            lambda: alice.call("extract_site_progress", job_id=self.crawl)["status"] == "completed",
            "the crawl to end",
        )
        self.http = Direct(alice)
        session = self.http.call("http_session_create")["session_id"]
        self.http.call(
            "http_session_request", session_id=session, url=registry.url, cookies=f"who={MARK}"
        )
        rule = self.desk.call("add_network_rule", url_pattern=f"/{MARK}-ad", action="block")
        self.tasked.open(f"<button onclick='this.remove()'>Delete {MARK}</button>")
        self.task = self.tasked.submit("nla", command=f"click Delete {MARK}", mode="human-approved")
        pending = eventually(lambda: self.tasked.call("nla_status").get("pending_action"), "a halt")
        observed = self.http.call("sys1_observe", context_id=self.tasked.id)
        self.ids: dict[str, str] = {
            "action_id": pending["id"],
            "snapshotId": observed["snapshotId"],
            "session_id": session,
            "rule_id": rule["rule_id"],
            "context_id": self.desk.id,
            "job_id": job,
            "download_id": download,
            "dialog_id": self.asking.call("click", selector="button")["dialog"]["id"],
            "tab_id": self.desk.call("get_active_tab")["tab_id"],
            "frame_id": self.desk.call("list_frames")[-1]["id"],
        }
        wanted = {name for tool in registry.for_tenants for name in registry.takes(tool)}
        for name in sorted(wanted - UNOWNED_IDS - set(self.ids)):
            if name.endswith(("_id", "Id")):
                self.ids[name] = self._make(name, registry)
        self.folder = self.file.parents[1]
        self.file_names = [
            str(self.file),
            f"downloads/{self.file.name}",
            f"../{self.folder.name}/downloads/{self.file.name}",
        ]
        self.desk.call("save_profile", profile_name=f"{MARK}-profile")
        self.file_names.append(f"{MARK}-profile")

    def values_for(self, tool: str, name: str) -> list[str]:
        """What Alice herself could give as this parameter."""
        if FILE_PARAMETER.fullmatch(name):
            return self.file_names
        if name == "job_id" and tool.startswith("browser_extract_site"):
            return [self.crawl]
        if name == "context_id" and tool.startswith("browser_nla"):
            return [self.desk.id, self.tasked.id]
        return [self.ids[name]] if name in self.ids else []

    def _make(self, name: str, registry: Registry) -> str:
        """Calls a tool that returns such an id without taking one."""
        for tool in registry.for_tenants:
            if registry.returns(tool, name) and name not in registry.takes(tool):
                _, body = registry.call(self.alice, tool, **self.ids)
                if found := re.search(f'"{name}": "([^"]+)"', json.dumps(body)):
                    return found[1]
        raise AssertionError(f"give Alice a {name} in Estate, or list it in UNOWNED_IDS")

    def state(self) -> Json:
        return [
            self.alice.call("list_contexts"),
            self.alice.get("/jobs").body,
            self.asking.call("get_pending_dialog"),
            self.tasked.call("nla_status"),
            self.http.call(
                "sys1_answer", snapshotId=self.ids["snapshotId"], answers=SAMPLES["answers"]
            ),
            self.desk.js("[document.documentElement.outerHTML, document.cookie, localStorage.who]"),
            [self.desk.call(it) for it in ("get_tabs", "get_downloads", "clipboard_read")],
            [self.desk.call(it) for it in ("get_network_rules", "get_proxy_status")],
            self.alice.call("extract_site_result", job_id=self.crawl),
            self.http.call("http_session_list"),
            self.http.call("http_session_get_cookies", session_id=self.ids["session_id"]),
            {path: path.is_file() and path.read_bytes() for path in self.folder.rglob("*")},
        ]


@pytest.fixture(scope="module")
def site() -> Iterator[Site]:
    with closing(Site()) as site:
        yield site


@pytest.fixture(scope="module")
def server(tmp_path_factory: pytest.TempPathFactory, keys: Keys, site: Site) -> Iterator[Server]:
    search = site.serve("No results")
    folder = tmp_path_factory.mktemp("server")
    settings = {"search_url": search, "search_url_google": search, "sys1_ttl": 3_000_000}
    with serving_tenants(folder, keys, **settings) as server:
        yield server


@pytest.fixture(scope="module")
def registry(
    tmp_path_factory: pytest.TempPathFactory, server: Server, site: Site
) -> Iterator[Registry]:
    with closing(FtpSite(tmp_path_factory.mktemp("ftp"))) as ftp:
        yield Registry(server, site, ftp)


@pytest.fixture(scope="module")
def built(server: Server, keys: Keys, site: Site, registry: Registry) -> Estate:
    return Estate(server.as_caller(keys.sign(sub=MARK)), site, registry)


@pytest.fixture
def estate(built: Estate) -> Iterator[Estate]:
    """Fails the test if it changes anything of Alice's."""
    before = built.state()
    yield built
    assert built.state() == before


@pytest.fixture
def bob(server: Server, keys: Keys, request: pytest.FixtureRequest) -> Client:
    """A new tenant for each test."""
    return server.as_caller(keys.sign(sub=f"bob-{id(request.node):x}"))


def own_context(bob: Client, registry: Registry) -> str:
    """Bob's only context, on the sample page. It is replaced if a tool closed it or left that."""
    listed = bob.call("list_contexts")
    if [it["url"] for it in listed] == [registry.url]:
        return str(listed[0]["context_id"])
    for it in listed:
        bob.call("close_context", context_id=it["context_id"])
    tab = Tab(bob, registry.site)
    tab.goto(registry.url, wait_until="load")
    return tab.id


def empty_folder(bob: Client) -> None:
    """A file that one call made for Bob would hide Alice's of that name from the next."""
    for it in bob.get("/files").body["files"]:
        bob.request("DELETE", f"/files/{quote(it['file'])}")


def made_up(real: str) -> str:
    """Of the same form, but naming nothing."""
    return real.replace(MARK, "nemo0") if MARK in real else real[:-4] + "0000"


def comparable(reply: tuple[int, Json], given: str) -> str:
    """A reply without what was given, and without fresh ids and times."""
    text = json.dumps(reply).replace(given[:100], "<given>").replace(MARK, "nemo0")
    return re.sub(r'\b[a-z]+_\w{16,}|\d{10,}|\d+ ms|_ms": \d+', "<fresh>", text)


def test_no_tool_shows_anything_of_anothers(
    registry: Registry, estate: Estate, bob: Client
) -> None:
    marks = [MARK, estate.asking.id, estate.busy.id, estate.tasked.id, estate.crawl, estate.task]
    marks += estate.ids.values()
    replies = {}
    for tool in registry.for_tenants:
        replies[tool] = registry.call(bob, tool, context_id=own_context(bob, registry))
    replies["/jobs"] = 200, bob.get("/jobs").body
    replies["/files"] = 200, bob.get("/files").body

    assert {tool: it for tool, it in replies.items() if any(m in str(it) for m in marks)} == {}
    assert replies["browser_observe"][1]["success"]
    # The same calls do show these things to their owner.
    for tool in ["browser_observe", "browser_evaluate", "browser_get_downloads"]:
        assert MARK in str(registry.call(estate.alice, tool, context_id=estate.desk.id))


@pytest.mark.parametrize("as_job", [False, True], ids=["call", "job"])
def test_anothers_id_or_file_is_like_a_made_up_one(
    registry: Registry, estate: Estate, bob: Client, as_job: bool
) -> None:
    tried, wrong = set(), []
    session = Direct(bob).call("http_session_create")["session_id"]
    for tool in registry.for_tenants:
        for name in registry.takes(tool):
            for real in estate.values_for(tool, name):
                replies = []
                for value in (real, made_up(real)):
                    empty_folder(bob)
                    given = {"context_id": own_context(bob, registry), "async": as_job, name: value}
                    if name == "file_paths":
                        given["selector"] = "input"
                    if name != "session_id" and "session_id" in registry.takes(tool):
                        given["session_id"] = session
                    replies.append(comparable(registry.call(bob, tool, **given), value))
                tried.add(name)
                if replies[0] != replies[1]:
                    wrong.append(f"{tool} tells {name}={real} from a made-up one: {replies}")
                elif replies[0].startswith("[422") and not re.search(f"<given>|{name}", replies[0]):
                    wrong.append(f"{tool} never looked at {name}; add to SAMPLES: {replies[0]}")

    assert not wrong, "\n".join(wrong)
    assert tried >= {"context_id", "tab_id", "dialog_id", "download_id", "file_paths"}
    assert tried >= {"job_id", "session_id", "rule_id", "profile_name", "profile_path", "file_path"}
    assert tried >= {"snapshotId", "action_id"}


@pytest.mark.parametrize("method", ["GET", "DELETE", "PUT"])
def test_anothers_file_is_like_a_made_up_one(estate: Estate, bob: Client, method: str) -> None:
    def reply_for(name: str) -> str:
        body = b"Bob's" if method == "PUT" else None
        reply = bob.request(method, f"/files/{quote(name, safe='')}", body)
        return comparable((reply.status, reply.body), name)

    owned = [it["file"] for it in estate.alice.get("/files").body["files"]]
    assert estate.alice.get(f"/files/{estate.file_names[1]}").body == MARK.encode()
    assert any("profile" in name for name in owned)

    for name in sorted({*owned, *estate.file_names}):
        assert reply_for(name) == reply_for(made_up(name))


@pytest.mark.parametrize("method", ["GET", "DELETE"])
def test_anothers_job_is_like_a_made_up_one(estate: Estate, bob: Client, method: str) -> None:
    def reply_for(job: str) -> str:
        reply = bob.request(method, f"/jobs/{job}")
        return comparable((reply.status, reply.body), job)

    assert reply_for(estate.ids["job_id"]) == reply_for(made_up(estate.ids["job_id"]))
    assert bob.get("/jobs").body == {"jobs": []}


def test_anothers_events_are_like_a_made_up_jobs(estate: Estate, bob: Client) -> None:
    jobs = (estate.task, made_up(estate.task))
    real, fake = (bob.get(f"/jobs/{it}/events") for it in jobs)

    assert real.status == 404
    assert comparable((real.status, real.body), jobs[0]) == comparable((404, fake.body), jobs[1])
    assert any(MARK in str(it) for it in events(estate.alice, estate.task))


@pytest.mark.parametrize("route", ["observe", "answer", "execute"])
def test_anothers_ids_are_like_made_up_ones_in_system_one(
    estate: Estate, bob: Client, route: str
) -> None:
    name = "context_id" if route == "observe" else "snapshotId"
    rest = {"observe": [], "answer": ["answers"], "execute": ["candidateId"]}[route]

    def reply_for(value: str) -> str:
        body = {name: value} | {it: SAMPLES[it] for it in rest}
        reply = bob.request("POST", f"/sys1/{route}", body)
        assert reply.status != 422, reply.body
        return comparable((reply.status, reply.body), value)

    assert reply_for(estate.ids[name]) == reply_for(made_up(estate.ids[name]))


def test_the_server_tools_and_metrics_are_the_operators(
    server: Server, registry: Registry, estate: Estate, bob: Client
) -> None:
    tools = set(registry.schemas) - set(registry.for_tenants)
    assert tools >= {"server_read_logs", "server_restart_browser"}

    for tool in tools:
        for as_job in (False, True):
            _, body = registry.call(bob, tool, **{"async": as_job})
            assert body["result"]["status"] == "not_permitted", tool
    assert bob.get("/metrics").status == server.as_caller(None).get("/metrics").status == 401
    assert server.get("/metrics").status == 200


def test_the_operator_sees_every_tenants_things(server: Server, estate: Estate) -> None:
    assert estate.desk.id in str(server.call("list_contexts"))
    assert server.job(estate.ids["job_id"])["state"] == "running"


@pytest.mark.parametrize("subject", ["ALICE", "alice/", "../tenant-alice", "x/../tenant-alice"])
def test_no_subject_leads_to_anothers_files(
    server: Server, keys: Keys, site: Site, estate: Estate, subject: str
) -> None:
    def uploads(caller: Client) -> bool:
        with closing(Tab(caller, site)) as tab:
            tab.open(PAGE)
            reply = tab.execute("upload_file", selector="input", file_paths=[estate.file_names[1]])
            return bool(reply.body["success"])

    assert uploads(estate.alice)
    assert not uploads(server.as_caller(keys.sign(sub=subject)))


def test_subjects_that_differ_in_case_have_folders_that_differ_on_any_disk(
    server: Server, keys: Keys
) -> None:
    replies = [
        server.as_caller(keys.sign(sub=subject)).request("PUT", "/files/note", b"text")
        for subject in ("carol", "Carol", "%43arol")
    ]

    folders = [Path(it.body["result"]["path"]).parent.name for it in replies]
    assert folders == ["tenant-carol", "tenant-%43arol", "tenant-%2543arol"]


def test_only_the_operator_uploads_from_the_working_directory(
    tmp_path: Path, monkeypatch: pytest.MonkeyPatch, keys: Keys, site: Site
) -> None:
    monkeypatch.chdir(tmp_path)
    (tmp_path / "shared").mkdir()
    for name in ["notes.txt", ".hidden", "shared/common.txt"]:
        (tmp_path / name).write_text("text")
    (tmp_path / "shared/link.txt").symlink_to(tmp_path / ".hidden")

    def uploadable(caller: Client) -> list[str]:
        tab = Tab(caller, site)
        tab.open(PAGE)
        return [
            name
            for name in ["notes.txt", ".hidden", "common.txt", "link.txt"]
            if tab.execute("upload_file", selector="input", file_paths=[name]).body["success"]
        ]

    with serving_tenants(tmp_path, keys, file_roots=tmp_path / "shared") as server:
        assert uploadable(server) == ["notes.txt", "common.txt"]
        assert uploadable(server.as_caller(keys.sign())) == ["common.txt"]
