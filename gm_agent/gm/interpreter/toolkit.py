"""A game's tools as LangChain tools. They take names and not ids, so their schemas never change."""

from dataclasses import dataclass, field
from typing import Any

from langchain_core.tools import BaseTool, StructuredTool
from langgraph.runtime import get_runtime

from gm_agent.gm.interpreter import schemas
from gm_agent.gm.interpreter.acts import phrasings
from gm_agent.gm.interpreter.guided import ToolCall
from gm_agent.gm.interpreter.rehearsal import NOWHERE
from gm_agent.gm.interpreter.step import Step
from gm_agent.gm.interpreter.steps import Steps
from gm_agent.models.model import Model
from gm_agent.tools.dice import Dice
from gm_agent.tools.game import Game, Phrasing
from gm_agent.tools.refusal import Refused
from gm_agent.tools.state import Character, State
from gm_agent.tools.table import Table
from gm_agent.tools.tool import Tool

_NAMED = ("words", "target", "using")
"""The system prompt explains them once, since in each tool they would overflow a small context."""


@dataclass
class Job:
    steps: Steps
    model: Model | None
    weighed: dict[tuple[str, str], Step] = field(default_factory=dict)
    """The second opinion behind each call, by its tool and words. It is no model's to give."""


def as_call(step: Step) -> ToolCall:
    return step.tool, {
        "words": step.words,
        "target": step.target,
        "using": step.using,
    } | step.judged


def as_step(name: str, args: dict[str, Any]) -> Step:
    given = {key: str(value) for key, value in args.items() if value not in (None, "")}
    named = {key: given.pop(key, "") for key in _NAMED}
    return Step(name, named["words"], named["target"], named["using"], judged=given)


def tools(game: Game) -> list[BaseTool]:
    moves = [_move(game, name, phrasing) for name, phrasing in phrasings(game).items()]
    return [*moves, *(_improvising(game, t) for t in game.tools.values() if t.improvises)]


def _move(game: Game, name: str, phrasing: Phrasing) -> BaseTool:
    properties: dict[str, object] = {key: {"type": "string"} for key in _NAMED}
    for slot, choices in phrasing.slots.items():
        about = "; ".join(f"{id}: {choice.meaning}" for id, choice in choices.items())
        properties[slot] = {"type": "string", "enum": list(choices), "description": about}
    return StructuredTool(
        name=name,
        description=game.tools[name].description if name in game.tools else phrasing.meaning,
        args_schema={"type": "object", "properties": properties, "required": ["words"]},
        func=lambda **args: _take(name, args),
    )


def _improvising(game: Game, tool: Tool) -> BaseTool:
    # Their options come from the game alone, so an empty table shows them all.
    table = Table(game, NOWHERE, State(game=game.id), Dice(""))
    schema = schemas.parameters(table, Character(id="", name=""), tool)
    if not schema["properties"]:  # Gemini refuses an object with none.
        schema["properties"] = {"words": {"type": "string"}}
    return StructuredTool(
        name=tool.name,
        description=tool.description,
        args_schema=schema,
        func=lambda words="", **args: _add(tool.name, args),
    )


def _take(name: str, args: dict[str, Any]) -> str:
    job, step = get_runtime(Job).context, as_step(name, args)
    job.steps.take(job.weighed.get((name, step.words), step))
    return job.steps.draft.refusal or "Done."


def _add(name: str, args: dict[str, Any]) -> str:
    draft = get_runtime(Job).context.steps.draft
    try:
        draft.run(schemas.checked(draft.table, draft.actor, name, args))
    except (Refused, schemas.Malformed) as refusal:
        return f"{name} was refused: {refusal}"
    return f"{name} is done, with {args}. Now call the tool for the player's action."
