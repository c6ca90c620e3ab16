"""The first words of each sentence. Left alone, a small model describes eyes widening, and never
comes to the deed or to what the other side does about it."""

import re

from gm_agent.gm.facts import Facts
from gm_agent.gm.interpreter.step import SPEECH, deeds

_VERB = re.compile(
    r"(?i)\b(?:i|we)(?:['’]?ll|['’]?m gonna|['’]?m going to|['’]d like to| will| want to| wanna)? "
    r"(?:(?:just|then|also|\w{3,}ly|try to|try and|attempt to) )*([a-z]+)\b(?!['’])"
)
_NO_DEED = re.compile(
    r"am|was|were|are|have|had|can|could|would|should|might|must|do|did|dont|cant|wont|think|guess"
    r"|said|got|not|never|still|\w+[^e]ed|\w{3,}ing"
)


def opener(said: str, facts: Facts, written: int) -> str:
    if written == 0:
        return " ".join(filter(None, (facts.actor, _deed(said, facts))))
    turning = facts.target or ("But" if facts.outcome == "failure" else "")
    return turning if written == 1 else ""


def _deed(said: str, facts: Facts) -> str:
    for found in _VERB.finditer(deeds(said)):
        if not _NO_DEED.fullmatch(verb := found[1].lower()):
            return _third_person(verb)
    return f"tells {facts.target}" if facts.target and SPEECH.search(said) else ""


def _third_person(verb: str) -> str:
    if re.search(r"[^aeiou]y$", verb):
        return f"{verb[:-1]}ies"
    return f"{verb}es" if re.search(r"(?:s|x|z|ch|sh|[^o]o)$", verb) else f"{verb}s"
