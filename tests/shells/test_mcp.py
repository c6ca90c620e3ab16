"""Through the SDK's client, over real stdio. GM_MODEL names no real model, so none is loaded."""

import os
import sys

import anyio
from mcp import Client, StdioServerParameters

from tests.support.play import seed_for


async def play():
    command = StdioServerParameters(
        command=sys.executable, args=["-m", "gm_agent", "mcp"], env=dict(os.environ)
    )
    async with Client(command) as client:

        async def call(tool, **args):
            result = await client.call_tool(tool, args)
            return result.content[0].text if result.is_error else result.structured_content

        assert len((await client.list_tools()).tools) == 10
        assert len((await call("list_games"))["games"]) == 3
        table = await call("start_game", game="infinite-city", seed=seed_for(12))
        session = table["session"]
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
