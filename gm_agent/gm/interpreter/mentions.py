"""Finds the options that a player's words name, typos and plurals included."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import lru_cache

from rapidfuzz import fuzz

from gm_agent.base.text import stem, words
from gm_agent.tools.state import Character, Option

FILLER = frozenset(
    """a an the of and or to in on at for with from by into i my me you your he him his she her
    it its they them their we our us is are be am do does that this these those some one as
    so but if then just please ll d s m ve t let lets want will would like take pick choose
    go option""".split()
)
_TYPO = 82
_OWNERS = frozenset(("his", "her", "their", "its", "s"))
_BEHALF = frozenset(("protect", "save", "defend", "shield", "about", "from"))
_PASSED_OVER = frozenset(("leave", "forget", "ignore", "ignoring", "not", "mind", "t", "dont"))
_TOWARDS = frozenset(("to", "into", "toward", "towards"))
_ORDINALS = {"first": "1", "second": "2", "third": "3", "fourth": "4", "fifth": "5"}


@dataclass(frozen=True)
class Mention:
    option: Option
    start: int
    end: int
    """Positions among the words."""
    strength: float
    phrase: str
    before: tuple[str, ...]
    """The few words that lead up to it."""
    owns: bool = False
    """True of the name in "Grubb's crowbar", with or without its apostrophe."""

    @property
    def is_someone_elses(self) -> bool:
        return not _OWNERS.isdisjoint(self.before[-2:])

    @property
    def is_passed_over(self) -> bool:
        return not _PASSED_OVER.isdisjoint(self.before) or self.before[-2:] == ("keep", "your")

    @property
    def is_bound_for(self) -> bool:
        return not _TOWARDS.isdisjoint(self.before[-2:]) and not self.is_aside

    @property
    def is_a_verb(self) -> bool:
        """As in "I bow", said by someone who carries one."""
        return self.before[-1:] in (("i",), ("we",))

    @property
    def is_aside(self) -> bool:
        """Named only to be passed over or protected, or as the subject of talk."""
        if self.phrase == "back":  # A name for the way in, and as often a part of a foe.
            return not _OWNERS.union(("the",)).isdisjoint(self.before[-1:])
        if "across" in self.before:  # Where one sits, and not whom one guards against.
            return False
        return self.is_passed_over or not _BEHALF.isdisjoint(self.before[-2:])


def find(text: str, options: Sequence[Option]) -> list[Mention]:
    """In the order said. Options tie at one place only if the words fit them equally well."""
    said = words(text)
    found = [m for option in options for m in _mentions(said, option)]
    return sorted(
        (m for m in found if not any(_outdoes(other, m) for other in found)), key=lambda m: m.start
    )


def unnamed(text: str, people: Iterable[Character]) -> str:
    """With "him" or "her" for each proper name, which would only mislead an embedding."""
    for who in people:
        parts = [re.escape(part) for part in who.name.split() if part.lower() not in FILLER]
        if parts and who.name[0].isupper():
            name = f"(?:{'|'.join(parts)})"
            pattern = rf"(?i)(?<!\w)(?:the )?{name}(?: {name})*(?![\w'’])"
            text = re.sub(pattern, "her" if who.pronoun == "she" else "him", text)
    return text


def _outdoes(one: Mention, other: Mention) -> bool:
    return one.start < other.end and other.start < one.end and one.strength > other.strength


def _mentions(said: list[str], option: Option) -> list[Mention]:
    label = [word for word in words(option.label) if word not in FILLER]
    phrases = {tuple(words(text)): 1.0 for text in option.words}
    phrases = {(word,): 0.6 for word in label if len(word) > 2} | phrases | {tuple(label): 1.1}
    found = []
    for phrase, weight in phrases.items():
        for start in range(len(said)):
            if phrase and (fit := _fit(said, start, phrase)):
                end, likeness = fit
                nearby = {_ORDINALS.get(w, w) for w in said[max(0, start - 2) : end + 2]}
                # "The tall guard" beats "the short guard" on the word that they do not share.
                others = len(nearby.intersection(label).difference(phrase))
                strength = len(phrase) * weight * likeness + 0.5 * others
                before = tuple(said[max(0, start - 3) : start])
                text = " ".join(said[start:end])
                owns = said[end : end + 1] == ["s"] or said[end - 1] == f"{phrase[-1]}s"
                found.append(Mention(option, start, end, strength, text, before, owns))
    return found


def _fit(said: list[str], start: int, phrase: tuple[str, ...]) -> tuple[int, float] | None:
    """Where the phrase ends, if it starts here. "Drive them off" fits "drive off"."""
    at, likeness, gaps = start, 1.0, 0
    for number, wanted in enumerate(phrase):
        while number and at < len(said) and not _alike(said[at], wanted) and gaps < 2:
            at, gaps = at + 1, gaps + 1
        if at >= len(said) or not (alike := _alike(said[at], wanted)):
            return None
        at, likeness = at + 1, min(likeness, alike)
    return at, likeness


@lru_cache(maxsize=100_000)
def _alike(said: str, wanted: str) -> float:
    if said == wanted:
        return 1.0
    if min(len(said), len(wanted)) > 2 and stem(said) == stem(wanted):
        return 0.95
    # "Hound" will do for a hellhound, and "lizard" for the lizardfolk.
    if 4 < len(said) < len(wanted) - 3 and (wanted.startswith(said) or wanted.endswith(said)):
        return 0.7
    close = min(len(said), len(wanted)) > 4 and said[0] == wanted[0]
    return 0.7 if close and fuzz.ratio(said, wanted) >= _TYPO else 0.0
