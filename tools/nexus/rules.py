"""The game's arithmetic: plain numbers in, plain numbers out. Percentages are points."""

from collections import Counter
from typing import Literal

Outcome = Literal["critical", "hit", "miss", "fumble"]
OUTCOMES: tuple[Outcome, ...] = ("critical", "hit", "miss", "fumble")

START_LEVEL = 7
MAX_LEVEL = 30
TIER_LEVEL = {1: 1, 2: 10, 3: 20}
TIER_CP_SPENT = {1: 0, 2: 70, 3: 250}
TIER_CP = {1: 10, 2: 20, 3: 30}
"""Both a skill's base cost, and what a level gives."""
CARRY = 50

MAX_MORALITY = 40
PATH_MORALITY = 20
MAX_DEED = 5

ACTION_AP = 1
FUMBLE_AP = 2
MAX_PASSES = 3
CRITICAL_TABLE = (
    # The lowest to-hit of the row, the highest critical, and the lowest fumble.
    (90, 20, 100),
    (75, 15, 100),
    (60, 10, 96),
    (45, 5, 91),
    (30, 1, 86),
    (15, 1, 81),
    (0, 1, 76),
)

RESPAWN_WAIT = 3
RESPAWN_AP = 10
RESPAWN_FLAT_COST = 10
RESPAWN_PENALTY = 25
RESPAWN_PENALTY_STEP = 5

REST_TABLE = ((10, 20), (8, 15), (6, 10))
"""Unbroken hours, and the percentage of max HP that they restore."""
AP_PER_HOUR = 4
MP_PER_HOUR = 2

CHECK_BASE = 50
DIFFICULTY = {"easy": 20, "normal": 0, "hard": -20}

JUGGERNAUT_ATTACK = -10
JUGGERNAUT_DEFENSE = -10
JUGGERNAUT_HIDE = -20
JUGGERNAUT_DAMAGE = 3
JUGGERNAUT_ON_AP = 10
JUGGERNAUT_OFF_AP = 5


def tier(level: int) -> int:
    return max((number for number, first in TIER_LEVEL.items() if level >= first), default=1)


def max_hp(level: int) -> int:
    return max(50, level + 40)


def max_ap(level: int) -> int:
    return max_hp(level)


def max_mp(level: int) -> int:
    return level + 19


def skill_cost(skill_tier: int, prerequisites: int) -> int:
    return TIER_CP[skill_tier] * (1 + prerequisites)


def level_cp(level: int) -> int:
    """What reaching `level` gives."""
    return TIER_CP[tier(level)]


def total_cp(level: int) -> int:
    """All the CP that a character of `level` has been given."""
    return sum(level_cp(reached) for reached in range(1, level + 1))


def paths_open(morality: int) -> list[str]:
    earned = {"angel": morality >= PATH_MORALITY, "demon": morality <= -PATH_MORALITY}
    return [*(path for path, allowed in earned.items() if allowed), "transcendent"]


def critical_range(to_hit: int) -> tuple[int, int]:
    """The highest roll that is a critical, and the lowest that is a fumble."""
    row = next((row for row in CRITICAL_TABLE if to_hit >= row[0]), CRITICAL_TABLE[-1])
    return row[1], row[2]


def attack_outcome(roll: int, to_hit: int) -> Outcome:
    critical, fumble = critical_range(to_hit)
    if roll <= critical:
        return "critical"
    if roll >= fumble:
        return "fumble"
    return "hit" if roll <= to_hit else "miss"


def attack_odds(to_hit: int) -> dict[Outcome, int]:
    """How many of the die's 100 faces give each outcome. `hit` leaves out the criticals."""
    faces = Counter(attack_outcome(roll, to_hit) for roll in range(1, 101))
    return {outcome: faces[outcome] for outcome in OUTCOMES}


def damage(base: int, soak: int = 0, *, bonus: int = 0, critical: bool = False) -> int:
    """What a hit deals: bonuses first, then a critical's doubling, then soak."""
    return max(1, (base + bonus) * (2 if critical else 1) - soak)


def check_odds(target: int) -> int:
    """How many of the die's 100 faces pass a check."""
    return min(100, max(0, target))


def ap_cost(cost: int, *, juggernaut: bool) -> int:
    return cost * 2 if juggernaut else cost


def reference_ap(living_aps: list[int]) -> int:
    """The AP that passes are measured against, or 0 if nobody has any."""
    return min((ap for ap in living_aps if ap > 0), default=0)


def passes(ap: int, reference: int) -> int:
    if ap <= 0:
        return 0
    return max(1, min(MAX_PASSES, ap // reference)) if reference > 0 else 1


def respawn_cost(level: int) -> int:
    return RESPAWN_FLAT_COST if tier(level) == 1 else level


def respawn_round(died_in: int) -> int:
    return died_in + RESPAWN_WAIT


def respawn_hp(maximum: int) -> int:
    return max(1, maximum // 2)


def respawn_penalty(round_alive: int) -> int:
    """Points off attack and defense. The round of the return is round 1 alive."""
    return max(0, RESPAWN_PENALTY - RESPAWN_PENALTY_STEP * (round_alive - 1))


def rest_percent(hours: float) -> int:
    return next((percent for least, percent in REST_TABLE if hours >= least), 0)


def rest_healing(hours: float, maximum: int) -> int:
    percent = rest_percent(hours)
    return max(1, maximum * percent // 100) if percent else 0


def recovered(per_hour: int, start: int, end: int) -> int:
    """Points regained between two readings of the clock, in minutes. Part hours add up."""
    return end * per_hour // 60 - start * per_hour // 60
