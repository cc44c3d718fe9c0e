"""Every parameter and choice in the SDK's bundled schema gets past the server's checks."""

import json
from importlib.resources import files

from harness import Json, Site, StartServer, closed_port

BY_TYPE = {"string": "sample", "integer": 10, "number": 1, "boolean": False, "array": []}
# By the end of a parameter's name.
BY_NAME = {
    "timezone": "Europe/Oslo",
    "timezone_override": "Europe/Oslo",
    "locale": "de-DE",
    "host": "127.0.0.1",
    "cookies": "a=1",
    "level": "error",
    "codec": "h264",
    "width": 800,
    "height": 600,
    "timeout": 1000,
    "mock_status": 200,
}


def test_every_parameter_is_accepted(start_server: StartServer, site: Site) -> None:
    page, port = site.serve("Hoot"), closed_port()
    server = start_server(search_url=page, search_url_google=page, tor_proxy=f"127.0.0.1:{port}")
    paths = json.loads(files("owl_browser").joinpath("openapi.json").read_text())["paths"]
    listed = {tool["name"] for tool in server.get("/tools").body["tools"]}
    bodies = {
        tool: item["post"]["requestBody"]["content"]["application/json"]["schema"]
        for path, item in paths.items()
        if (tool := path.removeprefix("/api/execute/")) in listed and "requestBody" in item["post"]
    }

    def sample(tool: str, name: str, schema: Json) -> Json:
        url = f"ftp://127.0.0.1:{port}/file" if tool.startswith("ftp_") else page
        for ending, value in (BY_NAME | {"url": url, "endpoint": page, "port": port}).items():
            if "enum" not in schema and f"_{name}".endswith(f"_{ending}"):
                return value
        return schema["enum"][0] if "enum" in schema else BY_TYPE.get(schema["type"], {})

    refused = {}
    for tool, body in bodies.items():
        takes = body.get("properties", {})
        usual = {name: sample(tool, name, schema) for name, schema in takes.items()}
        choices = [{name: it} for name in takes for it in takes[name].get("enum", [])[1:]]
        for choice in [{}, *choices]:
            reply = server.request("POST", f"/execute/{tool}", usual | choice)
            if reply.status != 200:
                refused[f"{tool} {choice}"] = reply.body["error"]

    assert refused == {}
    assert len(bodies) > 130
    # No such context exists, which would hide a refusal if it were noticed first.
    assert "timeout" in server.refuses("wait", context_id="sample", timeout="sample")
