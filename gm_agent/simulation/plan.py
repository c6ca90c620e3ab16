"""Which fights to run: every encounter, with every party, under every setting of the switches."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import product

from gm_agent.base.errors import BadInput, NotFound, TooLarge
from gm_agent.tools import creation, engine
from gm_agent.tools.adventure import Adventure, Person, Place
from gm_agent.tools.game import Game
from gm_agent.tools.names import free_id
from gm_agent.tools.refusal import Refused
from gm_agent.tools.state import Character, State

MAX_SIDE = 12
MAX_MATCHES = 500
EACH = "each"
_COUNTED = re.compile(r"(?P<template>[^:]+?)(?:\s*:\s*(?P<count>[0-9]{1,3}))?")


@dataclass(frozen=True)
class Match:
    """One row of a report."""

    encounter: Adventure
    party: list[Character]
    blank: State


def plan(
    game: Game,
    *,
    adventure: str | None = None,
    scenes: Sequence[str] = (),
    foes: Sequence[str] = (),
    parties: Sequence[str] = (),
    switches: Sequence[str] = (),
    compare: Sequence[str] = (),
) -> list[Match]:
    encounters = [_from_templates(game, listed) for listed in foes]
    if scenes or not foes:
        encounters += _from_scenes(_adventure(game, adventure), scenes)
    sides, blanks = _parties(game, parties), _blanks(game, switches, compare)
    if (count := len(encounters) * len(sides) * len(blanks)) > MAX_MATCHES:
        raise TooLarge(f"That makes {count} rows, and the most is {MAX_MATCHES}. Ask for fewer.")
    return [Match(*parts) for parts in product(encounters, sides, blanks)]


def _unknown(kind: str, name: str, known: Sequence[str]) -> NotFound:
    return NotFound(f"There is no {kind} {name[:60]!r}. Try: {', '.join(known) or 'none'}.")


def _arena(id: str, title: str, people: Mapping[str, Person]) -> Adventure:
    """A bare room, so that no story steps into the fight."""
    # The prefix keeps an NPC's id apart from any player's.
    cast = {f"npc:{name}": person for name, person in people.items()}
    room = Place(title=title, text="", people=list(cast))
    return Adventure(id=id, title=title, start="arena", people=cast, scenes={"arena": room})


def _from_templates(game: Game, listed: str) -> Adventure:
    people: dict[str, Person] = {}
    for entry in listed.lower().split(","):
        if not (parsed := _COUNTED.fullmatch(entry.strip())) or int(parsed["count"] or 1) < 1:
            raise BadInput(f"Cannot read the foes {listed[:60]!r}. Write them like orc:2,ogre.")
        if (template := parsed["template"]) not in game.templates:
            raise _unknown("kind of foe", template, game.templates)
        for _ in range(int(parsed["count"] or 1)):
            id = free_id(template, people)
            people[id] = Person(name=id, template=template, side="foe")
            if len(people) > MAX_SIDE:
                raise TooLarge(f"A side has at most {MAX_SIDE} fighters. Name fewer foes.")
    return _arena(listed, listed, people)


def _adventure(game: Game, id: str | None) -> Adventure:
    known = game.spec.adventures
    if id and id not in known:
        raise _unknown("adventure", id, list(known))
    return known[id or next(iter(known))]


def _from_scenes(adventure: Adventure, wanted: Sequence[str]) -> list[Adventure]:
    fights = {}
    for id, place in adventure.scenes.items():
        cast = {name: adventure.people[name] for name in place.people}
        if against := [person.template for person in cast.values() if person.side == "foe"]:
            fighters = {name: who for name, who in cast.items() if who.side != "neutral"}
            fights[id] = _arena(id, f"{place.title} ({', '.join(against)})", fighters)
    if not fights:
        raise BadInput(f"No scene of {adventure.title} opens with a foe. Name some --foes.")
    if missing := [id for id in wanted if id not in fights]:
        raise _unknown("scene with a fight called", missing[0], list(fights))
    return [fights[id] for id in wanted or fights]


def _parties(game: Game, listed: Sequence[str]) -> list[list[Character]]:
    recipes = {recipe.id: recipe for recipe in game.spec.characters}
    parties = []
    for party in listed or list(recipes)[:1]:
        for members in list(recipes) if party == EACH else [party]:
            side: dict[str, Character] = {}
            for id in (member.strip().lower() for member in members.split(",")):
                if id not in recipes:
                    raise _unknown("ready-made character", id, [*recipes, EACH])
                if len(side) == MAX_SIDE:
                    raise TooLarge(f"A side has at most {MAX_SIDE} fighters. Name a smaller party.")
                twin = recipes[id].model_copy(update={"id": free_id(id, side)})
                side[twin.id] = creation.make_character(game, twin)
            parties.append(list(side.values()))
    return parties


def _blanks(game: Game, switches: Sequence[str], compare: Sequence[str]) -> list[State]:
    values: dict[str, list[str]] = {}
    for setting in switches:
        name, equals, chosen = setting.partition("=")
        if not equals:
            raise BadInput(f"Cannot read the switch {setting[:60]!r}. Write it as NAME=VALUE.")
        values[name.strip()] = [value.strip() for value in chosen.split(",")]
    known = {switch.name: switch for switch in game.switches}
    for name in compare:
        if name not in known:
            raise _unknown("switch", name, list(known))
        values[name] = [str(value) for value in known[name].values]
    try:
        return [
            engine.new_state(game, dict(zip(values, chosen, strict=True)))
            for chosen in product(*(dict.fromkeys(each) for each in values.values()))
        ]
    except Refused as refusal:
        raise BadInput(str(refusal)) from None
