"""The first words of each sentence. Left alone, a small model describes eyes widening, and never
comes to the deed or to what the other side does about it."""

import re

from gm_agent.gm.facts import Facts
from gm_agent.gm.interpreter.nouns import has_verb
from gm_agent.gm.interpreter.step import SPEECH, deeds
from gm_agent.gm.interpreter.verbs import NO_DEED, VERB

_A_TAG = 2
"""Words beside a speech, such as "I say"."""
_NO_VERBS = frozenset("the an my his her its their then some we he she they it all".split())
_REACTIONS = {
    "falls": ("drops", "goes down", "folds up", "topples"),
    "is hurt": ("jerks back", "reels", "staggers", "doubles over"),
    "is missed": ("ducks", "sidesteps", "twists aside", "is already out of the way"),
    "is swayed": ("", "swallows", "hesitates, then", "thinks about it, and"),
    "is unmoved": ("", "snorts", "does not so much as", "merely"),
    "is outdone": ("is caught", "turns too late", "is a moment too slow"),
}


def deed(said: str, facts: Facts, *, blow: bool = False) -> str:
    """What fails is only tried, since "sneaks past" or "finishes him" would already be untrue."""
    landed = any(who.name == facts.target and who.hurt for who in facts.people)
    is_stealthy = has_verb(deeds(said), "sneaking")
    tried = facts.outcome == "failure" and (not landed if blow else not facts.target or is_stealthy)
    return " ".join(filter(None, (facts.actor, _verb(said, facts, tried))))


def reaction(facts: Facts, variety: int, *, attack: bool, sways: bool, at_odds: bool) -> str:
    """Begun on the right outcome, a sentence seldom ends on the wrong one."""
    target = next((who for who in facts.people if who.name == facts.target), None)
    failed = facts.outcome == "failure"
    if target is None or not (attack or sways or (at_odds and not failed)):
        return "But" if failed else ""
    if target.fell or target.hurt:
        kind = "falls" if target.fell and target.status != "gone" else "is hurt" * target.hurt
    elif attack:
        kind = "is missed" if failed else ""
    else:
        kind = "is unmoved" if failed else "is swayed" if sways else "is outdone"
    verbs = _REACTIONS.get(kind, ("",))
    return f"{target.name} {verbs[variety % len(verbs)]}".strip()


def last_verb(idea: str) -> str:
    """The "boot" of "I run up and boot him", which is the point of the line."""
    return "".join(_later_verbs(idea)[-1:])


def agreeing(idea: str, sentence: str) -> str:
    """A small model copies the player's second verb as it was typed: "jams it in and lever"."""
    if re.search(r"\bto [a-z]+\b.* and ", sentence):  # After "tries to" it is right.
        return sentence
    for verb in _later_verbs(idea):
        sentence = re.sub(
            rf"\band {verb}(?= (?:the|it|him|her|them)\b)", f"and {_third_person(verb)}", sentence
        )
    return sentence


def _later_verbs(idea: str) -> list[str]:
    found = re.findall(r"\b(?:and|then) ([a-z]{2,})(?= )", deeds(idea).lower())
    return [verb for verb in found if verb not in _NO_VERBS and not verb.endswith("s")]


def _verb(said: str, facts: Facts, tried: bool) -> str:
    only_speaks = SPEECH.search(said) and len(deeds(said).split()) <= _A_TAG
    for found in () if only_speaks else VERB.finditer(deeds(said)):
        if not NO_DEED.fullmatch(verb := found[1].lower()):
            if re.search(rf"(?i)\b{verb}\b", facts.carried):
                return ""  # "I shield bash him" begins on a noun.
            # Without its object, "knocks" goes on "at the door".
            aimed = facts.target and re.match(r" (?:him|them)\b", found.string[found.end() :])
            verb = f"tries to {verb}" if tried and verb != "try" else _third_person(verb)
            return f"{verb} {facts.target}" if aimed else verb
    return f"tells {facts.target}" if facts.target and SPEECH.search(said) else ""


def _third_person(verb: str) -> str:
    if re.search(r"[^aeiou]y$", verb):
        return f"{verb[:-1]}ies"
    return f"{verb}es" if re.search(r"(?:s|x|z|ch|sh|[^o]o)$", verb) else f"{verb}s"
