"""Sessions whose next roll is known."""

from itertools import count

from gm_agent.gm.interpreter.parts import Part
from gm_agent.journal.opening import NewGame
from gm_agent.tools.dice import Dice

THREAT = "I threaten Crake with a beating unless he leaves"
ATTACK = "I shoot Crake"


def seed_for(*totals):
    """A seed whose first 2d6 rolls are these."""

    def fits(seed):
        dice = Dice(str(seed))
        return all(dice.roll(6) + dice.roll(6) == total for total in totals)

    return next(filter(fits, count()))


def start(runtime, *totals, game="infinite-city", written=None, **new):
    wanted = NewGame(game=game, seed=seed_for(*totals), **new)
    return runtime.sessions.create(wanted, written).session


def tools(turn):
    return [call.tool for call in turn.calls]


def read_as(runtime, monkeypatch, **odds):
    """Have the reader take any line as one part, with these odds for its acts."""
    parts = lambda draft, *_: [Part(draft.said, next(iter(odds)), odds)]  # noqa: E731
    monkeypatch.setattr(runtime.agent.opinion, "parts", parts)
