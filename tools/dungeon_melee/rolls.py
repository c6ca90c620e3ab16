"""A move's roll, with everything that a character's state adds to it."""

from collections.abc import Sequence

from gm_agent.tools import events as ev
from gm_agent.tools.dungeon_melee import conditions, damage, gear, rules
from gm_agent.tools.pbta import roll as pbta
from gm_agent.tools.pbta.roll import Band
from gm_agent.tools.state import Character
from gm_agent.tools.table import Table
from gm_agent.tools.world import gm

BLEEDING_HP = 1
BLESSING = 1
LIMBS_FOR_STAT = {"str": (conditions.ARM,), "dex": (conditions.LEG,)}
"""The limbs that matter to Defy Danger."""


def stat_parts(who: Character, stat: str) -> list[ev.Modifier]:
    held = [name for name in conditions.debilities(who) if rules.DEBILITIES[name] == stat]
    return [
        ev.Modifier(source=stat.upper(), amount=rules.modifier(who.stats[stat])),
        *(ev.Modifier(source=name.title(), amount=rules.DEBILITY_PENALTY) for name in held),
    ]


def stat_modifier(who: Character, stat: str) -> int:
    return sum(part.amount for part in stat_parts(who, stat))


def modifiers(who: Character, stat: str | None, limbs: Sequence[str] = ()) -> list[ev.Modifier]:
    ongoing = {limb: rules.LIMB_PENALTY for limb in limbs if limb in who.conditions}
    if gear.is_clumsy(who):
        ongoing["clumsy armor"] = rules.CLUMSY_PENALTY
    if conditions.BLESSED in who.conditions:
        ongoing["Bless"] = BLESSING
    parts = [ev.Modifier(source=source, amount=amount) for source, amount in ongoing.items()]
    return [*(stat_parts(who, stat) if stat else ()), *parts]


def roll(
    table: Table,
    actor: Character,
    title: str,
    stat: str | None,
    *,
    rule: str,
    limbs: Sequence[str] = (),
    extra: Sequence[ev.Modifier] = (),
    against: Character | None = None,
) -> Band:
    parts = [*modifiers(actor, stat, limbs), *(part for part in extra if part.amount)]
    band = pbta.roll_move(table, actor, title, parts, stat=stat, against=against, rule=rule)
    bleed(table, actor)
    return band


def defy(
    table: Table,
    actor: Character,
    stat: str,
    rule: str = "defy-danger",
    against: Character | None = None,
) -> Band:
    limbs = LIMBS_FOR_STAT.get(stat, ())
    return roll(table, actor, "Defy Danger", stat, rule=rule, limbs=limbs, against=against)


def bleed(table: Table, who: Character) -> None:
    if conditions.BLEEDING in who.conditions and who.tracks["hp"].value > BLEEDING_HP:
        damage.lose_hp(table, who, BLEEDING_HP, None, f"{who.name} bleeds for {BLEEDING_HP} HP.")


def resolved(
    table: Table,
    actor: Character,
    move: str,
    band: Band,
    text: str,
    target: str | None = None,
    *,
    attack: bool = False,
) -> None:
    result = pbta.RESULTS[band]
    table.emit(
        ev.Resolved(
            actor=actor.id, move=move, target=target, result=result, attack=attack, text=text
        )
    )


def can_act(table: Table, actor: Character, move: str) -> bool:
    """A character stunned by a wound must Defy Danger before any other rolled move."""
    if conditions.REELING not in actor.conditions:
        return True
    band = defy(table, actor, "con", "stunned")
    if band == "strong":
        conditions.clear(table, actor, conditions.REELING, f"{actor.name}'s head clears.")
    elif band == "weak":
        table.tell(f"{actor.name} is still reeling, but pushes through it.", "stunned")
    else:
        resolved(table, actor, move, band, f"{actor.name} is reeling too badly to act.")
        gm.make_move(table, actor)
    return band != "miss"
