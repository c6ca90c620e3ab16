"""Striking to subdue, in games whose rules would otherwise kill every foe who falls."""

from gm_agent.tools import events as ev
from gm_agent.tools import options
from gm_agent.tools.state import Character
from gm_agent.tools.table import Table
from gm_agent.tools.tool import Args, Slot

SLOT = Slot(
    "mercy",
    "Has the player said whether the foe is to live?",
    options.fixed({"unsaid": "as before", "spare": "to subdue", "kill": "to finish"}),
    required=False,
)


def heed(table: Table, foe: Character, args: Args) -> None:
    """The wish holds for later blows, until the player says otherwise."""
    if args.get("mercy") == "spare":
        table.note("spared", True, foe)
    elif args.get("mercy") == "kill":
        table.note("spared", None, foe)


def fall(table: Table, who: Character, death: str, rule: str | None = None) -> None:
    if who.notes.get("spared"):
        text = f"{who.name} is knocked out."
        table.emit(ev.StatusSet(who=who.id, status="down", text=text, rule="subduing"))
    else:
        table.emit(ev.StatusSet(who=who.id, status="dead", text=death, rule=rule))
