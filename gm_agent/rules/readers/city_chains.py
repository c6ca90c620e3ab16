"""Infinite City's sums of several steps, made of its calculators and rules."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Annotated

from pydantic import Field

from gm_agent.tools.calculators import Amount, Bonus, Count, OneOf, Worked
from gm_agent.tools.infinite_city import calculators as calc
from gm_agent.tools.infinite_city import rules
from gm_agent.tools.names import count
from gm_agent.tools.pbta import calculators as pbta
from gm_agent.tools.pbta import harm
from gm_agent.tools.pbta.advancement import MAX_STAT, XP_COST
from gm_agent.tools.pbta.game import NPC_HARM

Grade = Annotated[str, OneOf(NPC_HARM)]


def head_count(foes: Count, friends: Count) -> Worked:
    """Whether a side is outnumbered. `friends` includes the asker."""
    so = rules.outnumbered(foes, friends)
    return Worked(
        f"{friends} against {foes} is {'' if so else 'not '}clearly outnumbered: that takes at"
        " least twice as many foes as your side, and at least 2 more."
        + f" They deal +{rules.OUTNUMBERED_DAMAGE} damage."
        * so,
        ["outnumbered", "incoming-damage"],
        truths={r"outnumber\w*": so},
    )


def hold_left(rolled: pbta.Total, spent: Amount = 0, modifiers: Sequence[Bonus] = ()) -> Worked:
    """`combat_hold`, less what has been spent."""
    worked = calc.combat_hold(rolled, modifiers)
    left = worked.results["hold"] - spent
    if not spent or left < 0:
        return worked
    said = f"You have {left} hold left, after spending {spent}. {worked.answer}"
    return replace(worked, answer=said, results={"hold": left})


def team_damage(arms: Annotated[Sequence[calc.Arms], Field(min_length=2)]) -> Worked:
    """What a side with several weapons deals."""
    best = max(arms, key=calc.ARMS.__getitem__)
    return Worked(
        f"Your side deals {calc.ARMS[best]} damage: that of its best weapon, {best}, once."
        " Weapons do not add up.",
        ["team-arms", "weapon-damage"],
        results={"damage": calc.ARMS[best]},
    )


def wear_down(damage: Amount, grade: Grade, armor: calc.Armor = 0, marked: Amount = 0) -> Worked:
    """`take_out`, and the harm that the foe can still take."""
    worked, dealt = calc.take_out(damage, grade, armor, marked), harm.harm_taken(damage, armor)
    left = NPC_HARM[grade] - marked - dealt
    more = f" After one, they need {left} more harm." if dealt and left > 0 else ""
    return replace(worked, answer=worked.answer + more)


def drive_off(damage: Amount, grade: Grade, armor: calc.Armor = 0, marked: Amount = 0) -> Worked:
    """Whether some damage is enough to make an NPC run."""
    now = marked + harm.harm_taken(damage, armor)
    needed = max(0, NPC_HARM[grade] - rules.BREAKING_POINT)
    who = "a tough foe" if grade == "tough" else f"a {grade}"
    return Worked(
        f"{damage} damage{f' less {armor} armor' if armor else ''} puts them at {now} harm, which"
        f" is {'enough' if now >= needed else 'not enough'} to drive them off: {who} "
        + (f"runs at {needed} harm." if needed else "always runs."),
        ["drive-off", "npc-harm", "weapon-damage"],
        truths={r"run|flee|drive|scare|chase|enough|rout": now >= needed},
    )


def xp_spent(xp: Amount = 0, misses: Amount = 0, stat: pbta.Stat | None = None) -> Worked:
    """What some XP, and that from some `misses`, does for a stat."""
    worked = pbta.advances(xp + misses)
    said = f"{count(misses, 'miss', 'misses')} earn {misses} XP. " if misses > 1 else ""
    if stat is not None and (raises := min((xp + misses) // XP_COST, MAX_STAT - stat)):
        said += f"You can take it from {stat:+} to {stat + raises:+}, for {raises * XP_COST} XP. "
    cited = [*worked.rules, *["miss-xp"] * bool(misses)]
    return replace(worked, answer=said + worked.answer, rules=cited)


CHAINS = (head_count, hold_left, team_damage, wear_down, drive_off, xp_spent)
