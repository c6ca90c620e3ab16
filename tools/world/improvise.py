"""Tools with which a model adds to the world. It names things; the game sets numbers."""

from collections.abc import Sized

from gm_agent.tools import events as ev
from gm_agent.tools import options
from gm_agent.tools.names import clean_name, free_id, sentence, the
from gm_agent.tools.refusal import Refused
from gm_agent.tools.state import Character, Option, Scene, Thing
from gm_agent.tools.table import Table
from gm_agent.tools.tool import Args, Slot, Tool

MAX_PRESENT = 12
MAX_LISTED = 20
"""The most things or ways in a scene, and the most open threads."""


def _templates(table: Table, actor: Character) -> list[Option]:
    return [Option(id=template, label=template) for template in table.game.templates]


def add_person(table: Table, actor: Character, args: Args) -> None:
    _add_person(table, args, table.state.scene.id)


def _add_person(table: Table, args: Args, place: str) -> None:
    """One who is known only by their trade gets a name and a look from the stock."""
    state, trade = table.state, args.get("trade", "")
    cast = [who.name.casefold() for who in state.characters.values()]
    cast += [who.name.casefold() for who in table.adventure.people.values()]
    name, description = args.get("name", trade.title()), args.get("description", "")
    free = [extra for extra in table.game.spec.stock.extras if extra.name.casefold() not in cast]
    if trade and free and "name" not in args:
        extra = free[sum(map(ord, trade)) % len(free)]
        name = extra.name
        description = f"{sentence(the(trade))} is called {name}, and {extra.look}."
    if (name := clean_name(name)).casefold() in cast:
        raise Refused(f"{name} is already part of this story. Choose another name.")
    if len(state.standing("neutral", "foe", "ally")) >= MAX_PRESENT:
        raise Refused("The scene is crowded enough.")
    id = free_id(name, {*state.characters, *table.adventure.people})
    who = table.game.npc(args.get("template") or table.game.templates[0], id, name)
    who.side = "foe" if args.get("side") == "foe" else "neutral"
    who.place, who.description = place, description
    who.aliases = [clean_name(trade)] if trade else who.aliases
    text = description if trade else f"{name} is here."
    table.emit(ev.Joined(character=who, text=text if place == state.scene.id else ""))


def add_place(table: Table, actor: Character, args: Args) -> None:
    here, title = table.state.scene, clean_name(args["name"])
    id = free_id(title, {*table.state.places, *table.adventure.scenes})
    _room_for(here.exits, "ways out of this scene")
    if any(way.name.casefold() == title.casefold() for way in here.exits):
        raise Refused(f"There is already a way to {title}.")
    table.note(f"unseen:{id}", True)
    back = Thing(id=here.id, name=here.title, aliases=["outside", "leave"])
    # A scene is known once it has been set, so set the new one and step straight back.
    table.emit(ev.SceneSet(scene=Scene(id=id, title=title, text=args["description"], exits=[back])))
    exits = [*here.exits, Thing(id=id, name=title)]
    table.emit(ev.SceneSet(scene=here.model_copy(update={"exits": exits})))
    if "keeper" in args:
        _add_person(table, {"trade": args["keeper"]}, id)


def add_thing(table: Table, actor: Character, args: Args) -> None:
    scene, name = table.state.scene, clean_name(args["name"])
    _room_for(scene.things, "things in this scene")
    # The prefix keeps it apart from the game's gear, which has numbers behind it.
    thing = Thing(id=free_id(f"prop {name}", {t.id for t in scene.things}), name=name, loose=1)
    table.emit(ev.SceneSet(scene=scene.model_copy(update={"things": [*scene.things, thing]})))


def add_thread(table: Table, actor: Character, args: Args) -> None:
    _room_for(table.state.threads, "open threads")
    table.open_thread(args["text"], f"An old matter comes due: {args['text']}")


def _room_for(listed: Sized, what: str) -> None:
    if len(listed) >= MAX_LISTED:
        raise Refused(f"There are already {MAX_LISTED} {what}.")


_NAME = Slot("name", "What is it called?")

IMPROVISING_TOOLS = (
    Tool(
        "add_person",
        "Add a person",
        "bring in an NPC who should be here and is not listed",
        add_person,
        (
            Slot("name", "What are they called?", required=False),
            Slot("trade", "What are they, in a word or two?", required=False),
            Slot("description", "One sentence on how they look and act.", required=False),
            Slot("template", "Which stats?", _templates, required=False),
            Slot(
                "side", "Hostile?", options.fixed({"neutral": "no", "foe": "yes"}), required=False
            ),
        ),
        move="none",
        improvises=True,
    ),
    Tool(
        "add_place",
        "Add a place",
        "open a way to a place that should exist and is not listed",
        add_place,
        (
            _NAME,
            Slot("description", "Two sentences on what is there."),
            Slot("keeper", "The trade of whoever is there.", required=False),
        ),
        move="none",
        improvises=True,
    ),
    Tool(
        "add_thing",
        "Add a thing",
        "put an ordinary object in the scene; it is never a weapon, armor or medicine",
        add_thing,
        (_NAME,),
        move="none",
        improvises=True,
    ),
    Tool(
        "add_thread",
        "Add a thread",
        "record a promise, debt or loose end that should come back later",
        add_thread,
        (Slot("text", "What is left hanging?"),),
        move="none",
        improvises=True,
    ),
)
