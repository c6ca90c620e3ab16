"""How a sensible player fights, for simulations."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from typing import ClassVar

from gm_agent.tools import events as ev
from gm_agent.tools.state import Character, Choice
from gm_agent.tools.table import Table
from gm_agent.tools.tool import Call


class Tactics(ABC):
    """Holds no state and rolls no dice, so a fight depends on its seed alone."""

    wound: ClassVar[str]
    """What counts as a wound, for a report's legend."""
    preferences: ClassVar[Mapping[str, Sequence[str]]] = {}
    """For each kind of choice, option ids from the most wanted. The rest follow as offered."""

    @abstractmethod
    def act(self, table: Table, who: Character) -> Call: ...

    @abstractmethod
    def health(self, who: Character) -> float:
        """From 0 to 1."""

    @abstractmethod
    def is_wound(self, who: Character, blow: ev.Damaged) -> bool: ...

    def whose_turn(self, table: Table, turn: int) -> Character:
        """With no turn order in the rules, players take it in turns."""
        standing = table.state.standing("party")
        return standing[turn % len(standing)]

    def target(self, table: Table) -> Character:
        """The foe nearest to falling."""
        return min(table.state.standing("foe"), key=self.health)

    def pick(self, table: Table, choice: Choice) -> list[str]:
        return best_picks(choice, self.preferences.get(choice.kind, ()))

    def beaten(self, table: Table) -> bool:
        return not table.state.standing("party")

    def tallies(self, table: Table) -> dict[str, float]:
        """Figures of the game's own for a finished fight, which a report averages."""
        return {}


def best_picks(choice: Choice, wanted: Sequence[str]) -> list[str]:
    """As many picks as are allowed, the wanted ones first."""
    rank = {id: place for place, id in enumerate(wanted)}
    legal = [option for option in choice.options if not option.refusal]
    legal.sort(key=lambda option: rank.get(option.id, len(rank)))
    return [option.id for option in legal for _ in range(option.limit)][: choice.max]
