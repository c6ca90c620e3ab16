"""Checks a call's arguments against its tool's slots, and fills in what state settles."""

from gm_agent.tools.names import a
from gm_agent.tools.refusal import Refused
from gm_agent.tools.state import Character, Option
from gm_agent.tools.table import CANCEL, Table
from gm_agent.tools.tool import MAX_TEXT, Args, Slot, Tool

_FALLEN = {"down": "is down", "dead": "is dead", "gone": "has left the story"}


def barred(table: Table, actor: Character, tool: Tool) -> str | None:
    """Why `actor` cannot use `tool` right now, if they cannot."""
    if actor.status != "up" and not tool.while_down:
        return f"{actor.name} {_FALLEN[actor.status]}, and cannot do that."
    return table.game.veto(table, actor, tool) or (tool.barred and tool.barred(table, actor))


def legal_options(table: Table, actor: Character, slot: Slot) -> list[Option]:
    options = slot.options(table, actor) if slot.options else ()
    return [option for option in options if not option.refusal]


def implied(table: Table, actor: Character, slot: Slot, args: Args) -> str | None:
    """The slot's value when nobody names one."""
    if slot.default and (value := slot.default(table, actor, args)):
        return value
    legal = legal_options(table, actor, slot)
    return legal[0].id if slot.required and slot.assumed and len(legal) == 1 else None


def start_tool(table: Table, actor: Character, tool: Tool, given: Args) -> None:
    """Run a tool with arguments from outside, asking the player for any that are missing."""
    if reason := barred(table, actor, tool):
        raise Refused(reason)
    names = [slot.name for slot in tool.slots]
    if unknown := sorted(set(given) - set(names)):
        raise Refused(f"{tool.title} takes no {unknown[0]!r}. It takes: {', '.join(names) or '-'}.")
    checked = {
        slot.name: _checked(table, actor, slot, given[slot.name])
        for slot in tool.slots
        if given.get(slot.name)
    }
    continue_tool(table, actor, tool, checked)


def continue_tool(table: Table, actor: Character, tool: Tool, given: Args) -> None:
    args = dict(given)
    for slot in tool.slots:
        settled = slot.settled(table, actor, args) if slot.settled else None
        if value := settled or args.get(slot.name) or implied(table, actor, slot, args):
            args[slot.name] = value
        elif slot.required and slot.options is None:
            raise Refused(f"{tool.title} needs more to go on. {slot.question}")
        elif slot.required:
            if not (legal := legal_options(table, actor, slot)):
                raise Refused(f"{tool.title} needs {a(slot.name)}, and there is none here.")
            table.ask(actor, tool.name, args, slot.name, slot.question, [*legal, CANCEL])
            return
    tool.run(table, actor, args)


def _checked(table: Table, actor: Character, slot: Slot, value: str) -> str:
    if slot.options is None:
        if len(value) > MAX_TEXT:
            raise Refused(f"The {slot.name} may be at most {MAX_TEXT} characters long.")
        return " ".join(value.split())
    options = {option.id: option for option in slot.options(table, actor)}
    picked = list(dict.fromkeys(value.split(","))) if slot.many else [value]
    for pick in picked:
        if pick not in options:
            legal = ", ".join(id for id, option in options.items() if not option.refusal)
            raise Refused(f"There is no {slot.name} {pick[:60]!r} here. Try: {legal or 'none'}.")
        if refusal := options[pick].refusal:
            raise Refused(refusal)
    return ",".join(picked)
