"""The checks that need no judgement: form, numbers, names, secrets and repeats."""

import re
from collections.abc import Iterator, Sequence

from gm_agent.base.phrases import mentions
from gm_agent.base.text import words
from gm_agent.gm.facts import Facts, Figure
from gm_agent.gm.interpreter.nouns import nouns

MAX_WORDS = 60
_LOOP, _ECHO = 4, 7
"""Words in a row that may not come again in a passage, and in 20 turns."""
_MARKUP = re.compile(r"[<>{}\[\]*#`|\\_=]|^\W*\w+(?: \w+)?:|^[-•(]|https?:|[\x00-\x1f\x7f]")
_QUOTE = re.compile(r"[\"“”]|(?<!\w)['‘]\w.*['’](?!\w)")
_SAID = re.compile(r"[\"“](\w[^\"“”]*?)\W*[\"”]")
_ADDRESS = re.compile(r"\b(?:I|[Mm]y|[Mm]e|[Ww]e|[Oo]ur|[Yy]ou|[Yy]ours?)\b")
_MECHANICS = re.compile(
    r"(?i)\b(?:dice|die (?:shows|lands)|d\d+|critical|natural one|hit points?|hp|xp|modifier"
    r"|(?:strong|weak) hit|game master|npcs?|players?|narrat\w+|the user|language model|an ai"
    r"|(?:the|my|your) notes?|not (?:mentioned|specified))\b"
)
_NUMBER = re.compile(
    r"(?i)\b(?:\d+|three|four|five|six|seven|eight|nine|ten|eleven|twelve|(?!can)\w+teen"
    r"|(?:twen|thir|for|fif|six|seven|eigh|nine)ty|hundred|thousand)\b"
)
_SPELLED = ("three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve")
_NAME = re.compile(r"(?<=[a-z,;] )[A-Z][^\W\d_]+|^[A-Z][^\W\d_]+(?= [A-Z][a-z])")
_HELD = re.compile(r"\b(?:an?|his|her|their) (\w+)")
_ANY_ARMS = ("gun", "handgun", "blade", "knife")
_SMALL = frozenset(("the", "and", "old", "young", "with"))


def faults(sentence: str, facts: Facts, before: Sequence[str]) -> Iterator[str]:
    bare = _unnamed(sentence, facts)
    yield from _form(sentence, bare, facts)
    if is_banned(sentence, facts):
        yield "a secret or a barred subject"
    cast = " ".join(name for person in facts.people for name in (person.name, *person.aliases))
    known = f"{facts.statement} {facts.known} {cast}"
    spelled = " ".join(
        word for n, word in enumerate(_SPELLED, 3) if mentions(facts.own_words, str(n))
    )
    for number in _NUMBER.findall(bare):
        if not mentions(facts.statement if number.isdigit() else f"{known} {spelled}", number):
            yield f"invents a number: {number}"
    for name in _NAME.findall(bare):
        if not mentions(known, name):
            yield f"invents a name: {name}"
    for weapon in _HELD.findall(bare) if facts.actor else ():
        if weapon in nouns()["weapons"] and weapon not in _ANY_ARMS and not mentions(known, weapon):
            yield f"invents a weapon: {weapon}"
    if not facts.speaker:
        here = {person.name for person in facts.people if person.status != "gone"}
        for person in (person for person in facts.people if person.name not in here):
            absent = person.name not in f"{facts.statement} {facts.known}"
            if absent and is_named(person, sentence, aliases=False):
                yield f"brings back {person.name}"
    yield from _repeats(sentence, facts, before)


def _unnamed(text: str, facts: Facts) -> str:
    for person in facts.people:  # A name may hold anything.
        text = text.replace(person.name, "someone")
    return text


def is_banned(text: str, facts: Facts) -> bool:
    return any(mentions(text, topic) for topic in facts.banned)


def is_named(person: Figure, text: str, *, aliases: bool = True) -> bool:
    parts = [part for part in words(person.name) if len(part) > 2 and part not in _SMALL]
    names = (person.name, *parts, *(person.aliases if aliases else ()))
    return any(re.search(rf"(?i)(?<!\w){re.escape(name)}(?!\w)", text) for name in names)


def _form(sentence: str, bare: str, facts: Facts) -> Iterator[str]:
    if _MARKUP.search(bare) or re.search("[a-z][A-Z]{2}", bare):
        yield "markup"
    least = 1 if facts.speaker or facts.answers else 3
    if not least <= len(sentence.split()) <= MAX_WORDS or not re.search(r"[.!?…]\W?$", sentence):
        yield "not a sentence"
    own = _SAID.sub(lambda said: "" if mentions(facts.own_words, said[1]) else said[0], sentence)
    own = _unnamed(own, facts)
    if _QUOTE.search(own):
        yield "invents speech"
    if not (facts.speaker or facts.answers) and _ADDRESS.search(own):
        yield "speaks as or to a player"
    if match := _MECHANICS.search(bare):
        yield f"talks of mechanics: {match[0]}"


def _repeats(sentence: str, facts: Facts, before: Sequence[str]) -> Iterator[str]:
    runs = _runs(" ".join((*before, sentence)), _LOOP + bool(before))
    if len(set(runs)) < len(runs):
        yield "loops"
    size = min(_ECHO, len(words(sentence)))
    if any(set(_runs(sentence, size)).intersection(_runs(text, size)) for text in facts.earlier):
        yield "repeats itself"


def _runs(text: str, size: int) -> list[tuple[str, ...]]:
    said = words(text)
    return [tuple(said[start : start + size]) for start in range(len(said) - size + 1)]
