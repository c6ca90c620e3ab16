"""One thing that a line asks for, and the parts of a line that a step can rest on."""

import re
from dataclasses import dataclass, field

MAX_STEPS = 3
RULES, SCENE, RECALL = QUESTIONS = ("question", "scene", "recall")
"""Offered beside the game's tools. The game master answers them, and they use no turn."""

Odds = dict[str, float]

SPEECH = re.compile(r'["“]([^"“”]*)["”]?')
_JOINT = re.compile(r"(?i)(?<!\bmr\.)(?<=[.!?;])\s+|,\s+|\s+(?=(?:and|then|before)\s)")
_LINK = re.compile(r"(?i)^\W*(?:(?:and|then|before)\b\s*)*")
_MOST_CLAUSES = 8
_READ = 600


@dataclass
class Step:
    tool: str
    words: str = ""
    """The player's own words for it."""
    target: str = ""
    """Whom, what or where, as it was named. So is `using`."""
    using: str = ""
    judged: dict[str, str] = field(default_factory=dict)
    """Slots that are judged and not named, such as a stat."""
    odds: Odds = field(default_factory=dict)
    """Of each tool's being the one meant. Empty if there is no doubt."""
    overruled: bool = False
    """True if the model named `target` and `using` for another tool."""
    insisted: bool = False
    """True if the player has corrected `target` or `using`, which then overrule `words`."""
    act: str = ""
    """What the reader took it for, from `corpus/acts.yaml`."""
    manner: str = ""
    """The gestures that go with it, such as walking up to someone."""


def clauses(said: str) -> list[str]:
    """They join up again into the line. A speech is one clause, however long."""
    found, at = [], 0
    for speech in SPEECH.finditer(said):
        found += [*_JOINT.split(said[at : speech.start()]), speech[0]]
        at = speech.end()
    found = [part.strip() for part in (*found, *_JOINT.split(said[at:])) if bare(part)]
    tail = " ".join(found[_MOST_CLAUSES - 1 :])
    return [*found[: _MOST_CLAUSES - 1], *filter(None, [tail])] or [said]


def bare(clause: str) -> str:
    """Without the "and then" that tied it to the one before."""
    return clause if SPEECH.match(clause) else _LINK.sub("", clause).strip()


def deeds(said: str) -> str:
    """What is outside quotation marks."""
    return SPEECH.sub(" ", said)


def speech(said: str) -> str:
    """What is inside quotation marks, or all of it if there are none."""
    return " ".join(SPEECH.findall(said)) or said


def brief(said: str) -> str:
    """A long speech is read by its start and its end, where players put the action."""
    said = " ".join(said.split())
    return said if len(said) <= _READ else f"{said[: _READ // 2]} … {said[-_READ // 2 :]}"
