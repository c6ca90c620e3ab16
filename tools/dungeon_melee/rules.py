"""The game's numbers: tables, and functions that need no state."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

STAT_NAMES = {
    "str": "strength",
    "dex": "dexterity",
    "con": "constitution",
    "int": "intelligence",
    "wis": "wisdom",
    "cha": "charisma",
}
STATS = tuple(STAT_NAMES)
SCORES = (16, 15, 13, 12, 9, 8)
MAX_SCORE = 18
DEBILITIES = {
    "weak": "str",
    "shaky": "dex",
    "sick": "con",
    "stunned": "int",
    "confused": "wis",
    "scarred": "cha",
}
DEBILITY_PENALTY = -1
LIMB_PENALTY = -1
CLUMSY_PENALTY = -1
ARMOR = {"leather": 1, "chain": 1, "scale": 2, "plate": 3}
CLUMSY = ("scale", "plate")
SHIELD = 1
FORCE_OPTIONS = 4
ADVANTAGE_FORWARD = 1
OFF_BALANCE_FORWARD = -1
FLOORED_FORWARD = -2
DISARMED_DIE = 4
MARTIAL_BONUSES = (0, 1, 2)
AID = 1
INTERFERE = -2
DEFEND_HOLD = {"strong": 3, "weak": 1, "miss": 0}
DISCERN_QUESTIONS = {"strong": 3, "weak": 1, "miss": 0}
POTION_HP = 10
DAYS_TO_CLEAR_DEBILITY = 3
LEVEL_COST = 7

Wound = Literal["none", "bad", "severe", "mortal"]
WOUND_FLOORS: dict[Wound, int] = {"mortal": 12, "severe": 10, "bad": 7}


@dataclass(frozen=True)
class Class:
    base_hp: int
    die: int
    martial: bool = False
    """True if the martial_bonus switch applies."""
    casts_with: str | None = None


CLASSES = {
    "fighter": Class(10, 10, martial=True),
    "paladin": Class(10, 10, martial=True),
    "ranger": Class(8, 8, martial=True),
    "cleric": Class(8, 6, casts_with="wis"),
    "thief": Class(6, 8),
    "bard": Class(6, 6),
    "druid": Class(6, 6),
    "wizard": Class(4, 4, casts_with="int"),
}


@dataclass(frozen=True)
class Monster:
    die: int
    hp: int
    armor: int
    bonus: int = 0
    piercing: int = 0
    best_of: int = 1

    @property
    def damage(self) -> str:
        """In dice notation."""
        pool = f"{self.best_of}d{self.die}" + ("kh1" if self.best_of > 1 else "")
        return pool + (f"+{self.bonus}" if self.bonus else "")


MONSTERS = {
    "bandit": Monster(die=6, hp=3, armor=1),
    "goblin": Monster(die=6, hp=3, armor=1),
    "skeleton": Monster(die=6, hp=7, armor=1),
    "orc": Monster(die=6, bonus=2, piercing=1, hp=3, armor=0),
    "gnoll": Monster(die=8, hp=6, armor=1),
    "ogre": Monster(die=8, bonus=5, hp=10, armor=1),
    "troll": Monster(die=10, bonus=3, hp=20, armor=1),
    "dragon": Monster(die=12, best_of=2, bonus=5, piercing=4, hp=16, armor=5),
}


def modifier(score: int) -> int:
    floors = ((18, 3), (16, 2), (13, 1), (9, 0), (6, -1), (4, -2))
    return next((value for floor, value in floors if score >= floor), -3)


def max_hp(class_id: str, con_score: int) -> int:
    return CLASSES[class_id].base_hp + con_score


def force_picks(strength: int, total: int) -> int:
    """How many Force Your Way options a roll of `total` gives, for a STR modifier."""
    if total < 7:
        return 0
    return min(FORCE_OPTIONS, max(1, strength) + (total >= 10))


def armor(worn: Sequence[str]) -> int:
    """Only a shield adds to the best suit."""
    return max((ARMOR.get(piece, 0) for piece in worn), default=0) + SHIELD * ("shield" in worn)


def damage_taken(rolled: int, armor: int, piercing: int = 0) -> int:
    return max(0, rolled - max(0, armor - piercing))


def halved(damage: int) -> int:
    return damage // 2


def wound(damage: int) -> Wound:
    """The band for damage after armor."""
    return next((name for name, floor in WOUND_FLOORS.items() if damage >= floor), "none")


def lead_attacker(attackers: Sequence[Monster]) -> int:
    """Which of several attackers rolls: the one whose roll can go highest."""
    return max(range(len(attackers)), key=lambda n: attackers[n].die + attackers[n].bonus)


def gang_bonus(attackers: int) -> int:
    return max(0, attackers - 1)


def camp_healing(maximum: int) -> int:
    return halved(maximum)


def level_cost(level: int) -> int:
    """The XP that it takes to leave `level`."""
    return level + LEVEL_COST
