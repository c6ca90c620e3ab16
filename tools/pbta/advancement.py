"""Spending XP on a stat."""

from gm_agent.tools import events as ev
from gm_agent.tools.state import Character, Option
from gm_agent.tools.table import Table
from gm_agent.tools.tool import Args, Slot, Tool

XP_COST = 5
MAX_STAT = 3


def advance(table: Table, actor: Character, args: Args) -> None:
    stat = args["stat"]
    value = actor.stats[stat] + 1
    table.adjust(actor, "xp", -XP_COST)
    text = f"{actor.name} spends {XP_COST} XP, and {stat.title()} rises to {value:+}."
    table.emit(ev.StatSet(who=actor.id, stat=stat, value=value, text=text, rule="advancement"))


def _stats(table: Table, actor: Character) -> list[Option]:
    return [
        Option(
            id=stat,
            label=stat.title(),
            refusal=f"{stat.title()} cannot pass {MAX_STAT:+}." if value >= MAX_STAT else None,
        )
        for stat, value in actor.stats.items()
    ]


def _short_of_xp(table: Table, actor: Character) -> str | None:
    xp = actor.tracks["xp"].value
    return (
        f"Raising a stat costs {XP_COST} XP, and {actor.name} has {xp}." if xp < XP_COST else None
    )


ADVANCE = Tool(
    "advance",
    "Advance",
    "spend XP to raise a stat",
    advance,
    (Slot("stat", "Which stat?", _stats),),
    rule="advancement",
    barred=_short_of_xp,
    rolls=False,
)
