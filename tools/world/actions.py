"""What a character can do in any game with no roll: look, talk, go, take, give, wait."""

from gm_agent.tools import events as ev
from gm_agent.tools import options
from gm_agent.tools.adventure import Happening, Line, Prop, Saying
from gm_agent.tools.names import count, listed, the
from gm_agent.tools.refusal import Refused
from gm_agent.tools.state import Character, Item, Option
from gm_agent.tools.table import Table
from gm_agent.tools.tool import Args, Run, Slot, Tool
from gm_agent.tools.world import gm, scenes

GROUND = "the ground"
_COWED = ("afraid", "wary")


def _done(table: Table, actor: Character, move: str, target: str | None, text: str = "") -> None:
    table.emit(ev.Resolved(actor=actor.id, move=move, target=target, result="success", text=text))


def in_sight(table: Table, actor: Character) -> list[Option]:
    """The people and things here, and what the actor carries."""
    people = [options.person(who) for who in table.state.present if who.id != actor.id]
    seen = [*people, *options.things(table.state.scene.things), *options.carried(table, actor)]
    return list({option.id: option for option in seen}.values())


def look(table: Table, actor: Character, args: Args) -> None:
    at = args.get("target")
    if who := table.state.characters.get(at or ""):
        table.story(who.description if who.status == "up" else _searched(table, who))
    elif seen := prop(table, at or ""):
        table.story(seen.text)
    elif at is None:
        table.story(_view(table, actor) if "afar" in args else _survey(table))
    _done(table, actor, "look", at)


def _searched(table: Table, who: Character) -> str:
    loose = listed([thing.name for thing in table.state.scene.things if thing.loose])
    found = f"There for the taking: {loose}." if loose else "There is nothing else worth having."
    return f"{who.name} is {who.status}, and in no state to object. {found}"


def prop(table: Table, id: str) -> Prop | None:
    return table.adventure.prop(id, table.state.scene.id)


def _survey(table: Table) -> str:
    state = table.state
    parts = (
        ("Here", [who.name for who in state.standing("neutral", "foe", "ally")]),
        ("Worth a closer look", [thing.name for thing in state.scene.things]),
        ("Ways on", [way.name for way in state.scene.exits]),
    )
    return " ".join(f"{title}: {listed(names)}." for title, names in parts if names)


def _view(table: Table, actor: Character) -> str:
    """What a vantage shows of the places ahead."""
    state, adventure, sights = table.state, table.adventure, []
    if written := adventure.place(state.scene.id).view:
        return written
    shut = scenes.shut(adventure, state)
    for way in state.scene.exits:
        if way.id not in shut and way.id not in state.places:
            place = adventure.place(way.id)
            sides = [adventure.people[id].side for id in place.people]
            figures = count(len(sides), "figure") if sides else "nobody about"
            mood = f" ({sides.count('foe')} looking for trouble)" if "foe" in sides else ""
            sights.append(f"{the(way.name)}, with {listed([*place.details[:2], figures + mood])}")
    if not sights:
        return f"From there {actor.name} can see all of it. {_survey(table)}"
    return f"From there {actor.name} can make out {'; and '.join(sights)}."


def talk(table: Table, actor: Character, args: Args) -> None:
    """The reply is written lines that may be told now, or words with no effect, or both."""
    who = table.state.characters.get(args.get("target", ""))
    if who and not who.is_player:
        known = open_lines(table, who)
        numbers = args["lines"].split(",") if "lines" in args else []
        if not set(numbers) <= known.keys():
            raise Refused(f"{who.name} has nothing like that to say.")
        fresh = [known[n] for n in dict.fromkeys(numbers) if heard(who, n) not in table.state.flags]
        for number in numbers:
            table.flag(heard(who, number))
        if says := " ".join([*(known[n].says for n in numbers), args.get("reply", "")]).strip():
            text = f"{who.name} says, “{says}”"
            improvised = not numbers
            table.emit(
                ev.Spoke(who=who.id, to=actor.id, says=says, improvised=improvised, text=text)
            )
        gm.happen(table, actor, Happening(gives=[id for line in fresh for id in line.gives]))
        if who.side == "neutral" and any(known[number].joins for number in numbers):
            scenes.set_side(table, who, "ally", "friendly")
            table.tell(f"{who.name} joins the party.")
    if "asking" not in args:  # No beat follows from that, so none takes it for a yes.
        _done(table, actor, "talk", who.id if who else None)


