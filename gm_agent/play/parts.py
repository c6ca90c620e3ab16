"""What play is handed."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from gm_agent.base.background import Background
    from gm_agent.content.games import Games
    from gm_agent.gm.answers import Answerer
    from gm_agent.gm.check import Check
    from gm_agent.gm.interpreter.agent import Agent
    from gm_agent.gm.notes import Notebook
    from gm_agent.gm.voice import Voice
    from gm_agent.models.model import Model
    from gm_agent.play.rulesets import Rulesets
    from gm_agent.rules.service import Answers
    from gm_agent.search.embedder import Embedder
    from gm_agent.search.index import RuleIndex
    from gm_agent.search.vectors import Vectors
    from gm_agent.storage.store import Store


@dataclass(frozen=True)
class Parts:
    """The slow ones come as functions, so that listing or exporting games loads none of them."""

    games: Games
    rulesets: Rulesets
    store: Store
    background: Background
    token_cap: int | None
    model: Callable[[], Model]
    agent: Callable[[], Agent]
    notebook: Callable[[], Notebook]
    voice: Callable[[], Voice]
    answerer: Callable[[], Answerer]
    check: Callable[[], Check]
    answers: Callable[[], Answers]
    embedder: Callable[[], Embedder]
    index: Callable[[], RuleIndex]
    vectors: Callable[[], Vectors]
