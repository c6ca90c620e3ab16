"""A throw-away table for `interpret`, where the scene is only words.

Those words may have the speaker dead, at peace or holding anything, so nothing is ruled out.
"""

from dataclasses import replace

from gm_agent.tools.state import Character, Option
from gm_agent.tools.table import Table
from gm_agent.tools.tool import Slot, Tool

_NOTE = "rehearsal"


def begin(table: Table) -> None:
    table.note(_NOTE, True)


def is_on(table: Table) -> bool:
    return _NOTE in table.state.notes


def lenient(tool: Tool) -> Tool:
    """The same tool, except that in a rehearsal it is never barred and any gear will do."""

    def barred(table: Table, actor: Character) -> str | None:
        return tool.barred(table, actor) if tool.barred and not is_on(table) else None

    return replace(tool, barred=barred, slots=tuple(map(_lenient_slot, tool.slots)))


def _lenient_slot(slot: Slot) -> Slot:
    if not (offered := slot.options) or slot.name == "target":
        return slot

    def options(table: Table, actor: Character) -> list[Option]:
        found = list(offered(table, actor))
        return [o.model_copy(update={"refusal": None}) for o in found] if is_on(table) else found

    return replace(slot, options=options)
