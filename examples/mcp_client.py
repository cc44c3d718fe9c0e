"""Opens a page over MCP, clicks its first link, and prints both views: python mcp_client.py URL

Needs `pip install mcp`, and `owlet` on the PATH. It needs no server.
"""

import asyncio
import os
import re
import sys

from mcp import Client, StdioServerParameters
from mcp.types import TextContent


async def call(client: Client, tool: str, **arguments: str) -> str:
    result = await client.call_tool(tool, arguments)
    text = "\n".join(it.text for it in result.content if isinstance(it, TextContent))
    if result.is_error:
        raise RuntimeError(text)
    return text


async def main(url: str) -> None:
    owlet = StdioServerParameters(command="owlet", args=["mcp"], env=dict(os.environ))
    async with Client(owlet) as client:
        view = await call(client, "browser_navigate", url=url)
        print(view)

        link = re.findall(r"\[#(l\d+)", view)[0]
        print(await call(client, "browser_click", selector=link))


asyncio.run(main(sys.argv[1]))
