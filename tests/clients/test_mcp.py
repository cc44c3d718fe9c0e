"""MCP, through the official Python client."""

import asyncio
import base64
import io
import json
import re
import subprocess
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path

import httpx2
import pytest
from jsonschema import Draft202012Validator
from mcp import Client as Mcp
from mcp import MCPError, StdioServerParameters
from mcp.client.streamable_http import streamable_http_client
from mcp.types import CallToolResult, ImageContent, TextContent
from PIL import Image

from harness import Client, Json, Server, Site, StartServer, Tab, closed_port, eventually
from harness.keys import Keys
from harness.poll import PATIENCE
from harness.server import BINARY, ROOT, environment

SESSIONLESS = "2026-07-28"


@asynccontextmanager
async def over_http(caller: Client, path: str = "/mcp", mode: str = "auto") -> AsyncIterator[Mcp]:
    headers = {"Authorization": f"Bearer {caller.token}"}
    async with (
        httpx2.AsyncClient(headers=headers, timeout=PATIENCE, trust_env=False) as http,
        Mcp(streamable_http_client(caller.url + path, http_client=http), mode=mode) as mcp,
    ):
        yield mcp


def over_stdio(folder: Path, mode: str = "auto", **settings: object) -> Mcp:
    env = environment({"data_dir": folder / "data", **settings})
    command = StdioServerParameters(command=str(BINARY), args=["mcp"], env=env)
    return Mcp(command, mode=mode, read_timeout_seconds=PATIENCE)


def bridge(server: Server, folder: Path, **settings: Json) -> Mcp:
    return over_stdio(folder, api_endpoint=server.url, api_token=server.token, **settings)


def text_of(result: CallToolResult) -> str:
    return "\n".join(it.text for it in result.content if isinstance(it, TextContent))


async def call(mcp: Mcp, tool: str, /, **params: Json) -> str:
    result = await mcp.call_tool(f"browser_{tool}", params)
    assert not result.is_error, text_of(result)
    return text_of(result)


async def fails(mcp: Mcp, tool: str, /, **params: Json) -> str:
    result = await mcp.call_tool(f"browser_{tool}", params)
    assert result.is_error, text_of(result)
    return text_of(result)


async def tools(mcp: Mcp) -> dict[str, Json]:
    listed = (await mcp.list_tools()).tools
    return {it.name: it.model_dump(by_alias=True, exclude_none=True) for it in listed}


def contexts(server: Server) -> set[str]:
    return {it["context_id"] for it in server.call("list_contexts")}


async def log_in(mcp: Mcp, site: Site, login: str, **context: str) -> None:
    view = await call(mcp, "navigate", url=login, **context)
    handles = dict(re.findall(r'"([^"]+)" \[#(\w+)', view))

    await call(mcp, "type", selector=handles["Email"], text="ada@example.com", **context)
    await call(mcp, "type", selector=handles["Password"], text="hoot", **context)

    assert "Welcome back" in await call(mcp, "click", selector=handles["Sign in"], **context)
    assert site.requests_to("/dashboard")[0].body == b"email=ada%40example.com&password=hoot"


@pytest.mark.parametrize(("path", "mode"), [("/mcp", "auto"), ("/api/mcp", "legacy")])
async def test_a_login_over_http(
    server: Server, site: Site, login: str, path: str, mode: str
) -> None:
    async with over_http(server, path, mode) as mcp:
        assert mcp.protocol_version == "2025-11-25"
        await log_in(mcp, site, login)


@pytest.mark.parametrize("mode", ["auto", "legacy"])
async def test_a_login_over_stdio(site: Site, login: str, tmp_path: Path, mode: str) -> None:
    async with over_stdio(tmp_path, mode) as mcp:
        await log_in(mcp, site, login)


async def test_a_login_over_a_bridge(
    server: Server, site: Site, login: str, tmp_path: Path
) -> None:
    before = contexts(server)

    async with bridge(server, tmp_path) as mcp:
        await log_in(mcp, site, login)
        [own] = contexts(server) - before

    eventually(lambda: own not in contexts(server), "the context to close")


async def test_a_sessionless_client_is_told_to_pass_the_id(
    server: Server, site: Site, login: str
) -> None:
    async with over_http(server, mode=SESSIONLESS) as mcp:
        assert "context_id" in (await tools(mcp))["browser_navigate"]["inputSchema"]["required"]
        assert "browser_create_context" in await fails(mcp, "navigate", url=login)

        context = json.loads(await call(mcp, "create_context"))["context_id"]
        await log_in(mcp, site, login, context_id=context)
        await call(mcp, "close_context", context_id=context)


