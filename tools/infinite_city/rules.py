"""Infinite City's own numbers. Bands, forward, harm and XP are in `pbta`."""

from dataclasses import dataclass

from gm_agent.tools.pbta.roll import Band

HOLD: dict[Band, int] = {"strong": 3, "weak": 1, "miss": 0}
STARTING_DAMAGE = 2
FEARED_FORWARD = 1
DAMAGE_FORWARD = -1
OUTNUMBERED_DAMAGE = 1
BREAKING_POINT = 2
"""A foe can be driven off once they are this near to being out."""

CIRCUMSTANCES = {
    "plan": "you chose the terms of the fight",
    "improv": "you were taken by surprise, or nothing else fits",
    "bully": "you open with an impressive display of force",
    "network": "you put all your people to work",
    "trick": "the enemy does not know what you have prepared",
    "risk": "you are hopelessly outmatched",
}
FALLBACK_STAT = "improv"


@dataclass(frozen=True)
class Weapon:
    name: str
    damage: int
    stuns: bool = False
    held: bool = True
    """False if it cannot be wrested from its owner."""


WEAPONS = {
    "fists": Weapon("fists", 1, held=False),
    "stunner": Weapon("stunner", 1, stuns=True),
    "pistol": Weapon("pistol", 2),
    "knife": Weapon("knife", 2),
    "sword": Weapon("sword", 2),
    "club": Weapon("club", 2),
    "hex": Weapon("hex bolt", 2, held=False),
    "rifle": Weapon("assault rifle", 3),
    "monoblade": Weapon("monoblade", 3),
    "stormcall": Weapon("stormcall", 3, held=False),
    "explosives": Weapon("explosives", 4),
    "cannon": Weapon("cannon", 4, held=False),
}
UNARMED = "fists"


def outnumbered(foes: int, friends: int) -> bool:
    """Clearly outnumbered: at least two to one, and by two or more."""
    return foes >= 2 * friends and foes >= friends + 2


def incoming_damage(best_weapon: int, is_outnumbered: bool) -> int:
    return best_weapon + OUTNUMBERED_DAMAGE * is_outnumbered
