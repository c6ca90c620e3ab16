"""Puts a player's question in a book's own words, by `corpus/book-terms.yaml`."""

import re
from collections.abc import Callable
from functools import cache

from gm_agent.base.phrases import mentions
from gm_agent.content.files import read_as
from gm_agent.content.folder import CORPUS
from gm_agent.tools.state import Record

InBook = Callable[[str], bool]
_FOR_EACH_IDEA = 3


class _Terms(Record):
    short: dict[str, str]
    same: list[list[str]]


@cache
def _terms() -> _Terms:
    return read_as(_Terms, CORPUS / "book-terms.yaml")


def spell_out(query: str, in_book: InBook) -> str:
    """Put the book's word for each short form in its place, or beside it if the book has both."""

    def printed(found: re.Match[str]) -> str:
        long = _terms().short.get(found[0].casefold())
        if not long or not in_book(long):
            return found[0]
        return f"{found[0]} ({long})" if in_book(found[0]) else long

    return re.sub(r"[A-Za-z]+", printed, query)


def other_names(query: str, in_book: InBook, is_its_term: InBook) -> list[str]:
    """What else the book calls the things that the query names: "stealth" for "sneak".

    A thing that is already named in the book's own term gets none, since they would drown the rest.
    """
    found: list[str] = []
    for names in _terms().same:
        said = [name for name in names if mentions(query, name)]
        if said and not any(map(is_its_term, said)):
            found += [name for name in names if name not in said and in_book(name)][:_FOR_EACH_IDEA]
    return list(dict.fromkeys(found))
