"""The kinds of tool that a line is read differently for."""

from collections.abc import Mapping

from gm_agent.tools.game import Game
from gm_agent.tools.tool import Tool


def is_rolled(tool: Tool | None) -> bool:
    return bool(tool and tool.rolls and tool.move != "none")


def is_spoken(tool: Tool) -> bool:
    """Whether it is a roll to sway someone."""
    return is_rolled(tool) and _is_aimed(tool) and not tool.harms


def is_feat(tool: Tool | None) -> bool:
    """Whether it is a roll that is aimed at nobody."""
    return tool is not None and is_rolled(tool) and not _is_aimed(tool)


def likeliest_feat(game: Game, odds: Mapping[str, float]) -> str:
    feats = [name for name, tool in game.tools.items() if is_feat(tool)]
    return max(feats, key=lambda name: odds.get(name, 0), default="")


def _is_aimed(tool: Tool) -> bool:
    return any(slot.name == "target" and slot.default for slot in tool.slots)
