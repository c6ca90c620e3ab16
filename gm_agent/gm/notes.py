"""Finds the written answers that are nearest to a question, for an NPC or the game master."""

import math
import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import closing
from dataclasses import dataclass
from functools import cache, lru_cache
from itertools import pairwise

import numpy as np

from gm_agent.base.phrases import clip, each_sentence, mentions
from gm_agent.base.sentences import continuing, sentences
from gm_agent.base.text import stem, words
from gm_agent.content.files import read_as
from gm_agent.content.folder import CORPUS
from gm_agent.content.rules import Rule
from gm_agent.gm.asking import questions
from gm_agent.models.model import Message, Model
from gm_agent.search.classifier import Embed
from gm_agent.search.embedder import Matrix

SURE = 0.75
"""A note this likely to be the answer is given without asking any model."""
LIKELY = 0.25
"""Likely enough for a small model, which judges worse than the score does."""
_POSSIBLE = 0.02
_VERBATIM = 0.92
_WEIGHTS = (1.7, 4.6, 2.3, 1.6, 0.42, 0.7, 0.4)
_BIAS, _LONGER = -4.8, -0.8
"""For the signs in `_signs`, and the log of a question's length. Fitted to 659 labelled lines."""
_MOST_RARITY = 12
_USUAL_PAIRS, _MOST_PAIRS = 1, 3
_VIEWS = 4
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

    def speaks_of(self, *names: str) -> bool:
        text = " ".join((self.says, *self.asks, *self.about))
        return any(mentions(text, name) for name in names)


@dataclass(frozen=True)
class Found:
    note: Note
    odds: float


class Notebook:
    def __init__(self, embed: Embed, embed_written: Embed) -> None:
        """`embed_written` may remember what it is given, so no player's words go to it."""
        self.embed, self.embed_written = embed, embed_written

    def nearest(self, asked: str, notes: Sequence[Note]) -> list[Found]:
        """Each note that may answer, with how likely it is to, best first."""
        asked = _spelled_out(asked)
        texts = [[*note.asks, *([] if note.live else [note.says])] for note in notes]
        vectors = self.embed_written([text for group in texts for text in group])
        parts = [each for each in each_sentence(asked) if words(each)[2:]][-_VIEWS:]
        views = [asked, *parts, questions(asked)[-1]]
        meanings = dict(zip(distinct := list(set(views)), self.embed(distinct), strict=True))
        seen, wanted = np.stack([meanings[view] for view in views]), _stems(asked)
        stems = [_stems(" ".join((note.says, *note.asks, *note.about))) for note in notes]
        pairs = _pairs((questions(asked)[-1],))
        counts = {each: sum(each in own for own in stems) for each in wanted}
        rarity = {each: math.log((len(notes) + 1) / (n + 1)) for each, n in counts.items()}
        bias, found, at = _BIAS + _LONGER * math.log(1 + len(words(asked))), [], 0
        for note, group, own in zip(notes, texts, stems, strict=True):
            rows, at = vectors[at : at + len(group)], at + len(group)
            shared = min(sum(rarity[each] for each in wanted & own), _MOST_RARITY)
            on_topic = any(_stems(topic) and _stems(topic) <= wanted for topic in note.about)
            phrased = min(len(pairs & _pairs(tuple(note.asks))), _MOST_PAIRS) - _USUAL_PAIRS
            signs = (*_signs(note, rows, seen), shared, on_topic, phrased)
            odds = 1 / (1 + math.exp(-bias - float(np.dot(_WEIGHTS, signs))))
            alike = float((rows @ seen[0]).max())
            found.append(Found(note, 1 + alike if alike > _VERBATIM else odds))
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


def _signs(note: Note, rows: Matrix, views: Matrix) -> tuple[float, ...]:
    """How like a note is to all that was said, to its likest sentence, and to its last question."""
    asks = rows[: len(note.asks)] if note.asks else rows
    centre = asks.mean(axis=0)
    overall = views @ centre / np.linalg.norm(centre)
    answer = 0.7 * overall[0] if note.live else rows[-1] @ views[0]
    return overall[0], overall.max(), (asks @ views[-1]).max(), answer


def _spelled_out(text: str) -> str:
    long = _shorthand()
    return re.sub(r"[\w'’]+", lambda word: long.get(word[0].lower(), word[0]), text).strip() or text


@cache
def _shorthand() -> dict[str, str]:
    return read_as(dict[str, str], CORPUS / "shorthand.yaml")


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


@lru_cache(maxsize=4096)
def _stems(text: str) -> frozenset[str]:
    return frozenset(stem(word) for word in words(text) if len(word) > 2)


@lru_cache(maxsize=4096)
def _pairs(texts: tuple[str, ...]) -> frozenset[tuple[str, str]]:
    """Words in a row, since an embedding hardly tells "where is" from "what is"."""
    return frozenset(pair for text in texts for pair in pairwise(map(stem, words(text))))


def gist(rule: Rule) -> str:
    """A rule's first sentence, since a model on a CPU pays for each word."""
    first = re.split(r"(?<=[.;:]) ", " ".join(rule.text.split()))[0]
    return clip(rule.text, 160) if rule.origin == "house" else clip(first, 90)
