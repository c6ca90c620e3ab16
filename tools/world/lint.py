"""Finds the mistakes in an adventure that its schema cannot: ids and flags that lead nowhere."""

from collections.abc import Collection, Iterator

from gm_agent.tools.adventure import Adventure, Beat, Gated, Happening
from gm_agent.tools.game import Game
from gm_agent.tools.state import Record

Path = tuple[str | int, ...]
Mistake = tuple[Path, str]


def mistakes(game: Game, adventure: Adventure) -> list[Mistake]:
    """Each mistake, with the keys that lead to it in the adventure's file."""
    return list(_Linter(game, adventure).run())


def _walk(value: object, path: Path = ()) -> Iterator[tuple[Path, Record]]:
    if isinstance(value, Record):
        yield path, value
        value = dict(value)
    if isinstance(value, dict | list):
        for key, child in value.items() if isinstance(value, dict) else enumerate(value):
            yield from _walk(child, (*path, key))


def _known(path: Path, named: object, known: Collection[str], what: str) -> Iterator[Mistake]:
    for name in named if isinstance(named, list | dict) else filter(None, [named]):
        if name not in known:
            yield path, f"There is no {what} {name!r}. Try: {', '.join(sorted(known)) or 'none'}."


class _Linter:
    def __init__(self, game: Game, adventure: Adventure) -> None:
        self.game, self.adventure = game, adventure
        self.parts = list(_walk(adventure))
        self.happenings = [part for _, part in self.parts if isinstance(part, Happening)]
        things = {id for place in adventure.scenes.values() for id in place.things}
        self.items = {*adventure.items, *things}
        self.flags = {flag for what in self.happenings for flag in what.sets}

    def run(self) -> Iterator[Mistake]:
        adventure = self.adventure
        yield from _known(("start",), adventure.start or " ", adventure.scenes, "scene")
        for id, person in adventure.people.items():
            path: Path = ("people", id)
            yield from _known((*path, "template"), person.template, self.game.templates, "template")
            if person.side == "party":
                yield (*path, "side"), "Only players are of the party. Use ally."
        for id, place in adventure.scenes.items():
            yield from _known(("scenes", id, "people"), place.people, adventure.people, "person")
            for number, way in enumerate(place.exits):
                path = ("scenes", id, "exits", number, "to")
                yield from _known(path, way.to, adventure.scenes, "scene")
        for path, part in self.parts:
            if isinstance(part, Happening):
                yield from self._happening(path, part)
            if isinstance(part, Beat):
                yield from self._beat(path, part)
            if isinstance(part, Gated):
                yield from self._gate(path, part)
        yield from self._unreachable()

    def _happening(self, path: Path, what: Happening) -> Iterator[Mistake]:
        adventure = self.adventure
        secretive = [id for id, person in adventure.people.items() if person.secret]
        fields: dict[str, tuple[Collection[str], str]] = {
            "reveals": (secretive, "person with a secret"),
            "arrive": (adventure.people, "person"),
            "leave": (adventure.people, "person"),
            "sides": (adventure.people, "person"),
            "rewards": (self.game.rewards, "reward"),
            "clock": (adventure.clocks, "clock"),
            "goes": (adventure.scenes, "scene"),
            "ending": (adventure.endings, "ending"),
        }
        for field, (known, kind) in fields.items():
            yield from _known((*path, field), getattr(what, field), known, kind)
        for field in ("gives", "takes"):
            yield from _known((*path, field), self._own(getattr(what, field)), self.items, "item")

    def _beat(self, path: Path, beat: Beat) -> Iterator[Mistake]:
        adventure, tools = self.adventure, self.game.tools
        # A game may resolve a tool as one of several moves, whose names only it knows.
        if not any(callable(tool.move) for tool in tools.values()):
            yield from _known((*path, "moves"), beat.moves, [*tools, "roll"], "move")
        targets = {*adventure.people, *adventure.scenes, *self.items}
        yield from _known((*path, "at"), self._own(beat.at), targets, "person or thing")
        yield from _known((*path, "fallen"), beat.fallen, adventure.people, "person")

    def _gate(self, path: Path, gate: Gated) -> Iterator[Mistake]:
        for field in ("needs", "unless"):
            where = (*path, field)
            for fact in getattr(gate, field):
                kind, colon, name = fact.partition(":")
                if kind == "has" and colon:
                    yield from _known(where, self._own([name]), self.items, "item")
                elif kind == "here" and colon:
                    here = {*self.adventure.people, *self.items}
                    yield from _known(where, self._own([name]), here, "person or thing")
                elif kind in ("out", "secret") and colon:
                    yield from _known(where, name, self.adventure.people, "person")
                elif not colon and fact not in self.flags:  # A game sets flags with other prefixes.
                    yield where, f"Nothing sets the flag {fact!r}."

    def _own(self, ids: list[str]) -> list[str]:
        """Those that are not the game's gear."""
        return [id for id in ids if not self.game.item(id)]

    def _unreachable(self) -> Iterator[Mistake]:
        adventure = self.adventure
        reached = {adventure.start, *(what.goes for what in self.happenings if what.goes)}
        waiting = list(reached)
        while waiting:
            ahead = {way.to for way in adventure.place(waiting.pop()).exits} - reached
            reached |= ahead
            waiting += ahead
        for id in adventure.scenes:
            if id not in reached and adventure.start in adventure.scenes:
                yield ("scenes", id), f"No way leads to the scene {id!r}."
        for id in adventure.endings:
            if not any(what.ending == id for what in self.happenings):
                yield ("endings", id), f"Nothing brings about the ending {id!r}."
