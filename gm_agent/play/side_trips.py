"""Adds to the world what a player turns to and the adventure has not written, if it belongs."""

import re
from dataclasses import replace

from gm_agent.base.errors import ModelError
from gm_agent.base.phrases import mentions
from gm_agent.base.text import words
from gm_agent.gm import author, byways
from gm_agent.gm.interpreter.draft import Draft
from gm_agent.gm.interpreter.kinds import is_spoken
from gm_agent.gm.interpreter.mentions import find
from gm_agent.gm.interpreter.nouns import is_a_being, is_a_place, nouns
from gm_agent.gm.interpreter.unlisted import Anyone, Misfit, NotToBeHad, Unheard, Unlisted
from gm_agent.play.exchange import Exchange
from gm_agent.tools import events as ev
from gm_agent.tools import options
from gm_agent.tools.names import MAX_NAME, a, sentence, the
from gm_agent.tools.state import Character
from gm_agent.tools.table import Table
from gm_agent.tools.tool import Call
from gm_agent.tools.world import scenes
from gm_agent.tools.world.actions import open_lines

_IS_THERE = re.compile(
    r"(?i)(?:\b(?:(?:is|are) there|where(?:['’]?s| is| are)"
    r"|(?:i|we) (?:find|see)|(?:place|it) have)"
    r" (?:like )?(?:an?|any|the(?: nearest| closest)?)|^\W*any) ((?:[a-z-]+ )??[a-z-]+)\b"
    r"(?= *(?:[?,.]|$|(?:or|near\w*|around|about|here|close|any\w+|on|in|at|that|wh\w+|i|we)\b))"
)
_WHICHEVER = re.compile(
    r"(?i)^the (?:(?:nearest|closest|nearby|passing|random|local) )?| (?:\w+where|here|nearby)$"
)
_WHERE = re.compile(r"(?i).*\bwhere\b")
_SHOPS = re.compile(r"(?i)\b(?:i|we) (?:buy|purchase)\b|\bfor sale\b")
_KINDS: dict[str, author.Kind] = {"go": "place", "talk": "person", "take": "thing"}


def improvised(exchange: Exchange, draft: Draft, tool: str, missing: Unlisted) -> str | None:
    """The id of what was added. Raises `NotToBeHad` if it does not belong."""
    table, name = draft.table, _WHICHEVER.sub("", the(missing.name))
    kind = "person" if is_spoken(table.game.tools[tool]) else _KINDS.get(tool)
    if not kind or isinstance(missing, Unheard) or len(name) > MAX_NAME - 4:
        return None
    if not isinstance(missing, Anyone) and _is_spoken_for(table, kind, name):
        return None
    if kind == "place" and isinstance(missing, Misfit):
        return None  # Walking over to the well is no journey.
    if kind == "place":
        scenes.require_a_way_out(table)
    proposal = _proposal(exchange, draft, kind, name)
    if not proposal.belongs:
        if proposal.text:
            raise NotToBeHad(proposal.text)
        return None
    since = len(table.events)
    draft.run(_call(kind, name, proposal))
    if kind == "person":
        return next(e.character.id for e in table.events[since:] if isinstance(e, ev.Joined))
    return (table.state.scene.exits if kind == "place" else table.state.scene.things)[-1].id


def sought(draft: Draft, asked: str) -> str:
    """The "bar" in "is there a bar?", or in "there must be a bar. Where?"."""
    if found := _IS_THERE.search(asked):
        return found[1].lower()
    if _SHOPS.search(asked):
        return "shop"
    if _WHERE.match(asked):
        return "".join(byways.places_in(draft.table, draft.said)[-1:])
    return byways.asked_after(draft.table, asked)


def nearby(exchange: Exchange, draft: Draft, name: str, *, rules: bool) -> str:
    """The answer to "is there a bar?". Going there puts the same question, and gets the same.

    One that may be for the `rules` is answered only if it is plainly of a place.
    """
    embed = exchange.parts.embedder().embed
    if refusal := byways.foreign(draft.table, draft.actor, name):
        return refusal
    is_listed = byways.place(draft.table, name, exchange.parts.notebook())
    is_of_a_thing = find(draft.said, options.things(draft.table.state.scene.things))
    if (is_of_a_thing or _is_spoken_for(draft.table, "thing", name)) and not is_listed:
        return ""
    kind: author.Kind = "place" if is_listed or is_a_place(name, embed) else "person"
    if rules and (name == "shop" or not (is_listed or words(name)[-1] in nouns()["places"])):
        return ""
    if (kind == "person" and not is_a_being(name, embed)) or _is_spoken_for(
        draft.table, kind, name
    ):
        return ""
    proposal = _proposal(exchange, draft, kind, name)
    if not proposal.belongs:
        return proposal.text
    return f"Yes, {a(name)} is not far off. {proposal.text}".strip()


