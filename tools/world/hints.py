"""A few things to try next."""

from gm_agent.tools.names import the
from gm_agent.tools.slots import barred
from gm_agent.tools.state import Character
from gm_agent.tools.table import Table
from gm_agent.tools.world import scenes

MAX_HINTS = 4


def hints(table: Table, actor: Character) -> list[str]:
    """The scene's written hints that still apply, topped up from what is here."""
    state = table.state
    if state.ending:
        return []
    if state.pending:
        return [f"Answer the question first. {state.pending.prompt}"]
    facts, place = state.facts, table.adventure.place(state.scene.id)
    fallen = [who.name for who in state.characters.values() if who.status != "up"]
    written = [
        hint.text
        for hint in place.hints
        if hint.allows(facts) and not any(name in hint.text for name in fallen)
    ]
    said = " ".join(written).lower()
    urgent = [
        f"Deal with {foe.name}, or find a way past."
        for foe in scenes.in_the_way(table)[:1]
        if foe.name.lower() not in said
    ]
    shut = scenes.shut(table.adventure, state)
    spare = [
        *((f"Go to {the(w.name)}.", w.name) for w in state.scene.exits if w.id not in shut),
        *((f"Talk to {who.name}.", who.name) for who in state.standing("neutral")),
        *((f"Look at {the(thing.name)}.", thing.name) for thing in state.scene.things),
        ("Look around.", "look around"),
    ]
    filler = [text for text, name in spare if name.lower() not in said]
    return [*urgent, *written, *_upkeep(table, actor), *filler][:MAX_HINTS]


def _upkeep(table: Table, actor: Character) -> list[str]:
    """A move that risks nothing and is rarely open, such as spending XP, is easy to overlook."""
    tool = table.game.tools.get("advance")
    usable = tool and not barred(table, actor, tool)
    return [f"{tool.description[:1].upper()}{tool.description[1:]}."] if tool and usable else []
