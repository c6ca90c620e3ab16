"""Has the model continue a true statement, and passes on only the sentences that check out."""

from collections.abc import Callable, Generator, Iterable, Sequence
from contextlib import closing
from dataclasses import dataclass, field, replace
from itertools import chain

from gm_agent.base.errors import ModelError
from gm_agent.base.sentences import growing, sentences
from gm_agent.gm.narrator import check, framing
from gm_agent.gm.narrator.facts import Facts
from gm_agent.gm.narrator.shots import Shot
from gm_agent.models.model import Message, Model

_TOKENS_A_WORD = 1.4
_SLACK = 120
_SHOT_TOKENS = 40
_SHOT_WORDS = 16
"""A small model's sentence is closed at the first clause past this, since it drifts as it runs."""
_CLIPPED = 9
_MOST_LOST = 4
_TEMPERATURE = 0.5


@dataclass
class Prose:
    written: list[str] = field(default_factory=list)
    stopped: list[tuple[str, str]] = field(default_factory=list)
    """Each sentence that nobody saw, and why."""
    words: int = 0
    """How many words of `written` are the model's own, and not an opener's."""
    failure: ModelError | None = None


@dataclass
class Writer:
    model: Model
    messages: Sequence[Message]
    facts: Facts
    on_sentence: Callable[[str], None]
    prose: Prose = field(default_factory=Prose)

    def freely(self, words: int) -> None:
        """A passage in the model's own way, asked for once more if little of it stands."""
        for _ in range(2):
            if self.prose.words < words / 3:
                budget = int((words - self.prose.words) * _TOKENS_A_WORD) + _SLACK
                pieces = self.model.stream(
                    self.messages,
                    prefill=" ".join(self.prose.written),
                    max_tokens=budget,
                    temperature=_TEMPERATURE,
                )
                self._sift(pieces)

    def in_shots(self, lead: str, shots: Sequence[Shot], words: int) -> None:
        """A sentence for each shot, until there are enough words."""
        for number, shot in enumerate(shots):
            if self.prose.words >= words or number - len(self.prose.written) >= _MOST_LOST:
                return
            with closing(self._after(lead, shot.opener)) as pieces:
                first = next(pieces, "")
                if first[:1].isupper() or first.lstrip().startswith(("<", "[")):
                    # Not every server makes its model go on from an opener.
                    self._sift(chain([first], pieces))
                    if self.prose.written:
                        return
                    continue
                sound, whole = self._shoot(shot, chain([shot.opener, first], pieces))
            # After one clipped sentence it writes nothing else, so it is made to go on.
            if whole and len(sound.split()) < _CLIPPED and sound.endswith("."):
                with closing(self._after(lead, start := f"{sound[:-1]},")) as pieces:
                    sound = self._shoot(shot, chain([start], pieces))[0] or sound
            if sound:
                self._keep(sound, shot.opener)

    def _after(self, lead: str, start: str) -> Generator[str, None, None]:
        prefill = " ".join((lead, *self.prose.written, start))
        return self.model.stream(
            self.messages, prefill=prefill, max_tokens=_SHOT_TOKENS, temperature=_TEMPERATURE
        )

    def _sift(self, pieces: Iterable[str]) -> None:
        for sentence in sentences(pieces, hold=True):
            if reason := self._fault(sentence):
                self.prose.stopped.append((sentence, reason))
            else:
                self._keep(sentence)

    def _shoot(self, shot: Shot, pieces: Iterable[str]) -> tuple[str, bool]:
        """What stands of a sentence, and whether that is all of it.

        Each clause is checked as it ends, so a slip costs only itself, and little time.
        """
        sound = ""
        for grown in growing(pieces, len(shot.opener)):
            sentence = framing.regendered(grown, shot, self.facts)
            if reason := self._fault(sentence) or framing.fault(sentence, shot, self.facts):
                self.prose.stopped.append((sentence, reason))
                return sound, False
            if len((sound := sentence).split()) >= _SHOT_WORDS:
                return sound, False
        return sound, bool(sound)

    def _fault(self, sentence: str) -> str | None:
        return check.fault(sentence, replace(self.facts, passage=self.prose.written))

    def _keep(self, sentence: str, opener: str = "") -> None:
        self.prose.written.append(sentence)
        self.prose.words += len(sentence.split()) - len(opener.split())
        self.on_sentence(sentence)
