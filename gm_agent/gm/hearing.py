"""What a player has said to an NPC, and what kind of talk it is."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from gm_agent.base.text import stem, words
from gm_agent.gm.asking import asks, questions
from gm_agent.gm.interpreter.mentions import FILLER
from gm_agent.gm.interpreter.naming import pronoun
from gm_agent.gm.interpreter.nouns import nouns
from gm_agent.gm.interpreter.step import SPEECH
from gm_agent.tools.adventure import Person
from gm_agent.tools.state import Character
from gm_agent.tools.table import Table

_PERSONAL = re.compile(r"(?i)\b(?:you|your|yours|yourself|ya|u)\b")
_KNOWING = re.compile(r"(?i)\b(?:know|see|seen|saw|hear|heard|notice|tell|idea|remember)\b")
_OPENS_A_REPORT = re.compile(
    r"(?i)^\W*(?:\w+ )?(?:i|we|ask|tell)\b|(?<=[.?!] )(?:(?:i|we) )?(?:ask|tell)\b(?! (?:me|us)\b)"
)
_ASKS_AGAIN = re.compile(r"(?i),? and (?:then )?ask(?: (?:him|her|them))? ")
_REPORTED = re.compile(
    r"(?i)^.*?\b(?:ask|tell|say)\w*\b(?: (?:to )?(?:him|her|them|it|me|the \w+))?"
)


@dataclass
class Talk:
    """A player's words to an NPC, and what is known around them."""

    table: Table
    actor: Character
    who: Character
    said: str
    history: Sequence[str] = ()
    """What has passed between them, latest last."""
    avoid: Sequence[str] = ()
    from_lore: Person | None = None

    @property
    def person(self) -> Person:
        if written := self.table.adventure.people.get(self.who.id, self.from_lore):
            return written
        extras = self.table.game.spec.stock.extras
        own = next(((each.voice, each.life) for each in extras if each.name == self.who.name), None)
        voice, life = own or ("", "")
        return Person(name=self.who.name, template="", voice=voice, life=life)


def spoken(talk: Talk) -> str:
    """What was said, as it would be put to their face and without their name."""
    speech = " ".join(SPEECH.findall(talk.said))
    if not speech and (opens := _OPENS_A_REPORT.search(talk.said)):
        lead, report = talk.said[: opens.start()], talk.said[opens.start() :]
        speech = lead + _ASKS_AGAIN.sub(". ", _REPORTED.sub("", report))
        for trade in talk.who.aliases:  # "Ask a passing guard to…" is not about guards.
            speech = re.sub(rf"(?i)^ (?:\w+ ){{1,3}}{re.escape(trade)}s?\b", "", speech)
        if speech != talk.said and talk.who.pronoun in ("he", "she"):
            own = talk.who.pronoun
            speech = re.sub(rf"(?i)\b{own}['’]?s\b", "you are", speech)
            speech = re.sub(rf"(?i)\b{own}\b", "you", speech)
    names = {*words(talk.who.name), *(alias.lower() for alias in talk.who.aliases)}
    called = "|".join(map(re.escape, sorted(names, key=len, reverse=True)))
    by_name = rf"(?i)(?:^\W*|, )(?:(?:{called})\b\.? ?(?=(?:{called})\b))*(?:{called})\b,?"
    speech = re.sub(rf"{by_name}|(?<!the) (?:{called})(?=[.?!]|$)", "", speech or talk.said).strip()
    return speech if words(speech) else talk.said


def enquiries(talk: Talk) -> list[str]:
    return questions(spoken(talk))


def is_small_talk(talk: Talk) -> bool:
    """No question, or one about them and not about what they know."""
    asked, adventure = enquiries(talk)[-1], talk.table.adventure
    if talk.who.id not in adventure.people:  # An extra may say what they like, except of the plot.
        names = [person.name for person in adventure.people.values()]
        names += [place.title for place in adventure.scenes.values()]
        names = [
            name for name in names if all(name != who.name for who in talk.table.state.present)
        ]
        private = {word for word in words(" ".join(names)) if len(word) > 4}
        return private.difference(words(adventure.opening)).isdisjoint(words(asked))
    is_personal = _PERSONAL.search(asked) and not _KNOWING.search(asked)
    return not asks(asked) or bool(is_personal) or is_of_the_premise(talk)


def is_for_a_local(talk: Talk) -> bool:
    """Whether it is a favour or about themselves, which hearsay seldom has the answer to."""
    asked = enquiries(talk)[-1]
    is_personal = _PERSONAL.search(asked) or pronoun(asked)
    return not asks(asked) or (bool(is_personal) and not is_of_the_trouble(talk))


def is_of_the_trouble(talk: Talk) -> bool:
    """Whether it speaks of what the opening does, where a made-up answer could be false."""
    told = set(topics(talk.table.adventure.opening)) - set(topics(talk.table.state.scene.title))
    return not told.isdisjoint(topics(enquiries(talk)[-1]))


def is_of_the_premise(talk: Talk) -> bool:
    """Whether it asks about some part of the player's premise that the plot has no word on."""
    adventure, asked = talk.table.adventure, enquiries(talk)[-1]
    if adventure.id != "premise" or not asks(asked):
        return False
    own = {stem(word) for word in words(adventure.summary) if len(word) > 4 and word not in FILLER}
    written = " ".join(text for line in talk.person.lines for text in (line.says, *line.asks))
    return bool(own.intersection(map(stem, words(asked))).difference(map(stem, words(written))))


def follows_up(talk: Talk) -> bool:
    """Whether it picks up a word that they have just used, which they cannot then not know."""
    last = set(topics(" ".join(SPEECH.findall("".join(talk.history[-1:])))))
    return not last.isdisjoint(topics(enquiries(talk)[-1]))


def topics(text: str) -> list[str]:
    little = (*FILLER, *nouns()["grammar"])
    return [stem(word) for word in words(text) if len(word) > 3 and word not in little]


def is_reported(talk: Talk) -> bool:
    """As in "I ask if anyone hurt him"."""
    return not SPEECH.search(talk.said) and bool(_OPENS_A_REPORT.search(talk.said))
