"""A table of Infinite City where every stat starts at 0, so that the dice are the total."""

from tests.support.bench import Bench, arena, built_in, ready_made

GAME = built_in("infinite-city")
STRONG, WEAK, MISS = (5, 5), (3, 4), (3, 3)
STATS = ("plan", "improv", "bully", "network", "trick", "risk")


def table(foes=None, *, party=("vesper",), armor=0, weapon="pistol", **more):
    players = ready_made(GAME, *party)
    for who in players:
        who.stats = dict.fromkeys(STATS, 0)
        who.tracks["armor"].value = armor
        who.items = [GAME.item(weapon)] if weapon else []
    return Bench(GAME, arena(foes, **more), players)


def forwards(bench, who="vesper"):
    return [(forward.amount, forward.stat) for forward in bench[who].forwards]


def threads(bench):
    return [thread.text for thread in bench.state.threads]
