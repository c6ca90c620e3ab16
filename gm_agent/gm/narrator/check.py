"""Holds one sentence against the facts. When it cannot tell whom a claim is about, it stops it."""

import re
from collections.abc import Callable, Iterator
from functools import cached_property

from gm_agent.base.phrases import mentions
from gm_agent.gm.narrator import vocabulary as words
from gm_agent.gm.narrator.facts import Facts, Person

MAX_WORDS = 60
_LOOP, _PHRASE, _ECHO = 3, 5, 7
"""Words in a row that may not come again in a sentence, a passage and 20 turns."""
_COPY = 8
_QUOTE = re.compile(r'"[^"]*"?|“[^”]*”?|(?<!\w)[\'‘][A-Z].*?[.,!?][\'’]')
_WORD = re.compile(r"[^\W_]+")
PRONOUNS = {
    "he": "he|him|his|himself",
    "she": "she|her|hers|herself",
    "they": "they|them|their|themselves",
    "it": "it|its|itself",
}
_ANYBODY = re.compile(rf"\b(?:{PRONOUNS['he']}|{PRONOUNS['she']})\b", re.IGNORECASE)
_ROLES = "opponent|enemy|foe|attacker|adversary|creature|beast|man|woman|victim"
_KINDS = {
    "gun": "pistol|rifle|revolver|shotgun",
    "blade": "sword|knife|dagger|axe|rapier",
    "arrow": "bow",
}
_FILLER = frozenset(("the", "of", "a", "an", "and", "old", "young", "in", "with"))


def fault(sentence: str, facts: Facts) -> str | None:
    """Why the sentence may not be shown, or None if it may."""
    reading = _Reading(sentence, facts)
    return next((reason for check in _CHECKS for reason in check(reading)), None)


class _Reading:
    def __init__(self, sentence: str, facts: Facts) -> None:
        self.whole, self.facts = sentence, facts
        self.text = _QUOTE.sub(" ", sentence)
        """The narrator's own words."""
        self.quotes = self.text != sentence

    @cached_property
    def named(self) -> list[tuple[int, list[Person]]]:
        """Where the sentence refers to someone, and whom it could mean there."""
        facts, found = self.facts, dict[int, list[Person]]()
        involved = [p for p in facts.people if p.name in (facts.actor, facts.target) or p.hurt]
        for person in facts.people:
            for match in re.finditer(names(person), self.text, re.IGNORECASE):
                found.setdefault(match.start(), []).append(person)
        for pronoun, forms in PRONOUNS.items():
            fits = [p for p in involved or facts.people if p.pronoun == pronoun]
            if pronoun in ("he", "she"):
                fits = fits or [p for p in facts.people if p.pronoun == pronoun]
                fits = fits or [p for p in involved or facts.people if p.pronoun in ("", "it")]
            for match in re.finditer(rf"\b(?:{forms})\b", self.text, re.IGNORECASE):
                if fits:
                    found.setdefault(match.start(), fits)
        if others := [p for p in involved if not p.player]:
            for match in re.finditer(rf"\b(?:{_ROLES})\b", self.text, re.IGNORECASE):
                found.setdefault(match.start(), others)
        # Two people can share an alias: the one who is part of this passage is meant.
        here = [p for p in facts.people if p.status != "gone"]
        meant = {at: [p for p in who if p in involved] or who for at, who in found.items()}
        return [(at, [p for p in who if p in here] or who) for at, who in sorted(meant.items())]

    def claims(self, kind: re.Pattern[str]) -> Iterator[tuple[str, list[Person]]]:
        """Each claim of a kind that the statement does not itself make, and whom it is about."""
        for match in kind.finditer(self.text):
            before = [who for at, who in self.named if at < match.start()]
            after = [who for at, who in self.named if at >= match.start()]
            yield match[0], before[-1] if before else after[0] if after else []

    def denied(self, claim: str) -> bool:
        lead_in = self.text[: self.text.find(claim)].split()[-3:]
        return bool(words.NEGATION.search(" ".join(lead_in)))

    def in_facts(self, word: str) -> bool:
        return mentions(f"{self.facts.statement} {self.facts.known}", word)


