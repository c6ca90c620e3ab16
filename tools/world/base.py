"""What every game builds on: the world's tools, under its own moves."""

from abc import abstractmethod
from collections.abc import Mapping, Sequence
from functools import cached_property

from gm_agent.tools.game import Game
from gm_agent.tools.tool import Tool
from gm_agent.tools.world.actions import WORLD_TOOLS
from gm_agent.tools.world.improvise import IMPROVISING_TOOLS


class WorldGame(Game):
    @abstractmethod
    def moves(self) -> Sequence[Tool]:
        """The game's own tools. It replaces one of the world's by using its name."""

    @cached_property
    def tools(self) -> Mapping[str, Tool]:
        return {tool.name: tool for tool in (*WORLD_TOOLS, *IMPROVISING_TOOLS, *self.moves())}
