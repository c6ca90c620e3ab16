"""Where a fight stands: its round, and the passes still to be taken. Kept in the game's notes."""

from typing import NamedTuple, cast

from gm_agent.tools.state import Character, State
from gm_agent.tools.table import Table


class Turn(NamedTuple):
    number: int
    """Which pass of the round."""
    who: str


def round_of(state: State) -> int:
    """0 when there is no fight."""
    return cast(int, state.notes.get("round", 0))


def queue(state: State) -> list[Turn]:
    return [Turn(*turn) for turn in cast(list[tuple[int, str]], state.notes.get("queue", []))]


def set_queue(table: Table, turns: list[Turn]) -> None:
    table.note("queue", [[turn.number, turn.who] for turn in turns] or None)


def acting(state: State) -> Character | None:
    """Whose pass it is."""
    turns = queue(state)
    return state.characters[turns[0].who] if turns else None


def end_pass(table: Table, who: Character) -> None:
    if acting(table.state) is who:
        set_queue(table, queue(table.state)[1:])


def combatants(state: State) -> list[Character]:
    """The living, on either side. Bystanders take no part."""
    return state.standing("party", "ally", "foe")


def enemies(state: State, who: Character) -> list[Character]:
    return state.standing("party", "ally") if who.side == "foe" else state.standing("foe")


def at_peace(table: Table, actor: Character) -> str | None:
    """For tools that cannot be used with foes about."""
    if foes := table.state.standing("foe"):
        return f"There is no time for that with {foes[0].name} still fighting."
    return None
