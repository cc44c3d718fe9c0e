"""Makes each call that it reads through Owl's SDK, and prints how long it took, as JSON lines."""

import asyncio
import json
import os
import sys
import time

from owl_browser import OwlBrowser, OwlBrowserError, RemoteConfig


async def main() -> None:
    config = RemoteConfig(url=os.environ["OWL_API_ENDPOINT"], token=os.environ["OWL_API_TOKEN"])
    async with OwlBrowser(config) as browser:
        while line := await asyncio.to_thread(sys.stdin.readline):
            call = json.loads(line)
            print(json.dumps(await timed(browser, call["tool"], call["params"])), flush=True)


async def timed(browser: OwlBrowser, tool: str, params: dict[str, object]) -> dict[str, object]:
    start = time.perf_counter()
    try:
        await browser.execute(tool, **params)
    except OwlBrowserError as error:
        return {"error": repr(error)}
    return {"ms": (time.perf_counter() - start) * 1000}


if __name__ == "__main__":
    asyncio.run(main())