async def test_each_connection_has_a_context_that_closes_with_it(server: Server, tab: Tab) -> None:
    before = contexts(server)
    async with over_http(server) as first:
        await call(first, "evaluate", expression="who = 'first'")
        [own] = contexts(server) - before
        async with over_http(server) as second:
            assert await call(second, "evaluate", expression="typeof who") == "undefined"
            await call(second, "create_context")
            await call(second, "evaluate", expression="who = 'lent'", context_id=tab.id)
            assert len(contexts(server) - before) == 3

        eventually(lambda: contexts(server) - before == {own}, "the second's contexts to close")
        assert await call(first, "evaluate", expression="who") == "first"

    eventually(lambda: own not in contexts(server), "the first's context to close")
    assert tab.js("who") == "lent"


async def test_the_client_logs_no_warning(server: Server, caplog: pytest.LogCaptureFixture) -> None:
    async with over_http(server) as mcp:
        await mcp.list_tools()

    assert caplog.messages == []


async def test_a_lost_context_is_replaced_with_a_remark(server: Server) -> None:
    before = contexts(server)
    async with over_http(server) as mcp:
        await call(mcp, "observe")
        [own] = contexts(server) - before
        server.call("close_context", context_id=own)

        assert "new and empty" in await call(mcp, "observe")
        assert "new and empty" not in await call(mcp, "observe")


async def test_a_bridges_context_outlasts_idleness(
    start_server: StartServer, tmp_path: Path
) -> None:
    server = start_server(context_idle_secs=1)
    async with bridge(server, tmp_path) as mcp:
        await call(mcp, "evaluate", expression="kept = 'yes'")
        younger = server.call("create_context")["context_id"]

        eventually(lambda: younger not in contexts(server), "a younger context to close as idle")

        assert await call(mcp, "evaluate", expression="kept") == "yes"


async def test_a_context_on_stdio_outlasts_idleness(tmp_path: Path) -> None:
    async with over_stdio(tmp_path, context_idle_secs=1, mcp_profile="full") as mcp:
        await call(mcp, "evaluate", expression="kept = 'yes'")
        # The time that must pass is the subject here.
        await asyncio.sleep(2.5)

        assert await call(mcp, "evaluate", expression="kept") == "yes"


async def test_profiles_choose_the_tools(server: Server, tmp_path: Path) -> None:
    listed = {}
    for profile in ("", "agent", "automation", "webdev", "full"):
        async with over_http(server, f"/mcp?profile={profile}" if profile else "/mcp") as mcp:
            listed[profile] = await tools(mcp)
    async with bridge(server, tmp_path, mcp_profile="webdev") as mcp:
        assert await tools(mcp) == listed["webdev"]

    usual, agent, automation, webdev, full = map(set, listed.values())
    assert usual == agent < automation < full
    assert agent < webdev < full == {it["name"] for it in server.get("/tools").body["tools"]}
    assert "browser_get_network_log" in webdev - automation
    loop = "navigate observe click type switch_tab handle_dialog upload_file screenshot evaluate"
    assert {f"browser_{it}" for it in [*loop.split(), "get_console_log"]} <= agent
    for tool in (tool for profile in listed.values() for tool in profile.values()):
        schema = tool["inputSchema"]
        Draft202012Validator.check_schema(schema)
        assert schema["type"] == "object"
        assert set(schema.get("required", [])) <= set(schema["properties"]) - {"context_id"}
    refusal = server.request("POST", "/mcp?profile=all", {})
    assert (refusal.status, "automation" in refusal.body["error"]) == (400, True)


async def test_the_setting_chooses_the_usual_profile(start_server: StartServer) -> None:
    async with over_http(start_server(mcp_profile="full")) as mcp:
        assert "http_request" in await tools(mcp)


@pytest.mark.parametrize("mode", ["auto", SESSIONLESS])
async def test_the_agents_tool_list_is_within_3000_tokens(server: Server, mode: str) -> None:
    async with over_http(server, mode=mode) as mcp:
        text = json.dumps(list((await tools(mcp)).values()), separators=(",", ":"))
    script = """import { countTokens } from 'gpt-tokenizer/encoding/o200k_base';
        console.log(countTokens(fs.readFileSync(0, 'utf8')))"""
    command = ["node", "--input-type=module", "-e", f"import fs from 'node:fs'; {script}"]

    count = subprocess.check_output(command, cwd=ROOT / "bench", input=text.encode())

    assert int(count) <= 3000


async def test_an_action_returns_the_view_unless_told_not_to(server: Server, site: Site) -> None:
    url = site.serve("<button onclick='this.after(`Hoot${++n}`)'>Go</button><script>n=0</script>")
    async with over_http(server) as mcp:
        assert '"Go" [#' in await call(mcp, "navigate", url=url)
        assert "Hoot1" in await call(mcp, "click", selector="button")
        assert "Hoot" not in await call(mcp, "click", selector="button", observe=False)


