"""Picks out what a line has the hero do, for a small model, which would retell every word."""

import re

from gm_agent.base.phrases import each_sentence
from gm_agent.base.text import words
from gm_agent.gm.asking import is_question
from gm_agent.gm.interpreter.mentions import FILLER
from gm_agent.gm.interpreter.nouns import singular
from gm_agent.gm.interpreter.step import deeds
from gm_agent.gm.interpreter.verbs import NO_DEED, VERB

_SPEAKS = re.compile(r"(?i)(?:,|\b(?:and|then|i|we)\b) *(?:say|tell|ask|shout|yell|whisper)\b.*")
_NOT_YET = re.compile(r"(?i)(?:^\w+ )?\bbefore (?:i|we) \w+(?: \w+)??(?:, |[ .](?=i\b)|\W*$)")
_MAY_I = re.compile(r"(?i)^\W*(?:\w+ )?(?:can|could|may) i (.*?)\W*$")
_TO_SOMEONE = re.compile(r"(?i)\b(?:you|your|u|ur)\b")
_AN_ORDER = re.compile(r"(\w+) (?:him|her|it|them|the|my)\b")
_AN_OATH = re.compile(r"^\W*\w+(?: \w+)?, (?!\w+ly\b)")
_LEAD_IN = re.compile(r"(?i)^\W*(?:(?:ok|okay|so|fine|now|just|also|then|right|alright)\W+)*")


def of(idea: str, *, spoken: bool) -> str:
    """Where the roll is for something `spoken`, a line with no "I do" is all speech."""
    idea = _NOT_YET.sub("", idea)
    parts = [_SPEAKS.sub("", _MAY_I.sub(r"i \1.", each)) for each in each_sentence(deeds(idea))]
    parts = [each for each in parts if words(each) and not _TO_SOMEONE.search(each)]
    told = " ".join(each for each in parts if not is_question(each)) or " ".join(parts)
    for found in VERB.finditer(told):
        if not NO_DEED.fullmatch(found[1].lower()):
            return told[found.start() :]
    last = each_sentence(told)[-1:]
    order = "" if spoken or not last else _AN_OATH.sub("", last[0])
    verb = _AN_ORDER.match(order)
    return f"i {order}" if verb and verb[1].lower() not in FILLER else order


def in_the_first_person(said: str, hero: str) -> str:
    """With "I climb" for "Mara climbs"."""
    names = "|".join(map(re.escape, (hero, *hero.split())))
    doing = rf"(?i)(?:(?:(?<=[.,] )|^)(?:{names})|^s?he) (?:\w+ly )?(?!is\b|has\b|was\b)([a-z]+s)\b"
    return re.sub(
        doing, lambda found: f"I {singular(re.sub('oes$', 'o', found[1]))}", said, count=1
    )


def as_told(words_for_it: str) -> str:
    """Words that are known to be a deed, beginning on "i" even if they were typed as an order."""
    words_for_it = _NOT_YET.sub("", words_for_it)
    if found := of(words_for_it, spoken=True):
        return found
    order = _LEAD_IN.sub("", _AN_OATH.sub("", "".join(each_sentence(deeds(words_for_it))[-1:])))
    verb = "".join(words(order)[:1])
    is_a_verb = verb not in FILLER - {"go", "take", "pick"} and not NO_DEED.fullmatch(verb)
    return f"i {order}" if verb and is_a_verb and not verb.endswith(("s", "ly")) else order