def names(person: Person, *, aliases: bool = True) -> str:
    """A pattern for whatever prose may call them."""
    parts = [w for w in _WORD.findall(person.name) if w.lower() not in _FILLER and len(w) > 2]
    known = sorted({person.name, *parts, *(person.aliases if aliases else ())}, key=len)
    return rf"(?<!\w)(?:{'|'.join(map(re.escape, reversed(known)))})(?!\w)"


def _form(r: _Reading) -> Iterator[str]:
    bare = r.whole
    for person in r.facts.people:
        bare = bare.replace(person.name, "Someone")
    if words.MARKUP.search(bare) or re.search("[a-z][A-Z]{2}", bare):
        yield "markup"
    if not 2 < len(r.whole.split()) <= MAX_WORDS or not re.search(r"[.!?…]\W?$", r.whole):
        yield "not a sentence"
    if any(mentions(r.whole, topic) for topic in r.facts.banned):
        yield "a secret or a barred subject"
    if words.ADDRESS.search(_QUOTE.sub(" ", bare)):
        yield "speaks as or to a player"
    if match := words.MECHANICS.search(bare):
        yield f"talks of mechanics: {match[0]}"
    stated = {number.lower() for number in words.NUMBER.findall(r.facts.statement)}
    for number in words.NUMBER.findall(bare):
        if number.lower() not in stated and (number.isdigit() or not r.in_facts(number)):
            yield f"invents a number: {number}"


def _runs(text: str, size: int) -> list[tuple[str, ...]]:
    said = _WORD.findall(text.lower())
    return [tuple(said[start : start + size]) for start in range(len(said) - size + 1)]


def _repeats(r: _Reading) -> Iterator[str]:
    said = _WORD.findall(r.whole.lower())
    if len(set(runs := _runs(r.whole, _LOOP))) < len(runs):
        yield "loops"
    for texts, size in (((*r.facts.earlier, r.facts.statement), _ECHO), (r.facts.passage, _PHRASE)):
        own = set(_runs(r.whole, size := min(size, len(said))))
        if any(own.intersection(_runs(text, size)) for text in texts):
            yield "repeats itself"
    ending = " ".join(said[-_COPY:])
    copies = (ending in " ".join(_WORD.findall(text.lower())) for text in r.facts.examples)
    if len(said) >= _COPY and any(copies):
        yield "copies an example"


def _strangers(r: _Reading) -> Iterator[str]:
    cast = " ".join(name for p in r.facts.people for name in (p.name, *p.aliases))
    for match in re.finditer(r"\b[A-Z][^\W\d_]+", r.text):
        word, rest = match[0], r.text[match.end() :]
        if word.lower() in words.COMMON or mentions(cast, word) or r.in_facts(word):
            continue
        opens = not _WORD.search(r.text[: match.start()])
        acts = words.SPEECH.match(rest.lstrip()) or words.RISING.match(rest.lstrip())
        if not opens or rest.startswith(("'s", "’s")) or (acts and _ANYBODY.search(rest)):
            yield f"invents a name: {word}"
    for pattern, what in ((words.WEAPON, "a weapon"), (words.ARRIVING, "a person")):
        for match in pattern.finditer(r.text):
            head = match[0].split()[-1]
            if not (r.in_facts(head) or mentions(cast, head) or _is_kind_of_known(r, head)):
                yield f"invents {what}: {match[0]}"


def _is_kind_of_known(r: _Reading, word: str) -> bool:
    kind = _KINDS.get(word.lower().removesuffix("s"))
    return bool(kind and re.search(kind, f"{r.facts.statement} {r.facts.known}", re.IGNORECASE))


