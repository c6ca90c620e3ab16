"""How each engine's questions are read."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from gm_agent.rules.readers import (
    city_chains,
    dungeon_melee,
    infinite_city,
    melee_chains,
    nexus,
    pbta,
)
from gm_agent.rules.readers.question import Label, Reader, longest
from gm_agent.tools.calculators import Calculator
from gm_agent.tools.game import Game


class Mention(NamedTuple):
    kind: str
    id: str
    span: range


@dataclass(frozen=True)
class Dialect:
    labels: Mapping[str, Label]
    readers: Sequence[Reader]
    things: Mapping[str, Mapping[str, str]]
    """Patterns by kind and id. A kind that shares a label's name stands for such a number."""
    chains: Sequence[Calculator] = ()
    """Sums of several steps, which readers may call as they do the game's calculators."""

    def mentions(self, text: str) -> list[Mention]:
        """The things named, in order. Where names overlap, the longest wins."""
        patterns = (
            ((kind, id), pattern)
            for kind, things in self.things.items()
            for id, pattern in things.items()
        )
        return [Mention(kind, id, span) for (kind, id), span in longest(text, patterns)]


_BY_ENGINE = {
    "dungeon_melee": Dialect(
        dungeon_melee.LABELS, dungeon_melee.READERS, dungeon_melee.THINGS, melee_chains.CHAINS
    ),
    "infinite_city": Dialect(
        infinite_city.LABELS, infinite_city.READERS, infinite_city.THINGS, city_chains.CHAINS
    ),
    "nexus": Dialect(nexus.LABELS, nexus.READERS, nexus.THINGS, nexus.CHAINS),
}


def dialect(game: Game) -> Dialect:
    if game.spec.engine == "pbta":
        return Dialect(pbta.LABELS, pbta.READERS, {"move": pbta.own_moves(game)})
    return _BY_ENGINE.get(game.spec.engine, Dialect({}, (), {}))
