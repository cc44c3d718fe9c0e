"""The REST API as a client sees it. Tool names leave out `browser_`."""

import json
from contextlib import closing
from dataclasses import dataclass
from http.client import HTTPConnection, HTTPMessage
from typing import Any
from urllib.parse import urlsplit

from harness.poll import PATIENCE, eventually

type Json = Any


@dataclass(frozen=True)
class Reply:
    status: int
    body: Json
    headers: HTTPMessage


class ToolFailed(AssertionError):
    def __init__(self, tool: str, reply: Reply) -> None:
        super().__init__(f"{tool} answered {reply.status}: {reply.body}")
        self.reply = reply


class Client:
    def __init__(self, url: str, token: str | None, headers: dict[str, str] | None = None) -> None:
        self.url = url
        self.token = token
        self.headers = headers or {}

    def sending(self, headers: dict[str, str]) -> "Client":
        """The same caller, with further headers on each request."""
        return Client(self.url, self.token, self.headers | headers)

    def send(self, method: str, path: str, body: Json = None) -> HTTPConnection:
        """Sends bytes as they are, and anything else as JSON. The answer is left unread."""
        if body is not None and not isinstance(body, bytes):
            body = json.dumps(body).encode()
        headers = {} if self.token is None else {"Authorization": f"Bearer {self.token}"}
        connection = HTTPConnection(urlsplit(self.url).netloc, timeout=PATIENCE)
        connection.request(method, path, body, headers | self.headers)
        return connection

    def request(self, method: str, path: str, body: Json = None) -> Reply:
        with closing(self.send(method, path, body)) as connection:
            response = connection.getresponse()
            content = response.read()
        is_json = response.headers.get_content_type() == "application/json"
        return Reply(response.status, json.loads(content) if is_json else content, response.headers)

    def get(self, path: str) -> Reply:
        return self.request("GET", path)

    def execute(self, tool: str, /, **params: Json) -> Reply:
        return self.request("POST", f"/execute/browser_{tool}", params)

    def call(self, tool: str, /, **params: Json) -> Json:
        """The tool's result; raises `ToolFailed` if there is none."""
        reply = self.execute(tool, **params)
        if reply.status != 200 or reply.body["success"] is not True:
            raise ToolFailed(tool, reply)
        return reply.body["result"]

    def fails(self, tool: str, /, **params: Json) -> Json:
        """The action result of a tool that runs and fails."""
        reply = self.execute(tool, **params)
        assert (reply.status, reply.body["success"]) == (200, False), reply.body
        assert reply.body["error"] == reply.body["result"]["message"]
        return reply.body["result"]

    def refuses(self, tool: str, /, **params: Json) -> str:
        """The error of a call whose parameters are refused."""
        reply = self.execute(tool, **params)
        assert (reply.status, reply.body["success"]) == (422, False), reply.body
        return str(reply.body["error"])

    def submit(self, tool: str, /, **params: Json) -> str:
        """Starts a job, and returns its id."""
        reply = self.execute(tool, **params, **{"async": True})
        assert reply.status == 202, reply.body
        return str(reply.body["job_id"])

    def job(self, job_id: str) -> Json:
        reply = self.get(f"/jobs/{job_id}")
        assert reply.status == 200, reply.body
        return reply.body

    def ended(self, job_id: str) -> Json:
        """The job, once it has ended."""

        def probe() -> Json:
            job = self.job(job_id)
            return job if job["state"] in ("done", "failed", "cancelled") else None

        return eventually(probe, f"{job_id} to end")

    def context_by_job(self, job_id: str | None = None) -> str:
        """The context that this job opens, or a new one. Jobs outlast a short `http_timeout`."""
        job = self.ended(job_id or self.submit("create_context"))
        assert job["state"] == "done", job
        return str(json.loads(job["result"])["result"]["context_id"])
