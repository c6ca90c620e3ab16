"""What a character can do in any game with no roll: look, talk, go, take, give, wait."""

import re

from gm_agent.tools import events as ev
from gm_agent.tools import options
from gm_agent.tools.adventure import Saying
from gm_agent.tools.names import listed, the
from gm_agent.tools.refusal import Refused
from gm_agent.tools.state import Character, Option
from gm_agent.tools.table import Table
from gm_agent.tools.tool import Args, Run, Slot, Tool
from gm_agent.tools.world import gm, scenes

GROUND = "the ground"


def _done(table: Table, actor: Character, move: str, target: str | None, text: str = "") -> None:
    table.emit(ev.Resolved(actor=actor.id, move=move, target=target, result="success", text=text))


def in_sight(table: Table, actor: Character) -> list[Option]:
    """The people and things here, and what the actor carries."""
    people = [options.person(who) for who in table.state.present if who.id != actor.id]
    seen = [*people, *options.things(table.state.scene.things), *options.carried(table, actor)]
    return list({option.id: option for option in seen}.values())


def look(table: Table, actor: Character, args: Args) -> None:
    at = args.get("target")
    scene = table.state.scene
    props = {id: p for place in table.adventure.scenes.values() for id, p in place.things.items()}
    props |= table.adventure.place(scene.id).things
    if who := table.state.characters.get(at or ""):
        table.story(who.description if who.status == "up" else f"{who.name} is {who.status}.")
    elif at in props:
        table.story(props[at].text)
    elif at is None:
        table.story(_survey(table))
    _done(table, actor, "look", at)


def _survey(table: Table) -> str:
    state = table.state
    parts = (
        ("Here", [who.name for who in state.standing("neutral", "foe", "ally")]),
        ("Worth a closer look", [thing.name for thing in state.scene.things]),
        ("Ways on", [way.name for way in state.scene.exits]),
    )
    return " ".join(f"{title}: {listed(names)}." for title, names in parts if names)


def talk(table: Table, actor: Character, args: Args) -> None:
    who = table.state.characters.get(args.get("target", ""))
    if who and (line := _reply(table, who, args.get("words", ""))):
        table.story(f"{who.name} says, “{line.says}”")
    _done(table, actor, "talk", who.id if who else None)


def _reply(table: Table, who: Character, words: str) -> Saying | None:
    """The written line nearest to what was said, else the next one not yet heard."""
    person = table.adventure.people.get(who.id)
    said = " ".join(re.findall(r"\w+", words.lower()))
    facts, ranked = table.state.facts, []
    for number, line in enumerate(person.lines if person else ()):
        if line.allows(facts):
            fit = sum(f" {topic.lower()}" in f" {said}" for topic in line.about)
            fresh = f"line:{who.id}:{number}" not in table.state.flags
            if fit or fresh:
                ranked.append((-fit, not fresh, number, line))
    if not ranked:
        return None
    *_, number, line = min(ranked, key=lambda entry: entry[:3])
    table.flag(f"line:{who.id}:{number}")
    return line


def _ways(table: Table, actor: Character) -> list[Option]:
    ways = options.things(table.state.scene.exits)
    for way in ways:
        if way.id == table.state.notes.get("came_from"):
            way.words = [*way.words, "back", "return", "retreat"]
    return ways


def go(table: Table, actor: Character, args: Args) -> None:
    state, to = table.state, args["exit"]
    if reason := scenes.shut(table.adventure, state).get(to):
        raise Refused(reason)
    if to not in state.places and (foes := scenes.in_the_way(table)):
        names = listed([foe.name for foe in foes])
        raise Refused(f"The way is held by {names}. Deal with them, or find a way to slip past.")
    table.note("came_from", state.scene.id)
    _done(table, actor, "go", to)
    scenes.enter(table, to)


def _loose(table: Table, actor: Character) -> list[Option]:
    return [
        Option(
            id=thing.id,
            label=thing.name,
            words=thing.aliases,
            refusal=None if thing.loose else f"{actor.name} cannot carry off {thing.name}.",
        )
        for thing in table.state.scene.things
    ]


def take(table: Table, actor: Character, args: Args) -> None:
    thing = next((t for t in table.state.scene.things if t.id == args.get("thing")), None)
    if thing is None:
        raise Refused("There is nothing like that here to take. Look around to see what there is.")
    item = gm.item_named(table, thing.id)
    name = thing.name if item.name == item.id else item.name
    item = item.model_copy(update={"name": name, "count": thing.loose, "equipped": False})
    if reason := table.game.burden(actor, item):
        raise Refused(reason)
    scenes.pick_up(table, thing.id)
    table.give(actor, item)
    _done(table, actor, "take", thing.id, f"{actor.name} takes {the(thing.name)}.")


def _receivers(table: Table, actor: Character) -> list[Option]:
    words = ["drop", "put down", "set down", "throw away", "discard", "floor", "leave"]
    return [*options.others(table, actor), Option(id=GROUND, label="the ground", words=words)]


def give(table: Table, actor: Character, args: Args) -> None:
    if not (item := actor.item(args.get("item", ""))):
        raise Refused(f"{actor.name} is not carrying that. The sheet lists what they have.")
    if item.equipped:
        raise Refused(f"{actor.name} is using {the(item.name)}, and must put it away first.")
    one = item.model_copy(update={"count": 1})
    who = table.state.characters.get(args.get("target", ""))
    if who and (reason := table.game.burden(who, one)):
        raise Refused(reason)
    table.take(actor, item)
    if who:
        table.give(who, one)
    else:
        scenes.put_down(table, one)
    deed = f"hands {the(item.name)} to {who.name}" if who else f"puts down {the(item.name)}"
    _done(table, actor, "give", item.id, f"{actor.name} {deed}.")


def pause(table: Table, actor: Character, args: Args) -> None:
    _done(table, actor, "pause", None)


def impossible(table: Table, actor: Character, args: Args) -> None:
    raise Refused(f"That is beyond {actor.name}, so there is no roll. Try something within reach.")


def _free(name: str, description: str, run: Run, *slots: Slot, verbs: str = "") -> Tool:
    said = tuple(verbs.split(", ")) if verbs else ()
    return Tool(name, name.title(), description, run, slots, move="none", verbs=said)


WORLD_TOOLS = (
    _free(
        "look",
        "look, listen or read, with nothing at stake",
        look,
        Slot("target", "At whom or what?", in_sight, required=False),
        verbs="look at, read",
    ),
    _free(
        "talk",
        "greet, chat or ask, with no threat, lie or offer",
        talk,
        Slot("target", "To whom?", options.others, required=False, default=options.likely_listener),
        Slot("words", "What is said?", required=False),
    ),
    _free(
        "go",
        "walk to another place",
        go,
        Slot("exit", "Which way?", _ways),
        verbs="go, head, walk, enter, return to, climb down, get off at",
    ),
    _free(
        "take",
        "pick up something that nobody guards",
        take,
        Slot("thing", "What?", _loose, required=False),
        verbs="take, pick up, pocket",
    ),
    _free(
        "give",
        "hand over or put down something carried",
        give,
        Slot("item", "What?", options.carried, required=False),
        Slot("target", "To whom?", _receivers, required=False, default=options.likely_listener),
        verbs="give, hand, feed, put down",
    ),
    _free("pause", "wait, or do something small and safe", pause),
    _free("impossible", "attempt what the character plainly cannot do", impossible),
)
