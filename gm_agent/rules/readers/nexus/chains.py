"""The Nexus's sums of several steps, made of its calculators and rules."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Annotated

from pydantic import Field

from gm_agent.tools.calculators import Amount, Bonus, Count, OneOf, Worked, summed
from gm_agent.tools.names import count
from gm_agent.tools.nexus import attack, checks, recovery, rules, skills
from gm_agent.tools.nexus.calculators import character, combat, items
from gm_agent.tools.nexus.catalogue import ATTACKS, REMEDIES, SELF_HEALING

DEEDS = {
    "attacking someone who offered no fight": attack.ASSAULT,
    "killing them": attack.MURDER,
    "talking a foe down": checks.MERCY,
    "healing a stranger": recovery.KINDNESS,
}
AP_COSTS = {
    "putting the Juggernaut on": rules.JUGGERNAUT_ON_AP,
    "taking the Juggernaut off": rules.JUGGERNAUT_OFF_AP,
    "attacks": rules.ACTION_AP,
    "fumbles": rules.FUMBLE_AP,
}
_AP_RULES = dict(
    zip(AP_COSTS, ("juggernaut-equip", "juggernaut-removal", "action-cost", "fumble"), strict=True)
)


def _with_prerequisites(known: Sequence[str]) -> list[str]:
    return list(dict.fromkeys(id for s in known for id in (*skills.SKILLS[s].prerequisites, s)))


def respawns(times: Count, level: character.Level) -> Worked:
    """What several respawns cost."""
    worked, total = character.respawn_cost(level), times * rules.respawn_cost(level)
    said = f"{times} respawns cost {total} CP in all. {worked.answer}"
    return replace(worked, answer=said, results={"cp": total})


def pools_after(
    hours: character.Hours, ap: Amount | None = None, mp: Amount | None = None
) -> Worked:
    """Where some hours leave the AP and MP that one has now."""
    pools = (("AP", ap, rules.AP_PER_HOUR), ("MP", mp, rules.MP_PER_HOUR))
    after = " and ".join(
        f"{now + rules.recovered(rate, 0, int(hours * 60))} {name} (from {now})"
        for name, now, rate in pools
        if now is not None
    )
    worked = character.recovery(hours)
    return replace(worked, answer=f"You are at {after}, up to your max. {worked.answer}")


def casts(spell: str, mp: Amount | None = None, level: character.Level | None = None) -> Worked:
    """How often some MP, or all of a level's, pays for a spell."""
    cost = SELF_HEALING.mp if spell == SELF_HEALING.id else ATTACKS[spell].mp
    pool = rules.max_mp(level or rules.START_LEVEL) if mp is None else mp
    whose = f", the max at level {level}," if mp is None else ""
    return Worked(
        f"{pool} MP{whose} pays for {count(pool // cost, 'cast')} at {cost} MP each, with"
        f" {pool % cost} left.",
        [spell if spell == SELF_HEALING.id else items.rule_of(spell), *["pools"] * (mp is None)],
    )


def hits_to_kill(hit: combat.Hit, hp: Count) -> Worked:
    """How many such hits it takes."""
    worked = combat.hit_damage(**dict(hit))
    if not worked.results:
        return worked
    needed = -(-hp // worked.results["damage"])
    said = f"It takes {count(needed, 'hit')} to deal {hp}. {worked.answer}"
    return replace(worked, answer=said, results={})


def morality_after(morality: Bonus, deeds: Mapping[Annotated[str, OneOf(DEEDS)], Count]) -> Worked:
    """Where some common deeds, each with its count, leave morality."""
    parts = [("morality", morality), *((deed, DEEDS[deed] * n) for deed, n in deeds.items())]
    now = max(-rules.MAX_MORALITY, min(rules.MAX_MORALITY, sum(n for _, n in parts)))
    said = f"Your morality is now {now}: {summed(parts).rpartition(' =')[0]}."
    return Worked(said, ["common-deeds", "morality"])


def ap_spent(
    actions: Annotated[Mapping[Annotated[str, OneOf(AP_COSTS)], Count], Field(min_length=1)],
    juggernaut: bool = False,
    ap: Amount | None = None,
) -> Worked:
    """What some actions, each with its count, cost in all, and what they leave of `ap`."""
    parts = [
        (name, n * rules.ap_cost(AP_COSTS[name], juggernaut=juggernaut and "Jugg" not in name))
        for name, n in actions.items()
    ]
    total = sum(cost for _, cost in parts)
    said = f"That costs {total} AP: {summed(parts).rpartition(' =')[0]}."
    said += " In the Juggernaut, an action's cost is doubled." * juggernaut
    said += "" if ap is None else f" That leaves {max(0, ap - total)} of your {ap} AP."
    return Worked(said, [*["juggernaut-ap"] * juggernaut, *map(_AP_RULES.__getitem__, actions)])


def defenses(
    known: Sequence[items.SkillId], juggernaut: bool = False, round_alive: Count | None = None
) -> Worked:
    """Close and ranged defense. A skill brings its prerequisites."""
    line = _with_prerequisites(known)
    both = [
        ("Juggernaut", rules.JUGGERNAUT_DEFENSE * juggernaut),
        ("respawn penalty", -rules.respawn_penalty(round_alive) if round_alive else 0),
    ]
    said = []
    for kind in ("close defense", "ranged defense"):
        parts = [("base", 0), *skills.bonuses(line, kind, juggernaut=juggernaut), *both]
        total = sum(amount for _, amount in parts)
        said.append(f"Your {kind} is {total}: {summed(parts).rpartition(' =')[0]}.")
    return Worked(" ".join(said), ["defense", *map(items.rule_of, known)])


def flee_target(onwards: bool = False, wings: bool = False) -> Worked:
    """The number to roll at or under to leave a fight, back or `onwards` to somewhere new."""
    worked = combat.check_target(
        "hard" if onwards else "normal", skills.bonus(["wings"] * wings, "flee")
    )
    said = f"To flee {'to somewhere new' if onwards else 'back'}{' with Wings' * wings}: "
    return replace(worked, answer=said + worked.answer, rules=["fleeing", "check"])


def healed_to(
    remedy: str, hp: Amount, max_hp: Count | None = None, known: Sequence[items.SkillId] = ()
) -> Worked:
    """`healing`, and where it leaves some HP."""
    worked = items.healing(remedy, known)
    trained = skills.bonus(_with_prerequisites(known), "healing") if remedy != "potion" else 0
    after = hp + REMEDIES[remedy].heals + trained
    said = f"{worked.answer} That takes you from {hp} to {min(max_hp or after, after)} HP."
    return replace(worked, answer=said)


CHAINS = (
    *(respawns, pools_after, casts, hits_to_kill, morality_after, ap_spent),
    *(defenses, flee_target, healed_to),
)
