"""Loads an adventure, and finds what in it could never work."""

import re
from collections.abc import Collection
from pathlib import Path

from gm_agent.content import reach
from gm_agent.content.files import Document
from gm_agent.content.mistakes import Found, Loc, Mistakes, unknown, walk
from gm_agent.tools.adventure import (
    Adventure,
    Beat,
    Exit,
    Gated,
    Happening,
    Line,
    Person,
    Place,
    Stunt,
)
from gm_agent.tools.game import Game

MAX_REWARD = 9999


def load_adventure(path: Path, game: Game) -> Adventure:
    """Raises `Mistakes` unless `game` can play it."""
    document = Document(path)
    adventure = document.parse(Adventure)
    if found := document.locate(check_adventure(adventure, game)):
        raise Mistakes(found)
    return adventure


def check_adventure(adventure: Adventure, game: Game) -> Found:
    dangling = list(_Names(adventure, game).check())
    # One wrong name can cut off half the story, which is not worth reporting twice.
    yield from dangling or reach.out_of_reach(adventure, game)


class _Names:
    """Everything that an adventure may refer to."""

    def __init__(self, adventure: Adventure, game: Game) -> None:
        self._adventure, self._game = adventure, game
        self._parts = list(walk(adventure))
        self._things = {thing for place in adventure.scenes.values() for thing in place.things}
        self._items = self._things | set(adventure.items)
        self._targets = {*self._items, *adventure.people, *adventure.scenes}
        self._flags = {
            flag
            for _, part in self._parts
            if isinstance(part, Happening)
            for flag in reach.sets(part)
        }

    def check(self) -> Found:
        yield from _among(("start",), self._adventure.start, "scene", self._adventure.scenes)
        for loc, part in self._parts:
            if isinstance(part, Person):
                yield from self._person(loc, part)
            if isinstance(part, Place):
                yield from _among((*loc, "people"), part.people, "person", self._adventure.people)
            if isinstance(part, Exit):
                yield from _among((*loc, "to"), part.to, "scene", self._adventure.scenes)
            if isinstance(part, Stunt):
                yield from self._stunt(loc, part)
            if isinstance(part, Line):
                items = {*self._items, *filter(self._game.item, part.gives)}
                yield from _among((*loc, "gives"), part.gives, "item", items)
            if isinstance(part, Gated):
                yield from self._gate(loc, part)
            if isinstance(part, Happening):
                yield from self._happening(loc, part)
            if isinstance(part, Beat):
                yield from self._beat(loc, part)

    def _person(self, loc: Loc, person: Person) -> Found:
        yield from _among((*loc, "template"), person.template, "template", self._game.templates)
        for kind, lines in person.reactions.items():
            for number, line in enumerate(lines):
                at = (*loc, "reactions", kind, number)
                yield from _placeholders(at, line, ["actor", "blow", "name"])
        if person.side == "party":
            yield (*loc, "side"), "Only players are of the party. Use ally, neutral or foe."
        if any(recipe.id == loc[-1] for recipe in self._game.spec.characters):
            yield loc, f"{loc[-1]!r} is the id of a ready-made character. Choose another."

    def _stunt(self, loc: Loc, stunt: Stunt) -> Found:
        yield from _among((*loc, "at"), stunt.at, "person or thing", self._targets)
        known = ["actor", "target"] if stunt.blow else ["actor"]
        yield from _placeholders((*loc, "works"), stunt.works, known)
        yield from _placeholders((*loc, "fails"), stunt.fails, known)

    def _gate(self, loc: Loc, gate: Gated) -> Found:
        for field, flags in (("needs", gate.needs), ("unless", gate.unless)):
            for number, flag in enumerate(flags):
                yield from self._fact((*loc, field, number), flag)
        for flag in sorted(set(gate.needs) & set(gate.unless)):
            yield (*loc, "unless"), f"{flag!r} is in both `needs` and `unless`. Remove one."

    def _fact(self, loc: Loc, flag: str) -> Found:
        kind, _, name = flag.partition(":")
        if flag in self._flags:
            return
        if name and kind == "after":
            yield from self._earlier(loc, name)
        elif not name or kind == "secret":
            yield loc, unknown("`sets` or `reveals` for the flag", flag, self._flags)
        elif kind == "has" and not self._game.item(name):
            yield from _among(loc, name, "item", self._items)
        elif kind == "here":
            yield from _among(loc, name, "person or thing", {*self._adventure.people, *self._items})
        elif kind == "out":
            yield from _among(loc, name, "person", self._adventure.people)
        elif kind != "has":
            # A game's own flags name the scene or person that they concern, as `past:cellar` does.
            yield from _among(loc, name.split(":")[0], "scene or person", self._targets)

    def _earlier(self, loc: Loc, name: str) -> Found:
        """`after:ADVENTURE:FLAG`. An adventure that the game does not list is taken on trust."""
        id, _, flag = name.partition(":")
        if flag and (earlier := self._game.spec.adventures.get(id)):
            yield from _among(loc, flag, f"flag that {id} leaves", self._left_by(earlier))

    def _left_by(self, earlier: Adventure) -> set[str]:
        names = _Names(earlier, self._game)
        return {
            *names._flags,
            *(f"ending:{id}" for id in earlier.endings),
            *(f"has:{id}" for id in names._items),
            *(f"{how}:{id}" for how in ("met", "out", "dead", "ally") for id in earlier.people),
        }

    def _happening(self, loc: Loc, what: Happening) -> Found:
        adventure, people = self._adventure, self._adventure.people
        secrets = [id for id, person in people.items() if person.secret]
        for field, kind, known in (
            ("reveals", "person with a secret", secrets),
            ("arrive", "person", people),
            ("leave", "person", people),
            ("sides", "person", people),
            ("rewards", "reward", self._game.rewards),
            ("clock", "clock", adventure.clocks),
            ("goes", "scene", adventure.scenes),
            ("ending", "ending", adventure.endings),
            ("gives", "item", {*self._items, *filter(self._game.item, what.gives)}),
            ("takes", "item", {*self._items, *filter(self._game.item, what.takes)}),
        ):
            yield from _among((*loc, field), getattr(what, field), kind, known)
        if "party" in what.sides.values():
            yield (*loc, "sides"), "Only players are of the party. Use ally, neutral or foe."
        for name, amount in what.rewards.items():
            if not (least := 0 if name == "xp" else -MAX_REWARD) <= amount <= MAX_REWARD:
                yield (*loc, "rewards", name), f"This reward runs from {least} to {MAX_REWARD}."
        yield from _placeholders((*loc, "text"), what.text, ["actor"])

    def _beat(self, loc: Loc, beat: Beat) -> Found:
        targets = {*self._targets, *filter(self._game.item, beat.at)}
        yield from _among((*loc, "moves"), beat.moves, "move", [*self._game.tools, "roll"])
        yield from _among((*loc, "at"), beat.at, "person, thing, item or scene", targets)
        yield from _among((*loc, "to"), beat.to, "person", self._adventure.people)
        yield from _among((*loc, "fallen"), beat.fallen, "person", self._adventure.people)


def _placeholders(loc: Loc, text: str, known: Collection[str]) -> Found:
    for name in re.findall(r"\{(\w+)\}", text):
        yield from _among(loc, name, "placeholder", known)


def _among(
    loc: Loc, names: str | list[str] | dict[str, object] | None, kind: str, known: Collection[str]
) -> Found:
    for number, name in enumerate([names] if isinstance(names, str) else names or ()):
        if name not in known:
            yield (*loc, number if isinstance(names, list) else name), unknown(kind, name, known)