def open_lines(table: Table, who: Character) -> dict[str, Line]:
    """What someone may tell now, by number. A secret's lines are shut until it is earned."""
    person, facts = table.adventure.people.get(who.id), table.state.facts
    lines = person.lines if person else table.adventure.hearsay if is_an_extra(table, who) else ()
    return {str(number): line for number, line in enumerate(lines) if line.allows(facts)}


def is_an_extra(table: Table, who: Character) -> bool:
    """A passer-by or a shopkeeper, who has no part in the plot."""
    is_stock = any(extra.name == who.name for extra in table.game.spec.stock.extras)
    return is_stock and who.id not in table.adventure.people


def extras(table: Table) -> list[Character]:
    """Those who are here, and at peace."""
    return [who for who in table.state.standing("neutral") if is_an_extra(table, who)]


def heard(who: Character, number: str) -> str:
    """The flag for a line that has been told."""
    return f"line:{who.id}:{number}"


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
    if not scenes.is_visited(state, to):
        scenes.require_a_way_out(table)
    table.note("came_from", state.scene.id)
    if any(who.id == actor.notes.get("facing") for who in state.standing("ally")):
        table.note("facing", None, actor)  # Or a greeting in the new place would go to them.
    _done(table, actor, "go", to)
    scenes.enter(table, to, args.get("sight", ""))


def _loose(table: Table, actor: Character) -> list[Option]:
    lying = [
        Option(
            id=thing.id,
            label=thing.name,
            words=thing.aliases,
            refusal=None if thing.loose else f"{actor.name} cannot carry off {thing.name}.",
        )
        for thing in table.state.scene.things
    ]
    return [*lying, *(Option(id=item.id, label=item.name) for _, item in gifts(table))]


def gifts(table: Table) -> list[tuple[Character, Item]]:
    """What an NPC at peace has been handed, and the gear of one who has given in."""
    calm, gear = table.state.standing("neutral", "ally"), table.game.item
    held = ((who, item) for who in calm for item in who.items)
    return [(who, item) for who, item in held if who.attitude in _COWED or not gear(item.id)]


def take(table: Table, actor: Character, args: Args) -> None:
    thing = next((t for t in table.state.scene.things if t.id == args.get("thing")), None)
    for who, gift in gifts(table) if thing is None else ():
        if gift.id == args.get("thing"):
            if reason := table.game.burden(actor, gift):
                raise Refused(reason)
            table.take(who, gift, count=gift.count)
            table.give(actor, gift.model_copy(update={"equipped": False}))
            text = f"{actor.name} gets {the(gift.name)} back from {who.name}."
            if table.game.item(gift.id):
                text = f"{actor.name} relieves {who.name} of {the(gift.name)}, with no argument."
            _done(table, actor, "take", None, text)
            return
    if thing is None:
        raise Refused("There is nothing like that here to take. Look around to see what there is.")
    if "paid" in args and not table.state.standing("neutral", "ally"):
        raise Refused(f"There is nobody here to sell {the(thing.name)}.")
    item = gm.item_named(table, thing.id)
    name = thing.name if item.name == item.id else item.name
    item = item.model_copy(update={"name": name, "count": thing.loose, "equipped": False})
    if reason := table.game.burden(actor, item):
        raise Refused(reason)
    scenes.pick_up(table, thing.id)
    table.give(actor, item)
    deed = "hands over some small change for" if "paid" in args else "takes"
    _done(table, actor, "take", thing.id, f"{actor.name} {deed} {the(thing.name)}.")


