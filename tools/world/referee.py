"""What a person who runs the game may do. No model is offered these, and everyone sees them."""

import re
from collections.abc import Callable

from gm_agent.tools import choices
from gm_agent.tools import events as ev
from gm_agent.tools.adventure import Adventure, Place
from gm_agent.tools.names import clean_name, free_id, listed
from gm_agent.tools.notation import MAX_DICE, MAX_SIDES
from gm_agent.tools.refusal import Refused
from gm_agent.tools.slots import barred
from gm_agent.tools.state import Character, Choice, Option, Scene, Side, State, Thing
from gm_agent.tools.table import CANCEL, REAL_DICE, Table
from gm_agent.tools.tool import Args, Call
from gm_agent.tools.world import gm, scenes

MAX_PRESENT = 20
MAX_PLACES = 100
MAX_PROSE = 4000
SIDES: dict[str, Side] = {"foe": "foe", "neutral": "neutral", "ally": "ally"}
_NOTE = "referee"
_BY_HAND, _BY_ENGINE = "acts for NPCs", "leaves NPCs to the engine"
_BLANK = "A Blank Scene"


def blank() -> Adventure:
    bare = Place(title=_BLANK, text="The referee has yet to set the scene.", safe=True)
    return Adventure(id="blank", title="A Referee's Table", start="blank", scenes={"blank": bare})


def take_seat(table: Table) -> None:
    table.note(_NOTE, _BY_HAND)


def acts_for_npcs(state: State) -> bool:
    """Whether a turn order stops at each NPC, for the referee."""
    return state.notes.get(_NOTE) == _BY_HAND


def add(table: Table, args: Args) -> None:
    """`people` is a line of `template name` for each. They come at once, to share a first round."""
    side, people = _side(args), args.get("people", "").splitlines()
    if not (lines := [line.split(maxsplit=1) for line in people if line.strip()]):
        raise Refused(f"Name a kind: {', '.join(table.game.templates)}.")
    _clear_the_way(table)
    came = [_newcomer(table, template, "".join(name), side) for template, *name in lines]
    stance = {"foe": "against the party", "ally": "on the party's side"}.get(side, "here")
    table.tell(f"{listed([who.name for who in came])} {'are' if came[1:] else 'is'} {stance}.")


def _newcomer(table: Table, template: str, name: str, side: Side) -> Character:
    state, game = table.state, table.game
    if template not in game.templates:
        raise Refused(f"There is no kind {template[:40]!r}. Try: {', '.join(game.templates)}.")
    if len(state.standing(*SIDES.values())) >= MAX_PRESENT:
        raise Refused(f"A scene holds at most {MAX_PRESENT} NPCs.")
    cast = {who.name.casefold() for who in state.characters.values()}
    cast |= {person.name.casefold() for person in table.adventure.people.values()}
    if name.casefold() in cast:
        raise Refused(f"{name} is already part of this story.")
    kind, number = re.sub(r"[-_]", " ", template).title(), 1
    while not name or name.casefold() in cast:
        name, number = f"{kind} {number}", number + 1
    name = clean_name(name)
    who = game.npc(template, free_id(name, {*state.characters, *table.adventure.people}), name)
    who.side, who.place = side, None if side == "ally" else state.scene.id
    table.emit(ev.Joined(character=who))
    return table[who.id]


def set_scene(table: Table, args: Args) -> None:
    """Take the party to a place, which is made if it is new. Any `text` becomes its description."""
    state, title = table.state, clean_name(args.get("title", ""))
    text = _prose(args, "text", required=False)
    _clear_the_way(table)
    known = {place.title.casefold(): id for id, place in table.adventure.scenes.items()}
    known |= {place.title.casefold(): id for id, place in state.places.items()}
    if not (id := known.get(title.casefold())):
        _new_place(table, title, text or f"The party comes to {title}.")
        return
    if id != state.scene.id:
        scenes.enter(table, id)
    elif not text:
        raise Refused(f"The party is already in {title}.")
    if text:
        table.emit(ev.SceneSet(scene=state.scene.model_copy(update={"text": text})))
        table.story(text)