async def test_a_screenshot_is_an_image_that_models_accept(server: Server, site: Site) -> None:
    async with over_http(server, "/mcp?profile=full") as mcp:
        await call(mcp, "create_context", screen_size="1920x1080", device_scale_factor=2)
        url = site.serve("<body style='height:4000px'>Hoot")
        await call(mcp, "navigate", url=url)
        calls: list[tuple[str, Json]] = [
            ("screenshot", {}),
            ("screenshot", {"mode": "fullpage", "format": "png"}),
            ("screenshot", {"selector": "body", "format": "WEBP"}),
            ("go", {"url": url, "output": "pngFull"}),
        ]
        for tool, params in calls:
            [block] = (await mcp.call_tool(f"browser_{tool}", params)).content

            assert isinstance(block, ImageContent), block
            picture = Image.open(io.BytesIO(base64.b64decode(block.data)))
            assert block.mime_type == picture.get_format_mimetype()
            assert 1000 < max(picture.size) <= 1568, params


async def test_errors_name_their_cause(server: Server) -> None:
    async with over_http(server) as mcp:
        assert "#absent" in await fails(mcp, "click", selector="#absent", timeout=1)
        assert "url" in await fails(mcp, "navigate")
        assert "ctx_none" in await fails(mcp, "observe", context_id="ctx_none")
        with pytest.raises(MCPError, match="profile"):
            await mcp.call_tool("browser_get_cookies", {})

        assert await call(mcp, "evaluate", expression="6 * 7") == "42"


async def test_a_bridge_says_why_it_cannot_work(server: Server, tmp_path: Path) -> None:
    nowhere = f"127.0.0.1:{closed_port()}"
    for url, cause in [(f"http://{nowhere}", nowhere), (server.url, "token")]:
        async with over_stdio(tmp_path, api_endpoint=url, api_token="wrong") as mcp:
            with pytest.raises(MCPError, match=cause):
                await mcp.list_tools()


def test_a_session_is_its_tenants(jwt_server: Server, keys: Keys) -> None:
    def post(token: str | None, method: str, params: Json, **headers: str) -> Json:
        usual = {"Content-Type": "application/json", "Accept": "application/json,text/event-stream"}
        message = {"jsonrpc": "2.0", "id": 1, "method": method, "params": params}
        return jwt_server.as_caller(token).sending(usual | headers).request("POST", "/mcp", message)

    alice, bob = keys.sign(sub="alice"), keys.sign(sub="bob")
    about = {"name": "test", "version": "1"}
    hello = {"protocolVersion": "2025-11-25", "capabilities": {}, "clientInfo": about}
    session = {"Mcp-Session-Id": post(alice, "initialize", hello).headers["Mcp-Session-Id"]}
    observe = {"name": "browser_observe"}

    jwt_server.as_caller(bob).sending(session).request("DELETE", "/mcp")

    statuses = [post(it, "tools/call", observe, **session).status for it in (bob, None, alice)]
    assert statuses == [404, 401, 200]


async def test_the_step_profile_works_as_abps_guide_says(site: Site, tmp_path: Path) -> None:
    url = site.serve("""<input style="width: 200px; height: 99px" onchange="document.title = value">
        <script>let ticks = 0; setInterval(() => ticks++, 5)</script>""")
    actions = [
        {"type": "mouse_click", "x": 50, "y": 50},
        {"type": "keyboard_type", "text": "owl"},
        {"type": "keyboard_press", "key": "ENTER"},
    ]
    turns: Json = {
        "navigate": {"url": url},
        "action": {"actions": actions},
        "screenshot": {"markup": ["grid"]},
    }
    async with over_stdio(tmp_path, mcp_profile="step") as mcp:
        names = "action scroll slider navigate tabs screenshot javascript text dialog downloads"
        names += " files select_picker get_status shutdown"
        assert set(await tools(mcp)) == {f"browser_{it}" for it in names.split()}
        for tool, params in turns.items():
            said, shown = (await mcp.call_tool(f"browser_{tool}", params)).content
            assert isinstance(said, TextContent)
            assert len(said.text) < 1000
            assert isinstance(shown, ImageContent)
            picture = Image.open(io.BytesIO(base64.b64decode(shown.data)))
            assert (picture.size, picture.get_format_mimetype()) == ((1280, 720), shown.mime_type)
        state = await call(mcp, "javascript", expression="document.title + ticks")
        await asyncio.sleep(0.1)
        assert await call(mcp, "javascript", expression="document.title + ticks") == state
        assert state.startswith("owl")
        assert json.loads(await call(mcp, "get_status"))["ready"]
        assert "stopping" in await call(mcp, "shutdown")
