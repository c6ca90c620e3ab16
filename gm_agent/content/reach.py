"""Which of an adventure's scenes and endings a party could ever reach.

It assumes lucky dice and ignores `unless`, so whatever it calls out of reach truly is.
"""

from collections.abc import Iterator

from gm_agent.content.mistakes import Found, walk
from gm_agent.tools.adventure import Adventure, Beat, Gated, Happening
from gm_agent.tools.game import Game


def sets(what: Happening) -> list[str]:
    """The flags that it sets."""
    return [*what.sets, *([f"secret:{what.reveals}"] if what.reveals else [])]


def out_of_reach(adventure: Adventure, game: Game) -> Found:
    reached = _Reach(adventure, game)
    for scene in adventure.scenes:
        if scene not in reached.scenes:
            yield (
                ("scenes", scene),
                f"No party can reach the scene {scene!r}. Add an exit to it, or ease `needs`.",
            )
    for ending in adventure.endings:
        if ending not in reached.endings:
            yield (
                ("endings", ending),
                f"No party can reach the ending {ending!r}. Add an `ending`, or ease `needs`.",
            )


class _Reach:
    def __init__(self, adventure: Adventure, game: Game) -> None:
        self._adventure, self._game = adventure, game
        self.scenes = {adventure.start}
        self.endings: set[str] = set()
        self._flags: set[str] = set()
        self._met: set[str] = set()
        self._carried: set[str] = set()
        self._written = {id: _happenings(place) for id, place in adventure.scenes.items()}
        self._anywhere = _happenings(adventure.model_copy(update={"scenes": {}}))
        known, growing = -1, (self.scenes, self._flags, self._met, self._carried)
        while known < (known := sum(map(len, growing))):
            self._spread()

    def _spread(self) -> None:
        for scene in list(self.scenes):
            place = self._adventure.scenes[scene]
            self._met |= {*place.people, *place.things, *(way.to for way in place.exits)}
            self._carried |= {id for id, prop in place.things.items() if prop.portable}
            self.scenes |= {way.to for way in place.exits if self._opens(way)}
        for what in list(self._possible()):
            self._flags.update(sets(what))
            self._met.update(what.arrive, what.gives)
            self._carried.update(what.gives)
            self.scenes.update(filter(None, [what.goes]))
            self.endings.update(filter(None, [what.ending]))

    def _possible(self) -> Iterator[Happening]:
        for written in (self._anywhere, *(self._written[scene] for scene in self.scenes)):
            for what in written:
                gated = isinstance(what, Gated) and not self._opens(what)
                if not gated and (not isinstance(what, Beat) or self._has_its_cast(what)):
                    yield what

    def _opens(self, gate: Gated) -> bool:
        return all(map(self._can_hold, gate.needs))

    def _can_hold(self, flag: str) -> bool:
        kind, _, name = flag.partition(":")
        if flag in self._flags or not name or kind == "secret":
            return flag in self._flags
        if kind == "has":
            return name in self._carried or self._is_gear(name)
        return name in self._met if kind in ("here", "out") else True

    def _is_gear(self, name: str) -> bool:
        """Anyone may be carrying the game's own gear."""
        return self._game.item(name) is not None

    def _has_its_cast(self, beat: Beat) -> bool:
        aimed = not beat.at or any(at in self._met or self._is_gear(at) for at in beat.at)
        return aimed and self._met.issuperset(beat.fallen)


def _happenings(within: object) -> list[Happening]:
    return [part for _, part in walk(within) if isinstance(part, Happening)]
