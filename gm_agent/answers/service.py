"""Answers one rules question."""

from collections.abc import Sequence
from dataclasses import dataclass

from gm_agent.answers.answer import MAX_ANSWER, Answer
from gm_agent.runtime import Runtime
from gm_agent.tools.state import State

__all__ = ["Answer", "Asker", "answer"]


@dataclass(frozen=True)
class Asker:
    state: State
    character: str


def answer(
    runtime: Runtime,
    question: str,
    *,
    game: str | None,
    asker: Asker | None = None,
    earlier: Sequence[str] = (),
    use_model: bool = True,
) -> Answer:
    games = [game] if game else runtime.games.ids()
    hits = [hit for id in games for hit in runtime.index.search(id, question, 1)]
    best = max(hits, key=lambda hit: hit.similarity, default=None)
    if not best or best.similarity < 0.4:
        return Answer(answer="The rules do not cover that.", covered=False, game=game)
    text = best.rule.text[:MAX_ANSWER]
    return Answer(answer=text, covered=True, citations=[best.rule.cite()], game=game)
