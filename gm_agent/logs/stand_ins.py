"""The names that the model is given in place of the log's, and the way back."""

import re

from gm_agent.logs.events import Event
from gm_agent.logs.prose import FIRST, SECOND, Mention, Prose
from gm_agent.logs.vocabulary import FIGHTERS, head

NAMES = ("Oren", "Tam")
_GENDERED = re.compile(r"\b(?:he|him|his|himself|she|her|hers|herself)\b", re.I)
_SUBJECT = re.compile(r"\b(?:he|she) (\w+s)\b(?!.*(?:\band|\bthen|,) \w+s\b)")
_HER_ALONE = re.compile(
    r"\bher(?=[,.!;]| (?:an?|the|to|in|on|off|up|down|with|and|by|from|across|\w+ing|\w+ward)\b)"
)
_THEY = {"his": "their", "her": "their", "him": "them", "himself": "themselves"}
_PLURAL = {"is": "are", "has": "have", "was": "were"}


class Cast:
    """One blow's fighters: "the hound" for Slag Hound, and Oren or Tam for other people."""

    def __init__(self, blow: Event, prose: Prose) -> None:
        self.mentions: dict[str, Mention] = {}
        """What the model calls each. It keeps "I" and "you", since it knows their grammar."""
        self.names: dict[str, str] = {}
        """What the check calls each."""
        self._real: dict[str, Mention] = {}
        for name, stand_in in zip((blow.actor or "", blow.target or ""), NAMES, strict=True):
            person, kind = prose.person(name), head(name, FIGHTERS)
            ours = person in (FIRST, SECOND)
            if kind and not ours and f"the {kind}" not in self._real:
                stand_in = f"the {kind}"
            self.mentions[name] = person if ours else Mention(stand_in, stand_in)
            self.names[name] = stand_in
            self._real[stand_in.lower()] = person

    def as_checked(self, sentence: str) -> str:
        """In the third person, which is all that the check can judge."""
        for name, person in self.mentions.items():
            if person in (FIRST, SECOND):
                who = self.names[name]
                sentence = re.sub(rf"(?i)\b{person.possessive}\b", f"{who}'s", sentence)
                sentence = re.sub(rf"(?i)\b(?:{person.subject}|{person.object})\b", who, sentence)
        return sentence

    def as_shown(self, sentence: str) -> str | None:
        """With the log's names, and no gender, which a log never gives. None if it cannot be."""
        sentence = _SUBJECT.sub(lambda verb: f"they {_plural(verb[1])}", sentence)
        sentence = _HER_ALONE.sub("them", sentence)
        sentence = _GENDERED.sub(lambda word: _THEY.get(word[0], word[0]), sentence)
        before, *parts = re.split(rf"(?i)\b({'|'.join([*self._real, *NAMES])})\b", sentence)
        if _GENDERED.search(sentence):
            return None
        shown = before
        for stand_in, after in zip(parts[::2], parts[1::2], strict=True):
            person = self._real.get(stand_in.lower())
            if person in (None, FIRST, SECOND):
                return None
            word = person.subject
            shown += (f"T{word[1:]}" if word.startswith("the ") and not shown else word) + after
        return shown


def _plural(verb: str) -> str:
    base = re.sub(r"(?<=ss|ch|sh)es$|(?<=o)es$|s$", "", re.sub(r"(?<=\w\w)ies$", "y", verb))
    return _PLURAL.get(verb, base)
