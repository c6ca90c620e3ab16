"""BM25 over SQLite FTS5, forgiving of typos."""

import math
import re
import sqlite3
import threading
from collections import Counter
from collections.abc import Callable, Sequence

from rapidfuzz import process
from rapidfuzz.distance import OSA

from gm_agent.base.text import words

_WORD = re.compile(r"[^\W_]+")
_MAX_TERMS = 40
_HEADING_WEIGHT = 3.0
_FEW, _COMMON = 5, 0.01
_SHORT = 5
"""With one letter changed, a word this short is more often another word: "loot" is not "look"."""
STOP_WORDS = frozenset(
    """a about am an and any are as at be been but by can could did do does doing for from get gets
    got had has have he her him his how hows i if im in into is it its ive just me much my of on or
    our s she should so t than that the their them then there these they this to us was we were what
    whats when where which while who why will with would you your""".split()
)
_CHATTER = STOP_WORDS.union(
    """actually again also anything anyway bad basically correct doesnt dont cant isnt even ever
    exactly explain game good guys happen happens hey hi id ill kind know let like many mean means
    mechanic mechanics need no not ok okay please question quick really remind right rule rules
    something someone still stuff sure tell thanks thing things think thought true wait want way
    work works yeah yes""".split()
)
_CONTRACTIONS = frozenset(
    """arent cant couldnt didnt doesnt dont hasnt havent isnt shouldnt theres theyre wasnt wont
    wouldnt youre thats whos""".split()
)


def telling_words(text: str) -> list[str]:
    found = (word for word in words(text) if word.isalpha() and len(word) > 1)
    return [word for word in dict.fromkeys(found) if word not in _CHATTER]


class Lexical:
    """An in-memory index of (heading, body) documents."""

    def __init__(self, documents: Sequence[tuple[str, str]]) -> None:
        self._lock = threading.Lock()
        self._db = sqlite3.connect(":memory:", check_same_thread=False)
        self._db.execute(
            "CREATE VIRTUAL TABLE docs USING fts5(heading, body, content='', tokenize='porter')"
        )
        self._many = max(_FEW, math.ceil(_COMMON * len(documents)))
        self._counts: Counter[str] = Counter()
        for number, document in enumerate(documents):
            heading, body = (words(part) for part in document)
            self._counts.update(heading + body)
            self._db.execute(
                "INSERT INTO docs (rowid, heading, body) VALUES (?, ?, ?)",
                (number, " ".join(heading), " ".join(body)),
            )
        self._db.commit()
        self._vocabulary = [word for word in self._counts if word.isalpha() and len(word) > 2]

    def search(self, query: str, k: int) -> list[tuple[int, float]]:
        """Up to `k` (document number, score), best first."""
        terms = [word for word in dict.fromkeys(words(query)) if word not in STOP_WORDS]
        if not terms:
            return []
        # Quoted, and only ever letters and digits, so no word is read as FTS5 syntax.
        match = " OR ".join(f'"{term}"' for term in terms[:_MAX_TERMS])
        with self._lock:
            return self._db.execute(
                "SELECT rowid, -bm25(docs, ?, 1) AS score FROM docs WHERE docs MATCH ? "
                "ORDER BY score DESC, rowid LIMIT ?",
                (_HEADING_WEIGHT, match, k),
            ).fetchall()

    def holds(self, phrase: str) -> bool:
        return self._documents_with(phrase) > 0

    def is_common(self, phrase: str) -> bool:
        """Whether so many documents have it that it is a term of the book."""
        return self._documents_with(phrase) >= self._many

    def _documents_with(self, phrase: str) -> int:
        """How many have these words in a row, counted no further than is common."""
        query = "SELECT 1 FROM docs WHERE docs MATCH ? LIMIT ?"
        with self._lock:
            found = self._db.execute(query, (f'"{" ".join(words(phrase))}"', self._many))
            return len(found.fetchall())

    def correct(self, query: str, is_word: Callable[[str], bool]) -> str:
        """Respell each word that is neither in the index nor, by `is_word`, in the language."""

        def respell(found: re.Match[str]) -> str:
            word = found[0].casefold()
            if len(word) < 4 or not word.isalpha() or word in self._counts or word in STOP_WORDS:
                return found[0]
            if word in _CONTRACTIONS or is_word(word) or self.search(word, 1):
                return found[0]
            near = process.extract(
                word, self._vocabulary, scorer=OSA.distance, score_cutoff=1 + (len(word) > 7)
            )
            ranked = [
                (distance, other[0] != word[0], -self._counts[other], other)
                for other, distance, _ in near
                if len(word) > _SHORT or len(other) != len(word) or sorted(other) == sorted(word)
            ]
            return min(ranked)[-1] if ranked else found[0]

        return _WORD.sub(respell, query)
