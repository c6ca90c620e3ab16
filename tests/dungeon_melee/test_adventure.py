"""Scripted players take Saint Orra's Kettle to several endings, on real dice."""

import pytest

from gm_agent.evals.player import first_picks
from gm_agent.tools import engine
from gm_agent.tools.dice import Dice
from gm_agent.tools.refusal import Refused
from gm_agent.tools.tool import Call
from tests.dungeon_melee.table import GAME
from tests.support.bench import arena, mistakes, ready_made
from tests.support.machine import check_game

ADVENTURE = GAME.spec.adventures["saint-orras-kettle"]
EGG = """go exit=laundry; take thing=ham; parley target=pellam >has:key; go exit=pump-room;
    go exit=long-bath; go exit=dukes-bath; parley target=vash >has:egg; go exit=long-bath;"""


def ending(script, seed):
    """Repeats a step until its fact holds, and fights whatever comes."""
    party = ready_made(GAME, "brannoch")
    table = engine.begin(GAME, ADVENTURE, engine.new_state(GAME, {}), party, Dice(str(seed)))
    state = table.state

    def do(tool, **args):
        engine.perform(table, Call(tool=tool, args=args, actor="brannoch"))
        while state.pending:
            picks = first_picks(state.pending)
            engine.perform(table, Call(tool="choose", args={"picks": picks}, actor="brannoch"))

    try:
        for step in script.split(";"):
            step, _, fact = step.strip().partition(" >")
            tool, *args = step.split()
            while state.standing("foe") and "gudrun" not in step:
                do("melee")
            do(tool, **dict(arg.split("=") for arg in args))
            while fact and fact not in state.facts:
                do(tool, **dict(arg.split("=") for arg in args))
    except Refused:
        pass  # The dice went badly.
    return state.ending


@pytest.mark.parametrize(
    ("script", "title"),
    [
        (
            EGG + "go exit=sluice; give item=ham target=gudrun; go exit=mud-baths;"
            "parley target=marl >crossing; go exit=kettle; give item=egg",
            "Exactly as Warm as a Bath",
        ),
        (
            EGG + "go exit=pump-room; go exit=laundry; go exit=coach-road; give item=egg",
            "A Fair Price",
        ),
        ("go exit=laundry; go exit=coach-road; go exit=pass", "Somebody Else's Trouble"),
        ("pause >never", "The Kettle Boils"),
    ],
)
def test_an_ending_can_be_reached(script, title):
    assert title in {ending(script, seed) for seed in range(6)}


def test_it_has_no_loose_ends():
    assert mistakes(GAME, ADVENTURE) == []


def test_random_play():
    ambush = {"beats": [{"sets": ["unaware:a", "unaware:b"]}]}
    deadly = arena({"a": "dragon", "b": "ogre"}, allies={"c": "bandit"}, ring=ambush)
    events = check_game(GAME, [ADVENTURE, deadly], examples=10, steps=20)
    assert {event.move for event in events if event.kind == "rolled"} >= {
        "Force Your Way",
        "Assault",
        "Volley",
        "Last Breath",
    }
