"""The tools as JSON Schema, with the ids that each slot takes right now, for MCP."""

from collections.abc import Mapping
from typing import Any

from gm_agent.tools.slots import barred
from gm_agent.tools.state import Character
from gm_agent.tools.table import Table
from gm_agent.tools.tool import MAX_TEXT, Args, Call, Slot, Tool


class Malformed(ValueError):
    """A model's call does not fit the tools. The message tells it how to try again."""


def schemas(table: Table, actor: Character) -> list[dict[str, Any]]:
    """Every tool, with the options that its slots have right now."""
    return [_schema(table, actor, tool) for tool in table.game.tools.values()]


def _schema(table: Table, actor: Character, tool: Tool) -> dict[str, Any]:
    reason = barred(table, actor, tool)
    return {
        "name": tool.name,
        "description": f"{tool.title}: {tool.description}."
        + (f" Not now: {reason}" if reason else ""),
        "parameters": parameters(table, actor, tool),
    }


def parameters(table: Table, actor: Character, tool: Tool) -> dict[str, Any]:
    described = ((slot.name, _slot(table, actor, slot)) for slot in tool.slots if not slot.spoken)
    return {
        "type": "object",
        "properties": {name: slot for name, slot in described if slot},
        "required": [s.name for s in tool.slots if s.required and s.options is None],
    }


def _slot(table: Table, actor: Character, slot: Slot) -> dict[str, Any] | None:
    if slot.options is None:
        return {"type": "string", "description": slot.question, "maxLength": MAX_TEXT}
    if not (options := slot.options(table, actor)):
        return None
    labels = "; ".join(f"{o.id} = {o.label}" for o in options if o.label.lower() != o.id)
    one = {"type": "string", "enum": [option.id for option in options]}
    shape = {"type": "array", "items": one} if slot.many else one
    return shape | {"description": f"{slot.question} {labels}".strip()}


def checked(table: Table, actor: Character, name: str, given: object) -> Call:
    """A model's call, with labels turned into ids. Whether it is legal is the engine's to say."""
    if not (tool := table.game.tools.get(name)):
        raise Malformed(f"There is no tool {name[:60]!r}. Use: {', '.join(table.game.tools)}.")
    if not isinstance(given, Mapping):
        raise Malformed("The arguments must be a JSON object.")
    slots = {slot.name: slot for slot in tool.slots if not slot.spoken}
    args: Args = {}
    for key, value in given.items():
        if value in (None, "", []):
            continue
        if key not in slots:
            raise Malformed(f"{name} takes no {key!r}. It takes: {', '.join(slots) or 'nothing'}.")
        args[key] = _value(table, actor, slots[key], value)
    return Call(tool=name, args=args)


def _value(table: Table, actor: Character, slot: Slot, value: object) -> str:
    if slot.options is None:
        return str(value)[:MAX_TEXT]
    options = slot.options(table, actor)
    ids = {o.label.casefold(): o.id for o in options} | {o.id.casefold(): o.id for o in options}
    picks = value if isinstance(value, list) else str(value).split(",") if slot.many else [value]
    found = [ids.get(str(pick).strip().casefold()) for pick in picks]
    if None in found or (len(found) > 1 and not slot.many):
        raise Malformed(
            f"{slot.name} must be one of: {', '.join(o.id for o in options) or 'none'}."
        )
    return ",".join(map(str, found))
