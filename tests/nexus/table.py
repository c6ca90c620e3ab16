"""A Nexus table that a test can set up exactly."""

from gm_agent.tools.nexus import gear
from tests.support.bench import Bench, arena, built_in, ready_made

NEXUS = built_in("nexus-d100")


def seated(*party, npcs=None, switches=None, **more):
    """At peace: the NPCs are bystanders until `fight`."""
    return Bench(NEXUS, arena(neutral=npcs, **more), ready_made(NEXUS, *party), switches)


def set_tracks(bench, track, **values):
    for who, value in values.items():
        pool = bench[who].tracks[track]
        pool.value = value
        if pool.max is not None and not bench[who].is_player:
            pool.max = max(pool.max, value)


def wear(bench, who, *armor):
    """In place of any armor that they had."""
    kept = [item for item in bench[who].items if not item.equipped]
    bench[who].items = [*kept, *gear.outfit(list(armor))]


def fight(bench, *faces, **aps):
    """Turn every NPC hostile, with these AP, and run up to a player's first pass."""
    set_tracks(bench, "ap", **aps)
    for who in bench.state.standing("neutral"):
        who.side = "foe"
    return bench.do("look", *faces)


def duel(hero="mara", foe="thug", **more):
    """Against a sturdy foe with no AP, who makes no roll before the hero's second pass."""
    bench = seated(hero, npcs={"foe": foe}, **more)
    set_tracks(bench, "hp", foe=100)
    return fight(bench, foe=0)


def order(bench):
    return [who for _, who in bench.state.notes["queue"]]


def rows(sections):
    return {name: value for section in sections for name, value in section.rows}
