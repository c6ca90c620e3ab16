"""Sessions whose next roll is known."""

from itertools import count

from gm_agent.sessions.opening import NewGame
from gm_agent.tools.dice import Dice

THREAT = "I threaten Crake with a beating unless he leaves"
ATTACK = "I shoot Crake"


def seed_for(*totals):
    """A seed whose first 2d6 rolls are these."""
    for seed in count():
        dice = Dice(str(seed))
        if all(dice.roll(6) + dice.roll(6) == total for total in totals):
            return seed


def start(runtime, *totals, game="infinite-city", **new):
    return runtime.sessions.create(NewGame(game=game, seed=seed_for(*totals), **new)).session
