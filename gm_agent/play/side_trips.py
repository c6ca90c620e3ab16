"""Adds to the world what a player turns to and the adventure has not written, if it belongs."""

import re
from dataclasses import replace

from gm_agent.base.errors import ModelError
from gm_agent.base.phrases import each_sentence, mentions
from gm_agent.base.text import words
from gm_agent.gm import author, byways
from gm_agent.gm.interpreter import outings
from gm_agent.gm.interpreter.aims import TO, WHOM
from gm_agent.gm.interpreter.draft import Draft
from gm_agent.gm.interpreter.kinds import is_spoken
from gm_agent.gm.interpreter.mentions import find
from gm_agent.gm.interpreter.nouns import is_a_being, is_a_place, nouns, singular
from gm_agent.gm.interpreter.unlisted import Anyone, Misfit, NotToBeHad, Unheard, Unlisted
from gm_agent.play.exchange import Exchange
from gm_agent.tools import events as ev
from gm_agent.tools import options
from gm_agent.tools.names import MAX_NAME, a, sentence, the
from gm_agent.tools.state import Character
from gm_agent.tools.table import Table
from gm_agent.tools.tool import Call
from gm_agent.tools.world import scenes
from gm_agent.tools.world.actions import extras, open_lines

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
_SHOPS = re.compile(r"(?i)\b(?:i|we) (?:can )?(?:buy|purchase)\b|\bfor sale\b")
_WALKS = ("A short walk leads", "A wrong turning and a right one lead", "Two minutes' walk leads")
_NO_ARTICLE = ("home", "outside")
_KINDS: dict[str, author.Kind] = {"go": "place", "talk": "person", "take": "thing"}


def improvised(exchange: Exchange, draft: Draft, tool: str, missing: Unlisted) -> str | None:
    """The id of what was added. Raises `NotToBeHad` if it does not belong."""
    table, name = draft.table, _WHICHEVER.sub("", the(missing.name))
    kind = "person" if is_spoken(table.game.tools[tool]) else _KINDS.get(tool)
    if not kind or isinstance(missing, Unheard) or len(name) > MAX_NAME - 4:
        return None
    if refusal := _unheard_of(draft, name):
        raise NotToBeHad(refusal)
    if not isinstance(missing, Anyone) and _is_spoken_for(table, kind, name):
        if kind != "thing":
            return None
        if not byways.is_ordinary(words(name)[-1]):
            if extras(table):
                raise NotToBeHad(byways.dealing("sold out", len(name)).replace("{name}", name))
            return None
        name = f"spare {name}"  # So that it is not taken for the one that matters.
    if kind == "place" and isinstance(missing, Misfit):
        return None  # Walking over to the well is no journey.
    if kind == "place":
        scenes.require_a_way_out(table)
    proposal = _proposal(exchange, draft, kind, name)
    if not proposal.belongs:
        if proposal.text:
            raise NotToBeHad(proposal.text)
        return None
    for way in table.state.scene.exits if kind == "place" and proposal.text else ():
        known = table.state.places.get(way.id)
        if known and known.text.endswith(proposal.text):
            return way.id  # The pub is the tavern.
    since = len(table.events)
    draft.run(_call(kind, _as_typed(draft, name) if kind == "place" else name, proposal))
    if kind == "person":
        return next(e.character.id for e in table.events[since:] if isinstance(e, ev.Joined))
    return (table.state.scene.exits if kind == "place" else table.state.scene.things)[-1].id


def _unheard_of(draft: Draft, name: str) -> str | None:
    """A brand or a far city is typed with a capital, and is no kind of place that is written."""
    is_a_name = any(aim.is_a_name and name in aim.name for aim in draft.aims if aim.role != WHOM)
    if not is_a_name or byways.places_in(draft.table, name) or byways.is_ordinary(name):
        return None
    return byways.unheard_of(draft.table, draft.actor, _as_typed(draft, name))


