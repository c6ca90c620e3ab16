"""Scripted players take The Last Train to each of its endings, on real dice."""

import pytest

from gm_agent.tools import engine
from gm_agent.tools.dice import Dice
from gm_agent.tools.nexus import figures, npcs
from gm_agent.tools.tool import Call
from tests.nexus.table import NEXUS
from tests.support.bench import ready_made

ADVENTURE = NEXUS.spec.adventures["last-train"]

KIND = """heal target=tolliver; look target=luggage; go exit=concourse; talk target=oriel;
    learn skill=first-aid; go exit=lost-property; look target=ledger; check target=jar >names-freed;
    go exit=concourse; go exit=yard; look target=footprints; go exit=signal-box; talk target=vey;
    check target=lever >coupled; rest hours=8; go exit=tunnel; check target=rockfall >dug;
    go exit=siding; talk target=pip; persuade target=pip >trusted; take thing=star"""
CRUEL = """take thing=watch; go exit=concourse; take thing=coin; go exit=lost-property;
    take thing=jar; go exit=concourse; go exit=yard; go exit=tunnel; check target=rockfall >dug;
    go exit=siding; take thing=star"""
SOLD = KIND.replace("talk target=oriel", "take thing=coin")


def deliver(car):
    return f"; go exit=turntable; go exit=platform-one; go exit={car}; give item=star"


class Player:
    """Follows a script, retrying a step until its flag is set, and fights whatever comes."""

    def __init__(self, hero, seed):
        blank, party = engine.new_state(NEXUS, {}), ready_made(NEXUS, hero)
        self.table = engine.begin(NEXUS, ADVENTURE, blank, party, Dice(str(seed)))
        self.state, self.hero, self.turns = self.table.state, self.table[hero], 0

    def do(self, tool, **args):
        engine.perform(self.table, Call(tool=tool, args=args, actor=self.hero.id))
        self.turns += 1

    def follow(self, script):
        for step in script.split(";"):
            step, _, flag = step.strip().partition(" >")
            tool, *args = step.split()
            while not self.state.ending:
                self.get_clear()
                self.do(tool, **dict(arg.split("=") for arg in args))
                if not flag or flag in self.state.flags:
                    break
        return self

    def get_clear(self):
        while self.state.pending or self.state.standing("foe") or not figures.ap(self.hero):
            if self.state.pending:
                self.do(engine.CHOOSE, picks="1")
            elif not self.state.standing("foe"):
                self.do("rest", hours="2")
            else:
                self.do("heal" if npcs.needs_healing(self.hero) else "attack")


@pytest.mark.parametrize(
    ("hero", "script", "ending", "path"),
    [
        ("mara", KIND + deliver("footplate"), "All Aboard", "angel"),
        ("ilse", KIND + deliver("first-class"), "A Spotless Morning", "angel"),
        ("wren", SOLD + deliver("footplate"), "Carried as Freight", "transcendent"),
        ("bram", CRUEL + deliver("dining-car"), "Light, by the Hour", "demon"),
        ("kessik", CRUEL + deliver("footplate"), "A Sun for Ticket Holders", "demon"),
        ("seraphine", CRUEL + "; give item=star", "The Long Evening", "angel"),
        ("mara", "; ".join(["rest"] * 8), "Lights Out", None),
    ],
)
def test_each_ending_can_be_reached(hero, script, ending, path):
    player = Player(hero, seed=1).follow(script)
    assert (player.state.ending, figures.path(player.hero)) == (ending, path)


def test_a_full_playing_takes_an_evening():
    turns = [Player("mara", seed).follow(KIND + deliver("footplate")).turns for seed in range(9)]
    assert 30 <= sorted(turns)[4] <= 60


def test_scene_texts_are_short():
    assert max(len(place.text.split()) for place in ADVENTURE.scenes.values()) < 70
