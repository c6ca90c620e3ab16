"""Finds what a deed is aimed at when the scene has no such thing: a bar, a pie, a passer-by."""

import re
from functools import cache
from itertools import takewhile

from gm_agent.base.text import words
from gm_agent.gm import byways
from gm_agent.gm.interpreter import mentions, naming
from gm_agent.gm.interpreter.draft import Draft
from gm_agent.gm.interpreter.nouns import is_a_being, is_a_place, nouns
from gm_agent.gm.interpreter.step import Step, deeds
from gm_agent.search.classifier import Embed

_ENDS = (
    r"(?= *(?:[.,!?]|$)| (?:and|to|then|so|for|with|w|thats|"
    r"where|near\w*|from|off|out|in|on|at|that|i"
    r"|if|as|please|pls|too|instead|next|now|first|again|or|around|here|lol)\b)"
)
_NOUN = rf"((?:[a-z][\w'’-]* ){{0,2}}?[a-z][\w-]*){_ENDS}"
_OWN = r"(?:an?|the|some|my|his|her|their|that|those|another|\d+|one|two|three)"
_BOUND_FOR = re.compile(
    rf"(?i)\b(?:to|into|onto|on|down|for|find|visit|out|look at) {_OWN} "
    rf"(?:nearest |closest )?{_NOUN}|\b(home|outside)\b"
)
_WANTED = re.compile(
    rf"(?i)(?:^|\b)(?:(?:one|some|a \w+) of {_OWN}|a (?:few|couple)(?: of)?|{_OWN}) {_NOUN}"
)
_TAKES = re.compile(r"(?i)\b(?:take|grab|pick up|pocket|buy) (?:an?|the|some|his|her|their)\b")
_BOUGHT_FROM = re.compile(r"(?i)\b(?:from|off) (?:an?|the|some) (\w+)")
ANYONE = frozenset("man woman guy lady girl boy kid old little big fellow other one".split())
"""After "the", these may be anyone who is here."""
_SOMEONE = re.compile(
    r"(?i)\b(?:ask|tell|to|find|stop|grab|hail|approach|down|over|with|collar) "
    r"the (\w+(?: \w+)?)"
)
_WHOEVER = re.compile(
    r"(?i)\b(?:ask|stop|grab|hail|down|find|to) "
    r"(?:some(?:one|body)|whoever(?:['’]?s| is) (?:near|clos|\w+ing\b)|a passer)"
)


def place(draft: Draft, said: str, embed: Embed) -> str | None:
    """The last place that some words set out for."""
    wanted = [(noun or bare).lower() for noun, bare in _BOUND_FOR.findall(deeds(said))]
    places = (
        n for n in reversed(wanted) if byways.places_in(draft.table, n) or is_a_place(n, embed)
    )
    return next(places, None)


def passer_by(text: str, embed: Embed) -> str | None:
    """Someone who is plainly nobody in particular: "some lady", "one of the guests"."""
    if _WHOEVER.search(text):
        return "passer-by"
    for found in _nobody_in_particular().finditer(text):
        phrase = list(takewhile(lambda word: word not in mentions.FILLER, found[1].lower().split()))
        if being := next(
            (w for w in phrase[::-1] if not w.endswith("ing") and is_a_being(w, embed)), None
        ):
            return being
    return None


def seller(said: str, embed: Embed) -> str:
    named = (match[1].lower() for match in _BOUGHT_FROM.finditer(said))
    return next((name for name in named if is_a_being(name, embed)), "trader")


def is_bound_for_someone(said: str) -> bool:
    nouns_named = [noun.split()[-1].lower() for noun, _ in _BOUND_FOR.findall(deeds(said)) if noun]
    return bool(nouns_named) and nouns_named[-1] in {*nouns()["beings"], *ANYONE}


def thing(said: str) -> str:
    """The "bottle of rum" in "I buy a bottle of rum"."""
    said = deeds(said).strip() or said
    said = said[taking.start() :] if (taking := _TAKES.search(said)) else said
    found = (match[1] for match in _WANTED.finditer(said))
    return next((name for name in found if not mentions.FILLER.issuperset(words(name))), "")


def person(draft: Draft, step: Step, turning: str, embed: Embed) -> str | None:
    """Whom the words in `turning` turn to, if it is nobody here: "a sailor", or a stranger."""
    state = draft.table.state
    about = " ".join((*state.names_here, *(who.description for who in state.present)))
    taken = (ANYONE | set(words(about))) - mentions.FILLER
    for found in _SOMEONE.finditer(turning):
        phrase = found[1].lower().split()
        if not taken.isdisjoint(phrase):
            continue
        for size in range(1, len(phrase) + 1):
            if is_a_being(phrase[size - 1], embed):
                return " ".join(phrase[:size])
    proposed = step.target.lower()
    is_new = naming.is_the_player_s(proposed, step) and taken.isdisjoint(words(proposed))
    if is_new and f"the {proposed}" in turning.lower() and is_a_being(proposed, embed):
        return proposed
    name = naming.stranger(draft, turning) or ""
    known = " ".join((state.scene.text, *(who.description for who in state.present)))
    fresh = name in words(draft.lately) and name not in words(known)  # The story has sent them by.
    return name if name and (fresh or not name.islower()) else None


@cache
def _nobody_in_particular() -> re.Pattern[str]:
    return re.compile(
        r"(?i)\b(?:ask|tell|(?:up|over|turn|go|walk|out) to"
        rf"|(?:{'|'.join(nouns()['addressing'])}) (?:to|at)"
        r"|find|stop|grab|hail|approach|down|over|collar|tap|greet) "
        r"(?:an?|some|another|one of the|the nearest|the first) "
        r"(?!few\b|couple\b)((?:[\w-]+ ?){1,3})"
    )