def _bodies(r: _Reading) -> Iterator[str]:
    people = r.facts.people
    tests: tuple[tuple[re.Pattern[str], Callable[[Person], bool], str], ...] = (
        (words.DEATH, lambda p: p.status == "dead", "a death"),
        (words.FALL, lambda p: p.status in ("dead", "down"), "a fall"),
        (words.WOUND, lambda p: p.hurt or p.healed or p.status in ("dead", "down"), "a wound"),
        (words.HEALING, lambda p: p.healed, "healing"),
    )
    for pattern, holds, what in tests:
        for claim, about in r.claims(pattern):
            if about and not all(map(holds, about)):
                yield f"invents {what}: {claim}"
            elif not about and not any(map(holds, people)):
                scenery = pattern is words.FALL or mentions(r.facts.known, claim)
                if not scenery:
                    yield f"invents {what}: {claim}"
    for claim, about in r.claims(words.RISING):
        if any(person.status == "dead" for person in about):
            yield f"the dead act: {claim}"
        elif any(p.status == "down" for p in about) and not re.match(
            "(?i)breath|.*oan|gasp", claim
        ):
            yield f"the fallen act: {claim}"
    for claim, about in r.claims(words.LEAVING):
        if about and not all(person.status == "gone" for person in about):
            yield f"invents a departure: {claim}"
    if any(all(p.status == "gone" for p in who) for _, who in r.named) and not any(
        p.status == "gone" and p.name in r.facts.statement for p in people
    ):
        yield "brings back someone who has left"


def _blows(r: _Reading) -> Iterator[str]:
    facts = r.facts
    hurt = [person for person in facts.people if person.hurt]
    if not (facts.attack or hurt):
        for claim, about in r.claims(words.VIOLENCE):
            if about:
                yield f"invents an attack: {claim}"
        return
    for claim, about in r.claims(words.VIOLENCE):
        if any(person.status in ("dead", "down") for person in about):
            yield f"the fallen act: {claim}"
    for match in words.STRUCK.finditer(r.text):
        after = [who for at, who in r.named if at >= match.end()]
        before = [who for at, who in r.named if at < match.start()]
        if re.match("(?i)reel|stagger", match[0]):
            victims = before[-1] if before else hurt
        elif after:
            victims = after[0]
        else:
            victims = [p for p in hurt if not before or p not in before[-1]]
        if not victims or not all(person.hurt for person in victims):
            yield f"invents a hit: {match[0]}"
    if hurt and (miss := words.UNHURT.search(r.text)):
        yield f"denies a hit: {miss[0]}"


def _outcome(r: _Reading) -> Iterator[str]:
    facts = r.facts
    if facts.outcome == "failure":
        for claim, _ in r.claims(words.SUCCESS):
            if not r.denied(claim):
                yield f"reverses the outcome: {claim}"
        for claim, about in r.claims(words.YIELDING):
            if any(not person.player for person in about) and not r.denied(claim):
                yield f"reverses the outcome: {claim}"
    elif facts.outcome:
        for claim, _ in r.claims(words.FAILURE):
            if not mentions(facts.statement, claim):
                yield f"reverses the outcome: {claim}"
    if (ended := words.ENDED.search(r.text)) and ended[0].lower() not in facts.statement.lower():
        yield f"invents an end: {ended[0]}"
    if not facts.gained:
        for claim, about in r.claims(words.GAIN):
            if about:
                yield f"invents a gain or loss: {claim}"


def _players(r: _Reading) -> Iterator[str]:
    speakers = [about for _, about in r.claims(words.SPEECH)]
    if r.quotes:
        if not r.facts.speech:
            yield "invents speech"
        speakers = speakers or [who for _, who in r.named[:1]]
        if not speakers or not all(speakers):
            yield "speech with no speaker"
    for about in speakers:
        if any(person.player for person in about):
            yield "speaks for a player"
        if any(person.status != "up" for person in about):
            yield "the fallen speak"
    for claim, about in r.claims(words.DECISION):
        if any(person.player for person in about) and not mentions(r.facts.said, claim):
            yield f"decides for a player: {claim}"


_CHECKS = (_form, _repeats, _strangers, _bodies, _blows, _outcome, _players)
