"""To-hit, criticals, damage, passes and the way back from death."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Annotated

from pydantic import BaseModel, Field

from gm_agent.tools import notation
from gm_agent.tools.calculators import Amount, Bonus, Count, OneOf, Worked, summed
from gm_agent.tools.names import a, count, listed, ordinal, sentence
from gm_agent.tools.nexus import catalogue, rules, skills
from gm_agent.tools.nexus.calculators.items import ArmorId, AttackId, DamageType, SkillId, rule_of
from gm_agent.tools.nexus.catalogue import ARMOR, ATTACKS, JUGGERNAUT
from gm_agent.tools.nexus.skills import with_prerequisites

_OUTCOMES = {
    "critical": "a critical: it hits for double damage",
    "hit": "a hit, and not a critical",
    "miss": "a miss, and not a fumble",
    "fumble": f"a fumble: it misses, and costs {rules.FUMBLE_AP} more AP",
}


def attack_roll(
    to_hit: Bonus | None = None,
    weapon: AttackId | None = None,
    known: Sequence[SkillId] = (),
    target_knows: Sequence[SkillId] = (),
    defense: Bonus = 0,
    modifiers: Mapping[str, Bonus] | None = None,
    juggernaut: bool = False,
    target_juggernaut: bool = False,
    round_alive: Count | None = None,
    roll: Annotated[int, Field(ge=1, le=100)] | None = None,
    odds: bool = False,
) -> Worked:
    """The to-hit, its critical and fumble ranges, and what a d100 `roll` means.

    Give `to_hit`, or else a `weapon` and the skills `known`. `round_alive` counts from a respawn.
    """
    parts = [] if to_hit is None else [("to-hit", to_hit)]
    close = True
    if weapon:
        arm = ATTACKS[weapon]
        close = arm.close
        if to_hit is None:
            parts = [(arm.name, arm.base), *skills.bonuses(with_prerequisites(known), arm.family)]
    guards = skills.bonuses(
        with_prerequisites(target_knows), "close defense" if close else "ranged defense"
    )
    parts += [
        *(modifiers or {}).items(),
        ("Juggernaut", rules.JUGGERNAUT_ATTACK * juggernaut),
        ("respawn penalty", -rules.respawn_penalty(round_alive) if round_alive else 0),
        ("defense", -defense),
        *((f"their {name}", -amount) for name, amount in guards),
        ("their Juggernaut", -rules.JUGGERNAUT_DEFENSE * target_juggernaut),
    ]
    final = sum(amount for _, amount in parts)
    worked_out = to_hit is None or any(amount for _, amount in parts[1:])
    critical, fumble = rules.critical_range(final)
    faces = rules.attack_odds(final)
    ranges = (
        f"a critical is {f'1-{critical}' if critical > 1 else 'a 1 only'},"
        f" and a fumble is {f'{fumble}-100' if fumble < 100 else '100 only'}"
    )
    said = f"At {final}% to hit, {ranges}."
    if worked_out:
        said = f"Your to-hit is {final}%: {summed(parts).rpartition(' =')[0]}. {sentence(ranges)}."
    cited = ["to-hit", "criticals"] if worked_out else ["criticals"]
    cited += [rule_of(weapon)] if weapon and to_hit is None else []
    cited += ["juggernaut-penalties"] * (juggernaut or target_juggernaut)
    cited += ["respawn-penalty"] * bool(round_alive)
    chances = (
        f"{faces['critical']}% critical, {faces['hit']}% ordinary hit, {faces['miss']}% miss"
        f" and {faces['fumble']}% fumble"
    )
    if roll is None:
        said += f" That is {chances}." if odds else ""
        return Worked(said, cited, [f"Odds: {chances}"])
    outcome = rules.attack_outcome(roll, final)
    return Worked(
        f"A roll of {roll} is {_OUTCOMES[outcome]}. {said}",
        [*cited, "attack", "critical-roll"],
        [f"Odds: {chances}"],
        truths={
            r"crit\w*": outcome == "critical",
            r"fumbl\w+": outcome == "fumble",
            "(an?|i|it|that|still) hits?": outcome in ("critical", "hit"),
            "(an?|i|it|that) miss": outcome in ("miss", "fumble"),
        },
    )


def hit_damage(
    damage: Amount | None = None,
    weapon: AttackId | None = None,
    type: DamageType | None = None,
    soak: Amount | None = None,
    armor: Sequence[ArmorId] = (),
    critical: bool = False,
    juggernaut: bool = False,
    advanced_heavy: bool = False,
) -> Worked:
    """What a hit deals after soak. `armor` is the target's; `juggernaut` is the attacker's."""
    arm = ATTACKS[weapon] if weapon else None
    type = type or (arm.type if arm else None)
    listed_damage = arm.damage if arm and damage is None else damage or 0
    if isinstance(listed_damage, str):
        (pool,) = notation.parse(listed_damage).pools
        bases = [pool.count, pool.count * pool.sides]
    else:
        bases = [listed_damage]
    bonus = rules.JUGGERNAUT_DAMAGE * (juggernaut and (not arm or arm.close))
    if advanced_heavy and arm:
        bonus += skills.bonus(["advanced-heavy"], f"{arm.family} damage")

    def dealt(soaked: int) -> str:
        ends = (rules.damage(base, soaked, bonus=bonus, critical=critical) for base in bases)
        return " to ".join(map(str, dict.fromkeys(ends)))

    cited = ["critical-damage"] * critical + ["juggernaut-damage"] * juggernaut
    cited += ["soak"] * bool(armor or soak is not None)
    cited += ["juggernaut-soak" if id == JUGGERNAUT else id for id in armor]
    cited += [rule_of(weapon)] if weapon else []
    if soak is None and armor and not type:
        return Worked(
            f"That depends on the damage type, since {ARMOR[armor[0]].name} soaks each one"
            " differently. Which type is it? The table below gives the damage for each.",
            cited,
            [f"{kind}: {dealt(catalogue.soak(armor, kind))}" for kind in catalogue.DAMAGE_TYPES],
        )
    if soak is None:
        soak = catalogue.soak(armor, type) if type else 0
    steps = [f"{listed_damage} {type or 'damage'}" + (f" from {a(arm.name)}" if arm else "")]
    steps += [f"plus {bonus}"] * bool(bonus) + ["doubled for the critical"] * critical
    if armor or soak:
        source = f" from {' or '.join(ARMOR[id].name for id in armor)}" if armor else ""
        steps.append(f"less {soak} soak{source}")
    floored = (bases[0] + bonus) * (2 if critical else 1) <= soak
    return Worked(
        f"The hit deals {dealt(soak)} damage: {', '.join(steps)}."
        + " A hit always deals at least 1." * floored,
        cited or ["soak"],
        [f"({listed_damage} + {bonus}) × {2 if critical else 1} - {soak}, and at least 1"],
        results={"damage": int(dealt(soak))} if dealt(soak).isdigit() else {},
    )


class Hit(BaseModel):
    """The arguments of `hit_damage`."""

    damage: Amount | None = None
    weapon: AttackId | None = None
    type: DamageType | None = None
    soak: Amount | None = None
    armor: Sequence[ArmorId] = ()
    critical: bool = False
    juggernaut: bool = False
    advanced_heavy: bool = False


def several_hits(
    hits: Annotated[Sequence[Hit], Field(min_length=1, max_length=9)], hp: Amount | None = None
) -> Worked:
    """What some hits come to, each soaked by its own type, and what they leave of `hp`."""
    each = [hit_damage(**dict(hit)) for hit in hits]
    if unsettled := [worked for worked in each if not worked.results]:
        return replace(unsettled[0], answer=f"For one hit alone: {unsettled[0].answer}")
    amounts = [worked.results["damage"] for worked in each]
    total, said = sum(amounts), each[0].answer
    if len(each) > 1:
        steps = dict.fromkeys(worked.answer.partition(": ")[2] for worked in each)
        sums = " + ".join(map(str, amounts))
        said = f"The hits deal {total} damage ({sums}), each soaked alone. {' '.join(steps)}"
    truths = {}
    if hp is not None:
        said += f" That leaves {max(0, hp - total)} of {hp} HP."
        truths = {"survive|live|alive": total < hp, r"die|dead|kill\w*": total >= hp}
    return Worked(
        said,
        list(dict.fromkeys(rule for worked in each for rule in worked.rules)),
        [line for worked in each for line in worked.working],
        results={"damage": total},
        truths=truths,
    )


def passes(
    aps: Annotated[Sequence[Amount], Field(min_length=1, max_length=10)],
    lowest: Amount | None = None,
) -> Worked:
    """The passes for each AP in `aps`. `lowest` is the least AP of anyone else in the fight."""
    reference = rules.reference_ap([*aps, lowest or 0])
    if len(aps) == 1 and lowest is None:
        return Worked(
            f"That depends on the lowest AP in the fight. With {aps[0]} AP you get 2 passes if it"
            f" is {aps[0] // 2} or less, and 3 passes if it is {aps[0] // 3} or less. What is it?",
            ["passes", "pass-reference"],
        )
    got = [rules.passes(ap, reference) for ap in aps]
    said = listed(
        [f"{ap} AP gets {count(n, 'pass', 'passes')}" for ap, n in zip(aps, got, strict=True)]
    )
    return Worked(
        f"{said}, against the lowest AP of {reference}.",
        ["passes", "pass-reference", *(["zero-ap"] if 0 in (*aps, lowest) else [])],
        [f"2 passes from {2 * reference} AP; 3 passes, the most, from {3 * reference} AP"],
        results={"passes": got[0]},
    )


def ap_for_passes(lowest: Count) -> Worked:
    """The AP that extra passes take, against the lowest AP in the fight."""
    need = [
        next(ap for ap in range(lowest, 4 * lowest) if rules.passes(ap, lowest) == wanted)
        for wanted in range(2, rules.MAX_PASSES + 1)
    ]
    return Worked(
        f"Against {lowest} AP you need {need[0]} AP for 2 passes, and {need[1]} AP for 3 passes,"
        " which is the most.",
        ["passes", "pass-reference"],
    )


def turn_order(
    aps: Annotated[Sequence[Amount], Field(min_length=2, max_length=10)],
    levels: Sequence[Count] = (),
) -> Worked:
    """Who acts first. `levels` are in the order of `aps`."""
    top = max(aps)
    tied = [level for ap, level in zip(aps, levels, strict=False) if ap == top]
    if list(aps).count(top) == 1:
        said = f"The one with {top} AP goes first: higher AP wins, whatever the levels."
    elif len(tied) < 2:
        said = f"At {top} AP each, the higher level goes first. At equal level it is random."
    elif tied.count(max(tied)) == 1:
        said = f"The level {max(tied)} goes first: at equal AP, the higher level wins."
    else:
        said = f"It is random, since both have {top} AP and are level {max(tied)}."
    return Worked(said, ["initiative"])


def respawn_timing(
    died_in: Count | None = None, in_round: Count | None = None, round_alive: Count | None = None
) -> Worked:
    """The round of a respawn, and the penalty `in_round` of the fight or in a `round_alive`."""
    said, cited, results = "", [], {}
    if died_in:
        back = rules.respawn_round(died_in)
        said = f"If you die in round {died_in}, you return on your first pass of round {back}."
        cited, results = ["respawn-wait"], {} if in_round else {"round": back}
        if in_round and in_round < back:
            return Worked(f"In round {in_round} you are still dead. {said}", cited)
        round_alive = in_round - back + 1 if in_round else round_alive
    if round_alive or not said:
        penalty = rules.respawn_penalty(round_alive or 1)
        has = f"the penalty is -{penalty}% to attack and defense" if penalty else "the penalty is 0"
        when = f"your {ordinal(round_alive or 1)} round alive"
        when = f"round {in_round}, {when}," if in_round and died_in else when
        said, cited = f"In {when} {has}. {said}".strip(), ["respawn-penalty", *cited]
    steps = ", ".join(str(rules.respawn_penalty(each)) for each in range(1, 7))
    return Worked(said, cited, [f"Penalty by round alive: {steps}"], results=results)


def juggernaut_ap(
    cost: Count = rules.ACTION_AP, actions: Count = 1, ap: Amount | None = None
) -> Worked:
    """What actions cost in the Juggernaut, or how many some `ap` pays for."""
    each = rules.ap_cost(cost, juggernaut=True)
    said = f"In the Juggernaut, {a(str(cost))} AP action costs {each} AP"
    if ap is not None:
        said += f", so {ap} AP pays for {ap // each} of them"
    elif actions > 1:
        said += f", so {actions} of them cost {each * actions} AP"
    return Worked(f"{said}: every AP cost is doubled.", ["juggernaut-ap"])


Difficulty = Annotated[str, OneOf(rules.DIFFICULTY)]


def check_target(
    difficulty: Difficulty = "normal",
    bonus: Bonus = 0,
    hide_skill: bool = False,
    hiding_in_juggernaut: bool = False,
) -> Worked:
    """The number to roll at or under, for a check outside combat."""
    parts = {
        "base": rules.CHECK_BASE,
        difficulty: rules.DIFFICULTY[difficulty],
        "skill": bonus + skills.bonus(["hide"] * hide_skill, "hide"),
        "Juggernaut": rules.JUGGERNAUT_HIDE * hiding_in_juggernaut,
    }
    target = sum(parts.values())
    return Worked(
        f"Roll d100 at or under {target}, a {rules.check_odds(target)}% chance:"
        f" {summed(parts.items())}.",
        ["check", *["hide"] * hide_skill, *["juggernaut-penalties"] * hiding_in_juggernaut],
    )


CALCULATORS = (
    *(attack_roll, hit_damage, several_hits, passes, ap_for_passes, turn_order),
    *(respawn_timing, juggernaut_ap, check_target),
)
