"""Serves browser-use's sessions to the benchmark, one JSON object a line.

A request is {"id", "session", "method", "params"}; its reply has the id, and "result" or "error".
Requests run concurrently. Usage: browser_use_worker.py BROWSER WIDTH HEIGHT
"""

import asyncio
import json
import signal
import sys
from contextlib import suppress
from typing import Any

import psutil
from browser_use import BrowserSession, Tools

BROWSER = sys.argv[1]
WIDTH, HEIGHT = map(int, sys.argv[2:])

tools = Tools()
sessions: dict[int, "Session"] = {}


class Session:
    """One browser, since browser-use has no lighter kind of isolation."""

    def __init__(self) -> None:
        self.browser = BrowserSession(
            executable_path=BROWSER,
            headless=True,
            chromium_sandbox=False,
            enable_default_extensions=False,
            highlight_elements=False,
            viewport={"width": WIDTH, "height": HEIGHT},
            args=[f"--window-size={WIDTH},{HEIGHT}"],
        )

    async def open(self) -> None:
        await self.browser.start()

    async def navigate(self, url: str) -> None:
        # The tool of this name would also take an observation, and throw it away.
        await self.browser.navigate_to(url)

    async def observe(self) -> str:
        state = await self.browser.get_browser_state_summary(include_screenshot=False)
        return str(state.dom_state.llm_representation())

    async def click(self, index: int) -> None:
        check(await tools.click(index=index, browser_session=self.browser))

    async def type(self, index: int, text: str) -> None:
        check(await tools.input(index=index, text=text, browser_session=self.browser))

    async def evaluate(self, expression: str) -> object:
        # The page's own `evaluate` rewrites its script, and turns the result into a string.
        cdp = await self.browser.get_or_create_cdp_session()
        reply = await cdp.cdp_client.send.Runtime.evaluate(
            params={"expression": expression, "returnByValue": True}, session_id=cdp.session_id
        )
        if "exceptionDetails" in reply:
            raise RuntimeError(reply["exceptionDetails"])
        return reply["result"].get("value")

    async def close(self) -> None:
        # It ends only the process that it started, which on Debian is a script around Chromium.
        info = await self.browser.cdp_client.send.SystemInfo.getProcessInfo()
        pid = next(each["id"] for each in info["processInfo"] if each["type"] == "browser")
        chromium = psutil.Process(pid)
        try:
            await self.browser.kill()
        finally:
            with suppress(psutil.NoSuchProcess):
                chromium.kill()


def check(outcome: Any) -> None:
    if outcome.error:
        raise RuntimeError(outcome.error)


async def answer(request: dict[str, Any]) -> None:
    key, method = request["session"], request["method"]
    try:
        if method == "open":
            sessions[key] = Session()
        session = sessions.pop(key) if method == "close" else sessions[key]
        reply = {"result": await getattr(session, method)(**request["params"])}
    except Exception as error:
        reply = {"error": repr(error)}
    print(json.dumps({"id": request["id"], **reply}), flush=True)


async def serve() -> None:
    loop = asyncio.get_running_loop()
    requests = asyncio.StreamReader()
    await loop.connect_read_pipe(lambda: asyncio.StreamReaderProtocol(requests), sys.stdin)
    loop.add_signal_handler(signal.SIGTERM, requests.feed_eof)
    print("ready", flush=True)
    try:
        async with asyncio.TaskGroup() as answers:
            async for line in requests:
                answers.create_task(answer(json.loads(line)))
    finally:
        # The browsers would outlive this process.
        await asyncio.gather(*(each.close() for each in sessions.values()), return_exceptions=True)


if __name__ == "__main__":
    asyncio.run(serve())
