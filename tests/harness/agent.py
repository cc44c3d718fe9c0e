"""A tab whose tasks a scripted model plans."""

import json
from collections.abc import Iterator
from contextlib import closing

from harness.client import Client, Json
from harness.model import Model, Turn
from harness.poll import eventually
from harness.site import Site
from harness.tab import Tab

GOAL = "Do the chore"


def events(client: Client, job: str) -> Iterator[tuple[str, Json]]:
    """A job's server-sent events, as they come."""
    with closing(client.send("GET", f"/jobs/{job}/events")) as connection:
        response = connection.getresponse()
        assert response.headers.get_content_type() == "text/event-stream"
        fields: dict[str, str] = {}
        for line in response:
            name, _, value = line.decode().strip().partition(":")
            if name:
                fields[name] = value.strip()
            elif fields:
                yield fields["event"], json.loads(fields["data"])
                fields = {}


class Agent(Tab):
    def __init__(self, client: Client, site: Site, model: Model, **options: Json) -> None:
        super().__init__(client, site, **{"llm_endpoint": model.url, **options})
        self.model = model
        self.job = ""

    def start(self, *turns: Turn, goal: str = GOAL, **params: Json) -> None:
        self.model.play(*turns, goal=goal)
        self.job = self.submit("nla", command=goal, **params)

    def result(self) -> Json:
        [result] = [data for name, data in events(self.client, self.job) if name == "result"]
        return result["result"]

    def run(self, *turns: Turn, goal: str = GOAL, **params: Json) -> Json:
        self.start(*turns, goal=goal, **params)
        return self.result()

    def pending(self) -> Json:
        """The action that the task waits with. Fails if it ends instead."""

        def probe() -> Json:
            status = self.call("nla_status")
            if status["phase"] == "needs_approval":
                return status["pending_action"]
            assert self.client.job(self.job)["state"] in ("queued", "running"), status
            return None

        return eventually(probe, "a request for approval")
