"""Finds what a question is about by its meaning, and what rulebooks call that."""

from collections.abc import Callable
from functools import cache

import numpy as np

from gm_agent.content.files import read_as
from gm_agent.content.folder import CORPUS
from gm_agent.search.classifier import Embed
from gm_agent.search.embedder import Matrix
from gm_agent.tools.state import Record

_ABOUT = 0.45
_TERMS = 3


class _Topic(Record):
    asks: list[str]
    terms: list[str]


def terms(meaning: Matrix, embed_written: Embed, in_book: Callable[[str], bool]) -> list[str]:
    """Those that the book uses, for the topic that the question is nearest to."""
    topics = _topics()
    cosines = embed_written([ask for topic in topics for ask in topic.asks]) @ meaning
    ends = np.cumsum([len(topic.asks) for topic in topics])
    nearness = np.array([np.sort(own)[-2:].mean() for own in np.split(cosines, ends[:-1])])
    if nearness.max() < _ABOUT:
        return []
    return list(filter(in_book, topics[int(nearness.argmax())].terms))[:_TERMS]


@cache
def _topics() -> list[_Topic]:
    return read_as(list[_Topic], CORPUS / "book-topics.yaml")
