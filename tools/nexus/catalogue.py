"""Weapons, spells, armor and medicine."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass

DAMAGE_TYPES = (
    *("slashing", "piercing", "bludgeon", "ballistic", "fire", "cold"),
    *("electrical", "acid", "holy", "unholy", "magical", "nexal"),
)
CLOSE_FAMILIES = ("unarmed", "light", "heavy")
CAST_TO_HIT = 45
FIST = "fist"
JUGGERNAUT = "juggernaut"


@dataclass(frozen=True)
class Weapon:
    """Anything to attack with: gear, a spell, or a path's power."""

    id: str
    name: str
    family: str
    base: int
    damage: int | str
    """A flat number, or dice."""
    type: str
    weight: int = 0
    mp: int = 0
    cp: int = 0
    """What a spell costs to learn."""

    @property
    def close(self) -> bool:
        return self.family in CLOSE_FAMILIES


@dataclass(frozen=True)
class Armor:
    id: str
    name: str
    weight: int
    soak: Mapping[str, int]


@dataclass(frozen=True)
class Remedy:
    id: str
    name: str
    heals: int
    weight: int = 0
    mp: int = 0
    cp: int = 0


WEAPONS = {
    weapon.id: weapon
    for weapon in (
        Weapon(FIST, "fist", "unarmed", 20, 4, "bludgeon"),
        Weapon("dagger", "dagger", "light", 20, 4, "piercing", 3),
        Weapon("crowbar", "crowbar", "light", 20, 5, "bludgeon", 5),
        Weapon("rapier", "rapier", "light", 25, 5, "piercing", 5),
        Weapon("sword", "sword", "light", 20, 6, "slashing", 6),
        Weapon("greatsword", "greatsword", "heavy", 15, 7, "slashing", 9),
        Weapon("throwing-knives", "throwing knives", "thrown", 20, 5, "piercing", 5),
        Weapon("shortbow", "shortbow", "archery", 25, 7, "piercing", 4),
        Weapon("pistol", "pistol", "firearm", 30, 7, "ballistic", 4),
        Weapon("shotgun", "shotgun", "firearm", 10, 10, "ballistic", 6),
        Weapon("flamethrower", "flamethrower", "firearm", 20, 9, "fire", 7),
    )
}

SPELLS = {
    f"{type}-bolt": Weapon(
        f"{type}-bolt", f"{type} bolt", "spell", CAST_TO_HIT, dice, type, 0, *cost
    )
    for types, dice, cost in (
        (("bludgeon", "slashing", "piercing"), "2d4", (1, 2)),
        (("fire", "cold", "electrical"), "2d5", (2, 4)),
        (("acid", "holy", "unholy"), "2d6", (3, 6)),
    )
    for type in types
}

POWERS = {
    power.id: power
    for power in (
        Weapon("smite", "Smite", "light", 25, 8, "holy"),
        Weapon("judgment", "Judgment", "spell", 65, 13, "holy", mp=3),
        Weapon("blood-claws", "Blood Claws", "unarmed", 25, 8, "slashing"),
        Weapon("whip-of-suffering", "Whip of Suffering", "light", 25, 7, "unholy"),
        Weapon("death-touch", "Death Touch", "unarmed", 25, 13, "unholy", mp=3),
        Weapon("arcane-lance", "Arcane Lance", "spell", 55, 8, "magical", mp=1),
        Weapon("nexal-rift", "Nexal Rift", "spell", 55, 13, "nexal", mp=3),
    )
}
"""The attacks that come with the path skills of the same ids."""

NATURAL = {"bite": Weapon("bite", "bite", "unarmed", 20, 5, "piercing")}
"""For beasts. No player can learn these."""

ATTACKS = WEAPONS | SPELLS | POWERS | NATURAL


def _armor(id: str, name: str, weight: int, *soaks: int) -> Armor:
    return Armor(
        id,
        name,
        weight,
        dict.fromkeys(DAMAGE_TYPES, 0) | dict(zip(DAMAGE_TYPES, soaks, strict=False)),
    )


ARMOR = {
    armor.id: armor
    for armor in (
        _armor("leather-jacket", "leather jacket", 7, 2, 1, 0, 1, 2, 0, 0),
        _armor("bulletproof-vest", "bulletproof vest", 8, 1, 0, 1, 2, 0, 0, 2),
        _armor("chainmail-shirt", "chainmail shirt", 14, 3, 2, 1, 2, 1, 2, 1),
        _armor("riot-armor", "riot armor", 19, 3, 2, 2, 3, 2, 1, 1),
        _armor("plate-armor", "plate armor", 20, 3, 3, 2, 2, 1, 1, 1),
        _armor(JUGGERNAUT, "Juggernaut armor", 45, 7, 7, 7, 7, 6, 6, 5, 5),
    )
}

SELF_HEALING = Remedy("self-healing", "self-healing", 5, mp=6, cp=10)
MEDICINE = {
    "first-aid-kit": Remedy("first-aid-kit", "first-aid kit", 5, weight=2),
    "potion": Remedy("potion", "healing potion", 30, weight=1),
}
REMEDIES = MEDICINE | {SELF_HEALING.id: SELF_HEALING}

GEAR: dict[str, Weapon | Armor | Remedy] = {
    **{id: weapon for id, weapon in WEAPONS.items() if id != FIST},
    **ARMOR,
    **MEDICINE,
}
"""Everything that can be carried."""


def soak(worn: Iterable[str], damage_type: str) -> int:
    """Armor does not stack: the best value worn counts."""
    return max((ARMOR[armor].soak[damage_type] for armor in worn), default=0)
