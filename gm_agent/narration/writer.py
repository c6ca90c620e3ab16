"""Has the model continue a true statement, and passes on only the sentences that check out."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import closing
from dataclasses import dataclass, field, replace

from gm_agent.errors import ModelError
from gm_agent.llm.model import Message, Model
from gm_agent.narration.check import fault
from gm_agent.narration.facts import Facts
from gm_agent.narration.stream import sentences

_TOKENS_A_WORD = 1.4
_SLACK = 30
_RETRIES = 1
_TEMPERATURE = 0.5


@dataclass
class Prose:
    written: list[str] = field(default_factory=list)
    stopped: list[tuple[str, str]] = field(default_factory=list)
    """Each sentence that nobody saw, and why."""
    failure: ModelError | None = None

    @property
    def words(self) -> int:
        return sum(len(sentence.split()) for sentence in self.written)


def write(
    model: Model,
    messages: Sequence[Message],
    facts: Facts,
    *,
    lead: str,
    words: int,
    openers: Sequence[str],
    on_sentence: Callable[[str], None],
) -> Prose:
    """One try for each opener: the words that the model must go on from, after a stop."""
    prose = Prose()
    try:
        for opener in openers:
            start = " ".join(filter(None, (lead, *prose.written, opener)))
            budget = int((words - prose.words) * _TOKENS_A_WORD) + _SLACK * (1 + 3 * model.capable)
            pieces = model.stream(
                messages, prefill=start, max_tokens=budget, temperature=_TEMPERATURE
            )
            with closing(pieces):
                stream = _after(opener, pieces)
                for sentence in sentences(stream, hold=model.capable):
                    so_far = replace(facts, earlier=[*facts.earlier, *prose.written])
                    if reason := fault(sentence, so_far):
                        prose.stopped.append((sentence, reason))
                        if model.capable:
                            continue
                        break  # What a small model writes next builds on the slip.
                    prose.written.append(sentence)
                    on_sentence(sentence)
                    if prose.words >= words and not model.capable:
                        break
            enough = words / 3 if model.capable else words
            if prose.words >= enough or (prose.written and len(prose.stopped) > _RETRIES):
                break
    except ModelError as error:
        prose.failure = error
    return prose


def _after(opener: str, pieces: Iterable[str]) -> Iterator[str]:
    yield opener
    yield from pieces
