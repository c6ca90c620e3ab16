"""Takes out what a question says is absent, so that no reader has to look for a "not"."""

import re

from gm_agent.rules.readers.dialects import Dialect

_FILLER = r"(?: (?:an?|the|my|his|her|their|any|in|wearing|wear|using|use|have|got|know|being))*"
# "Isn't plate 3 armor?" denies nothing, so a contraction must follow its subject.
_BEFORE = re.compile(
    r"(?:\b(?:no|not|non|without|never|instead of|rather than|(?:took|taken) off|removed|lost)"
    rf"|(?<=[a-z] )(?:is|are|was|were|do|does|did|have|has)nt){_FILLER}[ -]$"
)
_TOOK = re.compile(rf"\b(?:took|taken|with){_FILLER} $")
_OFF = re.compile(r"(?: armor)? off\b")
_UNDENIED = ("move", "monster", "class", "grade")


def affirmed(text: str, dialect: Dialect) -> tuple[str, list[str]]:
    """The question less its denials, and those denials."""
    denials = []
    for mention in reversed(dialect.mentions(text)):
        start, end = mention.span.start, mention.span.stop
        lead = _BEFORE.search(text[:start])
        if not lead and (off := _OFF.match(text, end)):
            lead, end = _TOOK.search(text[:start]), off.end()
        if lead and mention.kind not in _UNDENIED:
            denials.append(text[lead.start() : end])
            text = text[: lead.start()] + text[end:].lstrip()
    return text, denials[::-1]