def _receivers(table: Table, actor: Character) -> list[Option]:
    words = ["drop", "put down", "set down", "throw away", "discard", "floor", "leave"]
    return [*options.others(table, actor), Option(id=GROUND, label="the ground", words=words)]


def give(table: Table, actor: Character, args: Args) -> None:
    if not (item := actor.item(args.get("item", ""))):
        raise Refused(f"{actor.name} is not carrying that. The sheet lists what they have.")
    if item.equipped:
        raise Refused(f"{actor.name} is using {the(item.name)}, and must put it away first.")
    number = args.get("count", "1")
    if number not in map(str, range(1, item.count + 1)):
        raise Refused(f"{actor.name} has {item.count} × {item.name} to give, and not {number}.")
    gift = item.model_copy(update={"count": int(number)})
    who = table.state.characters.get(args.get("target", ""))
    if who and (reason := table.game.burden(who, gift)):
        raise Refused(reason)
    table.take(actor, item, count=gift.count)
    if who:
        table.give(who, gift)
        table.note("facing", who.id, actor)
    else:
        scenes.put_down(table, gift)
    what = the(item.name) if gift.count == 1 else count(gift.count, item.name)
    deed = f"hands {what} to {who.name}" if who else f"puts down {what}"
    _done(table, actor, "give", item.id, f"{actor.name} {deed}.")


def pause(table: Table, actor: Character, args: Args) -> None:
    tell_try(table, actor, args)
    _done(table, actor, "pause", None)


def tell_try(table: Table, actor: Character, args: Args) -> None:
    if "tried" in args:
        if not (written := open_tries(table).get(args["tried"])):
            raise Refused("Nothing like that can be done here.")
        table.story(written.says.replace("{actor}", actor.name))


def open_tries(table: Table) -> dict[str, Saying]:
    """What is written for small deeds here and now, by number."""
    tries, facts = table.adventure.place(table.state.scene.id).tries, table.state.facts
    return {str(number): each for number, each in enumerate(tries) if each.allows(facts)}


def impossible(table: Table, actor: Character, args: Args) -> None:
    raise Refused(f"That is beyond {actor.name}, so there is no roll. Try something within reach.")


def _free(name: str, description: str, run: Run, *slots: Slot) -> Tool:
    return Tool(name, name.title(), description, run, slots, move="none")


WORLD_TOOLS = (
    _free(
        "look",
        "look, listen or read, with nothing at stake",
        look,
        Slot("target", "At whom or what?", in_sight, required=False),
        Slot("words", "What for?", required=False),
        Slot("afar", "Has a roll won a view?", required=False, spoken=True),
    ),
    _free(
        "talk",
        "greet, chat or ask, with no threat, lie or offer",
        talk,
        Slot("target", "To whom?", options.others, required=False, default=options.likely_listener),
        Slot("words", "What is said?", required=False),
        Slot("lines", "Which written lines answer it?", required=False, spoken=True),
        Slot("reply", "What else do they say?", required=False, spoken=True),
        Slot("asking", "Is it only a question, at the story's end?", required=False, spoken=True),
    ),
    _free(
        "go",
        "walk to another place",
        go,
        Slot("exit", "Which way?", _ways),
        Slot("sight", "What is first seen there?", required=False, spoken=True),
    ),
    _free(
        "take",
        "pick up something that nobody guards, or buy something small",
        take,
        Slot("thing", "What?", _loose, required=False),
        Slot("paid", "Is it bought?", options.fixed({"bought": "buy"}), required=False),
    ),
    _free(
        "give",
        "hand over or put down something carried",
        give,
        Slot("item", "What?", options.carried, required=False),
        Slot("target", "To whom?", _receivers, required=False, default=options.likely_listener),
        Slot("count", "How many?", required=False, spoken=True),
    ),
    _free(
        "pause",
        "wait, or do something small and safe",
        pause,
        Slot("words", "What is done?", required=False),
        Slot("tried", "Which written try is it?", required=False, spoken=True),
    ),
    _free("impossible", "attempt what the character plainly cannot do", impossible),
)
