"""What only a table's host may do. No model is offered these, and everyone sees the result."""

import re
from collections.abc import Callable

from pydantic import ValidationError

from gm_agent.tools import events as ev
from gm_agent.tools.refusal import Refused
from gm_agent.tools.state import Character, Item
from gm_agent.tools.table import Table
from gm_agent.tools.tool import Args
from gm_agent.tools.world import gm

MAX_PARTY = 8


def join(table: Table, args: Args) -> Character:
    """Seat a character, given as JSON so that a replay needs nothing else."""
    try:
        who = Character.model_validate_json(args.get("character", ""))
    except ValidationError:
        raise Refused("That is not a character.") from None
    if who.id in table.state.characters or who.id in table.adventure.people:
        raise Refused(f"{who.name} is already in this game.")
    if sum(member.status != "gone" for member in table.state.party) >= MAX_PARTY:
        raise Refused(f"A party has at most {MAX_PARTY} characters.")
    table.emit(ev.Joined(character=who, text=f"{who.name} joins the party."))
    return table[who.id]


def retire(table: Table, args: Args) -> Character:
    who = _named(table, args)
    if who.status == "gone" or (who.status != "up" and not who.is_player):
        raise Refused(f"{who.name} is already out of the story.")
    if any(who.id in (choice.who, choice.data.get("actor")) for choice in table.state.choices):
        raise Refused(f"A choice that concerns {who.name} is open. Answer it first.")
    if not any(other.status != "gone" and other is not who for other in table.state.party):
        raise Refused("The last character cannot leave. Delete the game instead.")
    table.emit(ev.StatusSet(who=who.id, status="gone", text=f"{who.name} leaves the story."))
    return who


def edit(table: Table, args: Args) -> Character:
    """Set a stat, a track, or how many of an item someone has."""
    who, field = _named(table, args), args.get("field", "").lower()
    if not re.fullmatch(r"[-+]?[0-9]{1,4}", args.get("value", "")):
        raise Refused("The new value must be a whole number.")
    value = int(args["value"])
    text = f"The host sets {who.name}'s {field} to {value}."
    if field in who.stats:
        _within(field, value, *table.game.stat_range(field))
        table.emit(ev.StatSet(who=who.id, stat=field, value=value, text=text))
    elif track := who.tracks.get(field):
        _within(field, value, 0, track.max or 9999)
        table.emit(ev.TrackSet(who=who.id, track=field, value=value, text=text))
    elif item := who.item(field) or table.game.item(field) or _story_item(table, field):
        _within(field, value, 0, 99)
        table.emit(ev.ItemSet(who=who.id, item=item.model_copy(update={"count": value}), text=text))
    else:
        known = ", ".join([*who.stats, *who.tracks])
        raise Refused(f"{who.name} has no {field[:40]!r}. Name an item, or one of: {known}.")
    return who


def _story_item(table: Table, item_id: str) -> Item | None:
    return gm.item_named(table, item_id) if item_id in table.adventure.items else None


def _within(field: str, value: int, low: int, high: int) -> None:
    if not low <= value <= high:
        raise Refused(f"{field} runs from {low} to {high}.")


def _named(table: Table, args: Args) -> Character:
    if not (who := table.state.characters.get(args.get("who", ""))):
        raise Refused(f"Name one of: {', '.join(table.state.characters)}.")
    return who


TOOLS: dict[str, Callable[[Table, Args], Character]] = {
    "host_join": join,
    "host_retire": retire,
    "host_edit": edit,
}
