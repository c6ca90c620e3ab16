"""Looks things up in the catalogue, and adds up their costs and weights."""

from collections.abc import Mapping, Sequence
from typing import Annotated, Literal

from pydantic import Field

from gm_agent.tools.calculators import Amount, Count, OneOf, Worked, summed
from gm_agent.tools.names import a, listed, sentence
from gm_agent.tools.nexus import catalogue, rules, skills
from gm_agent.tools.nexus.catalogue import ARMOR, ATTACKS, GEAR, JUGGERNAUT, REMEDIES, SPELLS
from gm_agent.tools.nexus.skills import SKILLS

AttackId = Annotated[str, OneOf(ATTACKS)]
ArmorId = Annotated[str, OneOf(ARMOR)]
SkillId = Annotated[str, OneOf(SKILLS)]
DamageType = Annotated[str, OneOf(catalogue.DAMAGE_TYPES)]
Few = Field(min_length=1, max_length=3)

_SKILL_RULES = {
    "unarmed": "unarmed-skills",
    "melee-combat": "melee-skills",
    "ranged-combat": "ranged-skills",
    "read-magic": "casting",
}
_OWN_RULE = ("dodge", "evasion", "strength", "first-aid", "hide")


def rule_of(id: str) -> str:
    """The rule that lists a skill or an attack."""
    if id in SKILLS:
        line = [id, *reversed(SKILLS[id].prerequisites)]
        found = (
            _SKILL_RULES.get(each, each) for each in line if each in (*_SKILL_RULES, *_OWN_RULE)
        )
        return next(found, "path-skills")
    return "spells" if id in SPELLS else "melee-weapons" if ATTACKS[id].close else "ranged-weapons"


def weapon_stats(weapons: Annotated[Sequence[AttackId], Few]) -> Worked:
    """A weapon's or an attack spell's numbers."""
    lines = []
    for arm in map(ATTACKS.__getitem__, weapons):
        rest = f"It costs {arm.mp} MP to cast" if arm.mp else f"Family: {arm.family}"
        rest += f", and {arm.cp} CP to learn" if arm.cp else f". Weight {arm.weight}" * (not arm.mp)
        lines.append(
            f"{sentence(a(arm.name))}: {arm.damage} {arm.type} damage, at a base {arm.base}% to"
            f" hit. {rest}."
        )
    one = ATTACKS[weapons[0]]
    results = {"damage": one.damage} if isinstance(one.damage, int) and len(weapons) == 1 else {}
    return Worked(" ".join(lines), [rule_of(id) for id in weapons], results=results)


def armor_soak(
    armor: Annotated[Sequence[ArmorId], Few], types: Annotated[Sequence[DamageType], Few]
) -> Worked:
    """What armor soaks of some types of damage."""
    lines = [
        f"The {ARMOR[id].name} soaks"
        f" {listed([f'{ARMOR[id].soak[kind]} {kind}' for kind in types])} damage."
        for id in armor
    ]
    best = catalogue.soak(armor, types[0])
    if len(armor) > 1:
        lines.append(f"Soak does not stack: only the best value counts, {best} {types[0]}.")
    if len(armor) > 1 and JUGGERNAUT in armor:
        lines[-1] = "The Juggernaut cannot be worn with other armor."
    elif not best and len(types) == 1:
        lines.append("It is no protection against that.")
    return Worked(
        " ".join(lines),
        [*("juggernaut-soak" if id == JUGGERNAUT else id for id in armor), "soak"],
        results={"soak": best} if len(armor) == len(types) == 1 else {},
    )


