"""Trims a line to what it attempts, for readers that take every word at face value."""

import re
from itertools import pairwise

from gm_agent.base.phrases import each_sentence
from gm_agent.base.text import words
from gm_agent.gm.interpreter import mentions
from gm_agent.gm.interpreter.draft import Draft
from gm_agent.gm.interpreter.step import SPEECH
from gm_agent.tools import options

_REACTION = 2
"""Words, at most, in a sentence such as "crap." or "ok fine.", which closes the table talk."""
_DECLINES = re.compile(
    r"(?i)\W*(?:(?:no|nope|nah|ok|yeah)\W+)?(?:i(?:'?m| am)? )?(?:not|never|don'?t|do not|won'?t)\b"
)
_ACTS = re.compile(r"(?i)\W*(?:\w+,? )?(?:i|we|let'?s)\b(?!['’]| am\b)")
_WIELDS = re.compile(
    r"(?i)\b(?:grab|snatch|seize|take|pick|scoop|yank|rip|pull|lift|heft)(?: up)? "
    r"(?P<thing>[^,.;\"“”]{3,60}?)(?: (?:off|from|out of) [^,.;\"“”]{3,30}?)?"
    r",? (?:and|then|and then) (?!(?:leg|hoof|book|beat|make) it)"
    r"(?P<verb>\w+)(?P<whom>(?: [^,.;\"“”]{2,40}? with)?) (?:it|them)\b"
)
_OWNER = re.compile(r"(?i)^(?:\w+ ){0,2}?\w+['’]s\b|^(?:his|her|their)\b")


def meant(draft: Draft) -> str:
    line = without_table_talk(draft.said)
    if found := _wielding(draft, line):
        thing = _OWNER.sub("the", found["thing"])
        return f"{line[: found.start()]}{found['verb']}{found['whom']} {thing}{line[found.end() :]}"
    return line


def wields_scenery(draft: Draft) -> bool:
    return bool(_wielding(draft, draft.said))


def without_table_talk(said: str) -> str:
    """Without a grumble or a "not doing that", if a deed comes after it."""
    speech = SPEECH.search(said)
    lead = each_sentence(said[: speech.start()] if speech else said)
    for before, deed in reversed(list(pairwise(lead))):
        idle = len(words(before)) <= _REACTION and not _ACTS.match(before)
        if (idle or _DECLINES.match(before)) and _ACTS.match(deed):
            return said[said.rindex(deed.strip()) :]
    return said


def _wielding(draft: Draft, line: str) -> re.Match[str] | None:
    """In "grab a stool and throw it", the grabbing is no step, unless the thing can be kept."""
    if not (found := _WIELDS.search(line)):
        return None
    table = draft.table
    real = [
        *options.loose(table),
        *options.carried(table, draft.actor),
        *options.others(table, draft.actor),
    ]
    return None if mentions.find(_OWNER.sub("", found["thing"]), real) else found
