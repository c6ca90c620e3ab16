"""What every game builds on: the world's tools, under its own moves."""

from abc import abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import cached_property

from gm_agent.tools.game import Game
from gm_agent.tools.tool import Slot, Tool
from gm_agent.tools.world.actions import WORLD_TOOLS
from gm_agent.tools.world.improvise import IMPROVISING_TOOLS


class WorldGame(Game):
    @abstractmethod
    def moves(self) -> Sequence[Tool]:
        """The game's own tools. It replaces one of the world's by using its name."""

    @cached_property
    def tools(self) -> Mapping[str, Tool]:
        every = (*WORLD_TOOLS, *IMPROVISING_TOOLS, *self.moves())
        return {
            tool.name: replace(tool, slots=tuple(map(self._worded, tool.slots))) for tool in every
        }

    def _worded(self, slot: Slot) -> Slot:
        """The slot, with the stock synonyms on its options."""
        if not (offered := slot.options):
            return slot
        stock = self.spec.stock
        return replace(
            slot, options=lambda table, who: stock.worded(slot.name, offered(table, who))
        )
