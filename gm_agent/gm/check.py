"""Holds one sentence against the facts: exactly for its form, and by meaning for what it claims."""

from collections.abc import Callable, Sequence

from gm_agent.base import metrics
from gm_agent.gm import claims, exact
from gm_agent.gm.facts import Facts
from gm_agent.models.entailment import Entailment

__all__ = ["MODEL", "Check", "Facts"]

MODEL = "MoritzLaurer/deberta-v3-base-zeroshot-v2.0"
_IMPLIED = 0.6
_COVERED = 0.3


class Check:
    def __init__(self, entailment: Callable[[], Entailment]) -> None:
        self._entailment = entailment

    def load(self) -> None:
        self._entailment()

    def fault(self, sentence: str, facts: Facts, before: Sequence[str] = ()) -> str | None:
        """Why the sentence may not follow those `before` it, or None if it may."""
        if reason := next(exact.faults(sentence, facts, before), None):
            return reason
        text = claims.in_context(sentence, facts, before)
        false = claims.false_ones(text, facts)
        odds = self.odds(text, false)
        implied = [claim for claim, p in zip(false, odds, strict=True) if p > _IMPLIED]
        return f"implies: {implied[0]}" if implied else None

    def passed(self, sentences: Sequence[str], facts: Facts) -> list[str]:
        """The sentences up to the first that may not be shown."""
        kept: list[str] = []
        for sentence in sentences:
            if self.fault(sentence, facts, kept):
                metrics.FALLBACKS.labels("stopped_sentence").inc()
                break
            kept.append(sentence)
        return kept

    def covered(self, prose: str, statements: Sequence[str]) -> list[str]:
        """Those of the engine's statements that the prose has already told."""
        odds = self.odds(prose, statements)
        return [text for text, p in zip(statements, odds, strict=True) if p > _COVERED]

    def odds(self, text: str, statements: Sequence[str]) -> list[float]:
        return [each["entailment"] for each in self._entailment().weigh(text, statements)]
