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
from gm_agent.tools.state import Character, Choice, Option, Pronoun, Scene, Side, State, Thing
from gm_agent.tools.table import CANCEL, ENTERED, Table
from gm_agent.tools.tool import Args, Call
from gm_agent.tools.world import gm, scenes

MAX_PRESENT = 20
MAX_PLACES = 100
MAX_PROSE = 4000
SIDES: dict[str, Side] = {"foe": "foe", "neutral": "neutral", "ally": "ally"}
_PRONOUNS: dict[str, Pronoun] = {"he": "he", "she": "she", "it": "it"}
_NOTE = "referee"
_BY_HAND, _BY_ENGINE = "acts for NPCs", "leaves NPCs to the engine"


def blank() -> Adventure:
    bare = Place(title="A Blank Scene", text="The referee has yet to set the scene.", safe=True)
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


def meet(table: Table, args: Args) -> None:
    """Someone from the table's lore, with the game's most ordinary stats. Any host may do this."""
    _clear_the_way(table)
    name, state = clean_name(args.get("name", "")), table.state
    known = next((w for w in state.characters.values() if w.name == name), None)
    if known and known.notes.get("lore") and known.status == "up" and known not in state.present:
        table.emit(ev.Moved(who=known.id, place=state.scene.id))
    else:
        known = _newcomer(table, table.game.templates[0], name, "neutral", args)
        table.note("lore", True, known)
    table.story(f"{name} is here. {known.description}".strip())


def _newcomer(
    table: Table, template: str, name: str, side: Side, looks: Args | None = None
) -> Character:
    state, game = table.state, table.game
    if template not in game.templates:
        raise Refused(f"There is no kind {template[:40]!r}. Try: {', '.join(game.templates)}.")
    if len(state.standing(*SIDES.values())) >= MAX_PRESENT:
        raise Refused(f"A scene holds at most {MAX_PRESENT} NPCs.")
    cast = {who.name.casefold() for who in state.characters.values()}
    cast |= {person.name.casefold() for person in table.adventure.people.values()}
    if name.casefold() in cast:
        raise Refused(f"{name} is already part of this story.")
    kind, number = template.replace("-", " ").title(), 1
    while not name or name.casefold() in cast:
        name, number = f"{kind} {number}", number + 1
    id = free_id(name, {*state.characters, *table.adventure.people})
    who = game.npc(template, id, clean_name(name))
    who.side, who.place = side, None if side == "ally" else state.scene.id
    if looks:
        who.description = _prose(looks, "description", required=False)
        who.pronoun = _PRONOUNS.get(looks.get("pronoun", ""), "they")
    table.emit(ev.Joined(character=who))
    return table[id]


def set_scene(table: Table, args: Args) -> None:
    """Take the party to a place, which is made if it is new. Any `text` becomes its description."""
    state, title = table.state, clean_name(args.get("title", ""))
    text, here = _prose(args, "text", required=False), table.state.scene
    _clear_the_way(table)
    titles = {place.title.casefold(): id for id, place in table.adventure.scenes.items()}
    titles |= {place.title.casefold(): id for id, place in state.places.items()}
    if id := titles.get(title.casefold()):
        if id != here.id:
            scenes.enter(table, id)
        elif not text:
            raise Refused(f"The party is already in {title}.")
        if text:
            table.emit(ev.SceneSet(scene=state.scene.model_copy(update={"text": text})))
    elif here.title == blank().scenes["blank"].title:
        table.emit(ev.SceneSet(scene=here.model_copy(update={"title": title, "text": text})))
    else:
        if len(state.places) >= MAX_PLACES:
            raise Refused(f"A game has at most {MAX_PLACES} places.")
        id = free_id(title, {*state.places, *table.adventure.scenes})
        onward, back = Thing(id=id, name=title), Thing(id=here.id, name=here.title)
        table.emit(ev.SceneSet(scene=here.model_copy(update={"exits": [*here.exits, onward]})))
        table.emit(ev.SceneSet(scene=Scene(id=id, title=title, text=text, exits=[back])))
    table.story(text or ("" if title.casefold() in titles else f"The party comes to {title}."))


def say(table: Table, args: Args) -> None:
    """The referee's own prose, or an NPC's words."""
    text = _prose(args, "text")
    if "who" not in args:
        table.story(text)
        return
    who, to = _npc(table, args), table.state.party[0].id
    text, says = f"{who.name} says, “{text}”", text
    table.emit(ev.Spoke(who=who.id, to=to, says=says, improvised=True, text=text))


def act(table: Table, args: Args) -> None:
    """`deed` is attack, wait, or auto for whatever the engine would have them do."""
    who = _npc(table, args)
    if args.get("deed") not in ("attack", "wait", "auto"):
        raise Refused("An NPC may attack or wait, or be left to the engine.")
    if args["deed"] == "attack":
        target = _present(table, args.get("target", ""))
        if target.status != "up" or target is who:
            raise Refused(f"{who.name} cannot attack {target.name}.")
    _clear_the_way(table)
    table.game.act_for(table, who, args)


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
    why = _prose(args, "for", required=False)
    prompt = f"The referee calls on {who.name} for {tool.title}{why and ': '}{why.rstrip('.')}."
    table.offer(
        Choice(
            kind="clarify",
            who=who.id,
            prompt=prompt,
            options=[Option(id="0", label="Roll", words=["ok", "yes", tool.title]), CANCEL],
            optional=True,
            data={"calls": choices.CALLS.dump_json([Call(tool=tool.name)]).decode()},
        )
    )


def enter_dice(table: Table, args: Args) -> None:
    """Real dice, which stand in for the seed's in that character's next rolls."""
    who, typed = _present(table, args.get("who", "")), args.get("faces", "").split()
    faces = [int(face) for face in typed if re.fullmatch(r"[0-9]{1,4}", face)]
    if len(faces) != len(typed) or not all(1 <= face <= MAX_SIDES for face in faces):
        raise Refused("Give what each die shows, as in 4 5. A d100's 00 is 100.")
    if len(faces) > MAX_DICE:
        raise Refused(f"Enter at most {MAX_DICE} dice at once.")
    table.note(ENTERED, [*faces] or None, who)
    shown = listed(list(map(str, faces)))
    table.tell(
        f"Real dice for {who.name}: {shown}." if faces else f"The seed rolls for {who.name}."
    )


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
        if run is not meet and _NOTE not in table.state.notes:
            raise Refused("This game has no referee. Start one that has, with --referee.")
        run(table, args)
        return _anyone(table)

    return checked


TOOLS = {
    "host_meet": _tool(meet),
    "referee_add": _tool(add),
    "referee_scene": _tool(set_scene),
    "referee_say": _tool(say),
    "referee_act": _tool(act),
    "referee_npcs": _tool(leave_npcs),
    "referee_side": _tool(set_side),
    "referee_harm": _tool(harm),
    "referee_tick": _tool(tick),
    "referee_call": _tool(call_for),
    "referee_dice": _tool(enter_dice),
}
