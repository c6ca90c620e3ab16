"""The numbers that follow from a character's level, skills and gear."""

from collections.abc import Iterable

from gm_agent.tools.events import Modifier
from gm_agent.tools.nexus import catalogue, fight, rules, skills
from gm_agent.tools.nexus.catalogue import ATTACKS, GEAR, JUGGERNAUT, Weapon
from gm_agent.tools.state import Character, State

HIDDEN = "hidden"
AMBUSH = 10


def level(who: Character) -> int:
    return who.stats["level"]


def hp(who: Character) -> int:
    return who.tracks["hp"].value


def max_hp(who: Character) -> int:
    return who.tracks["hp"].max or 0


def ap(who: Character) -> int:
    return who.tracks["ap"].value


def path(who: Character) -> str | None:
    chosen = who.notes.get("path")
    return chosen if isinstance(chosen, str) else None


def maxima(who: Character) -> dict[str, int]:
    """A player character's max HP, AP and MP."""
    return {
        "hp": rules.max_hp(level(who)) + skills.bonus(who.skills, "hp"),
        "ap": rules.max_ap(level(who)),
        "mp": rules.max_mp(level(who)),
    }


def worn(who: Character) -> list[str]:
    return [item.id for item in who.items if item.equipped and item.id in catalogue.ARMOR]


def in_juggernaut(who: Character) -> bool:
    return any(item.id == JUGGERNAUT and item.equipped for item in who.items)


def ap_cost(who: Character, cost: int = rules.ACTION_AP) -> int:
    return rules.ap_cost(cost, juggernaut=in_juggernaut(who))


def weight(item_id: str) -> int:
    """A story's own items weigh nothing."""
    return GEAR[item_id].weight if item_id in GEAR else 0


def load(who: Character) -> int:
    return sum(weight(item.id) * item.count for item in who.items)


def carry(who: Character) -> int:
    return rules.CARRY + skills.bonus(who.skills, "carry")


def soak(who: Character, damage_type: str) -> int:
    return catalogue.soak(worn(who), damage_type)


def attacks(who: Character) -> list[Weapon]:
    """What someone carries or knows to attack with, whether or not they can use it now."""
    ids = [*(item.id for item in who.items), *who.skills, catalogue.FIST]
    return [ATTACKS[id] for id in dict.fromkeys(ids) if id in ATTACKS]


def unusable(who: Character, weapon: Weapon) -> str | None:
    """Why someone cannot use an attack that they have."""
    skill = skills.SKILLS.get(weapon.id)
    if skill and skill.alters_body and in_juggernaut(who):
        return f"The Juggernaut bars skills that alter the body, such as {skill.name}."
    if weapon.mp > who.tracks["mp"].value:
        return f"{who.name} has {who.tracks['mp'].value} MP, and {weapon.name} costs {weapon.mp}."
    return None


def penalty(state: State, who: Character) -> int:
    """What a recent respawn takes off attack and defense."""
    returned = who.notes.get("returned")
    if not isinstance(returned, int):
        return 0
    return rules.respawn_penalty(fight.round_of(state) - returned + 1)


def skill_parts(who: Character, to: str) -> list[tuple[str, int]]:
    return skills.bonuses(who.skills, to, juggernaut=in_juggernaut(who))


def modifiers(parts: Iterable[tuple[str, int]]) -> list[Modifier]:
    return [Modifier(source=source, amount=amount) for source, amount in parts if amount]


def defense(state: State, who: Character, *, close: bool) -> int:
    trained = skill_parts(who, "close defense" if close else "ranged defense")
    armored = rules.JUGGERNAUT_DEFENSE if in_juggernaut(who) else 0
    return sum(amount for _, amount in trained) + armored - penalty(state, who)


def to_hit_parts(
    state: State, who: Character, weapon: Weapon, target: Character | None = None
) -> list[tuple[str, int]]:
    parts = [
        (weapon.name, weapon.base),
        *skill_parts(who, weapon.family),
        ("Juggernaut", rules.JUGGERNAUT_ATTACK if in_juggernaut(who) else 0),
        ("respawn penalty", -penalty(state, who)),
        ("from hiding", AMBUSH if HIDDEN in who.conditions else 0),
    ]
    if target:
        parts.append((f"{target.name}'s defense", -defense(state, target, close=weapon.close)))
    return parts


def to_hit(state: State, who: Character, weapon: Weapon, target: Character | None = None) -> int:
    return sum(amount for _, amount in to_hit_parts(state, who, weapon, target))


def damage_bonus(who: Character, weapon: Weapon) -> int:
    armored = rules.JUGGERNAUT_DAMAGE if weapon.close and in_juggernaut(who) else 0
    return skills.bonus(who.skills, f"{weapon.family} damage") + armored
