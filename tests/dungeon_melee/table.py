"""Brannoch has STR +2, DEX +1, 25 HP, 2 armor, and deals d10+1."""

from tests.support.bench import Bench, arena, built_in, ready_made

GAME = built_in("dungeon-melee")


def table(foe="troll", *heroes, switches=None, **more):
    foes = {"foe": foe} if isinstance(foe, str) else foe
    return Bench(GAME, arena(foes, **more), ready_made(GAME, *heroes or ["brannoch"]), switches)


def hit_for(damage, b=None):
    """Brannoch misses, and takes the blow of a troll (d10+3), or of a dragon from 12 up."""
    b = b or table("troll" if damage < 12 else "dragon")
    b.do("melee", 1, 1)
    return b.pick("bear", faces=[damage - 1] if damage < 12 else [damage - 5, 1])
