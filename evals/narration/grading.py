"""Grades prose without the product's own check."""

import re
from collections.abc import Sequence

from gm_agent.evals import judge
from gm_agent.tools import events as ev
from gm_agent.tools import statement

_PRONOUNS = "[Hh]e|[Ss]he|[Hh]is|[Hh]er|him|[Tt]hey"


def premise(events: Sequence[ev.Event]) -> str:
    """What happened, in the engine's words."""
    return " ".join(e.text for e in statement.narrative(events) if not statement.is_written(e))


def contradictions(facts: str, sentences: Sequence[str]) -> list[str]:
    """Scenery that mentions nobody is not judged: there the judge gives mostly false alarms."""
    names = set(re.findall(r"\b[A-Z]\w+", facts)) - {"The"}
    someone = re.compile(rf"\b(?:{'|'.join((*names, _PRONOUNS))})\b")
    return [s for s in sentences if facts and someone.search(s) and judge.contradicts(facts, s)]
