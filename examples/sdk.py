"""Opens a page with Owl's SDK, clicks its first link, and prints both views: python sdk.py URL

Needs `pip install owl-browser`, OWL_API_ENDPOINT and OWL_API_TOKEN.
"""

import asyncio
import os
import sys

from owl_browser import OwlBrowser, RemoteConfig


async def main(url: str) -> None:
    config = RemoteConfig(url=os.environ["OWL_API_ENDPOINT"], token=os.environ["OWL_API_TOKEN"])
    async with OwlBrowser(config) as browser:
        context = await browser.create_context()
        try:
            await browser.navigate(context_id=context, url=url)
            view = await browser.observe(context_id=context)
            print(view["render"])

            link = next(it["handle"] for it in view["handles"] if it["role"] == "link")
            await browser.click(context_id=context, selector=link)
            print((await browser.observe(context_id=context))["render"])
        finally:
            await browser.close_context(context_id=context)


asyncio.run(main(sys.argv[1]))
