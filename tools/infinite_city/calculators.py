"""Infinite City's calculators: hold, and damage both ways."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Annotated

from pydantic import Field

from gm_agent.tools.calculators import Amount, Bonus, OneOf, Worked, summed
from gm_agent.tools.infinite_city import rules
from gm_agent.tools.names import count, sentence
from gm_agent.tools.pbta import calculators as pbta
from gm_agent.tools.pbta import harm, roll
from gm_agent.tools.pbta.game import NPC_HARM

ARMS = {
    "a punch or kick": rules.WEAPONS["fists"].damage,
    "a stun weapon": rules.WEAPONS["stunner"].damage,
    "an ordinary melee weapon": rules.WEAPONS["sword"].damage,
    "a handgun": rules.WEAPONS["pistol"].damage,
    "a basic spell": rules.WEAPONS["hex"].damage,
    "a high-tech or enchanted melee weapon": rules.WEAPONS["monoblade"].damage,
    "a military firearm": rules.WEAPONS["rifle"].damage,
    "a major spell": rules.WEAPONS["stormcall"].damage,
    "an explosive": rules.WEAPONS["explosives"].damage,
    "artillery or a tank": rules.WEAPONS["cannon"].damage,
    "a weapon of mass destruction": rules.WEAPONS["cannon"].damage,
    "ritual war magic": rules.WEAPONS["cannon"].damage,
}
Arms = Annotated[str, OneOf(ARMS)]
Armor = Annotated[int, Field(ge=0, le=harm.MAX_ARMOR)]
Hold = Annotated[int, Field(ge=0, le=max(rules.HOLD.values()))]


def combat_hold(rolled: pbta.Total, modifiers: Sequence[Bonus] = ()) -> Worked:
    """The hold, and the outcome, of a combat roll."""
    band = roll.band(rolled + sum(modifiers))
    hold = rules.HOLD[band]
    said = (
        f"You get {hold} hold, and achieve your objective if it can be done"
        if hold
        else "You get no hold, and the objective fails"
    )
    return Worked(
        f"{said}. {pbta.added(rolled, modifiers)} is {pbta.BANDS[band]}."
        " You still take damage and deal yours.",
        ["hold", "combat", "hold-options"] if hold else ["combat-miss", "miss"],
        results={"hold": hold},
        truths={
            "(i|we) (still )?get( any)? hold|objective": hold > 0,
            "i (still )?(take|deal)( any| my)? (damage|harm)": True,
        },
    )


def hold_from_move(
    rolled: pbta.Total, move: str, modifiers: Sequence[Bonus] = (), miss: str = "miss"
) -> Worked:
    """For one who expects hold from a move other than combat."""
    worked = pbta.roll_result(rolled, modifiers, move, miss)
    hold = rules.HOLD[roll.band(rolled + sum(modifiers))]
    return replace(
        worked,
        answer=f"That move gives no hold: only a combat roll does. {worked.answer}",
        rules=[worked.rules[0], "hold"],
        working=[f"Had it been a combat roll, it would give {hold} hold."],
        results={"hold": 0},
        truths={"get( any)? hold": False},
    )


def weapon_damage(arms: Annotated[Sequence[Arms], Field(min_length=1, max_length=4)]) -> Worked:
    """The fixed damage of kinds of weapon."""
    said = " ".join(f"{sentence(kind)} deals {ARMS[kind]} damage." for kind in arms)
    return Worked(
        f"{said} Damage is fixed, not rolled.",
        ["weapon-damage"],
        results={"damage": ARMS[arms[0]]} if len(arms) == 1 else {},
    )


def harm_taken(
    damage: Amount,
    armor: Armor = 0,
    hold: Hold = 0,
    outnumbered: bool = False,
    marked: pbta.Harm = 0,
    arms: Arms | None = None,
) -> Worked:
    """The harm from a fight. `hold` is spent on it, and `marked` is the harm held before."""
    incoming = rules.incoming_damage(damage, outnumbered)
    taken = harm.harm_taken(incoming, armor, hold)
    now = min(harm.BOXES, marked + taken)
    source = f"{damage} damage" + (f" from {arms}" if arms else "")
    source += f", +{incoming - damage} for being outnumbered" if outnumbered else ""
    less = f"{armor} armor" + (f" and {hold} hold" if hold else "")
    after = f" That makes {now} harm, where {pbta.prognosis(now)}." if marked or now > 3 else ""
    parts = {"damage": damage, "outnumbered": incoming - damage, "armor": -armor, "hold": -hold}
    return Worked(
        f"You take {taken} harm: {source}, less {less}.{after}",
        [
            "damage-taken",
            *(["incoming-damage"] if outnumbered else []),
            *(["weapon-damage"] if arms else []),
            *(["harm"] if after else []),
        ],
        [f"{summed(parts.items())}, and never less than 0"],
        truths={"any (harm|damage)|hurt": taken > 0}
        # It turns on the harm held before, which may not have been given.
        | ({"dying|dead|die": now == harm.BOXES} if marked or now == harm.BOXES else {}),
    )


def take_out(
    damage: Amount, grade: Annotated[str, OneOf(NPC_HARM)], armor: Armor = 0, marked: Amount = 0
) -> Worked:
    """Whether some damage takes an NPC out. `marked` is the harm that it has already."""
    dealt, needed = harm.harm_taken(damage, armor), max(1, NPC_HARM[grade] - marked)
    who = "a tough NPC" if grade == "tough" else f"a {grade}"
    rolls = f" It would take {count(-(-needed // dealt), 'combat roll')}." if dealt else ""
    return Worked(
        f"{damage} damage{f' less {armor} armor' if armor else ''} is"
        f" {'enough' if dealt >= needed else 'not enough'}: {who} is out at {NPC_HARM[grade]} harm"
        f"{f', and has {marked}' if marked else ''}.{rolls if dealt < needed else ''}",
        ["npc-harm", "take-out", "weapon-damage"],
        truths={
            r"kill|drop|out|enough|down|defeat|finish|beat": dealt >= needed,
            "survive|standing": dealt < needed,
        },
    )


CALCULATORS = (*pbta.CALCULATORS, combat_hold, hold_from_move, weapon_damage, harm_taken, take_out)
