"""The tools whose names do not begin with `browser_`."""

from harness.client import Client, Json, Reply


class Direct(Client):
    """The same caller, but tools go by their full names."""

    def __init__(self, client: Client) -> None:
        super().__init__(client.url, client.token, client.headers)

    def execute(self, tool: str, /, **params: Json) -> Reply:
        return self.request("POST", f"/execute/{tool}", params)

    def error(self, tool: str, /, **params: Json) -> str:
        """The error of a call that is refused or fails."""
        reply = self.execute(tool, **params)
        assert reply.status < 500, reply.body
        assert reply.body["success"] is False, reply.body
        return str(reply.body["error"])
