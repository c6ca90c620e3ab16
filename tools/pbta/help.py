"""Helping: +1 to the roll, and a share of the risk. Another player is asked first."""

from gm_agent.tools import options
from gm_agent.tools.events import Modifier
from gm_agent.tools.state import Character, Option
from gm_agent.tools.table import Table
from gm_agent.tools.tool import Args, Slot

HELP_BONUS = 1
HELPER = Slot("helper", "Who is said to be helping?", options.friends, required=False)

_ANSWERS = [
    Option(id="yes", label="Help, and share the risk"),
    Option(id="no", label="Stay out of it"),
]


def helper_of(table: Table, args: Args) -> Character | None:
    named = args.get("helper")
    refused = args.get("agreed") == "no" or named == args.get("target")
    return table[named] if named and not refused else None


def must_ask_helper(table: Table, actor: Character, tool: str, args: Args) -> bool:
    """True if the move now waits on another player's answer."""
    helper = helper_of(table, args)
    if not helper or not helper.is_player or "agreed" in args:
        return False
    prompt = f"{actor.name} asks for {helper.name}'s help."
    table.ask(actor, tool, args, "agreed", prompt, _ANSWERS, who=helper, rule="help")
    return True


def help_bonus(helper: Character | None) -> list[Modifier]:
    return [Modifier(source=f"help from {helper.name}", amount=HELP_BONUS)] if helper else []
