"""What a wound, a spell or a hold can leave on a character, beside the six debilities."""

from gm_agent.tools import events as ev
from gm_agent.tools.dungeon_melee import rules
from gm_agent.tools.state import Character
from gm_agent.tools.table import Table

BLEEDING = "bleeding"
REELING = "reeling"
"""Stunned by a wound. "stunned" is taken by the INT debility."""
STUBBORN = "stubborn wound"
OUT = "out of action"
ARM = "disabled arm"
LEG = "disabled leg"
BLESSED = "blessed"
ENCHANTED = "magic weapon"
INVISIBLE = "invisible"
SPELLS = (BLESSED, ENCHANTED, INVISIBLE)
DISARMED = "disarmed"
PINNED = "pinned"


def debilities(who: Character) -> list[str]:
    return [held for held in who.conditions if held in rules.DEBILITIES]


def add(table: Table, who: Character, condition: str, text: str, rule: str | None = None) -> None:
    table.emit(ev.ConditionSet(who=who.id, condition=condition, text=text, rule=rule))


def clear(table: Table, who: Character, condition: str, text: str = "") -> None:
    if condition in who.conditions:
        table.emit(ev.ConditionSet(who=who.id, condition=condition, held=False, text=text))
