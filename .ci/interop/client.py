"""The official Python client against the server: client.py CALLS_JSON BASE_URL STDIO_COMMAND..."""

import asyncio
import json
import sys
from collections.abc import Callable
from pathlib import Path
from typing import Any

from mcp import Client, StdioServerParameters
from mcp.client.sse import sse_client


async def check(client: Client, calls: list[dict[str, Any]]) -> None:
    listed = await client.list_tools()
    assert [tool.name for tool in listed.tools] == [call["name"] for call in calls]
    for call in calls:
        # The client checks each result against its output schema.
        result = await client.call_tool(call["name"], call["arguments"])
        assert not result.is_error and result.structured_content and call["says"] in str(result.content), result.content
    assert "-23.5505" in str((await client.read_resource("weather://cities/São Paulo")).contents)
    prompt = str((await client.get_prompt("weather-query", {"city": "Curitiba"})).messages)
    assert "Curitiba" in prompt and "pt-BR" in prompt


async def main(calls_file: str, url: str, command: str, *args: str) -> None:
    calls = json.loads(Path(calls_file).read_text(encoding="utf-8"))
    transports: dict[str, Callable[[], Any]] = {
        "stdio": lambda: StdioServerParameters(command=command, args=list(args), env={"WEATHER_AGENT_LOG": "warn"}),
        "http": lambda: f"{url}/mcp",
        "sse": lambda: sse_client(f"{url}/sse"),
    }
    for name, transport in transports.items():
        for mode in ("legacy", "auto"):
            async with Client(transport(), mode=mode) as client:
                await check(client, calls)
                print(f"Python client, {name}, {client.protocol_version}: ok")


asyncio.run(asyncio.wait_for(main(*sys.argv[1:]), timeout=300))
