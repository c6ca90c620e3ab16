"""What did not happen in a turn, as plain statements that no sentence about it may imply."""

import re
from collections.abc import Iterator, Sequence

from gm_agent.gm.exact import is_named
from gm_agent.gm.facts import Facts, Figure

_ONLY_TRIES = re.compile(r" tries to(?: (?!(?:and|but|so|until|which)\b)[\w'’-]+)+\.")
_PRONOUN = re.compile(r"(?i)^(?:he|she|they|it|his|her|their|its)\b")


def in_context(sentence: str, facts: Facts, before: Sequence[str]) -> str:
    """The sentence, with what is needed to know whom it is about."""
    if facts.speaker:
        return f'{facts.speaker} says, "{sentence}"'
    leans = before and _PRONOUN.match(sentence)
    return f"{before[-1]} {sentence}" if leans else sentence


def false_ones(text: str, facts: Facts) -> list[str]:
    if facts.speaker:
        return [f"{facts.speaker} says to take this.", f"{facts.speaker} agrees to come along."]
    here = [person for person in facts.people if person.status != "gone"]
    named = [person for person in here if is_named(person, text)]
    about = [p for p in here if p in named or p.name == facts.target]
    about = about or [person for person in here if person.name == facts.actor]
    # The entailment model reads "tries to unlock it" as a lock that opens.
    only_tries = _ONLY_TRIES.fullmatch(text.removeprefix(facts.actor or ""))
    attempt = () if only_tries else _of_attempt(facts)
    return [*(claim for p in about for claim in _of_person(p, facts)), *attempt]


def _of_person(person: Figure, facts: Facts) -> Iterator[str]:
    """Concrete claims, since the model reads abstract ones ("she succeeds") poorly."""
    name = person.name
    if person.status == "dead":
        yield f"{name} survives." if person.fell else f"{name} is alive and moving."
        return
    yield f"{name} dies."
    if person.hurt:
        yield f"{name} is unharmed."
        if person.status == "up":
            yield f"{name} collapses."
    elif person.status == "up":
        yield f"{name} gets wounded."
    if not person.player:
        yield f"{name} flees."
    if person.status == "up" and not person.attacks:
        # A player may level a gun, or splash someone, with no attack roll.
        yield f"{name} injures someone." if person.player else f"{name} hits or shoots a person."


def _of_attempt(facts: Facts) -> Iterator[str]:
    actor, target = facts.actor, facts.target
    if not actor:
        return
    if not facts.gained:
        yield f"{actor} gains treasure or a new item."
    blows = any(person.attacks for person in facts.people if person.name == actor)
    if facts.outcome == "failure" and not blows:
        if target:
            yield from (f"{target} agrees.", f"{target} is convinced.", f"{target} makes way.")
        else:
            yield from ("A door, lock or lid opens.", f"{actor} makes it to the other side.")
    elif facts.outcome in ("success", "partial"):
        if blows:
            yield f"{actor} misses."
        elif target:
            yield f"{target} refuses."
        else:
            yield "The attempt fails."
