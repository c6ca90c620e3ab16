"""Levels, costs, rest and morality."""

from typing import Annotated

from pydantic import Field

from gm_agent.tools.calculators import Amount, Count, Worked
from gm_agent.tools.names import a, count, listed
from gm_agent.tools.nexus import rules, skills

Level = Annotated[int, Field(ge=1, le=rules.MAX_LEVEL)]
Tier = Annotated[int, Field(ge=1, le=len(rules.TIER_LEVEL))]
Hours = Annotated[float, Field(ge=0, le=1000)]


def _max_hp(level: int, stamina: bool) -> int:
    return rules.max_hp(level) + skills.bonus(["stamina"] * stamina, "hp")


def pools(level: Level, stamina: bool = False) -> Worked:
    """Max HP, AP and MP at a level."""
    hp, ap, mp = _max_hp(level, stamina), rules.max_ap(level), rules.max_mp(level)
    return Worked(
        f"At level {level}{' with Stamina' * stamina} you have {hp} max HP, {ap} max AP and"
        f" {mp} max MP.",
        ["pools", *["strength"] * stamina],
        [f"HP and AP: max(50, {level} + 40). MP: {level} + 19."],
        results={"hp": hp, "ap": ap, "mp": mp},
    )


def level_gains(level: Level, since: Level | None = None) -> Worked:
    """A level's tier, the CP that reaching it gives, and the CP gained `since` an earlier level."""
    tier = rules.tier(level)
    needs = f", which needs {rules.TIER_CP_SPENT[tier]} CP spent" if tier > 1 else ""
    said = (
        f"Level {level} is in tier {tier}{needs}. Reaching it gives {rules.level_cp(level)} CP,"
        f" for {rules.total_cp(level)} CP in all."
    )
    if since and since < level:
        gained = rules.total_cp(level) - rules.total_cp(since)
        said = f"From level {since} to {level} you gain {gained} CP. {said}"
    return Worked(said, ["tiers", "level-cp"], results={"tier": tier})


def respawn_cost(level: Level | None = None, tier: Tier = 1, cp: Amount | None = None) -> Worked:
    """What a respawn costs at a level, or in a tier."""
    if level is None and tier > 1:
        return Worked(
            f"At tier {tier} a respawn costs your level in CP. What level are you?",
            ["respawn-cost"],
        )
    cost, tier = rules.respawn_cost(level or 1), rules.tier(level or 1)
    why = "the flat price in tier 1" if tier == 1 else f"your level, in tier {tier}"
    said = f"{f'At level {level} a' if level else 'A'} respawn costs {cost} CP: {why}."
    if cp is not None and cp < cost:
        said += f" With {cp} CP you still return, {cost - cp} in debt, and can buy nothing."
        truths = {"respawn|come back": True, "afford|enough": False}
        return Worked(said, ["respawn-cost", "respawn-debt"], truths=truths)
    said += "" if cp is None else f" That leaves {cp - cost} CP."
    return Worked(said, ["respawn-cost"], results={"cp": cost})


def respawn_health(
    max_hp: Count | None = None, level: Level = rules.START_LEVEL, stamina: bool = False
) -> Worked:
    """HP on a respawn, from max HP or else from a level."""
    most = max_hp or _max_hp(level, stamina)
    return Worked(
        f"You respawn with {rules.respawn_hp(most)} HP: 50% of your {most} max HP, rounded down.",
        ["respawn-health", *([] if max_hp else ["pools"])],
    )


def rest(
    hours: Hours,
    max_hp: Count | None = None,
    level: Level | None = None,
    stamina: bool = False,
    hp: Amount | None = None,
) -> Worked:
    """What an unbroken rest heals."""
    percent, most = rules.rest_percent(hours), max_hp or (level and _max_hp(level, stamina))
    if not percent:
        return Worked(
            f"Resting {hours:g} hours heals nothing: it takes {rules.REST_TABLE[-1][0]} unbroken"
            " hours to restore any HP.",
            ["rest-limits", "rest"],
            truths={r"any\w*|enough|heal": False},
        )
    if not most:
        return Worked(
            f"Resting {hours:g} unbroken hours restores {percent}% of your max HP, once a day.",
            ["rest", "rest-limits"],
            [f"At {each} max HP: {rules.rest_healing(hours, each)} HP" for each in (50, 60, 70)],
        )
    healed = rules.rest_healing(hours, most)
    after = "" if hp is None else f" That takes you from {hp} to {min(most, hp + healed)}."
    return Worked(
        f"Resting {hours:g} hours restores {healed} HP: {percent}% of {most} max HP, rounded"
        f" down.{after}",
        ["rest", "rest-limits"],
        [f"{most} × {percent}% = {most * percent / 100:g}"],
        results={"healed": healed},
    )


def recovery(hours: Hours | None = None, ap: Amount = 0, mp: Amount = 0) -> Worked:
    """The AP and MP regained in some hours, or the hours that it takes to regain some."""
    rates = f"at {rules.AP_PER_HOUR} AP and {rules.MP_PER_HOUR} MP an hour, out of combat"
    if hours is None:
        wanted = listed([f"{n} {pool}" for n, pool in ((ap, "AP"), (mp, "MP")) if n] or ["nothing"])
        taken = max(ap / rules.AP_PER_HOUR, mp / rules.MP_PER_HOUR)
        return Worked(f"Regaining {wanted} takes {taken:g} hours, {rates}.", ["recovery"])
    gained = [
        rules.recovered(r, 0, int(hours * 60)) for r in (rules.AP_PER_HOUR, rules.MP_PER_HOUR)
    ]
    return Worked(
        f"In {hours:g} hours you regain {gained[0]} AP and {gained[1]} MP, {rates}.", ["recovery"]
    )


def skill_cost(
    tier: Tier | None = None, prerequisites: Annotated[int, Field(ge=0, le=10)] | None = None
) -> Worked:
    """The price of a skill, by its own tier and its number of prerequisites."""
    cited = ["skill-cost", "skill-tier"]
    if prerequisites is None:
        costs = listed([f"{rules.skill_cost(tier or 1, n)} CP with {n}" for n in range(3)])
        return Worked(f"A tier {tier or 1} skill costs {costs} prerequisites.", cited)
    needs = count(prerequisites, "prerequisite")
    if tier is None:
        costs = listed(
            [f"{rules.skill_cost(n, prerequisites)} CP at tier {n}" for n in rules.TIER_CP]
        )
        return Worked(f"A skill with {needs} costs {costs}.", cited)
    cost = rules.skill_cost(tier, prerequisites)
    return Worked(
        f"A tier {tier} skill with {needs} costs {cost} CP.",
        cited,
        [f"{rules.TIER_CP[tier]} × (1 + {prerequisites}) = {cost}"],
        results={"cp": cost},
    )


def paths(
    morality: Annotated[int, Field(ge=-rules.MAX_MORALITY, le=rules.MAX_MORALITY)],
    level: Level | None = None,
) -> Worked:
    """What a mortal may become."""
    allowed, first = rules.paths_open(morality), rules.TIER_LEVEL[2]
    ready = level is None or level >= first
    return Worked(
        f"With morality {morality} you may become {'only ' * (len(allowed) == 1)}"
        f"{listed([a(path) for path in allowed], 'or')}, {'at' if ready else 'but not until'} level"
        f" {first}. An angel needs {rules.PATH_MORALITY} or more, and a demon"
        f" -{rules.PATH_MORALITY} or less.",
        ["paths"],
        truths={path: ready and path in allowed for path in skills.PATHS},
    )


CALCULATORS = (pools, level_gains, respawn_cost, respawn_health, rest, recovery, skill_cost, paths)
