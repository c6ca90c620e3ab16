"""The kinds of tool that a line is read differently for."""

from collections.abc import Mapping

from gm_agent.tools.game import Game
from gm_agent.tools.tool import Tool


def is_rolled(tool: Tool | None) -> bool:
    return bool(tool and tool.rolls and tool.move != "none")


def is_spoken(tool: Tool) -> bool:
    """Whether it is a roll to sway someone."""
    return is_rolled(tool) and tool.is_aimed and not tool.harms


def is_feat(tool: Tool | None) -> bool:
    """Whether it is a roll that is aimed at nobody."""
    return tool is not None and is_rolled(tool) and not tool.is_aimed


def likeliest_feat(game: Game, odds: Mapping[str, float]) -> str:
    feats = [name for name, tool in game.tools.items() if is_feat(tool)]
    return max(feats, key=lambda name: odds.get(name, 0), default="")
