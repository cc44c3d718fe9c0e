"""Tools that a page declares, by script or as forms."""

import pytest

from harness import Json, OpenTab, Site, Tab

SCHEMA = {"type": "object", "properties": {"n": {"type": "number"}}}


def declaring(name: str, execute: str = "() => 'ok'", on: str = "document") -> str:
    return f"""<script>var ending = new AbortController(); {on}.modelContext.registerTool(
      {{name: '{name}', description: 'Does it', inputSchema: {SCHEMA}, execute: {execute}}},
      {{signal: ending.signal}})</script>"""


def names(tab: Tab, tool: str = "webmcp_get_tools") -> list[str]:
    return [it["name"] for it in tab.call(tool)]


@pytest.mark.parametrize("on", ["document", "navigator"])
def test_tools_are_listed_and_come_with_navigate(tab: Tab, on: str) -> None:
    arrival = tab.open(declaring("add", on=on))

    expected = [{"name": "add", "description": "Does it", "inputSchema": SCHEMA}]
    assert tab.call("webmcp_get_tools") == arrival["webmcp_tools"] == expected


def test_the_list_follows_the_page(tab: Tab) -> None:
    tab.open(declaring("first"))
    assert "webmcp_tools" not in tab.open("")
    assert names(tab) == []

    tab.call("go_back")
    assert names(tab) == ["first"]

    tab.js("""ending.abort();
      document.modelContext.registerTool({name: 'late', description: 'Late', execute() {}})""")
    assert names(tab, "webmcp_refresh_tools") == ["late"]


@pytest.mark.parametrize("given", [{"n": 2}, '{"n": 2}'], ids=["object", "JSON text"])
def test_a_call_runs_in_the_page(tab: Tab, given: Json) -> None:
    tab.open(declaring("add", "async ({n}) => ({total: window.total = n + 1})"))

    assert tab.call("webmcp_call_tool", tool_name="add", input=given) == {"total": 3}
    assert tab.js("total") == 3


def test_a_tool_that_throws_or_is_unknown_fails(tab: Tab) -> None:
    tab.open(declaring("buy", "() => { throw new Error('sold out') }"))

    assert "sold out" in tab.fails("webmcp_call_tool", tool_name="buy")["message"]
    assert "webmcp_get_tools" in tab.execute("webmcp_call_tool", tool_name="sell").body["error"]


@pytest.mark.parametrize("attribute", ["", "toolautosubmit"])
def test_a_form_is_filled_and_sent_once(tab: Tab, site: Site, attribute: str) -> None:
    found = site.serve()
    tab.open(f"""<form toolname=find tooldescription=Finds action={found} {attribute}>
      <input name=q required><button>Go</button></form>""")
    assert tab.call("webmcp_get_tools")[0]["inputSchema"]["required"] == ["q"]

    tab.call("webmcp_call_tool", tool_name="find", input={"q": "owl"})

    assert [it.query for it in site.requests_to(found)] == ["q=owl"]
    assert tab.call("get_page_info")["url"] == f"{found}?q=owl"


def test_a_form_that_is_not_valid_fails(tab: Tab) -> None:
    tab.open("""<form toolname=join tooldescription=Joins><input name=mail type=email required>
      <button>Go</button></form>""")

    failure = tab.fails("webmcp_call_tool", tool_name="join", input={"mail": "nobody"})

    assert "mail" in failure["message"]


def test_a_frames_tool(tab: Tab, site: Site) -> None:
    inner = site.serve(declaring("where", "() => ({path: location.pathname})"), path="/inner")
    tab.open(f"<iframe src={inner}></iframe>")

    assert tab.call("webmcp_call_tool", tool_name="where") == {"path": "/inner"}


def test_all_tools_by_context(open_tab: OpenTab) -> None:
    one, two, _ = open_tab(), open_tab(), open_tab()
    one.open(declaring("one"))
    two.open(declaring("two"))

    assert one.client.call("webmcp_get_all_tools") == {
        it.id: it.call("webmcp_get_tools") for it in (one, two)
    }
