"""Routes and envelopes, and what the server says of itself."""

import pytest
from openapi_schema_validator import OAS30Validator
from openapi_spec_validator import OpenAPIV30SpecValidator

from harness import Json, Server, Tab


@pytest.fixture(params=["", "/api"])
def prefix(request: pytest.FixtureRequest) -> str:
    return str(request.param)


def test_health(server: Server, prefix: str) -> None:
    reply = server.get(f"{prefix}/health")

    assert reply.status == 200
    assert reply.body == {"status": "healthy", "browser_ready": True, "browser_state": "ready"}


def test_the_envelope_of_a_success(server: Server, tab: Tab, prefix: str) -> None:
    params = {"context_id": tab.id, "expression": "6 * 7"}

    reply = server.request("POST", f"{prefix}/execute/browser_evaluate", params)

    assert (reply.status, reply.body) == (200, {"success": True, "result": 42})
    assert reply.headers["Content-Type"] == "application/json"


def test_the_envelope_of_a_failure(server: Server, tab: Tab, prefix: str) -> None:
    params = {"context_id": tab.id, "selector": "#missing"}

    reply = server.request("POST", f"{prefix}/execute/browser_extract_text", params)

    error = reply.body["error"]
    assert reply.status == 200
    assert "#missing" in error
    assert set(reply.body) == {"success", "error", "result"}
    assert reply.body["success"] is False
    action = {"success": False, "status": "element_not_found", "message": error}
    assert reply.body["result"].items() >= action.items()
    assert reply.body["result"]["error_code"] == "ELEMENT_NOT_FOUND"


def test_an_accepted_job_says_where_to_poll(server: Server, prefix: str) -> None:
    reply = server.request("POST", f"{prefix}/execute/browser_list_contexts", {"async": True})

    job = reply.body["job_id"]
    assert reply.status == 202
    assert reply.body == {"job_id": job, "state": "queued", "poll": f"{prefix}/jobs/{job}"}
    assert server.get(reply.body["poll"]).body["job_id"] == job


@pytest.mark.parametrize("body", [None, b" \n", b"\xef\xbb\xbf{}"])
def test_an_empty_body_means_no_parameters(server: Server, tab: Tab, body: bytes | None) -> None:
    reply = server.request("POST", "/execute/browser_list_contexts", body)

    assert tab.id in [context["context_id"] for context in reply.body["result"]]


def test_a_wrong_route_or_method_is_answered_in_json(server: Server, prefix: str) -> None:
    for path, status in [("/nowhere", 404), ("/execute/browser_click", 405)]:
        reply = server.get(prefix + path)
        assert (reply.status, reply.body["success"]) == (status, False)
        assert "POST" in reply.body["error"]


def test_the_tools_of_the_agent_loop_are_listed(server: Server, prefix: str) -> None:
    names = [tool["name"] for tool in server.get(f"{prefix}/tools").body["tools"]]

    assert len(names) == len(set(names))
    assert {name.removeprefix("browser_") for name in names} >= {
        *("create_context", "close_context", "list_contexts", "navigate", "observe"),
        *("click", "type", "clear_input", "press_key", "scroll_by"),
        *("screenshot", "evaluate", "extract_text", "get_page_info", "wait"),
    }


def test_the_openapi_document_is_valid(server: Server) -> None:
    document = server.get("/openapi.json").body

    assert [str(error) for error in OpenAPIV30SpecValidator(document).iter_errors()] == []


def test_the_openapi_document_describes_every_tool(server: Server, prefix: str) -> None:
    tools = server.get(f"{prefix}/tools").body["tools"]
    paths = server.get(f"{prefix}/openapi.json").body["paths"]

    assert [tool["name"] for tool in tools if not tool["description"].strip()] == []
    assert {
        path.removeprefix("/api/execute/"): item["post"]["description"]
        for path, item in paths.items()
        if path.startswith("/api/execute/")
    } == {tool["name"]: tool["description"] for tool in tools}


def test_replies_match_their_openapi_schemas(server: Server, tab: Tab) -> None:
    paths = server.get("/openapi.json").body["paths"]
    calls: list[tuple[str, dict[str, Json]]] = [
        ("navigate", {"url": tab.site.serve("<input><button>Go</button>"), "observe": True}),
        ("observe", {}),
        ("type", {"selector": "input", "text": "a"}),
        ("press_key", {"key": "b"}),
        ("clear_input", {"selector": "input"}),
        ("click", {"selector": "button"}),
        ("scroll_by", {"y": 10}),
        ("screenshot", {}),
        ("evaluate", {"expression": "[1]"}),
        ("evaluate", {"expression": "null"}),
        ("extract_text", {}),
        ("get_page_info", {}),
        ("wait", {"timeout": 1}),
        ("list_contexts", {}),
        ("close_context", {}),
    ]

    mismatches = []
    for tool, params in calls:
        documented = paths[f"/api/execute/browser_{tool}"]["post"]["responses"]["200"]
        success = documented["content"]["application/json"]["schema"]["oneOf"][0]
        errors = OAS30Validator(success).iter_errors(tab.execute(tool, **params).body)
        mismatches += [f"{tool}: {error.message}" for error in errors]

    assert mismatches == []
