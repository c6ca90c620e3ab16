"""Simulated players fight with no edge of circumstance, and spend hold on staying alive."""

from collections.abc import Mapping, Sequence
from typing import ClassVar

from gm_agent.tools.infinite_city.arms import best_weapon
from gm_agent.tools.pbta.tactics import PbtaTactics
from gm_agent.tools.state import Character
from gm_agent.tools.table import Table
from gm_agent.tools.tool import Call


class CityTactics(PbtaTactics):
    preferences: ClassVar[Mapping[str, Sequence[str]]] = {"hold": ("self",)}

    def act(self, table: Table, who: Character) -> Call:
        args = {"target": self.target(table).id, "weapon": best_weapon(who)}
        return Call(tool="combat", actor=who.id, args=args)
