"""Rejoins words that were split at a line's end, and keeps the hyphens of compounds."""

import re

# A plain hyphen after a digit is left alone, since "6-" may be a cell of a pasted table.
_BROKEN = re.compile(r"\b(\w+)(?:[\xad\u2010\u2011]|(?<=[^\W\d])-) *\n *(\w+)")
_TYPESET = str.maketrans("\u2010\u2011", "--")


class Mender:
    def __init__(self, book: str) -> None:
        """The book's other words tell "two-handed" from "jump-ing"."""
        self._words = set(re.findall(r"\w+", _BROKEN.sub(" ", book).casefold()))

    def mend(self, text: str) -> str:
        return _BROKEN.sub(self._join, text).translate(_TYPESET)

    def _join(self, found: re.Match[str]) -> str:
        head, tail = found[1].casefold(), found[2].casefold()
        opens_anew = found[2][0].isdigit() or (found[2][0].isupper() and not found[1].isupper())
        parts_are_words = len(tail) > 3 and not self._words.isdisjoint((head, tail))
        compound = head.isdigit() or opens_anew or parts_are_words
        hyphen = "-" if compound and head + tail not in self._words else ""
        return f"{found[1]}{hyphen}{found[2]}"