def _new_place(table: Table, title: str, text: str) -> None:
    """With a way there and back. The first takes the place of the blank scene."""
    state, here = table.state, table.state.scene
    if len(state.places) >= MAX_PLACES:
        raise Refused(f"A game has at most {MAX_PLACES} places.")
    if here.title == _BLANK:
        place = here.model_copy(update={"title": title, "text": text})
    else:
        id = free_id(title, {*state.places, *table.adventure.scenes})
        onward, back = Thing(id=id, name=title), Thing(id=here.id, name=here.title)
        table.emit(ev.SceneSet(scene=here.model_copy(update={"exits": [*here.exits, onward]})))
        table.note("came_from", here.id)
        place = Scene(id=id, title=title, text=text, exits=[back])
    table.emit(ev.SceneSet(scene=place))
    table.story(text)


def say(table: Table, args: Args) -> None:
    """The referee's own prose, or an NPC's words."""
    words = _prose(args, "text")
    if "who" not in args:
        table.story(words)
        return
    who, to = _npc(table, args), _anyone(table)
    text = f"{who.name} says, “{words}”"
    table.emit(ev.Spoke(who=who.id, to=to.id, says=words, improvised=True, text=text))


def attack(table: Table, args: Args) -> None:
    who, target = _npc(table, args), _present(table, args.get("target", ""))
    if target.status != "up" or target is who:
        raise Refused(f"{who.name} cannot attack {target.name}.")
    _clear_the_way(table)
    table.game.act_for(table, who, target)


def auto(table: Table, args: Args) -> None:
    """Whatever the engine would have them do."""
    who = _npc(table, args)
    _clear_the_way(table)
    table.game.act_for(table, who, None)


def wait(table: Table, args: Args) -> None:
    who = _npc(table, args)
    _clear_the_way(table)
    table.game.pass_for(table, who)
    table.tell(f"{who.name} holds back.")


def leave_npcs(table: Table, args: Args) -> None:
    way = _BY_ENGINE if args.get("to") == "engine" else _BY_HAND
    table.note(_NOTE, way)
    table.tell(f"The referee {way}.")


def set_side(table: Table, args: Args) -> None:
    """`side` may also be "gone"."""
    who = _npc(table, args)
    _clear_the_way(table)
    if args.get("side") == "gone":
        table.emit(ev.StatusSet(who=who.id, status="gone", text=f"{who.name} leaves."))
        return
    scenes.set_side(table, who, _side(args))
    stance = {"foe": "turns on the party", "ally": "sides with the party"}
    table.tell(f"{who.name} {stance.get(who.side, 'stands aside')}.")


def harm(table: Table, args: Args) -> None:
    who = _present(table, args.get("who", ""))
    if args.get("severity") not in ("1", "2", "3"):
        raise Refused("Harm runs from 1, a knock, to 3, grievous.")
    if who.status != "up":
        raise Refused(f"{who.name} is already {who.status}.")
    _clear_the_way(table)
    table.game.harm(table, who, int(args["severity"]))


def tick(table: Table, args: Args) -> None:
    _clear_the_way(table)
    if not gm.advance_clock(table, _anyone(table)):
        raise Refused("No clock has a step left.")


def call_for(table: Table, args: Args) -> None:
    """The player still makes the roll, and any choice that it needs."""
    who, tool = _present(table, args.get("who", "")), table.game.tools.get(args.get("move", ""))
    if not (who.is_player and tool and not tool.improvises):
        raise Refused("Name a player's character, and one of their moves.")
    if reason := barred(table, who, tool):
        raise Refused(reason)
    _clear_the_way(table)
    why = _prose(args, "for", required=False).rstrip(".")
    table.offer(
        Choice(
            kind="clarify",
            who=who.id,
            prompt=f"The referee calls on {who.name} for {tool.title}{why and ': '}{why}.",
            options=[Option(id="0", label="Roll", words=["ok", "yes", tool.title]), CANCEL],
            optional=True,
            data={"calls": choices.CALLS.dump_json([Call(tool=tool.name)]).decode()},
        )
    )


