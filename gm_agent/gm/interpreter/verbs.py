"""Finds the verb of "I kick the door", and tells a deed from "I think" or "I was"."""

import re
from collections.abc import Container
from itertools import pairwise

from gm_agent.base.text import words

NUMBERS = {
    word: n for n, word in enumerate("two three four five six seven eight nine ten".split(), 2)
}
VERB = re.compile(
    r"(?i)\b(?:i|we)(?:['’]?ll|['’]?m gonna|['’]?m going to|['’]d like to| will| want to| wanna)? "
    r"(?:(?:just|then|also|\w{3,}ly|try to|try and|attempt to) )*([a-z]+)\b(?!['’])"
)
NO_DEED = re.compile(
    r"am|was|were|are|have|had|can|could|would|should|might|must|do|did|dont|cant|wont|think|guess"
    r"|other|another|same|second|more|again|both|know|meant?|want|need|hope|wonder|bet|suppose|said|got|not|never|still"
    rf"|{'|'.join(NUMBERS)}|few|couple|\w+[^e]ed|\w{{3,}}ing"
)


def is_done_to_it(said: str, verbs: Container[str]) -> bool:
    """As in "I grab it"."""
    return any(verb in verbs and then == "it" for verb, then in pairwise(words(said)))
