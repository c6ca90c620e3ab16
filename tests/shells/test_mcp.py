"""Through the SDK's client, over real stdio. GM_MODEL names no real model, so none is loaded."""

import json
import os
import subprocess
import sys
from pathlib import Path

import anyio
from mcp import Client, StdioServerParameters

from tests.support.play import seed_for


async def play():
    printed = subprocess.check_output([sys.executable, "-m", "gm_agent", "mcp", "--config"])
    command = StdioServerParameters(**json.loads(printed)["mcpServers"]["gm-agent"])
    command.env |= {"GM_MODEL": os.environ["GM_MODEL"], "PYTHONPATH": str(Path.cwd())}
    async with Client(command) as client:

        async def call(tool, **args):
            result = await client.call_tool(tool, args)
            return result.content[0].text if result.is_error else result.structured_content

        tools = (await client.list_tools()).tools
        assert len(tools) == 10 and all(t.annotations.open_world_hint is False for t in tools)
        assert [t.name for t in tools if t.annotations.destructive_hint] == ["table_command"]
        assert all("description" in p for t in tools for p in t.input_schema["properties"].values())
        assert len((await call("list_games"))["games"]) == 3
        table = await call(
            "start_game", game="infinite-city", characters=["Vesper"], seed=seed_for(12)
        )
        session = table["session"]
        assert await call("look_at_table", session=session, character="Vesper") == table
        combat = next(move for move in table["moves"] if move["name"] == "combat")
        assert "crake" in combat["parameters"]["properties"]["target"]["enum"]
        cheat = await call("make_move", session=session, move="combat", arguments={"total": 12})
        assert "takes no 'total'" in cheat
        turn = await call(
            "make_move", session=session, move="combat", arguments={"target": "Crake"}
        )
        assert turn["rolls"][0]["dice"] == [6, 6] and turn["pending"]["max"] == 3
        assert "must choose first" in await call("make_move", session=session, move="look")
        assert (await call("choose", session=session, picks=[1, 2, 4]))["pending"] is None
        assert (await call("table_command", session=session, command="undo"))["turn"] == 0
        assert "no saved game" in await call("look_at_table", session="nothing")
        asked = await call("ask_rules", question="my odds with Improv?", session=session)
        assert "%" in asked["answer"]
        rules = await client.read_resource("rules://nexus-d100")
        assert "Juggernaut" in rules.contents[0].text
        prompt = await client.get_prompt("game_master", {"game": "nexus-d100"})
        assert "Never roll dice" in prompt.messages[0].content.text


def test_an_assistant_runs_a_fight():
    anyio.run(play)
