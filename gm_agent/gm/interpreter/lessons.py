"""Fits the reader to `corpus/lines/`, where each part of a player's line is labelled as an act."""

import os
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import accumulate, pairwise
from pathlib import Path
from zipfile import BadZipFile

import numpy as np

from gm_agent.base.text import digest
from gm_agent.content.folder import CORPUS
from gm_agent.gm.interpreter import aims, features, nouns
from gm_agent.gm.interpreter.acts import SPOKEN
from gm_agent.gm.interpreter.aims import InContext
from gm_agent.gm.interpreter.marking import nameless, unmarked
from gm_agent.search import regression
from gm_agent.search.classifier import Embed
from gm_agent.search.embedder import Embedder
from gm_agent.search.regression import Example, Regression

DIVIDES = "divides"
_PART = re.compile(r"\[(\w+): ([^\]]+)\]")
_SMOOTHING = 8
_WEIGHTS = {"played": 3, "speeches": 2, "side-trips": 2}
"""Lines that were typed in play teach more than those that were made up. Two kinds are few."""
_PLAYED = CORPUS / "lines" / "played.txt"
_TAGGED = CORPUS / "lines" / "side-trips.txt"
"""The one file whose lines also have their aims tagged."""


@dataclass(frozen=True)
class Lesson:
    setting: Sequence[str]
    acts: Sequence[str]
    parts: Sequence[str]


@dataclass(frozen=True)
class Learned:
    acts: Regression
    joints: Regression
    tagger: Regression
    follows: dict[tuple[str, str], float]
    """For two acts in a row, how much likelier than usual the second is."""


def learned(cache: Path, embed: Embed, in_context: InContext) -> Learned:
    """Fitting takes about a minute, so it is kept until the lines or the code change."""
    code = (features.__file__, aims.__file__, nouns.__file__, regression.__file__, __file__)
    sources = [*_files(), CORPUS / "nouns.yaml", *map(Path, code)]
    key = digest("".join([Embedder.name, *(path.read_text("utf-8") for path in sources)]))
    path, every = cache / f"reader-{key[:16]}.npz", lessons()
    try:
        acts, joints, tagger = _load(path)
    except (OSError, ValueError, KeyError, EOFError, BadZipFile):
        acts, joints = fitted(every, embed)
        tagger = aims.fitted(tagged(), in_context)
        _save(path, acts, joints, tagger)
    return Learned(acts, joints, tagger, follows(every))


def lessons() -> list[Lesson]:
    texts = (path.read_text("utf-8") * _WEIGHTS.get(path.stem, 1) for path in _files())
    return [lesson for text in texts for lesson in _read(aims.TAG.sub(r"\2", text))]


def tagged() -> list[tuple[str, str]]:
    """The act and the words of each part. Speeches from play show what is only spoken of."""
    speeches = (each for each in _parts(_PLAYED) if each[0] in SPOKEN and "{" not in each[1])
    return [(act, unmarked(part)) for act, part in (*_parts(_TAGGED), *speeches)]


def _parts(path: Path) -> list[tuple[str, str]]:
    every = _read(path.read_text("utf-8"))
    return [each for one in every for each in zip(one.acts, one.parts, strict=True)]


def _read(text: str) -> list[Lesson]:
    lines = text.splitlines()
    cut = (line.partition("|") for line in lines if line and not line.startswith("#"))
    return [
        Lesson(setting.split(), *zip(*_PART.findall(parts), strict=True))
        for setting, _, parts in cut
    ]


def fitted(every: Sequence[Lesson], embed: Embed) -> tuple[Regression, Regression]:
    acts = [example for lesson in every for example in _acts(lesson)]
    parts = [nameless(part) for lesson in every for part in lesson.parts]
    distinct, rows = np.unique(parts, return_inverse=True)
    meanings = embed(distinct.tolist())[rows]
    joints = [example for lesson in every for example in _joints(lesson)]
    return regression.fitted(acts, meanings), regression.fitted(joints)


def follows(every: Sequence[Lesson]) -> dict[tuple[str, str], float]:
    pairs = Counter(pair for lesson in every for pair in pairwise(lesson.acts))
    firsts = Counter(first for first, _ in pairs.elements())
    seconds = Counter(second for _, second in pairs.elements())
    by_chance = {(a, b): firsts[a] * seconds[b] / pairs.total() for a in firsts for b in seconds}
    return {pair: (pairs[pair] + _SMOOTHING) / (n + _SMOOTHING) for pair, n in by_chance.items()}


def _files() -> list[Path]:
    return sorted((CORPUS / "lines").glob("*.txt"))


def _acts(lesson: Lesson) -> Iterator[Example]:
    for n, (act, part) in enumerate(zip(lesson.acts, lesson.parts, strict=True), 1):
        last = n == len(lesson.parts)
        yield Example(act, features.of_part(part, lesson.setting, first=n == 1, last=last))


def _joints(lesson: Lesson) -> Iterator[Example]:
    starts = set(accumulate(len(part) + 1 for part in lesson.parts))
    for at, terms in features.of_joints(" ".join(lesson.parts), lesson.setting).items():
        yield Example(DIVIDES if at in starts else "runs on", terms)


def _load(path: Path) -> list[Regression]:
    with path.open("rb") as file, np.load(file) as saved:
        arrays = list(saved.values())
    fits = (arrays[n : n + 3] for n in range(0, len(arrays), 3))
    return [Regression(labels.tolist(), terms.tolist(), weights) for labels, terms, weights in fits]


def _save(path: Path, *fits: Regression) -> None:
    arrays = [np.array(each) for fit in fits for each in (fit.labels, fit.terms, fit.weights)]
    with suppress(OSError):  # A full or read-only disk only slows the next start.
        path.parent.mkdir(parents=True, exist_ok=True)
        draft = path.with_name(f"draft-{os.getpid()}.npz")
        np.savez(draft, *arrays)
        for old in path.parent.glob("reader-*.npz"):
            old.unlink(missing_ok=True)
        draft.replace(path)
