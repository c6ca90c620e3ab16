"""Has a model write a passage, one checked sentence at a time. Play and log stories share it."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import closing
from dataclasses import dataclass, field
from itertools import islice

from gm_agent.base.phrases import mentions
from gm_agent.base.sentences import continuing, sentences
from gm_agent.models.model import Message, Model

_TOKENS = 40
_A_CLAUSE = 3
_GOES_ON = ("and", "only", "so", "causing", "sending", "leaving")
_BOLDER = 0.2
"""Added after a stopped sentence, so that the next try is not the same."""


@dataclass
class Writing:
    written: list[str] = field(default_factory=list)
    """The model's sentences."""
    stopped: list[tuple[str, str]] = field(default_factory=list)
    """Each sentence that nobody saw, and why."""


@dataclass
class Writer:
    model: Model
    fault: Callable[[str, Sequence[str]], str | None]
    """Why a sentence may not follow those before it, if it may not."""
    opener: Callable[[Writing], str]
    """The first words of a small model's next sentence."""
    mended: Callable[[str], str] = str
    on_sentence: Callable[[str], None] = lambda _: None
    temperature: float = 0.45
    tries: int = 2

    def write(
        self,
        messages: list[Message],
        draft: Writing,
        *,
        most: int,
        curt: int = 0,
        through: str = "",
    ) -> None:
        """Add up to `most` sentences. The first `curt` end with the clause that has `through`."""
        model, written = self.model, draft.written
        while len(written) < most and len(draft.stopped) < self.tries:
            start = "" if model.capable else self.opener(draft)
            wanted = most - len(written) if model.capable else 1
            pieces = model.stream(
                messages,
                prefill=" ".join((*written, start)).strip(),
                max_tokens=_TOKENS * wanted,
                temperature=self.temperature + _BOLDER * len(draft.stopped),
            )
            # The model is stopped before the check runs, since the two would fight for the CPU.
            with closing(pieces):
                text = continuing(start, pieces)
                text = (
                    _one_clause(text, "" if written else through) if len(written) < curt else text
                )
                offered = list(islice(sentences(text, hold=model.capable), wanted))
            if self._kept(offered, draft) and (model.capable or not offered):
                return

    def _kept(self, offered: list[str], draft: Writing) -> bool:
        """Pass on each sentence, up to the first that is stopped."""
        for sentence in map(self.mended, offered):
            if reason := self.fault(sentence, draft.written):
                draft.stopped.append((sentence, reason))
                return False
            self.on_sentence(sentence)
            draft.written.append(sentence)
        return True


def _one_clause(pieces: Iterator[str], through: str) -> Iterator[str]:
    """After ", and" or "but", a small model tells an outcome twice, or invents a consequence."""
    held, words, told = "", 0, ""
    for piece in pieces:
        is_all_told = not through or mentions(told, through)
        goes_on = piece.strip() in _GOES_ON and (is_all_told or piece != " and")
        turns, told = piece == " but" or (held and goes_on), told + piece
        if turns and words >= _A_CLAUSE:
            yield "."
            return
        words = len(told.split())
        piece, held = (held, piece) if piece == "," else (held + piece, "")
        yield piece
