"""What a part of a line can be, and which of a game's tools does it."""

from functools import cache, lru_cache

from gm_agent.content.files import read_as
from gm_agent.content.folder import CORPUS
from gm_agent.gm.interpreter.step import QUESTIONS
from gm_agent.tools.game import Game, Phrasing

ASIDE, GESTURE = IDLE = ("aside", "gesture")
"""Table talk and body language, which are no step."""
SWAYS = ("threat", "lie", "offer", "plea")
BLOWS = ("strike", "shoot")
REMARK = "remark"
"""Talk that only goes with a deed, and needs no reply."""
SPOKEN = ("talk", "show", REMARK, *SWAYS)
_FAMILIES = (
    IDLE,
    SWAYS,
    BLOWS,
    ("talk", "show"),
    ("feat", "sneak", "meddle", "plan"),
    ("look", "search"),
    ("give", "drop"),
    ("scene", "lore", "recall", "rules"),
)


@lru_cache(maxsize=256)
def family(act: str) -> tuple[str, ...]:
    """The acts that share its odds. Words that may be a threat or a plea are surely no chat."""
    return next((each for each in _FAMILIES if act in each), (act,))


def phrasings(game: Game) -> dict[str, Phrasing]:
    """All that a step can be."""
    own = {
        name: game.phrasings.get(name) or Phrasing(label=name, meaning=tool.description)
        for name, tool in game.tools.items()
        if not tool.improvises
    }
    return {name: game.phrasings[name] for name in QUESTIONS} | own


@lru_cache(maxsize=32)
def tools(game: Game) -> dict[str, str]:
    """For each act that the game has a tool for. A move that no act is for stands as its own."""
    known = phrasings(game)
    fitting = {act: [name for name in names if name in known] for act, names in _listed().items()}
    found = {act: names[0] for act, names in fitting.items() if names}
    return found | {own(name): name for name in known if name not in found.values()}


def own(tool: str) -> str:
    return f"own {tool}"


@cache
def _listed() -> dict[str, list[str]]:
    return read_as(dict[str, list[str]], CORPUS / "acts.yaml")
