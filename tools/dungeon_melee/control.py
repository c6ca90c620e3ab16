"""Who is in a fight, and who controls it. Each character holds control enemy by enemy."""

from typing import Literal

from gm_agent.tools import events as ev
from gm_agent.tools.dungeon_melee.conditions import PINNED
from gm_agent.tools.state import Character
from gm_agent.tools.table import Table
from gm_agent.tools.world import scenes

Holder = Literal["player", "enemy"]


def fighting(table: Table) -> list[Character]:
    """The foes here who have already traded blows with the party."""
    return [foe for foe in table.state.standing("foe") if foe.notes.get("fighting")]


def engage(table: Table, target: Character) -> None:
    """Blows are struck: the target is a foe now, and no foe here can be surprised again."""
    if target.side != "foe":
        scenes.set_side(table, target, "foe", "attacked")
    for foe in table.state.standing("foe"):
        table.note("fighting", True, foe)


def holder(who: Character, foe: Character) -> Holder | None:
    """None in an even fight."""
    held = foe.notes.get(_key(who))
    return "player" if held == "player" else "enemy" if held == "enemy" else None


def gain(table: Table, who: Character, foe: Character, *, quietly: bool = False) -> None:
    if holder(who, foe) != "player":
        text = "" if quietly else f"{who.name} has control over {foe.name}."
        table.emit(ev.Noted(who=foe.id, key=_key(who), value="player", text=text, rule="control"))


def lose(table: Table, who: Character, foe: Character) -> None:
    if foe.status == "up" and holder(who, foe) != "enemy":
        text = f"{foe.name} has control of the fight."
        table.emit(ev.Noted(who=foe.id, key=_key(who), value="enemy", text=text, rule="control"))


def forfeit(table: Table, who: Character) -> None:
    """Give up whatever control `who` holds."""
    for foe in table.state.present:
        if holder(who, foe) == "player":
            lose(table, who, foe)


def reset(table: Table, foe: Character) -> None:
    for who in table.state.party:
        table.note(_key(who), None, foe)


def attackers(table: Table, victim: Character, first: Character) -> list[Character]:
    """`first`, and the victim's share of the other foes."""
    foes = [foe for foe in table.state.standing("foe") if PINNED not in foe.conditions]
    friends = max(1, len(table.state.standing("party", "ally")))
    free = [foe for foe in foes if foe is not first and holder(victim, foe) != "player"]
    return [first, *free[: max(0, len(foes) - 1) // friends]]


def _key(who: Character) -> str:
    return f"control:{who.id}"
