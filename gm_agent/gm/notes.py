"""Finds the written answers that are nearest to a question, for an NPC or the game master."""

import math
import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import closing
from dataclasses import dataclass

import numpy as np

from gm_agent.base.phrases import clip
from gm_agent.base.sentences import continuing, sentences
from gm_agent.base.text import stem, words
from gm_agent.content.rules import Rule
from gm_agent.models.model import Message, Model
from gm_agent.search.classifier import Embed

SURE = 0.6
"""A note this likely to be the answer is given without asking any model."""
LIKELY = 0.25
"""Likely enough for a small model, which judges worse than the score does."""
_POSSIBLE = 0.03
_VERBATIM = 0.9
_WEIGHTS = (1.0, 4.0, 3.0, 1.2, 2.2)
_BIAS = -5.2
"""For the signs in `Notebook.nearest`, from a logistic fit that held out one ask of each line."""
_COPIED = 4
"""Words in which a model shows that it is reading a note out."""
_SAME = 0.75
_TOKENS = 45
_CURT = 5
_BLUFFS = re.compile(r"^((?:I don.t know|We do not know|Nothing)\b.*?),? but\b.*")
"""What a model adds to not knowing is made up."""


@dataclass(frozen=True)
class Note:
    says: str
    asks: Sequence[str] = ()
    about: Sequence[str] = ()
    key: str = ""
    live: bool = False
    """True if its words come from play, and so are not to be remembered as vectors."""


@dataclass(frozen=True)
class Found:
    note: Note
    odds: float


class Notebook:
    def __init__(self, embed: Embed, embed_written: Embed) -> None:
        """`embed_written` may remember what it is given, so no player's words go to it."""
        self.embed, self._embed_written = embed, embed_written

    def nearest(self, asked: str, notes: Sequence[Note]) -> list[Found]:
        """Each note that may answer, with how likely it is to, best first."""
        texts = [[*note.asks, *([] if note.live else [note.says])] for note in notes]
        vectors = self._embed_written([text for group in texts for text in group])
        query, wanted = self.embed([asked])[0], _stems(asked)
        stems = [_stems(" ".join((note.says, *note.asks, *note.about))) for note in notes]
        counts = {each: sum(each in own for own in stems) for each in wanted}
        rarity = {each: math.log((len(notes) + 1) / (n + 1)) for each, n in counts.items()}
        found, at = [], 0
        for note, group, own in zip(notes, texts, stems, strict=True):
            rows, at = vectors[at : at + len(group)], at + len(group)
            asks = rows[: len(note.asks)] if note.asks else rows
            centre = asks.mean(axis=0)
            nearest, overall = float((asks @ query).max()), centre @ query / np.linalg.norm(centre)
            signs = (
                nearest,
                overall,
                0.7 * overall if note.live else rows[-1] @ query,
                sum(rarity[each] for each in wanted & own) / (sum(rarity.values()) or 1),
                any(_stems(topic) and _stems(topic) <= wanted for topic in note.about),
            )
            odds = 1 / (1 + math.exp(-_BIAS - float(np.dot(_WEIGHTS, signs))))
            found.append(Found(note, 1 + nearest if nearest > _VERBATIM else odds))
        return sorted((f for f in found if f.odds > _POSSIBLE), key=lambda f: -f.odds)

    def reply(
        self, model: Model, messages: Sequence[Message], notes: Sequence[Note], start: str = ""
    ) -> Note | list[str]:
        """The note that the model reads out or paraphrases, or else its own sentences."""
        most = 2 if model.capable else 1
        own: list[str] = []
        read: list[Note] = []
        pieces = model.stream(messages, prefill=start, max_tokens=_TOKENS * most, temperature=0.4)
        with closing(pieces):
            for sentence in sentences(
                _until_copied(continuing(start, pieces), notes, read.append), hold=model.capable
            ):
                own.append(_BLUFFS.sub(r"\1.", sentence.strip('"“” ')))
                if len(own) >= most and len(" ".join(own).split()) > _CURT:
                    break
        if len(own) == 1 and own[0].endswith("?") and len(own[0].split()) < _CURT and not start:
            # It has only echoed the question, so it is made to go on.
            return self.reply(model, messages, notes, f"{own[0]} Well,")
        if read or not (own and notes):
            return read[0] if read else own
        vectors = self.embed([" ".join(own), *(note.says for note in notes)])
        alike = vectors[1:] @ vectors[0]
        return notes[int(alike.argmax())] if alike.max() > _SAME else own


def _until_copied(
    pieces: Iterable[str], notes: Sequence[Note], on_copied: Callable[[Note], None]
) -> Iterator[str]:
    """The rest of a note need not be generated, and is better as it was written."""
    text = ""
    for piece in pieces:
        text += piece
        said = " ".join(words(text))
        copied = [note for note in notes if _is_copy(said, " ".join(words(note.says)))]
        if len(copied) == 1:
            on_copied(copied[0])
            return
        yield piece


def _is_copy(said: str, note: str) -> bool:
    opening = len(said.split()) >= _COPIED and note.startswith(said)
    tail = said.split()[-_COPIED - 2 :]
    return opening or said == note or (len(tail) > _COPIED + 1 and " ".join(tail) in note)


def _stems(text: str) -> set[str]:
    return {stem(word) for word in words(text) if len(word) > 2}


def gist(rule: Rule) -> str:
    """A rule's first sentence, since a model on a CPU pays for each word."""
    first = re.split(r"(?<=[.;:]) ", " ".join(rule.text.split()))[0]
    return clip(rule.text, 160) if rule.origin == "house" else clip(first, 90)