def _as_typed(draft: Draft, name: str) -> str:
    """With the capitals of "chapel of Saint Orra"."""
    typed = re.search(re.escape(name), draft.said, re.IGNORECASE)
    return typed[0] if typed else name


def sought(draft: Draft, asked: str) -> str:
    """The "bar" in "is there a bar?", or in "there must be a bar. Where?"."""
    here = words(draft.table.state.scene.title)
    aims = [aim for aim in draft.aimed(TO, asked) if aim.head not in here]
    if written := [aim for aim in aims if byways.places_in(draft.table, aim.name)]:
        return outings.place_name(draft, max(written, key=lambda aim: aim.odds))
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
    if refusal := _unheard_of(draft, name):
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
    if kind == "person":
        return f"Yes, {a(singular(name))} is not far off."
    return f"It is only a short walk {_towards(name)}. {proposal.text}".strip()


def directions(exchange: Exchange, draft: Draft, who: Character, asked: str) -> str:
    """Someone's answer to "where is the bar?", if they have no line of their own about one."""
    table, name = draft.table, sought(draft, asked)
    is_after_goods = name == "shop" and "where" not in asked.lower()
    if not name or is_after_goods or who.side == "foe" or _is_spoken_for(table, "place", name):
        return ""
    own = " ".join(" ".join((line.says, *line.asks)) for line in open_lines(table, who).values())
    byway = byways.place(table, name, exchange.parts.notebook())
    if not byway or (name != "shop" and mentions(own, words(name)[-1])):
        return ""
    is_own = byway in table.adventure.byways
    more = each_sentence(byway.text)[0] if is_own else "You can't miss it."
    return f"{sentence(the(name))}? Not two minutes from here. {more}"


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
        refusal = byways.out_of_reach(draft.actor, name, notebook, carried=kind == "thing")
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
        if byways.is_its_own(table, name):
            return False
        titles = [table.state.scene.title, *(place.title for place in adventure.scenes.values())]
        ways = [way.name for place in adventure.scenes.values() for way in place.exits]
        fixtures = (thing for place in table.state.places.values() for thing in place.things)
        if any(words(thing.name)[-1:] == words(name)[-1:] for thing in fixtures if not thing.loose):
            return True
        if " " in name and any(mentions(way, name) for way in ways):
            return True
        return any(mentions(title, name) or mentions(name, title) for title in titles)
    has_numbers = (
        table.game.item(singular(name).replace(" ", "-")) or words(name)[-1] in nouns()["weapons"]
    )
    is_shown = author.speaks_of(table.state.scene.text, name) and not table.state.standing("foe")
    return bool(has_numbers and not is_shown) or any(
        mentions(it, name) for it in _of_the_plot(table)
    )


def _of_the_plot(table: Table) -> list[str]:
    """The names of the things that can be carried, and that the story turns on."""
    adventure, places = table.adventure, table.adventure.scenes.values()
    beats = [*adventure.beats, *(beat for place in places for beat in place.beats)]
    gates = (*beats, *(way for place in places for way in place.exits))
    ids = {id for beat in beats for id in (*beat.at, *beat.gives)}
    ids |= {fact.removeprefix("has:") for gate in gates for fact in gate.needs}
    names = {id: it.name for place in places for id, it in place.things.items() if it.portable}
    return [name for id, name in (names | adventure.items).items() if id in ids]


def _towards(name: str) -> str:
    if name in _NO_ARTICLE:
        return name
    return f"to {name if name.startswith('somewhere') else the(name)}"


def _call(kind: author.Kind, name: str, proposal: author.Proposal) -> Call:
    if kind == "person":
        return Call(tool="add_person", args={"trade": singular(name)})
    if kind == "thing":
        return Call(tool="add_thing", args={"name": name})
    walk = f"{_WALKS[len(name) % len(_WALKS)]} {_towards(name)}."
    text = proposal.text if mentions(proposal.text, name) else f"{walk} {proposal.text}".strip()
    args = {"name": sentence(the(name)), "description": text, "keeper": proposal.keeper}
    return Call(tool="add_place", args={slot: value for slot, value in args.items() if value})
