"""What is generated from the registry."""

import re
from pathlib import Path

import pytest
import yaml

from harness import Server, Site, StartServer, Tab, run_owlet
from harness.server import ROOT


@pytest.mark.parametrize(
    ("file", "what"), [("openapi.yaml", "openapi"), ("docs/tools.md", "tools")]
)
def test_a_generated_file_is_current(file: str, what: str, tmp_path: Path) -> None:
    described = run_owlet("describe", what, data_dir=tmp_path)

    assert described.returncode == 0, described.stderr
    if not (ROOT / file).exists() or (ROOT / file).read_text() != described.stdout:
        pytest.fail(f"{file} is stale; run `make generate`")


def test_the_yaml_is_the_served_document(server: Server, tmp_path: Path) -> None:
    document = yaml.safe_load(run_owlet("describe", "openapi", data_dir=tmp_path).stdout)

    assert document == server.get("/openapi.json").body


@pytest.mark.parametrize("prefix", ["", "/api"])
def test_the_agent_skills_describe_every_tool(server: Server, prefix: str) -> None:
    reply = server.get(f"{prefix}/agent-skills.md")

    text, tools = reply.body.decode(), server.get("/tools").body["tools"]
    assert reply.headers.get_content_type() == "text/markdown"
    assert re.findall(r"^### (\w+)\(", text, re.MULTILINE) == [it["name"] for it in tools]
    assert [it["name"] for it in tools if it["description"] not in text] == []
    assert server.as_caller(None).get(f"{prefix}/agent-skills.md").status == 401


def test_the_api_page_works_offline_and_without_a_token(
    server: Server, start_server: StartServer, site: Site
) -> None:
    # Whatever the page asks for elsewhere is logged, and goes nowhere.
    tab = Tab(start_server(), site, allowed_domains=["127.0.0.1"])

    for path in ("/docs", "/api/docs"):
        tab.goto(server.url + path)
        tab.call("wait_for_text", text="/execute/browser_list_contexts")

    tab.call("click", selector=".auth-wrapper .authorize")
    tab.call("type", selector=".modal-ux input", text=server.token)
    tab.call("click", selector=".modal-ux .authorize")
    tab.call("click", selector=".modal-ux .btn-done")
    tab.call("click", selector="[data-path='/execute/browser_get_datetime']")
    for button in (".try-out__btn", ".execute"):
        tab.call("wait_for_selector", selector=button)
        tab.call("click", selector=button)
    tab.call("wait_for_selector", selector=".live-responses-table")
    urls = {it["url"] for it in tab.call("get_network_log")["requests"]}
    assert f"{server.url}/api/execute/browser_get_datetime" in urls
    assert [it for it in urls if not it.startswith((f"{server.url}/", "data:"))] == []
    # The example that the page fills in must give the result, and not start a job.
    assert "unix_timestamp" in tab.call("extract_text", selector=".live-responses-table")