def enter_dice(table: Table, args: Args) -> None:
    """Real dice, as in "d100 37 d6 4 2", for someone's next rolls. None takes them back."""
    who, typed = _present(table, args.get("who", "")), args.get("faces", "").lower().split()
    entered: list[tuple[int, int]] = []
    sides = 0
    for word in typed:
        if not re.fullmatch(r"d?[0-9]{1,4}", word) or not (sides or word[0] == "d"):
            raise Refused("Name the die and then what it shows, as in d6 4 5.")
        if word[0] == "d":
            sides = int(word[1:])
        elif 1 <= (face := 100 if (word, sides) == ("00", 100) else int(word)) <= sides:
            entered.append((sides, face))
        else:
            raise Refused(f"A d{sides} cannot show {word}.")
        if sides > MAX_SIDES or len(entered) > MAX_DICE:
            raise Refused(f"Enter at most {MAX_DICE} dice, of at most {MAX_SIDES} sides.")
    if typed and not entered:
        raise Refused("Say what each die shows, as in d6 4 5.")
    table.note(REAL_DICE, [[sides, face] for sides, face in entered] or None, who)
    shown = listed([f"{face} on a d{sides}" for sides, face in entered])
    table.tell(
        f"Real dice for {who.name}: {shown}." if shown else f"The seed rolls for {who.name}."
    )


def drop_spare_dice(table: Table, since: int) -> None:
    """Damage dice that were entered for a blow that missed are not kept for the next."""
    if table.state.pending:
        return
    for event in table.events[since:]:
        if isinstance(event, ev.Rolled) and event.physical:
            table.note(REAL_DICE, None, table[event.actor])


def _clear_the_way(table: Table) -> None:
    """A question that a player may ignore is dropped, and one that they owe is waited for."""
    while choice := table.state.pending:
        choices.withdraw(table, table[choice.who])


def _anyone(table: Table) -> Character:
    return (table.state.standing("party") or table.state.party)[0]


def _present(table: Table, id: str) -> Character:
    here = {who.id: who for who in table.state.present}
    if id not in here:
        raise Refused(f"Name one of: {', '.join(who.name for who in here.values())}.")
    return here[id]


def _npc(table: Table, args: Args) -> Character:
    who = _present(table, args.get("who", ""))
    if who.is_player:
        raise Refused(f"{who.name} is a player's to play.")
    if who.status != "up":
        raise Refused(f"{who.name} is {who.status}.")
    return who


def _side(args: Args) -> Side:
    if args.get("side") not in SIDES:
        raise Refused(f"The sides are {listed(list(SIDES))}.")
    return SIDES[args["side"]]


def _prose(args: Args, name: str, *, required: bool = True) -> str:
    text = args.get(name, "").strip()
    if len(text) > MAX_PROSE or (required and not text):
        raise Refused(f"Write from 1 to {MAX_PROSE:,} characters.")
    return text


def _tool(run: Callable[[Table, Args], None]) -> Callable[[Table, Args], Character]:
    def checked(table: Table, args: Args) -> Character:
        if _NOTE not in table.state.notes:
            raise Refused("This game has no referee. Start one that has, with --referee.")
        run(table, args)
        return _anyone(table)

    return checked


TOOLS = {
    "referee_add": _tool(add),
    "referee_scene": _tool(set_scene),
    "referee_say": _tool(say),
    "referee_attack": _tool(attack),
    "referee_auto": _tool(auto),
    "referee_wait": _tool(wait),
    "referee_npcs": _tool(leave_npcs),
    "referee_side": _tool(set_side),
    "referee_harm": _tool(harm),
    "referee_tick": _tool(tick),
    "referee_call": _tool(call_for),
    "referee_dice": _tool(enter_dice),
}