def directions(exchange: Exchange, draft: Draft, who: Character, asked: str) -> str:
    """Someone's answer to "where is the bar?", if they have no line of their own about one."""
    table, name = draft.table, sought(draft, asked)
    if name in ("", "shop") or who.side == "foe" or _is_spoken_for(table, "place", name):
        return ""
    own = " ".join(" ".join((line.says, *line.asks)) for line in open_lines(table, who).values())
    if mentions(own, words(name)[-1]) or not byways.place(table, name, exchange.parts.notebook()):
        return ""
    return f"{sentence(the(name))}? Not two minutes from here. You can't miss it."


def sketched(exchange: Exchange, draft: Draft, call: Call) -> Call:
    """A call of `go`, with a first sight of the place if the adventure has left that open."""
    table = draft.table
    to = call.args.get("exit", "")
    place = table.adventure.place(to)
    if not place.sketched or to in table.state.places or draft.tried(call) is None:
        return call
    try:
        model = exchange.model()
        sight = author.sketch(table, place.title, model, exchange.avoided) if model else ""
    except ModelError as error:
        exchange.failure, sight = error, ""
    return call.model_copy(update={"args": call.args | {"sight": sight}}) if sight else call


def _proposal(exchange: Exchange, draft: Draft, kind: author.Kind, name: str) -> author.Proposal:
    """A model has a say only on a place that nobody has written."""
    table, notebook = draft.table, exchange.parts.notebook()
    if kind != "place":
        refusal = byways.out_of_reach(draft.actor, name, notebook)
        return author.Proposal(not refusal, refusal or "")
    if written := byways.place(table, name, notebook):
        return author.Proposal(True, written.text, written.keeper)
    try:
        model = exchange.model()
        found = author.propose(table, name, model, exchange.avoided) if model else None
    except ModelError as error:
        exchange.failure, found = error, None
    if found and found.keeper and not is_a_being(found.keeper, notebook.embed):
        return replace(found, keeper="")
    return found or author.Proposal(False)


def _is_spoken_for(table: Table, kind: author.Kind, name: str) -> bool:
    """Whether the plot or the rules own that name, so that no double of it may be made."""
    adventure = table.adventure
    if kind == "person":
        named = [[who.name, *who.aliases] for who in adventure.people.values()]
        return name[0].isupper() or any(name in map(str.lower, each) for each in named)
    if kind == "place":
        titles = [table.state.scene.title, *(place.title for place in adventure.scenes.values())]
        ways = [way.name for place in adventure.scenes.values() for way in place.exits]
        fixtures = (thing for place in table.state.places.values() for thing in place.things)
        if any(words(thing.name)[-1:] == words(name)[-1:] for thing in fixtures if not thing.loose):
            return True
        if " " in name and any(mentions(way, name) for way in ways):
            return True
        return any(mentions(title, name) or mentions(name, title) for title in titles)
    props = [prop for place in adventure.scenes.values() for prop in place.things.values()]
    trifles = {id for who in adventure.people.values() for line in who.lines for id in line.gives}
    items = [name for id, name in adventure.items.items() if id not in trifles]
    owned = [*items, *(prop.name for prop in props if prop.portable)]
    has_numbers = table.game.item(name.replace(" ", "-")) or words(name)[-1] in nouns()["weapons"]
    return bool(has_numbers) or any(mentions(each, name) for each in owned)


def _call(kind: author.Kind, name: str, proposal: author.Proposal) -> Call:
    if kind == "person":
        return Call(tool="add_person", args={"trade": re.sub(r"(?<=[^s])s$", "", name)})
    if kind == "thing":
        return Call(tool="add_thing", args={"name": name})
    text = proposal.text or "It is not hard to find."
    text = re.sub(r"^It\b", lambda _: sentence(the(name)), text)
    args = {"name": sentence(the(name)), "description": text, "keeper": proposal.keeper}
    return Call(tool="add_place", args={slot: value for slot, value in args.items() if value})