def best_gear(
    by: Literal["damage", "to_hit", "soak"],
    type: DamageType | None = None,
    close: Literal["close", "ranged"] | None = None,
) -> Worked:
    """The best weapons by damage or base to-hit, or the best armor against a type of damage."""
    if by == "soak":
        kind = type or catalogue.DAMAGE_TYPES[0]
        ranked = sorted(ARMOR.values(), key=lambda each: -each.soak[kind])
        if not ranked[0].soak[kind]:
            return Worked(f"No armor soaks any {kind} damage.", ["juggernaut-soak", "armor"])
        soaks = listed([f"{each.name} {each.soak[kind]}" for each in ranked])
        return Worked(
            f"Against {kind} damage, the soaks are: {soaks}.", ["juggernaut-soak", "armor"]
        )
    values = {
        arm.id: arm.base if by == "to_hit" else int(arm.damage)
        for arm in catalogue.WEAPONS.values()
        if close in (None, "close" if arm.close else "ranged")
    }
    top = sorted(values, key=lambda id: -values[id])[:3]
    rows = [f"{ATTACKS[id].name} ({values[id]}{'%' * (by == 'to_hit')})" for id in top]
    what = "base to-hit" if by == "to_hit" else "damage"
    return Worked(
        f"The {rows[0]} has the highest {what} of any {close + ' ' if close else ''}weapon, then"
        f" the {listed(rows[1:])}.",
        [rule_of(id) for id in top],
    )


def skill_details(
    wanted: Annotated[Sequence[SkillId], Field(min_length=1, max_length=8)],
    known: Sequence[SkillId] = (),
    cp: Amount | None = None,
    in_all: bool = False,
) -> Worked:
    """What skills give, need and cost. `in_all` asks for the total with prerequisites."""
    held = skills.with_prerequisites(known)
    line = skills.with_prerequisites(wanted)
    costs = [(SKILLS[id].name, SKILLS[id].cost) for id in line if id not in held]
    total, cited = sum(cost for _, cost in costs), [rule_of(id) for id in wanted]
    if costs and (in_all or cp is not None or len(wanted) > 2):
        said = f"That costs {total} CP in all: {listed([f'{n} {c}' for n, c in costs])}."
        if cp is not None:
            said += f" With {cp} CP you are {total - cp} short." if total > cp else ""
            said += f" That leaves {cp - total} of your {cp} CP." if total <= cp else ""
        truths = {} if cp is None else {"afford|enough|can i": total <= cp}
        return Worked(said, [*cited, "skill-cost"], [summed(costs)], truths=truths)
    lines = []
    for skill in map(SKILLS.__getitem__, wanted[:2]):
        needs = [SKILLS[id].name for id in skill.prerequisites]
        needs += [f"the {skill.path} path at tier {skill.tier}"] if skill.path else []
        lines.append(
            f"{skill.name} ({skill.cost} CP): {skill.about}."
            + (f" It needs {listed(needs)}." if needs else " It has no prerequisite.")
        )
    results = {"cp": SKILLS[wanted[0]].cost} if len(wanted) == 1 else {}
    return Worked(" ".join(lines), cited, [summed(costs)] * (len(costs) > 1), results=results)


def load(
    items: Annotated[
        Mapping[Annotated[str, OneOf(GEAR)], Count], Field(min_length=1, max_length=8)
    ],
    strength: bool = False,
) -> Worked:
    """The weight of some gear, by id and count, against what you can carry."""
    parts = [(GEAR[id].name, GEAR[id].weight * number) for id, number in items.items()]
    total = sum(weight for _, weight in parts)
    limit = rules.CARRY + skills.bonus(["strength"] * strength, "carry")
    spare = f"{limit - total} under" if total <= limit else f"{total - limit} over"
    return Worked(
        f"That weighs {total}, which is {spare} your carry limit of {limit}"
        f"{' with Strength' * strength}: {listed([f'{name} {weight}' for name, weight in parts])}.",
        ["carry"],
        [summed(parts)],
        truths={"can i|fit": total <= limit},
    )


def healing(remedy: Annotated[str, OneOf(REMEDIES)], known: Sequence[SkillId] = ()) -> Worked:
    """What a kit, a potion or the spell heals, with the healer's skills."""
    line = skills.with_prerequisites(known)
    parts = [(REMEDIES[remedy].name, REMEDIES[remedy].heals)]
    parts += skills.bonuses(line, "healing") if remedy != "potion" else []
    return Worked(
        f"It heals {sum(amount for _, amount in parts)} HP: {summed(parts)}.",
        ["self-healing" if remedy == "self-healing" else "healing-items", "first-aid"],
    )


CALCULATORS = (weapon_stats, armor_soak, best_gear, skill_details, load, healing)
